//! The ways in which a draft or a homework leaves: a link, a page, its file and a SCORM package.

use crate::components::homework::{Flaws, SaveScorm};
use crate::components::sharing::{Link, QrCode, SavePage, use_app_address};
use crate::components::widgets::{Button, Glyph};
use crate::state::{use_saver, use_store};
use leptos::prelude::*;
use overfit_engine::lesson::{Cause, Homework};
use overfit_engine::notice::Notice;
use overfit_engine::workspace::{OwnLesson, Workspace};
use std::rc::Rc;

#[component]
pub fn ShareLesson() -> impl IntoView {
    let workspace = use_store().latest();
    let own = workspace
        .lesson_to_share()
        .map_or_else(|| workspace.drafts().finished(), Ok);
    match own.and_then(|own| Ok((own.for_students()?, own))) {
        Ok((for_students, own)) => view! { <Ways own for_students /> }.into_any(),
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
fn Ways(own: Rc<OwnLesson>, for_students: Rc<OwnLesson>) -> impl IntoView {
    let address = use_app_address();
    let is_homework = own.lesson.is_homework();
    let is_authors = own.lesson.homework != Some(Homework::StudentsCopy);
    let workspace = use_store().latest();
    let is_open = workspace.lessons().own() == Some(&for_students);
    let short = workspace.short_link().filter(|_| is_open);
    let fragment = short.unwrap_or_else(|| for_students.link());
    let link = Memo::new(move |_| Some(address.get()?? + &fragment));
    let warnings = Workspace::with_only(own.clone())
        .notices()
        .iter()
        .map(|notice| view! { <p class="notice">{warning(&own, notice)}</p> })
        .collect_view();
    let students = Rc::new(Workspace::with_only(for_students.clone()));
    let lesson = own.lesson.clone();
    let (about_link, file) = match is_homework {
        true => (
            "The link, the students’ file and the web page hold no key, tolerance or answer.",
            view! {
                <SaveFile
                    own=for_students
                    suffix="-students"
                    label="Save the students’ file"
                    hint="Markdown, to put at an address for a short link."
                />
            }
            .into(),
        ),
        false => (
            "It holds the whole lesson, and opens at the first question.",
            None,
        ),
    };
    let authors_ways = is_authors.then(|| {
        view! {
            {is_homework.then(|| view! { <h3>"With the key"</h3> })}
            <SaveFile
                own=own.clone()
                suffix=""
                label="Save the lesson file"
                hint="Markdown, to edit anywhere and drop back on the lab."
            />
            <SaveScorm lesson=move || lesson.clone() />
        }
    });
    view! {
        {warnings}
        {is_authors.then(|| view! { <Flaws own /> })}
        <div class="share">
            <div>
                <Link link address />
                <p class="hint">{about_link}</p>
                <SavePage workspace=move || students.clone() />
                {file}
                {authors_ways}
            </div>
            <QrCode link />
        </div>
    }
}

#[component]
fn SaveFile(
    own: Rc<OwnLesson>,
    suffix: &'static str,
    label: &'static str,
    hint: &'static str,
) -> impl IntoView {
    let saver = use_saver();
    let name = format!("{}{suffix}.md", own.lesson.file_stem());
    let text = own.text.clone();
    view! {
        <div class="options">
            <Button glyph=Glyph::Download label on:click=move |_| saver.save_text(&name, &text) />
            <span class="hint">{hint}</span>
        </div>
    }
}
