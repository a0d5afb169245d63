//! The view on show, each other lab as it was left, and the data that go from one to the next.

mod limits;
mod navigation;
mod own_table;
mod saved;

use super::action::By;
use super::data_choice::{self, DataChoice, data_settings, truth_settings};
use super::tables::{TableId, Tables};
use crate::data_settings::{DATA, Data, TRUTH, TRUTH_KEYS, labelled};
use crate::labs::Lab;
use crate::notice::Notice;
use crate::settings::link::{Pairs, value_of};
use crate::settings::{Change, SettingType, Settings, Value};
use crate::setup::Setup;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Views {
    shown: Setup,
    /// The step at which training is held, with the view that it was training.
    pause: Option<(usize, Rc<Setup>)>,
    /// Each lab at most once.
    left: Vec<Rc<LeftLab>>,
    /// Labs whose points have classes have a choice apart from the rest, at index 1.
    choices: [DataChoice; 2],
    /// The formula that the person typed last, with its range. Other data replace it only in the view.
    typed_truth: Vec<Change>,
}

struct LeftLab {
    lab: &'static Lab,
    settings: Settings,
    /// If that has changed since, the lab takes on the new choice.
    choice: DataChoice,
}

/// Tells one set of data from another: the `data` setting, and the table if it names one.
pub(super) type DataOnShow = (Value, Option<TableId>);

/// The choice of data, as Undo puts it back.
#[derive(Clone)]
pub(super) struct ChosenData {
    choice: DataChoice,
    shown: Vec<Change>,
    limits: Option<Vec<Change>>,
}

impl ChosenData {
    pub fn has_limits(&self) -> bool {
        self.limits.is_some()
    }
}

impl Views {
    pub(super) fn shown(&self) -> &Setup {
        &self.shown
    }

    pub fn paused_at(&self) -> Option<usize> {
        self.pause.as_ref().map(|(step, _)| *step)
    }

    /// The table that `data=own` stands for, on show or not.
    pub fn current_table(&self) -> Option<TableId> {
        self.choice().table
    }

    pub fn table_on_show(&self) -> Option<TableId> {
        self.shown.own_in_use().and(self.current_table())
    }

    pub(super) fn data_on_show(&self) -> DataOnShow {
        (self.shown.data_name(), self.table_on_show())
    }

    pub(super) fn shows_chosen_data(&self) -> bool {
        self.choice().is_shown_in(&self.shown)
    }

    pub(super) fn has_visited(&self, lab: &Lab) -> bool {
        self.shown.lab == lab || self.left.iter().any(|left| left.lab == lab)
    }

    /// Those that the view on show uses, or that another lab was left showing and would show again.
    pub(super) fn tables_in_use(&self) -> Vec<TableId> {
        let is_shown_again = |left: &&Rc<LeftLab>| {
            left.settings.get(&DATA) == Data::Own && !self.has_missed_choice(left)
        };
        let of_others = self
            .others()
            .filter(is_shown_again)
            .filter_map(|left| left.choice.table);
        self.table_on_show().into_iter().chain(of_others).collect()
    }

    fn others(&self) -> impl Iterator<Item = &Rc<LeftLab>> {
        self.left.iter().filter(|left| left.lab != self.shown.lab)
    }

    fn has_missed_choice(&self, left: &LeftLab) -> bool {
        left.choice != self.choices[usize::from(labelled::is_declared(&left.settings))]
    }

    fn choice(&self) -> &DataChoice {
        &self.choices[usize::from(self.shown.needs_classes())]
    }

    fn choice_mut(&mut self) -> &mut DataChoice {
        &mut self.choices[usize::from(self.shown.needs_classes())]
    }

    pub(super) fn pause(&mut self, step: Option<usize>) {
        self.pause = step.map(|step| (step, Rc::new(self.shown.clone())));
    }

    /// Training starts again when what is trained has changed.
    pub(super) fn finish_change(&mut self) {
        self.pause
            .take_if(|(_, trained)| !trained.has_same_training(&self.shown));
    }

    pub(super) fn set(&mut self, changes: Vec<Change>) {
        let earlier = self.data_on_show();
        let keys: Vec<&str> = changes.iter().map(|change| change.key).collect();
        if changes.contains(&DATA.to(Data::Formula)) {
            self.recall_truth();
        }
        self.shown.apply(changes);
        self.note_choice(keys.contains(&DATA.key), &keys);
        self.drop_limits_of(&earlier, By::Person, &keys);
    }

    /// Takes the settings of a link or a script, whose points are held already.
    pub(super) fn read(
        &mut self,
        settings: &Pairs,
        is_new_lab: bool,
        is_script: bool,
        tables: &Tables,
        notices: &mut Vec<Notice>,
    ) {
        let text = value_of(settings, DATA.key);
        let named = text.and_then(|text| Data::from_value(&DATA.read(text)?));
        let carries_choice = is_new_lab && text.is_none();
        if carries_choice {
            self.adopt_choice(notices);
        }
        match named.filter(|_| is_script) {
            Some(Data::Formula) => self.recall_truth(),
            Some(Data::Own) if self.current_table().is_none() => {
                self.hold(
                    tables.suited_to(&self.shown).last().map(|table| table.id),
                    tables,
                );
            }
            _ => {}
        }
        let earlier = self.shown.settings.get(&DATA);
        notices.extend(self.shown.read_settings(settings));
        let shown = self.shown.settings.get(&DATA);
        let truth_chose_data = text.is_none() && shown != earlier;
        let keys: Vec<&str> = settings.iter().map(|(key, _)| key.as_str()).collect();
        self.note_choice(
            truth_chose_data || (named == Some(shown) && self.shown.offers(shown)),
            &keys,
        );
        let set_aside = self
            .choice()
            .set_aside_in(&self.shown)
            .filter(|_| carries_choice);
        notices.extend(set_aside.map(Notice::ViewCannotUse));
    }

    fn note_choice(&mut self, is_new: bool, changed_keys: &[&str]) {
        let kind = usize::from(self.shown.needs_classes());
        match is_new {
            true => self.choices[kind].settings = data_settings(&self.shown),
            false => self.choices[kind].amend(&self.shown, changed_keys),
        }
        let names_truth = TRUTH_KEYS.iter().any(|key| changed_keys.contains(key));
        if names_truth && self.shown.settings.get(&TRUTH).is_some() {
            self.typed_truth = truth_settings(&self.shown);
        }
    }

    fn recall_truth(&mut self) {
        if self.shown.settings.get(&TRUTH).is_none() {
            self.shown.apply(self.typed_truth.clone());
        }
    }

    fn adopt_choice(&mut self, notices: &mut Vec<Notice>) {
        let settings = self.choice().settings.clone();
        data_choice::adopt(&mut self.shown, &settings, notices);
    }
}
