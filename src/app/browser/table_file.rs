//! A file's bytes as the text of its sheets.

use super::{BrowserError, Surroundings, files};
use overfit_engine::data::table::{Purpose, Sheet, TableError};
use thiserror::Error;
use web_sys::Blob;

pub const USUAL_ENCODING: &str = "utf-8";
/// How every zip archive begins, and so every workbook.
const ZIP_SIGNATURE: &str = "PK\x03\x04";

#[derive(Clone, Debug, Error, PartialEq)]
pub enum ReadError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("The file could not be read: {0}.")]
    Browser(#[from] BrowserError),
    #[error(transparent)]
    Workbook(BrowserError),
    #[error(
        "This file looks like a workbook, and the workbook reader could not be loaded. A saved page \
         has none. Open the workbook and save the sheet as CSV, or copy its cells and paste them here."
    )]
    NoWorkbookReader,
}

/// At least one.
pub async fn read(
    file: &Blob,
    encoding: &str,
    purpose: Purpose,
    surroundings: &Surroundings,
) -> Result<Vec<Sheet>, ReadError> {
    purpose.check_size(file.size() as usize)?;
    let text = files::read_text(file, encoding).await?;
    if !text.starts_with(ZIP_SIGNATURE) {
        return Ok(vec![Sheet::plain(text)]);
    }
    let read = surroundings.read_workbook(file, purpose.max_bytes()).await;
    let read = read.map_err(|thrown| ReadError::Workbook(thrown.into()))?;
    let sheets: Option<Vec<Sheet>> =
        serde_wasm_bindgen::from_value(read).expect("the workbook reader gives sheets");
    match sheets {
        None => Err(ReadError::NoWorkbookReader),
        Some(sheets) if sheets.is_empty() => Err(TableError::Empty.into()),
        Some(sheets) => Ok(sheets),
    }
}
