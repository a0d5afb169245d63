//! The one component that hosts every lab.

use super::browser::listen;
use super::host::Host;
use super::{dialogs, lesson, navigation, plot, summary, toolbar};
use crate::figure::Palette;
use crate::labs::TEXT;
use leptos::prelude::*;
use web_sys::{Event, EventTarget};

pub fn lab_view(host: Host, root: &EventTarget) -> impl IntoView + use<> {
    // A guest hears only what happens inside it.
    let scope: EventTarget = if host.is_page() { window().into() } else { root.clone() };
    listen(&scope, "keydown", move |event| host.on_key(event));
    dialogs::accept_dropped_and_pasted_tables(host, &scope);
    listen(&document(), "fullscreenchange", move |_: Event| {
        if document().fullscreen_element().is_none() && host.presenting.get_untracked() {
            host.presenting.set(false);
        }
    });
    if host.is_page() {
        Effect::new(move || {
            host.surroundings.read_value().set_page_theme(host.palette.get() == Palette::Dark)
        });
    }

    let has_text = Memo::new(move |_| host.settings(|settings| settings.is_on(&TEXT)));
    let with_text = move |part: fn(Host) -> AnyView| move || has_text.get().then(|| part(host));
    view! {
        <div class="lab" lang="en-GB" class:dark=move || host.palette.get() == Palette::Dark class:page=host.is_page()
            class:presenting=host.presenting class:fill=move || host.presenting.get() || (host.is_page() && !has_text.get())
            aria-busy=move || { (host.driver.status.get().progress < 1.0).to_string() }>
            <div class="sheet">
                {with_text(|host| navigation::bar(host).into_any())}
                {summary::notices(host)}
                {plot::stage(host)}
                {with_text(|host| summary::caption(host).into_any())}
                {summary::readouts(host)}
                {toolbar::toolbar(host)}
                {summary::run_warnings(host)}
                {with_text(|host| lesson::lesson(host).into_any())}
                {with_text(|host| host.is_page().then(|| navigation::onward_links(host)).into_any())}
            </div>
            {summary::announcement(host)}
            {dialogs::dialog(host)}
        </div>
    }
}
