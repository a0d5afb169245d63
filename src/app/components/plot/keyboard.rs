//! Choosing, moving, adding and deleting points by keyboard.

use super::surface::Surface;
use crate::state::{use_screen, use_site};
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use overfit_engine::figure::Axis;
use overfit_engine::workspace::Edit;
use overfit_math::stats::ascending_order;
use web_sys::KeyboardEvent;

const INSTRUCTIONS: &str = "Data points. Left and right choose a point, up and down move it, and Shift with left or \
    right moves it sideways. Enter adds a point and Delete removes one.";

/// One key press moves a point by this share of the axis.
const NUDGE: f64 = 0.02;

pub fn instructions(has_classes: bool) -> String {
    match has_classes {
        true => format!(
            "{INSTRUCTIONS} 0 or 1 gives the chosen point that class, or adds a point of that class."
        ),
        false => INSTRUCTIONS.into(),
    }
}

pub fn listen(surface: Surface, holder: NodeRef<html::Div>) {
    let site = use_site();
    let screen = use_screen();
    _ = use_event_listener(holder, ev::keydown, move |event| {
        // After a drag on a slide or on the wall, the arrow keys still go on to the next slide or step.
        let is_slide = !site.is_page || screen.is_presenting.get_untracked();
        let deletes = ["Delete", "Backspace"].contains(&event.key().as_str());
        let is_for_slide = is_slide && surface.came_by_pointer.get_value() && !deletes;
        let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
        if surface.is_editable.get_untracked()
            && !is_for_slide
            && !is_modified
            && press(surface, &event).is_some()
        {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    _ = use_event_listener(holder, ev::keyup, move |event| {
        if event.key().starts_with("Arrow") {
            surface.end_move();
        }
    });
    _ = use_event_listener(holder, ev::blur, move |_| {
        surface.came_by_pointer.try_set_value(false);
        surface.tip.try_set(None);
    });
}

fn nudged(value: f64, axis: &Axis, direction: f64) -> f64 {
    let (low, high) = axis.range;
    axis.tidy(value + direction * NUDGE * (high - low))
        .clamp(low, high)
}

/// `None` if the key means nothing here.
fn press(surface: Surface, event: &KeyboardEvent) -> Option<()> {
    let (x_axis, y_axis) = surface.axes()?;
    let Surface {
        store, selection, ..
    } = surface;
    let key = event.key();
    let direction = if key == "ArrowLeft" || key == "ArrowDown" {
        -1.0
    } else {
        1.0
    };
    let middle = |axis: &Axis| axis.tidy(axis.value_at(0.5));
    match (key.as_str(), surface.selected_point()) {
        ("ArrowLeft" | "ArrowRight", Some((row, (x, y)))) if event.shift_key() => {
            surface.move_point(row, (nudged(x, &x_axis, direction), y), !event.repeat());
        }
        ("ArrowLeft" | "ArrowRight", _) => choose_neighbour(surface, direction as isize),
        ("ArrowUp" | "ArrowDown", Some((row, (x, y)))) => {
            surface.move_point(row, (x, nudged(y, &y_axis, direction)), !event.repeat());
        }
        ("Enter" | "Insert", Some((_, (x, y)))) => store.add_point((nudged(x, &x_axis, 1.0), y)),
        ("Enter" | "Insert", None) => store.add_point((middle(&x_axis), middle(&y_axis))),
        ("0" | "1", selected) if surface.has_classes.get_untracked() => {
            let class = key == "1";
            selection.class.set(class);
            match selected {
                Some((row, _)) => store.edit_point(Edit::SetClass { row, class }),
                None => store.add_point((middle(&x_axis), middle(&y_axis))),
            }
        }
        ("Delete" | "Backspace", Some((row, _))) => store.edit_point(Edit::Delete(row)),
        ("Escape", Some(_)) => {
            selection.row.set(None);
            selection.is_adding.change_to(false);
            surface.set_tip(None);
        }
        _ => return None,
    }
    Some(())
}

fn choose_neighbour(surface: Surface, offset: isize) {
    let data = surface.store.latest().view().data();
    let order = ascending_order(&data.x);
    let selected = surface.selection.row;
    let current = order
        .iter()
        .position(|&row| Some(row) == selected.get_untracked());
    let row = order[current.map_or(0, |place| {
        place.saturating_add_signed(offset).min(order.len() - 1)
    })];
    selected.set(Some(row));
    surface.point_out((data.x[row], data.y[row]));
}
