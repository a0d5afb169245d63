//! The point that is being worked on.

use super::store::{By, Store};
use leptos::prelude::*;
use overfit_engine::workspace::{Action, Edit};

#[derive(Clone, Copy)]
pub struct Editing {
    store: Store,
    pub selected: RwSignal<Option<usize>>,
    /// While on, a click or tap on empty space adds a point.
    pub is_adding: RwSignal<bool>,
    /// The class of the points that are added, where points have classes.
    pub class: RwSignal<bool>,
}

pub fn use_editing() -> Editing {
    expect_context()
}

impl Editing {
    pub fn new(store: Store) -> Self {
        let editing = Self {
            store,
            selected: RwSignal::new(None),
            is_adding: RwSignal::new(false),
            class: RwSignal::new(false),
        };
        // A row's number means nothing in other data. An edit selects its row again afterwards.
        store.listen(move |dispatched| {
            let earlier = &dispatched.earlier;
            let has_selection = editing.selected.get_untracked().is_some();
            if has_selection
                && store.peek(|now| {
                    now.view().lab != earlier.lab || now.view().data() != earlier.data()
                })
            {
                editing.selected.set(None);
            }
        });
        store.shed_readers(editing.selected);
        store.shed_readers(editing.is_adding);
        store.shed_readers(editing.class);
        editing
    }

    /// The selected row, with its x and y.
    pub fn selected_point(self) -> Option<(usize, (f64, f64))> {
        let row = self.selected.get()?;
        let data = self.store.with(|workspace| workspace.view().data());
        Some((row, (*data.x.get(row)?, *data.y.get(row)?)))
    }

    /// The selected row with its class, where points have classes.
    pub fn selected_class(self) -> Option<(usize, bool)> {
        let row = self.selected.get()?;
        let data = self.store.with(|workspace| workspace.view().data());
        Some((row, *data.classes.as_ref()?.of_rows.get(row)?))
    }

    pub fn add(self, point: (f64, f64)) {
        self.apply(Edit::Add(point, self.class.get_untracked()));
    }

    pub fn apply(self, edit: Edit) {
        let by = if matches!(edit, Edit::MoveOn { .. }) {
            By::Dragging
        } else {
            By::Person
        };
        self.store.dispatch(by, Action::Edit(edit));
        self.selected.set(match edit {
            Edit::Add(..) => Some(self.store.peek(|workspace| workspace.view().data().len()) - 1),
            Edit::Move { row, .. } | Edit::MoveOn { row, .. } | Edit::SetClass { row, .. } => {
                Some(row)
            }
            Edit::Delete(_) => None,
        });
    }
}
