use super::formula::Formula;
use super::step::StepCard;
use crate::components::editor::{BackToEditor, Editor};
use crate::components::widgets::{Button, Glyph};
use crate::state::{use_drafts, use_store};
use leptos::prelude::*;
use overfit_engine::lesson::to_html;
use overfit_engine::workspace::{Action, Workspace};

#[component]
pub fn LessonColumn() -> impl IntoView {
    let key = use_store().memo(|workspace| workspace.lesson_key().to_string());
    let drafts = use_drafts();
    let lesson = move || {
        key.get();
        view! {
            <BackToEditor />
            <OpenLesson />
        }
    };
    view! {
        <div class="lesson">
            <Show when=move || drafts.is_writing() fallback=move || lesson>
                <Editor />
            </Show>
        </div>
    }
}

/// Stands in for the lesson's words while the person's own data are on show.
fn about_own_data(workspace: &Workspace) -> Option<String> {
    let data = workspace
        .view()
        .own_in_use()
        .filter(|_| !workspace.shows_lessons_data())?;
    Some(format!(
        "Each dot is one of your {} points: {} against {}.",
        data.len(),
        data.y_label,
        data.x_label
    ))
}

#[component]
fn OpenLesson() -> impl IntoView {
    let store = use_store();
    let lesson = store.peek(|workspace| workspace.lesson().clone());
    let is_lecturers = store.peek(|workspace| workspace.own_lesson().is_some());
    let own_words = store.memo(about_own_data);
    let has_own_data = Memo::new(move |_| own_words.read().is_some());
    let has_other_data = store.memo(|workspace| !workspace.shows_lessons_data());
    let (lead, background) = lesson.lead_and_background();
    let lead = to_html(lead);
    let afterwords = [
        ("Background", background),
        ("Where this stops being true", &lesson.limits),
        ("Further reading", &lesson.reading),
    ];
    let afterword = |(title, text): (&'static str, &str)| {
        view! {
            <details class="afterword" hidden=has_own_data>
                <summary>{title}</summary>
                <div class="prose" inner_html=to_html(text) />
            </details>
        }
    };
    let afterwords = afterwords
        .into_iter()
        .filter(|(_, text)| !text.trim().is_empty())
        .map(afterword)
        .collect_view();
    let resume = move |_| store.act(Action::GoTo(store.peek(Workspace::position)));
    view! {
        // The hidden words keep their room, so that the first edit of a point does not move the plot.
        <div class="opening" class:lecturers=is_lecturers>
            <h2>{lesson.title.clone()}</h2>
            <div class="lead">
                <div class="prose" class:idle=has_other_data inner_html=lead />
                <Show when=move || has_other_data.get()>
                    <p>
                        {move || {
                            own_words
                                .get()
                                .unwrap_or(
                                    "Each dot is one point of the data that you chose.".into(),
                                )
                        }}
                    </p>
                </Show>
            </div>
        </div>
        <div class="step-place">
            <StepCard steps=lesson.steps.clone() class:idle=has_other_data />
            <Show when=move || has_other_data.get()>
                <div class="step set-aside">
                    <p>"The lesson’s questions are about its own data. Yours stay under Data."</p>
                    <Button glyph=Glyph::Previous label="Back to the lesson" on:click=resume />
                </div>
            </Show>
        </div>
        <Formula />
        <div class="afterwords">
            {afterwords}
            {is_lecturers
                .then(|| {
                    view! {
                        <Button
                            glyph=Glyph::Close
                            label="Close this lesson"
                            on:click=move |_| store.act(Action::CloseLesson)
                        />
                    }
                })}
        </div>
    }
}
