//! What the parts of the editor share: the open draft, the focus, and a voice for screen readers.

use crate::browser::next_task;
use crate::state::Store;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use overfit_engine::lesson::{Edit, Lesson, Step, StepEdit};
use overfit_engine::workspace::DraftAction;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[derive(Clone, Copy)]
pub struct EditorContext {
    pub store: Store,
    pub root: NodeRef<html::Section>,
    pub announcement: RwSignal<String>,
}

pub fn use_editor() -> EditorContext {
    expect_context()
}

impl EditorContext {
    /// `read` is also given the place of the selected step.
    pub fn lesson_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Lesson, usize) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.store.memo(move |workspace| {
            read(
                workspace.drafts().draft().lesson(),
                workspace.drafts().step(),
            )
        })
    }

    /// Reads the selected step. The last may be deleted just before its readers go.
    pub fn step_memo<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Step) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        self.lesson_memo(move |lesson, step| lesson.steps.get(step).map(&read).unwrap_or_default())
    }

    pub fn step(self) -> usize {
        self.store.latest().drafts().step()
    }

    /// Says whether it was done.
    pub fn act(self, action: DraftAction) -> bool {
        self.store.act_in_editor(action)
    }

    pub fn edit(self, edit: Edit) -> bool {
        self.act(DraftAction::Edit(edit))
    }

    pub fn edit_step(self, edit: StepEdit) -> bool {
        self.edit(Edit::Step(self.step(), edit))
    }

    pub fn say(self, words: impl ToString) {
        self.announcement.set(words.to_string());
    }

    /// Undoes or redoes. That may remove the field that has the focus.
    pub fn travel(self, action: DraftAction) {
        self.act(action);
        self.once_drawn(|root| {
            if !root.matches(":focus-within").unwrap_or(true) {
                _ = root.focus();
            }
        });
    }

    pub fn focus(self, selector: &'static str) {
        self.once_drawn(move |root| {
            if let Ok(Some(field)) = root.query_selector(selector) {
                _ = field.unchecked_ref::<HtmlElement>().focus();
            }
        });
    }

    pub fn once_drawn(self, act: impl FnOnce(HtmlElement) + 'static) {
        spawn_local(async move {
            next_task().await;
            self.root.try_get_untracked().flatten().map(act);
        });
    }
}
