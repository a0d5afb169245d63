//! Leptos components and the element: the only code that touches the browser.

mod address;
mod browser;
mod budget;
mod controls;
mod dialogs;
mod driver;
mod editing;
mod element;
mod formula;
mod host;
mod keys;
mod lesson;
mod navigation;
mod pins;
mod plot;
mod summary;
mod toolbar;
mod view;
mod widgets;

pub use element::report_panics;
