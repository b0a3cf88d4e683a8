//! What the pages share.

use std::fmt::Write;

/// A picture of a map, by paths from the page.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    /// Quick to load. It is the full picture where no thumbnail was made.
    pub small: String,
    pub full: String,
}

/// A path as a relative address, so that `#`, `?`, `:` and `%` in a name stay part of it.
pub(super) fn url(path: &str) -> String {
    path.bytes().fold(String::new(), |mut url, byte| {
        if byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte) {
            url.push(byte.into());
        } else {
            let _ = write!(url, "%{byte:02X}");
        }
        url
    })
}
