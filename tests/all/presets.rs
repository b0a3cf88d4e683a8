//! Loading presets through the library.

use isoburg::preset::{Origin, Preset};

#[test]
fn every_built_in_preset_loads() {
    for origin in Origin::built_in() {
        assert!(!origin.load(&[]).unwrap().description.is_empty(), "{origin}");
    }
}

#[test]
fn a_general_key_overrides_an_inherited_specific_one() {
    let lots =
        Preset::load("town", &["lots.suburb.area=500", "lots.area=[300, 400]"]).unwrap().lots;
    assert_eq!((lots.district.industry.area.min, lots.district.industry.area.max), (300.0, 400.0));
    assert_eq!(lots.district.suburb.area.max, 500.0);
}
