//! A setting is declared once, with its type. Its control, link key, attribute, validation and row
//! in the docs all come from that declaration.

mod declaration;
mod derived;
pub mod link;
mod reading;
mod slider;
mod typed_number;
mod value;
mod values;

pub use declaration::{AnySetting, Declaration, Kind, Place, Setting};
pub use reading::{Refusal, one_of, read_formula};
pub use slider::Slider;
pub use typed_number::{TypingError, typed_number};
pub use value::{Change, Choice, ChoiceOption, Id, Names, SettingType, Value};
pub use values::Settings;
