//! Which of the person's tables the view shows.

use super::{ChosenData, Views};
use crate::data_settings::{DATA, Data};
use crate::notice::Notice;
use crate::workspace::action::By;
use crate::workspace::data_choice::{self, DataChoice, data_settings, truth_settings};
use crate::workspace::tables::{TableId, Tables};

impl Views {
    /// Chooses the table even in a view that cannot show it, so that the next one does.
    pub(in crate::workspace) fn show_table(
        &mut self,
        id: TableId,
        tables: &Tables,
        notices: &mut Vec<Notice>,
    ) {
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
        notices.extend(self.shown.unused_inputs());
    }

    /// Makes `data=own` stand for this table, without selecting it.
    pub(in crate::workspace) fn hold(&mut self, table: Option<TableId>, tables: &Tables) {
        let data = table.and_then(|id| tables.get(id)).cloned();
        let data = data.filter(|data| self.shown.suits(data));
        self.choice_mut().table = table.filter(|_| data.is_some());
        self.shown.hold(data);
    }

    /// For when the chosen table may have changed or gone.
    pub(in crate::workspace) fn follow(&mut self, tables: &Tables) {
        let earlier = self.data_on_show();
        self.hold(self.current_table(), tables);
        let choice = self.choice_mut();
        if choice.table.is_none() && choice.data() == Some(Data::Own) {
            choice.settings.clear();
        }
        self.drop_limits_of(&earlier, By::Person, &[]);
    }

    /// For a table that has been given another id.
    pub(in crate::workspace) fn follow_move(&mut self, from: TableId, to: TableId) {
        for choice in self
            .choices
            .iter_mut()
            .filter(|choice| choice.table == Some(from))
        {
            choice.table = Some(to);
        }
    }

    pub(in crate::workspace) fn chosen_data(&self, with_limits: bool) -> ChosenData {
        ChosenData {
            choice: self.choice().clone(),
            shown: data_settings(&self.shown),
            limits: with_limits.then(|| self.limits()),
        }
    }

    pub(in crate::workspace) fn restore(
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
}
