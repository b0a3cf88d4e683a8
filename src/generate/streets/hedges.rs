//! The lines between fields, which highways and tracks later follow.

use super::Planner;
use super::network::{EdgeKind, FaceId};
use super::patterns::{Cell, Plan};
use crate::random::Stream;

const FIELD: Cell = Cell { length: 135.0, depth: 88.0 };

impl Planner<'_> {
    /// Cuts the land that no city has taken into fields.
    pub(super) fn lay_fields(&mut self) {
        let mut random = Stream::new(self.seed, "hedges", 0);
        let mut waiting: Vec<FaceId> = self.net.face_ids().collect();
        while let Some(face) = waiting.pop() {
            if self.net[face].owner.is_some() {
                continue;
            }
            let is_large = self.net[face].bounds.size().element_product() > 9.0 * FIELD.area();
            let plan = if is_large { Plan::Grain(0.0) } else { Plan::Patchwork };
            let scale = random.between(0.85, 1.2);
            let cell = Cell { length: FIELD.length * scale, depth: FIELD.depth * scale };
            if let Some(laid) = self.split(face, plan, cell, EdgeKind::Cut, &mut random) {
                waiting.extend([face].into_iter().chain(laid.new_face));
            }
        }
    }
}
