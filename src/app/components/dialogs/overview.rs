//! Every lab, with how much of its lesson is done, and the lessons that go across them.

use super::import::ImportInput;
use crate::components::editor::{DraftList, StartButtons};
use crate::components::kept_work::{BackUp, RestoreBackup, SaveAnswers};
use crate::components::lab_link::LabLink;
use crate::components::widgets::{Button, FileButton, Glyph};
use crate::state::{use_screen, use_store};
use leptos::prelude::*;
use overfit_engine::labs::{LABS, Lab, Part};
use overfit_engine::lesson::built_in::{self, ACROSS_LABS};
use overfit_engine::workspace::{Action, OwnLesson};
use std::rc::Rc;

#[component]
pub fn Overview(input: ImportInput) -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let lesson = move |(name, label): (&'static str, &'static str)| {
        let open = move |_| {
            let lesson = OwnLesson::read(built_in::text(name)).expect("a test reads it");
            screen.close();
            store.act(Action::OpenLesson(Rc::new(lesson), None));
        };
        view! { <Button glyph=Glyph::Play label on:click=open /> }
    };
    let has_answers = store.memo(|workspace| !workspace.answers().is_empty());
    view! {
        <Cards part=Part::Classical title="The classical story" />
        <Cards part=Part::Modern title="The modern story" />
        <h3>"Lessons"</h3>
        <div class="options">
            {ACROSS_LABS.map(lesson).collect_view()}
            <FileButton
                label="Open a lesson file"
                accept=".md,.markdown,.txt"
                on_pick=move |file| input.open_lesson_file(file)
            /> <StartButtons />
        </div>
        <DraftList />
        <h3>"Your work"</h3>
        <div class="options">
            <Show when=move || has_answers.get()>
                <SaveAnswers />
            </Show>
            <BackUp />
            <RestoreBackup />
        </div>
        <p class="hint">
            "A backup holds all your tables, pins, drafts and answers. It is for you, not for sharing."
        </p>
    }
}

#[component]
fn Cards(part: Part, title: &'static str) -> impl IntoView {
    let labs = LABS.iter().filter(|lab| lab.part == part);
    view! {
        <h3>{title}</h3>
        <ul class="cards">{labs.map(|&lab| view! { <Card lab /> }).collect_view()}</ul>
    }
}

#[component]
fn Card(lab: &'static Lab) -> impl IntoView {
    let store = use_store();
    let is_open = store.latest().view().lab == lab;
    let progress = match store.latest().answers().progress_in(lab) {
        (0, _) => None,
        (done, steps) if done == steps => Some("Lesson done".to_string()),
        (done, steps) => Some(format!("{done} of {steps} steps done")),
    };
    view! {
        <li>
            <LabLink to=Some(lab) attr:aria-current=is_open.then_some("page")>
                <strong>{format!("{}. {}", lab.place_in_course() + 1, lab.title)}</strong>
                <small>{lab.summary}</small>
                {progress.map(|words| view! { <small class="progress">{words}</small> })}
            </LabLink>
        </li>
    }
}
