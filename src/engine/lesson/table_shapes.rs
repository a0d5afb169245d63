//! Where a passage's tables are and how large, found without parsing them: Markdown fills short
//! rows with cells, so a few lines can make a great many.

use std::ops::Range;

pub struct Shape {
    /// From the header to the last row.
    pub range: Range<usize>,
    pub columns: usize,
    pub rows: usize,
}

pub fn shapes(markdown: &str) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = Vec::new();
    let (mut start_before, mut start) = (0, 0);
    for line in markdown.split_inclusive('\n') {
        let end = start + line.len();
        let open = shapes.last_mut().filter(|shape| shape.range.end == start);
        if is_under_header(line) {
            shapes.push(Shape {
                range: start_before..end,
                columns: cells(line),
                rows: 1,
            });
        } else if let Some(shape) = open.filter(|_| !line.trim().is_empty()) {
            shape.range.end = end;
            shape.rows += 1;
        }
        (start_before, start) = (start, end);
    }
    shapes
}

fn is_under_header(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-:> \t\r\n".contains(c))
}

pub fn cells(row: &str) -> usize {
    let row = row.trim_start_matches(['>', ' ', '\t']).trim_end();
    let row = row.strip_prefix('|').unwrap_or(row);
    1 + bars(row.strip_suffix('|').unwrap_or(row))
}

/// Those that are not escaped.
pub fn bars(text: &str) -> usize {
    text.matches('|').count() - text.matches(r"\|").count()
}
