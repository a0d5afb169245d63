//! Typed coordinates for the selected point: the way to move one without dragging.

use crate::components::widgets::{Glyph, IconButton, TypedField};
use crate::state::{use_messages, use_store};
use leptos::prelude::*;
use overfit_engine::settings::typed_number;
use overfit_engine::text::shortest;
use overfit_engine::workspace::Edit;

/// It lies over the figure's title, so that it moves nothing and hides no point.
#[component]
pub fn PointEditor() -> impl IntoView {
    let store = use_store();
    let selection = store.selection;
    let delete = move |_| {
        _ = selection
            .row
            .get_untracked()
            .map(|row| store.edit_point(Edit::Delete(row)))
    };
    let change_class = move |_| {
        if let Some((row, class)) = untrack(|| selection.class_of_point(&store.latest())) {
            store.edit_point(Edit::SetClass { row, class: !class });
        }
    };
    view! {
        <Show when=move || selection.row.get().is_some()>
            <div class="point-editor" role="group" aria-label="Selected point">
                <Coordinate name="x" of=|point| &mut point.0 />
                <Coordinate name="y" of=|point| &mut point.1 />
                <Show when=move || selection.class_of_point(&store.settled()).is_some()>
                    <IconButton glyph=Glyph::Swap label="Change class" on:click=change_class />
                </Show>
                <IconButton glyph=Glyph::Delete label="Delete point" on:click=delete />
                <IconButton
                    glyph=Glyph::Tick
                    label="Done"
                    on:click=move |_| selection.row.set(None)
                />
            </div>
        </Show>
    }
}

#[component]
fn Coordinate(name: &'static str, of: fn(&mut (f64, f64)) -> &mut f64) -> impl IntoView {
    let store = use_store();
    let selection = store.selection;
    let messages = use_messages();
    let value = Memo::new(move |_| {
        selection
            .point(&store.settled())
            .map(|(_, mut point)| shortest(*of(&mut point)))
            .unwrap_or_default()
    });
    let commit = move |text: String| match (
        typed_number(&text),
        untrack(|| selection.point(&store.latest())),
    ) {
        (Ok(number), Some((row, mut to))) => {
            *of(&mut to) = number;
            store.edit_point(Edit::Move { row, to });
        }
        (Err(error), _) => messages.add(format!("{name} stays as it was: {error}")),
        (_, None) => {}
    };
    view! {
        <label class="field">
            <span>{name}</span>
            <TypedField value on_commit=commit />
        </label>
    }
}
