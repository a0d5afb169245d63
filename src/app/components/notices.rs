//! Messages. They stand below the controls, or at the foot of the screen, and so cover no figure.

use super::kept_work::NotStored;
use super::widgets::{Glyph, IconButton};
use crate::state::{Persistence, use_driver, use_messages, use_store};
use leptos::prelude::*;

/// Rounded, so that the words do not flicker.
fn time_left(seconds: u32) -> String {
    let wait = match seconds {
        ..55 => format!("{} seconds", seconds.next_multiple_of(10)),
        55..90 => "a minute".into(),
        90..5400 => format!("{} minutes", (seconds + 30) / 60),
        _ => format!("{} hours", (seconds + 1800) / 3600),
    };
    format!("About {wait} left")
}

#[component]
pub fn Notices() -> impl IntoView {
    let store = use_store();
    let driver = use_driver();
    let messages = use_messages();
    let about_act = Memo::new(move |_| messages.get());
    let warnings = driver.memo(move |scene| store.settled().warnings(scene));
    let dismissed = RwSignal::new(Vec::new());
    let about_run = Memo::new(move |_| {
        if warnings.get() == dismissed.get() {
            Vec::new()
        } else {
            warnings.get()
        }
    });
    let wait = Memo::new(move |_| driver.status.get().seconds_left.map(time_left));
    view! {
        <div class="overlay">
            {store.persistence.map(|persistence| view! { <StorageNotice persistence /> })}
            <div class="notices" role="status">
                <Notice lines=about_act on_dismiss=move || messages.clear() />
            </div> <div class="notices run" role="status">
                <Notice
                    lines=about_run
                    on_dismiss=move || dismissed.set(warnings.get_untracked())
                />
            </div> {move || wait.get().map(|words| view! { <p class="time-left">{words}</p> })}
        </div>
    }
}

/// The editor has one of its own, which cannot be dismissed.
#[component]
fn StorageNotice(persistence: Persistence) -> impl IntoView {
    let is_writing = use_store().memo(|workspace| workspace.is_writing());
    let is_due = move || {
        persistence.is_refused.get() && !persistence.is_acknowledged.get() && !is_writing.get()
    };
    view! {
        <Show when=is_due>
            <div class="notices" role="alert">
                <div class="notice">
                    <NotStored />
                    <IconButton
                        glyph=Glyph::Close
                        label="Dismiss"
                        on:click=move |_| persistence.is_acknowledged.set(true)
                    />
                </div>
            </div>
        </Show>
    }
}

#[component]
fn Notice(lines: Memo<Vec<String>>, #[prop(into)] on_dismiss: Callback<()>) -> impl IntoView {
    let paragraphs = move || {
        lines
            .get()
            .into_iter()
            .map(|line| view! { <p>{line}</p> })
            .collect_view()
    };
    view! {
        <Show when=move || !lines.read().is_empty()>
            <div class="notice">
                <div>{paragraphs}</div>
                <IconButton
                    glyph=Glyph::Close
                    label="Dismiss"
                    on:click=move |_| on_dismiss.run(())
                />
            </div>
        </Show>
    }
}
