//! Placement by type:
//!
//! 1. Downtown, industry and commerce in turn take the blocks that suit them best, until they
//!    have their share of the area. Suburbs are the rest.
//! 2. Near its share, a type picks among the next few blocks those that fill it most exactly.
//! 3. Each type's blocks are parted into districts by a flood fill from evenly spread centres.

use super::Zoning;
use super::flood::Tiles;
use crate::generate::sites::Site;
use crate::generate::streets::blocks::Patch;
use crate::generate::streets::network::Network;
use crate::geom::field::ease;
use crate::geom::{Bounds, Point};
use crate::map::{Map, RoadClass};
use crate::preset::DistrictKind::{self, Commerce, Downtown, Industry, Suburb};
use crate::preset::PerDistrict;
use crate::random::Stream;

const ORDER: [DistrictKind; 4] = [Downtown, Industry, Commerce, Suburb];
/// Industry has one estate for each this much of its land.
const ESTATE_M2: f64 = 170_000.0;
const MOST_ESTATES: usize = 8;
/// How many blocks are tried in every combination, to fill a share exactly.
const CHOICE: usize = 6;
/// The draft leaves room for what joining blocks adds to a type's area.
const DRAFT_SHARE: f64 = 0.86;

pub(super) struct Placer<'a> {
    site: &'a Site,
    target: PerDistrict<f64>,
    /// Where the industrial estates gather.
    estates: Vec<Point>,
    /// Shifts the stretches of main street that commerce prefers.
    phase: f64,
}

impl<'a> Placer<'a> {
    pub fn new(
        map: &Map,
        net: &Network,
        site: &'a Site,
        patches: &[Patch],
        target: PerDistrict<f64>,
        random: &mut Stream,
    ) -> Self {
        let deposits: Vec<Point> = map.deposits().collect();
        let mut merit = |patch: &Patch| {
            let nodes = net.around(patch.face).map(|side| net[side].from);
            let mut roads =
                nodes.flat_map(|node| net.paved(node)).filter_map(|side| net.edge(side).paving);
            let by_highway = roads.any(|paving| paving.class == RoadClass::Highway);
            let to_deposit =
                deposits.iter().map(|at| at.distance(patch.centre)).fold(f64::MAX, f64::min);
            let out = (patch.centre.distance(site.centre) / site.radius).min(1.0);
            out * 1.6
                + 0.55 * ease(130.0, 60.0, map.terrain.shore_distance(patch.centre))
                + 0.9 * ease(0.75, 1.0, out) * f64::from(map.terrain.is_by_open_water(patch.centre))
                + 0.35 * f64::from(by_highway)
                + 0.7 * ease(500.0, 120.0, to_deposit)
                - 0.5 * f64::from(patch.is_fringe)
                + random.between(0.0, 0.25)
        };
        let mut places: Vec<(Point, f64)> = patches.iter().map(|p| (p.centre, merit(p))).collect();
        let area = patches.iter().map(|patch| patch.area).sum::<f64>() * target.industry / 100.0;
        let mut estates = Vec::new();
        for _ in 0..((area / ESTATE_M2).ceil() as usize).min(MOST_ESTATES) {
            let Some(&(best, _)) = places.iter().max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
            places
                .iter_mut()
                .for_each(|(at, merit)| *merit -= 2.0 * ease(site.radius, 0.0, at.distance(best)));
            estates.push(best);
        }
        Self { site, target, estates, phase: random.angle() }
    }

    /// One zone for each type, before there are local streets.
    pub fn draft(&self, net: &Network, patches: &[Patch]) -> Zoning {
        let share = |kind| if kind == Industry { DRAFT_SHARE } else { 1.0 };
        let kinds = self.fill(patches, share, |kind, index| self.cost(net, kind, &patches[index]));
        Zoning {
            kinds: DistrictKind::ALL.to_vec(),
            of_patch: kinds.into_iter().map(|kind| kind as usize).collect(),
        }
    }

    /// The districts. Blocks keep their drafted type where the shares allow, large ones above all.
    pub fn settle(
        &self,
        net: &Network,
        patches: &[Patch],
        draft: &Zoning,
        counts: PerDistrict<usize>,
    ) -> Zoning {
        let mean = patches.iter().map(|patch| patch.area).sum::<f64>() / patches.len() as f64;
        let kinds = self.fill(
            patches,
            |_| 1.0,
            |kind, index| {
                let (patch, drafted) = (&patches[index], draft.kinds[draft.of_patch[index]]);
                let is_lane =
                    |side| net.edge(side).paving.is_some_and(|p| p.class == RoadClass::Lane);
                let is_on_crescent = drafted == Suburb && net.around(patch.face).any(is_lane);
                let weight =
                    0.25 * (patch.area / mean).max(1.0) - 0.2 + 0.4 * f64::from(is_on_crescent);
                let is_drafted = drafted == kind;
                self.cost(net, kind, &patches[index]) + if is_drafted { -weight } else { weight }
            },
        );
        let mut zoning = Zoning { kinds: Vec::new(), of_patch: vec![0; patches.len()] };
        for kind in DistrictKind::ALL {
            let own: Vec<usize> =
                (0..patches.len()).filter(|index| kinds[*index] == kind).collect();
            if own.is_empty() {
                continue;
            }
            let tiles = Tiles::under(net, own.iter().map(|index| &patches[*index]));
            let mut places: Vec<Point> = own.iter().map(|index| patches[*index].centre).collect();
            let mut centres = Vec::new();
            spread(&mut places, counts[kind].clamp(1, own.len()), &mut |at| {
                centres.push(tiles.at(at))
            });
            let nearest = tiles.nearest(&centres);
            for index in own {
                zoning.of_patch[index] =
                    zoning.kinds.len() + nearest[tiles.at(patches[index].centre)];
            }
            zoning.kinds.extend(centres.iter().map(|_| kind));
        }
        zoning
    }

    /// How badly a block suits a type, in about the city's radii.
    fn cost(&self, net: &Network, kind: DistrictKind, patch: &Patch) -> f64 {
        let radii = |to: Point| patch.centre.distance(to) / self.site.radius;
        let (out, fringe) = (radii(self.site.centre), f64::from(patch.is_fringe));
        match kind {
            Downtown => out + 0.3 * fringe,
            Industry => {
                self.estates.iter().map(|at| radii(*at)).fold(9.0, f64::min) - 0.45 * out
                    + 0.12 * fringe
            }
            Commerce => {
                let is_main =
                    |side| net.edge(side).paving.is_some_and(|p| p.class == RoadClass::Main);
                let on_main = f64::from(net.around(patch.face).any(is_main));
                let stretch = libm::sin(patch.centre.element_sum() / 170.0 + self.phase);
                0.6 * out - 0.45 * on_main + 0.12 * stretch + 0.1 * fringe
            }
            Suburb => 0.0,
        }
    }

    /// The type of each block. `share` scales a type's target.
    fn fill(
        &self,
        patches: &[Patch],
        share: impl Fn(DistrictKind) -> f64,
        cost: impl Fn(DistrictKind, usize) -> f64,
    ) -> Vec<DistrictKind> {
        let mut wanted: Vec<DistrictKind> =
            ORDER.into_iter().filter(|kind| self.target[*kind] > 0.0).collect();
        let mut kinds = vec![wanted.pop().unwrap_or(Suburb); patches.len()];
        let total: f64 = patches.iter().map(|patch| patch.area).sum();
        let mut free: Vec<usize> = (0..patches.len()).collect();
        // Half of one type's miss is passed on, so that misses do not pile up on the last.
        let mut missed = 0.0;
        for kind in wanted {
            let mut ranked: Vec<(f64, usize)> =
                free.iter().map(|index| (cost(kind, *index), *index)).collect();
            ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
            let areas: Vec<f64> = ranked.iter().map(|(_, index)| patches[*index].area).collect();
            let quota = total * self.target[kind] / 100.0 * share(kind) + missed / 2.0;
            let (taken, short) = take(&areas, quota, 0.002 * total);
            missed = missed / 2.0 + short;
            free.clear();
            for (rank, (_, index)) in ranked.into_iter().enumerate() {
                if taken(rank) { kinds[index] = kind } else { free.push(index) }
            }
        }
        kinds
    }
}

/// Which of the ranked areas to take for a quota, and how short of it they fall. Passing over a
/// rank must gain `toll` in exactness.
fn take(areas: &[f64], quota: f64, toll: f64) -> (impl Fn(usize) -> bool + use<>, f64) {
    let sums = areas.iter().scan(0.0, |sum, area| {
        *sum += area;
        Some(*sum)
    });
    let sure = sums.take_while(|sum| *sum <= quota).count().saturating_sub(1);
    let left = quota - areas[..sure].iter().sum::<f64>();
    let choice = &areas[sure..areas.len().min(sure + CHOICE)];
    let short = |set: u32| {
        left - (0..choice.len()).filter(|i| set >> i & 1 == 1).map(|i| choice[i]).sum::<f64>()
    };
    let passed_over = |set: u32| f64::from(u32::BITS - set.leading_zeros() - set.count_ones());
    let fault = |set: &u32| short(*set).abs() + toll * passed_over(*set);
    let best = (0..1 << choice.len()).min_by(|a, b| fault(a).total_cmp(&fault(b))).unwrap_or(0);
    (
        move |rank: usize| rank < sure || rank < sure + CHOICE && best >> (rank - sure) & 1 == 1,
        short(best),
    )
}

/// Picks `count` of the places, evenly spread, by halving them along their longer side.
fn spread(places: &mut [Point], count: usize, pick: &mut impl FnMut(Point)) {
    let size = Bounds::of(places.iter().copied()).size();
    let axis = usize::from(size.y > size.x);
    places.sort_by(|a, b| a[axis].total_cmp(&b[axis]));
    if count == 1 {
        return pick(places[places.len() / 2]);
    }
    let (first, second) = places.split_at_mut(places.len() * (count / 2) / count);
    spread(first, count / 2, pick);
    spread(second, count - count / 2, pick);
}
