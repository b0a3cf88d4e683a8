//! A JSON object, streamed with a line for each field and for each item of a long list.

use std::io::{self, Write};

use serde::Serialize;

pub struct Listing<'a> {
    out: &'a mut dyn Write,
    /// Serializing into memory is far faster than through many small writes.
    line: Vec<u8>,
}

impl<'a> Listing<'a> {
    /// Starts with the format's number and the generator.
    pub fn open(out: &'a mut dyn Write, format: u32) -> io::Result<Self> {
        write!(out, "{{\"format\":{format}")?;
        let mut listing = Self { out, line: Vec::new() };
        listing.field("generator", crate::signature::GENERATOR)?;
        Ok(listing)
    }

    pub fn field(&mut self, name: &str, value: impl Serialize) -> io::Result<()> {
        self.put(&format!(",\n\"{name}\":"), value)
    }

    pub fn list(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = impl Serialize>,
    ) -> io::Result<()> {
        write!(self.out, ",\n\"{name}\":[")?;
        for (index, item) in items.into_iter().enumerate() {
            self.put(if index == 0 { "\n" } else { ",\n" }, item)?;
        }
        self.out.write_all(b"]")
    }

    pub fn close(self) -> io::Result<()> {
        self.out.write_all(b"\n}\n")
    }

    fn put(&mut self, before: &str, value: impl Serialize) -> io::Result<()> {
        before.as_bytes().clone_into(&mut self.line);
        serde_json::to_writer(&mut self.line, &value)?;
        self.out.write_all(&self.line)
    }
}

/// Two decimals: a centimetre, or far less than a pixel.
pub fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 100.0).round() / 100.0 + 0.0
}
