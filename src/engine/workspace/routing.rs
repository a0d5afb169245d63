//! Sends each action to the parts that it concerns.

use super::Workspace;
use super::action::{Action, By, DraftAction, Outcome};
use super::history::Revision;
use super::lessons::{OwnLesson, Position};
use super::links::HistoryEntry;
use super::pins::{self, Pin, Pins};
use super::points::{self, Coordinate, Edit};
use super::source::{FetchedTable, TableAddress};
use super::step_view::{self, StepView};
use super::tables::TableId;
use crate::data::Dataset;
use crate::data_settings::{DATA, TRUTH};
use crate::labs::Lab;
use crate::lesson::{self, Draft, DraftError, StepEdit};
use crate::notice::Notice;
use crate::settings::Change;
use std::rc::Rc;

/// A link can hold thousands of bad keys, and nobody reads more than a few complaints.
const MOST_NOTICES: usize = 8;

impl Workspace {
    /// Holds the lesson, at its first question, and nothing else of the person's.
    pub fn with_only(lesson: Rc<OwnLesson>) -> Self {
        let mut workspace = Self::default();
        workspace.apply(Action::OpenLesson(lesson, None), By::Script, 0);
        workspace
    }

    /// What a page that is saved now holds: an author's draft, or else all of this.
    pub fn for_others(self: Rc<Self>) -> Rc<Self> {
        match self.is_writing().then(|| self.drafts.finished()) {
            Some(Ok(lesson)) => Rc::new(Self::with_only(lesson)),
            _ => self,
        }
    }

    /// A copy to give to others, who may get another look.
    pub fn with_setting(&self, change: Change) -> Self {
        let mut copy = self.clone();
        copy.views.set(vec![change]);
        copy
    }

    /// `time` is in milliseconds since 1970.
    pub fn apply(&mut self, action: Action, by: By, time: u64) -> Outcome {
        self.notices.clear();
        let outcome = self.route(action, by, time);
        self.views.finish_change();
        if self.drafts.end_trial_unless_of(self.lessons.own()) {
            self.change_pins(Pins::put_back);
        }
        self.notices.splice(..0, self.source.notice());
        if self.notices.len() > MOST_NOTICES {
            let unsaid = self.notices.split_off(MOST_NOTICES - 1).len();
            self.notices.push(Notice::AndMore(unsaid));
        }
        outcome
    }

    fn route(&mut self, action: Action, by: By, time: u64) -> Outcome {
        let lab = self.view().lab;
        let mut outcome = Outcome::default();
        match action {
            Action::Set(changes) => {
                if changes.iter().any(|change| change.key == DATA.key) {
                    self.source.stop_waiting();
                }
                self.views.set(changes);
            }
            Action::Pause(step) => self.views.pause(step),
            Action::Visit(lab) => self.visit(lab),
            Action::Open(pairs) => self.open(&pairs),
            Action::Return(entry) => self.return_to(&entry),
            Action::Read { pairs, removed } => self.read_attributes(pairs, &removed),

            Action::LoadTable(data) => self.load_table(data, by),
            Action::TableFetched(address, fetched) => self.receive_table(&address, fetched),
            Action::ShowTable(id) => self.choose_table(id, by),
            Action::DeleteTable(id) => self.delete_table(id),
            Action::Edit(edit) => self.edit(edit),
            Action::TakeLogarithm(coordinate) => self.take_logarithm(coordinate),

            Action::Pin(step) => self.pin(step),
            Action::ClearPins => {
                self.pins.remove_lessons_in(lab);
                self.change_pins(|pins| pins.replace_in(lab, Vec::new()));
            }
            Action::Undo => self.travel(true),
            Action::Redo => self.travel(false),

            Action::OpenLesson(own, position) => {
                self.open_lesson(own);
                self.go_to(position.or(self.resume_position()).unwrap_or_default());
            }
            Action::LessonFailed(cause) => self.notices.push(Notice::LessonNotFetched(cause)),
            Action::CloseLesson => self.close_lesson(),
            Action::GoTo(position) => self.go_to(position),
            Action::Reveal(choice) => {
                let (id, step) = (self.lessons.id(lab), self.lessons.position(lab).step);
                let answers = self.drafts.trial_answers_mut().unwrap_or(&mut self.answers);
                outcome.attempt = answers.record(id, self.lessons.open(lab), step, choice, time);
                self.go_to(Position::answer(step));
            }

            Action::Draft(action) => {
                let refusal = self.route_in_editor(action, time).err();
                outcome.is_refused = refusal.is_some();
                self.notices.extend(refusal.map(Notice::Draft));
            }
            Action::Restore(backup) => backup.restore(self),
        }
        outcome
    }

    fn route_in_editor(&mut self, action: DraftAction, time: u64) -> Result<(), DraftError> {
        match action {
            DraftAction::BeginEmpty => {
                self.return_to_editor();
                self.drafts.begin(Draft::default(), time);
            }
            DraftAction::BeginCopy => {
                let draft = Draft::copy_of(self.lesson(), self.lessons.home(self.view().lab).id);
                self.return_to_editor();
                self.drafts.begin(draft, time);
            }
            DraftAction::Resume(id) => {
                self.return_to_editor();
                self.drafts.resume(id);
            }
            DraftAction::Close => self.close_editor(),
            DraftAction::Delete(id) => {
                if self.drafts.open_id() == Some(id) {
                    self.close_editor();
                }
                self.drafts.delete(id);
            }
            DraftAction::Select(step) => self.drafts.select(step),
            DraftAction::Edit(edit) => self.drafts.edit(edit)?,
            DraftAction::AddStep => {
                let (view, table) = step_view::capture(&self.views, self.pins());
                let view = self.drafts.with_table(view, table)?;
                self.drafts.add_step(view)?;
            }
            DraftAction::UseView { is_answer } => {
                let (view, table) = step_view::capture(&self.views, self.pins());
                let view = self.drafts.with_table(view, table)?;
                let edit = match is_answer {
                    true => StepEdit::Set(view),
                    false => StepEdit::Ask(Some(view)),
                };
                self.drafts
                    .edit(lesson::Edit::Step(self.drafts.step(), edit))?;
            }
            DraftAction::ShowView { is_answer } => {
                let mut view = self.drafts.preview(is_answer)?;
                self.notices.append(&mut view.notices);
                self.pins.set_aside();
                self.show_step_view(view, true);
            }
            DraftAction::Undo => self.drafts.travel(Draft::undo)?,
            DraftAction::Redo => self.drafts.travel(Draft::redo)?,
            DraftAction::Try(step) => {
                let own = self.drafts.finished()?;
                self.drafts
                    .begin_trial(own.checksum, HistoryEntry::of(self));
                self.pins.set_aside();
                self.open_lesson(own);
                self.go_to(Position::question(step));
            }
            DraftAction::ReturnToEditor => self.return_to_editor(),
        }
        Ok(())
    }

    fn visit(&mut self, lab: &'static Lab) {
        self.close_lesson();
        let is_first_visit = !self.views.has_visited(lab);
        self.views.visit(lab, &self.tables, &mut self.notices);
        let is_free = is_first_visit && !self.views.shows_chosen_data() && !self.drafts.is_open();
        if let Some(position) = self.resume_position().filter(|_| is_free) {
            self.go_to(position);
        }
    }

    fn load_table(&mut self, data: Rc<Dataset>, by: By) {
        let id = self.tables.add(data);
        // Undo goes back to the earlier data, and leaves this table in the list.
        self.record(Revision::of_choice(&self.views));
        self.choose_table(id, by);
    }

    fn choose_table(&mut self, id: TableId, by: By) {
        self.source.stop_waiting();
        let earlier = self.views.data_on_show();
        self.views.show_table(id, &self.tables, &mut self.notices);
        self.views.drop_limits_of(&earlier, by, &[]);
    }

    /// Does nothing if something else has been asked for since.
    fn receive_table(&mut self, address: &TableAddress, fetched: Result<FetchedTable, String>) {
        let Some((table, waiting_pins)) = self.source.receive(address, fetched) else {
            return;
        };
        self.notices
            .extend(table.notes.into_iter().map(Notice::Table));
        let earlier = self.views.data_on_show();
        let id = self.tables.add(table.data);
        self.views.show_table(id, &self.tables, &mut self.notices);
        self.views.drop_limits_of(&earlier, By::Script, &[]);
        for pin in pins::read(&waiting_pins, self.views.shown(), &mut self.notices) {
            self.pins.add(pin);
        }
    }

    fn delete_table(&mut self, id: TableId) {
        self.record(Revision::of_table(
            id,
            self.tables.get(id).cloned(),
            None,
            &self.views,
        ));
        self.tables.put(id, None);
        self.views.follow(&self.tables);
    }

    /// Editing built-in data makes a new table of them.
    fn edit(&mut self, edit: Edit) {
        if !self.view().takes_own() {
            return;
        }
        let edited = match edit.applied_to(&self.view().data()) {
            Ok(edited) => Rc::new(edited),
            Err(notice) => return self.notices.push(notice),
        };
        self.source.stop_waiting();
        let shown = self.views.table_on_show();
        let id = shown.unwrap_or_else(|| self.tables.free_id(&edited));
        let before = self.tables.get(id).cloned();
        let revision = Revision::of_table(id, before, Some(edited.clone()), &self.views);
        match edit {
            Edit::MoveOn { .. } => self.history.extend(self.views.shown(), revision),
            _ => self.record(revision),
        }
        self.tables.put(id, Some(edited));
        self.views.show_table(id, &self.tables, &mut self.notices);
    }

    /// Makes a new table, so the one on show is kept.
    fn take_logarithm(&mut self, coordinate: Coordinate) {
        match points::with_logarithm(&self.view().data(), coordinate) {
            Ok(data) => {
                self.load_table(Rc::new(data), By::Person);
                // It was the truth of the points as they were.
                self.views.set(vec![TRUTH.to(None)]);
            }
            Err(notice) => self.notices.push(notice),
        }
    }

    fn pin(&mut self, step: Option<usize>) {
        let before = self.pins.of_person();
        let dropped = self.pins.add(Pin::new(self.views.shown(), step));
        if self.pins.of_person() != before {
            self.record_pins(before, dropped);
        }
    }

    /// `change` returns the pins that gave way to others. Undo brings back any that it removes.
    pub(super) fn change_pins(&mut self, change: impl FnOnce(&mut Pins) -> Vec<Pin>) {
        let before = self.pins.of_person();
        let dropped = change(&mut self.pins);
        if before.iter().any(|pin| !self.pins.all().contains(pin)) {
            self.record_pins(before, dropped);
        }
    }

    fn record_pins(&mut self, before: Vec<Pin>, dropped: impl IntoIterator<Item = Pin>) {
        self.record(Revision::Pins(before));
        let view = self.views.shown();
        self.notices.extend(
            dropped.into_iter().map(|pin| {
                Notice::PinDropped(pin.name_among(&[view]).unwrap_or("this view".into()))
            }),
        );
    }

    fn record(&mut self, revision: Revision) {
        self.history.record(self.views.shown(), revision);
    }

    fn travel(&mut self, is_back: bool) {
        let kind = self.view().needs_classes();
        self.history.travel(kind, is_back, |revision| {
            revision.restore(
                &mut self.tables,
                &mut self.views,
                &mut self.pins,
                &mut self.notices,
            )
        });
    }

    pub(super) fn open_lesson(&mut self, own: Rc<OwnLesson>) {
        self.notices.extend(own.faults());
        self.lessons.open_own(own);
    }

    pub(super) fn close_lesson(&mut self) {
        if self.lessons.close_own() {
            self.pins.replace_lessons(Vec::new());
            self.views.show_all_figures();
        }
    }

    /// Where the person's answers to the open lesson stop, if they have given any.
    pub(super) fn resume_position(&self) -> Option<Position> {
        Position::after(&self.lesson_answers())
    }

    pub(super) fn go_to(&mut self, position: Position) {
        let view = self.views.shown();
        let Some(step) = self.lesson().steps.get(position.step) else {
            return;
        };
        let step_view = self.lessons.view_at(position, view);
        // Such a question is about whatever the last answer left on show.
        let keeps_view = !position.is_revealed
            && step.ask.is_none()
            && self.step().next() == Some(position)
            && step_view.setup.lab == view.lab;
        self.lessons.mark(view.lab, position);
        if !keeps_view {
            self.show_step_view(step_view, self.lessons.own().is_some());
        }
    }

    /// Only a lecturer's lesson decides which figures are shown.
    fn show_step_view(&mut self, view: StepView, is_lecturers: bool) {
        let table = view
            .setup
            .own_in_use()
            .map(|data| self.tables.add(data.clone()));
        self.views
            .show_step(&view, table, is_lecturers, &self.tables, &mut self.notices);
        self.pins.replace_lessons(view.pins);
    }

    fn return_to_editor(&mut self) {
        let before = self.drafts.view_before_trial().cloned();
        self.close_lesson();
        if let Some(before) = before {
            self.return_to(&before);
        }
    }

    fn close_editor(&mut self) {
        if self.drafts.has_previewed() {
            self.pins.replace_lessons(Vec::new());
            self.views.show_all_figures();
        }
        self.drafts.close();
        self.change_pins(Pins::put_back);
    }
}
