//! A pin keeps a view, so that its curves can be drawn faintly behind later ones.

use super::links::AT_STEP;
use super::storage::migrations;
use crate::data::Dataset;
use crate::data_settings::{Data, SEED};
use crate::figure::number::brief;
use crate::labs::Lab;
use crate::labs::models::{AGAINST, MODEL};
use crate::notice::Notice;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{Choice, Value};
use crate::setup::{Setup, affects_result, points};
use std::rc::Rc;

/// In each lab: that many of the person's, and that many of a lesson step's.
pub const MOST_PINS: usize = 3;
const MOST_PARTS_OF_NAME: usize = 3;
const KEY_PREFIX: &str = "pin-";
const OWNER_KEY: &str = "of";

#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// With nothing in it but what decides the result.
    pub setup: Setup,
    /// How far training had got, if not to its end.
    pub step: Option<usize>,
    /// A lesson's pin goes with its step. A person's stays.
    pub is_lessons: bool,
}

/// Of all labs, oldest first.
#[derive(Clone, Default)]
pub(super) struct Pins {
    shown: Vec<Pin>,
    /// An author's own, out of sight while they look at what a student will get.
    set_aside: Vec<Pin>,
    /// The labs whose pins this tab knows better than any link in its history does.
    known: Vec<&'static Lab>,
}

impl Pins {
    pub fn all(&self) -> &[Pin] {
        &self.shown
    }

    pub fn all_set_aside(&self) -> &[Pin] {
        &self.set_aside
    }

    pub fn shown_in(&self, lab: &'static Lab) -> impl Iterator<Item = &Pin> {
        self.shown.iter().filter(move |pin| pin.setup.lab == lab)
    }

    pub fn of_person(&self) -> Vec<Pin> {
        self.shown
            .iter()
            .filter(|pin| !pin.is_lessons)
            .cloned()
            .collect()
    }

    pub fn knows(&self, lab: &'static Lab) -> bool {
        self.known.contains(&lab)
    }

    pub fn mark_known(&mut self, lab: &'static Lab) {
        if !self.knows(lab) {
            self.known.push(lab);
        }
    }

    /// Adds a pin unless its curve is pinned already. Returns the oldest of its kind, if that gave way.
    pub fn add(&mut self, pin: Pin) -> Option<Pin> {
        self.mark_known(pin.setup.lab);
        let is_same = |other: &&mut Pin| other.setup == pin.setup && other.step == pin.step;
        if let Some(same) = self.shown.iter_mut().find(is_same) {
            same.is_lessons &= pin.is_lessons;
            return None;
        }
        let is_alike =
            |other: &Pin| other.setup.lab == pin.setup.lab && other.is_lessons == pin.is_lessons;
        let is_full = self.shown.iter().filter(|other| is_alike(other)).count() >= MOST_PINS;
        let oldest = self.shown.iter().position(is_alike).filter(|_| is_full);
        self.shown.push(pin);
        oldest.map(|oldest| self.shown.remove(oldest))
    }

    /// Returns those that gave way.
    pub fn add_all(&mut self, pins: impl IntoIterator<Item = Pin>) -> Vec<Pin> {
        pins.into_iter().filter_map(|pin| self.add(pin)).collect()
    }

    pub fn clear(&mut self, lab: &'static Lab) {
        self.remove_lessons_in(lab);
        self.replace_in(lab, Vec::new());
    }

    /// Returns those that gave way.
    pub fn replace_in(&mut self, lab: &'static Lab, pins: Vec<Pin>) -> Vec<Pin> {
        self.mark_known(lab);
        self.shown
            .retain(|pin| pin.setup.lab != lab || pin.is_lessons);
        self.add_all(pins)
    }

    pub fn remove_lessons_in(&mut self, lab: &Lab) {
        self.shown
            .retain(|pin| pin.setup.lab != lab || !pin.is_lessons);
    }

    /// Returns those that the person had.
    pub fn replace_persons(&mut self, pins: Vec<Pin>) -> Vec<Pin> {
        let earlier = self.of_person();
        self.shown.retain(|pin| pin.is_lessons);
        self.add_all(pins);
        earlier
    }

    pub fn replace_lessons(&mut self, pins: Vec<Pin>) {
        self.shown.retain(|pin| !pin.is_lessons);
        self.add_all(pins.into_iter().map(|pin| Pin {
            is_lessons: true,
            ..pin
        }));
    }

    pub fn set_aside(&mut self) {
        let pins = self.replace_persons(Vec::new());
        self.keep_aside(pins);
    }

    pub fn keep_aside(&mut self, mut pins: Vec<Pin>) {
        pins.retain(|pin| !self.set_aside.contains(pin));
        self.set_aside.extend(pins);
    }

    /// Returns those for which there is no longer room.
    pub fn put_back(&mut self) -> Vec<Pin> {
        let pins = std::mem::take(&mut self.set_aside);
        self.add_all(pins)
    }
}

impl Pin {
    pub fn new(view: &Setup, step: Option<usize>) -> Self {
        Self {
            setup: view.essentials(),
            step,
            is_lessons: false,
        }
    }

    /// Names the pin by how it differs from `view`.
    pub fn label(&self, view: &Setup) -> String {
        self.name_among(&[view])
            .map_or("pinned".into(), |name| format!("pinned: {name}"))
    }

    /// Its values of the first few settings in which any of `others` differs.
    pub fn name_among(&self, others: &[&Setup]) -> Option<String> {
        let settings = &self.setup.settings;
        let differs = |key| {
            others
                .iter()
                .any(|other| other.settings.value(key) != settings.value(key))
        };
        // Beside another model, its own settings say more than their values alone would.
        let model = settings.value(MODEL.key).filter(|_| differs(MODEL.key));
        let is_own =
            |key| model.is_some() && others.iter().any(|other| !other.settings.applies(key));
        let follows_model = |key| key == MODEL.key || (key == AGAINST.key && model.is_some());
        let named = settings.iter().filter(|(setting, value)| {
            let decides =
                affects_result(*setting) && !setting.is_presentation && !follows_model(setting.key);
            let is_notable = differs(setting.key)
                || (is_own(setting.key) && matches!(value, Value::Number(number) if *number > 0.0));
            decides && settings.applies(setting.key) && is_notable
        });
        let values = named.map(|(setting, value)| match value {
            Value::Number(_) if setting.key != SEED.key => {
                format!("{} {}", setting.key, brief(settings.number(setting.key)))
            }
            _ => format!("{} {value}", setting.key),
        });
        let mut parts = Vec::from_iter(model.map(Value::to_string).into_iter().chain(values));
        let has_other_points = |other: &&Setup| {
            let own = self.setup.own_in_use().zip(other.own_in_use());
            own.is_some_and(|(pinned, shown)| pinned != shown)
        };
        parts.extend(
            others
                .iter()
                .any(has_other_points)
                .then(|| "other points".into()),
        );
        parts.extend(self.step.map(|step| format!("step {step}")));
        parts.truncate(MOST_PARTS_OF_NAME);
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    /// The pin as a link of its own, which leaves out points that are the same as `own`. `None` if it
    /// has others, and more than `max_points` of them.
    pub(super) fn text(&self, own: Option<&Rc<Dataset>>, max_points: usize) -> Option<String> {
        let mut pairs = self.setup.brief_pairs();
        pairs.extend(self.step.map(|step| pair(AT_STEP.key, step)));
        pairs.extend(self.is_lessons.then(|| pair(OWNER_KEY, "lesson")));
        if let Some(data) = self.setup.own_in_use().filter(|&data| Some(data) != own) {
            (data.size_in_points() <= max_points).then(|| pairs.extend(points::pairs(data)))?;
        }
        Some(link::encode(&pairs).split_off(1))
    }

    pub(super) fn read(
        text: &str,
        lab: &Lab,
        own: Option<&Rc<Dataset>>,
        notices: &mut Vec<Notice>,
    ) -> Option<Self> {
        let mut pairs = link::decode(text);
        let step = value_of(&pairs, AT_STEP.key).and_then(|step| step.parse().ok());
        pairs.retain(|(key, _)| key != AT_STEP.key && key != OWNER_KEY);
        pairs.insert(0, pair("lab", lab.id));
        pairs.splice(..0, migrations::earlier_defaults(&pairs));
        let (setup, faults) = Setup::from_pairs(&pairs, own.cloned());
        // Without its points, a pin would show another curve under the same name.
        let lacks_points =
            value_of(&pairs, "data") == Some(Data::Own.id()) && setup.own_in_use().is_none();
        notices.extend(
            faults
                .into_iter()
                .map(|fault| Notice::InPin(Box::new(fault))),
        );
        (!lacks_points).then(|| Self {
            is_lessons: is_lessons(text),
            ..Self::new(&setup, step)
        })
    }
}

pub(super) fn is_key(key: &str) -> bool {
    key.starts_with(KEY_PREFIX)
}

/// Whether this is the text of a lesson's pin.
pub(super) fn is_lessons(text: &str) -> bool {
    value_of(&link::decode(text), OWNER_KEY).is_some()
}

pub(super) fn pairs<'a>(
    pins: impl Iterator<Item = &'a Pin>,
    own: Option<&Rc<Dataset>>,
    max_points: usize,
) -> Pairs {
    let texts = pins.filter_map(|pin| pin.text(own, max_points));
    texts
        .zip(1..)
        .map(|(text, number)| pair(format!("{KEY_PREFIX}{number}"), text))
        .collect()
}

/// The pins among the pairs that describe `view`.
pub(super) fn read(
    pairs: &[(String, String)],
    view: &Setup,
    notices: &mut Vec<Notice>,
) -> Vec<Pin> {
    let texts = pairs
        .iter()
        .filter(|(key, _)| is_key(key))
        .take(2 * MOST_PINS);
    texts
        .filter_map(|(_, text)| Pin::read(text, view.lab, view.own_in_use(), notices))
        .collect()
}
