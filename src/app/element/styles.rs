//! The styles of the shadow root, which travel inside the WASM.

use crate::components::ink_class;
use overfit_engine::figure::{Ink, Palette};
use wasm_bindgen::prelude::*;

/// In the order of the cascade.
const SHEETS: &[&str] = &[
    include_str!("../../../style/base.css"),
    include_str!("../../../style/maths.css"),
    include_str!("../../../style/controls.css"),
    include_str!("../../../style/sliders.css"),
    include_str!("../../../style/stage.css"),
    include_str!("../../../style/lesson.css"),
    include_str!("../../../style/dialogs.css"),
    include_str!("../../../style/layout.css"),
    include_str!("../../../style/narrow.css"),
    include_str!("../../../style/editor.css"),
    include_str!("../../../style/fill.css"),
    include_str!("../../../style/presenting.css"),
    include_str!("../../../style/comparing.css"),
    include_str!("../../../style/import.css"),
    include_str!("../../../style/print.css"),
];

#[wasm_bindgen]
pub fn styles() -> String {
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
    let inks: String = named
        .into_iter()
        .chain((0..8).map(Ink::Term))
        .map(rule)
        .collect();
    SHEETS.concat() + &inks
}
