//! Text that may be too long for one line. It is wrapped, then made smaller, and only then cut short.

use super::text::{Text, text_width};

/// From one line to the next, at full size.
const LEADING: f64 = 14.0;
/// Shares of the usual font size, each with the most lines that it may take.
const SIZES: [(f64, usize); 3] = [(1.0, 2), (0.88, 4), SMALLEST];
const SMALLEST: (f64, usize) = (0.76, 6);
/// The share of a picture's side that its text may fill, as an SVG file may be shown in a wider font.
pub const SAFE_SHARE: f64 = 0.92;

pub struct Block {
    lines: Vec<String>,
    scale: f64,
}

impl Block {
    /// No line is longer than `room`.
    pub fn new(text: &str, room: f64) -> Self {
        Self::with_ending(text, None, room)
    }

    /// The `ending` stays on one line, and is never cut.
    pub fn with_ending(text: &str, ending: Option<&str>, room: f64) -> Self {
        let wrap = |(scale, most): (f64, usize)| {
            let room = room / scale;
            let mut lines: Vec<String> = wrapped(text, room).take(most + 1).collect();
            if let Some(ending) = ending {
                let fits = |last: &mut String| text_width(&format!("{last} {ending}")) <= room;
                let last = lines.pop_if(fits);
                lines.push(last.map_or(ending.into(), |last| format!("{last} {ending}")));
            }
            Self { lines, scale }
        };
        let whole = |size| Some(wrap(size)).filter(|block| block.lines.len() <= size.1);
        SIZES.into_iter().find_map(whole).unwrap_or_else(|| {
            let (scale, most) = SMALLEST;
            let lines = wrapped(text, room / scale - text_width("…"));
            let mut lines: Vec<String> = lines.take(most - usize::from(ending.is_some())).collect();
            if let Some(last) = lines.last_mut() {
                last.push('…');
            }
            lines.extend(ending.map(String::from));
            Self { lines, scale }
        })
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// It is cut short, or not far from that.
    pub fn is_smallest(&self) -> bool {
        self.scale == SMALLEST.0
    }

    /// Of the longest line.
    pub fn width(&self) -> f64 {
        let widths = self.lines.iter().map(|line| text_width(line));
        self.scale * widths.fold(0.0, f64::max)
    }

    /// From the middle of the first line to that of the last.
    pub fn extra_height(&self) -> f64 {
        self.scale * LEADING * self.lines.len().saturating_sub(1) as f64
    }

    /// Its lines, from the place and in the style of `first`.
    pub fn texts(self, first: Text) -> impl Iterator<Item = Text> {
        let (x, y) = first.at;
        let scale = self.scale;
        self.lines.into_iter().enumerate().map(move |(row, text)| {
            let drop = scale * LEADING * row as f64;
            let at = if first.rotated {
                (x + drop, y)
            } else {
                (x, y + drop)
            };
            Text {
                text,
                at,
                scale,
                ..first
            }
        })
    }
}

/// Lines end at a space or after an underscore, or else inside a word that is longer than `room`.
fn wrapped(text: &str, room: f64) -> impl Iterator<Item = String> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let mut letters = rest.char_indices();
        let mut used = text_width(letters.next()?.1.encode_utf8(&mut [0; 4]));
        let overflow = letters.find(|(_, letter)| {
            used += text_width(letter.encode_utf8(&mut [0; 4]));
            used > room && *letter != ' '
        });
        let end = overflow.map_or(rest.len(), |(end, _)| {
            rest[..end].rfind([' ', '_']).map_or(end, |gap| gap + 1)
        });
        let line = rest[..end].trim_end();
        rest = &rest[end..];
        Some(line.into())
    })
}
