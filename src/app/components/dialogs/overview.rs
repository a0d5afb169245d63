//! Every lab, with how much of its lesson is done, and the lessons that go across them.

use super::import::Offer;
use crate::components::editor::{DraftList, StartButtons};
use crate::components::lab_link::LabLink;
use crate::components::widgets::{Button, Glyph};
use crate::state::{use_saver, use_screen, use_store};
use leptos::html;
use leptos::prelude::*;
use overfit_engine::labs::{LABS, Lab, Part};
use overfit_engine::lesson::built_in::{self, STORY};
use overfit_engine::workspace::{Action, OwnLesson, Position, Workspace};
use std::rc::Rc;

#[component]
pub fn Overview(offer: Offer) -> impl IntoView {
    let store = use_store();
    let screen = use_screen();
    let saver = use_saver();
    let open_story = move |_| {
        let story = OwnLesson::read(built_in::text(STORY)).expect("a test reads the story");
        screen.close();
        store.act(Action::OpenLesson(Rc::new(story), Position::default()));
    };
    let save_answers = move |_| {
        saver.save_text(
            "overfit-lab-answers.csv",
            &store.peek(Workspace::answers_csv),
        )
    };
    view! {
        <Cards part=Part::Classical title="The classical story" />
        <Cards part=Part::Modern title="The modern story" />
        <h3>"Lessons"</h3>
        <div class="options">
            <Button glyph=Glyph::Play label="The whole story in one lecture" on:click=open_story />
            <OpenLessonFile offer />
            <StartButtons />
            {store
                .peek(Workspace::has_answers)
                .then(|| {
                    view! {
                        <Button
                            glyph=Glyph::Download
                            label="Save my answers (CSV)"
                            on:click=save_answers
                        />
                    }
                })}
        </div>
        <DraftList />
    }
}

#[component]
fn OpenLessonFile(offer: Offer) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    view! {
        <Button
            glyph=Glyph::Upload
            label="Open a lesson file"
            on:click=move |_| _ = picker.get_untracked().map(|picker| picker.click())
        />
        <input
            type="file"
            accept=".md,.markdown,.txt"
            hidden
            node_ref=picker
            on:change:target=move |event| {
                if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                    offer.open_lesson_file(file);
                }
            }
        />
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
    let is_open = store.peek(|workspace| workspace.view().lab == lab);
    let progress = match store.peek(|workspace| workspace.progress_in(lab)) {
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
