//! Bridges: a cambered deck on arches or piers, with rails and sometimes a bowstring.

use super::dice::Dice;
use super::shore::QUAY_M;
use super::stage::Stage;
use super::streets::half_carriageway;
use super::{Finish, Owner, Solid, Vector, vehicles};
use crate::geom::{Frame, Point, Segment};
use crate::map::{Map, Paint, Road, RoadClass, RoadId};
use crate::preset::Material;

const SPAN_M: f64 = 19.0;
/// Bridges from this length on hang from a bowstring.
const BOWSTRING_M: f64 = 48.0;
const DECK_STEPS: usize = 12;

struct Deck {
    frame: Frame,
    length: f64,
    /// The heights of its ends.
    ends: [f64; 2],
    camber: f64,
}

impl Deck {
    fn of(map: &Map, bridge: &Road) -> Self {
        let [from, to] = abutments(map, bridge);
        let length = from.distance(to);
        Self {
            frame: Frame::new(from, (to - from).normalize_or(Point::X)),
            length,
            ends: [from, to].map(|end| map.terrain.height(end)),
            camber: (length * 0.075).min(5.0),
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
        Self { frame, ends: [self.ends[1], self.ends[0]], ..*self }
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
        let is_walled = road.city.is_some_and(|city| stage.map[city].wall.is_some());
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
            let sides = [deck.reversed(), Deck { ..deck }];
            let has_bowstring = length > BOWSTRING_M && !is_walled && dice.chance(0, 0.4);
            let masonry =
                Paint::from(if has_bowstring { Material::Cement } else { Material::Stone });
            // A dark copy of each side, farther in, shows through the arches as their soffits.
            for (paint, half) in [(Material::Panel.into(), half - 1.6), (masonry, half)] {
                sides.iter().for_each(|side| flank(solid, side, half, paint, has_bowstring));
            }
            pave(solid, &deck, road);
            for side in &sides {
                solid.part(-side.frame.axis.perp().extend(0.0), side.at(0.5, -half, 0.0));
                parapet(solid, side, half, masonry);
                if has_bowstring {
                    let steel =
                        if dice.chance(1, 0.6) { Material::Warning } else { Material::Trim };
                    bowstring(solid, side, half, steel);
                }
            }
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

/// The right-hand side, from the deck down to the water, with its arches cut out.
fn flank(solid: &mut Solid, deck: &Deck, half: f64, masonry: Paint, is_one_span: bool) {
    if !solid.face(masonry, -deck.frame.axis.perp().extend(0.0), Finish::Skin) {
        return;
    }
    let spans = if is_one_span { 1.0 } else { (deck.length * 0.84 / SPAN_M).round().max(1.0) };
    let mut underside = vec![deck.at(0.0, -half, 0.0)];
    for span in 0..spans as usize {
        let pier = 1.2 / deck.length;
        let [from, to] = [0.0, 1.0].map(|end| 0.08 + 0.84 * (span as f64 + end) / spans);
        underside.extend((0..=10).map(|step| {
            let angle = std::f64::consts::PI * f64::from(step) / 10.0;
            let share = from.midpoint(to) - libm::cos(angle) * ((to - from) / 2.0 - pier);
            let (soffit, water) = (deck.at(share, -half, -0.45), deck.chord(share) - QUAY_M);
            soffit.with_z(water + (soffit.z - water) * libm::sin(angle))
        }));
    }
    solid.ring(underside.into_iter().chain(deck.line(-half, 0.0).rev()));
}

fn parapet(solid: &mut Solid, deck: &Deck, half: f64, masonry: Paint) {
    const HEIGHT_M: f64 = 1.0;
    let (outer, inner, inward) = (-half, 0.55 - half, deck.frame.axis.perp().extend(0.0));
    if solid.face(masonry, -inward, Finish::Skin) {
        solid.ring(deck.line(outer, 0.0).chain(deck.line(outer, HEIGHT_M).rev()));
    }
    if solid.face(masonry, inward, Finish::Skin) {
        solid.ring(deck.line(inner, HEIGHT_M).chain(deck.line(inner, 0.0).rev()));
    }
    solid.face(Material::Trim, Vector::Z, Finish::Skin);
    solid.ring(deck.line(outer, HEIGHT_M).chain(deck.line(inner, HEIGHT_M).rev()));
}

fn bowstring(solid: &mut Solid, deck: &Deck, half: f64, steel: Material) {
    const PANELS: u32 = 14;
    let rise = (deck.length * 0.16).min(20.0);
    let joint = |panel: u32, lifted: f64| {
        let t = f64::from(panel) / f64::from(PANELS);
        deck.at(0.06 + 0.88 * t, 0.3 - half, 1.0 + lifted * rise * 4.0 * t * (1.0 - t))
    };
    for panel in 0..PANELS {
        solid.rod(steel, joint(panel, 0.0), joint(panel, 1.0), 0.2);
        let (from, to) = (joint(panel, 1.0), joint(panel + 1, 1.0));
        solid.rod(steel, from, from.lerp(to, 1.04), 1.0);
    }
}
