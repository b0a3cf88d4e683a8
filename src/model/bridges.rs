//! Bridges: a cambered deck, its paving and its traffic. What carries it is in [`structure`].

mod structure;

use super::dice::Dice;
use super::stage::Stage;
use super::streets::half_carriageway;
use super::{Finish, Owner, Solid, Vector, vehicles};
use crate::geom::{Frame, Point, Segment};
use crate::map::{Map, Road, RoadClass, RoadId};
use crate::preset::Material;
use structure::Structure;

const DECK_STEPS: usize = 12;

struct Deck {
    frame: Frame,
    length: f64,
    /// The heights of its ends.
    ends: [f64; 2],
    camber: f64,
    /// The shares of its length between which it is over the water.
    opening: [f64; 2],
}

impl Deck {
    fn of(map: &Map, bridge: &Road) -> Self {
        let [from, to] = abutments(map, bridge);
        let length = from.distance(to);
        let dry = |from: Point, to: Point| {
            let mut shares = (2..20).map(|step| f64::from(step) / 50.0);
            shares
                .find(|share| map.terrain.shore_distance(from.lerp(to, *share)) < 0.0)
                .unwrap_or(0.4)
        };
        Self {
            frame: Frame::new(from, (to - from).normalize_or(Point::X)),
            length,
            ends: [from, to].map(|end| map.terrain.height(end)),
            camber: (length * 0.055).min(4.0),
            opening: [dry(from, to), 1.0 - dry(to, from)],
        }
    }

    /// A point at a share of the way across the water, `y` to the left and `up` above the deck.
    fn at(&self, share: f64, y: f64, up: f64) -> Vector {
        let z = self.chord(share) + self.camber * 4.0 * share * (1.0 - share);
        self.frame.at(share * self.length, y).extend(z + up)
    }

    fn chord(&self, share: f64) -> f64 {
        self.ends[0] + (self.ends[1] - self.ends[0]) * share
    }

    fn line(&self, y: f64, up: f64) -> impl DoubleEndedIterator<Item = Vector> {
        (0..=DECK_STEPS).map(move |step| self.at(step as f64 / DECK_STEPS as f64, y, up))
    }

    /// The same deck, seen from its other end.
    fn reversed(&self) -> Self {
        let frame = Frame::new(self.frame.at(self.length, 0.0), -self.frame.axis);
        let opening = [1.0 - self.opening[1], 1.0 - self.opening[0]];
        Self { frame, ends: [self.ends[1], self.ends[0]], opening, ..*self }
    }
}

/// Where a bridge's deck leaves the ground: clear of the roads that it meets.
pub fn abutments(map: &Map, bridge: &Road) -> [Point; 2] {
    let line = Segment::new(bridge.line[0], bridge.line[bridge.line.len() - 1]);
    let [start, end] = bridge.ends.map(|junction| {
        let others = map[junction].roads.iter().map(|road| &map[*road]).filter(|road| !road.bridge);
        let clear = others.map(|road| road.width / 2.0 + 2.5).fold(0.0, f64::max);
        (clear.min(map.terrain.shore_distance(map[junction].at) - 1.0) / line.length())
            .clamp(0.0, 0.3)
    });
    [line.at(start), line.at(1.0 - end)]
}

/// The middle of a bridge's deck, from one abutment to the other.
pub fn deck_line(map: &Map, bridge: &Road) -> Vec<Vector> {
    Deck::of(map, bridge).line(0.0, 0.0).collect()
}

pub fn raise(stage: &mut Stage) {
    let dice = Dice::new(stage.map.seed, "bridges");
    for (index, road) in stage.map.roads.iter().enumerate().filter(|(_, road)| road.bridge) {
        let deck @ Deck { length, .. } = Deck::of(stage.map, road);
        let (half, dice) = (road.width / 2.0, dice.with(index));
        let structure = Structure::of(stage.map, road, length, dice);
        let footprint = deck.frame.rectangle([0.0, length], [-half, half]);
        let aloft = |point: Vector| {
            let share = deck.frame.local(point.truncate()).x / length;
            point.with_z(point.z - deck.chord(share))
        };
        let sides = deck.line(-half, 0.0).chain(deck.line(half, 0.0).rev());
        let shadow: Vec<Point> = sides.map(|point| stage.shadow_of(aloft(point))).collect();
        stage.lay_shadow(&shadow);
        stage.lay_shadow(&footprint);
        stage.stand(Owner::Bridge(RoadId::new(index)), &footprint, deck.ends[0], |solid| {
            structure.under(solid, &deck, half);
            pave(solid, &deck, road);
            structure.over(solid, &deck, half);
            let slots = (length / 13.0).floor();
            for slot in 0..if road.class == RoadClass::Track { 0 } else { slots as usize } {
                let (dice, way) = (dice.with(slot + 2), if slot % 2 == 0 { 1.0 } else { -1.0 });
                let at =
                    deck.at((slot as f64 + 0.5) / slots, -way * half_carriageway(road) / 2.0, 0.0);
                if dice.chance(0, 0.55) {
                    solid.carry(Vector::Z, at, vehicles::car(dice).heading(deck.frame.axis * way));
                }
            }
        });
    }
}

fn pave(solid: &mut Solid, deck: &Deck, road: &Road) {
    let surface = if road.class == RoadClass::Track { Material::Dirt } else { Material::Asphalt };
    let mut strip = |paint: Material, finish: Finish, half: f64| {
        // Each strip runs a little farther onto the land, so that no line shows at the joint.
        let lap = if finish == Finish::Skin { 0.3 } else { 0.3 + 5.0 / solid.sight.px_per_m }
            / deck.length;
        solid.face(paint, Vector::Z, finish);
        let side = |y: f64| {
            [deck.at(-lap, y, 0.0)].into_iter().chain(deck.line(y, 0.0)).chain([deck.at(
                1.0 + lap,
                y,
                0.0,
            )])
        };
        // One flat panel for each step of the camber.
        let edges: Vec<(Vector, Vector)> = side(-half).zip(side(half)).collect();
        for pair in edges.windows(2) {
            solid.ring([pair[0].0, pair[1].0, pair[1].1, pair[0].1]);
        }
    };
    strip(Material::Sidewalk, Finish::Skin, road.width / 2.0);
    strip(surface, Finish::Decal, half_carriageway(road));
    match road.class {
        RoadClass::Main => strip(Material::CentreLine, Finish::Decal, 0.15),
        RoadClass::Street | RoadClass::Highway => strip(Material::Marking, Finish::Decal, 0.12),
        RoadClass::Lane | RoadClass::Track => {}
    }
}
