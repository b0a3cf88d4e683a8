//! Runs the program in a folder of its own, and looks at what it leaves.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, SystemTime};

use serde_json::Value;
use tempfile::TempDir;

/// A preset whose maps take a few milliseconds.
pub const TINY: &str = "batch.count = 2
map.size = [24, 24]
terrain.rivers = 0
country.farms = 0
cities.size = 160
render.width = 480
";

/// A working folder that holds `tiny.toml`.
pub struct Sandbox(TempDir);

/// What a command printed.
pub struct Printed {
    pub out: String,
    pub err: String,
}

/// Stops the program when it is dropped.
pub struct Running(Child);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        sandbox.write("tiny.toml", TINY);
        sandbox
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn text(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).exists()
    }

    pub fn manifest(&self, pack: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{pack}/manifest.json"))).unwrap()
    }

    pub fn edit_manifest(&self, pack: &str, edit: impl FnOnce(&mut Value)) {
        let mut manifest = self.manifest(pack);
        edit(&mut manifest);
        self.write(&format!("{pack}/manifest.json"), manifest.to_string());
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isoburg"));
        command.args(arguments).current_dir(self.0.path());
        command
    }

    /// Runs a line, split at spaces, and checks its exit code.
    #[track_caller]
    pub fn run(&self, line: &str, code: i32) -> Printed {
        self.run_with(&line.split(' ').collect::<Vec<_>>(), code)
    }

    #[track_caller]
    pub fn run_with(&self, arguments: &[&str], code: i32) -> Printed {
        let output = self.command(arguments).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{arguments:?}:\n{err}");
        Printed { out, err }
    }

    pub fn start(&self, line: &str) -> Running {
        let arguments: Vec<_> = line.split(' ').collect();
        Running(self.command(&arguments).stderr(Stdio::null()).spawn().unwrap())
    }

    /// The bytes of every file under a folder, hidden ones too.
    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        self.each_file(folder, |path| fs::read(path).unwrap())
    }

    #[track_caller]
    pub fn assert_alike(&self, first: &str, second: &str) {
        let (first, second) = (self.files(first), self.files(second));
        assert_eq!(first.keys().collect::<Vec<_>>(), second.keys().collect::<Vec<_>>());
        first.iter().for_each(|(path, bytes)| assert!(*bytes == second[path], "{path} differs"));
    }

    /// The files under `folder` that `action` writes.
    pub fn touched_by<T>(&self, folder: &str, action: impl FnOnce() -> T) -> Vec<String> {
        let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
        self.each_file(folder, |path| {
            fs::File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
        });
        action();
        let times = self.each_file(folder, |path| path.metadata().unwrap().modified().unwrap());
        times.into_iter().filter(|(_, time)| *time != long_ago).map(|(path, _)| path).collect()
    }

    fn each_file<T>(&self, folder: &str, look: impl Fn(&Path) -> T) -> BTreeMap<String, T> {
        let (root, mut found) = (self.path(folder), BTreeMap::new());
        let mut pending = vec![root.clone()];
        while let Some(path) = pending.pop() {
            if path.is_dir() {
                pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
                found.insert(name, look(&path));
            }
        }
        found
    }
}

impl Printed {
    /// Checks that standard error holds each of `parts`.
    #[track_caller]
    pub fn says(&self, parts: &[&str]) {
        parts
            .iter()
            .for_each(|part| assert!(self.err.contains(part), "no {part:?} in:\n{}", self.err));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Waits for another process. The limit only keeps a failure from hanging.
#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    for _ in 0..60_000 {
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("it never happened");
}
