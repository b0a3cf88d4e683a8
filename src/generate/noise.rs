//! Smooth noise at the corners of the tiles.

use fastnoise_lite::{FastNoiseLite, FractalType};

use crate::geom::Grid;
use crate::map::TILE_M;
use crate::random::Stream;

/// Noise is computed at every third corner, and interpolated between.
const STEP_TILES: usize = 3;
/// The cubic weights of four samples, at each step from the second to the third.
const WEIGHTS: [[f32; 4]; STEP_TILES] = [
    [0.0, 1.0, 0.0, 0.0],
    [-2.0 / 27.0, 21.0 / 27.0, 9.0 / 27.0, -1.0 / 27.0],
    [-1.0 / 27.0, 9.0 / 27.0, 21.0 / 27.0, -2.0 / 27.0],
];

/// Values from about -1 to 1, with features from `largest_m` down to `smallest_m` across.
pub fn noise(tiles: [usize; 2], largest_m: f64, smallest_m: f64, random: &mut Stream) -> Grid<f32> {
    let mut source = FastNoiseLite::with_seed((random.bits() >> 1) as i32 >> 1);
    source.set_frequency(Some((TILE_M * STEP_TILES as f64 / largest_m) as f32));
    source.set_fractal_type(Some(FractalType::FBm));
    source.set_fractal_octaves(Some(1 + libm::log2(largest_m / smallest_m).max(0.0) as i32));
    source.set_fractal_gain(Some(0.42));
    // The noise is always 0 at its origin.
    let [east, north] = [(); 2].map(|()| random.between(50.0, 500.0) as f32);
    let [columns, rows] = tiles.map(|tiles| tiles / STEP_TILES + 4);
    let coarse =
        Grid::from_fn(columns, rows, |x, y| source.get_noise_2d(x as f32 + east, y as f32 + north));

    let cubic = |place: usize, sample: [f32; 4]| -> f32 {
        WEIGHTS[place % STEP_TILES].iter().zip(sample).map(|(weight, value)| weight * value).sum()
    };
    let wide = Grid::from_fn(tiles[0] + 1, rows, |x, y| {
        cubic(x, std::array::from_fn(|i| coarse[[x / STEP_TILES + i, y]]))
    });
    Grid::from_fn(tiles[0] + 1, tiles[1] + 1, |x, y| {
        cubic(y, std::array::from_fn(|i| wide[[x, y / STEP_TILES + i]]))
    })
}
