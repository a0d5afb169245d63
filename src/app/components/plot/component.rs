use super::surface::{Surface, Tip};
use super::{keyboard, pointer};
use crate::browser::next_task;
use crate::canvas::{Canvas, Size};
use crate::state::{use_messages, use_screen, use_site};
use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos::{ev, html};
use leptos_use_event_listener::use_event_listener;
use leptos_use_resize_observer::use_resize_observer;
use overfit_engine::figure::{Figure, Ink, Mark, Symbol};

#[component]
pub fn Plot(id: &'static str, is_front: Memo<bool>) -> impl IntoView {
    let surface = Surface::new(id);
    let holder = NodeRef::<html::Div>::new();
    let canvas = NodeRef::<html::Canvas>::new();
    keep_measured(surface, holder, is_front);
    keep_painted(surface, canvas, id, is_front);
    let description = surface
        .driver
        .comparison_memo(move |comparison| Some(comparison.figure(id)?.description()));
    let is_over_point = pointer::listen(surface, holder, canvas);
    keyboard::listen(surface, holder);

    let while_editable =
        move |value: &'static str| move || surface.is_editable.get().then_some(value);
    let instructions = move || {
        surface
            .is_editable
            .get()
            .then(|| keyboard::instructions(surface.has_classes.get()))
    };
    let side = move |length: fn(&Size) -> String| {
        move || surface.size.get().as_ref().map(length).unwrap_or_default()
    };
    view! {
        <div
            class="plot"
            class:adding=move || surface.is_editable.get() && surface.selection.is_adding.get()
            data-grab=is_over_point
            tabindex=while_editable("0")
            role=while_editable("application")
            aria-label=instructions
            node_ref=holder
        >
            <canvas
                role="img"
                aria-label=description
                style:width=side(Size::css_width)
                style:height=side(Size::css_height)
                node_ref=canvas
            />
            <div role="status">
                {move || {
                    surface
                        .tip
                        .get()
                        .zip(surface.size.get())
                        .map(|(tip, size)| view! { <Bubble tip size /> })
                }}
            </div>
        </div>
    }
}

#[component]
fn Bubble(tip: Tip, size: Size) -> impl IntoView {
    let across = tip.at.0 / size.width;
    view! {
        <div class="tip" style=("--across", across.to_string())>
            {tip.words}
        </div>
    }
}

fn keep_measured(surface: Surface, holder: NodeRef<html::Div>, is_front: Memo<bool>) {
    let measure = move || {
        if let Some(holder) = holder.try_get_untracked().flatten() {
            let size = Size::of(&holder);
            surface
                .size
                .maybe_update(|known| std::mem::replace(known, size) != size);
        }
    };
    use_resize_observer(holder, move |_, _| measure());
    // Zoom, another screen or a rescaled slide change the ratio but not the size.
    _ = use_event_listener(window(), ev::resize, move |_| {
        request_animation_frame(measure)
    });
    Effect::new(move || {
        surface.driver.is_visible.get();
        if is_front.get_untracked() {
            return measure();
        }
        // A side figure's first picture gets a task of its own, to keep each one short.
        spawn_local(async move {
            next_task().await;
            measure();
        });
    });
}

/// The figure with what belongs only on the screen: held axes and the selection.
fn dressed(surface: Surface, id: &str, is_front: bool) -> Option<Figure> {
    let driver = surface.driver;
    let scene = if is_front {
        driver.freshest
    } else {
        driver.scene
    };
    let mut figure = driver.figure(&scene.get(), id)?;
    if let Some((x, y)) = surface.held_axes.get() {
        figure.x = x;
        figure.y = y;
    }
    if surface.is_editable.get() && surface.selection.row.get().is_some() {
        let ring = |(_, (x, y))| {
            Mark::points("", [x], [y], Ink::Fit)
                .symbol(Symbol::Ring)
                .weight(2.3)
        };
        figure.marks.extend(surface.selected_point().map(ring));
    }
    Some(figure)
}

/// Paints whenever the figure, its size or its colours are new.
fn keep_painted(
    surface: Surface,
    element: NodeRef<html::Canvas>,
    id: &'static str,
    is_front: Memo<bool>,
) {
    let palette = use_screen().palette;
    let messages = use_messages();
    let site = use_site();
    // A phone short of memory may empty a canvas.
    let losses = RwSignal::new(0_u32);
    _ = use_event_listener(
        element,
        ev::Custom::<ev::Event>::new("contextrestored"),
        move |_| *losses.write() += 1,
    );

    let mut canvas = None;
    let mut painted_as = None;
    let mut paint = move || {
        let size = surface.size.get()?;
        let figure = dressed(surface, id, is_front.get())?;
        let look = (size, palette.get(), losses.get());
        let is_shown = surface.with_shown(|shown, _| Some(*shown == figure)) == Some(true);
        let earlier = painted_as.replace(look);
        if is_shown && earlier == Some(look) {
            return None;
        }
        let element = element.get_untracked()?;
        let canvas = canvas.get_or_insert_with(|| Canvas::new(element));
        if earlier.is_some_and(|(.., earlier_losses)| earlier_losses != losses.get()) {
            canvas.forget();
        }
        let picture = figure.picture(size.width, size.height, palette.get(), false);
        if let Err(error) = canvas.paint(&picture, size.ratio) {
            messages.add(format!(
                "A figure is missing, as {error}. The table view still has the numbers."
            ));
        }
        surface.shown.set_value(Some((figure, picture.frame)));
        Some(())
    };
    Effect::new(move |_| site.guard(|| _ = paint()));
}
