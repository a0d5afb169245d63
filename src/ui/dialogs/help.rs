//! The list of shortcuts and gestures.

use crate::ui::host::Host;
use crate::ui::keys::SHORTCUTS;
use crate::ui::widgets::checkbox;
use leptos::prelude::*;

const WHILE_PRESENTING: [(&str, &str); 3] = [
    ("PageDown", "Go forward in the lesson"),
    ("PageUp", "Go back in the lesson"),
    ("Esc", "Stop presenting"),
];

const ON_POINTS: [(&str, &str); 8] = [
    ("Drag", "Move a point"),
    ("Double-click", "Add a point, or delete one"),
    ("← →", "Choose a point"),
    ("↑ ↓", "Move it up or down"),
    ("Shift ← →", "Move it sideways"),
    ("Enter", "Add a point"),
    ("Delete", "Delete the chosen point"),
    ("Ctrl Z", "Undo; with Shift, redo"),
];

fn list(title: &'static str, rows: impl IntoIterator<Item = (&'static str, &'static str)>) -> impl IntoView {
    let row = |(keys, words)| view! { <dt><kbd>{keys}</kbd></dt> <dd>{words}</dd> };
    view! { <h3>{title}</h3> <dl class="shortcuts">{rows.into_iter().map(row).collect_view()}</dl> }
}

pub fn help(host: Host) -> impl IntoView {
    let shortcuts = host.single_key_shortcuts;
    view! {
        <div class="columns">
            <div>
                {list(if host.is_page() { "Anywhere" } else { "In presentation mode" }, SHORTCUTS.map(|(key, words, _)| (key, words)))}
                {checkbox("Use these single-key shortcuts", shortcuts.into(), move |is_on| shortcuts.set(is_on))}
            </div>
            <div>{list("With a clicker, while presenting", WHILE_PRESENTING)} {list("On the plot of the data", ON_POINTS)}</div>
        </div>
        <p class="hint">"Everything is computed on this device. Nothing is ever uploaded."</p>
    }
}
