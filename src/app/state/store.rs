//! The one way to change the workspace, and all that follows from a change.

use super::address::AddressBar;
use super::driver::Driver;
use super::messages::Messages;
use super::persistence::Persistence;
use super::screen::Screen;
use super::selection::Selection;
use super::site::Site;
use super::workspace_signals::WorkspaceSignals;
use leptos::prelude::*;
use overfit_engine::data::{PointsError, table};
use overfit_engine::data_settings::SEED;
use overfit_engine::settings::Change;
use overfit_engine::setup::points::MAX_LINK_POINTS;
use overfit_engine::workspace::{Action, By, DraftAction, Edit, Outcome, Workspace};
use std::rc::Rc;

/// Five digits can be read out to a room.
const SEEDS: usize = 100_000;
const MOST_NOTES_REPEATED: usize = 2;
const NOT_STORED_HERE: &str = "This page does not store tables, and this one is too large for a link, so a reload \
    will lose it. Save the lab as a web page to keep it.";

#[derive(Clone, Copy)]
pub struct Store {
    workspace: WorkspaceSignals,
    pub site: Site,
    pub driver: Driver,
    pub screen: Screen,
    pub messages: Messages,
    pub selection: Selection,
    /// Only the app's own page has these two.
    pub persistence: Option<Persistence>,
    address_bar: Option<AddressBar>,
}

pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(
        workspace: Workspace,
        site: Site,
        persistence: Option<Persistence>,
        host_is_dark: Option<bool>,
    ) -> Self {
        let messages = Messages::new(&workspace);
        let workspace = WorkspaceSignals::new(workspace);
        Self {
            workspace,
            site,
            driver: Driver::new(workspace, site),
            screen: Screen::new(workspace, site, host_is_dark),
            messages,
            selection: Selection::new(),
            persistence,
            address_bar: site.is_page.then(|| AddressBar::new(workspace)),
        }
    }

    /// For an event handler, or what is read only once.
    pub fn latest(self) -> Rc<Workspace> {
        self.workspace.live.get_untracked()
    }

    pub fn settled(self) -> Rc<Workspace> {
        self.workspace.settled.get()
    }

    /// Of the settled workspace.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Workspace) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.settled()))
    }

    /// The value of a setting that may be dragged.
    pub fn live_number(self, key: &'static str) -> Memo<f64> {
        Memo::new(move |_| self.workspace.live.get().view().settings.number(key))
    }

    pub fn is_disposed(self) -> bool {
        self.workspace.live.is_disposed()
    }

    /// All of this is done before it returns, as a script may read the result of its change at once.
    pub fn dispatch(self, by: By, action: Action) -> Outcome {
        let before = self.latest();
        let is_navigation = action.is_navigation();
        let edit = match action {
            Action::Edit(edit) => Some(edit),
            _ => None,
        };
        let mut workspace = Workspace::clone(&before);
        let outcome = workspace.apply(action, by, js_sys::Date::now() as u64);
        if let Some(persistence) = self.persistence {
            persistence.save(&mut workspace, by);
        }
        let after = self.publish(workspace, by, is_navigation);
        self.messages.follow(&after, by);
        self.screen.follow(&after, by);
        self.selection.follow(&before, &after, edit);
        // Last, as the page's listener may make a change of its own.
        self.site.announce(&before, &after, by, &outcome);
        outcome
    }

    /// Takes in what other tabs have stored: under this key, or with `None` under any.
    pub fn follow_storage(self, key: Option<&str>) {
        let before = self.latest();
        let mut workspace = Workspace::clone(&before);
        if self
            .persistence
            .is_some_and(|persistence| persistence.load(key, &mut workspace))
        {
            let after = self.publish(workspace, By::OtherTab, false);
            after.notices()[before.notices().len()..]
                .iter()
                .for_each(|notice| self.messages.add(notice));
            self.selection.follow(&before, &after, None);
        }
    }

    fn publish(self, workspace: Workspace, by: By, is_navigation: bool) -> Rc<Workspace> {
        let (before, after) = (self.latest(), Rc::new(workspace));
        self.workspace.live.set(after.clone());
        if by != By::Dragging {
            self.workspace.settle();
        }
        self.site.guard(|| self.driver.follow(&after, by));
        if let Some(address_bar) = self.address_bar {
            address_bar.follow(&before, &after, by, is_navigation);
        }
        after
    }

    pub fn act(self, action: Action) {
        self.dispatch(By::Person, action);
    }

    /// Says whether it was done. If not, the person is told why.
    pub fn act_in_editor(self, action: DraftAction) -> bool {
        !self.dispatch(By::Person, Action::Draft(action)).is_refused
    }

    pub fn set(self, change: Change) {
        self.act(Action::Set(vec![change]));
    }

    pub fn drag(self, changes: Vec<Change>) {
        self.dispatch(By::Dragging, Action::Set(changes));
    }

    /// Lets whatever waited for the end of a drag catch up.
    pub fn end_drag(self) {
        self.act(Action::Set(Vec::new()));
    }

    /// Selects the rows, and returns the notes on how they were read.
    pub fn load_table(self, table: &table::Selection, by: By) -> Result<Vec<String>, PointsError> {
        let data = table.dataset()?;
        // A page that loads a table by script will load it again.
        let will_be_lost =
            !self.site.is_page && by == By::Person && data.size_in_points() > MAX_LINK_POINTS;
        self.dispatch(by, Action::LoadTable(data.into()));
        let mut notes: Vec<String> = table.notes.iter().map(ToString::to_string).collect();
        // On a phone, more would cover the controls.
        if by == By::Person && notes.len() > MOST_NOTES_REPEATED + 1 {
            let unsaid = notes.split_off(MOST_NOTES_REPEATED).len();
            notes.push(format!("The preview had {unsaid} more notes."));
        }
        notes.extend(will_be_lost.then(|| NOT_STORED_HERE.into()));
        notes.iter().for_each(|note| self.messages.add(note));
        Ok(notes)
    }

    pub fn edit_point(self, edit: Edit) {
        let is_in_drag = matches!(edit, Edit::MoveOn { .. });
        self.dispatch(
            if is_in_drag { By::Dragging } else { By::Person },
            Action::Edit(edit),
        );
    }

    pub fn add_point(self, point: (f64, f64)) {
        self.edit_point(Edit::Add(point, self.selection.class.get_untracked()));
    }

    pub fn reseed(self) {
        let current = self.latest().view().settings.get(&SEED) % SEEDS;
        let jump = 1 + getrandom::u32().unwrap_or(0) as usize % (SEEDS - 1);
        self.set(SEED.to((current + jump) % SEEDS));
    }

    /// Plays a finished run again from its start.
    pub fn toggle_play(self) {
        let status = self.driver.latest_status();
        match status.training {
            Some(training) if status.is_playing => {
                return self.act(Action::Pause(Some(training.step)));
            }
            Some(training) if training.stopped => self.act(Action::Pause(Some(0))),
            _ => {}
        }
        self.act(Action::Pause(None));
    }

    pub fn step_training(self) {
        if let Some(reached) = self.driver.unfinished_step() {
            let asked = self.latest().views().paused_at().unwrap_or(0);
            self.act(Action::Pause(Some(asked.max(reached) + 1)));
        }
    }

    /// An author presents their draft, from the selected step, and gets the editor back afterwards.
    pub fn set_presenting(self, starts: bool) {
        let workspace = self.latest();
        let is_draft = starts && workspace.is_writing();
        if starts == self.screen.is_presenting.get_untracked()
            || (is_draft && !self.act_in_editor(DraftAction::Try(workspace.drafts().step())))
        {
            return;
        }
        let was_draft = self.screen.set_presenting(starts, is_draft);
        if was_draft && workspace.drafts().is_on_trial() {
            self.act_in_editor(DraftAction::ReturnToEditor);
        }
    }
}
