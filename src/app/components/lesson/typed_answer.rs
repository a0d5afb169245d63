//! The field for a number or a few sentences, and how the number compares with the key.

use super::step::Outcome;
use crate::state::{Store, use_store, use_task};
use leptos::either::Either;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_use_event_listener::use_event_listener;
use overfit_engine::figure::number::{brief, significant};
use overfit_engine::job::Task;
use overfit_engine::lesson::{Response, read_number};
use overfit_engine::workspace::{Action, Given, MOST_TYPED, Student, Workspace};
use web_sys::SubmitEvent;

/// Enough to show a student how what they typed was read.
const READ_DIGITS: usize = 6;

/// A lesson's key, and its student.
type Sitting = (String, Option<Student>);

fn sitting(workspace: &Workspace) -> Sitting {
    let lessons = workspace.lessons();
    (
        lessons.key(workspace.view().lab),
        lessons.student().cloned(),
    )
}

/// Nothing, unless the current step asks for something to be typed.
#[component]
pub fn TypedAnswer() -> impl IntoView {
    let asked = use_store().memo(|workspace| {
        let step = workspace.step();
        let response = &step.content().response;
        let is_number = matches!(response, Response::Number(_));
        response
            .is_typed()
            .then(|| (sitting(workspace), step.position.step, is_number))
    });
    move || {
        let (sitting, step, is_number) = asked.get()?;
        Some(view! { <Field sitting step is_number /> })
    }
}

#[component]
fn Field(sitting: Sitting, step: usize, is_number: bool) -> impl IntoView {
    let store = use_store();
    let is_homework = store.latest().lesson().is_homework();
    let is_revealed = store.memo(|workspace| workspace.step().position.is_revealed);
    // In a lesson, a second try starts afresh.
    let saved = store.memo(move |workspace| {
        let answers = workspace.lesson_answers();
        let typed = answers
            .get(step)
            .and_then(|answers| answers.latest()?.typed());
        let is_shown = is_homework || workspace.step().position.is_revealed;
        typed.filter(|_| is_shown).unwrap_or_default().to_string()
    });
    let unsent = RwSignal::new(None::<String>);
    let fault = RwSignal::new(None::<String>);
    let sitting = StoredValue::new(sitting);
    let send = move || {
        let Some(text) = unsent.try_get_untracked().flatten() else {
            return;
        };
        match check(&text, is_number, saved.read_untracked().is_empty()) {
            Ok(()) => {
                unsent.set(None);
                answer(store, &sitting.get_value(), step, text);
            }
            Err(words) => fault.set(Some(words)),
        }
    };
    // A homework keeps what has been typed, however the student leaves the field.
    let keep = move || _ = is_homework.then(send);
    _ = use_event_listener(window(), ev::beforeunload, move |_| keep());
    _ = use_event_listener(document(), ev::visibilitychange, move |_| keep());
    on_cleanup(move || {
        let text = unsent.try_get_untracked().flatten();
        let text = text.filter(|text| is_homework && check(text, is_number, true).is_ok());
        if let Some((text, sitting)) = text.zip(sitting.try_get_value()) {
            spawn_local(async move { answer(store, &sitting, step, text) });
        }
    });
    let on_input = move |event| {
        unsent.set(Some(event_target_value(&event)));
        fault.set(None);
    };
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        send();
    };
    let status = move || {
        let is_saved = is_homework && unsent.read().is_none() && !saved.read().is_empty();
        fault.get().or_else(|| {
            is_saved.then(
                || match read_number(&saved.read()).ok().filter(|_| is_number) {
                    Some(number) => format!(
                        "Your answer is recorded as {}.",
                        significant(number, READ_DIGITS)
                    ),
                    None => "Your answer is recorded.".into(),
                },
            )
        })
    };
    let field = match is_number {
        true => Either::Left(view! { <input type="text" autocomplete="off" spellcheck="false" /> }),
        false => Either::Right(view! { <textarea rows="4" /> }),
    };
    let attributes = view! {
        <{..}
            maxlength=MOST_TYPED.to_string()
            readonly=is_revealed
            prop:value=saved
            on:input=on_input
            on:blur=move |_| keep()
        />
    };
    view! {
        <form class="typed-answer" class:sentences=!is_number on:submit=on_submit>
            <label class="entry">
                <span>"Your answer"</span>
                {field.add_any_attr(attributes)}
            </label>
            <button type="submit" class:idle=is_revealed>
                "Answer"
            </button>
            <p class="hint" class:fault=move || fault.read().is_some() role="status">
                {status}
            </p>
        </form>
        <Show when=move || is_number && is_revealed.get()>
            <Comparison step />
        </Show>
    }
}

/// An empty field takes back an earlier answer.
fn check(text: &str, is_number: bool, is_first: bool) -> Result<(), String> {
    match text.trim() {
        "" if is_first => Err("Type an answer first.".into()),
        "" => Ok(()),
        text if is_number => read_number(text)
            .map(drop)
            .map_err(|error| error.to_string()),
        _ => Ok(()),
    }
}

/// Does nothing if the lesson or the student has changed meanwhile.
fn answer(store: Store, meant: &Sitting, step: usize, text: String) {
    if !store.is_disposed() && sitting(&store.latest()) == *meant {
        store.act(Action::Answer(step, Given::Typed(text)));
    }
}

#[component]
fn Comparison(step: usize) -> impl IntoView {
    let store = use_store();
    let right = use_task(move || {
        let workspace = store.latest();
        let student = workspace.lessons().homework_student().cloned();
        match workspace.lessons().own() {
            Some(own) if step < own.lesson.steps.len() => own.right_number(student, step),
            _ => Task::ready(None),
        }
    });
    let is_right = store.memo(move |workspace| {
        let answers = workspace.lesson_answers();
        let attempt = answers.get(step)?.latest()?;
        workspace
            .lessons()
            .own()?
            .judge(step, attempt, right.result.get()?)
    });
    move || {
        let words = format!("The answer is {}.", brief(right.result.get()??));
        Some(view! {
            {is_right.get().map(|is_right| view! { <Outcome is_right /> })}
            <p class="right-number">{words}</p>
        })
    }
}
