//! A few small pictures, against those in `tests/golden/`. After a change that is meant, look at
//! them and keep them with `ISOBURG_BLESS=1 cargo test golden`.

use isoburg::generate::generate;
use isoburg::preset::Preset;
use isoburg::render::Picture;
use tiny_skia::{IntRect, Pixmap};

const SIZE_PX: [u32; 2] = [400, 224];
/// tiny-skia rounds a little differently from one processor to another.
const TOLERANCE: u8 = 3;

#[test]
fn pictures_are_as_they_were() {
    let cases: [(&str, &str, &[&str]); 3] = [
        ("thumbnail", "town", &["render.width=420"]),
        ("downtown", "town", &[]),
        ("night", "old-town", &["render.theme=night", "render.rotation=90", "render.tile_px=64"]),
    ];
    for (name, preset, sets) in cases {
        let preset = Preset::load(preset, sets).unwrap();
        let whole =
            Picture::new(&generate(&preset, 1).unwrap(), &preset).unwrap().pixmap().unwrap();
        let [x, y] = [(whole.width() - SIZE_PX[0]) / 2, (whole.height() - SIZE_PX[1]) / 2];
        let middle = IntRect::from_xywh(x as i32, y as i32, SIZE_PX[0], SIZE_PX[1]).unwrap();
        let mut found = whole.clone_rect(middle).unwrap();
        let path = format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("ISOBURG_BLESS").is_some() {
            found.save_png(&path).unwrap();
        }
        let (kept, mut changed) = (Pixmap::load_png(&path).unwrap(), 0);
        for (own, kept) in found.data_mut().chunks_mut(4).zip(kept.data().chunks(4)) {
            if own.iter().zip(kept).any(|(own, kept)| own.abs_diff(*kept) > TOLERANCE) {
                own.copy_from_slice(&[255, 0, 255, 255]);
                changed += 1;
            }
        }
        let marked = format!("{}/golden-{name}.png", env!("CARGO_TARGET_TMPDIR"));
        found.save_png(&marked).unwrap();
        assert_eq!(changed, 0, "the changed pixels are magenta in {marked}");
    }
}
