//! The workspace as the pairs of a link or of attributes, and back.

use super::course::{OwnLesson, Position};
use super::pins::{self, Pin};
use super::shelf::TableId;
use super::source::{self, SRC};
use super::state::Workspace;
use crate::data::Dataset;
use crate::labs::common::{DATA, Data};
use crate::labs::{HOME, LABS, implied_pairs};
use crate::lesson;
use crate::notice::Notice;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{AnySetting, Setting, SettingType};
use crate::setup::points::{self, MAX_LINK_POINTS};
use crate::setup::{Setup, THEME, named_lab};
use std::rc::Rc;

const VERSION: &str = "1";
/// Names the link's last key, so that a link that was cut short is noticed.
const LAST: &str = "last";
/// Names a table on this device that is too large for the link.
pub(super) const TABLE: &str = "table";
const LESSON: &str = "lesson";
/// The app fetches this, and opens the lesson that it names.
pub const LESSON_SOURCE: &str = "lesson-src";
const LESSON_STEP: Setting<usize> =
    Setting::whole("lesson-step", "Step", 1, lesson::MAX_STEPS as u32);
const LESSON_ANSWER: Setting<bool> = Setting::switch("lesson-answer", "Answer");
/// A link with this many settings in their declared order was written by the app, even without `last`.
const SETTINGS_THAT_SHOW_ORIGIN: usize = 5;

impl Workspace {
    pub fn pins(&self) -> impl Iterator<Item = &Pin> {
        self.pins
            .iter()
            .filter(|pin| pin.setup.lab == self.view.lab)
    }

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

    /// Starts afresh from a link. `table` is the one that the link showed when this workspace wrote
    /// it, which may have been edited since. `None` of that kind is a link from elsewhere.
    pub(super) fn open(
        &mut self,
        pairs: &[(String, String)],
        written_with: Option<Option<TableId>>,
    ) {
        self.notices
            .extend(is_cut_short(pairs).then_some(Notice::CutShort));
        let lab = named_lab(pairs, &mut Vec::new()).unwrap_or(HOME);
        self.enter(lab);
        self.view = Setup::new(lab);
        let earlier_choice = self.choice.settings.clone();
        self.choice.settings.clear();
        if value_of(pairs, LESSON).is_none() {
            self.course.own = None;
            self.mark_position(Position::default());
        }
        let mut held_pins: Vec<Pin> = self
            .pins
            .extract_if(.., |pin| pin.setup.lab == lab)
            .collect();
        held_pins.retain(|pin| written_with.is_some() && !pin.is_lessons);

        let remembered = written_with
            .flatten()
            .filter(|&id| self.shelf.get(id).is_some());
        let mut pairs = pairs.to_vec();
        if remembered.is_some() {
            pairs.retain(|(key, _)| key != TABLE && !points::KEYS.contains(&key.as_str()));
        }
        self.hold_table(remembered.or(self.choice.table));
        self.read(&pairs, Origin::Link);

        // Going back must not undo a pin that was made since, nor move one to points edited since.
        if !held_pins.is_empty() {
            self.pins
                .retain(|pin| pin.setup.lab != lab || pin.is_lessons);
        }
        for pin in held_pins {
            pins::add(&mut self.pins, pin);
        }
        // The app's own links name the lab's usual data whether or not anyone chose them.
        let shown = self.view.settings.get(&DATA);
        let is_usual = shown == Setup::new(lab).settings.get(&DATA);
        if is_usual && (value_of(&pairs, "v").is_some() || self.choice.settings.is_empty()) {
            self.choice.settings = earlier_choice;
        }
        // The link shows other data where it could have shown the choice, so that is over.
        if self
            .chosen_data()
            .is_some_and(|data| data != shown && self.view.offers(data))
        {
            self.choice.settings.clear();
        }
    }

    /// As `read`, and the settings named in `removed` go back to their defaults.
    pub(super) fn read_attributes(&mut self, mut pairs: Pairs, removed: &[String]) {
        let is_new_lab = value_of(&pairs, "lab").is_some_and(|id| id != self.view.lab.id);
        if removed.iter().any(|key| key == SRC) {
            pairs.retain(|(key, _)| !source::KEYS.contains(&key.as_str()));
        }
        for key in removed {
            let key = match key.as_str() {
                SRC => DATA.key,
                "x" | "y" if self.view.own_in_use().is_some() => DATA.key,
                key => key,
            };
            match (key, self.view.settings.declared(key)) {
                ("lab", _) => pairs.push(pair(key, HOME.id)),
                (LESSON | LESSON_SOURCE, _) => self.close_lesson(),
                (_, Some(setting)) if !is_new_lab => pairs.push(pair(key, setting.default_value())),
                _ => {}
            }
        }
        self.read(&pairs, Origin::Script);
    }

    /// Applies pairs in any order. A new `lab` starts from that lab's defaults.
    fn read(&mut self, pairs: &[(String, String)], origin: Origin) {
        let pairs = &self.read_source(pairs.to_vec(), origin);
        let version = value_of(pairs, "v");
        let later = version.filter(|version| version.trim() != VERSION);
        self.notices
            .extend(later.map(|version| Notice::LaterVersion(version.into())));
        let is_new_lesson = self.read_lesson(pairs);
        let lab = named_lab(pairs, &mut self.notices);
        let is_new_lab = lab.is_some_and(|lab| lab != self.view.lab);
        lab.into_iter()
            .filter(|_| is_new_lab)
            .for_each(|lab| self.enter(lab));

        let position = self
            .read_position(pairs)
            .or((is_new_lesson || (is_new_lab && self.course.own.is_none()))
                .then(Position::default));
        let is_whole_view = version.is_some() && lab.is_some();
        match position {
            Some(position)
                if is_whole_view
                    || (position == Position::default() && is_new_lab && !is_new_lesson) =>
            {
                self.mark_position(position)
            }
            Some(position) => self.go_to(position),
            None => {}
        }
        self.read_data_and_settings(pairs, origin, is_new_lab);
        for pin in pins::read(pairs, &self.view, &mut self.notices) {
            pins::add(&mut self.pins, pin);
        }
    }

    fn read_data_and_settings(
        &mut self,
        pairs: &[(String, String)],
        origin: Origin,
        is_new_lab: bool,
    ) {
        let brings_points = self.read_points(pairs, origin);
        let named = value_of(pairs, DATA.key)
            .map(|text| DATA.read(text).as_ref().and_then(Data::from_value));
        let named = named.or(brings_points.then_some(Some(Data::Own)));
        let carries_choice = is_new_lab && named.is_none();
        if carries_choice {
            self.adopt_data(self.choice.settings.clone());
        }
        if named == Some(Some(Data::Own)) && origin == Origin::Script && self.choice.table.is_none()
        {
            self.hold_table(self.suitable_tables().last().map(|table| table.id));
        }
        let mut settings = implied_pairs(pairs);
        settings.extend(settings_among(pairs));
        if brings_points {
            settings.insert(0, pair(DATA.key, Data::Own.into_value()));
        }
        let earlier_data = self.view.settings.get(&DATA);
        let notices = self.view.read_settings(&settings);
        self.notices.extend(notices);
        let truth_chose_data = named.is_none() && self.view.settings.get(&DATA) != earlier_data;
        if truth_chose_data
            || named
                .flatten()
                .is_some_and(|data| self.view.offers(data) && data == self.view.settings.get(&DATA))
        {
            self.choose_data_on_show();
        } else {
            let keys: Vec<&str> = settings.iter().map(|(key, _)| key.as_str()).collect();
            self.amend_choice(&keys);
        }
        let set_aside = self
            .chosen_data()
            .filter(|_| carries_choice && !self.shows_choice());
        self.notices.extend(set_aside.map(Notice::ViewCannotUse));
    }

    /// Says whether the pairs bring a lesson, which then starts from where they say.
    fn read_lesson(&mut self, pairs: &[(String, String)]) -> bool {
        let Some(packed) = value_of(pairs, LESSON) else {
            return false;
        };
        if self.own_lesson().is_some_and(|own| own.packed == packed) {
            return true;
        }
        match lesson::unpack(packed).and_then(|text| OwnLesson::read(&text)) {
            Ok(own) => self.open_lesson(Rc::new(own)),
            Err(error) => {
                self.notices.push(Notice::BadLesson(error));
                return false;
            }
        }
        true
    }

    fn read_position(&mut self, pairs: &[(String, String)]) -> Option<Position> {
        let steps = self.lesson().steps.len();
        let step = self.read_one(&Setting::whole(LESSON_STEP.key, "", 1, steps as u32), pairs);
        let is_revealed = self.read_one(&LESSON_ANSWER, pairs);
        (step.is_some() || is_revealed.is_some()).then(|| Position {
            step: step.map_or(self.position().step, |step| step - 1),
            is_revealed: is_revealed.unwrap_or(false),
        })
    }

    fn read_one<T: SettingType>(
        &mut self,
        setting: &Setting<T>,
        pairs: &[(String, String)],
    ) -> Option<T> {
        let (value, refusal) = (setting as &dyn AnySetting).mend(value_of(pairs, setting.key)?);
        self.notices.extend(refusal.map(|refusal| Notice::Mended {
            refusal,
            used: value.clone(),
        }));
        T::from_value(&value)
    }

    /// Says whether the pairs bring new points, and not only new names for their axes.
    fn read_points(&mut self, pairs: &[(String, String)], origin: Origin) -> bool {
        if let Some(id) = value_of(pairs, TABLE) {
            self.hold_table(id.parse().ok());
        }
        let held = self.choice.table.and_then(|id| self.shelf.get(id));
        // Half a link's points must not be made whole from some other table.
        let held = held.filter(|_| origin == Origin::Script || !points::are_in(pairs));
        let table = match (
            self.view.read_points(pairs, held.map(|data| &**data)),
            origin,
        ) {
            (Ok(Some(data)), Origin::Link) => self.shelf.add(Rc::new(data)),
            (Ok(Some(data)), Origin::Script) => self.shelf.add_scripted(Rc::new(data)),
            (Ok(None), _) => return false,
            (Err(error), _) => {
                self.notices.push(Notice::BadPoints(error));
                if origin == Origin::Link {
                    self.hold_table(None);
                }
                return false;
            }
        };
        self.hold_table(Some(table));
        points::are_in(pairs)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Link,
    Script,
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

fn is_cut_short(pairs: &[(String, String)]) -> bool {
    let lab = named_lab(pairs, &mut Vec::new()).unwrap_or(HOME);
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
