//! From the pairs of a link or of attributes to the parts of the workspace.

use super::{
    AT_STEP, HistoryEntry, LAST, LESSON, LESSON_ADDRESS, LESSON_ANSWER, LESSON_SOURCE, LESSON_STEP,
    STUDENT, TABLE, VERSION, read_setting, settings_among,
};
use crate::data_settings::{DATA, Data, SEED};
use crate::labs::HOME;
use crate::notice::Notice;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{Choice, Setting};
use crate::setup::{Setup, TEXT, THEME, lab_of, named_lab, points};
use crate::workspace::source::{self, SRC};
use crate::workspace::storage::migrations;
use crate::workspace::{
    By, OwnLesson, Pin, Position, Student, StudentError, TableId, Workspace, pins,
};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Link,
    Script,
}

fn is_cut_short(pairs: &[(String, String)]) -> bool {
    let is_apps = value_of(pairs, LAST).is_some() || migrations::is_apps_link_without_last(pairs);
    is_apps && value_of(pairs, THEME.key).is_none()
}

impl Workspace {
    /// Starts afresh from a link. Undo brings back the pins that it replaces.
    pub(in crate::workspace) fn open(&mut self, pairs: &Pairs) {
        let pins = self.read_link(pairs, None);
        let lab = self.view().lab;
        self.change_pins(|held| held.replace_in(lab, pins));

        // A link that asks for no more than a lesson takes a student to where they stopped.
        let names_place = pairs
            .iter()
            .any(|(key, _)| key == LESSON_STEP.key || key == LESSON_ANSWER.key);
        let asks_for_lesson = match self.lessons.own() {
            Some(_) => self.view().settings.get(&TEXT) && self.step().shows_its_picture(),
            None => {
                pairs
                    .iter()
                    .all(|(key, _)| key == "lab" || key == THEME.key)
                    && !self.drafts.is_open()
            }
        };
        if let Some(position) = self
            .resume_position()
            .filter(|_| asks_for_lesson && !names_place)
        {
            self.go_to(position);
        }
    }

    /// Goes back to a view. That neither undoes what was done since, nor brings back what was deleted.
    pub(in crate::workspace) fn return_to(&mut self, entry: &HistoryEntry) {
        let mut pairs = link::decode_shared(&entry.link);
        let is_deleted = entry.table.is_some_and(|id| self.tables.is_deleted(id));
        let table = entry.table.filter(|&id| self.tables.get(id).is_some());
        if table.is_some() || is_deleted {
            pairs.retain(|(key, _)| key != TABLE && !points::KEYS.contains(&key.as_str()));
        }
        if is_deleted {
            pairs.retain(|(key, _)| key != DATA.key && !source::KEYS.contains(&key.as_str()));
            self.notices.push(Notice::TableDeleted);
        }
        let is_known = self.pins.knows(lab_of(&pairs));
        if is_known {
            pairs.retain(|(key, text)| !pins::is_key(key) || pins::is_lessons(text));
        }
        let pins = self.read_link(&pairs, table);
        self.pins.mark_known(self.view().lab);
        self.pins.add_all(pins);
    }

    /// `table` is what its `data=own` stands for, if that is known. Returns its pins.
    fn read_link(&mut self, pairs: &Pairs, table: Option<TableId>) -> Vec<Pin> {
        self.notices
            .extend(is_cut_short(pairs).then_some(Notice::CutShort));
        let lab = lab_of(pairs);
        let earlier_choice = self.views.begin_link(lab, table, &self.tables);
        self.pins.remove_lessons_in(lab);
        self.lessons.set_student(None);
        if value_of(pairs, LESSON).is_none() {
            self.close_lesson();
            self.lessons.mark(lab, Position::default());
        }
        let pins = self.read(pairs.clone(), Origin::Link);
        self.views
            .finish_link(earlier_choice, value_of(pairs, "v").is_some());
        pins
    }

    /// The settings named in `removed` go back to their defaults.
    pub(in crate::workspace) fn read_attributes(&mut self, mut pairs: Pairs, removed: &[String]) {
        let is_new_lab = value_of(&pairs, "lab").is_some_and(|id| id != self.view().lab.id);
        if removed.iter().any(|key| key == SRC) {
            pairs.retain(|(key, _)| !source::KEYS.contains(&key.as_str()));
        }
        for key in removed {
            let key = match key.as_str() {
                SRC => DATA.key,
                "x" | "y" if self.view().own_in_use().is_some() => DATA.key,
                key => key,
            };
            match (key, self.view().settings.declared(key)) {
                ("lab", _) => pairs.push(pair(key, HOME.id)),
                (LESSON | LESSON_SOURCE, _) => self.close_lesson(),
                (STUDENT, _) => self.set_student(None),
                _ if key == AT_STEP.key => self.views.pause(None),
                (_, Some(setting)) if !is_new_lab => {
                    pairs.push(pair(key, self.view().settings.default_of(setting)))
                }
                _ => {}
            }
        }
        let earlier = self.views.data_on_show();
        let pins = self.read(pairs.clone(), Origin::Script);
        let named: Vec<&str> = pairs.iter().map(|(key, _)| key.as_str()).collect();
        self.views.drop_limits_of(&earlier, By::Script, &named);
        self.change_pins(|held| held.add_all(pins));
    }

    /// Applies pairs in any order, and returns their pins. A new `lab` starts from that lab's defaults.
    fn read(&mut self, mut pairs: Pairs, origin: Origin) -> Vec<Pin> {
        let purpose = match value_of(&pairs, "lab") {
            Some(_) => Setup::new(lab_of(&pairs)).table_purpose(),
            None => self.view().table_purpose(),
        };
        if let Some(data) = self.source.read(
            &mut pairs,
            origin == Origin::Link,
            purpose,
            &mut self.notices,
        ) {
            pairs.extend([
                pair(TABLE, self.tables.add(data)),
                pair(DATA.key, Data::Own.id()),
            ]);
        }
        let pairs = &pairs;
        let version = value_of(pairs, "v");
        let later = version.filter(|version| version.trim() != VERSION);
        self.notices
            .extend(later.map(|version| Notice::LaterVersion(version.into())));
        let is_new_lesson = self.read_lesson(pairs);
        if is_new_lesson {
            self.lessons.set_address(value_of(pairs, LESSON_ADDRESS));
            self.recall_student();
        }
        self.read_student(pairs, is_new_lesson);
        let lab = named_lab(pairs, &mut self.notices);
        let new_lab = lab.filter(|&lab| lab != self.view().lab);
        if let Some(lab) = new_lab {
            self.views.enter(lab, &self.tables);
        }
        let is_new_lab = new_lab.is_some();

        let starts_lesson = is_new_lesson || (is_new_lab && self.lessons.own().is_none());
        // A lesson that a link names by its address comes in this way.
        let is_fetched = is_new_lesson && value_of(pairs, LESSON_SOURCE).is_some();
        let resumed = self.resume_position().filter(|_| is_fetched);
        let position = self.read_position(pairs).or(resumed);
        if let Some(position) = position.or(starts_lesson.then(Position::default)) {
            // Neither the app's own link nor a lab as it opens gives way to the step's view.
            let is_whole_view = version.is_some() && lab.is_some();
            let is_labs_opening = is_new_lab && !is_new_lesson && position == Position::default();
            match is_whole_view || is_labs_opening {
                true => self.lessons.mark(self.view().lab, position),
                false => self.go_to(position),
            }
        }

        let mut settings = migrations::implied_settings(pairs);
        settings.extend(settings_among(pairs));
        if self.read_points(pairs, origin) {
            settings.insert(0, pair(DATA.key, Data::Own.id()));
        }
        self.views.read(
            &settings,
            is_new_lab,
            origin == Origin::Script,
            &self.tables,
            &mut self.notices,
        );
        if let Some(step) = read_setting(&AT_STEP, pairs, &mut self.notices) {
            self.views.pause(Some(step));
        }
        self.keep_students_seed(origin == Origin::Script && value_of(pairs, SEED.key).is_some());
        pins::read(pairs, self.views.shown(), &mut self.notices)
    }

    /// Pairs that bring a lesson also say where in it to go.
    fn read_student(&mut self, pairs: &Pairs, is_new_lesson: bool) {
        let student = match value_of(pairs, STUDENT).map(|name| Student::try_from(name.to_string()))
        {
            Some(Ok(student)) => Some(student),
            Some(Err(StudentError::Empty)) => None,
            Some(Err(error)) => return self.notices.push(Notice::BadStudent(error)),
            None => return,
        };
        match is_new_lesson {
            true => _ = self.lessons.set_student(student),
            false => self.set_student(student),
        }
    }

    /// Says whether the pairs bring a lesson, which then starts from where they say.
    fn read_lesson(&mut self, pairs: &Pairs) -> bool {
        let Some(packed) = value_of(pairs, LESSON) else {
            return false;
        };
        if self.lessons.own().is_some_and(|own| own.packed == packed) {
            return true;
        }
        match OwnLesson::in_link(packed) {
            Ok(own) => self.open_lesson(Rc::new(own)),
            Err(error) => {
                self.notices.push(Notice::BadLesson(error));
                return false;
            }
        }
        true
    }

    fn read_position(&mut self, pairs: &Pairs) -> Option<Position> {
        let steps = Setting::whole(LESSON_STEP.key, "", 1, self.lesson().steps.len() as u32);
        let step = read_setting(&steps, pairs, &mut self.notices);
        let is_revealed = read_setting(&LESSON_ANSWER, pairs, &mut self.notices);
        (step.is_some() || is_revealed.is_some()).then(|| Position {
            step: step.map_or(self.step().position.step, |step| step - 1),
            is_revealed: is_revealed.unwrap_or(false),
        })
    }

    /// Says whether the pairs bring new points, and not only new names for their axes.
    fn read_points(&mut self, pairs: &Pairs, origin: Origin) -> bool {
        if let Some(id) = value_of(pairs, TABLE) {
            let id = id.parse().ok();
            let mut of_lesson = self.lessons.own().into_iter().flat_map(|own| own.tables());
            let in_lesson = of_lesson.find(|data| Some(TableId::of(data)) == id);
            let id = in_lesson.map(|data| self.tables.add(data.clone())).or(id);
            self.views.hold(id, &self.tables);
        }
        let held = self
            .views
            .current_table()
            .and_then(|id| self.tables.get(id));
        // Half a link's points must not be made whole from some other table.
        let held = held.filter(|_| origin == Origin::Script || !points::are_in(pairs));
        let table = match (
            self.view().read_points(pairs, held.map(|data| &**data)),
            origin,
        ) {
            (Ok(Some(data)), Origin::Link) => self.tables.add(Rc::new(data)),
            (Ok(Some(data)), Origin::Script) => self.tables.add_scripted(Rc::new(data)),
            (Ok(None), _) => return false,
            (Err(error), _) => {
                self.notices.push(Notice::BadPoints(error));
                if origin == Origin::Link {
                    self.views.hold(None, &self.tables);
                }
                return false;
            }
        };
        self.views.hold(Some(table), &self.tables);
        points::are_in(pairs)
    }
}
