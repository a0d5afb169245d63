//! Reading a person's files, and saving ours.

use super::BrowserError;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, FileReader, HtmlAnchorElement, Url};

/// Some browsers start a download only after the person has answered a question.
const DOWNLOAD_STARTS_WITHIN: Duration = Duration::from_secs(60);

/// A byte-order mark overrides `encoding`.
pub async fn read_text(blob: &Blob, encoding: &str) -> Result<String, BrowserError> {
    let reader = FileReader::new()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text_with_label(blob, encoding)?;
    JsFuture::from(ended).await?;
    match reader.error() {
        Some(error) => Err(BrowserError(error.message())),
        None => Ok(reader.result()?.as_string().unwrap_or_default()),
    }
}

pub async fn read_bytes(blob: &Blob) -> Result<Vec<u8>, BrowserError> {
    Ok(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await?).to_vec())
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    let each = |files: FileList| (0..files.length()).filter_map(move |place| files.get(place));
    files.into_iter().flat_map(each).collect()
}

pub fn save_bytes(file_name: &str, bytes: &[u8]) -> Result<(), BrowserError> {
    let parts = Array::of1(&Uint8Array::from(bytes));
    save_blob(file_name, &Blob::new_with_u8_array_sequence(&parts)?)
}

pub fn save_blob(file_name: &str, blob: &Blob) -> Result<(), BrowserError> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    set_timeout(
        move || _ = Url::revoke_object_url(&url),
        DOWNLOAD_STARTS_WITHIN,
    );
    Ok(())
}

pub fn save_text(file_name: &str, content: &str) -> Result<(), BrowserError> {
    let options = BlobPropertyBag::new();
    options.set_type(match file_name.rsplit('.').next() {
        Some("svg") => "image/svg+xml",
        Some("csv") => "text/csv",
        Some("json") => "application/json",
        Some("html") => "text/html",
        _ => "application/octet-stream",
    });
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&content.into()), &options)?;
    save_blob(file_name, &blob)
}
