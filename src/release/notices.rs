//! The licences of what the app carries: data, fonts, and the libraries that `license-fetcher` finds.

use crate::error::Error;
use license_fetcher::prelude::{ConfigBuilder, Package, package_list_with_licenses};
use overfit_bundle::NOTICES_FILE;
use std::collections::BTreeMap;
use std::path::Path;

const SHIPPED_CRATES: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/../app"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/../workbook"),
];
const PREFACE: &str = include_str!("notices.txt");
const FONTS: &str = include_str!("../../assets/fonts/FONT-LICENCES.txt");

pub fn write(site: &Path) -> Result<(), Error> {
    let mut libraries = Vec::new();
    for folder in SHIPPED_CRATES {
        libraries.extend(package_list_with_licenses(ConfigBuilder::from_path(folder).build()?)?.0);
    }
    libraries.sort_by_key(credit);
    libraries.dedup_by_key(|library| credit(library));
    libraries.retain(|library| !library.name.starts_with("overfit-"));
    Ok(fs_err::write(site.join(NOTICES_FILE), notices(&libraries))?)
}

fn notices(libraries: &[Package]) -> String {
    let credits: Vec<_> = libraries.iter().map(credit).collect();
    let mut sections = vec![
        PREFACE.to_owned(),
        section("Fonts", FONTS),
        section("Libraries", &credits.join("\n\n")),
    ];
    for (text, names) in names_by_text(libraries) {
        sections.push(section(&format!("From {}", names.join(", ")), text));
    }
    sections.join("\n")
}

fn section(heading: &str, body: &str) -> String {
    let rule = "=".repeat(80);
    format!("{rule}\n{heading}\n{rule}\n\n{}\n", body.trim_end())
}

fn credit(library: &Package) -> String {
    let mut lines = vec![format!("{} {}", library.name, library.version)];
    lines.extend(library.license_identifier.clone());
    lines.extend(library.authors.clone());
    lines.extend(library.repository.clone());
    lines.join("\n  ")
}

/// Most libraries share a text, and the Apache licence alone is 10 kB.
fn names_by_text(libraries: &[Package]) -> BTreeMap<&str, Vec<&str>> {
    let mut names = BTreeMap::<_, Vec<_>>::new();
    for library in libraries {
        for (_file, text) in &library.license_texts {
            let sharers = names.entry(text.trim_end()).or_default();
            sharers.push(library.name.as_str());
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_library_is_credited_and_a_shared_text_is_given_once() {
        let libraries = [
            Package::builder("ash", "1.0.0")
                .add_license_text("LICENSE", "Shared terms.\n")
                .add_license_text("NOTICE", "Terms of its own.")
                .build(),
            Package::builder("birch", "2.0.0")
                .add_license_text("COPYING", "Shared terms.")
                .build(),
            Package::builder("cedar", "3.0.0")
                .license_identifier("Zlib")
                .add_author("The Cedar Project")
                .build(),
        ];
        let expected = BTreeMap::from([
            ("Shared terms.", vec!["ash", "birch"]),
            ("Terms of its own.", vec!["ash"]),
        ]);
        assert_eq!(names_by_text(&libraries), expected);

        let notices = notices(&libraries);
        assert_eq!(notices.matches("Shared terms.").count(), 1);
        assert!(notices.contains("cedar 3.0.0\n  Zlib\n  The Cedar Project"));
        assert!(notices.contains(FONTS.trim_end()));
    }
}
