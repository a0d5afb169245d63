//! The editor as a whole: its history, the lesson's own texts, and the ways out.

use super::context::{EditorContext, use_editor};
use super::fields::{Line, Passage};
use super::step_form::StepForm;
use super::step_list::StepList;
use crate::components::homework::MarkButton;
use crate::components::kept_work::NotStored;
use crate::components::widgets::{Button, Checkbox, Glyph, IconButton, aria};
use crate::state::{Dialog, use_store};
use leptos::context::Provider;
use leptos::prelude::*;
use overfit_engine::lesson::{Draft, DraftError, Edit};
use overfit_engine::workspace::DraftAction;
use web_sys::KeyboardEvent;

fn travel_for(event: &KeyboardEvent) -> Option<DraftAction> {
    // Windows reports AltGr, which types letters, as Ctrl and Alt.
    let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    match event.key().to_lowercase().as_str() {
        "z" if is_command && event.shift_key() => Some(DraftAction::Redo),
        "z" if is_command => Some(DraftAction::Undo),
        "y" if is_command && event.ctrl_key() => Some(DraftAction::Redo),
        _ => None,
    }
}

#[component]
pub fn Editor() -> impl IntoView {
    let store = use_store();
    let editor = EditorContext {
        store,
        root: NodeRef::new(),
        announcement: RwSignal::default(),
    };
    let has_steps = editor.lesson_memo(|lesson, _| !lesson.steps.is_empty());
    Effect::new(move || {
        if store.screen.is_editor_focus_due.get() {
            store.screen.is_editor_focus_due.set(false);
            editor.once_drawn(|root| _ = root.focus());
        }
    });
    // Outside the editor, the same keys undo edits of the points.
    let on_key = move |event: KeyboardEvent| {
        if let Some(travel) = travel_for(&event) {
            event.prevent_default();
            event.stop_propagation();
            editor.travel(travel);
        }
    };
    let advice = || {
        view! {
            <p class="hint">
                "Set the lab up as students should see it, with any pins and your own data, and add it as a step. "
                "Steps may be in different labs."
            </p>
        }
    };
    view! {
        <Provider value=editor>
            <section
                class="editor"
                aria-label="Lesson editor"
                tabindex="-1"
                node_ref=editor.root
                on:keydown=on_key
            >
                <Head />
                <div class="editor-body">
                    <LessonTexts />
                    <Show when=move || has_steps.get() fallback=advice>
                        <StepList />
                        <StepForm />
                    </Show>
                </div>
                <Foot has_steps />
                <p class="unseen" role="status">
                    {editor.announcement}
                </p>
            </section>
        </Provider>
    }
}

#[component]
fn Head() -> impl IntoView {
    let editor = use_editor();
    let store = editor.store;
    let cannot =
        move |can: fn(&Draft) -> bool| move || aria(!can(&store.settled().drafts().draft()));
    view! {
        <div class="editor-row">
            <h2>"Your lesson"</h2>
            <IconButton
                glyph=Glyph::Undo
                label="Undo in the lesson"
                attr:aria-disabled=cannot(Draft::can_undo)
                on:click=move |_| editor.travel(DraftAction::Undo)
            />
            <IconButton
                glyph=Glyph::Redo
                label="Redo in the lesson"
                attr:aria-disabled=cannot(Draft::can_redo)
                on:click=move |_| editor.travel(DraftAction::Redo)
            />
            <IconButton
                glyph=Glyph::Close
                label="Close the editor"
                on:click=move |_| _ = editor.act(DraftAction::Close)
            />
        </div>
        <Show when=move || {
            store.persistence.is_some_and(|persistence| persistence.is_refused.get())
        }>
            <div class="notice" role="alert">
                <NotStored />
            </div>
        </Show>
    }
}

#[component]
fn LessonTexts() -> impl IntoView {
    let editor = use_editor();
    view! {
        <label class="entry">
            <span>"Lesson title"</span>
            <Line
                text=editor.lesson_memo(|lesson, _| lesson.title.clone())
                on_type=move |text| editor.edit(Edit::Title(text))
            />
        </label>
        <div class="options">
            <Checkbox
                label="Homework: each student has their own data"
                is_on=editor.lesson_memo(|lesson, _| lesson.is_homework())
                on_turn=move |is_on| _ = editor.edit(Edit::Homework(is_on))
            />
        </div>
        <details class="afterword">
            <summary>"Introduction, limits and reading"</summary>
            <Passage
                label="Introduction"
                text=editor.lesson_memo(|lesson, _| lesson.introduction.clone())
                on_type=move |text| editor.edit(Edit::Introduction(text))
            />
            <Passage
                label="Limits"
                text=editor.lesson_memo(|lesson, _| lesson.limits.clone())
                on_type=move |text| editor.edit(Edit::Limits(text))
            />
            <Passage
                label="Further reading"
                text=editor.lesson_memo(|lesson, _| lesson.reading.clone())
                on_type=move |text| editor.edit(Edit::Reading(text))
            />
        </details>
    }
}

#[component]
fn Foot(has_steps: Memo<bool>) -> impl IntoView {
    let editor = use_editor();
    let is_homework = editor.lesson_memo(|lesson, _| lesson.is_homework());
    let add_step = move |_| {
        if editor.act(DraftAction::AddStep) {
            editor.say(format!("Step {} added.", editor.step() + 1));
            editor.focus(".step-form input");
        }
    };
    let share = move |_| match has_steps.get_untracked() {
        true => editor.store.screen.open(Dialog::ShareLesson),
        false => editor.store.messages.add(DraftError::NoSteps),
    };
    view! {
        <div class="editor-foot">
            <Button
                glyph=Glyph::Add
                label="Add this view as a step"
                class:primary=true
                on:click=add_step
            />
            <Button
                glyph=Glyph::Play
                label="Try as a student"
                attr:aria-disabled=move || aria(!has_steps.get())
                on:click=move |_| _ = editor.act(DraftAction::Try(0))
            />
            <Button
                glyph=Glyph::Share
                label="Share lesson"
                attr:aria-disabled=move || aria(!has_steps.get())
                on:click=share
            />
            <Show when=move || is_homework.get() && has_steps.get()>
                <MarkButton />
            </Show>
        </div>
    }
}
