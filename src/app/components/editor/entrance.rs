//! The ways into the editor: from the overview, and back from a lesson.

use crate::components::widgets::{Button, Glyph, IconButton, aria};
use crate::state::{DraftId, use_drafts, use_store};
use leptos::prelude::*;
use overfit_engine::figure::number::counted;
use overfit_engine::lesson::Draft;
use overfit_engine::text::quoted;
use overfit_engine::workspace::Workspace;

#[component]
pub fn StartButtons() -> impl IntoView {
    let store = use_store();
    let drafts = use_drafts();
    let copy_label = match store.peek(|workspace| workspace.own_lesson().is_some()) {
        true => "Edit a copy of the open lesson",
        false => "Edit a copy of this lab’s lesson",
    };
    view! {
        <Button
            glyph=Glyph::Write
            label="Write a lesson"
            on:click=move |_| drafts.begin(Draft::default())
        />
        <Button
            label=copy_label
            on:click=move |_| drafts.begin(store.peek(Workspace::copy_of_lesson))
        />
    }
}

#[component]
pub fn DraftList() -> impl IntoView {
    let drafts = use_drafts();
    let list = Memo::new(move |_| drafts.list());
    view! {
        <Show when=move || !list.read().is_empty()>
            <h3>"Your drafts"</h3>
            <ul class="drafts">
                <For each=move || list.get() key=Clone::clone let:((id, title, steps))>
                    <DraftRow id title steps />
                </For>
            </ul>
        </Show>
    }
}

#[component]
fn DraftRow(id: DraftId, title: String, steps: usize) -> impl IntoView {
    let drafts = use_drafts();
    let name = match title.trim() {
        "" => "the untitled lesson".to_string(),
        title => quoted(title),
    };
    let is_in_doubt = RwSignal::new(false);
    view! {
        <li class="options">
            <Button
                glyph=Glyph::Write
                label=format!("Continue {name}")
                on:click=move |_| drafts.resume(id)
            />
            <span class="hint">{counted(steps, "step")}</span>
            <IconButton
                glyph=Glyph::Delete
                label=format!("Delete {name}")
                attr:aria-expanded=move || aria(is_in_doubt.get())
                on:click=move |_| is_in_doubt.set(!is_in_doubt.get_untracked())
            />
            <Show when=move || is_in_doubt.get()>
                <Button label="Delete it for good" on:click=move |_| drafts.delete(id) />
            </Show>
        </li>
    }
}

/// Stands above a lesson to which the editor has given way.
#[component]
pub fn BackToEditor() -> impl IntoView {
    let drafts = use_drafts();
    let has_own_pins = use_store().memo(|workspace| workspace.pins().any(|pin| !pin.is_lessons));
    view! {
        <Show when=move || drafts.is_open()>
            <div class="trial options">
                <Button
                    glyph=Glyph::Write
                    label="Back to the editor"
                    on:click=move |_| drafts.return_to_editor()
                />
                <span class="hint" hidden=move || !has_own_pins.get()>
                    "Your pins stay on show. Students get only each step’s."
                </span>
            </div>
        </Show>
    }
}
