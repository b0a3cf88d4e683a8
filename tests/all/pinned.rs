//! A seed's files, by hash. If a map changes on purpose, raise the crate's version, say so in the
//! changelog, and paste the new hashes from the failure.

use sha2::{Digest, Sha256};

use crate::support::Sandbox;

const PINNED: [(&str, &str); 4] = [
    ("town/town-1.geojson", "7abffc7f68f0aed9"),
    ("town/town-1.svg", "d4a9f6ab8568d5e3"),
    ("old-town/old-town-1.geojson", "bb4b077fbf82f207"),
    ("old-town/old-town-1.svg", "861add0e17e8404f"),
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
