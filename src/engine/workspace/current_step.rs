//! What the lesson's current step asks of the screen.

use super::lessons::{Lessons, Position};
use crate::data_settings::{DATA, SEED};
use crate::labs::models::MODEL;
use crate::lesson::{Lesson, Step};
use crate::settings::link::{Pairs, value_of};
use crate::settings::{Names, Place, SettingType};
use crate::setup::{FIGURES, Setup, TEXT};

#[derive(Clone, Copy)]
pub struct CurrentStep<'a> {
    lessons: &'a Lessons,
    view: &'a Setup,
    pub position: Position,
}

/// The figures that an open question leaves on show. If it lists none, the first is left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisibleFigures(Vec<String>);

impl VisibleFigures {
    pub fn of(ask: &Pairs) -> Self {
        let listed = value_of(ask, FIGURES.key).and_then(|text| FIGURES.read(text));
        match listed.as_ref().and_then(Names::from_value) {
            Some(Names::Only(ids)) => Self(ids),
            _ => Self::default(),
        }
    }

    pub fn hides(&self, id: &str, first: &str) -> bool {
        match &self.0[..] {
            [] => id != first,
            listed => listed.iter().all(|listed| listed != id),
        }
    }
}

impl<'a> CurrentStep<'a> {
    pub(super) fn new(lessons: &'a Lessons, view: &'a Setup) -> Self {
        let position = lessons.position(view.lab);
        Self {
            lessons,
            view,
            position,
        }
    }

    fn lesson(self) -> &'a Lesson {
        self.lessons.open(self.view.lab)
    }

    fn steps(self) -> &'a [Step] {
        &self.lesson().steps
    }

    pub fn content(self) -> &'a Step {
        &self.steps()[self.position.step]
    }

    /// `None` at the end of the lesson.
    pub fn next(self) -> Option<Position> {
        let Position { step, is_revealed } = self.position;
        let next = match is_revealed || !self.lesson().has_reveal(step) {
            true => Position::question(step + 1),
            false => Position::answer(step),
        };
        (next.step < self.steps().len()).then_some(next)
    }

    pub fn previous(self) -> Option<Position> {
        let Position { step, is_revealed } = self.position;
        match is_revealed {
            true => Some(Position::question(step)),
            false => step
                .checked_sub(1)
                .map(|step| Position::answer(step).within(self.lesson())),
        }
    }

    /// In a homework the seed follows from the student's name.
    pub fn allows_new_seed(self) -> bool {
        self.view.allows(SEED.key) && !self.lesson().is_homework()
    }

    /// A homework hides nothing, as its numbers are there to be read.
    pub(super) fn visible_figures(self) -> Option<VisibleFigures> {
        let ask = self.content().ask.as_ref();
        let ask = ask.filter(|_| !self.lesson().is_homework())?;
        (!self.position.is_revealed && self.shows_its_picture()).then(|| VisibleFigures::of(ask))
    }

    /// Whether the picture is the one that the step's words are about, and not one made since.
    pub fn shows_its_picture(self) -> bool {
        self.lessons.step_views(self.view)[usize::from(self.position.is_revealed)]
            .gives_same_result(self.view)
    }

    /// The figure that the step's words are about, if it names one. Moving a slider leaves it so.
    pub fn figure(self) -> Option<String> {
        let step = self.content();
        match self.position.is_revealed {
            true => step.figure.clone(),
            false => VisibleFigures::of(step.ask.as_ref()?).0.into_iter().next(),
        }
    }

    /// The keys of up to two sliders that the step's answer moves, or else of the lab's first.
    pub fn sliders_in_play(self) -> Vec<&'static str> {
        let view = self.view;
        let [asked, answer] = &*self.lessons.step_views(view);
        let keys = || {
            view.offered_controls()
                .filter(|setting| setting.has_slider())
                .map(|setting| setting.key)
        };
        let has_model_of =
            |meant: &Setup| meant.settings.value(MODEL.key) == view.settings.value(MODEL.key);
        let has_lesson = view.settings.get(&TEXT)
            && asked.lab == view.lab
            && answer.lab == view.lab
            && (has_model_of(asked) || has_model_of(answer));
        let is_moved =
            |key: &&str| has_lesson && asked.settings.value(key) != answer.settings.value(key);
        // An author names first the setting that the step is about.
        let named = &self.content().set;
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
    pub fn shows_its_data(self) -> bool {
        let view = self.view;
        let [asked, answer] = &*self.lessons.step_views(view);
        let has_same_data = |meant: &Setup| {
            meant.data_name() == view.data_name() && meant.own_in_use() == view.own_in_use()
        };
        has_same_data(asked)
            || has_same_data(answer)
            || !view.settings.applies(DATA.key)
            || answer.lab != view.lab
    }
}
