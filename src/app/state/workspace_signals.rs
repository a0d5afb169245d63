//! The workspace, as components see it.

use super::shared_signal::SharedSignal;
use overfit_engine::workspace::Workspace;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct WorkspaceSignals {
    /// Follows every move of a drag. Event handlers and the sliders' values read this.
    pub live: SharedSignal<Rc<Workspace>>,
    /// The same, except in a drag, when it follows as often as the frames have room for. Everything
    /// else reads this.
    pub settled: SharedSignal<Rc<Workspace>>,
}

impl WorkspaceSignals {
    pub fn new(workspace: Workspace) -> Self {
        let workspace = Rc::new(workspace);
        Self {
            live: SharedSignal::new(workspace.clone()),
            settled: SharedSignal::new(workspace),
        }
    }

    pub fn is_settled(self) -> bool {
        Rc::ptr_eq(&self.live.get_untracked(), &self.settled.get_untracked())
    }

    pub fn settle(self) {
        if !self.is_settled() {
            self.settled.set(self.live.get_untracked());
        }
    }
}
