//! The list of shortcuts and gestures.

use crate::components::keys::SHORTCUTS;
use crate::components::widgets::Checkbox;
use crate::state::{use_screen, use_site};
use leptos::prelude::*;

const WHILE_PRESENTING: [(&str, &str); 3] = [
    ("PageDown → Space", "Go forward, and on into the next lab"),
    ("PageUp ←", "Go back"),
    ("Esc", "Stop presenting"),
];

const ON_POINTS: [(&str, &str); 10] = [
    ("Drag", "Move a point"),
    ("Hold, then drag", "Move a point by touch"),
    ("Double-click", "Add a point, or delete one"),
    ("← →", "Choose a point"),
    ("↑ ↓", "Move it up or down"),
    ("Shift ← →", "Move it sideways"),
    ("Enter", "Add a point"),
    ("0 1", "Set a point’s class, where points have one"),
    ("Delete", "Delete the chosen point"),
    ("Ctrl Z", "Undo; with Shift, redo"),
];

#[component]
pub fn Help() -> impl IntoView {
    let is_on = use_screen().has_single_key_shortcuts;
    let scope = if use_site().is_page {
        "Anywhere"
    } else {
        "In presentation mode"
    };
    view! {
        <div class="columns">
            <div>
                <Shortcuts title=scope rows=SHORTCUTS.map(|(key, words, _)| (key, words)) />
                <Checkbox
                    label="Use these single-key shortcuts"
                    is_on=Signal::derive(move || is_on.get())
                    on_turn=move |turned| is_on.set(turned)
                />
            </div>
            <div>
                <Shortcuts title="With a clicker, while presenting" rows=WHILE_PRESENTING />
                <Shortcuts title="On the plot of the data" rows=ON_POINTS />
            </div>
        </div>
        <p class="hint">"Everything is computed on this device. Nothing is ever uploaded."</p>
    }
}

#[component]
fn Shortcuts(
    title: &'static str,
    #[prop(into)] rows: Vec<(&'static str, &'static str)>,
) -> impl IntoView {
    let row = |(keys, words)| {
        view! {
            <dt>
                <kbd>{keys}</kbd>
            </dt>
            <dd>{words}</dd>
        }
    };
    view! {
        <h3>{title}</h3>
        <dl class="shortcuts">{rows.into_iter().map(row).collect_view()}</dl>
    }
}
