//! A seed's files, by hash. If a map changes on purpose, raise the crate's version, say so in the
//! changelog, and paste the new hashes from the failure.

use sha2::{Digest, Sha256};

use crate::support::Sandbox;

const PINNED: [(&str, &str); 4] = [
    ("town/town-1.geojson", "7b764efe585f8e2f"),
    ("town/town-1.svg", "1a33789473beb81f"),
    ("old-town/old-town-1.geojson", "361a602de94c4927"),
    ("old-town/old-town-1.svg", "69920c162e68495b"),
];

#[test]
fn a_seed_gives_the_same_bytes_on_every_machine() {
    let sandbox = Sandbox::new();
    let build = ["build", "town", "old-town", "--count", "1", "--formats", "svg,geojson"];
    assert!(sandbox.command(&build).output().unwrap().status.success());
    let found = PINNED.map(|(path, _)| {
        let hash = Sha256::digest(sandbox.text(&format!("out/{path}")));
        (path, hash[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>())
    });
    assert_eq!(found, PINNED.map(|(path, hash)| (path, hash.to_owned())));
}
