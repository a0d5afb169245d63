//! Colours and boxes, as `data-look` attributes that style/maths.css draws to suit the theme.

use pulldown_latex::event::{ColorChange, ColorTarget};

const LOOKS: [&str; 12] = [
    "text", "box", "gap", "grey", "red", "orange", "yellow", "green", "teal", "blue", "purple",
    "pink",
];

/// A colour whose red part is the number of the nearest look.
pub fn numbered(change: ColorChange) -> ColorChange {
    let look = match (change.target, change.color) {
        // See common_macros.tex for the two marks.
        (ColorTarget::Border | ColorTarget::Background, _) | (_, (0, 0, 1)) => "box",
        (_, (0, 0, 2)) => "gap",
        (_, colour) => hue(colour),
    };
    let number = LOOKS.iter().take_while(|&&known| known != look).count();
    ColorChange {
        color: (number as u8, 0, 0),
        target: ColorTarget::Text,
    }
}

fn hue((red, green, blue): (u8, u8, u8)) -> &'static str {
    let [red, green, blue] = [red, green, blue].map(i32::from);
    let most = red.max(green).max(blue);
    let spread = most - red.min(green).min(blue);
    if spread < 32 {
        return if (64..224).contains(&most) {
            "grey"
        } else {
            "text"
        };
    }
    let degrees = match most {
        _ if most == red => 60 * (green - blue) / spread,
        _ if most == green => 120 + 60 * (blue - red) / spread,
        _ => 240 + 60 * (red - green) / spread,
    };
    match degrees.rem_euclid(360) {
        15..45 => "orange",
        45..70 => "yellow",
        70..165 => "green",
        165..195 => "teal",
        195..255 => "blue",
        255..315 => "purple",
        315..345 => "pink",
        _ => "red",
    }
}

/// Replaces the styles that the writer makes of `numbered` colours.
pub fn named(markup: String) -> String {
    if !markup.contains(" style=") {
        return markup;
    }
    let name = |markup: String, (number, look)| {
        let style = format!(r#" style="color: rgb({number} 0 0)""#);
        markup.replace(&style, &format!(r#" data-look="{look}""#))
    };
    LOOKS.into_iter().enumerate().fold(markup, name)
}
