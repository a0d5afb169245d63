//! What the selected step asks for, and the key of a number.

use super::choices::Choices;
use super::context::use_editor;
use super::fields::Line;
use crate::components::widgets::{Checkbox, Picker, Select};
use leptos::prelude::*;
use overfit_engine::lesson::{KeyError, Response, Step, StepEdit, WrittenKey};
use overfit_engine::text::capitalised;
use overfit_engine::workspace::readouts_of;

const USUAL_TOLERANCE: &str = "2%";

fn new_number() -> Response {
    Response::Number(WrittenKey {
        value: String::new(),
        tolerance: USUAL_TOLERANCE.into(),
    })
}

#[component]
pub fn ResponseForm() -> impl IntoView {
    let editor = use_editor();
    let kind = editor.step_memo(|step| match &step.response {
        Response::Number(_) => new_number(),
        other => other.clone(),
    });
    let kinds = [
        (Response::Choice, "A choice, or only thought"),
        (Response::Poll, "A poll, with no right answer"),
        (new_number(), "A number"),
        (Response::Text, "A few sentences"),
    ];
    let kinds = Vec::from(kinds.map(|(kind, words)| (kind, words.to_string())));
    view! {
        <div class="options">
            <Picker
                label="Asks for"
                options=kinds
                current=kind
                on_choose=move |kind| _ = editor.edit_step(StepEdit::Response(kind))
            />
            <Checkbox
                label="Words alone, with no figure"
                is_on=editor.step_memo(Step::is_words_alone)
                on_turn=move |is_on| _ = editor.edit_step(StepEdit::WordsAlone(is_on))
            />
        </div>
        <Show when=move || !kind.read().is_typed()>
            <Choices />
        </Show>
        <Show when=move || matches!(kind.get(), Response::Number(_))>
            <KeyForm />
        </Show>
    }
}

#[component]
fn KeyForm() -> impl IntoView {
    let editor = use_editor();
    let key = editor.step_memo(|step| match &step.response {
        Response::Number(key) => key.clone(),
        _ => WrittenKey::default(),
    });
    let view = editor.step_memo(|step| step.set.clone());
    let sources = Memo::new(move |_| {
        let readouts = readouts_of(
            &view.read(),
            editor.store.latest().drafts().draft().lesson(),
        );
        let readouts = readouts
            .into_iter()
            .map(|readout| (readout.id.to_string(), readout.label));
        Vec::from_iter(
            [(String::new(), "A constant".into())]
                .into_iter()
                .chain(readouts),
        )
    });
    let source = Memo::new(move |_| {
        let value = key.get().value;
        let is_readout = sources.read().iter().any(|(id, _)| *id == value);
        if is_readout { value } else { String::new() }
    });
    let set_value = move |value| {
        editor.edit_step(StepEdit::Key(WrittenKey {
            value,
            ..key.get_untracked()
        }))
    };
    let set_tolerance = move |tolerance| {
        editor.edit_step(StepEdit::Key(WrittenKey {
            tolerance,
            ..key.get_untracked()
        }))
    };
    let fault = move || {
        key.read()
            .read()
            .err()
            .filter(|error| *error != KeyError::Missing)
    };
    view! {
        <div class="options">
            <Select
                label="Key"
                options=sources
                value=source
                on_choose=move |id| _ = set_value(id)
            />
        </div>
        <div class="editor-row key-fields">
            <label class="entry" hidden=move || !source.read().is_empty()>
                <span>"Right value"</span>
                <Line text=Memo::new(move |_| key.get().value) on_type=set_value />
            </label>
            <label class="entry">
                <span>"Tolerance"</span>
                <Line
                    text=Memo::new(move |_| key.get().tolerance)
                    on_type=set_tolerance
                    attr:placeholder="0.01 or 5%"
                />
            </label>
        </div>
        <p class="hint">{move || fault().map(capitalised)}</p>
    }
}
