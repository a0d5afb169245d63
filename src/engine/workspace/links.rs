//! The workspace as the pairs of a link or of attributes, and the keys that it adds to a view's.

use super::course::Position;
use super::pins;
use super::source;
use super::state::Workspace;
use crate::data::Dataset;
use crate::labs::LABS;
use crate::lesson;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{Setting, SettingType};
use crate::setup::points::{self, MAX_LINK_POINTS};
use crate::setup::{Setup, THEME, lab_of};
use std::rc::Rc;

pub(super) const VERSION: &str = "1";
/// Names the link's last key, so that a link that was cut short is noticed.
const LAST: &str = "last";
/// Names a table on this device that is too large for the link.
pub(super) const TABLE: &str = "table";
pub(super) const LESSON: &str = "lesson";
/// The app fetches this, and opens the lesson that it names.
pub const LESSON_SOURCE: &str = "lesson-src";
pub(super) const LESSON_STEP: Setting<usize> =
    Setting::whole("lesson-step", "Step", 1, lesson::MAX_STEPS as u32);
pub(super) const LESSON_ANSWER: Setting<bool> = Setting::switch("lesson-answer", "Answer");
/// A link with this many settings in their declared order was written by the app, even without `last`.
const SETTINGS_THAT_SHOW_ORIGIN: usize = 5;

impl Workspace {
    pub fn link(&self) -> String {
        let mut pairs = self.pairs_with(self.source_pairs(), MAX_LINK_POINTS);
        pairs.insert(2, pair(LAST, THEME.key));
        link::encode(&pairs)
    }

    /// Whether the link gives other people the data on show.
    pub fn link_holds_data(&self) -> bool {
        let fits = |data: &Rc<Dataset>| data.len() <= MAX_LINK_POINTS;
        self.view.own_in_use().is_none_or(fits) || self.source_pairs().is_some()
    }

    /// Every setting, the pins, the lesson, and own data if they have at most `max_points` rows.
    pub fn pairs(&self, max_points: usize) -> Pairs {
        self.pairs_with(None, max_points)
    }

    /// `source` stands in for the data.
    fn pairs_with(&self, source: Option<Pairs>, max_points: usize) -> Pairs {
        let (theme, settings): (Pairs, Pairs) = self
            .view
            .pairs()
            .into_iter()
            .partition(|(key, _)| key == THEME.key);
        let mut pairs = vec![pair("v", VERSION)];
        pairs.extend(settings);
        let own = self.view.own_in_use();
        match (source, own.filter(|data| data.len() <= max_points)) {
            (Some(source), _) => pairs.extend(source),
            (None, Some(data)) => pairs.extend(points::pairs(data)),
            (None, None) => pairs.extend(self.table_on_show().map(|id| pair(TABLE, id))),
        }
        pairs.extend(pins::pairs(self.pins(), own, max_points));
        pairs.extend(self.own_lesson().map(|own| pair(LESSON, &own.packed)));
        let position = self.position();
        if position != Position::default() {
            pairs.push(pair(LESSON_STEP.key, position.step + 1));
            pairs.push(pair(LESSON_ANSWER.key, position.is_revealed.into_value()));
        }
        pairs.extend(theme);
        pairs
    }
}

fn is_workspace_key(key: &str) -> bool {
    let keys = [
        "v",
        LAST,
        TABLE,
        LESSON,
        LESSON_SOURCE,
        LESSON_STEP.key,
        LESSON_ANSWER.key,
    ];
    keys.contains(&key) || pins::is_key(key)
}

/// The pairs that a `Setup` reads.
pub(super) fn settings_among(pairs: &[(String, String)]) -> Pairs {
    pairs
        .iter()
        .filter(|(key, _)| !is_workspace_key(key))
        .cloned()
        .collect()
}

/// Whether any lab reads this key, unlike those that a mailing list adds to an address.
pub fn is_link_key(key: &str) -> bool {
    let is_setting = LABS
        .iter()
        .any(|lab| Setup::new(lab).settings.declared(key).is_some());
    let names_data = points::KEYS.contains(&key) || source::KEYS.contains(&key);
    is_setting || key == "lab" || is_workspace_key(key) || names_data
}

pub(super) fn is_cut_short(pairs: &[(String, String)]) -> bool {
    let lab = lab_of(pairs);
    let opening = ["v", "lab"]
        .into_iter()
        .chain(lab.settings.iter().map(|setting| setting.key));
    let in_order = opening
        .zip(pairs)
        .take_while(|(expected, (key, _))| expected == key)
        .count();
    let is_apps = value_of(pairs, LAST).is_some() || in_order >= 2 + SETTINGS_THAT_SHOW_ORIGIN;
    is_apps && value_of(pairs, THEME.key).is_none()
}
