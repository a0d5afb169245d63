//! The settings of every lab that change only how its result is shown.

use crate::settings::{AnySetting, Choice, Names, Place, Setting};

pub static CONTROLS: Setting<Names> = Setting::names("controls", "Controls")
    .view_only()
    .help("The settings whose controls are shown.");

pub static FIGURES: Setting<Names> = Setting::names("figures", "Figures")
    .view_only()
    .help("The ids of the figures that are shown.");

pub static TEXT: Setting<bool> = Setting::switch("text", "Text")
    .default(true)
    .place(Place::Nowhere)
    .view_only()
    .help("Off leaves only the figures and controls.");

pub static THEME: Setting<Theme> = Setting::choice("theme", "Theme")
    .place(Place::Nowhere)
    .view_only()
    .help("Auto follows the page around an element, or else the device.");

pub(super) static VIEW_SETTINGS: [&dyn AnySetting; 4] = [&CONTROLS, &FIGURES, &TEXT, &THEME];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

impl Choice for Theme {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Auto, "auto", "Automatic"),
        (Self::Light, "light", "Light"),
        (Self::Dark, "dark", "Dark"),
    ];
}
