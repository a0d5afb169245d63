//! The view on show, each other lab as it was left, and the data that go from one to the next.

use super::action::By;
use super::data_choice::{self, DataChoice, data_settings, truth_settings};
use super::step_view::StepView;
use super::storage::SavedViews;
use super::tables::{TableId, Tables};
use crate::data_settings::{DATA, Data, TRUTH, TRUTH_KEYS, labelled};
use crate::labs::Lab;
use crate::notice::Notice;
use crate::settings::link::{self, Pairs, pair, value_of};
use crate::settings::{Change, Choice, Kind, Names, Place, SettingType, Settings, Value};
use crate::setup::{FIGURES, Setup, affects_result, lab_of};
use std::mem;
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

    /// The limits of axes belong to the data that they were set for, so they go with those, but for
    /// the ones `named` in this change. A page's own limits wait for the first table that it loads.
    pub(super) fn drop_limits_of(&mut self, earlier: &DataOnShow, by: By, named: &[&str]) {
        let is_pages_first =
            by == By::Script && earlier.1.is_none() && self.has_points_within_limits();
        if *earlier != self.data_on_show() && !is_pages_first {
            for limit in self
                .limits()
                .iter()
                .filter(|limit| !named.contains(&limit.key))
            {
                self.shown.settings.reset(limit.key);
            }
        }
    }

    fn limits(&self) -> Vec<Change> {
        let settings = self.shown.settings.iter();
        settings
            .filter(|(setting, _)| {
                setting.place == Place::Axes && matches!(setting.kind, Kind::Typed { .. })
            })
            .map(|(setting, value)| setting.change(value.clone()))
            .collect()
    }

    fn has_points_within_limits(&self) -> bool {
        let limit = |key: &str| self.shown.settings.value(key).and_then(f64::from_value);
        let is_within = |value: f64, [low, high]: [&str; 2]| {
            limit(low).is_none_or(|low| low <= value)
                && limit(high).is_none_or(|high| value <= high)
        };
        self.shown.own_in_use().is_some_and(|data| {
            let mut points = data.x.iter().zip(&*data.y);
            points.any(|(&x, &y)| {
                is_within(x, ["x-min", "x-max"]) && is_within(y, ["y-min", "y-max"])
            })
        })
    }

    /// Chooses the table even in a view that cannot show it, so that the next one does.
    pub(super) fn show_table(&mut self, id: TableId, tables: &Tables, notices: &mut Vec<Notice>) {
        let Some(data) = tables.get(id) else { return };
        if !self.shown.suits(data) {
            self.choices[usize::from(data.classes.is_some())] = DataChoice::of_table(id);
            return notices.push(match self.shown.needs_classes() {
                true => Notice::TableLacksClasses,
                false => Notice::TableHasClasses,
            });
        }
        self.hold(Some(id), tables);
        self.shown.apply([DATA.to(Data::Own)]);
        self.choice_mut().settings =
            [vec![DATA.to(Data::Own)], truth_settings(&self.shown)].concat();
        if !self.shown.takes_own() {
            notices.push(Notice::ViewCannotUse(Data::Own));
        }
    }

    /// Makes `data=own` stand for this table, without selecting it.
    pub(super) fn hold(&mut self, table: Option<TableId>, tables: &Tables) {
        let data = table.and_then(|id| tables.get(id)).cloned();
        let data = data.filter(|data| self.shown.suits(data));
        self.choice_mut().table = table.filter(|_| data.is_some());
        self.shown.hold(data);
    }

    /// For when the chosen table may have changed or gone.
    pub(super) fn follow(&mut self, tables: &Tables) {
        let earlier = self.data_on_show();
        self.hold(self.current_table(), tables);
        let choice = self.choice_mut();
        if choice.table.is_none() && choice.data() == Some(Data::Own) {
            choice.settings.clear();
        }
        self.drop_limits_of(&earlier, By::Person, &[]);
    }

    /// For a table that has been given another id.
    pub(super) fn follow_move(&mut self, from: TableId, to: TableId) {
        for choice in self
            .choices
            .iter_mut()
            .filter(|choice| choice.table == Some(from))
        {
            choice.table = Some(to);
        }
    }

    pub(super) fn chosen_data(&self, with_limits: bool) -> ChosenData {
        ChosenData {
            choice: self.choice().clone(),
            shown: data_settings(&self.shown),
            limits: with_limits.then(|| self.limits()),
        }
    }

    pub(super) fn restore(
        &mut self,
        chosen: ChosenData,
        tables: &Tables,
        notices: &mut Vec<Notice>,
    ) {
        let limits = chosen.limits.unwrap_or_else(|| self.limits());
        let is_gone = chosen
            .choice
            .table
            .is_some_and(|id| tables.get(id).is_none());
        *self.choice_mut() = chosen.choice;
        self.follow(tables);
        if !(is_gone && chosen.shown.contains(&DATA.to(Data::Own))) {
            data_choice::adopt(&mut self.shown, &chosen.shown, notices);
            self.shown.apply(limits);
        }
    }

    /// Goes to the lab's defaults, keeping the look of the one that is left.
    pub(super) fn enter(&mut self, lab: &'static Lab, tables: &Tables) {
        let choice = self.choice().clone();
        let earlier = mem::replace(&mut self.shown, Setup::new(lab));
        self.shown.adopt_look(&earlier);
        self.follow(tables);
        self.keep_as_left(earlier, choice);
    }

    fn keep_as_left(&mut self, Setup { lab, settings, .. }: Setup, choice: DataChoice) {
        self.left.retain(|other| other.lab != lab);
        self.left.push(Rc::new(LeftLab {
            lab,
            settings,
            choice,
        }));
    }

    /// Goes to the lab as it was left.
    pub(super) fn visit(&mut self, lab: &'static Lab, tables: &Tables, notices: &mut Vec<Notice>) {
        if lab == self.shown.lab {
            return;
        }
        self.enter(lab, tables);
        let left = self.left.iter().find(|left| left.lab == lab).cloned();
        if let Some(left) = &left {
            let look = self.shown.clone();
            self.shown.apply(left.settings.changes());
            self.shown.adopt_look(&look);
        }
        if left
            .as_ref()
            .is_none_or(|left| self.has_missed_choice(left))
        {
            self.adopt_choice(notices);
            notices.extend(
                self.choice()
                    .set_aside_in(&self.shown)
                    .map(Notice::ViewCannotUse),
            );
        }
        if let Some(left) = left {
            let data = left.settings.get(&DATA);
            let earlier = (
                data.into_value(),
                left.choice.table.filter(|_| data == Data::Own),
            );
            self.drop_limits_of(&earlier, By::Person, &[]);
        }
    }

    /// Clears the way for a link to `lab`, and returns the choice to give to `finish_link`.
    pub(super) fn begin_link(
        &mut self,
        lab: &'static Lab,
        table: Option<TableId>,
        tables: &Tables,
    ) -> Vec<Change> {
        self.enter(lab, tables);
        self.shown = Setup::new(lab);
        self.pause = None;
        self.hold(table.or(self.current_table()), tables);
        mem::take(&mut self.choice_mut().settings)
    }

    /// The app's own links name the lab's usual data whether or not anyone chose them.
    pub(super) fn finish_link(&mut self, earlier_choice: Vec<Change>, is_apps_own: bool) {
        let shown = self.shown.settings.get(&DATA);
        let is_usual = shown == Setup::new(self.shown.lab).settings.get(&DATA);
        if is_usual && (is_apps_own || self.choice().settings.is_empty()) {
            self.choice_mut().settings = earlier_choice;
        }
        // The link shows other data where it could have shown the choice, so that is over.
        if self
            .choice()
            .data()
            .is_some_and(|data| data != shown && self.shown.offers(data))
        {
            self.choice_mut().settings.clear();
        }
    }

    /// `table` holds the step's own data, if it has any. They do not become the person's choice.
    pub(super) fn show_step(
        &mut self,
        step: &StepView,
        table: Option<TableId>,
        decides_figures: bool,
        tables: &Tables,
        notices: &mut Vec<Notice>,
    ) {
        let showed_choice = self.shows_chosen_data();
        if step.setup.lab != self.shown.lab {
            self.enter(step.setup.lab, tables);
        }
        self.hold(table.or(self.current_table()), tables);
        let decided = step.setup.settings.iter().filter(|(setting, _)| {
            affects_result(*setting) || (decides_figures && setting.key == FIGURES.key)
        });
        self.shown
            .apply(decided.map(|(setting, value)| setting.change(value.clone())));
        if step.paused_at.is_some() {
            self.pause(step.paused_at);
        }
        let set_aside = self
            .choice()
            .set_aside_in(&self.shown)
            .filter(|_| showed_choice);
        notices.extend(set_aside.map(Notice::LessonIsNotAbout));
    }

    /// For when a lesson that may have left figures out is over.
    pub(super) fn show_all_figures(&mut self) {
        self.shown.apply([FIGURES.to(Names::All)]);
    }

    pub(super) fn saved(&self) -> SavedViews {
        let text = |changes: &mut dyn Iterator<Item = Change>, lab: Option<&Lab>| {
            let settings = changes.map(|change| pair(change.key, change.value));
            let pairs: Pairs = lab
                .map(|lab| pair("lab", lab.id))
                .into_iter()
                .chain(settings)
                .collect();
            link::encode(&pairs)
        };
        let others = self
            .others()
            .map(|left| (left.lab, &left.settings, self.has_missed_choice(left)));
        let labs = others.chain([(self.shown.lab, &self.shown.settings, false)]);
        SavedViews {
            labs: labs
                .map(|(lab, settings, missed)| (text(&mut settings.changes(), Some(lab)), missed))
                .collect(),
            choice: text(&mut self.choices[0].settings.iter().cloned(), None),
            table: self.choices[0].table,
            labelled_table: self.choices[1].table,
            truth: text(&mut self.typed_truth.iter().cloned(), None),
        }
    }

    /// Ends in the lab that was on show. Labs that `saved` does not name stay as they were left.
    pub(super) fn restore_saved(&mut self, saved: &SavedViews, tables: &Tables) {
        // The home lab has every data setting at its widest.
        let changes = |text: &str| {
            let pairs = link::decode(text);
            let own = saved.table.and_then(|id| tables.get(id)).cloned();
            if own.is_none() && value_of(&pairs, DATA.key) == Some(Data::Own.id()) {
                return Vec::new();
            }
            let (home, _) = Setup::from_pairs(&pairs, own);
            Vec::from_iter(
                home.settings
                    .changes()
                    .filter(|change| value_of(&pairs, change.key).is_some()),
            )
        };
        self.choices = [
            DataChoice {
                settings: changes(&saved.choice),
                table: saved.table,
            },
            saved
                .labelled_table
                .map(DataChoice::of_table)
                .unwrap_or_default(),
        ];
        self.typed_truth = changes(&saved.truth);
        for (text, has_missed_choice) in &saved.labs {
            let pairs = link::decode(text);
            self.shown = Setup::new(lab_of(&pairs));
            self.follow(tables);
            let own = self.current_table().and_then(|id| tables.get(id));
            self.shown = Setup::from_pairs(&pairs, own.cloned()).0;
            let choice = (!has_missed_choice).then(|| self.choice().clone());
            self.keep_as_left(self.shown.clone(), choice.unwrap_or_default());
        }
    }
}
