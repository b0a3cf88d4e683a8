//! What the pages share.

use std::fmt::Write;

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
