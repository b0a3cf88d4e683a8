//! How isoburg marks and recognises the files that it writes.

use std::io::{self, Write};

use sha2::{Digest, Sha256};

/// What files name as their maker.
pub const GENERATOR: &str = concat!("isoburg ", env!("CARGO_PKG_VERSION"));

/// In hexadecimal.
pub fn sha256(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Hashes and counts what passes through it.
pub struct Hashing<W> {
    out: W,
    hasher: Sha256,
    pub bytes: u64,
}

impl<W> Hashing<W> {
    pub fn new(out: W) -> Self {
        Self { out, hasher: Sha256::new(), bytes: 0 }
    }

    pub fn sha256(self) -> String {
        hex(&self.hasher.finalize())
    }
}

impl<W: Write> Write for Hashing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.hasher.update(&bytes[..written]);
        self.bytes += written as u64;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
