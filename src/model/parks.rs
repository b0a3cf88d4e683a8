//! What parks and squares hold.

use super::stage::{Coat, Stage};
use super::yards::Spot;
use super::{Ball, Finish, Owner, Prop, PropKind, Vector, street_life};
use crate::geom::{Frame, Point, convex, ring};
use crate::map::Paint;
use crate::preset::Material;

/// People along a broad path, short of the middle, where a pond or a fountain may lie.
pub fn strollers(stage: &mut Stage, spot: Spot) {
    let spot = spot.lengthwise();
    for x in [-0.47, -0.42, 0.42, 0.47].into_iter().filter(|_| spot.size.x > 20.0) {
        let dice = spot.dice.with(((x + 1.0) * 100.0) as usize);
        if dice.chance(0, 0.6) {
            street_life::people(stage, spot.frame.at(x * spot.size.x, 0.0), dice);
        }
    }
}

/// A round pavement, with benches that face its middle and people between them.
fn round_place(stage: &mut Stage, spot: Spot) -> f64 {
    let radius = spot.size.min_element() / 2.0;
    for (rank, paint, scale) in
        [(4, Paint::new(Material::Plaza, 1), 1.0), (5, Material::Path.into(), 0.9)]
    {
        stage.lay(Coat::Yards.patch(rank, paint), &spot.frame.circle(radius * scale, 20));
    }
    for (index, at) in
        spot.frame.ellipse(Point::splat(radius * 0.86), 4).enumerate().filter(|_| radius > 4.0)
    {
        let inward = spot.frame.origin - at;
        stage.place(Owner::Scenery, Prop::new(PropKind::Bench, 0).heading(inward), at);
        if spot.dice.chance(index + 20, 0.6) {
            let between = spot.frame.origin + inward.rotate(Point::splat(0.66));
            street_life::people(stage, between, spot.dice.with(index));
        }
    }
    radius
}

pub fn fountain(stage: &mut Stage, spot: Spot) {
    let (radius, centre) = (round_place(stage, spot), spot.frame.origin);
    let basin = spot.frame.circle(radius * 0.55, 12);
    stage.set_up(&basin, |solid, z| {
        solid.prism(Material::Trim, &basin, z, z + 0.7);
        solid.cap(Material::Pool, Finish::Decal, &convex::scaled(&basin, centre, 0.82), z + 0.7);
        solid.post(Material::Stone, centre, z + 0.7, z + 2.0, 0.7);
        let bowl = convex::scaled(&basin, centre, 0.42);
        solid.prism(Material::Trim, &bowl, z + 1.8, z + 2.2);
        solid.cap(Material::Pool, Finish::Decal, &convex::scaled(&bowl, centre, 0.75), z + 2.2);
        solid.cluster(
            Material::Smoke,
            [Ball { centre: centre.extend(z + 3.2), radius: radius * 0.1, half_height: 1.2 }],
        );
    });
}

/// An obelisk, or a figure on a column.
pub fn monument(stage: &mut Stage, spot: Spot) {
    let (radius, frame) = (round_place(stage, spot), spot.frame);
    let (steps, height) = (frame.centred(radius * 0.8, radius * 0.8), radius * 2.0);
    stage.cast_prism(&frame.centred(1.4, 1.4), height);
    stage.set_up(&steps, |solid, z| {
        solid.prism(Material::Kerb, &steps, z, z + 0.5);
        solid.prism(Material::Stone, &frame.centred(2.6, 2.6), z + 0.5, z + 2.6);
        if spot.dice.chance(0, 0.5) {
            let [foot, head] = [1.8, 1.1].map(|side| frame.centred(side, side));
            solid.loft(Material::Stone, (&foot, z + 2.6), (&head, z + height));
            solid.cone(Material::Hazard, &head, z + height, frame.origin.extend(z + height + 1.4));
        } else {
            let top = z + height * 0.75;
            solid.prism(Material::White, &frame.circle(0.65, 8), z + 2.6, top);
            solid.prism(Material::Stone, &frame.centred(1.8, 1.8), top, top + 0.5);
            solid.post(Material::Copper, frame.origin, top + 0.5, top + 2.6, 0.8);
            solid.post(Material::Copper, frame.origin, top + 2.6, top + 3.2, 0.45);
        }
    });
}

pub fn bandstand(stage: &mut Stage, spot: Spot) {
    let (radius, frame) = (round_place(stage, spot) * 0.55, spot.frame);
    let (floor, eaves) = (frame.circle(radius, 8), frame.circle(radius + 0.5, 8));
    stage.cast_prism(&floor, 4.5);
    stage.set_up(&floor, |solid, z| {
        solid.loft(Material::Brick, (&floor, z), (&floor, z + 0.8));
        solid.cap(Material::Wood, Finish::Skin, &floor, z + 0.8);
        floor.iter().for_each(|at| solid.post(Material::Trim, *at, z + 0.8, z + 4.4, 0.28));
        solid.loft(Material::Trim, (&eaves, z + 4.1), (&eaves, z + 4.5));
        solid.cone(
            Material::Copper,
            &eaves,
            z + 4.5,
            frame.origin.extend(z + 4.5) + Vector::Z * radius * 0.7,
        );
    });
}

/// Beds of flowers in box hedges, between gravel walks.
pub fn parterre(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Path, 0.0);
    let colour = spot.dice.below(0, 3);
    for (index, bed) in spot.cells(Point::splat(6.5)).enumerate() {
        bed.paint(stage, 1, Material::Hedge, 0.6);
        bed.paint(stage, 2, Material::Lawn, 1.1);
        let bloom = Coat::Yards.patch(6, Paint::new(Material::Flowers, colour + index as u8 % 2));
        stage.lay(bloom, &bed.frame.ellipse(bed.size / 2.0 - 1.6, 8).collect::<Vec<_>>());
    }
}

pub fn pond(stage: &mut Stage, spot: Spot) {
    let rim = spot.frame.ellipse(spot.size / 2.0, 9).enumerate();
    let rim: Vec<Point> = rim
        .map(|(i, point)| spot.frame.origin.lerp(point, spot.dice.between(i, 0.68, 1.08)))
        .collect();
    let rim = ring::smoothed(&ring::smoothed(&rim));
    for (rank, material, scale) in [
        (4, Material::Path, 1.0),
        (5, Material::Hedge, 0.85),
        (6, Material::Shallows, 0.8),
        (7, Material::Water, 0.62),
    ] {
        stage.lay(
            Coat::Yards.patch(rank, material),
            &convex::scaled(&rim, spot.frame.origin, scale),
        );
    }
    for (index, at) in rim.iter().enumerate().skip(2).step_by(3) {
        let (dice, toward) =
            (spot.dice.with(index), |scale: f64| spot.frame.origin.lerp(*at, scale));
        match dice.below(0, 4) {
            0 => stage.place(
                Owner::Scenery,
                Prop::new(PropKind::Bench, 0).heading(spot.frame.origin - *at),
                *at,
            ),
            1 => street_life::people(stage, toward(0.93), dice),
            2 if stage.sight.shows(0.4) && !stage.sight.snowy => {
                for scale in [0.56, 0.68] {
                    let lily = Frame::new(toward(scale) + dice.between(1, -1.0, 1.0), Point::X);
                    stage.lay(Coat::Yards.patch(8, Material::Pitch), &lily.circle(0.7, 6));
                }
            }
            _ => {}
        }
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
    let circle = frame.circle(size.y * 0.15, 12);
    lines.extend(
        ring::edges(&circle)
            .map(|edge| Frame::new(edge.at(0.5), edge.direction()).centred(edge.length(), LINE_M)),
    );
    lines
}

fn mark_out(stage: &mut Stage, spot: Spot) {
    if stage.sight.shows(1.0) {
        for line in pitch_lines(spot.frame, spot.size - 2.4) {
            stage.lay(Coat::Yards.patch(7, Material::Trim), &line);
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
    for end in [-1.0, 1.0] {
        goal(
            stage,
            spot.lengthwise().frame.moved(end * (spot.size.max_element() / 2.0 - 1.2), 0.0),
        );
    }
    mark_out(stage, spot.lengthwise());
}

fn goal(stage: &mut Stage, frame: Frame) {
    if stage.sight.shows(0.4) {
        stage.set_up(&frame.centred(0.3, 6.0), |solid, z| {
            let [left, right] = [-3.0, 3.0].map(|y| frame.at(0.0, y).extend(z + 2.3));
            for (from, to) in [(left.with_z(z), left), (left, right), (right.with_z(z), right)] {
                solid.rod(Material::White, from, to, 0.25);
            }
        });
    }
}

pub fn playground(stage: &mut Stage, spot: Spot) {
    let sand = ring::smoothed(&ring::smoothed(&spot.corners(0.0)));
    stage.lay(Coat::Yards.patch(4, Material::Sand), &sand);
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
