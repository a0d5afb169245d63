//! The state of one `<overfit-lab>`, and the one way to change it.

use super::address::Address;
use super::browser::media_query;
use super::dialogs::Dialog;
use super::driver::Driver;
use super::editing::Editing;
use super::element::{Surroundings, settings_object};
use super::pins::Pin;
use crate::figure::Palette;
use crate::labs::common::SEED;
use crate::labs::{LABS, Lab, Setup, THEME};
use crate::settings::{Settings, link};
use leptos::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

pub type Local<T> = RwSignal<T, LocalStorage>;

/// Who made a change. Only a person's changes fire the `change` event.
#[derive(Clone, Copy, PartialEq)]
pub enum By {
    Person,
    /// A person in the middle of a drag.
    Dragging,
    Script,
    /// A person editing the address or going back: the address needs no update.
    Address,
}

#[derive(Clone, Copy)]
pub struct Host {
    pub element: StoredValue<HtmlElement, LocalStorage>,
    pub surroundings: StoredValue<Surroundings, LocalStorage>,
    /// Present when this element is the app itself, and not a guest on someone's page.
    pub address: Option<Address>,
    pub setup: Local<Setup>,
    lab_index: Memo<usize>,
    pub palette: Memo<Palette>,
    pub driver: Driver,
    pub editing: Editing,
    pub pins: Local<Vec<Pin>>,
    /// Warnings and notes about the latest change.
    pub notices: RwSignal<Vec<String>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub presenting: RwSignal<bool>,
    /// The figure on show where only one fits.
    pub front_figure: RwSignal<&'static str>,
    /// Twice the lesson step, plus one once its answer is shown.
    pub lesson_position: RwSignal<usize>,
    /// The setting whose slider is playing.
    pub sweeping: RwSignal<Option<&'static str>>,
    /// Tells the timers of a stopped sweep from those of the next one.
    pub sweep_count: StoredValue<u32>,
    pub single_key_shortcuts: RwSignal<bool>,
}

impl Host {
    pub fn new(
        element: HtmlElement,
        surroundings: Surroundings,
        initial: Setup,
        address: Option<Address>,
    ) -> Self {
        let notices = RwSignal::new(initial.warnings.clone());
        let setup = RwSignal::new_local(initial);
        let device_is_dark = media_query("(prefers-color-scheme: dark)");
        let palette = move |setup: &Setup| match setup.settings.text(&THEME) {
            "dark" => Palette::Dark,
            "auto" if device_is_dark.get() => Palette::Dark,
            _ => Palette::Light,
        };
        Self {
            driver: Driver::new(&element, setup),
            element: StoredValue::new_local(element),
            surroundings: StoredValue::new_local(surroundings),
            address,
            setup,
            lab_index: Memo::new(move |_| {
                setup.with(|setup| LABS.iter().position(|lab| lab.id == setup.lab.id).unwrap_or(0))
            }),
            palette: Memo::new(move |_| setup.with(palette)),
            editing: Editing::new(),
            pins: RwSignal::new_local(Vec::new()),
            notices,
            dialog: RwSignal::new(None),
            presenting: RwSignal::new(false),
            front_figure: RwSignal::new(""),
            lesson_position: RwSignal::new(0),
            sweeping: RwSignal::new(None),
            sweep_count: StoredValue::new(0),
            single_key_shortcuts: RwSignal::new(true),
        }
    }

    pub fn is_page(self) -> bool {
        self.address.is_some()
    }

    pub fn lab_index(self) -> usize {
        self.lab_index.get()
    }

    pub fn lab(self) -> &'static Lab {
        LABS[self.lab_index()]
    }

    pub fn settings<T>(self, read: impl FnOnce(&Settings) -> T) -> T {
        self.setup.with(|setup| read(&setup.settings))
    }

    pub fn update(self, by: By, change: impl FnOnce(&mut Setup)) {
        let earlier = self.setup.get_untracked();
        let mut setup = earlier.clone();
        change(&mut setup);
        let (is_new_lab, is_new_result) =
            (setup.lab.id != earlier.lab.id, !setup.gives_same_result(&earlier));
        let is_changed = is_new_result || setup.settings != earlier.settings;
        if self.notices.with_untracked(|notices| *notices != setup.warnings) {
            self.notices.set(setup.warnings.clone());
        }
        if is_new_lab {
            self.pins.set(Vec::new());
            self.lesson_position.set(0);
            self.front_figure.set("");
            self.sweeping.set(None);
        }
        let has_selection = self.editing.selected.get_untracked().is_some();
        if has_selection && (is_new_lab || !setup.has_same_data_source(&earlier)) {
            self.editing.let_go();
        }
        let detail = settings_object(&setup);
        self.setup.set(setup);
        if is_new_result {
            self.driver.replace_run();
        }
        match self.address {
            Some(address) if by != By::Address && is_new_lab => address.push(&earlier, self),
            Some(address) if by == By::Dragging => address.follow_after_pause(self),
            Some(address) if by != By::Address => address.follow(self),
            _ => {}
        }
        if is_changed && by != By::Script {
            let init = CustomEventInit::new();
            init.set_bubbles(true);
            init.set_detail(&detail);
            if let Ok(event) = CustomEvent::new_with_event_init_dict("change", &init) {
                self.element.get_value().dispatch_event(&event).ok();
            }
        }
    }

    /// A person sets one setting.
    pub fn set(self, key: &str, value: impl ToString) {
        self.update(By::Person, |setup| setup.change(&[(key.into(), value.to_string())]));
    }

    pub fn drag(self, changes: &str) {
        self.update(By::Dragging, |setup| setup.change(&link::decode(changes)));
    }

    pub fn end_drag(self) {
        self.address.inspect(|address| address.follow(self));
    }

    /// A person sets several, written as in a link.
    pub fn set_all(self, changes: &str) {
        self.update(By::Person, |setup| setup.change(&link::decode(changes)));
    }

    pub fn reseed(self) {
        let current = self.setup.with_untracked(|setup| setup.settings.number(&SEED) as u32);
        // Five digits can be read out to a room.
        let jump = 1 + getrandom::u32().unwrap_or(0) % 99_999;
        self.set(SEED.key, (current % 100_000 + jump) % 100_000);
    }

    pub fn notify(self, message: impl Into<String>) {
        self.notices.set(vec![message.into()]);
    }
}
