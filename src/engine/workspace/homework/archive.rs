//! The zip that a course site gives a lecturer, and the one that it takes from her.

use super::hand_in::{FileError, MOST_FILE_BYTES};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord};
use std::io::{self, Read, Write};

pub const MOST_ZIP_BYTES: usize = 200_000_000;
pub const MOST_FILES: usize = 5000;
/// Nearly all of a package is compressed already.
const COMPRESSION_LEVEL: u8 = 1;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK")
}

/// Each file's path and content. A file is unpacked only when its turn comes.
pub fn files(
    zip: &[u8],
) -> Result<impl Iterator<Item = (String, Result<Vec<u8>, FileError>)>, FileError> {
    let archive = ZipArchive::from_slice(zip).map_err(|_| FileError::DamagedZip)?;
    let mut listed = Vec::new();
    for record in archive.entries() {
        let record = record.map_err(|_| FileError::DamagedZip)?;
        if listed.len() == MOST_FILES {
            return Err(FileError::TooManyFiles);
        }
        let place = (record.wayfinder(), record.compression_method());
        listed.extend(path_of(&record).map(|path| (path, place)));
    }
    Ok(listed.into_iter().map(move |(path, (place, method))| {
        let unpack = || {
            let entry = archive.get_entry(place).map_err(|_| FileError::Unpacking)?;
            let content = match method {
                CompressionMethod::STORE => entry.data().to_vec(),
                _ => decompress_to_vec_with_limit(entry.data(), MOST_FILE_BYTES).map_err(
                    |error| match error.status {
                        TINFLStatus::HasMoreOutput => FileError::TooLarge,
                        _ => FileError::Unpacking,
                    },
                )?,
            };
            let mut checked = Vec::new();
            let read = entry
                .verifying_reader(&content[..])
                .read_to_end(&mut checked);
            read.map(|_| checked).map_err(|_| FileError::Unpacking)
        };
        (path, unpack())
    }))
}

/// `None` for a folder, and for the hidden files that macOS adds.
fn path_of(record: &ZipFileHeaderRecord) -> Option<String> {
    let path = String::from_utf8_lossy(record.file_path().as_ref()).into_owned();
    let name = path.rsplit('/').next()?;
    (!record.is_dir() && !name.starts_with('.')).then_some(path)
}

pub(super) fn zip(files: &[(&str, &str)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, content) in files {
        let (mut entry, config) = archive
            .new_file(*name)
            .compression_method(CompressionMethod::DEFLATE)
            .start()?;
        entry.write_all(&compress_to_vec(content.as_bytes(), COMPRESSION_LEVEL))?;
        let mut checksum = config.wrap(io::sink());
        checksum.write_all(content.as_bytes())?;
        entry.finish(checksum.finish()?.1)?;
    }
    archive.finish()
}
