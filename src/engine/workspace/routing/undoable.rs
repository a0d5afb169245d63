//! The actions on tables and pins, which Undo can take back.

use crate::data::Dataset;
use crate::data_settings::TRUTH;
use crate::notice::Notice;
use crate::workspace::Workspace;
use crate::workspace::action::By;
use crate::workspace::history::Revision;
use crate::workspace::pins::{self, Pin, Pins};
use crate::workspace::points::{self, Coordinate, Edit};
use crate::workspace::source::{FetchedTable, TableAddress};
use crate::workspace::tables::TableId;
use std::rc::Rc;

impl Workspace {
    pub(super) fn load_table(&mut self, data: Rc<Dataset>, by: By) {
        let id = self.tables.add(data);
        // Undo goes back to the earlier data, and leaves this table in the list.
        self.record(Revision::of_choice(&self.views));
        self.choose_table(id, by);
    }

    pub(super) fn choose_table(&mut self, id: TableId, by: By) {
        self.source.stop_waiting();
        let earlier = self.views.data_on_show();
        self.views.show_table(id, &self.tables, &mut self.notices);
        self.views.drop_limits_of(&earlier, by, &[]);
    }

    /// Does nothing if something else has been asked for since.
    pub(super) fn receive_table(
        &mut self,
        address: &TableAddress,
        fetched: Result<FetchedTable, String>,
    ) {
        let Some((table, waiting_pins)) = self.source.receive(address, fetched) else {
            return;
        };
        self.notices
            .extend(table.notes.into_iter().map(Notice::Table));
        let earlier = self.views.data_on_show();
        let id = self.tables.add(table.data);
        self.views.show_table(id, &self.tables, &mut self.notices);
        self.views.drop_limits_of(&earlier, By::Script, &[]);
        for pin in pins::read(&waiting_pins, self.views.shown(), &mut self.notices) {
            self.pins.add(pin);
        }
    }

    pub(super) fn delete_table(&mut self, id: TableId) {
        self.record(Revision::of_table(
            id,
            self.tables.get(id).cloned(),
            None,
            &self.views,
        ));
        self.tables.put(id, None);
        self.views.follow(&self.tables);
    }

    /// Editing built-in data, or two columns of many, makes a new table of them.
    pub(super) fn edit(&mut self, edit: Edit) {
        if !self.view().takes_own() {
            return;
        }
        let edited = match edit.applied_to(&self.view().data()) {
            Ok(edited) => Rc::new(edited),
            Err(notice) => return self.notices.push(notice),
        };
        self.source.stop_waiting();
        let drops_inputs = self.view().data().input_count() > 1;
        self.notices
            .extend(drops_inputs.then_some(Notice::EditLeftInputsOut));
        let shown = self.views.table_on_show().filter(|_| !drops_inputs);
        let id = shown.unwrap_or_else(|| self.tables.free_id(&edited));
        let before = self.tables.get(id).cloned();
        let revision = Revision::of_table(id, before, Some(edited.clone()), &self.views);
        match edit {
            Edit::MoveOn { .. } => self.history.extend(self.views.shown(), revision),
            _ => self.record(revision),
        }
        self.tables.put(id, Some(edited));
        self.views.show_table(id, &self.tables, &mut self.notices);
    }

    /// Makes a new table, so the one on show is kept.
    pub(super) fn take_logarithm(&mut self, coordinate: Coordinate) {
        match points::with_logarithm(&self.view().data(), coordinate) {
            Ok(data) => {
                self.load_table(Rc::new(data), By::Person);
                // It was the truth of the points as they were.
                self.views.set(vec![TRUTH.to(None)]);
            }
            Err(notice) => self.notices.push(notice),
        }
    }

    pub(super) fn pin(&mut self, step: Option<usize>) {
        let before = self.pins.of_person();
        let dropped = self.pins.add(Pin::new(self.views.shown(), step));
        if self.pins.of_person() != before {
            self.record_pins(before, dropped);
        }
    }

    /// `change` returns the pins that gave way to others. Undo brings back any that it removes.
    pub(in crate::workspace) fn change_pins(&mut self, change: impl FnOnce(&mut Pins) -> Vec<Pin>) {
        let before = self.pins.of_person();
        let dropped = change(&mut self.pins);
        if before.iter().any(|pin| !self.pins.all().contains(pin)) {
            self.record_pins(before, dropped);
        }
    }

    fn record_pins(&mut self, before: Vec<Pin>, dropped: impl IntoIterator<Item = Pin>) {
        self.record(Revision::Pins(before));
        let view = self.views.shown();
        self.notices.extend(
            dropped.into_iter().map(|pin| {
                Notice::PinDropped(pin.name_among(&[view]).unwrap_or("this view".into()))
            }),
        );
    }

    fn record(&mut self, revision: Revision) {
        self.history.record(self.views.shown(), revision);
    }

    pub(super) fn travel(&mut self, is_back: bool) {
        let kind = self.view().needs_classes();
        self.history.travel(kind, is_back, |revision| {
            revision.restore(
                &mut self.tables,
                &mut self.views,
                &mut self.pins,
                &mut self.notices,
            )
        });
    }
}
