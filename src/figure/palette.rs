//! The colours of the two themes. Hues follow Okabe and Ito's set for colour-blind readers, made
//! darker or lighter until each can be read as text.

use super::{Heatmap, Ink, Ramp};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour {
    pub rgb: [u8; 3],
    pub alpha: f64,
}

impl Colour {
    const fn hex(code: u32) -> Self {
        Self { rgb: [(code >> 16) as u8, (code >> 8) as u8, code as u8], alpha: 1.0 }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { alpha: self.alpha * opacity, ..self }
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |k: usize| f64::from(self.rgb[k]) * (1.0 - share) + f64::from(other.rgb[k]) * share;
        Self { rgb: [0, 1, 2].map(|k| (mix(k) + 0.5) as u8), ..self }
    }

    /// As `#rrggbb`, without the alpha.
    pub fn code(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.rgb[0], self.rgb[1], self.rgb[2])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Light,
    Dark,
}

const TERMS: [(u32, u32); 8] = [
    (0x8a6500, 0xe8c547),
    (0xb83280, 0xf59ac9),
    (0x00785a, 0x4fd1a5),
    (0xbf4a00, 0xff9d5c),
    (0x7048c4, 0xb9a0ff),
    (0x00748c, 0x56cfe1),
    (0x5c7400, 0xb5d85a),
    (0x94553c, 0xd9ab94),
];

impl Palette {
    fn pick(self, (light, dark): (u32, u32)) -> Colour {
        Colour::hex(if self == Self::Light { light } else { dark })
    }

    /// The same as `--surface` in style/lab.css.
    pub fn background(self) -> Colour {
        self.pick((0xffffff, 0x171b23))
    }

    pub fn ink(self, ink: Ink) -> Colour {
        self.pick(match ink {
            Ink::Data => (0x1b2230, 0xeef1f6),
            Ink::Fit => (0x0b5cd5, 0x62a8ff),
            Ink::Spread => (0x9a5b00, 0xf0b04a),
            Ink::Truth => (0x00785a, 0x4fd1a5),
            Ink::Train => (0x00748c, 0x56cfe1),
            Ink::Test => (0xc9302c, 0xff8573),
            Ink::Reference => (0x7048c4, 0xb9a0ff),
            Ink::Highlight => (0xb8238a, 0xff8ad4),
            Ink::Muted => (0x5d6675, 0x9ea8b8),
            Ink::Term(k) => TERMS[usize::from(k) % TERMS.len()],
        })
    }

    /// For areas and clouds, which need not be as dark as text.
    pub fn wash(self, ink: Ink) -> Colour {
        if ink == Ink::Spread { self.pick((0xe08a00, 0xf0b04a)) } else { self.ink(ink) }
    }

    pub fn cell(self, heatmap: &Heatmap, value: f64) -> Colour {
        let (low, high) = heatmap.range;
        let share = if high > low { ((value - low) / (high - low)).clamp(0.0, 1.0) } else { 0.5 };
        let (ink, strength) = match heatmap.ramp {
            _ if !value.is_finite() => (Ink::Muted, 0.35),
            Ramp::Sequential => (Ink::Fit, share),
            Ramp::Diverging if share < 0.5 => (Ink::Test, 1.0 - 2.0 * share),
            Ramp::Diverging => (Ink::Fit, 2.0 * share - 1.0),
        };
        self.background().towards(self.ink(ink), strength)
    }
}
