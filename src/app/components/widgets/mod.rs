//! Buttons, icons and fields, which know nothing of labs.

mod afresh;
mod buttons;
mod fields;
mod icon;

pub use afresh::afresh;
pub use buttons::{Button, FileButton, FilesButton, IconButton};
pub use fields::{Checkbox, Picker, Select, TypedField};
pub use icon::{Glyph, Icon};

use overfit_engine::figure::Ink;

/// The class that sets `--ink`; its colours come from the palette.
pub fn ink_class(ink: Ink) -> String {
    let name = match ink {
        Ink::Term(k) => return format!("ink-term{}", k % 8),
        Ink::Class(class) => return format!("ink-class{}", u8::from(class)),
        Ink::Data => "data",
        Ink::Fit => "fit",
        Ink::Spread => "spread",
        Ink::Truth => "truth",
        Ink::Train => "train",
        Ink::Test => "test",
        Ink::Reference => "reference",
        Ink::Highlight => "highlight",
        Ink::Muted => "muted",
    };
    format!("ink-{name}")
}

/// ARIA wants the words, where a `bool` attribute would be present or absent.
pub fn aria(is_so: bool) -> &'static str {
    if is_so { "true" } else { "false" }
}
