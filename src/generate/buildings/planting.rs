//! Trees in gardens and parks, and along streets.

use super::room::Room;
use super::yard::extent;
use crate::geom::{Bounds, Point};
use crate::map::{Building, Feature, Map, RoadClass, Tree, TreeKind, Zoning};
use crate::preset::{DistrictKind, Dressing, Range};
use crate::random::Stream;

const TRUNK_GAP_M: f64 = 4.6;
/// How many of the last trees a new one keeps away from.
const REMEMBERED: usize = 64;
/// A street this far from the water runs along it, and has trees on that side.
const PROMENADE_M: Range<f64> = Range::new(4.0, 18.0);
const GARDEN_TREES: [(TreeKind, f64); 5] = [
    (TreeKind::Broadleaf, 10.0),
    (TreeKind::Bush, 3.0),
    (TreeKind::Conifer, 1.6),
    (TreeKind::Blossom, 1.0),
    (TreeKind::Poplar, 1.0),
];

/// Scatters trees over a yard. `density` is how many for each 100 m² that is not built on.
pub fn garden(
    density: f64,
    room: &Room,
    building: Option<&Building>,
    features: &[Feature],
    random: &mut Stream,
    trees: &mut Vec<Tree>,
) {
    if density == 0.0 {
        return;
    }
    let masses =
        building.iter().flat_map(|b| b.masses.iter().map(|mass| extent(b, mass).grown(2.3)));
    let taken: Vec<Bounds> = masses
        .chain(
            features
                .iter()
                .filter(|feature| feature.kind != Dressing::Lawn)
                .map(|feature| feature.area.grown(1.0)),
        )
        .collect();
    let all = Bounds::of(room.edges.iter().map(|edge| edge.from));
    let (first, is_park) = (trees.len(), building.is_none());
    // Each try that lands on free ground plants a tree, so the count follows the free area.
    for _ in 0..(all.size().element_product() * density / 100.0 + random.unit()) as usize {
        let local = all.min + all.size() * Point::new(random.unit(), random.unit());
        let at = room.frame.world(local);
        let is_clear = !taken.iter().any(|area| area.contains(local))
            && room.edges.iter().all(|edge| edge.distance(local) > 1.7)
            && trees[first..]
                .iter()
                .rev()
                .take(REMEMBERED)
                .all(|tree| tree.at.distance_squared(at) > TRUNK_GAP_M * TRUNK_GAP_M);
        if is_clear && room.land.outline.contains(at) {
            let kind = GARDEN_TREES
                [random.weighted(GARDEN_TREES.iter().map(|(_, weight)| *weight)).unwrap_or(0)]
            .0;
            trees.push(Tree {
                at,
                kind,
                size: random.between(0.0, if is_park { 0.9 } else { 0.55 }) as f32,
            });
        }
    }
}

/// Lines most main streets, and some side streets, with trees of one kind.
pub fn avenues(map: &Map, trees: &mut Vec<Tree>) {
    let zoning = Zoning::of(map);
    for (index, road) in map.roads.iter().enumerate().filter(|(_, road)| !road.bridge) {
        let (share, inset) = match road.class {
            RoadClass::Main => (0.7, 2.2),
            RoadClass::Street => (0.16, 1.7),
            _ => continue,
        };
        let random = &mut Stream::new(map.seed, "avenues", index as u64);
        let is_lined = random.chance(share);
        if !is_lined && map.terrain.shore_distance(road.line[0]) > PROMENADE_M.max {
            continue;
        }
        let kind = if random.chance(0.1) { TreeKind::Blossom } else { TreeKind::Broadleaf };
        for frame in road.tree_places().map(|distance| road.along(distance)) {
            // Works keep their kerbs and quays free for lorries.
            if zoning.at(frame.origin) == Some(DistrictKind::Industry) {
                continue;
            }
            for side in [-1.0, 1.0] {
                let beside = |out: f64| frame.at(0.0, side * (road.width / 2.0 + out));
                let shore = |out: f64| map.terrain.shore_distance(beside(out));
                let is_promenade = PROMENADE_M.contains(shore(0.0))
                    && shore(0.0) < 10.0
                    && shore(2.0) < shore(0.0) - 1.6;
                if is_lined || is_promenade {
                    let at = beside(if is_promenade { 0.4 } else { -inset });
                    trees.push(Tree { at, kind, size: random.between(0.0, 0.28) as f32 });
                }
            }
        }
    }
}
