//! The buttons beside the options.

use crate::components::widgets::{Button, Glyph, IconButton, aria};
use crate::state::{Store, use_driver, use_store};
use leptos::prelude::*;
use overfit_engine::labs::common::SIDE_BY_SIDE;
use overfit_engine::player::has_curve_to_pin;
use overfit_engine::workspace::Action;

pub fn pin(store: Store) {
    let Store {
        driver, messages, ..
    } = store;
    if has_curve_to_pin(&driver.freshest.get_untracked()) {
        store.act(Action::Pin(driver.unfinished_step()));
    } else {
        messages.add("This view has no curve to pin.");
    }
}

/// The buttons that the lab's scene offers.
#[component]
pub fn LabButtons() -> impl IntoView {
    let store = use_store();
    let driver = use_driver();
    let count = driver.memo(move |scene| {
        if store.settled().view().is_limited() {
            0
        } else {
            scene.buttons.len()
        }
    });
    let button = move |place: usize| {
        let label = driver.memo(move |scene| {
            scene
                .buttons
                .get(place)
                .map(|button| button.label.clone())
                .unwrap_or_default()
        });
        let press = move |_| {
            let button = driver.freshest.get_untracked().buttons.get(place).cloned();
            if let Some(button) = button {
                store.act(Action::Set(button.changes));
            }
        };
        view! { <Button label on:click=press /> }
    };
    view! {
        <span class="lab-buttons">
            <For each=move || 0..count.get() key=|place| *place children=button />
        </span>
    }
}

/// A button that has nothing to do yet keeps its room, so that nothing moves when it appears.
#[component]
pub fn Tools() -> impl IntoView {
    let store = use_store();
    let is_unfolded = store.screen.shows_more;
    // Add points is under More, and must not stay on out of sight.
    let fold_or_unfold = move |_| {
        is_unfolded.set(!is_unfolded.get_untracked());
        store.selection.is_adding.change_to(false);
    };
    let is_open = store.memo(|workspace| !workspace.view().is_limited());
    let cannot_undo = store.memo(|workspace| !workspace.history().can_undo(workspace.view()));
    let cannot_redo = store.memo(|workspace| !workspace.history().can_redo(workspace.view()));
    let has_no_edits = move || cannot_undo.get() && cannot_redo.get();
    let has_no_pins = store.memo(|workspace| workspace.pins().next().is_none());
    let reseed_label = store.memo(|workspace| {
        let view = workspace.view();
        (view.lab.reseed)(&view.settings)
            .filter(|_| workspace.step().allows_new_seed())
            .unwrap_or_default()
            .to_string()
    });
    view! {
        <span class="tools">
            <Show when=move || is_open.get()>
                <IconButton
                    glyph=Glyph::Undo
                    label="Undo"
                    class:idle=has_no_edits
                    attr:aria-disabled=move || aria(cannot_undo.get())
                    on:click=move |_| store.act(Action::Undo)
                />
                <IconButton
                    glyph=Glyph::Redo
                    label="Redo"
                    class:idle=has_no_edits
                    attr:aria-disabled=move || aria(cannot_redo.get())
                    on:click=move |_| store.act(Action::Redo)
                />
                <SideBySide has_no_pins />
                <IconButton
                    glyph=Glyph::Unpin
                    label="Clear pins"
                    class:idle=has_no_pins
                    on:click=move |_| store.act(Action::ClearPins)
                />
                <Button
                    glyph=Glyph::Pin
                    label="Pin"
                    attr:title="Keep the current curve, to compare with later ones"
                    on:click=move |_| pin(store)
                />
            </Show>
            <Show when=move || !reseed_label.read().is_empty()>
                <Button glyph=Glyph::Shuffle label=reseed_label on:click=move |_| store.reseed() />
            </Show>
            <Show when=move || is_open.get()>
                <Button
                    glyph=Glyph::Sliders
                    label="More"
                    attr:aria-expanded=move || aria(is_unfolded.get())
                    on:click=fold_or_unfold
                />
            </Show>
        </span>
    }
}

#[component]
fn SideBySide(has_no_pins: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let is_offered = store.memo(|workspace| {
        let view = workspace.view();
        view.settings.applies(SIDE_BY_SIDE.key) && view.allows(SIDE_BY_SIDE.key)
    });
    let is_on = store.memo(|workspace| workspace.view().settings.get(&SIDE_BY_SIDE));
    view! {
        <Show when=move || is_offered.get()>
            <IconButton
                glyph=Glyph::Grid
                label=SIDE_BY_SIDE.label
                class:idle=has_no_pins
                attr:aria-pressed=move || aria(is_on.get())
                on:click=move |_| store.set(SIDE_BY_SIDE.to(!is_on.get_untracked()))
            />
        </Show>
    }
}
