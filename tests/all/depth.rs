//! The picture against a z-buffer of the same model: L shapes, shared walls, towers on podiums,
//! slopes, trees and bridges, from all four sides.

use isoburg::geom::{Bounds, Point, ring};
use isoburg::model::{self, Finish, Owner, Patch, Prop, Sight, Sink, Solid, Vector};
use isoburg::preset::Preset;
use isoburg::preset::{Colour, Theme};
use isoburg::render::{Camera, Light, Picture};

/// Foliage is pure green in any light, and nothing is translucent.
const SETTINGS: [&str; 15] = [
    "map.size=[40,40]",
    "cities.size=700",
    "terrain.relief=0.8",
    "architecture.height=2.5",
    "render.tile_px=80",
    "render.colors.leaves=\"#0f0\"",
    "render.colors.blossom=\"#0f0\"",
    "render.colors.flowers=\"#0f0\"",
    "render.colors.joint=\"transparent\"",
    "render.colors.window-lit=\"transparent\"",
    "render.colors.smoke=\"transparent\"",
    "render.colors.shadow=\"transparent\"",
    "render.colors.foam=\"transparent\"",
    "render.colors.lamp=\"transparent\"",
    "render.colors.sheen=\"transparent\"",
];
const FOLIAGE: Colour = Colour([0, 255, 0, 255]);

struct ZBuffer {
    camera: Camera,
    sight: Sight,
    light: Light,
    width: usize,
    nearest: Vec<(f64, Colour)>,
    /// What was drawn last, as a painter with no order would leave it.
    latest: Vec<Colour>,
    bridges: usize,
}

impl ZBuffer {
    fn fill(&mut self, bounds: Bounds, colour: Colour, depth: impl Fn(Point) -> Option<f64>) {
        for y in bounds.min.y as usize..=bounds.max.y as usize {
            for x in bounds.min.x as usize..=bounds.max.x as usize {
                let Some(depth) = depth(Point::new(x as f64 + 0.5, y as f64 + 0.5)) else {
                    continue;
                };
                let index = y * self.width + x;
                self.latest[index] = colour;
                // A decal lies in its wall's plane.
                if depth > self.nearest[index].0 - 0.02 {
                    self.nearest[index] = (depth, colour);
                }
            }
        }
    }

    fn draw(&mut self, solid: &Solid, origin: Vector, nudge: Point) {
        let (eye, camera) = (self.sight.eye.unwrap(), self.camera);
        let pixel = |point: Vector| camera.pixel(origin + point) + nudge;
        for part in &solid.parts {
            if let Some(prop) = part.prop {
                self.prop(solid.owner, prop, part.centre);
            }
            for face in solid.faces(part) {
                let colour = self.light.on_solid(face.paint, face.normal);
                if colour.alpha() == 0 {
                    continue;
                }
                for ball in solid.balls(face) {
                    let tall = (0.75 * ball.half_height * ball.half_height
                        + 0.25 * ball.radius * ball.radius)
                        .sqrt();
                    let (centre, radii) =
                        (pixel(ball.centre), Point::new(ball.radius, tall) * camera.px_per_m());
                    self.fill(Bounds::of([centre - radii, centre + radii]), FOLIAGE, |at| {
                        let out = ((at - centre) / radii).length_squared();
                        (out < 1.0).then(|| {
                            (origin + ball.centre).dot(eye) + ball.radius * (1.0 - out).sqrt()
                        })
                    });
                }
                if face.finish == Finish::Balls {
                    continue;
                }
                let rings: Vec<Vec<(Point, f64)>> = solid
                    .rings(face)
                    .map(|ring| ring.iter().map(|p| (pixel(*p), (origin + *p).dot(eye))).collect())
                    .collect();
                let outlines: Vec<Vec<Point>> =
                    rings.iter().map(|ring| ring.iter().map(|(at, _)| *at).collect()).collect();
                let holes: Vec<&Vec<Point>> =
                    outlines.iter().filter(|ring| ring::signed_area(ring) > 0.0).collect();
                for (ring, outline) in
                    rings.iter().zip(&outlines).filter(|(_, ring)| ring::signed_area(ring) < 0.0)
                {
                    // A line thinner than a pixel only tints what it crosses, which is not compared.
                    let perimeter: f64 = ring::edges(outline).map(|edge| edge.length()).sum();
                    let is_hairline = -ring::signed_area(outline) < 0.55 * perimeter;

                    let colour = if is_hairline { Colour::CLEAR } else { colour };
                    self.fill(Bounds::of(outline.iter().copied()), colour, |at| {
                        if is_hairline {
                            let (i, edge) = ring::edges(outline)
                                .enumerate()
                                .find(|(_, edge)| edge.distance(at) < 0.6)?;
                            let share =
                                edge.nearest(at).distance(edge.from) / edge.length().max(1e-9);
                            return Some(
                                ring[i].1
                                    + (ring[(i + 1) % ring.len()].1 - ring[i].1) * share
                                    + 0.3,
                            );
                        }
                        let is_inside = ring::contains(outline, at)
                            && !holes.iter().any(|hole| ring::contains(hole, at));
                        is_inside.then(|| depth_at(ring, at)).flatten()
                    });
                }
            }
        }
    }
}

/// Interpolates in the triangle of three corners that holds the point most snugly.
fn depth_at(ring: &[(Point, f64)], at: Point) -> Option<f64> {
    let n = ring.len();
    let triangles = (0..n).flat_map(|i| (0..n).map(move |j| [ring[i], ring[(i + 1) % n], ring[j]]));
    let holding = triangles.filter_map(|[a, b, c]| {
        let area = (b.0 - a.0).perp_dot(c.0 - a.0);
        let (u, v) = ((at - a.0).perp_dot(c.0 - a.0) / area, (b.0 - a.0).perp_dot(at - a.0) / area);
        (u >= 0.0 && v >= 0.0 && u + v <= 1.0)
            .then(|| (area.abs(), a.1 + (b.1 - a.1) * u + (c.1 - a.1) * v))
    });
    holding.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, depth)| depth)
}

impl Sink for ZBuffer {
    fn ground(&mut self, _: Patch, _: &[Vector]) {}

    fn solid(&mut self, solid: &Solid) {
        self.bridges += usize::from(matches!(solid.owner, Owner::Bridge(_)));
        self.draw(solid, Vector::ZERO, Point::ZERO);
    }

    fn prop(&mut self, _: Owner, prop: Prop, at: Vector) {
        let pixel = self.camera.pixel(at);
        self.draw(&prop.model(self.sight), at, pixel.round() - pixel);
    }
}

#[test]
fn the_nearest_face_is_the_one_that_shows() {
    let mut bridges = 0;
    for (seed, rotation) in [(11, 0), (12, 90), (13, 180), (14, 270)] {
        let turn = format!("render.rotation={rotation}");
        let preset = Preset::load("town", &[&SETTINGS[..], &[&turn]].concat()).unwrap();
        let map = isoburg::generate::generate(&preset, seed).unwrap();
        let picture = Picture::new(&map, &preset).unwrap();
        let (camera, [width, height]) =
            (*picture.camera(), picture.size().map(|side| side as usize));
        let sight = camera.sight(&Theme::of(&preset.render));
        let mut buffer = ZBuffer {
            camera,
            sight,
            light: Light::new(Theme::of(&preset.render), sight.sun),
            width,
            nearest: vec![(f64::MIN, Colour::CLEAR); width * height],
            latest: vec![Colour::CLEAR; width * height],
            bridges: 0,
        };
        model::build(&map, sight, &mut buffer);
        bridges += buffer.bridges;

        let mut pixmap = picture.pixmap().unwrap();
        let (mut compared, mut wrong, mut wrong_unsorted) = (0_u32, 0_u32, 0_u32);
        for index in width + 1..width * (height - 1) - 1 {
            let expected = buffer.nearest[index].1;
            // Edges are anti-aliased in the picture, and not here.
            let around =
                [index - width, index, index + width].into_iter().flat_map(|i| i - 1..=i + 1);
            if expected == Colour::CLEAR
                || around.into_iter().any(|i| buffer.nearest[i].1 != expected)
            {
                continue;
            }
            let shown = pixmap.pixels()[index];
            let shown = [shown.red(), shown.green(), shown.blue()];
            let channels: &[usize] = if expected == FOLIAGE { &[0, 2] } else { &[0, 1, 2] };
            compared += 1;
            if channels.iter().any(|c| shown[*c].abs_diff(expected.0[*c]) > 12) {
                wrong += 1;
                pixmap.data_mut()[4 * index..][..4].copy_from_slice(&[255, 0, 255, 255]);
            }
            wrong_unsorted += u32::from(buffer.latest[index] != expected);
        }
        let share = |count: u32| f64::from(count) / f64::from(compared);
        println!(
            "seed {seed}: {wrong} of {compared} pixels differ, and {wrong_unsorted} would unsorted"
        );
        assert!(share(wrong_unsorted) > 0.05, "the scene must need sorting");
        let marked = format!("{}/depth-{seed}.png", env!("CARGO_TARGET_TMPDIR"));
        pixmap.save_png(&marked).unwrap();
        assert!(share(wrong) < 0.001, "seed {seed}: a farther face shows, magenta in {marked}");
    }
    assert!(bridges > 0);
}
