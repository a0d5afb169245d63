//! From the pairs of a link or of attributes to the workspace.

use super::course::{OwnLesson, Position};
use super::links::{
    LESSON, LESSON_ANSWER, LESSON_SOURCE, LESSON_STEP, TABLE, VERSION, is_cut_short, settings_among,
};
use super::pins::{self, Pin};
use super::shelf::TableId;
use super::source::{self, SRC};
use super::state::Workspace;
use crate::labs::common::{DATA, Data};
use crate::labs::{HOME, implied_pairs};
use crate::lesson;
use crate::notice::Notice;
use crate::settings::link::{Pairs, pair, value_of};
use crate::settings::{AnySetting, Choice, Setting, SettingType};
use crate::setup::{Setup, lab_of, named_lab, points};
use std::mem;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Link,
    Script,
}

impl Workspace {
    /// Goes back to a link that this workspace wrote while `table` was on show.
    pub(super) fn return_to(&mut self, mut pairs: Pairs, table: Option<TableId>) {
        let lab = lab_of(&pairs);
        let is_persons = |pin: &Pin| pin.setup.lab == lab && !pin.is_lessons;
        let held_pins = Vec::from_iter(self.pins.iter().filter(|pin| is_persons(pin)).cloned());
        // The table may have been edited since, so it counts and the link's points do not.
        let table = table.filter(|&id| self.shelf.get(id).is_some());
        if table.is_some() {
            pairs.retain(|(key, _)| key != TABLE && !points::KEYS.contains(&key.as_str()));
        }
        self.open(&pairs, table);
        // Going back must not undo a pin that was made since, nor move one to points edited since.
        if !held_pins.is_empty() {
            self.pins.retain(|pin| !is_persons(pin));
        }
        for pin in held_pins {
            pins::add(&mut self.pins, pin);
        }
    }

    /// Starts afresh from a link. `table` is what its `data=own` stands for, if that is known.
    pub(super) fn open(&mut self, pairs: &[(String, String)], table: Option<TableId>) {
        self.notices
            .extend(is_cut_short(pairs).then_some(Notice::CutShort));
        let lab = lab_of(pairs);
        self.enter(lab);
        self.view = Setup::new(lab);
        let earlier_choice = mem::take(&mut self.choice.settings);
        if value_of(pairs, LESSON).is_none() {
            self.course.own = None;
            self.mark_position(Position::default());
        }
        self.pins.retain(|pin| pin.setup.lab != lab);
        self.hold_table(table.or(self.choice.table));
        self.read(pairs, Origin::Link);

        // The app's own links name the lab's usual data whether or not anyone chose them.
        let shown = self.view.settings.get(&DATA);
        let is_usual = shown == Setup::new(lab).settings.get(&DATA);
        if is_usual && (value_of(pairs, "v").is_some() || self.choice.settings.is_empty()) {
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
        let new_lab = lab.filter(|&lab| lab != self.view.lab);
        if let Some(lab) = new_lab {
            self.enter(lab);
        }
        let is_new_lab = new_lab.is_some();

        let starts_lesson = is_new_lesson || (is_new_lab && self.course.own.is_none());
        let position = self.read_position(pairs);
        if let Some(position) = position.or(starts_lesson.then(Position::default)) {
            // Neither the app's own link nor a lab as it opens gives way to the step's view.
            let is_whole_view = version.is_some() && lab.is_some();
            let is_labs_opening = is_new_lab && !is_new_lesson && position == Position::default();
            match is_whole_view || is_labs_opening {
                true => self.mark_position(position),
                false => self.go_to(position),
            }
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
        let text = value_of(pairs, DATA.key).or(brings_points.then(|| Data::Own.id()));
        let named = text.and_then(|text| Data::from_value(&DATA.read(text)?));
        let carries_choice = is_new_lab && text.is_none();
        if carries_choice {
            self.adopt_data(self.choice.settings.clone());
        }
        if named == Some(Data::Own) && origin == Origin::Script && self.choice.table.is_none() {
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
        let shown = self.view.settings.get(&DATA);
        let truth_chose_data = text.is_none() && shown != earlier_data;
        if truth_chose_data || (named == Some(shown) && self.view.offers(shown)) {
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
        let held = self.current_data();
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
