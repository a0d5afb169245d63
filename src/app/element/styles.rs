//! The style rules that give each ink its colour, from the palette that the canvas uses.

use crate::components::ink_class;
use overfit_engine::figure::{Ink, Palette};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = inkStyles)]
pub fn ink_styles() -> String {
    let rule = |ink: Ink| {
        let class = ink_class(ink);
        let light = Palette::Light.ink(ink).code();
        let dark = Palette::Dark.ink(ink).code();
        format!(".{class}{{--ink:{light}}}.dark .{class}{{--ink:{dark}}}")
    };
    let named = [
        Ink::Data,
        Ink::Fit,
        Ink::Spread,
        Ink::Truth,
        Ink::Train,
        Ink::Test,
        Ink::Reference,
        Ink::Highlight,
        Ink::Muted,
        Ink::Class(false),
        Ink::Class(true),
    ];
    named
        .into_iter()
        .chain((0..8).map(Ink::Term))
        .map(rule)
        .collect()
}
