//! The Leptos components. `Lab` is the whole of one element, and `widgets` are the leaves.

mod bar;
mod controls;
mod dialogs;
mod editor;
mod figure_parts;
mod focus;
mod glossary;
mod homework;
mod kept_work;
mod keys;
mod lab;
mod lab_link;
mod lesson;
mod notices;
mod plot;
mod printout;
mod sharing;
mod stage;
mod static_figure;
mod summary;
mod widgets;

pub use lab::Lab;
pub use printout::Printout;
pub use widgets::ink_class;
