//! How the lab is being looked at, which no link keeps.

use super::shared_signal::SharedSignal;
use super::site::Site;
use super::workspace_signals::WorkspaceSignals;
use crate::browser::{BrowserStorage, use_media_query};
use leptos::prelude::*;
use overfit_engine::figure::Palette;
use overfit_engine::setup::{THEME, Theme};
use overfit_engine::workspace::storage::Storage;
use overfit_engine::workspace::{By, Workspace};

/// In the tab's storage while it is presenting, so that a reload goes on with that.
const PRESENTING: &str = "overfit-lab-presenting";

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Overview,
    Share,
    /// For the lesson that is being written.
    ShareLesson,
    /// Of the homework that is open.
    Marking,
    Export,
    Import,
    Help,
    /// The table view of the figure with this id.
    Table(&'static str),
}

#[derive(Clone, Copy)]
pub struct Screen {
    site: Site,
    pub dialog: SharedSignal<Option<Dialog>>,
    pub is_presenting: SharedSignal<bool>,
    /// Whether the lecturer has blanked the wall.
    pub is_blank: SharedSignal<bool>,
    /// Whether what is presented is a draft, whose editor comes back afterwards.
    presents_draft: StoredValue<bool>,
    /// Whether the controls under More are unfolded.
    pub shows_more: SharedSignal<bool>,
    /// The key of the slider that is playing by itself.
    pub sweeping: SharedSignal<Option<&'static str>>,
    /// Set when the person asks for the editor, and not when a reload brings it back.
    pub is_editor_focus_due: SharedSignal<bool>,
    /// How many sets of answers files are being read.
    pub readings_under_way: SharedSignal<usize>,
    pub has_single_key_shortcuts: SharedSignal<bool>,
    pub palette: SharedSignal<Palette>,
    /// `None` unless the page around a guest has a theme of its own.
    pub host_is_dark: SharedSignal<Option<bool>>,
}

pub fn use_screen() -> Screen {
    expect_context()
}

impl Screen {
    pub fn new(workspace: WorkspaceSignals, site: Site, host_is_dark: Option<bool>) -> Self {
        let host_is_dark = SharedSignal::new(host_is_dark);
        let device_is_dark = use_media_query("(prefers-color-scheme: dark)");
        let palette = move || match workspace.settled.get().view().settings.get(&THEME) {
            Theme::Dark => Palette::Dark,
            Theme::Auto if host_is_dark.get().unwrap_or(device_is_dark.get()) => Palette::Dark,
            Theme::Auto | Theme::Light => Palette::Light,
        };
        let screen = Self {
            site,
            dialog: SharedSignal::new(None),
            is_presenting: SharedSignal::new(
                site.is_page && BrowserStorage::of_tab().get(PRESENTING).is_some(),
            ),
            is_blank: SharedSignal::new(false),
            presents_draft: StoredValue::new(false),
            shows_more: SharedSignal::new(false),
            sweeping: SharedSignal::new(None),
            is_editor_focus_due: SharedSignal::new(false),
            readings_under_way: SharedSignal::new(0),
            has_single_key_shortcuts: SharedSignal::new(true),
            palette: SharedSignal::new(untrack(palette)),
            host_is_dark,
        };
        Effect::new(move || screen.palette.change_to(palette()));
        screen
    }

    pub fn follow(self, workspace: &Workspace, by: By) {
        // A sweep stops as soon as the person does anything else, so that they act on what they see.
        if by != By::Sweep {
            self.stop_sweep();
        }
        // Back must not change the lab behind a dialog that is about the old one.
        if by == By::Address {
            self.close();
        }
        // The editor is not for the wall.
        if workspace.is_writing() && self.is_presenting.get_untracked() {
            self.set_presenting(false, false);
        }
    }

    pub fn stop_sweep(self) {
        self.sweeping.change_to(None);
    }

    pub fn open(self, dialog: Dialog) {
        self.stop_sweep();
        self.dialog.set(Some(dialog));
    }

    pub fn close(self) {
        self.dialog.change_to(None);
    }

    /// Says whether a draft was being presented.
    pub(super) fn set_presenting(self, starts: bool, is_draft: bool) -> bool {
        self.is_presenting.set(starts);
        self.is_blank.change_to(false);
        if self.site.is_page {
            BrowserStorage::of_tab().set(PRESENTING, (starts && !is_draft).then_some(""));
        }
        // Where full screen is refused, as on an iPhone, the styles still fill the window.
        self.site.surroundings().set_full_screen(starts);
        std::mem::replace(&mut self.presents_draft.write_value(), is_draft)
    }
}
