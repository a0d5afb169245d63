//! What the app has to say about the latest act.

use super::shared_signal::SharedSignal;
use leptos::prelude::*;
use overfit_engine::workspace::{By, Workspace};

#[derive(Clone, Copy)]
pub struct Messages(SharedSignal<Vec<String>>);

pub fn use_messages() -> Messages {
    expect_context()
}

fn notices(workspace: &Workspace) -> Vec<String> {
    workspace
        .notices()
        .iter()
        .map(ToString::to_string)
        .collect()
}

impl Messages {
    pub fn new(workspace: &Workspace) -> Self {
        Self(SharedSignal::new(notices(workspace)))
    }

    /// Each action replaces them with its own notices, but for a sweep's, which nobody made.
    pub fn follow(self, workspace: &Workspace, by: By) {
        if by != By::Sweep {
            self.0.change_to(notices(workspace));
        }
    }

    pub fn get(self) -> Vec<String> {
        self.0.get()
    }

    /// Does nothing if the element has gone meanwhile.
    pub fn add(self, message: impl ToString) {
        if !self.0.is_disposed() {
            let message = message.to_string();
            let mut messages = self.0.get_untracked();
            messages.retain(|other| *other != message);
            messages.push(message);
            self.0.set(messages);
        }
    }

    pub fn clear(self) {
        self.0.set(Vec::new());
    }
}
