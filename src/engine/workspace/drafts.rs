//! The lessons that a lecturer is writing, and where the editor is.

use super::answers::Answers;
use super::current_step::VisibleFigures;
use super::lessons::{OwnLesson, Position};
use super::links::HistoryEntry;
use super::step_view::StepView;
use super::storage::SavedEditor;
use super::storage::migrations::earlier_defaults;
use crate::data::Dataset;
use crate::labs::{Cache, Readout};
use crate::lesson::{Draft, DraftError, Edit, Lesson};
use crate::settings::link::{Pairs, pair, value_of};
use crate::setup::{Setup, points};
use std::collections::BTreeMap;
use std::rc::Rc;

/// When the draft was begun, in milliseconds since 1970.
pub type DraftId = u64;

#[derive(Clone, Default)]
pub struct Drafts {
    all: BTreeMap<DraftId, Rc<Draft>>,
    open: Option<DraftId>,
    /// The selected step, which may be past the last.
    step: usize,
    /// The view that was last shown as a student gets it, with what it leaves visible if it is a question.
    preview: Option<(Rc<Setup>, Option<VisibleFigures>)>,
    trial: Option<Trial>,
}

/// An author going through their draft as a student.
#[derive(Clone)]
struct Trial {
    /// The checksum of the lesson that is being tried.
    lesson: u32,
    before: HistoryEntry,
    /// These are thrown away with the trial.
    answers: Answers,
}

impl Drafts {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn open_id(&self) -> Option<DraftId> {
        self.open
    }

    pub fn is_on_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// The open draft, which is empty until its first edit.
    pub fn draft(&self) -> Rc<Draft> {
        self.open
            .and_then(|id| self.all.get(&id))
            .cloned()
            .unwrap_or_default()
    }

    /// The selected step, from 0.
    pub fn step(&self) -> usize {
        self.step
            .min(self.draft().lesson().steps.len().saturating_sub(1))
    }

    /// Those with anything in them, oldest first.
    pub fn list(&self) -> impl DoubleEndedIterator<Item = (DraftId, &Rc<Draft>)> {
        self.all
            .iter()
            .filter(|(_, draft)| !draft.is_empty())
            .map(|(id, draft)| (*id, draft))
    }

    /// The open draft as others will read it.
    pub fn finished(&self) -> Result<Rc<OwnLesson>, DraftError> {
        let lesson = self.draft().export();
        if lesson.steps.is_empty() {
            return Err(DraftError::NoSteps);
        }
        Ok(Rc::new(OwnLesson::read(&lesson.to_markdown())?))
    }

    pub(super) fn visible_figures(&self, view: &Setup) -> Option<VisibleFigures> {
        let (asked, visible) = self.preview.as_ref()?;
        visible.clone().filter(|_| asked.gives_same_result(view))
    }

    pub(super) fn has_previewed(&self) -> bool {
        self.preview.is_some()
    }

    /// Opens a new draft. The others stay as they are.
    pub(super) fn begin(&mut self, draft: Draft, time: u64) {
        let id = self.add(time, Rc::new(draft));
        self.resume(id);
    }

    /// Under the first id from `wanted` on that is free.
    fn add(&mut self, wanted: DraftId, draft: Rc<Draft>) -> DraftId {
        let id = (wanted..)
            .find(|id| !self.all.contains_key(id))
            .unwrap_or(wanted);
        self.all.insert(id, draft);
        id
    }

    /// Adds a draft unless one with the same content is here.
    pub(super) fn restore(&mut self, wanted: DraftId, draft: Draft) {
        if self
            .all
            .values()
            .all(|held| held.export() != draft.export())
        {
            self.add(wanted, Rc::new(draft));
        }
    }

    pub(super) fn resume(&mut self, id: DraftId) {
        if self.open.replace(id) != Some(id) {
            self.step = 0;
        }
    }

    pub(super) fn close(&mut self) {
        self.open = None;
        self.preview = None;
    }

    pub(super) fn delete(&mut self, id: DraftId) {
        self.all.remove(&id);
    }

    pub(super) fn select(&mut self, step: usize) {
        self.step = step;
    }

    fn draft_mut(&mut self) -> Result<&mut Draft, DraftError> {
        let id = self.open.ok_or(DraftError::Gone)?;
        Ok(Rc::make_mut(self.all.entry(id).or_default()))
    }

    /// A step that is moved stays selected.
    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), DraftError> {
        let selected = match edit {
            Edit::MoveStep { to, .. } => to,
            _ => self.step,
        };
        self.draft_mut()?.apply(edit)?;
        self.step = selected;
        Ok(())
    }

    /// Puts `table` into the draft, once, and names it in `view`.
    pub(super) fn with_table(
        &mut self,
        mut view: Pairs,
        table: Option<Rc<Dataset>>,
    ) -> Result<Pairs, DraftError> {
        let draft = self.draft_mut()?;
        view.extend(table.map(|data| pair("table", draft.add_table(points::pairs(&data)))));
        Ok(view)
    }

    pub(super) fn add_step(&mut self, view: Pairs) -> Result<(), DraftError> {
        let at = self.draft().lesson().steps.len().min(self.step() + 1);
        self.draft_mut()?.add_step(at, view)?;
        self.step = at;
        Ok(())
    }

    /// Undoes or redoes, and selects the step that this changed.
    pub(super) fn travel(
        &mut self,
        travel: fn(&mut Draft) -> Result<(), DraftError>,
    ) -> Result<(), DraftError> {
        let earlier = self.draft();
        travel(self.draft_mut()?)?;
        let later = self.draft();
        let (before, after) = (&earlier.lesson().steps, &later.lesson().steps);
        let changed =
            (0..before.len().max(after.len())).find(|&step| before.get(step) != after.get(step));
        self.step = changed.unwrap_or(self.step);
        Ok(())
    }

    /// The selected step's view as a student gets it, who has neither the author's seed nor their pins.
    pub(super) fn preview(&mut self, is_answer: bool) -> Result<StepView, DraftError> {
        let (draft, step) = (self.draft(), self.step());
        let lesson = draft.lesson();
        let ask = &lesson.steps.get(step).ok_or(DraftError::Gone)?.ask;
        let position = Position {
            step,
            is_revealed: is_answer,
        };
        let view = StepView::at(lesson, position, |view| read_view(lesson, view));
        let ask = ask.as_ref().filter(|_| !is_answer && !lesson.is_homework());
        self.preview = Some((Rc::new(view.setup.clone()), ask.map(VisibleFigures::of)));
        Ok(view)
    }

    pub(super) fn begin_trial(&mut self, lesson: u32, before: HistoryEntry) {
        let answers = Answers::default();
        self.trial = Some(Trial {
            lesson,
            before,
            answers,
        });
    }

    pub(super) fn view_before_trial(&self) -> Option<&HistoryEntry> {
        self.trial.as_ref().map(|trial| &trial.before)
    }

    /// A trial lasts while its lesson is the open one. Says whether this ended one.
    pub(super) fn end_trial_unless_of(&mut self, open: Option<&Rc<OwnLesson>>) -> bool {
        let checksum = open.map(|own| own.checksum);
        self.trial
            .take_if(|trial| Some(trial.lesson) != checksum)
            .is_some()
    }

    pub(super) fn trial_answers(&self) -> Option<&Answers> {
        self.trial.as_ref().map(|trial| &trial.answers)
    }

    pub(super) fn trial_answers_mut(&mut self) -> Option<&mut Answers> {
        self.trial.as_mut().map(|trial| &mut trial.answers)
    }

    /// Takes in another tab's change from `base` to `theirs`, where a deleted draft is an empty one. If
    /// this tab has made one that cannot be joined to it, both are kept, and this returns `false`.
    pub(super) fn merge(&mut self, id: DraftId, base: &Draft, theirs: Rc<Draft>) -> bool {
        let ours = self.all.entry(id).or_default();
        if Rc::make_mut(ours).merge(base, &theirs) {
            return true;
        }
        let ours = std::mem::replace(ours, theirs);
        let moved = self.add(id, ours);
        self.open = self.open.map(|open| if open == id { moved } else { open });
        false
    }

    pub(super) fn saved_editor(&self) -> SavedEditor {
        SavedEditor {
            open: self.open,
            step: self.step,
            trial: self
                .trial
                .as_ref()
                .map(|trial| (trial.lesson, trial.before.clone())),
        }
    }

    pub(super) fn restore_editor(&mut self, saved: SavedEditor) {
        self.open = saved.open;
        self.step = saved.step;
        if let Some((lesson, before)) = saved.trial {
            self.begin_trial(lesson, before);
        }
    }
}

/// Those of one of a draft's views, which may still be pending.
pub fn readouts_of(view: &Pairs, lesson: &Lesson) -> Vec<Readout> {
    let setup = read_view(lesson, view).setup;
    setup.start(&Cache::default()).scene().readouts
}

fn read_view(lesson: &Lesson, view: &Pairs) -> StepView {
    StepView::read(view, earlier_defaults(view), table_of(lesson, view))
}

fn table_of(lesson: &Lesson, view: &Pairs) -> Option<Rc<Dataset>> {
    let pairs = lesson.table(value_of(view, "table")?)?;
    points::read(pairs, None).ok()?.map(Rc::new)
}
