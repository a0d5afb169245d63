//! The browser's own interfaces, where Leptos has no helper for them.

pub mod files;
mod media;
mod storage;
mod surroundings;
pub mod table_file;

pub use media::use_media_query;
pub use storage::BrowserStorage;
pub use surroundings::Surroundings;

use js_sys::Promise;
use leptos::prelude::window;
use serde::Serialize;
use thiserror::Error;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, MessageChannel, Performance};

/// Something that JavaScript threw.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{0}")]
pub struct BrowserError(String);

impl From<JsValue> for BrowserError {
    fn from(thrown: JsValue) -> Self {
        let message = thrown
            .dyn_ref::<js_sys::Error>()
            .map(|error| error.message().into());
        Self(message.unwrap_or_else(|| "the browser gave no reason".into()))
    }
}

/// As plain objects and arrays, with `null` for what is undefined.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value
        .serialize(&serializer)
        .expect("reports hold only text, numbers, lists and maps")
}

pub fn now() -> f64 {
    thread_local!(static CLOCK: Performance = window().performance().unwrap_throw());
    CLOCK.with(Performance::now)
}

/// Waits until pending DOM updates are done. Unlike a timer, it is not slowed in a hidden tab.
pub async fn next_task() {
    let channel = MessageChannel::new().unwrap_throw();
    let message = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    JsFuture::from(message).await.ok();
    channel.port1().close();
}

/// Where an event started, even inside a shadow root.
pub fn origin(event: &Event) -> Option<Element> {
    event.composed_path().get(0).dyn_into().ok()
}

pub fn started_on(event: &Event, selector: &str) -> bool {
    origin(event).is_some_and(|element| element.matches(selector).unwrap_or(false))
}

pub const TEXT_FIELDS: &str = "input[type=text], textarea";
