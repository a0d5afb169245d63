//! What is on a plot's canvas, and the acts that the pointer and the keyboard share.

use crate::canvas::Size;
use crate::state::{Driver, Selection, Store, use_driver, use_store};
use leptos::prelude::*;
use overfit_engine::figure::picture::Point;
use overfit_engine::figure::{Axis, Figure, Frame};
use overfit_engine::settings::{Change, Slider};
use overfit_engine::workspace::Edit;

/// Words about a place in the picture.
#[derive(Clone, PartialEq)]
pub struct Tip {
    pub at: Point,
    pub words: String,
}

#[derive(Clone, Copy)]
pub struct Surface {
    pub store: Store,
    pub driver: Driver,
    pub selection: Selection,
    pub size: RwSignal<Option<Size>>,
    /// What was last painted.
    pub shown: StoredValue<Option<(Figure, Frame)>, LocalStorage>,
    /// Axes held still while a point is being moved.
    pub held_axes: RwSignal<Option<(Axis, Axis)>>,
    pub tip: RwSignal<Option<Tip>>,
    pub is_editable: Memo<bool>,
    pub has_classes: Memo<bool>,
    /// Whether it has the focus because it was clicked, and not through the keyboard.
    pub came_by_pointer: StoredValue<bool>,
}

impl Surface {
    pub fn new(id: &'static str) -> Self {
        let store = use_store();
        let driver = use_driver();
        let is_editable = driver.memo(move |scene| {
            let shows_data =
                scene.data.is_some() && scene.figure(id).is_some_and(|figure| figure.editable);
            shows_data && {
                let workspace = store.settled();
                workspace.view().takes_own() && workspace.view().allows_own_data()
            }
        });
        Self {
            store,
            driver,
            selection: store.selection,
            size: RwSignal::new(None),
            shown: StoredValue::new_local(None),
            held_axes: RwSignal::new(None),
            tip: RwSignal::new(None),
            is_editable,
            has_classes: store.memo(|workspace| workspace.view().needs_classes()),
            came_by_pointer: StoredValue::new(false),
        }
    }

    pub fn with_shown<T>(self, read: impl FnOnce(&Figure, &Frame) -> Option<T>) -> Option<T> {
        self.shown.with_value(|shown| {
            shown
                .as_ref()
                .and_then(|(figure, frame)| read(figure, frame))
        })
    }

    pub fn axes(self) -> Option<(Axis, Axis)> {
        self.with_shown(|figure, _| Some((figure.x.clone(), figure.y.clone())))
    }

    pub fn set_tip(self, tip: Option<Tip>) {
        self.tip.maybe_update(|shown| {
            let is_new = *shown != tip;
            *shown = tip;
            is_new
        });
    }

    pub fn selected_point(self) -> Option<(usize, Point)> {
        untrack(|| self.selection.point(&self.store.latest()))
    }

    /// Says where the selected point is, and its class if it has one.
    pub fn point_out(self, point: Point) {
        let class_name = untrack(|| self.selection.class_of_point(&self.store.latest())).and_then(
            |(_, class)| {
                let data = self.store.latest().view().data();
                Some(format!("{}\n", data.classes.as_ref()?.name(class)))
            },
        );
        self.set_tip(self.with_shown(|figure, frame| {
            Some(Tip {
                at: frame.projection()(point.0, point.1),
                words: class_name.unwrap_or_default() + &figure.reading(point),
            })
        }));
    }

    /// `is_first` starts an edit that later moves join.
    pub fn move_point(self, row: usize, to: Point, is_first: bool) {
        self.held_axes.set(self.axes());
        self.store.edit_point(if is_first {
            Edit::Move { row, to }
        } else {
            Edit::MoveOn { row, to }
        });
        self.point_out(to);
    }

    pub fn end_move(self) {
        if self.held_axes.read_untracked().is_some() {
            self.held_axes.set(None);
            self.store.end_drag();
        }
    }

    /// The changes that this place in the figure stands for, as far as the controls allow.
    pub fn picked_at(self, pixel: Point) -> Vec<Change> {
        let view = self.store.latest().view().clone();
        let change = |(key, value): (Option<&str>, f64)| {
            let setting = view
                .settings
                .declared(key?)
                .filter(|setting| view.allows(setting.key))?;
            let slider = Slider::of(setting, &view.settings)?;
            Some(setting.at(slider.value(slider.position(value))))
        };
        let picked = self.with_shown(|figure, frame| {
            let (x, y) = frame.values_at(pixel);
            Some([(figure.pick.x, x), (figure.pick.y, y)])
        });
        picked.into_iter().flatten().filter_map(change).collect()
    }
}
