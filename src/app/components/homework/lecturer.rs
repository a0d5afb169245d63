//! What only a lecturer sees of a homework, and the ways in which it leaves her.

use super::intake::listen_for_drops;
use crate::components::widgets::{Button, Glyph};
use crate::state::{Dialog, use_saver, use_store, use_task};
use leptos::prelude::*;
use overfit_engine::lesson::Lesson;
use overfit_engine::lesson::built_in::{self, EXAMPLE_HOMEWORK};
use overfit_engine::workspace::{Action, DraftAction, OwnLesson};
use std::rc::Rc;

#[component]
pub fn ExampleHomework() -> impl IntoView {
    let store = use_store();
    let open = move |_| {
        let own = OwnLesson::read(built_in::text(EXAMPLE_HOMEWORK)).expect("a test reads it");
        store.screen.close();
        store.act(Action::OpenLesson(Rc::new(own), None));
    };
    view! { <Button glyph=Glyph::Play label="An example homework" on:click=open /> }
}

#[component]
pub fn LecturersTools() -> impl IntoView {
    let store = use_store();
    store.latest().homework_to_mark().cloned().map(|own| {
        listen_for_drops(store);
        view! {
            <div class="homework lecturers-tools">
                <p class="hint">
                    <strong>"This is the lecturer’s copy, with the key. "</strong>
                    "Share gives the students’ copy."
                </p>
                <Flaws own />
                <MarkButton />
            </div>
        }
    })
}

/// A draft is marked as the lesson that it makes.
#[component]
pub fn MarkButton() -> impl IntoView {
    let store = use_store();
    let open = move |_| {
        if !store.latest().is_writing() || store.act_in_editor(DraftAction::Try(0)) {
            store.screen.open(Dialog::Marking);
        }
    };
    view! { <Button glyph=Glyph::Tick label="Mark the class" on:click=open /> }
}

#[component]
pub fn Flaws(own: Rc<OwnLesson>) -> impl IntoView {
    let flaws = use_task(move || own.flaws()).result;
    let lines = move || match flaws.get() {
        None => view! { <p class="hint">"Checking the keys…"</p> }.into_any(),
        Some(flaws) => {
            let line = |flaw| view! { <p class="notice">{format!("{flaw}")}</p> };
            flaws.into_iter().map(line).collect_view().into_any()
        }
    };
    view! {
        <div class="flaws" role="status">
            {lines}
        </div>
    }
}

#[component]
pub fn SaveScorm(lesson: impl Fn() -> Lesson + 'static) -> impl IntoView {
    let saver = use_saver();
    view! {
        <div class="options">
            <Button
                glyph=Glyph::Download
                label="Save as a SCORM package"
                on:click=move |_| saver.save_scorm(lesson())
            />
            <span class="hint">"For a course site. It marks itself, so it holds the key."</span>
        </div>
    }
}
