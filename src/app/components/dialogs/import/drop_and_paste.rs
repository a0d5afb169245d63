//! Which drops and pastes are an input of a table or a lesson.

use super::input::{ImportInput, LONGEST_EDITABLE, is_lesson};
use crate::browser::{TEXT_FIELDS, started_on};
use crate::state::Dialog;
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use web_sys::{ClipboardEvent, DragEvent, EventTarget};

impl ImportInput {
    /// A guest on someone else's page hears only what happens inside `root`.
    pub fn listen(self, root: NodeRef<html::Div>) {
        Effect::new(move |_| {
            let scope: EventTarget = if self.site.is_page {
                window().into()
            } else {
                root.get()?.into()
            };
            _ = use_event_listener(scope.clone(), ev::dragover, move |event| {
                self.allow_drop(&event)
            });
            _ = use_event_listener(scope.clone(), ev::drop, move |event| self.take_drop(&event));
            _ = use_event_listener(scope, ev::paste, move |event| self.take_paste(&event));
            Some(())
        });
    }

    fn is_welcome(self) -> bool {
        self.screen.dialog.get_untracked() == Some(Dialog::Import)
            || self.store.latest().view().allows_own_data()
    }

    fn allow_drop(self, event: &DragEvent) {
        // Left to itself, the browser would open the file in place of the page.
        if event
            .data_transfer()
            .is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
        {
            event.prevent_default();
        }
    }

    fn take_drop(self, event: &DragEvent) {
        if let Some(file) = event
            .data_transfer()
            .and_then(|transfer| transfer.files()?.get(0))
        {
            event.prevent_default();
            match self.is_welcome() {
                true => self.take_file(file),
                false => self
                    .messages
                    .add("This view’s controls are limited, so it takes no other data."),
            }
        }
    }

    fn take_paste(self, event: &ClipboardEvent) {
        let Some(clipboard) = event.clipboard_data().filter(|_| self.is_welcome()) else {
            return;
        };
        let text = clipboard.get_data("text/plain").unwrap_or_default();
        // Spreadsheets put a picture of the cells on the clipboard beside their text.
        let file = clipboard
            .files()
            .and_then(|files| files.get(0))
            .filter(|_| text.is_empty());
        let is_in_field = started_on(event, TEXT_FIELDS);
        let is_ours = match self.screen.dialog.get_untracked() {
            Some(Dialog::Import) => {
                !is_in_field || file.is_some() || text.len() > LONGEST_EDITABLE || is_lesson(&text)
            }
            Some(_) => false,
            None => !is_in_field && (file.is_some() || text.trim().contains(['\n', '\r', '\t'])),
        };
        if !is_ours {
            return;
        }
        event.prevent_default();
        match file {
            Some(file) => self.take_file(file),
            None if is_lesson(&text) => self.open_lesson(&text),
            None => {
                self.clear();
                self.retype(text);
                self.screen.open(Dialog::Import);
            }
        }
    }
}
