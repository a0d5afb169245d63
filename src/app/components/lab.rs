//! The frame that hosts every lab.

use super::bar::{Bar, OnwardLinks};
use super::controls::Toolbar;
use super::dialogs::Dialogs;
use super::focus::keep_focus_inside;
use super::glossary::GlossaryTip;
use super::keys::listen_to_keys;
use super::lesson::LessonColumn;
use super::notices::Notices;
use super::stage::Stage;
use super::summary::{Announcement, Summary};
use super::widgets::aria;
use crate::browser::{TEXT_FIELDS, started_on};
use crate::state::{use_driver, use_screen, use_site, use_store};
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use overfit_engine::figure::Palette;
use overfit_engine::setup::TEXT;

/// How long the controls stay on the wall after the pointer has stopped.
const CONTROLS_LINGER_MS: f64 = 3000.0;

#[component]
pub fn Lab() -> impl IntoView {
    let store = use_store();
    let site = use_site();
    let screen = use_screen();
    let driver = use_driver();
    let root = NodeRef::<html::Div>::new();
    let has_text = store.memo(|workspace| workspace.view().settings.get(&TEXT));
    let is_dark = Memo::new(move |_| screen.palette.get() == Palette::Dark);

    if site.is_page {
        Effect::new(move || site.surroundings().set_page_theme(is_dark.get()));
    }
    _ = use_event_listener(document(), ev::fullscreenchange, move |_| {
        if document().fullscreen_element().is_none() {
            store.set_presenting(false);
        }
    });
    listen_to_keys(root);
    keep_focus_inside(root);
    let UseTimeoutFnReturn {
        start: wake,
        is_pending: is_pointing,
        ..
    } = use_timeout_fn(|()| {}, CONTROLS_LINGER_MS);
    let on_pointer = move |_| {
        if screen.is_presenting.get_untracked() {
            wake(());
        }
    };

    view! {
        <div
            class="lab"
            class:page=site.is_page
            class:dark=is_dark
            class:with-text=has_text
            class:text-only=store.memo(|workspace| workspace.shows_only_text())
            class:presenting=move || screen.is_presenting.get()
            class:blank=move || screen.is_blank.get()
            class:pointing=is_pointing
            class:fill=move || site.is_page && !has_text.get()
            lang="en-GB"
            tabindex="-1"
            aria-busy=move || aria(driver.is_busy.get())
            node_ref=root
            on:pointermove=on_pointer.clone()
            on:pointerdown=on_pointer
            on:click=move |_| screen.is_blank.change_to(false)
            on:focusin=move |event| {
                if started_on(&event, TEXT_FIELDS) {
                    screen.stop_sweep();
                }
            }
        >
            <div class="sheet">
                <Show when=move || has_text.get()>
                    <Bar />
                    <LessonColumn />
                </Show>
                <div class="work">
                    <Stage />
                    <Summary has_caption=has_text />
                    <Toolbar />
                    <Notices />
                </div>
                <Show when=move || has_text.get() && site.is_page>
                    <OnwardLinks />
                </Show>
            </div>
            <Announcement />
            <GlossaryTip root />
            <Dialogs root />
        </div>
    }
}
