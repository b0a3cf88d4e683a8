//! A resolved preset as TOML again.

use toml::{Table, Value};

use super::inherit::district_rules;
use super::node::dotted;
use super::shape::{PRESET, Shape};
use super::{DistrictKind, Preset};

impl Preset {
    /// Every key, as a file that builds the same maps.
    pub fn to_toml(&self) -> String {
        self.to_table().to_string()
    }

    /// Like [`Preset::to_toml`], without `[batch]`: only what decides the bytes of one map.
    pub(crate) fn recipe(&self) -> String {
        let mut table = self.to_table();
        table.retain(|name, _| name != "batch");
        table.to_string()
    }

    /// Each dotted key with its value.
    pub fn values(&self) -> Vec<(String, Value)> {
        let mut values = Vec::new();
        flatten(self.to_full_table(), &PRESET, "", &mut values);
        values
    }

    pub(super) fn to_full_table(&self) -> Table {
        Table::try_from(self).expect("every key has a TOML form")
    }

    fn to_table(&self) -> Table {
        let mut table = self.to_full_table();
        drop_repeats(&mut table, &PRESET);
        table
    }
}

/// Drops what a district only repeats. Left in, it would mute an edit to the general key.
fn drop_repeats(table: &mut Table, shape: &Shape) {
    for district in DistrictKind::ALL.map(DistrictKind::name) {
        if district_rules(shape, district).is_some()
            && let Some(Value::Table(mut own)) = table.remove(district)
        {
            own.retain(|name, value| table.get(name) != Some(value));
            if !own.is_empty() {
                table.insert(district.into(), own.into());
            }
        }
    }
    for (name, value) in table {
        if let (Value::Table(section), Some(shape)) = (value, shape.get(name)) {
            drop_repeats(section, shape);
        }
    }
}

fn flatten(table: Table, shape: &Shape, parent: &str, values: &mut Vec<(String, Value)>) {
    for (name, value) in table {
        match (value, shape.get(&name)) {
            (Value::Table(table), Some(shape @ Shape::Table(_))) => {
                flatten(table, shape, &dotted(parent, &name), values);
            }
            (value, _) => values.push((dotted(parent, &name), value)),
        }
    }
}
