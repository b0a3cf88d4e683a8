//! Follows `extends`, applies the settings and yields the one resolved [`Preset`].

use std::path::PathBuf;
use std::sync::LazyLock;

use super::diagnostic::{Conflict, Diagnostic, Error, Place, Source};
use super::inherit::inherit;
use super::node::{Content, Entries, Node};
use super::read::{read, require_all};
use super::shape::PRESET;
use super::{Origin, Preset, Setting, origin};

/// How many times a preset may extend another.
const DEEPEST_CHAIN: usize = 16;

static DEFAULTS: LazyLock<Result<Node, Error>> = LazyLock::new(|| {
    let mut faults = Vec::new();
    let files = read_as_one(origin::defaults(), &mut faults);
    let defaults = files.and_then(|files| {
        let mut defaults =
            Node { content: Content::Table(Entries::new()), place: files.place.clone() };
        inherit(&mut defaults, files, &mut faults);
        faults.is_empty().then_some(defaults)
    });
    defaults.ok_or(Error(faults))
});

impl Preset {
    /// Loads a built-in preset or a file, and applies settings such as `"terrain.relief=0.5"`.
    ///
    /// ```
    /// let preset = isoburg::preset::Preset::load("town", &["batch.count=2"])?;
    /// assert_eq!(preset.batch.count, 2);
    /// # Ok::<(), isoburg::preset::Error>(())
    /// ```
    pub fn load(name_or_path: &str, sets: &[&str]) -> Result<Self, Error> {
        let settings: Vec<_> = sets.iter().map(|&text| Setting::new("--set", text)).collect();
        Origin::new(name_or_path).load(&settings)
    }

    /// Reads the text of a preset. A path in its `extends` starts from the working folder.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let origin = Origin::File("<preset>".into());
        let source = Source { name: origin.to_string(), text: text.into(), built_in: false };
        Chain::follow(&origin, Ok(source)).resolve(&[])
    }
}

impl Origin {
    /// Resolves and validates the preset. The settings count as one more file, the last.
    pub fn load(&self, settings: &[Setting]) -> Result<Preset, Error> {
        Chain::follow(self, self.source()).resolve(settings)
    }

    /// The files that the preset depends on, as far as they can be followed. The last may be
    /// missing or broken.
    pub fn files(&self) -> Vec<PathBuf> {
        let files =
            Chain::follow(self, self.source()).origins.into_iter().map(|origin| match origin {
                Self::File(path) => Some(path),
                Self::BuiltIn(_) => None,
            });
        files.flatten().collect()
    }
}

/// A preset and its parents, youngest first.
#[derive(Default)]
struct Chain {
    origins: Vec<Origin>,
    layers: Vec<Node>,
    faults: Vec<Diagnostic>,
}

impl Chain {
    fn follow(origin: &Origin, source: Result<Source, Diagnostic>) -> Self {
        let mut chain = Self::default();
        let mut next = Some((origin.clone(), source));
        while let Some((origin, source)) = next {
            chain.origins.push(origin.clone());
            next = chain.add(&origin, source);
        }
        chain
    }

    /// Adds one file, and finds its parent.
    fn add(
        &mut self,
        origin: &Origin,
        source: Result<Source, Diagnostic>,
    ) -> Option<(Origin, Result<Source, Diagnostic>)> {
        let source = source.map_err(|fault| self.faults.push(fault)).ok()?;
        let layer = read(source, true, &mut self.faults)?;
        self.layers.push(layer.keys);
        let Some((name, place)) = layer.extends else {
            let parent = Some(Origin::default()).filter(|default| default != origin)?;
            return Some((parent.clone(), parent.source()));
        };
        let parent = origin.parent(&name);
        let source = self.check_parent(&parent).and_then(|()| parent.source());
        Some((parent, source.map_err(|fault| fault.at(&place, ""))))
    }

    fn check_parent(&self, parent: &Origin) -> Result<(), Diagnostic> {
        let identity = parent.identity();
        if let Some(first) = self.origins.iter().position(|each| each.identity() == identity) {
            let cycle: Vec<_> =
                self.origins[first..].iter().chain([parent]).map(Origin::to_string).collect();
            return Err(Diagnostic::new(format!(
                "`extends` forms a cycle: {}",
                cycle.join(" -> ")
            )));
        }
        if matches!(parent, Origin::File(_)) && self.origins.len() > DEEPEST_CHAIN {
            let message = format!("the `extends` chain is deeper than {DEEPEST_CHAIN}, the limit");
            return Err(Diagnostic::new(message));
        }
        Ok(())
    }

    fn resolve(self, settings: &[Setting]) -> Result<Preset, Error> {
        let Self { layers, mut faults, .. } = self;
        let flags = settings.iter().map(Setting::source);
        let flags =
            flags.filter_map(|flag| flag.map_err(|fault| faults.push(fault)).ok()).collect();
        let flags = read_as_one(flags, &mut faults);

        let mut resolved = DEFAULTS.clone()?;
        for layer in layers.into_iter().rev().chain(flags) {
            inherit(&mut resolved, layer, &mut faults);
        }
        if faults.is_empty() {
            require_all(&resolved, &PRESET, "", &mut faults);
        }
        if !faults.is_empty() {
            return Err(Error(faults));
        }

        let preset: Preset = serde_json::from_value(resolved.to_value())
            .map_err(|error| Diagnostic::new(error.to_string()))?;
        faults.extend(preset.conflicts().into_iter().map(|conflict| locate(conflict, &resolved)));
        faults.dedup();
        if faults.is_empty() { Ok(preset) } else { Err(Error(faults)) }
    }
}

/// Reads texts that together are one layer.
fn read_as_one(sources: Vec<Source>, faults: &mut Vec<Diagnostic>) -> Option<Node> {
    let layers = sources.into_iter().filter_map(|source| read(source, false, faults));
    layers.map(|layer| layer.keys).reduce(|mut all, next| {
        all.merge(next);
        all
    })
}

/// Points at the conflicting keys that the user wrote, and gives the values of the others.
fn locate(conflict: Conflict, resolved: &Node) -> Diagnostic {
    conflict.keys.iter().fold(Diagnostic::new(conflict.message), |fault, key| {
        let node = resolved.nearest(key);
        match (&node.place, &node.content) {
            (place @ Place { source, .. }, _) if !source.built_in => {
                fault.at(place, format!("`{key}`"))
            }
            (place, Content::Whole(_)) => {
                fault.help(format!("`{key}` is inherited as {}", place.text()))
            }
            (_, Content::Table(_)) => fault,
        }
    })
}
