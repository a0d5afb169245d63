//! Completes `index.html`. Its styles are one file and the element's scripts another, so that all that
//! precedes the WASM takes one round trip over a browser's six connections.

use crate::error::Error;
use crate::single::{APP_STEM, ELEMENT, built_files};
use crate::texts::style_sheets;
use flate2::Crc;
use std::path::Path;

const STYLES_PLACE: &str = r#"<meta name="page-styles" />"#;
const SCRIPT_PLACE: &str = r#"<meta name="page-script" />"#;
const PICTURE_PLACE: &str = "<p>Loading Overfit Lab…</p>";
const PAGE_SCRIPT: &str = concat!(include_str!("rest.js"), include_str!("page.js"));

/// What the page shows until the app takes over.
pub struct FirstPicture {
    pub markup: String,
    pub styles: String,
}

pub fn complete(
    site: &Path,
    texts: &str,
    draw: impl FnOnce(&str) -> FirstPicture,
) -> Result<(), Error> {
    let [_, wasm] = built_files(site, APP_STEM)?;
    let wasm_name = wasm.file_name().unwrap_or_default().display();
    let bytes = fs_err::metadata(&wasm)?.len();
    let texts = write_hashed(site, "json", texts)?;
    let picture = draw(&format!(
        r#"<progress max="{bytes}" data-wasm="{wasm_name}" data-texts="{texts}" aria-label="Download"></progress>"#
    ));
    let styles = write_hashed(site, "css", &(style_sheets(&["page"])? + &picture.styles))?;
    let script = write_hashed(site, "js", &[ELEMENT, PAGE_SCRIPT].concat())?;
    let link = format!(r#"<link rel="stylesheet" href="./{styles}" />"#);
    let script = format!(r#"<script defer src="./{script}"></script>"#);

    let path = site.join("index.html");
    let html = fill(&fs_err::read_to_string(&path)?, STYLES_PLACE, &link)?;
    let html = fill(&html, SCRIPT_PLACE, &script)?;
    Ok(fs_err::write(
        path,
        fill(&html, PICTURE_PLACE, &picture.markup)?,
    )?)
}

/// Returns the file's name, which changes with its content so that no cache holds a stale one.
fn write_hashed(site: &Path, extension: &str, content: &str) -> Result<String, Error> {
    let mut hash = Crc::new();
    hash.update(content.as_bytes());
    let name = format!("page-{:08x}.{extension}", hash.sum());
    fs_err::write(site.join(&name), content)?;
    Ok(name)
}

fn fill(page: &str, place: &'static str, content: &str) -> Result<String, Error> {
    let (before, after) = page.split_once(place).ok_or(Error::NoPlace(place))?;
    Ok([before, content, after].concat())
}
