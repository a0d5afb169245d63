//! The Markdown in `assets/lessons`. It is not compiled in, so that editing it needs no build.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::{fs, io};

/// The name of the lesson across the labs, for a 50-minute lecture.
pub const STORY: &str = "story";

/// The lessons that go across the labs, with what the menu calls them.
pub const ACROSS_LABS: [(&str, &str); 3] = [
    (STORY, "The whole story in one lecture"),
    ("trees", "Trees and averaging"),
    ("choosing", "Choosing between models fairly"),
];

pub const EXAMPLE_HOMEWORK: &str = "homework";

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/lessons");

static TEXTS: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// A browser has no folder to read, so the app calls this before anything else.
pub fn provide(texts: BTreeMap<String, String>) {
    TEXTS.get_or_init(|| texts);
}

/// `name` is a lab's id, one of [`ACROSS_LABS`], [`EXAMPLE_HOMEWORK`] or `glossary`.
pub fn text(name: &str) -> &'static str {
    &texts()[name]
}

/// The names and texts of the lessons that belong to no lab. A link needs only such a name.
pub fn named() -> impl Iterator<Item = (&'static str, &'static str)> {
    let names = ACROSS_LABS.map(|(name, _)| name).into_iter();
    names
        .chain([EXAMPLE_HOMEWORK])
        .filter_map(|name| Some((name, texts().get(name)?.as_str())))
}

fn texts() -> &'static BTreeMap<String, String> {
    TEXTS.get_or_init(|| match cfg!(target_family = "wasm") {
        true => unreachable!("the app provides the lessons"),
        false => read_folder().expect("assets/lessons can be read"),
    })
}

fn read_folder() -> io::Result<BTreeMap<String, String>> {
    let mut texts = BTreeMap::new();
    for entry in fs::read_dir(FOLDER)? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".md") {
            texts.insert(name.into(), fs::read_to_string(entry.path())?);
        }
    }
    Ok(texts)
}
