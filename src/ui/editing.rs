//! Adding, moving and deleting points, with undo.

use super::host::{By, Host, Local};
use super::widgets::{Icon, button, icon_button};
use crate::data::Dataset;
use crate::figure::Axis;
use crate::labs::{DataState, Setup};
use crate::settings::{excerpt, shortest};
use leptos::prelude::*;
use std::rc::Rc;

const MOST_UNDO_STEPS: usize = 100;

#[derive(Clone, Copy)]
pub struct Editing {
    pub selected: RwSignal<Option<usize>>,
    /// While on, a click or tap on empty space adds a point.
    pub is_adding: RwSignal<bool>,
    undo: Local<Vec<DataState>>,
    redo: Local<Vec<DataState>>,
}

impl Editing {
    pub fn new() -> Self {
        Self {
            selected: RwSignal::new(None),
            is_adding: RwSignal::new(false),
            undo: RwSignal::new_local(Vec::new()),
            redo: RwSignal::new_local(Vec::new()),
        }
    }

    pub fn let_go(self) {
        self.selected.set(None);
    }
}

/// Rounds to about a thousandth of the axis, so that a dragged point makes a short link.
pub fn tidy(value: f64, axis: &Axis) -> f64 {
    let place = (axis.range.1 - axis.range.0).log10().floor() as i32 - 3;
    format!("{}e{place}", (value / 10f64.powi(place)).round()).parse().unwrap_or(value)
}

impl Host {
    pub fn data(self) -> Rc<Dataset> {
        self.setup.with_untracked(Setup::data)
    }

    pub fn selected_point(self) -> Option<(usize, f64, f64)> {
        let row = self.editing.selected.get()?;
        let data = self.setup.with(Setup::data);
        Some((row, *data.x.get(row)?, *data.y.get(row)?))
    }

    /// Selects `data`. With `undoable` off, the edit joins the one before, as during a drag.
    pub fn replace_data(self, data: Dataset, by: By, undoable: bool) -> Result<(), String> {
        let mut changed = self.setup.get_untracked();
        let before = changed.data_state();
        changed.use_own(data)?;
        if undoable {
            self.editing.redo.set(Vec::new());
            self.editing.undo.update(|undo| {
                undo.push(before);
                undo.drain(..undo.len().saturating_sub(MOST_UNDO_STEPS));
            });
        }
        self.update(by, |setup| *setup = changed);
        Ok(())
    }

    fn edit(self, undoable: bool, change: impl FnOnce(&mut Vec<f64>, &mut Vec<f64>) -> Option<usize>) {
        let data = self.data();
        let (mut x, mut y) = (data.x.to_vec(), data.y.to_vec());
        let selected = change(&mut x, &mut y);
        match Dataset::checked(x, y, &data.x_label, &data.y_label).and_then(|data| {
            self.replace_data(data, if undoable { By::Person } else { By::Dragging }, undoable)
        }) {
            Ok(()) => self.editing.selected.set(selected),
            Err(fault) => self.notify(fault),
        }
    }

    pub fn move_point(self, row: usize, to: (f64, f64), undoable: bool) {
        self.edit(undoable, |x, y| {
            (*x.get_mut(row)?, *y.get_mut(row)?) = to;
            Some(row)
        });
    }

    pub fn add_point(self, at: (f64, f64)) {
        self.edit(true, |x, y| {
            x.push(at.0);
            y.push(at.1);
            Some(x.len() - 1)
        });
    }

    pub fn delete_point(self, row: usize) {
        match self.data().len() {
            1 => self.notify("The last point cannot be deleted: a fit needs at least one."),
            rows if row < rows => self.edit(true, |x, y| {
                x.remove(row);
                y.remove(row);
                None
            }),
            _ => {}
        }
    }

    pub fn undo(self) {
        self.travel(self.editing.undo, self.editing.redo);
    }

    pub fn redo(self) {
        self.travel(self.editing.redo, self.editing.undo);
    }

    fn travel(self, from: Local<Vec<DataState>>, to: Local<Vec<DataState>>) {
        let setup = self.setup.get_untracked();
        if let Some(state) = setup.takes_own().then(|| from.try_update(Vec::pop)).flatten().flatten() {
            to.update(|to| to.push(setup.data_state()));
            self.editing.let_go();
            self.update(By::Person, |setup| setup.restore(state));
        }
    }
}

/// Undo and redo, which appear with the first edit.
pub fn undo_buttons(host: Host) -> impl IntoView {
    let Editing { undo, redo, .. } = host.editing;
    let is_empty = |stack: Local<Vec<DataState>>| move || stack.with(Vec::is_empty);
    let has_history =
        Memo::new(move |_| host.setup.with(Setup::takes_own) && !(is_empty(undo)() && is_empty(redo)()));
    move || {
        has_history.get().then(|| {
            view! {
                {icon_button(Icon::Undo, "Undo", move || host.undo()).attr("aria-disabled", move || is_empty(undo)().to_string())}
                {icon_button(Icon::Redo, "Redo", move || host.redo()).attr("aria-disabled", move || is_empty(redo)().to_string())}
            }
        })
    }
}

/// Typed coordinates for the selected point: the way to move one without dragging.
pub fn point_editor(host: Host) -> impl IntoView {
    let point = Memo::new(move |_| host.selected_point());
    let has_point = Memo::new(move |_| point.get().is_some());
    let field = move |name: &'static str, is_x: bool| {
        let commit = move |event| {
            let (text, Some((row, x, y))) = (event_target_value(&event), point.get_untracked()) else {
                return;
            };
            match text.trim().replace('−', "-").parse::<f64>() {
                Ok(value) => host.move_point(row, if is_x { (value, y) } else { (x, value) }, true),
                Err(_) => host.notify(format!("{name} must be a number, not {}.", excerpt(&text))),
            }
        };
        let text =
            move || point.get().map(|(_, x, y)| shortest(if is_x { x } else { y })).unwrap_or_default();
        view! { <label class="field">{name} <input type="text" class="typed wide" prop:value=text on:change=commit /></label> }
    };
    let delete = move || point.get_untracked().into_iter().for_each(|(row, ..)| host.delete_point(row));
    move || {
        has_point.get().then(|| {
            view! {
                <div class="options" role="group" aria-label="Selected point">
                    <strong>"Selected point"</strong>
                    {field("x", true)}
                    {field("y", false)}
                    {button(None, "Delete point", delete)}
                    {button(None, "Done", move || host.editing.let_go())}
                </div>
            }
        })
    }
}
