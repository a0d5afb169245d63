use super::formula::Formula;
use super::step::StepCard;
use crate::components::editor::{BackToEditor, Editor};
use crate::components::kept_work::SaveAnswers;
use crate::components::widgets::{Button, Glyph, afresh};
use crate::state::use_store;
use leptos::prelude::*;
use overfit_engine::data::table::Purpose;
use overfit_engine::figure::number::counted;
use overfit_engine::lesson::to_html;
use overfit_engine::workspace::{Action, Workspace};

#[component]
pub fn LessonColumn() -> impl IntoView {
    let store = use_store();
    let key = store.memo(|workspace| workspace.lessons().key(workspace.view().lab));
    let is_writing = store.memo(Workspace::is_writing);
    let open = move || {
        // Merely tracking a memo would never run it.
        key.get();
        view! { <OpenLesson /> }
    };
    let lesson = move || {
        view! {
            <BackToEditor />
            {afresh(open)}
        }
    };
    view! {
        <div class="lesson">
            <Show when=move || is_writing.get() fallback=lesson>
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
        .filter(|_| !workspace.step().shows_its_data())?;
    if workspace.view().table_purpose() == Purpose::ManyInputs {
        let (rows, inputs) = (
            counted(data.len(), "row", "rows"),
            counted(data.input_count(), "input", "inputs"),
        );
        return Some(format!(
            "Your table has {rows} of {inputs}, and the target is {}.",
            data.y_label
        ));
    }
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
    let lesson = store.latest().lesson().clone();
    let is_lecturers = store.latest().lessons().own().is_some();
    let own_words = store.memo(about_own_data);
    let has_own_data = Memo::new(move |_| own_words.read().is_some());
    let has_other_data = store.memo(|workspace| !workspace.step().shows_its_data());
    let (lead, background) = lesson.lead_and_background();
    let lead = to_html(lead);
    let afterwords = [
        ("Background", background),
        ("Where this stops being true", &lesson.limits),
        ("Further reading", &lesson.reading),
    ];
    let afterword = |(title, text): (&'static str, &str)| {
        view! {
            <h3>{title}</h3>
            <div class="prose" inner_html=to_html(text) />
        }
    };
    let afterwords = afterwords
        .into_iter()
        .filter(|(_, text)| !text.trim().is_empty())
        .map(afterword)
        .collect_view();
    let afterwords = (!afterwords.is_empty()).then(|| {
        view! {
            <details class="afterword" hidden=has_own_data>
                <summary>"More about this lesson"</summary>
                {afterwords}
            </details>
        }
    });
    // The app's own page also has this under All labs, but a student of a lecturer's lesson may never go there.
    let offers_answers = (is_lecturers || !store.site.is_page) && !lesson.is_homework();
    let has_answers = store
        .memo(|workspace| !workspace.answers().is_empty() && !workspace.drafts().is_on_trial());
    let may_be_closed = is_lecturers && !store.site.element().has_attribute("data-scorm");
    let resume = move |_| store.act(Action::GoTo(store.latest().step().position));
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
            {afterwords} <Show when=move || offers_answers && has_answers.get()>
                <SaveAnswers />
            </Show>
            {may_be_closed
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
