//! The licences of what the app carries: data, fonts and libraries.

use crate::error::Error;
use crate::libraries::{self, Library};
use overfit_bundle::NOTICES_FILE;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const PREFACE: &str = include_str!("notices.txt");
const FONTS: &str = include_str!("../../assets/fonts/FONT-LICENCES.txt");

pub fn write(site: &Path) -> Result<(), Error> {
    let libraries = libraries::bundled()?;
    let credits: Vec<_> = libraries.iter().map(credit).collect();
    let rust = libraries::standard_mit("The Rust Project Developers");
    let mut sections = vec![
        PREFACE.to_owned(),
        section("Fonts", FONTS),
        section("Rust's standard library", &rust),
        section("Libraries", &credits.join("\n\n")),
    ];
    for (text, names) in names_by_text(&libraries)? {
        let names = Vec::from_iter(names).join(", ");
        sections.push(section(&format!("From {names}"), &text));
    }
    Ok(fs_err::write(site.join(NOTICES_FILE), sections.join("\n"))?)
}

fn section(heading: &str, body: &str) -> String {
    let rule = "=".repeat(80);
    format!("{rule}\n{heading}\n{rule}\n\n{}\n", body.trim_end())
}

fn credit(library: &Library) -> String {
    let mut lines = vec![format!("{} {}", library.name, library.version)];
    lines.extend(library.license.clone());
    lines.extend(library.authors.clone());
    lines.extend(library.repository.clone());
    lines.join("\n  ")
}

/// Most libraries share a text, and the Apache licence alone is 10 kB.
fn names_by_text(libraries: &[Library]) -> Result<BTreeMap<String, BTreeSet<&str>>, Error> {
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for library in libraries {
        for text in library.texts()? {
            let sharers = names.entry(text.trim_end().into()).or_default();
            sharers.insert(library.name.as_str());
        }
    }
    Ok(names)
}
