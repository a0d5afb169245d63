//! The settings that only this lab has.

use crate::settings::{Choice, Setting};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Losses,
    Gaps,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Losses, "losses", "Risks"),
        (Self::Gaps, "gaps", "Gaps"),
    ];
}

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .help("The empirical risk beside the true risk, or the gap between them.");
