//! The figures of a scene, each on a canvas.

pub mod canvas;
mod keyboard;
mod pointer;

use super::browser::{Undo, keep, listen};
use super::dialogs::Dialog;
use super::host::{Host, Local};
use super::summary::progress;
use super::widgets::{Icon, icon};
use crate::figure::cloud::CloudRaster;
use crate::figure::picture::Point;
use crate::figure::{Axis, Figure, Frame, Ink, Mark, Symbol};
use crate::labs::FIGURES;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, ResizeObserver};

/// The font size, in CSS pixels, at which a figure is drawn without magnification.
const BASE_FONT_SIZE: f64 = 15.0;

/// A plot's size in the picture's pixels, and the device pixels to each.
#[derive(Clone, Copy, Default, PartialEq)]
struct Size {
    width: f64,
    height: f64,
    ratio: f64,
}

#[derive(Clone, Copy)]
struct Plot {
    host: Host,
    id: &'static str,
    surface: NodeRef<Div>,
    size: RwSignal<Size>,
    /// What is on the canvas now.
    shown: StoredValue<Option<(Figure, Frame)>, LocalStorage>,
    /// Axes held still while a point is being moved.
    held_axes: Local<Option<(Axis, Axis)>>,
    tip: RwSignal<Option<(Point, String)>>,
    is_editable: Memo<bool>,
    is_front: Memo<bool>,
}

pub fn stage(host: Host) -> impl IntoView {
    let figures = Memo::new(move |_| {
        let all: Vec<(&'static str, String)> =
            host.driver.scene.with(|scene| scene.figures.iter().map(|f| (f.id, f.title.clone())).collect());
        let listed: Vec<_> = host.settings(|settings| {
            all.iter().filter(|(id, _)| settings.lists(&FIGURES, id)).cloned().collect()
        });
        if listed.is_empty() { all } else { listed }
    });
    let ids =
        Memo::new(move |_| figures.with(|figures| figures.iter().map(|(id, _)| *id).collect::<Vec<_>>()));
    let front = Memo::new(move |_| {
        ids.with(|ids| ids.iter().copied().find(|id| *id == host.front_figure.get()).or(ids.first().copied()))
    });
    let title = move |id| {
        Signal::derive(move || {
            figures.with(|figures| {
                figures
                    .iter()
                    .find(|figure| figure.0 == id)
                    .map(|figure| figure.1.clone())
                    .unwrap_or_default()
            })
        })
    };
    let tab = move |id: &'static str| {
        view! { <button type="button" aria-pressed=move || (front.get() == Some(id)).to_string() on:click=move |_| host.front_figure.set(id)>{title(id)}</button> }
    };
    let figure = move |id: &'static str| {
        let is_front = Memo::new(move |_| front.get() == Some(id));
        view! {
            <figure class:front=is_front data-figure=id>
                <figcaption>{title(id)}</figcaption>
                <button type="button" class="quiet table-button" title="Table and downloads" aria-label=move || format!("Table view of {}", title(id).get())
                    on:click=move |_| host.dialog.set(Some(Dialog::Table(id)))>{icon(Icon::Table)}</button>
                {plot(host, id, is_front)}
            </figure>
        }
    };
    view! {
        <div class="stage" data-figures=move || ids.with(Vec::len)>
            <div class="tabs" role="group" aria-label="Figures"><For each=move || ids.get() key=|id| *id children=tab /></div>
            <For each=move || ids.get() key=|id| *id children=figure />
            {progress(host)}
        </div>
    }
}

fn measure(surface: &HtmlElement) -> Size {
    let style = window().get_computed_style(surface).ok().flatten();
    let pixels =
        |property| style.as_ref()?.get_property_value(property).ok()?.strip_suffix("px")?.parse::<f64>().ok();
    let [width, height, font] =
        ["width", "height", "font-size"].map(|property| pixels(property).unwrap_or(0.0));
    // Slide decks scale their slides with a transform, which only the bounding box reveals.
    let device = surface.get_bounding_client_rect().width() / width * window().device_pixel_ratio();
    if !(width >= 1.0 && height >= 1.0 && device > 0.0) {
        return Size::default();
    }
    // A whole number of device pixels, or the browser would resample the canvas and blur it.
    let (zoom, device) = (font / BASE_FONT_SIZE, ((device * 1000.0).round() / 1000.0).min(4096.0 / width));
    let [width, height] = [width, height].map(|side| (side * device).floor() / device / zoom);
    Size { width, height, ratio: device * zoom }
}

impl Plot {
    fn remeasure(self) {
        if let Some(size) = self
            .surface
            .get_untracked()
            .map(|surface| measure(&surface))
            .filter(|size| *size != self.size.get_untracked())
        {
            self.size.set(size);
        }
    }

    fn watch_size(self) {
        Effect::new(move || {
            let Some(surface) = self.surface.get() else { return };
            let callback = Closure::<dyn Fn()>::new(move || self.remeasure());
            if let Ok(observer) = ResizeObserver::new(callback.as_ref().unchecked_ref()) {
                observer.observe(&surface);
                keep((Undo(move || observer.disconnect()), callback));
            }
        });
        // Zoom, another screen or a rescaled slide change the ratio but not the size.
        listen(&window(), "resize", move |_: Event| {
            request_animation_frame(move || {
                if !self.size.is_disposed() {
                    self.remeasure();
                }
            });
        });
        Effect::new(move || {
            self.surface.track();
            self.host.driver.is_visible.track();
            self.remeasure();
        });
    }

    /// The figure with what belongs only on the screen: held axes and the selection.
    fn dressed(self) -> Option<Figure> {
        let driver = self.host.driver;
        let scene = if self.is_front.get() { driver.freshest } else { driver.scene };
        let mut figure = scene.with(|scene| self.host.figure_of(scene, self.id))?;
        if let Some((x, y)) = self.held_axes.get() {
            (figure.x, figure.y) = (x, y);
        }
        if self.is_editable.get() && self.host.editing.selected.get().is_some() {
            let ring = |(_, x, y)| Mark::points("", [x], [y], Ink::Fit).symbol(Symbol::Ring).weight(2.3);
            figure.marks.extend(untrack(|| self.host.selected_point()).map(ring));
        }
        Some(figure)
    }
}

fn plot(host: Host, id: &'static str, is_front: Memo<bool>) -> impl IntoView {
    let is_editable = Memo::new(move |_| {
        let shows_data = host.driver.scene.with(|scene| {
            scene.data.is_some() && scene.figures.iter().any(|figure| figure.id == id && figure.editable)
        });
        shows_data && host.setup.with(crate::labs::Setup::takes_own)
    });
    let plot = Plot {
        host,
        id,
        surface: NodeRef::new(),
        size: RwSignal::default(),
        shown: StoredValue::new_local(None),
        held_axes: RwSignal::new_local(None),
        tip: RwSignal::new(None),
        is_editable,
        is_front,
    };
    plot.watch_size();
    let (canvas, raster) = (NodeRef::<Canvas>::new(), StoredValue::new_local(CloudRaster::default()));
    Effect::new(move || {
        let (size, Some(canvas), Some(figure)) = (plot.size.get(), canvas.get(), plot.dressed()) else {
            return;
        };
        canvas.set_attribute("aria-label", &figure.description()).ok();
        if size.width > 0.0 {
            let picture = figure.picture(size.width, size.height, host.palette.get(), false);
            if raster.try_update_value(|raster| canvas::paint(&canvas, &picture, size.ratio, raster))
                == Some(None)
            {
                host.notify("The browser refused to draw on a canvas. The table view still has the numbers.");
            }
            plot.shown.set_value(Some((figure, picture.frame)));
        }
    });
    Effect::new(move || {
        if let Some(surface) = plot.surface.get() {
            let came_by_pointer = StoredValue::new(false);
            pointer::attach(plot, &surface, came_by_pointer);
            keyboard::attach(plot, &surface, came_by_pointer);
        }
    });

    let in_ems = move |side: fn(Size) -> f64| {
        move || format!("{}em", (side(plot.size.get()) + 0.001) / BASE_FONT_SIZE)
    };
    let tip = move || {
        let ((x, y), text) = plot.tip.get()?;
        let (across, down) = (x / plot.size.get().width, y / plot.size.get().height);
        Some(
            view! { <div class="tip" class:below={ down < 0.25 } style=("--across", across.to_string()) style=("--down", down.to_string())>{text}</div> },
        )
    };
    view! {
        <div class="plot" node_ref=plot.surface class:adding=move || is_editable.get() && host.editing.is_adding.get()
            tabindex=move || is_editable.get().then_some("0") role=move || is_editable.get().then_some("application")
            aria-label=move || is_editable.get().then_some(keyboard::INSTRUCTIONS)>
            <canvas role="img" node_ref=canvas style:width=in_ems(|size| size.width) style:height=in_ems(|size| size.height)></canvas>
            <div role="status">{tip}</div>
        </div>
    }
}
