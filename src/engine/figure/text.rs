//! Words in a picture, and the room that they take.

use super::palette::Colour;
use super::rect::Point;

pub const FONT_FAMILY: &str = "'Overfit Sans', Inter, system-ui, sans-serif";
pub const FONT_SIZE: f64 = 12.5;
pub const LINE_HEIGHT: f64 = 17.0;
/// How many times wider strong text is than `text_width` says.
pub const BOLD_WIDTH: f64 = 1.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text, centred vertically on `at`.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    pub at: Point,
    pub colour: Colour,
    pub anchor: Anchor,
    /// Bold, with a halo so that it can be read over curves.
    pub strong: bool,
    /// Reads upwards.
    pub rotated: bool,
    /// Multiplies the font size.
    pub scale: f64,
}

impl Text {
    pub fn new(text: impl Into<String>, at: Point, colour: Colour, anchor: Anchor) -> Self {
        Self {
            text: text.into(),
            at,
            colour,
            anchor,
            strong: false,
            rotated: false,
            scale: 1.0,
        }
    }

    pub fn strong(self) -> Self {
        Self {
            strong: true,
            ..self
        }
    }

    pub fn rotated(self) -> Self {
        Self {
            rotated: true,
            ..self
        }
    }
}

/// An estimate for the bundled font, so that layout needs no browser.
pub fn text_width(text: &str) -> f64 {
    let ems = |c: char| match c {
        'i' | 'l' | 'j' | 'I' | '.' | ',' | ':' | ';' | '|' | '\'' | ' ' => 0.28,
        'f' | 't' | 'r' | '(' | ')' | '/' | '-' => 0.39,
        '¹' | '²' | '³' | '⁰'..='₎' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '…' => 0.88,
        'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ы' | 'Ю' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => {
            0.88
        }
        _ if c.is_uppercase() => 0.68,
        '−' | '×' | '+' | '=' => 0.68,
        '0'..='9' => 0.62,
        '\u{2e80}'.. => 1.0,
        _ => 0.59,
    };
    FONT_SIZE * text.chars().map(ems).sum::<f64>()
}
