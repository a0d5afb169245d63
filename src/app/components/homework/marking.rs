//! The marking of a class: its files, how it did on each question, and the gradebook.

use super::intake::add_files;
use super::question::QuestionAnswers;
use crate::components::kept_work::NotStored;
use crate::components::widgets::{Button, FilesButton, Glyph, afresh, aria};
use crate::state::{Store, use_saver, use_store, use_task};
use leptos::prelude::*;
use overfit_engine::figure::number::percent;
use overfit_engine::lesson::Lesson;
use overfit_engine::workspace::homework::{Class, Mark, MarkingAction, Row};
use overfit_engine::workspace::{Action, OwnLesson};
use std::rc::Rc;
use std::sync::Arc;

#[component]
pub fn MarkClass() -> impl IntoView {
    let own = use_store().latest().homework_to_mark().cloned();
    own.map(|own| view! { <Marking own /> })
}

#[component]
fn Marking(own: Rc<OwnLesson>) -> impl IntoView {
    let store = use_store();
    let lesson = Arc::new(own.lesson.clone());
    let files = store.memo(|workspace| {
        let own = workspace.homework_to_mark();
        own.map_or_else(Vec::new, |own| workspace.marking().file_ids(own))
    });
    let task = use_task(move || {
        // Merely tracking a memo would never run it.
        files.get();
        Class::mark(&own, store.latest().marking()).map(Arc::new)
    });
    let is_reading = move || store.screen.readings_under_way.get() > 0;
    let results = move || {
        let class = task.result.get().filter(|class| !class.rows.is_empty())?;
        Some(view! { <Results class lesson=lesson.clone() /> })
    };
    let is_not_stored = move || store.persistence.is_some_and(|kept| kept.is_refused.get());
    view! {
        <div class="options">
            <FilesButton
                label="Add answers files"
                accept=".json,.zip"
                multiple=true
                on_pick=move |files| add_files(store, files)
            />
            <span class="hint">
                "Or drop them here, or the zip from your course site. They do not leave this browser."
            </span>
        </div>
        <Show when=is_not_stored>
            <div class="notice" role="alert">
                <NotStored />
            </div>
        </Show>
        <Refusals />
        <Show when=is_reading>
            <progress class="task" aria-label="Reading the files" />
        </Show>
        <Show when=move || task.result.read().is_none() && !is_reading()>
            <progress class="task" aria-label="Marking" value=task.progress />
        </Show>
        {afresh(results)}
    }
}

#[component]
fn Refusals() -> impl IntoView {
    let refusals = use_store().memo(|workspace| workspace.marking().refusals().to_vec());
    let line = |refusal| view! { <li>{format!("{refusal}")}</li> };
    view! {
        <div role="status">
            <Show when=move || !refusals.read().is_empty()>
                <div class="notice file-notes" tabindex="0">
                    <strong>{move || format!("Files left out: {}.", refusals.read().len())}</strong>
                    <ul>{move || refusals.get().into_iter().map(line).collect_view()}</ul>
                </div>
            </Show>
        </div>
    }
}

fn superseded(store: Store, class: &Class, earlier: &Row) -> Option<impl IntoView + use<>> {
    let latest = class
        .rows
        .iter()
        .find(|row| row.student == earlier.student)?;
    let words = format!(
        "{} is a duplicate for {}. The file with the latest answer counts, which is {}.",
        earlier.file, earlier.student, latest.file
    );
    let id = latest.file_id.clone();
    let remove = move |_| store.act(Action::Marking(MarkingAction::Remove(id.clone())));
    Some(view! {
        <div class="notice">
            <span>{words}</span>
            <Button label=format!("Remove {}", latest.file) on:click=remove />
        </div>
    })
}

#[component]
fn Results(class: Arc<Class>, lesson: Arc<Lesson>) -> impl IntoView {
    let store = use_store();
    let saver = use_saver();
    let steps: Vec<usize> = (0..lesson.steps.len())
        .filter(|&step| lesson.needs_answer(step))
        .collect();
    // After a look at a student's figure, she comes back to the same question.
    let on_show = store.latest().step().position.step;
    let selected = RwSignal::new(steps.iter().copied().find(|&step| step >= on_show));
    let duplicates = class
        .superseded
        .iter()
        .map(|row| superseded(store, &class, row))
        .collect_view();
    let count = format!("Students: {}", class.rows.len());
    let (class, lesson) = (StoredValue::new(class), StoredValue::new(lesson));
    let save = move |_| {
        let lesson = lesson.get_value();
        let csv = class
            .get_value()
            .gradebook(&lesson, store.latest().marking());
        saver.save_text(&format!("{}-gradebook.csv", lesson.file_stem()), &csv);
    };
    let summary = |step| view! { <QuestionSummary class=class.get_value() lesson=lesson.get_value() step selected /> };
    let answers = move || {
        let step = selected.get()?;
        Some(view! { <QuestionAnswers class=class.get_value() lesson=lesson.get_value() step /> })
    };
    view! {
        {duplicates}
        <div class="options">
            <h3 class="grow">{count}</h3>
            <Button
                glyph=Glyph::Download
                label="Save the gradebook"
                class:primary=true
                on:click=save
            />
        </div>
        <table class="marks" aria-label="The class by question">
            <thead>
                <tr>
                    <th class="words">"Question"</th>
                    <th>"Answered"</th>
                    <th>"Mean mark"</th>
                    <th>"To mark"</th>
                </tr>
            </thead>
            <tbody>{steps.into_iter().map(summary).collect_view()}</tbody>
        </table>
        {afresh(answers)}
        <RemoveClass />
    }
}

#[component]
fn QuestionSummary(
    class: Arc<Class>,
    lesson: Arc<Lesson>,
    step: usize,
    selected: RwSignal<Option<usize>>,
) -> impl IntoView {
    let answered = class
        .rows
        .iter()
        .filter(|row| row.cells[step].is_some())
        .count();
    let is_marked = lesson.is_marked(step);
    let marks = use_store().memo(move |workspace| {
        let marks = class.marks(step, workspace.marking()).filter(|_| is_marked);
        Vec::from_iter(marks.map(Mark::value))
    });
    let awaited = move || marks.read().iter().filter(|mark| mark.is_none()).count();
    let mean = move || match marks.read().iter().copied().sum::<Option<f64>>() {
        Some(sum) if is_marked => percent(sum / marks.read().len() as f64),
        _ => "–".into(),
    };
    let is_selected = move || selected.get() == Some(step);
    view! {
        <tr class:chosen=is_selected>
            <td class="words">
                <button
                    type="button"
                    class="quiet"
                    aria-pressed=move || aria(is_selected())
                    on:click=move |_| selected.set(Some(step))
                >
                    {format!("{}. {}", step + 1, lesson.steps[step].title)}
                </button>
            </td>
            <td>{answered}</td>
            <td>{mean}</td>
            <td>{awaited}</td>
        </tr>
    }
}

#[component]
fn RemoveClass() -> impl IntoView {
    let store = use_store();
    let is_in_doubt = RwSignal::new(false);
    let where_kept = match store.persistence {
        Some(_) => "The files and your marks are kept in this browser.",
        None => "This page keeps nothing, so save the gradebook before you leave.",
    };
    view! {
        <div class="options">
            <span class="hint grow">{where_kept}</span>
            <Button
                glyph=Glyph::Delete
                label="Delete the files and marks"
                attr:aria-expanded=move || aria(is_in_doubt.get())
                on:click=move |_| is_in_doubt.set(!is_in_doubt.get_untracked())
            />
            <Show when=move || is_in_doubt.get()>
                <Button
                    label="Delete them for good"
                    on:click=move |_| store.act(Action::Marking(MarkingAction::RemoveAll))
                />
            </Show>
        </div>
    }
}
