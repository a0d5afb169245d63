//! Every student's answer to one question, with its mark.

use crate::components::widgets::{Glyph, IconButton, aria};
use crate::state::use_store;
use leptos::prelude::*;
use overfit_engine::figure::number::significant;
use overfit_engine::lesson::{Choice, Lesson, Response, Step, inline_html, plain_text};
use overfit_engine::workspace::Action;
use overfit_engine::workspace::homework::{Cell, Class, Mark, MarkingAction, Row};
use std::sync::Arc;

const MARKS: [(f64, &str); 3] = [(0.0, "0"), (0.5, "0.5"), (1.0, "1")];
/// One more than a readout shows.
const KEY_DIGITS: usize = 4;

#[component]
pub fn QuestionAnswers(class: Arc<Class>, lesson: Arc<Lesson>, step: usize) -> impl IntoView {
    let asked = &lesson.steps[step];
    let is_marked = lesson.is_marked(step);
    let is_number = matches!(asked.response, Response::Number(_));
    let row = |row: &Row| {
        let cell = row.cells[step].clone();
        let right = cell.as_ref().and_then(|cell| cell.right_number);
        let right = right.map(|number| significant(number, KEY_DIGITS));
        view! {
            <tr>
                <td class="words" title=row.file.clone()>
                    {row.student.to_string()}
                </td>
                <td class="words given">{given(cell.as_ref())}</td>
                {is_number.then(|| view! { <td>{right}</td> })}
                <td>{cell.map(|cell| view! { <Tools cell is_marked /> })}</td>
            </tr>
        }
    };
    view! {
        <p>{plain_text(&asked.question)}</p>
        {tally(&class, asked, step)}
        <div class="scroller" role="group" aria-label="Answers" tabindex="0">
            <table class="marks" aria-label=format!("Answers to question {}", step + 1)>
                <thead>
                    <tr>
                        <th class="words">"Student"</th>
                        <th class="words">"Answer"</th>
                        {is_number.then(|| view! { <th>"Key"</th> })}
                        <th>{if is_marked { "Mark and figure" } else { "Figure" }}</th>
                    </tr>
                </thead>
                <tbody>{class.rows.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

fn given(cell: Option<&Cell>) -> impl IntoView + use<> {
    let remark = match cell {
        None => Some("No answer"),
        Some(cell) => cell
            .has_changed
            .then_some("The question has changed since."),
    };
    view! {
        {cell.map(|cell| cell.given.clone())}
        {remark.map(|words| view! { <p class="hint">{words}</p> })}
    }
}

/// How many took each choice.
fn tally(class: &Class, asked: &Step, step: usize) -> Option<impl IntoView + use<>> {
    let line = |(place, choice): (usize, &Choice)| {
        let cells = class.rows.iter().filter_map(|row| row.cells[step].as_ref());
        let count = cells.filter(|cell| cell.choice == Some(place)).count();
        view! {
            <li>
                <meter max=class.rows.len() value=count aria-hidden="true" />
                <strong>{count}</strong>
                <span>
                    {format!("{}. ", Choice::letter(place))}
                    <span inner_html=inline_html(&choice.text) />
                    {choice.is_right.then_some(" (right)")}
                </span>
            </li>
        }
    };
    let lines = asked.choices.iter().enumerate().map(line).collect_view();
    (!asked.choices.is_empty()).then(|| view! { <ul class="tally">{lines}</ul> })
}

/// A mark that she presses again goes back to what it was without her.
#[component]
fn Tools(cell: Cell, is_marked: bool) -> impl IntoView {
    let store = use_store();
    let student = cell.seen.student.clone();
    let cell = StoredValue::new(cell);
    let mark = store.memo(move |workspace| Mark::of(Some(&cell.read_value()), workspace.marking()));
    let button = move |(value, label): (f64, &'static str)| {
        let give = move |_| {
            let value = Some(value).filter(|_| mark.get_untracked() != Mark::Lecturers(value));
            store.act(Action::Marking(MarkingAction::Mark(
                cell.get_value().id,
                value,
            )));
        };
        view! {
            <button
                type="button"
                aria-pressed=move || aria(mark.get().value() == Some(value))
                on:click=give
            >
                {label}
            </button>
        }
    };
    let show = move |_| {
        let seen = cell.get_value().seen;
        store.screen.close();
        store.act(Action::ShowAsSeen(seen));
    };
    view! {
        <div class="mark-tools" role="group" aria-label=format!("Mark for {student}")>
            {is_marked.then(|| MARKS.map(button))}
            <IconButton
                glyph=Glyph::Present
                label=format!("Show the figure of {student}")
                on:click=show
            />
        </div>
    }
}
