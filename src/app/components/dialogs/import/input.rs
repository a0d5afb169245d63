//! What a person has pasted, dropped or picked. It outlasts the dialog, so closing that loses nothing.

use crate::browser::files;
use crate::browser::table_file::{self, ReadError, USUAL_ENCODING};
use crate::state::{
    Dialog, Messages, Screen, Site, Store, use_messages, use_screen, use_site, use_store,
};
use leptos::prelude::*;
use leptos::task::spawn_local;
use overfit_engine::data::table::{Group, Hints, Sheet};
use overfit_engine::lesson;
use overfit_engine::notice::Notice;
use overfit_engine::workspace::{Action, OwnLesson};
use std::rc::Rc;
use web_sys::File;

/// A longer paste goes straight to the reader: a text area would take seconds to lay it out.
pub const LONGEST_EDITABLE: usize = 20_000;

#[derive(Clone, Default, PartialEq)]
pub enum Content {
    #[default]
    Nothing,
    Reading,
    Sheets(Vec<Sheet>),
    Unreadable(ReadError),
}

impl Content {
    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::Sheets(sheets) => sheets,
            _ => &[],
        }
    }

    pub fn is_workbook(&self) -> bool {
        self.sheets().iter().any(Sheet::is_in_workbook)
    }
}

#[derive(Clone, Copy)]
pub struct ImportInput {
    pub(super) store: Store,
    pub(super) site: Site,
    pub(super) screen: Screen,
    pub(super) messages: Messages,
    pub content: RwSignal<Content>,
    /// Kept, so that it can be decoded in another way.
    pub file: RwSignal<Option<File>, LocalStorage>,
    pub encoding: RwSignal<String>,
    pub sheet: RwSignal<usize>,
    pub hints: RwSignal<Hints>,
    pub group: RwSignal<Option<Group>>,
    /// The person's choice of x and y, which stays while they correct the text.
    pub columns: RwSignal<Option<(usize, usize)>>,
    /// Likewise for the classes, in a lab that needs them.
    pub class_column: RwSignal<Option<usize>>,
    /// And for the target, in a lab that takes many inputs.
    pub target: RwSignal<Option<usize>>,
    /// Two of several classes, or one to set against the rest.
    pub classes: RwSignal<Vec<String>>,
}

pub fn is_lesson(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("## "))
        && text.lines().any(|line| line.starts_with("set:"))
}

impl ImportInput {
    pub fn new() -> Self {
        Self {
            store: use_store(),
            site: use_site(),
            screen: use_screen(),
            messages: use_messages(),
            content: RwSignal::default(),
            file: RwSignal::new_local(None),
            encoding: RwSignal::new(USUAL_ENCODING.into()),
            sheet: RwSignal::new(0),
            hints: RwSignal::default(),
            group: RwSignal::new(None),
            columns: RwSignal::new(None),
            class_column: RwSignal::new(None),
            target: RwSignal::new(None),
            classes: RwSignal::default(),
        }
    }

    pub fn with_sheet<T>(self, read: impl FnOnce(&Sheet) -> T) -> Option<T> {
        let content = self.content.read();
        content.sheets().get(self.sheet.get()).map(read)
    }

    pub fn clear(self) {
        self.content.set(Content::Nothing);
        self.file.set(None);
        self.encoding.set(USUAL_ENCODING.into());
        self.sheet.set(0);
        self.reshape(|hints| *hints = Hints::default());
    }

    /// For a correction that makes other columns, so that those chosen no longer mean anything.
    pub fn reshape(self, correct: impl FnOnce(&mut Hints)) {
        self.hints.update(correct);
        self.group.set(None);
        self.columns.set(None);
        self.class_column.set(None);
        self.target.set(None);
        self.classes.set(Vec::new());
    }

    /// For text that is being typed or corrected.
    pub fn retype(self, text: String) {
        let is_blank = text.trim().is_empty();
        if is_blank || self.file.read_untracked().is_some() {
            self.clear();
        }
        if !is_blank {
            self.content.set(Content::Sheets(vec![Sheet::plain(text)]));
        }
    }

    pub fn take_file(self, file: File) {
        if file.name().to_lowercase().ends_with(".md") {
            return self.open_lesson_file(file);
        }
        self.clear();
        self.file.set(Some(file));
        self.screen.open(Dialog::Import);
        self.content.set(Content::Reading);
        self.recode(USUAL_ENCODING.into());
    }

    pub fn recode(self, encoding: String) {
        let Some(file) = self.file.get_untracked() else {
            return;
        };
        self.encoding.set(encoding.clone());
        let surroundings = self.site.surroundings();
        let purpose = self.store.latest().view().table_purpose();
        spawn_local(async move {
            let read = table_file::read(&file, &encoding, purpose, &surroundings).await;
            // Something else may have been offered meanwhile.
            if self.file.try_get_untracked() != Some(Some(file))
                || self.encoding.get_untracked() != encoding
            {
                return;
            }
            match read {
                Ok(sheets) if is_lesson(&sheets[0].text) => {
                    self.clear();
                    self.open_lesson(&sheets[0].text);
                }
                Ok(sheets) => {
                    self.sheet.set(Sheet::likeliest(&sheets));
                    self.content.set(Content::Sheets(sheets));
                }
                Err(error) => self.content.set(Content::Unreadable(error)),
            }
        });
    }

    pub fn open_lesson_file(self, file: File) {
        spawn_local(async move {
            // After any byte-order mark, one byte past the limit is enough to be refused for it.
            let start = file.slice_with_f64_and_f64(0.0, (lesson::MAX_BYTES + 4) as f64);
            match files::read_text(&start.unwrap_or(file.into()), USUAL_ENCODING).await {
                Ok(_) if self.store.is_disposed() => {}
                Ok(text) => self.open_lesson(&text),
                Err(cause) => self.messages.add(ReadError::Browser(cause)),
            }
        });
    }

    pub(super) fn open_lesson(self, text: &str) {
        self.screen.close();
        match OwnLesson::read(text) {
            Ok(own) => self.store.act(Action::OpenLesson(Rc::new(own), None)),
            Err(error) => self.messages.add(Notice::BadLesson(error)),
        }
    }
}
