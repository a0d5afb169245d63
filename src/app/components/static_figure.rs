//! A figure that is painted once, as it is made, and scales like an image.

use crate::canvas::Canvas;
use leptos::prelude::*;
use overfit_engine::figure::{Figure, Palette};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// Sharp on paper and on a phone.
const PIXELS_PER_UNIT: f64 = 2.5;

#[component]
pub fn StaticFigure(figure: Figure, size: (f64, f64), palette: Palette) -> impl IntoView {
    let description = figure.description();
    // A directive runs at once, where an effect would come too late for a printer.
    let paint = move |element: Element| {
        let picture = figure.uncrowded_picture(size, palette, false);
        Canvas::new(element.unchecked_into())
            .paint(&picture, PIXELS_PER_UNIT)
            .ok();
    };
    view! { <canvas class="static-figure" role="img" aria-label=description use:paint /> }
}
