//! What gardens, parks and squares hold.

use super::stage::{Coat, Stage};
use super::yards::Spot;
use super::{Ball, Finish, Owner, Prop, PropKind, Vector, vehicles};
use crate::geom::{Frame, Point, convex, ring};
use crate::map::Paint;
use crate::preset::Material;

pub fn path(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Path, 0.0);
}

pub fn drive(stage: &mut Stage, spot: Spot) {
    // A broad drive is the way into a car park.
    if spot.size.x > 4.0 {
        return spot.paint(stage, 0, Material::Parking, 0.0);
    }
    spot.paint(stage, 1, Material::Paving, 0.0);
    if spot.size.y > 5.0 && spot.dice.chance(0, 0.6) {
        let car = vehicles::car(spot.dice).heading(spot.frame.axis.perp());
        stage.place(Owner::Scenery, car, spot.frame.at(0.0, spot.size.y / 2.0 - 2.6));
    }
}

pub fn tables(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Plaza, 0.0);
    let colour = spot.dice.below(0, 6);
    for table in spot.cells(Point::splat(3.4)).filter(|table| table.dice.chance(0, 0.6)) {
        table.place(stage, Prop::new(PropKind::Parasol, colour));
    }
}

pub fn lawn(stage: &mut Stage, spot: Spot) {
    if stage.sight.shows(0.5) {
        spot.paint(stage, 0, Material::Hedge, 0.0);
    }
    spot.paint(stage, 1, Material::Lawn, 0.45);
}

/// Market stalls under striped cloths.
pub fn stalls(stage: &mut Stage, spot: Spot) {
    for stall in
        spot.lengthwise().cells(Point::new(4.4, 6.0)).filter(|stall| stall.dice.chance(0, 0.8))
    {
        stall.place(
            stage,
            Prop::new(PropKind::Stall, stall.dice.below(1, 6)).heading(stall.frame.axis),
        );
    }
}

pub fn pool(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 1, Material::Trim, 0.0);
    spot.paint(stage, 2, Material::Pool, 0.6);
}

pub fn shed(stage: &mut Stage, spot: Spot) {
    if !stage.sight.shows(0.5) {
        return;
    }
    let spot = spot.lengthwise();
    let (plan, is_glass) = (spot.corners(0.1), spot.dice.chance(0, 0.3));
    let (wall, cover) = if is_glass {
        (Material::ShopWindow, Material::Steel)
    } else {
        (Material::Wood, Material::Slate)
    };
    stage.cast_prism(&plan, 2.2);
    stage.set_up(&plan, |solid, z| {
        let [a, b, c, d] = plan.map(|corner| corner.extend(z + 1.8));
        let [start, end] = [a.midpoint(d), b.midpoint(c)].map(|point| point + Vector::Z * 0.8);
        solid.loft(wall, (&plan, z), (&plan, z + 1.8));
        solid.skin(wall, &[b, c, end]);
        solid.skin(wall, &[d, a, start]);
        solid.skin(cover, &[a, b, end, start]);
        solid.skin(cover, &[c, d, start, end]);
    });
}

pub fn beds(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Ploughed, 0.0);
    if stage.sight.shows(0.5) {
        spot.lengthwise()
            .cells(Point::new(99.0, 1.1))
            .for_each(|row| row.paint(stage, 1, Material::Hedge, 0.3));
    }
}

pub fn flowers(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 1, Material::Hedge, 0.0);
    spot.paint(stage, 2, Paint::new(Material::Flowers, spot.dice.below(0, 3)), 0.3);
}

pub fn fountain(stage: &mut Stage, spot: Spot) {
    let radius = spot.size.min_element() / 2.0;
    stage.lay(Coat::Yards.patch(3, Paint::new(Material::Plaza, 1)), &spot.frame.circle(radius, 20));
    let basin = spot.frame.circle(radius * 0.55, 12);
    stage.set_up(&basin, |solid, z| {
        solid.prism(Material::Trim, &basin, z, z + 0.7);
        solid.cap(
            Material::Pool,
            Finish::Decal,
            &convex::scaled(&basin, spot.frame.origin, 0.82),
            z + 0.7,
        );
        solid.post(Material::Stone, spot.frame.origin, z + 0.7, z + 2.0, 0.6);
        let spray = Ball {
            centre: spot.frame.origin.extend(z + 2.4),
            radius: radius * 0.17,
            half_height: 1.0,
        };
        solid.cluster(Material::Smoke, [spray]);
    });
}

pub fn pond(stage: &mut Stage, spot: Spot) {
    let rim = spot.frame.ellipse(spot.size / 2.0, 9).enumerate();
    let rim: Vec<Point> = rim
        .map(|(i, point)| spot.frame.origin.lerp(point, spot.dice.between(i, 0.74, 1.04)))
        .collect();
    let rim = ring::smoothed(&ring::smoothed(&rim));
    for (rank, material, scale) in [
        (3, Material::Path, 1.0),
        (4, Material::Hedge, 0.87),
        (5, Material::Shallows, 0.82),
        (6, Material::Water, 0.62),
    ] {
        stage.lay(
            Coat::Yards.patch(rank, material),
            &convex::scaled(&rim, spot.frame.origin, scale),
        );
    }
}

/// The touchlines, halfway line and goal areas of a pitch.
pub fn pitch_lines(frame: Frame, size: Point) -> Vec<[Point; 4]> {
    const LINE_M: f64 = 0.3;
    let mut lines = vec![frame.centred(LINE_M, size.y)];
    for side in [-0.5, 0.5] {
        lines.push(frame.moved(0.0, side * size.y).centred(size.x, LINE_M));
        lines.push(frame.moved(side * size.x, 0.0).centred(LINE_M, size.y));
        lines.push(frame.moved(side * size.x * 0.7, 0.0).centred(LINE_M, size.y * 0.5));
        lines.extend(
            [-0.25, 0.25].map(|y| {
                frame.moved(side * size.x * 0.85, y * size.y).centred(size.x * 0.15, LINE_M)
            }),
        );
    }
    lines
}

fn mark_out(stage: &mut Stage, spot: Spot) {
    if stage.sight.shows(1.0) {
        for line in pitch_lines(spot.frame, spot.size - 2.4) {
            stage.lay(Coat::Yards.patch(6, Material::Marking), &line);
        }
    }
}

pub fn court(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 1, Material::Clay, 0.0);
    mark_out(stage, spot.lengthwise());
}

pub fn pitch(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 1, Material::Pitch, 0.0);
    for stripe in spot.lengthwise().cells(Point::new(4.0, 999.0)).step_by(2) {
        stripe.paint(stage, 2, Paint::new(Material::Pitch, 1), 0.0);
    }
    mark_out(stage, spot.lengthwise());
}

pub fn playground(stage: &mut Stage, spot: Spot) {
    let sand = ring::smoothed(&ring::smoothed(&spot.corners(0.0)));
    stage.lay(Coat::Yards.patch(3, Material::Sand), &sand);
    if stage.sight.shows(0.5) {
        let (frame, paint) = (spot.frame, Paint::new(Material::Accent, spot.dice.below(0, 6)));
        stage.set_up(&frame.centred(4.0, 2.0), |solid, z| {
            let beam = [-1.9, 1.9].map(|x| frame.at(x, 0.0).extend(z + 2.5));
            for (x, y) in [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)] {
                solid.rod(
                    paint,
                    (beam[x].truncate() + frame.axis.perp() * y).extend(z),
                    beam[x],
                    0.22,
                );
            }
            solid.rod(paint, beam[0], beam[1], 0.25);
            for x in [-0.7, 0.7] {
                solid.post(Material::Dark, frame.at(x, 0.0), z + 0.6, z + 2.4, 0.1);
            }
        });
    }
}

pub fn graves(stage: &mut Stage, spot: Spot) {
    for grave in spot.cells(Point::new(2.2, 3.0)).filter(|grave| grave.dice.chance(0, 0.75)) {
        grave.place(stage, Prop::new(PropKind::Gravestone, 0).heading(spot.frame.axis));
    }
}
