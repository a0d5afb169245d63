//! The view that goes with a question or an answer of a lesson.

use super::lessons::Position;
use super::links::{AT_STEP, read_setting, settings_among};
use super::pins::{self, Pin};
use super::student::Student;
use super::views::Views;
use crate::data::Dataset;
use crate::lesson::{Lesson, is_words_alone};
use crate::notice::Notice;
use crate::settings::Names;
use crate::settings::link::{Pairs, pair};
use crate::setup::{FIGURES, Setup, TEXT, THEME};
use std::rc::Rc;

pub(super) struct StepView {
    pub setup: Setup,
    pub paused_at: Option<usize>,
    pub pins: Vec<Pin>,
    pub notices: Vec<Notice>,
}

impl StepView {
    /// `defaults` hold where `view` says nothing, and `table` is the one that it names.
    pub fn read(
        view: &[(String, String)],
        mut defaults: Pairs,
        table: Option<Rc<Dataset>>,
    ) -> Self {
        defaults.extend(settings_among(view));
        defaults.retain(|(key, _)| key != TEXT.key && key != THEME.key);
        let (setup, mut notices) = Setup::from_pairs(&defaults, table);
        Self {
            paused_at: read_setting(&AT_STEP, view, &mut notices),
            pins: pins::read(view, &setup, &mut notices),
            setup,
            notices,
        }
    }

    pub fn at(lesson: &Lesson, position: Position, read: impl Fn(&Pairs) -> Self) -> Self {
        let step = &lesson.steps[position.step];
        let answer = read(&step.set);
        if position.is_revealed {
            return answer;
        }
        let mut asked = read(&lesson.question_view(position.step).unwrap_or_default());
        let has_figures = step.views().all(|(view, _)| !is_words_alone(view));
        if step.ask.is_some() && has_figures && !lesson.is_homework() {
            // An ask's `figures` say which are visible until the answer, and the rest keep their places.
            asked
                .setup
                .apply([FIGURES.to(answer.setup.settings.get(&FIGURES))]);
        }
        asked
    }

    pub fn reseed_for(&mut self, student: &Student) {
        let pinned = self.pins.iter_mut().map(|pin| &mut pin.setup);
        pinned
            .chain([&mut self.setup])
            .for_each(|setup| student.reseed(setup));
    }

    pub fn all_data(&self) -> Vec<Rc<Dataset>> {
        let setups = self.pins.iter().map(|pin| &pin.setup).chain([&self.setup]);
        setups.filter_map(Setup::own_in_use).cloned().collect()
    }
}

/// What is on show as a step holds it, and the table that it needs.
pub(super) fn capture<'a>(
    views: &Views,
    pins: impl Iterator<Item = &'a Pin>,
) -> (Pairs, Option<Rc<Dataset>>) {
    let shown = views.shown();
    let own = shown.own_in_use();
    let mut view = shown.brief_pairs();
    let figures = Some(shown.settings.get(&FIGURES)).filter(|figures| *figures != Names::All);
    view.extend(figures.map(|figures| pair(FIGURES.key, FIGURES.to(figures).value)));
    view.extend(views.paused_at().map(|step| pair(AT_STEP.key, step)));
    let pins: Vec<Pin> = pins
        .map(|pin| Pin {
            is_lessons: false,
            ..pin.clone()
        })
        .collect();
    view.extend(pins::pairs(pins.iter(), own, usize::MAX));
    (view, own.cloned())
}
