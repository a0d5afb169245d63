//! The selected step. One form serves every step, so moving or deleting one leaves the focus in place.

use super::context::use_editor;
use super::fields::{Line, Passage};
use super::response::ResponseForm;
use super::views::{AnswerView, QuestionView};
use crate::components::widgets::{Glyph, IconButton, aria};
use leptos::prelude::*;
use overfit_engine::lesson::{Edit, StepEdit};

#[component]
pub fn StepForm() -> impl IntoView {
    let editor = use_editor();
    view! {
        <div class="step-form">
            <StepTools />
            <label class="entry">
                <span>"Step title"</span>
                <Line
                    text=editor.step_memo(|step| step.title.clone())
                    on_type=move |text| editor.edit_step(StepEdit::Title(text))
                />
            </label>
            <Passage
                label="Question"
                text=editor.step_memo(|step| step.question.clone())
                on_type=move |text| editor.edit_step(StepEdit::Question(text))
            />
            <QuestionView />
            <ResponseForm />
            <Passage
                label="Answer"
                text=editor.step_memo(|step| step.answer.clone())
                on_type=move |text| editor.edit_step(StepEdit::Answer(text))
            />
            <AnswerView />
        </div>
    }
}

#[component]
fn StepTools() -> impl IntoView {
    let editor = use_editor();
    let count = editor.lesson_memo(|lesson, _| lesson.steps.len());
    let selected = editor.lesson_memo(|_, step| step);
    let neighbour = move |offset: isize| {
        let step = selected.get().checked_add_signed(offset);
        step.filter(|&step| step < count.get())
    };
    let shift = move |offset: isize| {
        let from = editor.step();
        if let Some(to) = untrack(|| neighbour(offset))
            && editor.edit(Edit::MoveStep { from, to })
        {
            editor.say(format!("It is now step {}.", to + 1));
        }
    };
    let delete = move |_| {
        let step = editor.step();
        if editor.edit(Edit::DeleteStep(step)) {
            editor.say(format!("Step {} deleted. Undo brings it back.", step + 1));
        }
    };
    view! {
        <div class="editor-row">
            <h3>{move || format!("Step {} of {}", selected.get() + 1, count.get())}</h3>
            <IconButton
                glyph=Glyph::Up
                label="Move step earlier"
                attr:aria-disabled=move || aria(neighbour(-1).is_none())
                on:click=move |_| shift(-1)
            />
            <IconButton
                glyph=Glyph::Down
                label="Move step later"
                attr:aria-disabled=move || aria(neighbour(1).is_none())
                on:click=move |_| shift(1)
            />
            <IconButton glyph=Glyph::Delete label="Delete step" on:click=delete />
        </div>
    }
}
