//! Terms that explain themselves on a tap or focus.

use crate::browser::origin;
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::{
    UseEventListenerOptions, use_event_listener, use_event_listener_with_options,
};
use overfit_engine::lesson::glossary::{self, Entry};
use web_sys::{Element, Event};

/// About the most that a definition takes, in pixels.
const TIP_HEIGHT: f64 = 140.0;

/// An entry, and where its term is within the lab: as a share of the way across, and in pixels down.
#[derive(Clone, Copy)]
struct Tip {
    entry: &'static Entry,
    across: f64,
    down: f64,
    /// Below its term where there is room, as the figures are above.
    is_below: bool,
}

fn tip_for(term: &Element, root: &Element) -> Option<Tip> {
    let entry = glossary::entry(&term.get_attribute("data-term")?)?;
    let lab = root.get_bounding_client_rect();
    let word = term.get_bounding_client_rect();
    // A slide deck may have scaled the lab.
    let scale = lab.width() / f64::from(root.client_width());
    let down = (word.top() - lab.top()) / scale + f64::from(root.scroll_top());
    let bottom = lab.bottom().min(window().inner_height().ok()?.as_f64()?);
    let has_room_below = bottom - word.bottom() > TIP_HEIGHT * scale;
    Some(Tip {
        entry,
        across: (word.left() + word.width() / 2.0 - lab.left()) / lab.width(),
        down,
        is_below: has_room_below || down < TIP_HEIGHT,
    })
}

/// One tip serves every term under `root`, since they come as HTML from the engine.
#[component]
pub fn GlossaryTip(root: NodeRef<html::Div>) -> impl IntoView {
    let tip = RwSignal::new(None);
    let follow = move |event: &Event| {
        let term = origin(event).zip(root.get_untracked());
        tip.set(term.and_then(|(term, root)| tip_for(&term, &root)));
    };
    _ = use_event_listener(root, ev::click, move |event| follow(&event));
    _ = use_event_listener(root, ev::focusin, move |event| follow(&event));
    _ = use_event_listener(root, ev::focusout, move |_| _ = tip.try_set(None));
    let close = move |event: ev::KeyboardEvent| {
        if event.key() == "Escape" && tip.read_untracked().is_some() {
            event.stop_propagation();
            tip.set(None);
        }
    };
    _ = use_event_listener_with_options(
        root,
        ev::keydown,
        close,
        UseEventListenerOptions::default().capture(true),
    );
    let bubble = |Tip {
                      entry,
                      across,
                      down,
                      is_below,
                  }| {
        view! {
            <div
                class="definition"
                class:below=is_below
                style=("--across", across.to_string())
                style:top=format!("{down}px")
            >
                <strong>{entry.name.to_string()}</strong>
                " "
                {entry.meaning.clone()}
            </div>
        }
    };
    view! { <div role="status">{move || tip.get().map(bubble)}</div> }
}
