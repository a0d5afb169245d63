//! An axis's title. Its name may be cut short, but never the note that says how to read the ticks.

use super::axis::Axis;
use super::text::{fitted, text_width};
use super::ticks::Marking;

/// For an x axis, which has the figure's whole width.
pub fn one_line(axis: &Axis, marking: &Marking, room: f64) -> String {
    with_note(&axis.label, marking, room)
}

fn with_note(name: &str, marking: &Marking, room: f64) -> String {
    match &marking.note {
        Some(note) if name.is_empty() => note.clone(),
        Some(note) => {
            let note = format!(" {note}");
            let title = fitted(name, room - text_width(&note)) + &note;
            title.trim_start().into()
        }
        None => fitted(name, room),
    }
}

/// For a y axis, which is often too short for its title. What does not fit goes on a second line.
pub fn lines(axis: &Axis, marking: &Marking, room: f64) -> Vec<String> {
    let label = &axis.label;
    let whole = one_line(axis, marking, f64::INFINITY);
    let mut lines = if text_width(&whole) <= room {
        vec![whole]
    } else {
        let word_ends = label
            .match_indices(' ')
            .map(|(end, _)| end)
            .chain([label.len()]);
        match word_ends
            .take_while(|&end| text_width(&label[..end]) <= room)
            .last()
        {
            Some(end) => vec![
                label[..end].into(),
                with_note(label[end..].trim_start(), marking, room),
            ],
            None => vec![fitted(label, room), with_note("", marking, room)],
        }
    };
    lines.retain(|line| !line.is_empty());
    lines
}
