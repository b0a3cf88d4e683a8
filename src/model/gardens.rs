//! What gardens and forecourts hold.

use super::stage::Stage;
use super::yards::Spot;
use super::{Owner, Prop, PropKind, Vector, parks, street_life, vehicles};
use crate::geom::Point;
use crate::preset::Material;

pub fn path(stage: &mut Stage, spot: Spot) {
    spot.paint(stage, 0, Material::Path, 0.0);
    if spot.size.min_element() > 2.0 {
        parks::strollers(stage, spot);
    }
}

pub fn drive(stage: &mut Stage, spot: Spot) {
    // A broad drive is the way into a car park.
    if spot.size.x > 4.0 {
        return spot.paint(stage, 0, Material::Parking, 0.0);
    }
    spot.paint(stage, 1, Material::Sidewalk, 0.0);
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
        street_life::people(stage, stall.frame.at(0.0, -2.4), stall.dice);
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
    if stage.sight.shows(0.5) {
        spot.paint(stage, 1, Material::Ploughed, 0.1);
        for shrub in spot.lengthwise().cells(Point::new(1.1, 9.0)) {
            shrub.place(
                stage,
                Prop::new(PropKind::Shrub, spot.dice.below(0, 3) + 3 * shrub.dice.below(0, 2)),
            );
        }
    }
}
