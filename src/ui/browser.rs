//! Small wrappers around the browser's own interfaces.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Event, EventTarget, HtmlAnchorElement, MessageChannel, Url};

pub fn now() -> f64 {
    thread_local!(static CLOCK: Option<web_sys::Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now))
}

/// Runs `task` after pending DOM updates. Unlike a timer, it is not slowed in a hidden tab.
pub fn soon(task: impl FnOnce() + 'static) {
    let Ok(channel) = MessageChannel::new() else {
        return after(0, task);
    };
    let (receiver, sender) = (channel.port1(), channel.port2());
    let callback = Closure::once_into_js(move || {
        channel.port1().close();
        task();
    });
    receiver.set_onmessage(Some(callback.unchecked_ref()));
    sender.post_message(&JsValue::NULL).ok();
}

pub fn after(milliseconds: u64, task: impl FnOnce() + 'static) {
    set_timeout(task, std::time::Duration::from_millis(milliseconds));
}

/// Keeps `resource` until the current component is removed.
pub fn keep<T: 'static>(resource: T) {
    StoredValue::new_local(resource);
}

/// Runs its function when dropped.
pub struct Undo<F: FnMut()>(pub F);

impl<F: FnMut()> Drop for Undo<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

/// Listens until the current component is removed.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    let callback = Closure::<dyn Fn(Event)>::new(move |event: Event| handler(event.unchecked_into()));
    target.add_event_listener_with_callback(name, callback.as_ref().unchecked_ref()).ok();
    let target = target.clone();
    keep(Undo(move || {
        drop(target.remove_event_listener_with_callback(name, callback.as_ref().unchecked_ref()))
    }));
}

pub fn media_query(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        listen(&list.clone(), "change", move |_: Event| matches.set(list.matches()));
    }
    matches
}

pub fn save_blob(file_name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    after(60_000, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}

pub fn save_text(file_name: &str, content: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(match file_name.rsplit('.').next() {
        Some("svg") => "image/svg+xml",
        Some("csv") => "text/csv",
        Some("html") => "text/html",
        _ => "application/octet-stream",
    });
    save_blob(
        file_name,
        &Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&content.into()), &options)?,
    )
}

/// The words of something that JavaScript threw.
pub fn message_of(error: &JsValue) -> String {
    error
        .dyn_ref::<js_sys::Error>()
        .map(|error| error.message().into())
        .or(error.as_string())
        .unwrap_or("unknown cause".into())
}
