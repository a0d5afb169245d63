//! The views that go with a step's question and its answer.

use super::context::use_editor;
use crate::components::widgets::Button;
use leptos::prelude::*;
use overfit_engine::lesson::StepEdit;
use overfit_engine::settings::link::Pairs;
use overfit_engine::workspace::{DraftAction, describe_view};

#[component]
pub fn QuestionView() -> impl IntoView {
    let editor = use_editor();
    let view = editor.lesson_memo(|lesson, step| lesson.question_view(step).unwrap_or_default());
    let has_own = editor.step_memo(|step| step.ask.is_some());
    view! {
        <ViewRow is_answer=false view>
            <Show when=move || has_own.get()>
                <Button
                    label="Clear"
                    attr:aria-label="Clear the question’s view"
                    attr:title="Leave the view of the step before on show"
                    on:click=move |_| _ = editor.edit_step(StepEdit::Ask(None))
                />
            </Show>
        </ViewRow>
    }
}

#[component]
pub fn AnswerView() -> impl IntoView {
    let view = use_editor().step_memo(|step| step.set.clone());
    view! { <ViewRow is_answer=true view /> }
}

#[component]
fn ViewRow(
    is_answer: bool,
    view: Memo<Pairs>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let editor = use_editor();
    let part = if is_answer { "answer" } else { "question" };
    let show = move |_| _ = editor.act(DraftAction::ShowView { is_answer });
    let capture = move |_| {
        let step = editor.step();
        if editor.act(DraftAction::UseView { is_answer }) {
            editor.say(format!(
                "The {part} of step {} now has this view.",
                step + 1
            ));
        }
    };
    view! {
        <div class="step-view">
            <p class="hint">
                <strong>{format!("Shown with the {part}. ")}</strong>
                {move || describe_view(&view.read())}
            </p>
            <Button
                label="Show"
                attr:aria-label=format!("Show the {part}’s view")
                on:click=show
            />
            <Button
                label="Use this view"
                attr:aria-label=format!("Use this view for the {part}")
                on:click=capture
            />
            {children.map(|children| children())}
        </div>
    }
}
