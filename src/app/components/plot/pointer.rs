//! Mouse, pen and touch on a figure: reading a value, moving a point, picking a setting.

use super::surface::{Surface, Tip};
use leptos::prelude::*;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use leptos_use_timeout_fn::{UseTimeoutFnReturn, use_timeout_fn};
use overfit_engine::figure::picture::Point;
use overfit_engine::figure::pointing::distance;
use overfit_engine::workspace::Edit;
use web_sys::{Event, MouseEvent, PointerEvent};

const MOUSE_REACH: f64 = 12.0;
const FINGER_REACH: f64 = 22.0;
/// A press that moves less than this is a click, and a drag this close to upright keeps its x.
const SLACK: f64 = 4.0;
/// A finger takes hold of a point after resting on it this long. Until then it may be scrolling.
const HOLD_MS: f64 = 450.0;

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    start: Point,
    /// The row taken hold of, and its values at the time.
    grabbed: Option<(usize, Point)>,
    has_moved: bool,
}

#[derive(Clone, Copy)]
struct Pointer {
    surface: Surface,
    canvas: NodeRef<html::Canvas>,
    press: StoredValue<Option<Press>>,
    /// Of the last press. A browser reports a double tap as a double click.
    was_touch: StoredValue<bool>,
    is_over_point: RwSignal<bool>,
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn reach(event: &PointerEvent) -> f64 {
    if is_touch(event) {
        FINGER_REACH
    } else {
        MOUSE_REACH
    }
}

/// Returns whether the pointer is over a point that it could drag.
pub fn listen(
    surface: Surface,
    holder: NodeRef<html::Div>,
    canvas: NodeRef<html::Canvas>,
) -> RwSignal<bool> {
    let pointer = Pointer {
        surface,
        canvas,
        press: StoredValue::new(None),
        was_touch: StoredValue::new(false),
        is_over_point: RwSignal::new(false),
    };
    let UseTimeoutFnReturn {
        start: start_hold, ..
    } = use_timeout_fn(move |()| pointer.take_hold(), HOLD_MS);
    _ = use_event_listener(holder, ev::pointerdown, move |event| {
        pointer.go_down(&event);
        holder
            .get_untracked()
            .inspect(|holder| _ = holder.set_pointer_capture(event.pointer_id()));
        if is_touch(&event) {
            start_hold(());
        }
    });
    _ = use_event_listener(holder, ev::pointermove, move |event| pointer.travel(&event));
    _ = use_event_listener(holder, ev::pointerup, move |event| pointer.come_up(&event));
    _ = use_event_listener(holder, ev::pointercancel, move |_| _ = pointer.release());
    _ = use_event_listener(holder, ev::pointerleave, move |event| {
        if !is_touch(&event) {
            surface.set_tip(None);
        }
    });
    _ = use_event_listener(holder, ev::dblclick, move |event| {
        _ = pointer.add_or_delete(&event)
    });
    // Only a touch that has hold of a point keeps the page from scrolling, or the deck from swiping.
    for name in ["touchstart", "touchmove", "contextmenu"] {
        _ = use_event_listener(holder, ev::Custom::<Event>::new(name), move |event| {
            if pointer
                .press
                .get_value()
                .is_some_and(|press| press.grabbed.is_some())
                && event.cancelable()
            {
                event.prevent_default();
                event.stop_propagation();
            }
        });
    }
    // Without claiming the key, which a presentation or a deck may also need.
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if event.key() == "Escape" {
            surface.set_tip(None);
            surface.selection.is_adding.change_to(false);
        }
    });
    // A tip would otherwise outlast the numbers that it quotes.
    Effect::new(move || {
        surface.store.settled();
        if surface.held_axes.read_untracked().is_none() {
            surface.set_tip(None);
        }
    });
    pointer.is_over_point
}

impl Pointer {
    fn go_down(self, event: &PointerEvent) {
        let Some(start) = self
            .pixel(event)
            .filter(|_| event.button() == 0 && event.is_primary())
        else {
            return;
        };
        self.surface.came_by_pointer.set_value(true);
        self.was_touch.set_value(is_touch(event));
        let grabbed = self
            .row_at(start, reach(event))
            .filter(|_| !is_touch(event));
        self.press.set_value(Some(Press {
            pointer: event.pointer_id(),
            start,
            grabbed,
            has_moved: false,
        }));
    }

    fn take_hold(self) {
        let Some(press) = self.press.get_value().filter(|press| !press.has_moved) else {
            return;
        };
        if let Some((row, point)) = self.row_at(press.start, FINGER_REACH) {
            self.press.set_value(Some(Press {
                grabbed: Some((row, point)),
                ..press
            }));
            self.surface.selection.row.set(Some(row));
            self.surface.point_out(point);
        }
    }

    fn travel(self, event: &PointerEvent) {
        let Some(pixel) = self.pixel(event) else {
            return;
        };
        let Some(press) = self
            .press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id())
        else {
            self.show_tip(pixel, reach(event));
            return self
                .is_over_point
                .set(self.row_at(pixel, reach(event)).is_some());
        };
        if !press.has_moved && distance(press.start, pixel) < SLACK {
            return;
        }
        let is_upright = (pixel.1 - press.start.1).abs() > (pixel.0 - press.start.0).abs();
        if is_touch(event) && is_upright && !press.has_moved && press.grabbed.is_none() {
            // A scroll, which must not become a hold, a tap or a pick later.
            return self.press.set_value(None);
        }
        self.press.set_value(Some(Press {
            has_moved: true,
            ..press
        }));
        if self.drag(press, pixel).is_some() || self.pick(pixel) {
            event.stop_propagation();
        }
    }

    fn come_up(self, event: &PointerEvent) {
        let Some(press) = self.release() else { return };
        let selection = self.surface.selection;
        if press.has_moved {
            return self.surface.store.end_drag();
        }
        let row = self.row_at(press.start, reach(event)).map(|(row, _)| row);
        selection.row.set(row);
        let has_added = row.is_none()
            && selection.is_adding.get_untracked()
            && self.add_at(press.start).is_some();
        if row.is_none() && !has_added && self.pick(press.start) {
            self.surface.store.end_drag();
        }
        self.show_tip(press.start, reach(event));
    }

    fn release(self) -> Option<Press> {
        self.surface.end_move();
        self.press.write_value().take()
    }

    fn add_or_delete(self, event: &MouseEvent) -> Option<()> {
        let selection = self.surface.selection;
        let pixel = self
            .pixel(event)
            .filter(|_| !selection.is_adding.get_untracked() && !self.was_touch.get_value())?;
        // The first click selected whatever was in reach.
        match selection
            .row
            .get_untracked()
            .filter(|_| self.surface.is_editable.get_untracked())
        {
            Some(row) => self.surface.store.edit_point(Edit::Delete(row)),
            None => self.add_at(pixel)?,
        }
        Some(())
    }

    /// Goes through the bounding box, so that it is right on a scaled slide too.
    fn pixel(self, event: &MouseEvent) -> Option<Point> {
        let bounds = self.canvas.get_untracked()?.get_bounding_client_rect();
        let size = self.surface.size.get_untracked()?;
        // web-sys rounds these to whole pixels.
        let exact = |name: &str| js_sys::Reflect::get(event, &name.into()).ok()?.as_f64();
        let x = (exact("clientX")? - bounds.left()) * size.width / bounds.width();
        let y = (exact("clientY")? - bounds.top()) * size.height / bounds.height();
        Some((x, y))
    }

    /// The row under the pointer. A lab may be showing only a subsample of the rows.
    fn row_at(self, pixel: Point, reach: f64) -> Option<(usize, Point)> {
        let Surface {
            driver,
            store,
            is_editable,
            ..
        } = self.surface;
        let shown = driver
            .freshest
            .get_untracked()
            .data
            .clone()
            .filter(|_| is_editable.get_untracked())?;
        let point = self
            .surface
            .with_shown(|_, frame| frame.nearest(&shown.x, &shown.y, pixel, reach))?;
        let data = store.latest().view().data();
        let row = (0..data.len()).find(|&row| (data.x[row], data.y[row]) == point)?;
        Some((row, point))
    }

    fn show_tip(self, pixel: Point, reach: f64) {
        let near = self
            .surface
            .with_shown(|figure, frame| figure.reading_near(frame, pixel, reach));
        self.surface
            .set_tip(near.map(|(at, words)| Tip { at, words }));
    }

    fn drag(self, press: Press, pixel: Point) -> Option<()> {
        let (row, from) = press.grabbed?;
        let across = pixel.0 - press.start.0;
        let down = pixel.1 - press.start.1;
        let to = self.surface.with_shown(|figure, frame| {
            let origin = frame.projection()(from.0, from.1);
            let (x, y) = figure.tidy(frame.values_at((origin.0 + across, origin.1 + down)));
            Some((if across.abs() < SLACK { from.0 } else { x }, y))
        })?;
        self.surface.move_point(row, to, !press.has_moved);
        Some(())
    }

    fn add_at(self, pixel: Point) -> Option<()> {
        let point = self.surface.with_shown(|figure, frame| {
            let is_open = frame.plot.contains(pixel) && self.surface.is_editable.get_untracked();
            is_open.then(|| figure.tidy(frame.values_at(pixel)))
        })?;
        self.surface.store.add_point(point);
        Some(())
    }

    fn pick(self, pixel: Point) -> bool {
        let changes = self.surface.picked_at(pixel);
        let has_picked = !changes.is_empty();
        if has_picked {
            self.surface.store.drag(changes);
        }
        has_picked
    }
}
