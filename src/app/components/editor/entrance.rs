//! The ways into the editor: from the overview, and back from a lesson.

use crate::components::homework::ExampleHomework;
use crate::components::widgets::{Button, Glyph, IconButton, aria};
use crate::state::{Store, use_store};
use leptos::prelude::*;
use overfit_engine::figure::number::counted;
use overfit_engine::lesson::Draft;
use overfit_engine::text::quoted;
use overfit_engine::workspace::{DraftAction, DraftId};
use std::rc::Rc;

fn open_editor(store: Store, action: DraftAction) {
    store.screen.close();
    store.act_in_editor(action);
    store.screen.is_editor_focus_due.set(true);
}

#[component]
pub fn StartButtons() -> impl IntoView {
    let store = use_store();
    let copy_label = match store.latest().lessons().own().is_some() {
        true => "Edit a copy of the open lesson",
        false => "Edit a copy of this lab’s lesson",
    };
    view! {
        <Button
            glyph=Glyph::Write
            label="Write a lesson"
            on:click=move |_| open_editor(store, DraftAction::BeginEmpty)
        />
        <Button label=copy_label on:click=move |_| open_editor(store, DraftAction::BeginCopy) />
        <ExampleHomework />
    }
}

#[component]
pub fn DraftList() -> impl IntoView {
    let list = use_store().memo(|workspace| {
        let row = |(id, draft): (DraftId, &Rc<Draft>)| {
            (id, draft.lesson().title.clone(), draft.lesson().steps.len())
        };
        workspace.drafts().list().rev().map(row).collect::<Vec<_>>()
    });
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
    let store = use_store();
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
                on:click=move |_| open_editor(store, DraftAction::Resume(id))
            />
            <span class="hint">{counted(steps, "step", "steps")}</span>
            <IconButton
                glyph=Glyph::Delete
                label=format!("Delete {name}")
                attr:aria-expanded=move || aria(is_in_doubt.get())
                on:click=move |_| is_in_doubt.set(!is_in_doubt.get_untracked())
            />
            <Show when=move || is_in_doubt.get()>
                <Button
                    label="Delete it for good"
                    on:click=move |_| _ = store.act_in_editor(DraftAction::Delete(id))
                />
            </Show>
        </li>
    }
}

/// Stands above a lesson to which the editor has given way.
#[component]
pub fn BackToEditor() -> impl IntoView {
    let store = use_store();
    let is_open = store.memo(|workspace| workspace.drafts().is_open());
    view! {
        <Show when=move || is_open.get()>
            <div class="trial options">
                <Button
                    glyph=Glyph::Write
                    label="Back to the editor"
                    on:click=move |_| open_editor(store, DraftAction::ReturnToEditor)
                />
            </div>
        </Show>
    }
}
