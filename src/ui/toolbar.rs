//! Everything under the figures that a person operates: sliders, options and training buttons.

use super::controls::controls;
use super::dialogs::Dialog;
use super::editing::{point_editor, undo_buttons};
use super::host::Host;
use super::widgets::{Icon, button, icon, icon_button};
use crate::figure::Action;
use crate::labs::CONTROLS;
use crate::labs::common::SEED;
use crate::settings::Place;
use leptos::prelude::*;

pub fn toolbar(host: Host) -> impl IntoView {
    let shows_all = Memo::new(move |_| host.settings(|settings| settings.text(&CONTROLS) == "all"));
    let shows_any = Memo::new(move |_| host.settings(|settings| settings.text(&CONTROLS) != "none"));
    let reseed = Memo::new(move |_| {
        host.setup.with(|setup| {
            (setup.lab.reseed)(&setup.settings).filter(|_| setup.settings.lists(&CONTROLS, SEED.key))
        })
    });
    let is_unfolded = RwSignal::new(false);
    let tools = move || {
        view! {
            {actions(host)}
            {pin_buttons(host)}
            {button(Some(Icon::Sliders), "More", move || is_unfolded.update(|is_unfolded| *is_unfolded ^= true))
                .attr("aria-expanded", move || is_unfolded.get().to_string())}
        }
    };
    let more = move || {
        view! {
            <div class="more" role="group" aria-label="More settings">
                <div class="sliders">{controls(host, Place::More, true)}</div>
                <div class="options">{controls(host, Place::More, false)} {data_tools(host)}</div>
            </div>
        }
    };
    view! {
        <div class="sliders main">{controls(host, Place::Main, true)}</div>
        <div class="options main">
            {move || shows_any.get().then(|| transport(host))}
            {controls(host, Place::Main, false)}
            <span class="tools">
                {undo_buttons(host)}
                {move || reseed.get().map(|label| button(Some(Icon::Shuffle), label, move || host.reseed()))}
                {move || shows_all.get().then(tools)}
            </span>
        </div>
        {move || shows_all.get().then(|| point_editor(host))}
        {move || (shows_all.get() && is_unfolded.get()).then(more)}
    }
}

/// Keyed by place, so that a button keeps the focus when pressing it changes its label.
fn actions(host: Host) -> impl IntoView {
    let actions: Memo<Vec<Action>> =
        Memo::new(move |_| host.driver.scene.with(|scene| scene.actions.clone()));
    let action = move |place: usize| {
        let press = move |_| {
            if let Some(action) = host.driver.freshest.get_untracked().actions.get(place) {
                host.set_all(&action.changes);
            }
        };
        view! { <button type="button" on:click=press>{move || actions.with(|actions| actions.get(place).map(|action| action.label.clone()))}</button> }
    };
    view! { <For each=move || 0..actions.with(Vec::len) key=|place| *place children=action /> }
}

fn pin_buttons(host: Host) -> impl IntoView {
    let has_pins = Memo::new(move |_| !host.pins.with(Vec::is_empty));
    view! {
        {button(Some(Icon::Pin), "Pin", move || host.pin()).attr("title", "Keep the current curve as a ghost")}
        {move || has_pins.get().then(|| button(None, "Clear pins", move || host.pins.set(Vec::new())))}
    }
}

fn data_tools(host: Host) -> impl IntoView {
    let takes_own = Memo::new(move |_| host.setup.with(crate::labs::Setup::takes_own));
    let is_adding = host.editing.is_adding;
    move || {
        takes_own.get().then(|| {
            view! {
                {button(Some(Icon::Upload), "Load a table", move || host.dialog.set(Some(Dialog::Import)))}
                {button(Some(Icon::Add), "Add points", move || is_adding.update(|is_adding| *is_adding ^= true))
                    .attr("aria-pressed", move || is_adding.get().to_string())}
                <span class="hint">
                    {move || if is_adding.get() { "Click or tap the plot to add a point." } else { "Drag a point to move it, or select it to delete it." }}
                </span>
            }
        })
    }
}

fn transport(host: Host) -> impl IntoView {
    let driver = host.driver;
    let trains = Memo::new(move |_| driver.status.get().training.is_some());
    let is_playing = Memo::new(move |_| driver.status.get().is_playing);
    let counter = move || {
        driver.status.get().training.map(|training| format!("Step {} of {}", training.step, training.limit))
    };
    move || {
        trains.get().then(|| {
            view! {
                <span class="transport" role="group" aria-label="Training">
                    <button type="button" class="primary" on:click=move |_| driver.toggle_play()>
                        {icon(Signal::derive(move || if is_playing.get() { Icon::Pause } else { Icon::Play }))}
                        <span>{move || if is_playing.get() { "Pause" } else { "Play" }}</span>
                    </button>
                    {icon_button(Icon::Step, "Step", move || driver.step())}
                    {icon_button(Icon::Reset, "Reset", move || driver.reset())}
                    <span class="counter">{counter}</span>
                </span>
            }
        })
    }
}
