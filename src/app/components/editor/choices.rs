//! What a student may predict, with the right one marked.

use super::context::use_editor;
use super::fields::Line;
use crate::components::widgets::{Button, Glyph, IconButton};
use leptos::prelude::*;
use overfit_engine::lesson::{Choice, Response, StepEdit, inline_html};

#[component]
pub fn Choices() -> impl IntoView {
    let editor = use_editor();
    let count = editor.step_memo(|step| step.choices.len());
    let lacks_right = editor.step_memo(|step| {
        step.response.is_choice() && !step.choices.is_empty() && step.is_right(0).is_none()
    });
    let add = move |_| {
        if editor.edit_step(StepEdit::AddChoice) {
            editor.focus(".choice-list > :last-child input[type=text]");
        }
    };
    view! {
        <div class="choice-list" role="group" aria-label="Choices">
            <For each=move || 0..count.get() key=|index| *index let:index>
                <ChoiceRow index />
            </For>
        </div>
        <div class="editor-row">
            <Button glyph=Glyph::Add label="Add a choice" on:click=add />
            <span class="hint" hidden=move || !lacks_right.get()>
                "None is marked right."
            </span>
        </div>
    }
}

#[component]
fn ChoiceRow(index: usize) -> impl IntoView {
    let editor = use_editor();
    let number = index + 1;
    let choice = editor.step_memo(move |step| step.choices.get(index).cloned().unwrap_or_default());
    let text = Memo::new(move |_| choice.read().text.clone());
    let is_poll = editor.step_memo(|step| step.response == Response::Poll);
    let mark = move |is_right: bool| match is_right {
        true => editor.edit_step(StepEdit::MarkRight(index)),
        false => editor.edit_step(StepEdit::MarkWrong(index)),
    };
    // Plain words need no second showing.
    let preview = move || Some(inline_html(&text.read())).filter(|html| html.contains('<'));
    view! {
        <div>
            <div class="editor-row">
                <strong aria-hidden="true">{Choice::letter(index)}</strong>
                <Line
                    text
                    on_type=move |text| editor.edit_step(StepEdit::Choice(index, text))
                    attr:aria-label=format!("Choice {number}")
                    attr:placeholder=format!("Choice {number}")
                />
                <label class="field" hidden=is_poll>
                    <input
                        type="checkbox"
                        aria-label=format!("Choice {number} is right")
                        prop:checked=move || choice.read().is_right
                        on:change:target=move |event| _ = mark(event.target().checked())
                    />
                    "Right"
                </label>
                <IconButton
                    glyph=Glyph::Close
                    label=format!("Delete choice {number}")
                    on:click=move |_| _ = editor.edit_step(StepEdit::DeleteChoice(index))
                />
            </div>
            <div class="preview" inner_html=move || preview().unwrap_or_default() />
        </div>
    }
}
