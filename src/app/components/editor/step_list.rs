//! The steps in their order. Choosing one leaves the lab alone, as its view may be meant for that step.

use super::context::use_editor;
use leptos::prelude::*;
use overfit_engine::workspace::DraftAction;

#[component]
pub fn StepList() -> impl IntoView {
    let editor = use_editor();
    let count = editor.lesson_memo(|lesson, _| lesson.steps.len());
    let current = editor.lesson_memo(|_, step| step);
    view! {
        <ol class="step-list" aria-label="Steps">
            <For each=move || 0..count.get() key=|index| *index let:index>
                <StepRow index current />
            </For>
        </ol>
    }
}

#[component]
fn StepRow(index: usize, current: Memo<usize>) -> impl IntoView {
    let editor = use_editor();
    let title = editor.lesson_memo(move |lesson, _| {
        let title = lesson.steps.get(index).map(|step| step.title.trim());
        let title = title.filter(|title| !title.is_empty());
        format!("{}. {}", index + 1, title.unwrap_or("Untitled"))
    });
    view! {
        <li>
            <button
                type="button"
                aria-current=move || (current.get() == index).then_some("step")
                on:click=move |_| _ = editor.act(DraftAction::Select(index))
            >
                <span>{title}</span>
            </button>
        </li>
    }
}
