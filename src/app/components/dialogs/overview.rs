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

const FIRST_LABS: usize = 4;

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
    let (first, rest) = LABS.split_at(FIRST_LABS);
    let (classical, modern) = rest.iter().partition(|lab| lab.part == Part::Classical);
    let has_answers = store.memo(|workspace| !workspace.answers().is_empty());
    view! {
        <h3>"Start here"</h3>
        <Cards labs=first.to_vec() />
        <h3>"Classical topics"</h3>
        <Cards labs=classical />
        <details class="modern" open=store.latest().view().lab.part == Part::Modern>
            <summary>
                <h3>"Modern topics: large models that generalise"</h3>
            </summary>
            <Cards labs=modern />
        </details>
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
fn Cards(labs: Vec<&'static Lab>) -> impl IntoView {
    view! { <ul class="cards">{labs.iter().map(|&lab| view! { <Card lab /> }).collect_view()}</ul> }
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
    // A saved page has no files beside it, and a development build draws no pictures.
    let script = store.site.surroundings().script_address();
    let picture = script.map(|script| {
        let file = lab.picture_file(store.screen.palette.get_untracked());
        let address = format!("{}{file}", script.trim_end_matches(|c| c != '/'));
        view! {
            <img
                loading="lazy"
                alt=""
                src=address
                on:error:target=|event| event.target().set_hidden(true)
            />
        }
    });
    view! {
        <li>
            <LabLink to=Some(lab) attr:aria-current=is_open.then_some("page")>
                {picture}
                <strong>{format!("{}. {}", lab.place_in_course() + 1, lab.title)}</strong>
                <small>{lab.summary}</small>
                {progress.map(|words| view! { <small class="progress">{words}</small> })}
            </LabLink>
        </li>
    }
}
