//! Local and session storage.

use leptos::prelude::window;
use overfit_engine::workspace::storage::Storage;

/// Holds `None` where the browser refuses, as in a sandboxed frame.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn lasting() -> Self {
        Self(window().local_storage().ok().flatten())
    }

    /// Frames get none, as they would share it, and each other's pins with it.
    pub fn of_tab() -> Self {
        let is_top = window().top().ok().flatten() == Some(window());
        Self(window().session_storage().ok().flatten().filter(|_| is_top))
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let keys = self
            .0
            .iter()
            .flat_map(|storage| js_sys::Object::keys(storage));
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        self.0.as_ref().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }
}
