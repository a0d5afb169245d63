//! A draft's texts and steps without its tables, which can be large and are only ever added.

use super::edit::{DraftError, Edit, StepEdit};
use super::model::{Lesson, Step};
use crate::merge::value;
use crate::settings::link::{Pairs, value_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub lesson: Lesson,
    /// One for each step.
    pub step_ids: Vec<u32>,
}

pub fn have_same_data(a: &Pairs, b: &Pairs) -> bool {
    ["lab", "data", "table"]
        .iter()
        .all(|key| value_of(a, key) == value_of(b, key))
}

impl Outline {
    /// Steps that have no ids yet are numbered in order.
    pub fn new(lesson: &Lesson, step_ids: &[u32]) -> Self {
        let count = lesson.steps.len();
        Self {
            lesson: Lesson {
                title: lesson.title.clone(),
                introduction: lesson.introduction.clone(),
                steps: lesson.steps.clone(),
                limits: lesson.limits.clone(),
                reading: lesson.reading.clone(),
                tables: Vec::new(),
                homework: lesson.homework,
            },
            step_ids: match step_ids.len() == count {
                true => step_ids.to_vec(),
                false => (0..count as u32).collect(),
            },
        }
    }

    /// A question with no view of its own stands over the step before. If the edit would put other
    /// data under it, it gets the view that it had.
    pub fn apply(&mut self, edit: Edit) -> Result<(), DraftError> {
        let earlier = self.clone();
        edit.clone().change(&mut self.lesson)?;
        let last = self.step_ids.len();
        let new_id = self.free_id();
        match edit {
            Edit::AddStep { at, .. } => self.step_ids.insert(at.min(last), new_id),
            Edit::DeleteStep(index) => _ = self.step_ids.remove(index),
            Edit::MoveStep { from, to } => {
                let id = self.step_ids.remove(from);
                self.step_ids.insert(to.min(last - 1), id);
            }
            Edit::Step(_, StepEdit::Set(_)) => {}
            _ => return Ok(()),
        }
        for (index, id) in self.step_ids.iter().enumerate() {
            let is_untouched = |&was: &usize| earlier.lesson.steps[was] == self.lesson.steps[index];
            let was = earlier
                .place_of(*id)
                .filter(is_untouched)
                .and_then(|was| earlier.lesson.question_view(was));
            let views = was.zip(self.lesson.question_view(index));
            if let Some((was, _)) = views.filter(|(was, is)| !have_same_data(was, is)) {
                self.lesson.steps[index].ask = Some(was);
            }
        }
        Ok(())
    }

    /// As in [`crate::merge`], field by field.
    pub fn merge(base: &Self, ours: &Self, theirs: &Self) -> Option<Self> {
        if let Some(whole) = value(base, ours, theirs) {
            return Some(whole);
        }
        let text = |of: fn(&Lesson) -> &String| {
            value(of(&base.lesson), of(&ours.lesson), of(&theirs.lesson))
        };
        let mut steps: Vec<(u32, Step)> = Vec::new();
        for (&id, step) in theirs.step_ids.iter().zip(&theirs.lesson.steps) {
            match (base.step(id), ours.step(id)) {
                (Some(base), Some(ours)) => steps.push((id, merge_step(base, ours, step)?)),
                (Some(base), None) if base != step => return None,
                (Some(_), None) => {}
                (None, _) => steps.push((id, step.clone())),
            }
        }
        if base.order_shared_with(ours) != ours.order_shared_with(base) {
            // A step that only they have stays behind the one that it follows.
            let mut place = 0;
            steps.sort_by_cached_key(|(id, _)| {
                place = ours.place_of(*id).map_or(place, |ours| ours + 1);
                place
            });
        }
        let mut spare_id = ours.free_id().max(theirs.free_id());
        for (index, (&id, step)) in ours.step_ids.iter().zip(&ours.lesson.steps).enumerate() {
            let id = match (base.step(id), theirs.step(id)) {
                (Some(base), None) if base != step => return None,
                (None, None) => id,
                (None, Some(theirs)) if theirs != step => {
                    spare_id += 1;
                    spare_id
                }
                _ => continue,
            };
            steps.insert(index.min(steps.len()), (id, step.clone()));
        }
        let (step_ids, steps) = steps.into_iter().unzip();
        let lesson = Lesson {
            title: text(|lesson| &lesson.title)?,
            introduction: text(|lesson| &lesson.introduction)?,
            steps,
            limits: text(|lesson| &lesson.limits)?,
            reading: text(|lesson| &lesson.reading)?,
            tables: Vec::new(),
            homework: value(
                &base.lesson.homework,
                &ours.lesson.homework,
                &theirs.lesson.homework,
            )?,
        };
        Some(Self { lesson, step_ids })
    }

    fn free_id(&self) -> u32 {
        self.step_ids
            .iter()
            .max()
            .map_or(0, |id| id.wrapping_add(1))
    }

    fn place_of(&self, id: u32) -> Option<usize> {
        self.step_ids.iter().position(|&other| other == id)
    }

    fn step(&self, id: u32) -> Option<&Step> {
        self.lesson.steps.get(self.place_of(id)?)
    }

    fn order_shared_with(&self, other: &Self) -> Vec<u32> {
        self.step_ids
            .iter()
            .copied()
            .filter(|id| other.step_ids.contains(id))
            .collect()
    }
}

fn merge_step(base: &Step, ours: &Step, theirs: &Step) -> Option<Step> {
    Some(Step {
        title: value(&base.title, &ours.title, &theirs.title)?,
        ask: value(&base.ask, &ours.ask, &theirs.ask)?,
        set: value(&base.set, &ours.set, &theirs.set)?,
        figure: value(&base.figure, &ours.figure, &theirs.figure)?,
        question: value(&base.question, &ours.question, &theirs.question)?,
        choices: value(&base.choices, &ours.choices, &theirs.choices)?,
        response: value(&base.response, &ours.response, &theirs.response)?,
        answer: value(&base.answer, &ours.answer, &theirs.answer)?,
        line: theirs.line,
        ask_line: theirs.ask_line,
    })
}
