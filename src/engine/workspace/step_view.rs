//! The view that goes with each question and each answer of a lesson, and putting one on show.

use super::course::Position;
use super::links::settings_among;
use super::pins::{self, Pin};
use super::state::Workspace;
use crate::data::Dataset;
use crate::labs::common::SEED;
use crate::notice::Notice;
use crate::settings::link::{Pairs, pair};
use crate::setup::{FIGURES, Setup, TEXT, THEME, affects_result};
use std::rc::Rc;

/// A view as a lesson describes it.
pub(super) struct StepView {
    pub setup: Setup,
    pins: Vec<Pin>,
    pub notices: Vec<Notice>,
}

impl Workspace {
    /// The views of the current step's question and answer. The frame asks about them many times in
    /// each frame of a drag, so they are kept.
    pub(super) fn step_views(&self) -> Rc<(Setup, Setup)> {
        let step = self.position().step;
        let key = (
            self.lesson_key().to_string(),
            step,
            self.view.settings.get(&SEED),
        );
        let mut kept = self.course.step_views.borrow_mut();
        kept.take_if(|(kept_key, _)| *kept_key != key);
        let read = || {
            (
                self.view_at(Position::question(step)).setup,
                self.view_at(Position::answer(step)).setup,
            )
        };
        kept.get_or_insert_with(|| (key, Rc::new(read()))).1.clone()
    }

    /// As a student will get it, who does not have the person's seed.
    pub(super) fn show_view(&mut self, view: &Pairs, table: Option<Rc<Dataset>>) {
        let mut view = StepView::read(Vec::new(), view, table);
        self.notices.append(&mut view.notices);
        self.show_step_view(view);
    }

    pub(super) fn show_step_view(&mut self, view: StepView) {
        let showed_choice = self.shows_choice();
        if view.setup.lab != self.view.lab {
            self.enter(view.setup.lab);
        }
        if let Some(data) = view.setup.own_in_use() {
            let table = self.shelf.add(data.clone());
            self.hold_table(Some(table));
        }
        let is_own_lesson = self.course.own.is_some();
        let settings = &view.setup.settings;
        let decided = settings.iter().filter(|(setting, _)| {
            affects_result(*setting) || (is_own_lesson && setting.key == FIGURES.key)
        });
        self.view
            .apply(decided.map(|(setting, value)| setting.change(value.clone())));
        self.pins.retain(|pin| !pin.is_lessons);
        for pin in view.pins {
            pins::add(
                &mut self.pins,
                Pin {
                    is_lessons: true,
                    ..pin
                },
            );
        }
        let set_aside = self
            .chosen_data()
            .filter(|_| showed_choice && !self.shows_choice());
        self.notices.extend(set_aside.map(Notice::LessonIsNotAbout));
    }

    pub(super) fn view_at(&self, position: Position) -> StepView {
        let steps = &self.lesson().steps;
        let step = &steps[position.step];
        let answer = self.read_view(&step.set);
        if position.is_revealed {
            return answer;
        }
        if let Some(ask) = &step.ask {
            // An ask's `figures` say what the veil leaves, and the rest keep their places under it.
            let mut asked = self.read_view(ask);
            asked
                .setup
                .apply([FIGURES.to(answer.setup.settings.get(&FIGURES))]);
            return asked;
        }
        let before = position
            .step
            .checked_sub(1)
            .map(|before| self.read_view(&steps[before].set));
        let in_same_lab = before.filter(|before| before.setup.lab == answer.setup.lab);
        in_same_lab.unwrap_or_else(|| self.read_view(&[pair("lab", answer.setup.lab.id)]))
    }

    pub(super) fn read_view(&self, view: &[(String, String)]) -> StepView {
        let mut pairs = vec![pair("lab", self.course.home(self.view.lab).id)];
        // A lab's own lesson holds for any seed, and leaves the person's.
        if self.course.own.is_none() {
            pairs.push(pair(SEED.key, self.view.settings.get(&SEED)));
        }
        let table = self.own_lesson().and_then(|own| own.table(view)?.ok());
        StepView::read(pairs, view, table)
    }
}

impl StepView {
    /// `pairs` hold where the view says nothing.
    fn read(mut pairs: Pairs, view: &[(String, String)], table: Option<Rc<Dataset>>) -> Self {
        pairs.extend(settings_among(view));
        pairs.retain(|(key, _)| key != TEXT.key && key != THEME.key);
        let (setup, mut notices) = Setup::from_pairs(&pairs, table);
        let pins = pins::read(view, &setup, &mut notices);
        Self {
            setup,
            pins,
            notices,
        }
    }
}
