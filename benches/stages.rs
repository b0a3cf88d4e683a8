//! One benchmark for each stage, on `city` at 4,096 px and on one thread.

use std::hint::black_box;
use std::io::sink;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use isoburg::export::geojson;
use isoburg::generate::{buildings, generate, landscape, lots};
use isoburg::model::{self, Owner, Patch, Prop, Sink, Solid, Vector};
use isoburg::preset::Preset;
use isoburg::render::Picture;

const SEED: u32 = 1;

struct Discard;

impl Sink for Discard {
    fn ground(&mut self, patch: Patch, ring: &[Vector]) {
        black_box((patch, ring));
    }

    fn solid(&mut self, solid: &Solid) {
        black_box(solid);
    }

    fn prop(&mut self, owner: Owner, prop: Prop, at: Vector) {
        black_box((owner, prop, at));
    }
}

fn stages(criterion: &mut Criterion) {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().unwrap();
    let load = || Preset::load("city", &["render.width=4096"]).unwrap();
    let preset = load();
    let blocks = landscape(&preset, SEED).unwrap();
    let mut divided = blocks.clone();
    lots::divide(&mut divided, &preset);
    let map = generate(&preset, SEED).unwrap();
    let picture = Picture::new(&map, &preset).unwrap();
    let sight = picture.camera().sight(&isoburg::preset::Theme::of(&preset.render));

    let mut group = criterion.benchmark_group("city");
    group.sample_size(10);
    group.bench_function("preset", |b| b.iter(load));
    group.bench_function("landscape", |b| b.iter(|| landscape(&preset, SEED)));
    group.bench_function("lots", |b| {
        b.iter_batched_ref(
            || blocks.clone(),
            |map| lots::divide(map, &preset),
            BatchSize::LargeInput,
        );
    });
    group.bench_function("buildings", |b| {
        b.iter_batched_ref(
            || divided.clone(),
            |map| buildings::build(map, &preset, &[]),
            BatchSize::LargeInput,
        );
    });
    group.bench_function("model", |b| b.iter(|| model::build(&map, sight, &mut Discard)));
    group.bench_function("model and drawing", |b| b.iter(|| Picture::new(&map, &preset)));
    group.bench_function("svg", |b| b.iter(|| picture.write_svg(&mut sink())));
    group.bench_function("png", |b| b.iter(|| picture.write_png(&mut sink())));
    group.bench_function("geojson", |b| b.iter(|| geojson::write(&map, &mut sink())));
    group.finish();
}

criterion_group!(benches, stages);
criterion_main!(benches);
