//! One step: its question, the student's prediction, and then the answer beside it.

use super::typed_answer::TypedAnswer;
use crate::components::homework::{HandIn, LecturersTools, StudentName};
use crate::components::lab_link::neighbour;
use crate::components::widgets::{Button, Glyph, Icon, aria};
use crate::state::use_store;
use leptos::prelude::*;
use overfit_engine::lesson::{Choice, Step, built_in, inline_html, to_html};
use overfit_engine::text::quoted;
use overfit_engine::workspace::{Action, Given, Position, StepAnswers, Workspace};
use web_sys::MouseEvent;

/// What a step is called before and after its answer is known.
struct Titles {
    asking: String,
    answered: String,
}

impl Titles {
    fn new(step: &Step, is_built_in: bool) -> Self {
        // The titles in a built-in lesson sum up the answers.
        let asking = match is_built_in {
            true => "Question".into(),
            false => step.title.clone(),
        };
        let answered = step.title.clone();
        Self { asking, answered }
    }

    fn shown(&self, is_answered: bool) -> String {
        if is_answered {
            &self.answered
        } else {
            &self.asking
        }
        .clone()
    }
}

#[component]
pub fn StepCard(steps: Vec<Step>) -> impl IntoView {
    let store = use_store();
    let count = steps.len();
    let across_labs = built_in::ACROSS_LABS.map(|(name, _)| built_in::text(name));
    let own = store.latest().lessons().own().cloned();
    let is_built_in = own.is_none_or(|own| across_labs.contains(&own.text.as_str()));
    let is_homework = store.latest().lesson().is_homework();
    let awaits_student = store.memo(Workspace::awaits_student);
    let titles_of = |step| Titles::new(step, is_built_in);
    let titles: Vec<Titles> = steps.iter().map(titles_of).collect();
    let steps = StoredValue::new(steps);
    let position = store.memo(|workspace| workspace.step().position);
    // The position may already be another lesson's when this one is about to go.
    let step = Memo::new(move |_| steps.read_value()[position.get().step.min(count - 1)].clone());
    let is_revealed = Memo::new(move |_| position.get().is_revealed);
    let wants_choice = move || !is_revealed.get() && step.read().takes_answer();
    let heading = move || {
        let titles = Titles::new(&step.read(), is_built_in);
        titles.shown(is_revealed.get())
    };
    let has_strayed = store.memo(|workspace| !workspace.step().shows_its_picture());
    let way_back = move || {
        match is_revealed.get() {
            // Its questions ask the student to change the picture.
            _ if is_homework => "Reset this question’s picture",
            true => "Go to this answer’s picture",
            false => "Go to this question’s picture",
        }
        .to_string()
    };
    let next = store.memo(|workspace| workspace.step().next());
    let label = move || match next.get() {
        Some(next) if next.is_revealed => "Show me",
        Some(next)
            if steps
                .read_value()
                .get(next.step)
                .is_some_and(Step::is_slide) =>
        {
            "Next"
        }
        Some(_) => "Next question",
        None => "Start again",
    };
    let go_on = move |event: MouseEvent| {
        // The second click of a double click would skip the answer, or the question.
        if event.detail() == 2 {
            return;
        }
        store.act(Action::forward_to(next.get_untracked().unwrap_or_default()));
    };
    view! {
        <div
            class="step"
            class:answered=is_revealed
            class:strayed=has_strayed
            class:lettered=!is_built_in
            class:of-homework=is_homework
            class:nameless=awaits_student
        >
            {is_homework.then(|| view! { <StudentName /> })}
            <div class="step-head">
                <h3 class:idle=has_strayed>
                    <small>{move || format!("{} / {count}", position.get().step + 1)}</small>
                    " "
                    {heading}
                </h3>
                <Button
                    glyph=Glyph::Reset
                    label=Signal::derive(way_back)
                    class:idle=move || !has_strayed.get()
                    on:click=move |_| store.act(Action::GoTo(position.get_untracked()))
                />
            </div>
            <button
                type="button"
                class="go-on"
                class:primary=move || !wants_choice()
                class:idle=move || is_homework && next.get().is_none()
                on:click=go_on
            >
                <span>{label}</span>
                <Icon glyph=Glyph::Next />
            </button>
            <div class="step-text" aria-live="polite">
                {move || view! { <Prediction step=step.get() /> }}
                <Show when=move || next.read().is_none() && !is_homework>
                    <Ending />
                </Show>
            </div>
            <Pills titles />
            {is_homework
                .then(|| {
                    view! {
                        <HandIn />
                        <LecturersTools />
                    }
                })}
        </div>
    }
}

#[component]
fn Ending() -> impl IntoView {
    let following = use_store()
        .memo(|workspace| neighbour(workspace, 1).filter(|_| workspace.lessons().own().is_none()));
    let words = move || match following.get().filter(|_| use_store().site.is_page) {
        Some(lab) => format!(
            "This is the end of the lesson. The next lab is “{}”.",
            lab.title
        ),
        None => "This is the end of the lesson.".into(),
    };
    view! { <p class="ending">{words}</p> }
}

/// What the student should know about their earlier attempts at `step`.
fn remarks(answers: &StepAnswers, step: &Step, first_counts: bool) -> Vec<String> {
    let changed = answers
        .has_changed(step)
        .then(|| "This question has changed since you answered it.".into());
    let first = answers
        .first_of_several()
        .filter(|_| first_counts)
        .map(|first| match first.given() {
            Some(given) => format!(
                "Your first answer, {}, counts as your prediction.",
                quoted(&given)
            ),
            None => "The first time, you saw the answer without a prediction.".into(),
        });
    changed.into_iter().chain(first).collect()
}

#[component]
fn Prediction(step: Step) -> impl IntoView {
    let store = use_store();
    let is_revealed = store.memo(|workspace| workspace.step().position.is_revealed);
    let is_homework = store.latest().lesson().is_homework();
    let answers = store.memo(|workspace| {
        workspace
            .lesson_answers()
            .swap_remove(workspace.step().position.step)
    });
    let asked = step.clone();
    let made = Memo::new(move |_| {
        answers
            .read()
            .latest()?
            .choice_in(&asked)
            .filter(|_| is_homework || is_revealed.get())
    });
    let asked = step.clone();
    let remarks = move || {
        let remarks = remarks(&answers.read(), &asked, is_revealed.get() && !is_homework);
        remarks
            .into_iter()
            .map(|words| view! { <p class="hint">{words}</p> })
            .collect_view()
    };
    let choice = move |(index, choice): (usize, &Choice)| {
        let is_right = choice.is_right;
        let is_marked_right = move || is_revealed.get() && is_right;
        let choose = move |_| {
            if !is_revealed.get_untracked() {
                let step = store.latest().step().position.step;
                store.act(Action::Answer(step, Given::Choice(index)));
            }
        };
        view! {
            <button
                type="button"
                class:right=is_marked_right
                aria-description=Choice::letter(index)
                aria-pressed=move || aria(made.get() == Some(index))
                aria-disabled=move || aria(is_revealed.get())
                on:click=choose
            >
                <span class="letter" aria-hidden="true" data-letter=Choice::letter(index) />
                <span inner_html=inline_html(&choice.text) />
                <Show when=is_marked_right>
                    <Icon glyph=Glyph::Tick />
                    <span class="unseen">" (the right answer)"</span>
                </Show>
            </button>
        }
    };
    let choices = (!step.choices.is_empty()).then(|| {
        let buttons = step.choices.iter().enumerate().map(choice).collect_view();
        view! {
            <div
                class="choices"
                role="group"
                aria-label=if is_homework { "Your answer" } else { "Your prediction" }
            >
                {buttons}
            </div>
        }
    });
    let question = to_html(&step.question);
    let answer = to_html(&step.answer);
    let outcome = move || {
        let is_right = step.is_right(made.get().filter(|_| is_revealed.get())?)?;
        Some(view! { <Outcome is_right /> })
    };
    view! {
        <div class="predict prose" inner_html=question />
        {choices}
        <TypedAnswer />
        {outcome}
        <div
            class="explain prose"
            inner_html=move || if is_revealed.get() { answer.clone() } else { String::new() }
        />
        {remarks}
    }
}

#[component]
pub fn Outcome(is_right: bool) -> impl IntoView {
    view! {
        <strong class="outcome" class:right=is_right>
            {if is_right { "Right." } else { "Not quite." }}
        </strong>
    }
}

/// A lesson's step that is done opens at its answer, and any other at its question.
#[component]
fn Pills(titles: Vec<Titles>) -> impl IntoView {
    let store = use_store();
    let current = store.memo(|workspace| workspace.step().position.step);
    let done = store.memo(|workspace| {
        Vec::from_iter(workspace.lesson_answers().iter().map(StepAnswers::is_done))
    });
    let pill = move |(step, titles): (usize, Titles)| {
        let is_done = move || done.read().get(step) == Some(&true);
        let title = Signal::derive(move || titles.shown(is_done()));
        let open = move |_| {
            store.act(Action::GoTo(Position {
                step,
                is_revealed: untrack(is_done) && !store.latest().lesson().is_homework(),
            }))
        };
        view! {
            <button
                type="button"
                class:done=is_done
                aria-label=move || format!("{}: {}", step + 1, title.get())
                aria-description=move || is_done().then_some("Done")
                aria-current=move || (current.get() == step).then_some("step")
                title=title
                on:click=open
            >
                {step + 1}
            </button>
        }
    };
    view! {
        <div class="pills" role="group" aria-label="Lesson steps">
            {titles.into_iter().enumerate().map(pill).collect_view()}
        </div>
    }
}
