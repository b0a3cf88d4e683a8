//! Hedges, fences and walls around yards.

use super::stage::{Coat, Stage};
use super::wall::{Wall, around};
use super::{Finish, Solid};
use crate::geom::{Frame, Point, Segment, ring};
use crate::map::{Paint, Yard};
use crate::preset::{Dressing, Fence, Material};

/// No piece is longer, so that it follows the ground.
const PIECE_M: f64 = 32.0;

pub fn enclose(stage: &mut Stage, yard: &Yard) {
    // A hedge still reads as a line where a fence is too fine to see.
    if yard.fence == Fence::None
        || !stage.sight.shows(if yard.fence == Fence::Hedge { 1.0 } else { 0.4 })
    {
        return;
    }
    let (map, land) = (stage.map, yard.site.land(stage.map));
    let block = yard.site.block(map).map(|block| &map[block].land.outline);
    for (edge, on_street) in
        land.outline.edges().zip(&land.on_street).filter(|(edge, _)| edge.length() > 2.0)
    {
        let inward = edge.direction().perp();
        // Neighbours run along a shared edge in opposite directions, and only one fences it.
        let is_on_rim =
            || block.is_none_or(|block| block.edges().any(|rim| rim.distance(edge.at(0.5)) < 0.1));
        let is_shared = !on_street && yard.fence != Fence::Wire && !is_on_rim();
        if is_shared && inward.dot(Point::new(0.83, 0.56)) < 0.0 {
            continue;
        }
        // Elsewhere it keeps to the boundary, because a house may stand very near that.
        let shift = inward * if *on_street || yard.fence == Fence::Wire { 0.6 } else { 0.0 };
        let trim = edge.direction() * 0.55;
        let line = Segment::new(edge.from + shift + trim, edge.to + shift - trim);
        let mut start = 0.0;
        for [from, to] in gates(yard, line, *on_street).into_iter().chain([[1.0, 1.0]]) {
            // A drive may meet the street beyond this edge's ends.
            let [from, to] = [from, to].map(|share: f64| share.clamp(0.0, 1.0));
            let run = Segment::new(line.at(start), line.at(from));
            let pieces = if from > start && run.length() > 1.5 {
                (run.length() / PIECE_M).ceil()
            } else {
                0.0
            };
            for piece in (0..pieces as usize).map(|piece| piece as f64) {
                raise(
                    stage,
                    yard.fence,
                    Segment::new(run.at(piece / pieces), run.at((piece + 1.0) / pieces)),
                );
            }
            start = to.max(start);
        }
    }
}

/// The gaps in a yard's front, as shares along it, in order.
fn gates(yard: &Yard, line: Segment, on_street: bool) -> Vec<[f64; 2]> {
    if !on_street || line.direction().dot(yard.frame.axis) < 0.7 {
        return Vec::new();
    }
    let [from, to] = [line.from, line.to].map(|end| yard.frame.local(end).x);
    let ways = yard
        .features
        .iter()
        .filter(|feature| matches!(feature.kind, Dressing::Path | Dressing::Drive));
    let mut gates: Vec<[f64; 2]> = ways
        .map(|way| [way.area.min.x - 0.2, way.area.max.x + 0.2].map(|x| (x - from) / (to - from)))
        .collect();
    if gates.is_empty() {
        gates.push(around(0.5, 10.0 / line.length()));
    }
    gates.sort_by(|a, b| a[0].total_cmp(&b[0]));
    gates
}

fn raise(stage: &mut Stage, fence: Fence, line: Segment) {
    let (material, thickness, height) = match fence {
        Fence::Hedge => (Material::Hedge, 0.9, 1.2),
        Fence::Wall => (Material::Stone, 0.4, 1.2),
        Fence::Picket => (Material::Trim, 0.15, 0.9),
        Fence::Wire | Fence::None => (Material::Steel, 0.3, 2.1),
    };
    if !stage.sight.shows(0.4) {
        return stage.lay_strip(
            Coat::Yards.patch(9, material),
            line.from,
            line.to,
            thickness + 0.25,
        );
    }
    let plan = Frame::new(line.at(0.5), line.direction()).centred(line.length(), thickness);
    let (terrain, is_solid) = (&stage.map.terrain, fence != Fence::Wire);
    let sight = stage.sight;
    let lifted = |at: Point, up: f64| at.extend(terrain.height(at) + up);
    if is_solid {
        stage.cast_prism(&plan, height);
    }
    stage.set_up(&plan, |solid: &mut Solid, _| {
        if is_solid {
            for side in ring::edges(&plan) {
                if solid.sight.shows(side.length()) {
                    solid.skin(
                        material,
                        &[
                            lifted(side.from, 0.0),
                            lifted(side.to, 0.0),
                            lifted(side.to, height),
                            lifted(side.from, height),
                        ],
                    );
                }
            }
            if fence == Fence::Picket {
                for wall in
                    ring::edges(&plan).step_by(2).map(Wall::new).filter(|_| sight.shows(0.28))
                {
                    if solid.face(Material::Shadow, wall.normal, Finish::Decal) {
                        for [from, to] in wall
                            .bays(1.0, 0.0)
                            .0
                            .map(|s| around(s, 0.3).map(|s| wall.before(s, 0.0)))
                        {
                            solid.ring([
                                lifted(from, 0.0),
                                lifted(to, 0.0),
                                lifted(to, height * 0.8),
                                lifted(from, height * 0.8),
                            ]);
                        }
                    }
                }
            }
            solid.face(Paint::from(material), super::Vector::Z, Finish::Skin);
            return solid.ring(plan.map(|corner| lifted(corner, height)));
        }
        let gaps = (line.length() / 3.5).ceil();
        for at in (0..=gaps as usize).map(|post| line.at(post as f64 / gaps)) {
            solid.rod(material, lifted(at, 0.0), lifted(at, height), 0.18);
        }
        for share in [0.45, 0.88] {
            solid.rod(
                material,
                lifted(line.from, height * share),
                lifted(line.to, height * share),
                0.13,
            );
        }
    });
}
