//! The style sheets and lessons, which travel beside the WASM so that editing them compiles nothing.

use serde_json::{Map, json};
use std::io;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Those of the element, in the order of the cascade.
const SHEETS: &[&str] = &[
    "base",
    "maths",
    "controls",
    "sliders",
    "stage",
    "lesson",
    "dialogs",
    "layout",
    "on-approach",
    "narrow",
    "editor",
    "fill",
    "presenting",
    "homework",
    "comparing",
    "import",
    "print",
];

/// These files of `style/`, joined.
pub fn style_sheets(names: &[&str]) -> io::Result<String> {
    let read = |name| fs_err::read_to_string(format!("{ROOT}/style/{name}.css"));
    names.iter().map(read).collect()
}

/// What `engine.d.ts` calls `Texts`.
pub fn json() -> io::Result<String> {
    let mut lessons = Map::new();
    for entry in fs_err::read_dir(format!("{ROOT}/assets/lessons"))? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".md") {
            lessons.insert(name.into(), fs_err::read_to_string(entry.path())?.into());
        }
    }
    lessons.sort_keys();
    Ok(json!({ "styles": style_sheets(SHEETS)?, "lessons": lessons }).to_string())
}
