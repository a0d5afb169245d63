//! The device's preferences.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;

/// leptos-use 0.20 has this too, but with a cycle of `Rc`s that outlives every element.
pub fn use_media_query(query: &str) -> Signal<bool> {
    let list = window().match_media(query).ok().flatten();
    let (matches, set_matches) = signal(list.as_ref().is_some_and(|list| list.matches()));
    if let Some(list) = list {
        _ = use_event_listener(list.clone(), ev::change, move |_| {
            set_matches.set(list.matches())
        });
    }
    matches.into()
}
