//! A pack as a zip file, with the same bytes on every run.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter};
use std::path::Path;

use tempfile::TempPath;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::manifest::MANIFEST;
use super::{Error, Manifest};
use crate::signature::sha256;

/// Higher levels take several times as long, for a few percent.
const DEFLATE_LEVEL: i64 = 2;

/// From here on an entry needs zip64, with room for deflate to grow it.
const LARGE_FILE_BYTES: u64 = 0xF000_0000;

/// Refuses to replace any file but an archive that is as isoburg wrote it.
pub(super) fn check_target(path: &Path) -> Result<(), Error> {
    if path.file_name().is_none() || path.symlink_metadata().is_ok() && seal_of(path).is_none() {
        let message =
            "exists, and is not an archive as isoburg wrote it; move it, or choose another name";
        return Err(Error::Refused(format!("{} {message}", path.display())));
    }
    Ok(())
}

pub(super) fn write(root: &Path, manifest: &Manifest, path: &Path) -> Result<(), Error> {
    // By now the pack is written, so this is no longer a refusal.
    check_target(path).map_err(|refusal| Error::at(path)(io::Error::other(refusal)))?;
    let write = || {
        let pack =
            super::FileRecord::write(MANIFEST, io::sink(), |out| manifest.write(out))?.sha256;
        if seal_of(path).is_some_and(|sealed| sealed == pack) {
            return Ok(());
        }
        // One fixed name, so that the next run clears what a killed one left.
        let name = path.file_name().unwrap_or_default().display();
        let unfinished =
            TempPath::try_from_path(path.with_file_name(format!(".{name}.isoburg-part")))?;
        path.parent().filter(|folder| !folder.exists()).map_or(Ok(()), fs::create_dir_all)?;
        if unfinished.symlink_metadata().is_ok() {
            fs::remove_file(&unfinished)?;
        }
        fill(File::create_new(&unfinished)?, root, manifest)?;
        seal(&unfinished, &pack)?;
        Ok(unfinished.persist(path)?)
    };
    write().map_err(Error::at(path))
}

fn fill(file: File, root: &Path, manifest: &Manifest) -> ZipResult<()> {
    let stored = SimpleFileOptions::DEFAULT
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644)
        .compression_method(CompressionMethod::Stored);
    let deflated = stored
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(DEFLATE_LEVEL));

    let mut zip = ZipWriter::new(BufWriter::new(file));
    zip.start_file(MANIFEST, deflated)?;
    let mut buffer = BufWriter::new(&mut zip);
    manifest.write(&mut buffer)?;
    buffer.into_inner().map_err(io::Error::from)?;
    for file in manifest.files() {
        let options = if file.path.ends_with(".png") { stored } else { deflated };
        zip.start_file(&file.path, options.large_file(file.bytes >= LARGE_FILE_BYTES))?;
        file.copy(root, &mut zip)?;
    }
    zip.finish()?.into_inner().map_err(io::Error::from)?;
    Ok(())
}

/// Sets the comment to the hashes of the manifest and of the archive's own list of contents.
fn seal(path: &Path, pack: &str) -> ZipResult<()> {
    let contents = contents_hash(&mut open(path)?)?;
    let mut zip = ZipWriter::new_append(File::options().read(true).write(true).open(path)?)?;
    zip.set_comment(format!("isoburg {pack} {contents}"))?;
    zip.finish().map(drop)
}

/// The hash of the archived manifest, if isoburg wrote the archive and nobody has changed it.
fn seal_of(path: &Path) -> Option<String> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    let mut archive = open(path).ok()?;
    let comment = String::from_utf8(archive.comment().into()).ok()?;
    let (pack, contents) = comment.strip_prefix("isoburg ")?.split_once(' ')?;
    (contents_hash(&mut archive).ok()? == contents).then(|| pack.into())
}

fn open(path: &Path) -> ZipResult<ZipArchive<BufReader<File>>> {
    ZipArchive::new(BufReader::new(File::open(path)?))
}

fn contents_hash(archive: &mut ZipArchive<BufReader<File>>) -> ZipResult<String> {
    let mut list = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index)?;
        list.extend(file.name_raw());
        list.extend(file.size().to_le_bytes());
        list.extend(file.crc32().to_le_bytes());
    }
    Ok(sha256(&list))
}
