//! Sets of files, and the zips, tarballs and folders that they become.

use crate::error::Error;
use flate2::Compression;
use flate2::write::GzEncoder;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};
use std::path::Path;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Contents by name, in order, so that one site always gives the same archives.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn text_files<const N: usize>(texts: [(&str, &str); N]) -> Files {
    Files::from(texts.map(|(name, text)| (name.into(), text.into())))
}

pub fn read_folder(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs_err::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().display().to_string();
        if entry.file_type()?.is_dir() {
            for (inner, content) in read_folder(&entry.path())? {
                files.insert(format!("{name}/{inner}"), content);
            }
        } else {
            files.insert(name, fs_err::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn write_folder(files: &Files, folder: &Path) -> io::Result<()> {
    for (name, content) in files {
        let path = folder.join(name);
        fs_err::create_dir_all(path.parent().unwrap_or(folder))?;
        fs_err::write(path, content)?;
    }
    Ok(())
}

pub fn zip(files: &Files) -> Result<Vec<u8>, Error> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(content)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// In the folder `package`, as npm expects.
pub fn tarball(files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (name, content) in files {
        let mut header = tar::Header::new_ustar();
        header.set_entry_type(tar::EntryType::Regular);
        header.set_size(content.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, format!("package/{name}"), &content[..])?;
    }
    archive.into_inner()?.finish()
}
