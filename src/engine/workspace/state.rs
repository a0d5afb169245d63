//! The workspace's data, and moving from one lab to another.

use super::course::Course;
use super::pins::Pin;
use super::shelf::{Shelf, Table, TableId};
use super::source::Source;
use crate::data::Dataset;
use crate::labs::Lab;
use crate::labs::common::{DATA, Data};
use crate::notice::Notice;
use crate::settings::{Change, Settings};
use crate::setup::Setup;
use std::mem;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Workspace {
    /// What is on show.
    pub(super) view: Setup,
    /// The labs as they were last left, each at most once.
    pub(super) left: Vec<LeftLab>,
    pub(super) shelf: Shelf,
    /// The table that was last named by its address.
    pub(super) source: Option<Source>,
    pub(super) choice: DataChoice,
    pub(super) undo: Vec<Revision>,
    pub(super) redo: Vec<Revision>,
    pub(super) other_kind: OtherKind,
    /// Of all labs, oldest first.
    pub(super) pins: Vec<Pin>,
    pub(super) course: Course,
    /// About the latest action.
    pub(super) notices: Vec<Notice>,
}

#[derive(Clone)]
pub(super) struct LeftLab {
    pub lab: &'static Lab,
    pub settings: Settings,
    /// If that has changed since, the lab takes on the new choice.
    pub choice: DataChoice,
}

/// The data that a person chose, which follow them from lab to lab.
#[derive(Clone, Default, PartialEq)]
pub(super) struct DataChoice {
    /// Empty until they choose.
    pub settings: Vec<Change>,
    /// What `data=own` stands for.
    pub table: Option<TableId>,
}

impl DataChoice {
    pub fn of_table(table: TableId) -> Self {
        Self {
            settings: vec![DATA.to(Data::Own)],
            table: Some(table),
        }
    }
}

/// Labs whose points have classes keep a choice and a history apart from the rest. This holds those
/// of the kind of lab that is not on show.
#[derive(Clone, Default)]
pub(super) struct OtherKind {
    pub choice: DataChoice,
    undo: Vec<Revision>,
    redo: Vec<Revision>,
}

/// One table and the choice of data, as undo or redo puts them back.
#[derive(Clone)]
pub(super) struct Revision {
    pub table: TableId,
    /// `None` if the table did not exist.
    pub content: Option<Rc<Dataset>>,
    pub shown: Vec<Change>,
    pub choice: DataChoice,
}

impl Workspace {
    pub fn view(&self) -> &Setup {
        &self.view
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Those of the lab on show.
    pub fn pins(&self) -> impl Iterator<Item = &Pin> {
        self.pins
            .iter()
            .filter(|pin| pin.setup.lab == self.view.lab)
    }

    pub fn tables(&self) -> &[Table] {
        self.shelf.tables()
    }

    /// The tables of the kind that the lab on show takes, oldest first.
    pub fn suitable_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables()
            .iter()
            .filter(|table| self.view.suits(&table.data))
    }

    /// The table that `data=own` stands for, on show or not.
    pub fn current_table(&self) -> Option<TableId> {
        self.choice.table
    }

    pub(super) fn current_data(&self) -> Option<&Rc<Dataset>> {
        self.shelf.get(self.choice.table?)
    }

    pub fn table_on_show(&self) -> Option<TableId> {
        self.view.own_in_use().and(self.choice.table)
    }

    /// Keeps the view's own data in step with the shelf.
    pub(super) fn hold_table(&mut self, table: Option<TableId>) {
        let data = table.and_then(|id| self.shelf.get(id)).cloned();
        let data = data.filter(|data| self.view.suits(data));
        self.choice.table = table.filter(|_| data.is_some());
        self.view.hold(data);
    }

    /// For when the chosen table may have changed or gone.
    pub(super) fn refresh_table(&mut self) {
        self.hold_table(self.choice.table);
        if self.choice.table.is_none() && self.chosen_data() == Some(Data::Own) {
            self.choice.settings = Vec::new();
        }
    }

    /// Changes the view, and with it the choice and history if it takes the other kind of points.
    pub(super) fn replace_view(&mut self, view: Setup) -> Setup {
        let earlier = mem::replace(&mut self.view, view);
        if earlier.needs_classes() != self.view.needs_classes() {
            mem::swap(&mut self.choice, &mut self.other_kind.choice);
            mem::swap(&mut self.undo, &mut self.other_kind.undo);
            mem::swap(&mut self.redo, &mut self.other_kind.redo);
            self.refresh_table();
        }
        earlier
    }

    /// The choice for labs that need classes, or for those that do not.
    pub(super) fn choice_for(&self, needs_classes: bool) -> &DataChoice {
        match needs_classes == self.view.needs_classes() {
            true => &self.choice,
            false => &self.other_kind.choice,
        }
    }

    /// Goes to the lab's defaults, keeping the look of the one that is left.
    pub(super) fn enter(&mut self, lab: &'static Lab) {
        let earlier = self.replace_view(Setup::new(lab));
        self.view.adopt_look(&earlier);
        self.hold_table(self.choice.table);
        self.keep_as_left(LeftLab {
            lab: earlier.lab,
            choice: self.choice_for(earlier.needs_classes()).clone(),
            settings: earlier.settings,
        });
    }

    pub(super) fn keep_as_left(&mut self, left: LeftLab) {
        self.left.retain(|other| other.lab != left.lab);
        self.left.push(left);
    }

    /// Goes to the lab as it was left.
    pub(super) fn visit(&mut self, lab: &'static Lab) {
        if lab == self.view.lab {
            return;
        }
        self.enter(lab);
        let left = self.left.iter().find(|left| left.lab == lab).cloned();
        if let Some(left) = &left {
            let look = self.view.clone();
            self.view.apply(left.settings.changes());
            self.view.adopt_look(&look);
        }
        if left.is_none_or(|left| left.choice != self.choice) {
            self.carry_choice();
        }
    }
}
