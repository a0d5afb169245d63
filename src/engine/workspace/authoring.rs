//! What a lecturer's editor asks of the workspace: views into a draft and back, and the lesson alone.

use super::action::Action;
use super::course::{OwnLesson, Position};
use super::pins::{self, Pin};
use super::state::Workspace;
use crate::figure::number::{brief, counted};
use crate::labs::common::DATA;
use crate::lesson::{Draft, Lesson};
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::setup::{FIGURES, lab_of, points};
use std::rc::Rc;

impl Workspace {
    /// Holds the lesson, at its first question, and nothing else of the person's.
    pub fn with_only(lesson: Rc<OwnLesson>) -> Self {
        let mut workspace = Self::default();
        workspace.apply(Action::OpenLesson(lesson, Position::default()));
        workspace
    }

    /// The view with its pins, as a step of `draft` holds it. Own data go into the draft, once.
    pub fn capture(&self, draft: &mut Draft) -> Pairs {
        let own = self.view.own_in_use();
        let mut view = self.view.brief_pairs();
        view.extend(own.map(|data| pair("table", draft.add_table(points::pairs(data)))));
        let pins: Vec<Pin> = self
            .pins()
            .map(|pin| Pin {
                is_lessons: false,
                ..pin.clone()
            })
            .collect();
        view.extend(pins::pairs(pins.iter(), own, usize::MAX));
        view
    }

    /// Of the lecturer's lesson if one is open, or else of the lab's own.
    pub fn copy_of_lesson(&self) -> Draft {
        Draft::copy_of(self.lesson(), self.course.home(self.view.lab).id)
    }
}

impl OwnLesson {
    /// A fragment that opens it at its first question.
    pub fn link(&self) -> String {
        link::encode(&[pair("lesson", &self.packed)])
    }
}

impl Action {
    /// Shows one of `lesson`'s views without opening the lesson.
    pub fn show_view(lesson: &Lesson, view: &Pairs) -> Self {
        let table = value_of(view, "table").and_then(|name| lesson.table(name));
        let data = table.and_then(|pairs| points::read(pairs, None).ok()?);
        Self::ShowView(view.clone(), data.map(Rc::new))
    }
}

/// A step's view in a line: its lab, and what it sets.
pub fn describe_view(view: &Pairs) -> String {
    let part = |(key, value): &(String, String)| match (key.as_str(), value.parse::<f64>()) {
        ("lab" | "table", _) => None,
        (key, _) if key == FIGURES.key || pins::is_key(key) => None,
        (key, _) if key == DATA.key => Some(format!("{value} data")),
        (key, Ok(number)) if number.fract() != 0.0 => Some(format!("{key} {}", brief(number))),
        (key, _) => Some(format!("{key} {value}")),
    };
    let mut parts: Vec<String> = view.iter().filter_map(part).collect();
    let pins = view.iter().filter(|(key, _)| pins::is_key(key)).count();
    parts.extend((pins > 0).then(|| counted(pins, "pin")));
    if parts.is_empty() {
        parts.push("as it opens".into());
    }
    format!("{}: {}", lab_of(view).title, parts.join(", "))
}
