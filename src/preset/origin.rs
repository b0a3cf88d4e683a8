//! Where a preset's text is: built in, or in a file.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::diagnostic::{Diagnostic, Error, Source};
use super::hints;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/presets");

/// What a file without `extends` extends.
pub(super) const DEFAULT: &str = "town";
const MOST_BYTES: u64 = 1 << 20;

/// A preset that is not loaded yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// A name such as `town`.
    BuiltIn(String),
    /// A TOML file.
    File(PathBuf),
}

impl Default for Origin {
    fn default() -> Self {
        Self::BuiltIn(DEFAULT.into())
    }
}

impl Origin {
    /// The built-in preset of that name, or else the file at that path.
    pub fn new(name_or_path: impl AsRef<Path>) -> Self {
        Self::beside(Path::new(""), name_or_path.as_ref())
    }

    /// Like [`Origin::new`], but a folder stands for its `.toml` files, in order of name.
    pub fn expand(name_or_path: impl AsRef<Path>) -> Result<Vec<Self>, Error> {
        let folder = match Self::new(name_or_path) {
            Self::File(path) if path.is_dir() => path,
            one => return Ok(vec![one]),
        };
        let fault =
            |cause: &str| Diagnostic::new(format!("the folder {} {cause}", folder.display()));
        let mut files = fs::read_dir(&folder)
            .and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
            })
            .map_err(|error| fault(&format!("cannot be read: {error}")))?;
        // Editors and macOS leave hidden files beside the real ones.
        files.retain(|path| is_toml(path) && !stem(path).starts_with('.') && !path.is_dir());
        files.sort();
        if files.is_empty() {
            return Err(fault("holds no .toml file").into());
        }
        Ok(files.into_iter().map(Self::File).collect())
    }

    /// Every built-in preset, in order of name.
    pub fn built_in() -> Vec<Self> {
        let mut names: Vec<_> = EMBEDDED
            .files()
            .map(|file| file.path())
            .filter(|path| is_toml(path))
            .map(stem)
            .collect();
        names.sort();
        names.into_iter().map(Self::BuiltIn).collect()
    }

    /// Its name in a pack: the built-in name, or the file's stem.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(name) => name.clone(),
            Self::File(path) => stem(path),
        }
    }

    /// What `extends = name` means in this preset.
    pub(super) fn parent(&self, name: &str) -> Self {
        let folder = match self {
            Self::File(path) => path.parent(),
            Self::BuiltIn(_) => None,
        };
        Self::beside(folder.unwrap_or(Path::new("")), Path::new(name))
    }

    fn beside(folder: &Path, name: &Path) -> Self {
        let built_in = Self::built_in().into_iter().find(|each| name.as_os_str() == &*each.name());
        built_in.unwrap_or_else(|| Self::File(folder.join(name)))
    }

    /// Equal for two paths to one file.
    pub(super) fn identity(&self) -> Self {
        match self {
            Self::File(path) => Self::File(path.canonicalize().unwrap_or_else(|_| path.clone())),
            Self::BuiltIn(_) => self.clone(),
        }
    }

    pub(super) fn source(&self) -> Result<Source, Diagnostic> {
        let path = match self {
            Self::File(path) => path,
            Self::BuiltIn(name) => {
                let file = EMBEDDED.get_file(format!("{name}.toml"));
                return file.map(embedded).ok_or_else(|| not_found(Path::new(name)));
            }
        };
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
        let fault = |cause: &str| Diagnostic::new(format!("{self} {cause}"));
        match read {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(not_found(path)),
            Err(error) => Err(fault(&format!("cannot be read: {error}"))),
            Ok(length) if length as u64 > MOST_BYTES => {
                Err(fault("is larger than 1 MB, the limit for a preset"))
            }
            Ok(_) => {
                let text = str::from_utf8(&bytes).map_err(|error| {
                    let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
                    fault(&format!("is not UTF-8 text at line {line}"))
                        .help("save it as UTF-8".to_string())
                })?;
                let text = text.trim_start_matches('\u{feff}').into();
                Ok(Source { name: self.to_string(), text, built_in: false })
            }
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(name) => f.write_str(name),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

/// The files under `presets/base/`, which together hold every default.
pub(super) fn defaults() -> Vec<Source> {
    fn gather(folder: &Dir, sources: &mut Vec<Source>) {
        sources.extend(folder.files().filter(|file| is_toml(file.path())).map(embedded));
        folder.dirs().for_each(|folder| gather(folder, sources));
    }
    let mut sources = Vec::new();
    EMBEDDED.get_dir("base").into_iter().for_each(|base| gather(base, &mut sources));
    sources
}

fn embedded(file: &include_dir::File) -> Source {
    let text = file.contents_utf8().unwrap_or_default().into();
    Source { name: format!("built-in {}", file.path().display()), text, built_in: true }
}

fn not_found(path: &Path) -> Diagnostic {
    let names: Vec<_> = Origin::built_in().iter().map(Origin::name).collect();
    let (wanted, with_extension) = (stem(path), path.with_added_extension("toml"));
    let help = if with_extension.is_file() {
        format!("a file is named in full: did you mean `{wanted}.toml`?")
    } else if let Some(name) = hints::closest(&wanted, names.iter().map(String::as_str)) {
        format!("did you mean the built-in `{name}`?")
    } else {
        format!("the built-in presets are {}", names.join(", "))
    };
    Diagnostic::new(format!("`{}` is neither a file nor a built-in preset", path.display()))
        .help(help)
}

fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
