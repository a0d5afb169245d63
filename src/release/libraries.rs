//! The libraries inside the app and the workbook reader, with their licence texts.

use crate::error::Error;
use serde::Deserialize;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// `cargo metadata` alone would also list what only the tests and the tools use.
const TREE: &str = "tree --locked --package overfit-lab --package overfit-workbook \
                    --target wasm32-unknown-unknown --edges normal --prefix none";
const LICENCE_NAMES: [&str; 3] = ["LICENSE", "LICENCE", "COPYING"];
const NOTICE_NAMES: [&str; 2] = ["NOTICE", "COPYRIGHT"];
/// A shorter file only points to a licence, as `../LICENSE` does.
const SHORTEST_LICENCE: usize = 500;
const OWN_MIT: &str = include_str!("../../LICENSE-MIT");

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Library>,
}

#[derive(Default, Deserialize)]
pub struct Library {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    manifest_path: PathBuf,
    /// The project's own crates have none.
    source: Option<String>,
}

/// In order of name.
pub fn bundled() -> Result<Vec<Library>, Error> {
    let tree = cargo(TREE)?;
    let used: HashSet<Vec<_>> = tree
        .lines()
        .map(|line| line.split(' ').take(2).collect())
        .collect();
    let Metadata { mut packages } =
        serde_json::from_str(&cargo("metadata --locked --format-version 1")?)?;
    packages.retain(|library| {
        let version = format!("v{}", library.version);
        library.source.is_some() && used.contains(&vec![&library.name[..], &version])
    });
    packages.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(packages)
}

fn cargo(arguments: &str) -> Result<String, Error> {
    let output = Command::new(env!("CARGO"))
        .args(arguments.split(' '))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()?;
    if !output.status.success() {
        return Err(Error::Cargo(String::from_utf8_lossy(&output.stderr).into()));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

impl Library {
    /// Its own files. If they hold no licence, the standard MIT text stands in, where it applies.
    pub fn texts(&self) -> Result<Vec<String>, Error> {
        let folder = self.manifest_path.with_file_name("");
        let mut texts = read_files(&folder, &LICENCE_NAMES)?;
        texts.retain(|text| text.len() >= SHORTEST_LICENCE);
        if texts.is_empty() {
            if !self.offers_mit() {
                return Err(Error::NoLicence(self.name.clone()));
            }
            texts.push(standard_mit(&match self.authors.as_slice() {
                [] => format!("the authors of {}", self.name),
                authors => authors.join(", "),
            }));
        }
        texts.extend(read_files(&folder, &NOTICE_NAMES)?);
        Ok(texts)
    }

    fn offers_mit(&self) -> bool {
        let expression = self.license.as_deref().unwrap_or_default();
        let has = |word| expression.split([' ', '/']).any(|each| each == word);
        has("MIT") && !has("AND")
    }
}

pub fn standard_mit(holders: &str) -> String {
    let terms = &OWN_MIT[OWN_MIT.find("Permission").unwrap_or_default()..];
    format!("MIT License\n\nCopyright (c) {holders}\n\n{terms}")
}

/// Those at any depth whose names start with one of `names`, apart from source code.
fn read_files(folder: &Path, names: &[&str]) -> Result<Vec<String>, Error> {
    let mut texts = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry.map_err(std::io::Error::from)?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_named = names.iter().any(|start| name.starts_with(start));
        if is_named && !name.ends_with(".RS") && entry.file_type().is_file() {
            texts.push(fs_err::read_to_string(entry.path())?);
        }
    }
    Ok(texts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::archive::{text_files, write_folder};

    fn texts<const N: usize>(
        license: &str,
        files: [(&str, &str); N],
    ) -> Result<Vec<String>, Error> {
        let folder = tempfile::tempdir()?;
        write_folder(&text_files(files), folder.path())?;
        let library = Library {
            name: "ash".into(),
            license: Some(license.into()),
            authors: vec!["The Ash Project".into()],
            manifest_path: folder.path().join("Cargo.toml"),
            ..Library::default()
        };
        library.texts()
    }

    #[test]
    fn a_librarys_own_files_are_taken_at_any_depth() {
        let [terms, data_terms] = ["Terms. ", "Terms of the data. "].map(|text| text.repeat(100));
        let files = [
            ("License.md", &terms[..]),
            ("NOTICE", "A notice."),
            ("src/data/LICENSE-DATA", &data_terms),
            ("src/license.rs", &terms),
        ];
        let expected = [&terms, &data_terms, "A notice."];
        assert_eq!(texts("Zlib", files).unwrap(), expected);
    }

    #[test]
    fn the_standard_text_stands_in_for_a_missing_file_or_a_pointer() {
        let start = "MIT License\n\nCopyright (c) The Ash Project\n\nPermission is hereby granted";
        for license in ["MIT", "Apache-2.0 OR MIT", "MIT/Apache-2.0"] {
            let found = texts(license, [("LICENSE", "../LICENSE"), ("NOTICE", OWN_MIT)]).unwrap();
            assert!(found[0].starts_with(start), "{license}");
            assert_eq!(found[1..], [OWN_MIT]);
        }
    }

    #[test]
    fn a_library_whose_terms_cannot_be_given_stops_the_build() {
        for license in ["", "Zlib", "MIT-0", "MIT AND Unicode-3.0"] {
            let found = texts(license, []);
            assert!(matches!(found, Err(Error::NoLicence(_))), "{license}");
        }
    }
}
