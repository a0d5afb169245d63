//! Walking through a lesson: the place in it, and what its step asks of the screen.

use super::course::{OwnLesson, Position};
use super::state::Workspace;
use crate::labs::common::DATA;
use crate::lesson::{Lesson, Step};
use crate::notice::Notice;
use crate::settings::link::{Pairs, value_of};
use crate::settings::{Names, Place, SettingType};
use crate::setup::{FIGURES, Setup, TEXT};
use std::rc::Rc;

impl Workspace {
    pub fn lesson(&self) -> &Lesson {
        self.course.lesson(self.view.lab)
    }

    /// Differs from one lesson to another.
    pub fn lesson_key(&self) -> &str {
        self.course.key(self.view.lab)
    }

    pub fn own_lesson(&self) -> Option<&Rc<OwnLesson>> {
        self.course.own.as_ref()
    }

    pub fn position(&self) -> Position {
        let position = self.course.positions.get(self.lesson_key()).copied();
        position
            .filter(|position| position.step < self.lesson().steps.len())
            .unwrap_or_default()
    }

    /// `None` at the end of the lesson.
    pub fn next_position(&self) -> Option<Position> {
        let Position { step, is_revealed } = self.position();
        let next = if is_revealed {
            Position::question(step + 1)
        } else {
            Position::answer(step)
        };
        (next.step < self.lesson().steps.len()).then_some(next)
    }

    pub fn previous_position(&self) -> Option<Position> {
        let Position { step, is_revealed } = self.position();
        if is_revealed {
            Some(Position::question(step))
        } else {
            step.checked_sub(1).map(Position::answer)
        }
    }

    /// While a question stands over its own picture, only these figures may be seen, and no verdict
    /// or readout. An empty list stands for the first figure.
    pub fn veil(&self) -> Option<Vec<String>> {
        let position = self.position();
        let ask = self.lesson().steps[position.step].ask.as_ref()?;
        let is_open =
            !position.is_revealed && self.view.settings.get(&TEXT) && self.shows_steps_picture();
        is_open.then(|| unveiled_figures(ask))
    }

    /// Whether the picture is the one that the step's words are about, and not one made since.
    pub fn shows_steps_picture(&self) -> bool {
        let (asked, answer) = &*self.step_views();
        let meant = if self.position().is_revealed {
            answer
        } else {
            asked
        };
        meant.gives_same_result(&self.view)
    }

    /// The figure that the step's words are about, if it names one. Moving a slider leaves it so.
    pub fn steps_figure(&self) -> Option<String> {
        let position = self.position();
        let step = &self.lesson().steps[position.step];
        match position.is_revealed {
            true => step.figure.clone(),
            false => unveiled_figures(step.ask.as_ref()?).into_iter().next(),
        }
    }

    /// The keys of up to two sliders that the step's answer moves, or else of the lab's first.
    pub fn sliders_in_play(&self) -> Vec<&'static str> {
        let (asked, answer) = &*self.step_views();
        let view = &self.view;
        let controls = || view.controls(Place::Main).chain(view.controls(Place::More));
        let keys = || {
            controls()
                .filter(|setting| setting.has_slider())
                .map(|setting| setting.key)
        };
        let has_lesson =
            view.settings.get(&TEXT) && asked.lab == view.lab && answer.lab == view.lab;
        let is_moved =
            |key: &&str| has_lesson && asked.settings.value(key) != answer.settings.value(key);
        // An author names first the setting that the step is about.
        let named = &self.lesson().steps[self.position().step].set;
        let rank = |&key: &&str| {
            let is_folded_away = view.controls(Place::More).any(|setting| setting.key == key);
            let place = named.iter().position(|(other, _)| other == key);
            (is_folded_away, place.unwrap_or(usize::MAX))
        };
        let moved = || keys().filter(is_moved);
        let first = moved().min_by_key(rank).or_else(|| keys().next());
        let second = moved().filter(|&key| Some(key) != first).min_by_key(rank);
        first.into_iter().chain(second).collect()
    }

    /// Whether the data on show are those that the step speaks of, or the step is in another lab.
    pub fn shows_lessons_data(&self) -> bool {
        let (asked, answer) = &*self.step_views();
        let has_same_data = |meant: &Setup| {
            meant.data_name() == self.view.data_name()
                && meant.own_in_use() == self.view.own_in_use()
        };
        has_same_data(asked)
            || has_same_data(answer)
            || !self.view.settings.applies(DATA.key)
            || answer.lab != self.view.lab
    }

    pub(super) fn open_lesson(&mut self, own: Rc<OwnLesson>) {
        self.notices
            .extend(own.notes.iter().cloned().map(Notice::Lesson));
        self.course.own = Some(own.clone());
        for (view, line) in own.lesson.steps.iter().flat_map(Step::views) {
            for fault in self.read_view(view).notices {
                let fault = match (fault, own.table(view)) {
                    (Notice::OwnDataMissing { .. }, Some(Err(cause))) => Notice::BadPoints(cause),
                    (fault, _) => fault,
                };
                self.notices.push(Notice::OnLine(line, Box::new(fault)));
            }
        }
    }

    pub(super) fn close_lesson(&mut self) {
        self.course.own = None;
        self.pins.retain(|pin| !pin.is_lessons);
    }

    pub(super) fn go_to(&mut self, position: Position) {
        let Some(step) = self.lesson().steps.get(position.step) else {
            return;
        };
        // Such a question is about whatever the last answer left on show.
        let keeps_view = !position.is_revealed
            && step.ask.is_none()
            && self.next_position() == Some(position)
            && self.view_at(position).setup.lab == self.view.lab;
        self.mark_position(position);
        if !keeps_view {
            self.show_step_view(self.view_at(position));
        }
    }

    pub(super) fn mark_position(&mut self, position: Position) {
        let key = self.lesson_key().to_string();
        self.course.positions.insert(key, position);
    }
}

fn unveiled_figures(ask: &Pairs) -> Vec<String> {
    let listed = value_of(ask, FIGURES.key).and_then(|text| FIGURES.read(text));
    match listed.as_ref().and_then(Names::from_value) {
        Some(Names::Only(ids)) => ids,
        _ => Vec::new(),
    }
}
