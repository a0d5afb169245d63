//! How the lab is being looked at, which no link keeps.

use super::site::Site;
use super::store::{By, Store};
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use overfit_engine::figure::Palette;
use overfit_engine::setup::{THEME, Theme};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Overview,
    Share,
    /// For the lesson that is being written.
    ShareLesson,
    Export,
    Import,
    Help,
    /// The table view of the figure with this id.
    Table(&'static str),
}

#[derive(Clone, Copy)]
pub struct Screen {
    pub dialog: RwSignal<Option<Dialog>>,
    pub is_presenting: RwSignal<bool>,
    pub has_single_key_shortcuts: RwSignal<bool>,
    pub palette: RwSignal<Palette>,
    /// `None` unless the page around a guest has a theme of its own.
    pub host_is_dark: RwSignal<Option<bool>>,
}

pub fn use_screen() -> Screen {
    expect_context()
}

impl Screen {
    pub fn new(store: Store, host_is_dark: Option<bool>) -> Self {
        let host_is_dark = RwSignal::new(host_is_dark);
        let theme = store.memo(|workspace| workspace.view().settings.get(&THEME));
        let device_is_dark = use_media_query("(prefers-color-scheme: dark)");
        let palette = move || match theme.get() {
            Theme::Dark => Palette::Dark,
            Theme::Auto if host_is_dark.get().unwrap_or(device_is_dark.get()) => Palette::Dark,
            Theme::Auto | Theme::Light => Palette::Light,
        };
        let screen = Self {
            dialog: RwSignal::new(None),
            is_presenting: RwSignal::new(false),
            has_single_key_shortcuts: RwSignal::new(true),
            palette: RwSignal::new(untrack(palette)),
            host_is_dark,
        };
        Effect::new(move || screen.palette.set(palette()));
        store.shed_readers(screen.palette);
        store.shed_readers(screen.is_presenting);
        // Back must not change the lab behind a dialog that is about the old one.
        store.listen(move |dispatched| {
            if dispatched.by == By::Address {
                screen.dialog.set(None);
            }
        });
        screen
    }

    pub fn open(self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close(self) {
        self.dialog.try_set(None);
    }

    pub fn toggle_presenting(self, site: Site) {
        let starts = !self.is_presenting.get_untracked();
        self.is_presenting.set(starts);
        // Where full screen is refused, as on an iPhone, the styles still fill the window.
        site.surroundings().set_full_screen(starts);
    }
}
