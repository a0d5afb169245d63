//! Going to another lab, a link's view or a lesson's step.

use super::{LeftLab, Views};
use crate::data_settings::{DATA, Data};
use crate::labs::Lab;
use crate::notice::Notice;
use crate::settings::{Change, Names, SettingType};
use crate::setup::{FIGURES, Setup, affects_result};
use crate::workspace::action::By;
use crate::workspace::data_choice::DataChoice;
use crate::workspace::step_view::StepView;
use crate::workspace::tables::{TableId, Tables};
use std::mem;
use std::rc::Rc;

impl Views {
    /// Goes to the lab's defaults, keeping the look of the one that is left.
    pub(in crate::workspace) fn enter(&mut self, lab: &'static Lab, tables: &Tables) {
        let choice = self.choice().clone();
        let earlier = mem::replace(&mut self.shown, Setup::new(lab));
        self.shown.adopt_look(&earlier);
        self.follow(tables);
        self.keep_as_left(earlier, choice);
    }

    pub(super) fn keep_as_left(&mut self, Setup { lab, settings, .. }: Setup, choice: DataChoice) {
        self.left.retain(|other| other.lab != lab);
        self.left.push(Rc::new(LeftLab {
            lab,
            settings,
            choice,
        }));
    }

    /// Goes to the lab as it was left.
    pub(in crate::workspace) fn visit(
        &mut self,
        lab: &'static Lab,
        tables: &Tables,
        notices: &mut Vec<Notice>,
    ) {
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
            notices.extend(self.shown.unused_inputs());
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
    pub(in crate::workspace) fn begin_link(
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
    pub(in crate::workspace) fn finish_link(
        &mut self,
        earlier_choice: Vec<Change>,
        is_apps_own: bool,
    ) {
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
    pub(in crate::workspace) fn show_step(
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
    pub(in crate::workspace) fn show_all_figures(&mut self) {
        self.shown.apply([FIGURES.to(Names::All)]);
    }
}
