//! A surface as one image, which the canvas or an SVG viewer stretches smoothly.

use super::mark::Heatmap;
use super::palette::{Colour, Palette};
use super::primitive::Primitive;
use super::rect::Rect;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::ops::Range;

/// The cells that fill `area`, cut to `plot`. They pass it only while the axes are held for a drag.
pub fn cropped(heatmap: &Heatmap, area: Rect, plot: Rect, palette: Palette) -> Option<Primitive> {
    let visible = Rect {
        left: area.left.max(plot.left),
        top: area.top.max(plot.top),
        right: area.right.min(plot.right),
        bottom: area.bottom.min(plot.bottom),
    };
    let within = |from: f64, to: f64, length: f64, count: usize| -> Range<usize> {
        let index = |offset: f64| ((offset / length * count as f64).round() as usize).min(count);
        index(from)..index(to)
    };
    let row_count = heatmap.cells.len().checked_div(heatmap.columns)?;
    let columns = within(
        visible.left - area.left,
        visible.right - area.left,
        area.width(),
        heatmap.columns,
    );
    let rows = within(
        visible.top - area.top,
        visible.bottom - area.top,
        area.height(),
        row_count,
    );
    if columns.is_empty() || rows.is_empty() {
        return None;
    }
    let mut colours = Vec::with_capacity(rows.len() * columns.len());
    for row in rows {
        let cells = &heatmap.cells[row * heatmap.columns..][columns.clone()];
        // A classifier's surface is mostly flat, and mixing a colour is the slow part.
        for run in cells.chunk_by(|a, b| a == b) {
            colours.resize(colours.len() + run.len(), palette.cell(heatmap, run[0]));
        }
    }
    Some(Primitive::Image(visible, columns.len(), colours))
}

/// A PNG with one pixel for each colour, as a `data:` address.
pub fn address(columns: usize, colours: &[Colour]) -> String {
    let pixels: Vec<u8> = colours.iter().flat_map(|colour| colour.rgb).collect();
    let mut file = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut file, columns as u32, (colours.len() / columns) as u32);
    encoder.set_color(png::ColorType::Rgb);
    // The other levels use flate2, whose output depends on the features that other crates ask of it.
    encoder.set_compression(png::Compression::Fast);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .expect("whole rows are written to memory");
    format!("data:image/png;base64,{}", STANDARD.encode(file))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::Ramp;

    #[test]
    fn the_image_holds_the_colours_of_the_cells_within_the_plot() {
        let heatmap = Heatmap {
            columns: 3,
            cells: [0.0, 0.2, 0.4, 0.6, 0.8, 1.0].into(),
            range: (0.0, 1.0),
            ramp: Ramp::Classes,
        };
        let area = Rect::between((0.0, 0.0), (30.0, 20.0));
        let plot = Rect::between((10.0, 0.0), (50.0, 20.0));
        let Some(Primitive::Image(visible, 2, colours)) =
            cropped(&heatmap, area, plot, Palette::Light)
        else {
            panic!("not an image of two columns");
        };
        assert_eq!(visible, Rect::between((10.0, 0.0), (30.0, 20.0)));

        let address = address(2, &colours);
        let file = STANDARD.decode(address.split_once(',').unwrap().1).unwrap();
        let mut reader = png::Decoder::new(std::io::Cursor::new(file))
            .read_info()
            .unwrap();
        let mut pixels = [0; 12];
        reader.next_frame(&mut pixels).unwrap();
        let expected = [0.2, 0.4, 0.8, 1.0].map(|value| Palette::Light.cell(&heatmap, value).rgb);
        assert_eq!(pixels, expected.as_flattened());
    }
}
