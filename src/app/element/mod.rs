//! What `element.js` calls: one `Mounted` for each `<overfit-lab>` on the page.

mod fetching;
mod mounted;
mod session;
mod styles;

use leptos::prelude::window;
use overfit_engine::lesson::built_in;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

/// `lessons` has the Markdown of each built-in lesson by its name.
#[wasm_bindgen(js_name = provideLessons)]
pub fn provide_lessons(lessons: JsValue) -> Result<(), JsError> {
    built_in::provide(serde_wasm_bindgen::from_value(lessons)?);
    Ok(())
}

/// No input should cause one, but if it does the page says so instead of freezing.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let init = CustomEventInit::new();
        let words = format!(
            "Overfit Lab stopped on an internal error. Reload the page to go on. ({panic})"
        );
        init.set_detail(&words.into());
        if let Ok(event) = CustomEvent::new_with_event_init_dict("overfit-lab-failure", &init) {
            window().dispatch_event(&event).ok();
        }
    }));
}
