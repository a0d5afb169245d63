//! The words and numbers under the figures.

use super::browser::after;
use super::host::Host;
use super::widgets::{Icon, icon_button, ink_class};
use crate::figure::number::{brief, steady};
use crate::figure::{Ink, Scene};
use leptos::prelude::*;

/// A screen reader hears a result only once it has stood this long, and not at every frame.
const QUIET_MS: u64 = 700;

pub fn caption(host: Host) -> impl IntoView {
    let caption = Memo::new(move |_| host.driver.scene.with(|scene| scene.caption.clone()));
    view! { <p class="caption">{caption}</p> }
}

pub fn readouts(host: Host) -> impl IntoView {
    let scene = host.driver.scene;
    let count = Memo::new(move |_| scene.with(|scene| scene.readouts.len()));
    let readout = move |place: usize| {
        let shown = Memo::new(move |_| {
            let readout = scene.with(|scene| scene.readouts.get(place).cloned())?;
            let value = if readout.pending { "…".into() } else { steady(readout.value) };
            Some((readout.label, value, ink_class(readout.ink.unwrap_or(Ink::Data))))
        });
        view! {
            <div class=move || shown.get().map(|shown| shown.2)>
                <dt>{move || shown.get().map(|shown| shown.0)}</dt>
                <dd>{move || shown.get().map(|shown| shown.1)}</dd>
            </div>
        }
    };
    view! { <dl class="readouts">{move || (0..count.get()).map(readout).collect_view()}</dl> }
}

pub fn progress(host: Host) -> impl IntoView {
    let percent = Memo::new(move |_| (100.0 * host.driver.status.get().progress) as u32);
    view! { <progress max="100" value=percent aria-label="Computing" hidden=move || { percent.get() >= 100 }></progress> }
}

fn spoken(scene: &Scene) -> String {
    let readouts =
        scene.readouts.iter().map(|readout| format!("{} {}.", readout.label, brief(readout.value)));
    std::iter::once(scene.caption.clone()).chain(readouts).collect::<Vec<_>>().join(" ")
}

pub fn announcement(host: Host) -> impl IntoView {
    let (words, scenes) = (RwSignal::new(String::new()), StoredValue::new(0u32));
    Effect::new(move || {
        host.driver.scene.track();
        scenes.update_value(|count| *count = count.wrapping_add(1));
        let count = scenes.get_value();
        after(QUIET_MS, move || {
            if scenes.try_get_value() == Some(count) {
                words.set(host.driver.scene.with_untracked(|scene| spoken(scene)));
            }
        });
    });
    view! { <p class="unseen" aria-live="polite">{words}</p> }
}

fn paragraphs(messages: Vec<String>) -> impl IntoView {
    view! { <div>{messages.into_iter().map(|message| view! { <p>{message}</p> }).collect_view()}</div> }
}

/// About the latest change: a bad setting, or how a table was read.
pub fn notices(host: Host) -> impl IntoView {
    let notice = move || {
        let dismiss = move || icon_button(Icon::Close, "Dismiss", move || host.notices.set(Vec::new()));
        Some(host.notices.get())
            .filter(|notices| !notices.is_empty())
            .map(|notices| view! { <div class="notice">{paragraphs(notices)} {dismiss()}</div> })
    };
    view! { <div class="notices" role="status">{notice}</div> }
}

/// About the current run. They stand below the sliders, which must not move during a drag.
pub fn run_warnings(host: Host) -> impl IntoView {
    let warnings = Memo::new(move |_| {
        let scene = host.driver.scene.get();
        let about_figures = host.setup.with(|setup| setup.figures_warning(&scene));
        scene.warnings.iter().cloned().chain(about_figures).collect::<Vec<_>>()
    });
    let notice = move || {
        Some(warnings.get())
            .filter(|warnings| !warnings.is_empty())
            .map(|warnings| view! { <div class="notice">{paragraphs(warnings)}</div> })
    };
    view! { <div class="notices run" role="status">{notice}</div> }
}
