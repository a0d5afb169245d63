//! The three ways in which a lesson leaves: a link, its file, and a page of its own.

use crate::components::sharing::{Link, QrCode, SavePage, use_app_address};
use crate::components::widgets::{Button, Glyph};
use crate::state::{use_saver, use_store};
use leptos::prelude::*;
use overfit_engine::lesson::Cause;
use overfit_engine::notice::Notice;
use overfit_engine::workspace::{OwnLesson, Workspace};
use std::rc::Rc;

#[component]
pub fn ShareLesson() -> impl IntoView {
    match use_store().latest().drafts().finished() {
        Ok(own) => view! { <Ways own /> }.into_any(),
        Err(error) => view! { <p class="notice">{error.to_string()}</p> }.into_any(),
    }
}

/// A note that students would get, by its step: the author has not seen the lines of the file.
fn warning(own: &OwnLesson, notice: &Notice) -> String {
    let (line, cause) = match notice {
        Notice::Lesson(note) if note.cause == Cause::NoTitle => {
            return "The lesson has no title.".into();
        }
        Notice::Lesson(note) => (note.line, note.cause.to_string()),
        Notice::OnLine(line, fault) => (*line, fault.to_string()),
        _ => return notice.to_string(),
    };
    // A step's heading is on its `ask_line`, or just above.
    let steps = own.lesson.steps.iter();
    match steps.filter(|step| step.ask_line <= line + 1).count() {
        0 => format!("Introduction: {cause}"),
        number => format!("Step {number}: {cause}"),
    }
}

#[component]
fn Ways(own: Rc<OwnLesson>) -> impl IntoView {
    let saver = use_saver();
    let address = use_app_address();
    let fragment = own.link();
    let link = Memo::new(move |_| Some(address.get()?? + &fragment));
    let students = Rc::new(Workspace::with_only(own.clone()));
    let warnings = students
        .notices()
        .iter()
        .map(|notice| view! { <p class="notice">{warning(&own, notice)}</p> })
        .collect_view();
    let file_name = own.lesson.file_stem() + ".md";
    let text = own.text.clone();
    view! {
        {warnings}
        <div class="share">
            <div>
                <Link link address />
                <p class="hint">"It holds the whole lesson, and opens at the first question."</p>
                <div class="options">
                    <Button
                        glyph=Glyph::Download
                        label="Save the lesson file"
                        on:click=move |_| saver.save_text(&file_name, &text)
                    />
                    <span class="hint">"Markdown, to edit anywhere and drop back on the lab."</span>
                </div>
                <SavePage workspace=move || students.clone() />
            </div>
            <QrCode link />
        </div>
    }
}
