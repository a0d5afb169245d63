//! Play, pause, step and reset, for a lab that trains.

use crate::components::widgets::{Glyph, Icon, IconButton};
use crate::state::{use_driver, use_store};
use leptos::prelude::*;
use overfit_engine::settings::Names;
use overfit_engine::setup::CONTROLS;
use overfit_engine::workspace::Action;

#[component]
pub fn Transport() -> impl IntoView {
    let store = use_store();
    let driver = use_driver();
    let is_shown = store.memo(move |workspace| {
        driver.status.get().training.is_some()
            && workspace.view().settings.get(&CONTROLS) != Names::NONE
    });
    let is_playing = move || driver.status.get().is_playing;
    let counter = move || {
        driver
            .status
            .get()
            .training
            .map(|training| format!("Step {} of {}", training.step, training.limit))
    };
    view! {
        <Show when=move || is_shown.get()>
            <span class="transport" role="group" aria-label="Training">
                <button type="button" class="primary" on:click=move |_| store.toggle_play()>
                    <Icon glyph=Signal::derive(move || {
                        if is_playing() { Glyph::Pause } else { Glyph::Play }
                    }) />
                    <span>{move || if is_playing() { "Pause" } else { "Play" }}</span>
                </button>
                <IconButton
                    glyph=Glyph::Step
                    label="Step"
                    on:click=move |_| store.step_training()
                />
                <IconButton
                    glyph=Glyph::Reset
                    label="Reset"
                    on:click=move |_| store.act(Action::Pause(Some(0)))
                />
                <span class="counter">{counter}</span>
            </span>
        </Show>
    }
}
