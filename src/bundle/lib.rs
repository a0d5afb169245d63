//! Completes Trunk's output with the styles, the lessons, the page's script and the single files.
//! It does not use the engine, so that a development build compiles that only once.

mod error;
mod index_page;
mod single;
mod texts;

pub use error::Error;
pub use index_page::FirstPicture;
pub use single::{NOTICES_FILE, PAGE_FILE, SCRIPT_FILE, WORKBOOK_FILE};
pub use texts::style_sheets;

use std::env;
use std::path::PathBuf;

/// `draw` is given the markup that shows how the download is going. Returns the site's folder.
pub fn complete_site(draw: impl FnOnce(&str) -> FirstPicture) -> Result<PathBuf, Error> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or(Error::NotAHook)?);
    let texts = texts::json()?;
    index_page::complete(&site, &texts, draw)?;
    single::write(&site, &texts)?;
    Ok(site)
}
