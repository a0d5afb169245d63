//! The actions of a lesson's author.

use crate::lesson::{self, Draft, DraftError, StepEdit};
use crate::workspace::Workspace;
use crate::workspace::action::DraftAction;
use crate::workspace::lessons::Position;
use crate::workspace::links::HistoryEntry;
use crate::workspace::pins::Pins;
use crate::workspace::step_view::{self};

impl Workspace {
    pub(super) fn route_in_editor(
        &mut self,
        action: DraftAction,
        time: u64,
    ) -> Result<(), DraftError> {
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
                // The author needs the figures to set up the next step.
                let has_figures = !view.setup.is_words_alone();
                self.show_step_view(view, has_figures);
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
