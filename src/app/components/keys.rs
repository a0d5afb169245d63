//! Keyboard shortcuts, and a presenter's clicker.

use super::lab_link::{neighbour, open_lab};
use crate::browser::{TEXT_FIELDS, now, started_on};
use crate::state::{Dialog, Screen, Site, Store, Sweep, use_store, use_sweep};
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use overfit_engine::settings::Names;
use overfit_engine::setup::{CONTROLS, TEXT};
use overfit_engine::workspace::{Action, Position, Workspace};
use web_sys::KeyboardEvent;

const DOUBLE_PRESS_MS: f64 = 200.0;

#[derive(Clone, Copy)]
pub enum Command {
    Present,
    Forward,
    Back,
    Blank,
    Sweep,
    Play,
    Pin,
    Reseed,
    Neighbour(isize),
    Help,
    Undo,
    Redo,
}

/// Each with the words that the help shows for it.
pub const SHORTCUTS: [(&str, &str, Command); 11] = [
    ("f", "Start or stop presenting", Command::Present),
    ("n", "Go forward in the lesson", Command::Forward),
    ("v", "Go back in the lesson", Command::Back),
    ("b", "Blank the screen while presenting", Command::Blank),
    ("s", "Sweep the first slider", Command::Sweep),
    ("k", "Play or pause training", Command::Play),
    ("p", "Pin the current curve", Command::Pin),
    ("r", "Draw again with a new seed", Command::Reseed),
    ("[", "Previous lab", Command::Neighbour(-1)),
    ("]", "Next lab", Command::Neighbour(1)),
    ("?", "Show this help", Command::Help),
];

impl Command {
    /// A key does nothing that the controls on offer cannot.
    fn is_allowed_in(self, workspace: &Workspace, is_presenting: bool) -> bool {
        let view = workspace.view();
        match self {
            Self::Present | Self::Help | Self::Sweep => true,
            Self::Blank => is_presenting,
            Self::Forward | Self::Back => {
                view.settings.get(&TEXT) && (is_presenting || !view.is_limited())
            }
            Self::Play => view.settings.get(&CONTROLS) != Names::NONE,
            Self::Reseed => workspace.step().allows_new_seed(),
            Self::Pin | Self::Neighbour(_) | Self::Undo | Self::Redo => !view.is_limited(),
        }
    }
}

#[derive(Clone, Copy)]
struct Keys {
    store: Store,
    site: Site,
    screen: Screen,
    sweep: Sweep,
    last_forward: StoredValue<f64>,
}

pub fn listen_to_keys(root: NodeRef<html::Div>) {
    let store = use_store();
    let keys = Keys {
        store,
        site: store.site,
        screen: store.screen,
        sweep: use_sweep(),
        last_forward: StoredValue::new(f64::NEG_INFINITY),
    };
    // A guest hears only what happens inside it.
    if keys.site.is_page {
        _ = use_event_listener(window(), ev::keydown, move |event| keys.press(&event));
    } else {
        _ = use_event_listener(root, ev::keydown, move |event| keys.press(&event));
    }
}

fn is_for_a_control(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let moves = key.starts_with("Arrow") || ["Home", "End"].contains(&key.as_str());
    let presses = [" ", "Enter"].contains(&key.as_str());
    (started_on(event, TEXT_FIELDS) && !key.starts_with("Page"))
        || (moves && started_on(event, "input[type=range], select"))
        || (presses && started_on(event, "button, input, select, a, summary"))
}

impl Keys {
    fn press(self, event: &KeyboardEvent) {
        if is_for_a_control(event) || self.screen.dialog.get_untracked().is_some() {
            // A slide deck around us would act on the same keys.
            return event.stop_propagation();
        }
        let is_presenting = self.screen.is_presenting.get_untracked();
        let is_allowed =
            |command: &Command| command.is_allowed_in(&self.store.latest(), is_presenting);
        if let Some(command) = self.command_for(event, is_presenting).filter(is_allowed) {
            event.prevent_default();
            event.stop_propagation();
            self.run(command, is_presenting);
        }
    }

    fn command_for(self, event: &KeyboardEvent, is_presenting: bool) -> Option<Command> {
        // Lower case, whatever Caps Lock says.
        let key = event.key().to_lowercase();
        // Many keyboards type a bracket with Alt or AltGr, which Windows reports as Ctrl and Alt.
        let is_typed_with_alt = event.alt_key() && ["[", "]", "?"].contains(&key.as_str());
        let is_command = event.meta_key() || (event.ctrl_key() && !is_typed_with_alt);
        let is_plain = !is_command && (is_typed_with_alt || !event.alt_key());
        let has_keyboard = self.site.is_page || is_presenting || key == "?";
        match key.as_str() {
            "pagedown" | "arrowright" | " " if is_presenting && is_plain => Some(Command::Forward),
            "pageup" | "arrowleft" if is_presenting && is_plain => Some(Command::Back),
            // Clickers send one of these for their blank button.
            "b" | "." if is_presenting && is_plain => Some(Command::Blank),
            "escape" if is_presenting => Some(Command::Present),
            "z" if is_command && event.shift_key() => Some(Command::Redo),
            "z" if is_command => Some(Command::Undo),
            "y" if event.ctrl_key() => Some(Command::Redo),
            _ if !has_keyboard || !is_plain || started_on(event, "select") => None,
            _ if !self.screen.has_single_key_shortcuts.get_untracked() => None,
            _ => SHORTCUTS
                .iter()
                .find(|(shortcut, ..)| *shortcut == key)
                .map(|(.., command)| *command),
        }
    }

    fn run(self, command: Command, is_presenting: bool) {
        let is_blank = self.screen.is_blank.get_untracked();
        match command {
            Command::Present => self.store.set_presenting(!is_presenting),
            _ if is_blank => self.screen.is_blank.set(false),
            Command::Blank => self.screen.is_blank.set(true),
            Command::Forward if self.is_double_press() => {}
            // The lesson is out of sight, and would replace the view that is being prepared.
            Command::Forward | Command::Back if self.store.latest().is_writing() => {}
            Command::Forward => self.walk(self.store.latest().step().next(), 1, is_presenting),
            Command::Back => self.walk(self.store.latest().step().previous(), -1, is_presenting),
            Command::Sweep => {
                let first = self.store.latest().view().first_slider();
                first.inspect(|&setting| self.sweep.toggle(setting));
            }
            Command::Play => self.store.toggle_play(),
            Command::Pin => super::controls::pin(self.store),
            Command::Reseed => self.store.reseed(),
            Command::Neighbour(offset) => _ = self.go_to_neighbour(offset),
            Command::Help => self.screen.open(Dialog::Help),
            Command::Undo => self.store.act(Action::Undo),
            Command::Redo => self.store.act(Action::Redo),
        }
    }

    /// The second of two would skip an answer, or reveal one before anyone has read the question.
    fn is_double_press(self) -> bool {
        let last = std::mem::replace(&mut *self.last_forward.write_value(), now());
        now() - last < DOUBLE_PRESS_MS
    }

    /// On the wall, the end of one lab's lesson leads on to the start of the next's, and back.
    fn walk(self, onward: Option<Position>, offset: isize, is_presenting: bool) {
        let may_leave = is_presenting && self.store.latest().lessons().own().is_none();
        match onward {
            Some(position) if offset > 0 => self.store.act(Action::forward_to(position)),
            Some(position) => self.store.act(Action::GoTo(position)),
            None if may_leave && self.go_to_neighbour(offset) => {
                let last = self.store.latest().lesson().steps.len() - 1;
                let position = if offset > 0 {
                    Position::question(0)
                } else {
                    Position::answer(last)
                };
                self.store.act(Action::GoTo(position));
            }
            None => {}
        }
    }

    fn go_to_neighbour(self, offset: isize) -> bool {
        let lab = neighbour(&self.store.latest(), offset).filter(|_| self.site.is_page);
        lab.inspect(|lab| open_lab(self.store, self.screen, lab))
            .is_some()
    }
}
