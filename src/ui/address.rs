//! Keeps the address bar and the app in step.

use super::browser::{after, listen, now};
use super::host::{By, Host};
use crate::labs::Setup;
use crate::settings::link::{self, Pairs};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

/// Safari throws after 100 history writes in 10 seconds, so after a burst they wait for a pause.
const BURST: f64 = 20.0;
const INTERVAL_MS: f64 = 200.0;

#[derive(Clone, Copy)]
pub struct Address {
    /// When the writes so far would have ended, had they been spaced evenly.
    busy_until: StoredValue<f64>,
    /// When the latest change was made, if the address does not show it yet.
    behind_since: StoredValue<Option<f64>>,
}

fn fragment() -> Pairs {
    // `location.hash` comes back decoded from some browsers.
    let href = window().location().href().unwrap_or_default();
    link::decode(href.split_once('#').map_or("", |(_, fragment)| fragment))
}

/// The page's address without its fragment.
pub fn page_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().into()
}

/// A sandboxed frame may refuse, and the app works without.
fn write(link: &str, as_new_entry: bool) {
    let url = page_url() + link;
    let write = if as_new_entry {
        web_sys::History::push_state_with_url
    } else {
        web_sys::History::replace_state_with_url
    };
    window().history().and_then(|history| write(&history, &JsValue::NULL, "", Some(&url))).ok();
}

impl Address {
    pub fn new() -> Self {
        Self { busy_until: StoredValue::new(0.0), behind_since: StoredValue::new(None) }
    }

    /// Opens the address, or `attributes` if it has no fragment: a saved page keeps its state there.
    pub fn open(setup: &mut Setup, attributes: &Pairs) {
        let fragment = fragment();
        setup.open(if fragment.is_empty() { attributes } else { &fragment });
    }

    pub fn watch(self, host: Host, attributes: Pairs) {
        listen(&window(), "hashchange", move |_: web_sys::Event| {
            self.behind_since.set_value(None);
            host.update(By::Address, |setup| Self::open(setup, &attributes));
        });
        Effect::new(move || document().set_title(&format!("{} · Overfit Lab", host.lab().title)));
    }

    pub fn follow(self, host: Host) {
        let busy_until = self.busy_until.get_value().max(now());
        self.busy_until.set_value((busy_until + INTERVAL_MS).min(now() + (BURST + 1.0) * INTERVAL_MS));
        if busy_until - now() < BURST * INTERVAL_MS {
            self.behind_since.set_value(None);
            write(&host.setup.with_untracked(Setup::link), false);
        } else {
            self.follow_after_pause(host);
        }
    }

    /// For changes that come at every frame: a history write costs the browser milliseconds.
    pub fn follow_after_pause(self, host: Host) {
        let changed = Some(now());
        self.behind_since.set_value(changed);
        after(INTERVAL_MS as u64, move || {
            if self.behind_since.try_get_value() == Some(changed) {
                self.behind_since.set_value(None);
                write(&host.setup.with_untracked(Setup::link), false);
            }
        });
    }

    /// Gives the new lab an entry of its own, so that Back returns to `earlier`.
    pub fn push(self, earlier: &Setup, host: Host) {
        if self.behind_since.try_update_value(Option::take).flatten().is_some() {
            write(&earlier.link(), false);
        }
        write(&host.setup.with_untracked(Setup::link), true);
    }
}
