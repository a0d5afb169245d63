//! What a student sees around a homework's questions: whose it is, and what is left to do.

use crate::components::kept_work::SaveAnswers;
use crate::components::widgets::{Button, afresh};
use crate::state::use_store;
use leptos::html;
use leptos::prelude::*;
use overfit_engine::workspace::{Action, STUDENT, Student, Workspace};
use web_sys::SubmitEvent;

#[component]
pub fn StudentName() -> impl IntoView {
    let store = use_store();
    let student = store.memo(|workspace| workspace.lessons().student().cloned());
    let is_preview = store.latest().homework_to_mark().is_some();
    // A page or a course site that names the student has the last word.
    let is_fixed = move || !store.site.is_page && store.site.element().has_attribute(STUDENT);
    let is_changing = RwSignal::new(false);
    let change = move |_| {
        is_changing.set(true);
        store.act(Action::SetStudent(None));
    };
    afresh(move || match student.get() {
        None => {
            view! { <NameForm is_preview takes_focus=is_changing.get_untracked() /> }.into_any()
        }
        Some(student) => view! {
            <div class="homework student">
                <span class="hint">
                    {if is_preview { "Previewing as " } else { "Answering as " }}
                    <strong>{student.to_string()}</strong>
                </span>
                <Button
                    label="Change"
                    attr:aria-label="Change the name or id"
                    attr:hidden=is_fixed()
                    on:click=change
                />
            </div>
        }
        .into_any(),
    })
}

#[component]
fn NameForm(is_preview: bool, takes_focus: bool) -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<html::Input>::new();
    field.on_load(move |field| _ = takes_focus.then(|| field.focus()));
    let advice = match is_preview {
        true => "Give any name or id to see the data that this student gets.",
        false => "Your data follow from it, so use the one that your lecturer asked for.",
    };
    let words = RwSignal::new(advice.to_string());
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = field.get_untracked().map(|field| field.value());
        match Student::try_from(typed.unwrap_or_default()) {
            Ok(student) => store.act(Action::SetStudent(Some(student))),
            Err(error) => words.set(error.to_string()),
        }
    };
    view! {
        <form class="homework typed-answer" on:submit=start>
            <label class="entry">
                <span>"Your name or student id"</span>
                <input
                    type="text"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    node_ref=field
                />
            </label>
            <button type="submit" class="primary">
                "Start"
            </button>
            <p class="hint" role="status">
                {words}
            </p>
        </form>
    }
}

#[component]
pub fn HandIn() -> impl IntoView {
    let store = use_store();
    let unanswered = store.memo(Workspace::unanswered);
    let words = move || {
        let numbers = Vec::from_iter(unanswered.get().iter().map(|step| (step + 1).to_string()));
        match numbers.is_empty() {
            true => "Every question is answered.".into(),
            false => format!("Still unanswered: {}.", numbers.join(", ")),
        }
    };
    let may_be_lost = move || {
        store.settled();
        store.persistence.is_none() && !store.site.element().has_attribute(STUDENT)
    };
    view! {
        <div class="hand-in">
            <p class="hint" role="status">
                {words}
            </p>
            <SaveAnswers class:primary=move || unanswered.read().is_empty() />
            <Show when=may_be_lost>
                <p class="hint">
                    "This page does not keep your answers. Save them before you leave."
                </p>
            </Show>
        </div>
    }
}
