//! Writes a picture as SVG.

use super::cloud::Cloud;
use super::image;
use super::palette::{Colour, Palette};
use super::picture::{
    Anchor, FONT_FAMILY, FONT_SIZE, Picture, Point, Primitive, Rect, Stroke, Text,
};
use super::plot::Figure;

const MOST_CURVES_IN_THUMBNAIL: usize = 20;

impl Figure {
    /// The content of an SVG file.
    pub fn svg(&self, palette: Palette) -> String {
        self.svg_of(&self.exported(palette))
    }

    pub(super) fn svg_of(&self, picture: &Picture) -> String {
        let whole = Rect::between((0.0, 0.0), (picture.width, picture.height));
        svg(picture, whole, &self.title, &self.description())
    }

    /// Only the plot, with no words, for a menu.
    pub fn thumbnail(&self, palette: Palette) -> String {
        let mut picture = self.picture(380.0, 260.0, palette, false);
        picture.surround.clear();
        if let Some(cloud) = &mut picture.cloud {
            cloud.curves.truncate(MOST_CURVES_IN_THUMBNAIL);
        }
        let is_drawn = |primitive: &Primitive| !matches!(primitive, Primitive::Text(_));
        picture.primitives.retain(is_drawn);
        svg(&picture, picture.frame.plot, &self.title, "")
    }
}

/// Makes any text safe as the content or a quoted attribute of XML or HTML.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // XML has no way to write these at all.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn list(points: &[Point]) -> String {
    points
        .iter()
        .map(|(x, y)| format!("{x:.2},{y:.2}"))
        .collect::<Vec<_>>()
        .join(" ")
}

fn paint(property: &str, colour: Colour) -> String {
    let opacity = if colour.alpha < 1.0 {
        format!(r#" {property}-opacity="{:.3}""#, colour.alpha)
    } else {
        String::new()
    };
    format!(r#"{property}="{}"{opacity}"#, colour.code())
}

fn outline(stroke: &Stroke) -> String {
    let dashes = match stroke.pattern()[..] {
        [ink, gap] => format!(r#" stroke-dasharray="{ink:.2} {gap:.2}""#),
        _ => String::new(),
    };
    format!(
        r#"fill="none" {} stroke-width="{:.2}"{dashes}"#,
        paint("stroke", stroke.colour),
        stroke.width
    )
}

fn rectangle(area: Rect, colour: Colour) -> String {
    format!(
        r#"<rect x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" {}/>"#,
        area.left,
        area.top,
        area.width(),
        area.height(),
        paint("fill", colour)
    )
}

fn cells(area: Rect, columns: usize, colours: &[Colour]) -> String {
    let width = area.width() / columns as f64;
    let height = area.height() / (colours.len() / columns) as f64;
    let cell = |(i, &colour): (usize, &Colour)| {
        let left = area.left + (i % columns) as f64 * width;
        let top = area.top + (i / columns) as f64 * height;
        rectangle(
            Rect::between((left, top), (left + width, top + height)),
            colour,
        )
    };
    let cells: String = colours.iter().enumerate().map(cell).collect();
    format!(r#"<g shape-rendering="crispEdges">{cells}</g>"#)
}

fn text(text: &Text, background: Colour) -> String {
    let anchor = match text.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let turn = if text.rotated { " rotate(-90)" } else { "" };
    let shrink = if text.scale < 1.0 {
        format!(" scale({})", text.scale)
    } else {
        String::new()
    };
    let halo = format!(
        r#" font-weight="600" stroke="{}" stroke-width="3.5" paint-order="stroke""#,
        background.code()
    );
    format!(
        r#"<text transform="translate({}){turn}{shrink}" dy=".35em" text-anchor="{anchor}" {}{}>{}</text>"#,
        list(&[text.at]),
        paint("fill", text.colour),
        if text.strong { &halo } else { "" },
        escape(&text.text)
    )
}

pub(super) fn element(primitive: &Primitive, background: Colour) -> String {
    let circle = |(x, y): &Point, r: &f64, style: String| {
        format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{r:.2}" {style}/>"#)
    };
    match primitive {
        Primitive::Path(points, stroke) => {
            format!(
                r#"<polyline points="{}" {}/>"#,
                list(points),
                outline(stroke)
            )
        }
        Primitive::Polygon(points, colour) => {
            format!(
                r#"<polygon points="{}" {}/>"#,
                list(points),
                paint("fill", *colour)
            )
        }
        Primitive::Disc(centre, radius, colour) => circle(centre, radius, paint("fill", *colour)),
        Primitive::Ring(centre, radius, stroke) => circle(centre, radius, outline(stroke)),
        Primitive::Specks(centres, side, colour) => centres
            .iter()
            .map(|&at| rectangle(Rect::around(at, *side, *side), *colour))
            .collect(),
        Primitive::Cells(area, columns, colours) => cells(*area, *columns, colours),
        Primitive::Image(area, columns, colours) => format!(
            r#"<image x="{:.2}" y="{:.2}" width="{:.2}" height="{:.2}" preserveAspectRatio="none" href="{}"/>"#,
            area.left,
            area.top,
            area.width(),
            area.height(),
            image::address(*columns, colours)
        ),
        Primitive::Text(words) => text(words, background),
    }
}

fn cloud_paths(cloud: &Cloud, picture: &Picture) -> String {
    let path = |run: Vec<Point>| format!("<polyline points=\"{}\"/>\n", list(&run));
    let paths: String = cloud.runs(&picture.frame).map(path).collect();
    format!("<g {}>\n{paths}</g>\n", outline(&cloud.stroke()))
}

fn svg(picture: &Picture, shown: Rect, title: &str, description: &str) -> String {
    let (left, top, width, height) = (shown.left, shown.top, shown.width(), shown.height());
    let primitives: String = picture
        .surround
        .iter()
        .chain(&picture.primitives)
        .map(|primitive| element(primitive, picture.background) + "\n")
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"800\" height=\"500\" viewBox=\"{left} {top} {width} {height}\" \
         role=\"img\" font-family=\"{FONT_FAMILY}\" font-size=\"{FONT_SIZE}\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
         <title>{}</title>\n<desc>{}</desc>\n{}\n{}{primitives}</svg>\n",
        escape(title),
        escape(description),
        rectangle(shown, picture.background),
        picture
            .cloud
            .as_ref()
            .map(|cloud| cloud_paths(cloud, picture))
            .unwrap_or_default(),
    )
}
