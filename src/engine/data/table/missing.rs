//! Numbers that stand for a missing value, such as -999.

use overfit_math::stats::extent;

/// Besides runs of nines: that of well logs, and the ends of 16-bit integers.
const OTHER_MARKERS: [f64; 5] = [-999.25, -32768.0, -32767.0, 32767.0, 65535.0];
/// NetCDF's, and the largest 32-bit number. Programs round them in different ways.
const FILL_VALUES: [f64; 2] = [9.969e36, 3.403e38];
/// In ranges of the other values.
const CLEAR_GAP: f64 = 3.0;
/// Each costs a pass over the column, and a note.
const MOST_MARKERS: usize = 20;

/// Whether the cell is one of `markers`, which have spaces between them. `-999.0` is `-999`.
pub fn is_marked(text: &str, markers: &str) -> bool {
    let number = |text: &str| text.replace('−', "-").replace(',', ".").parse::<f64>().ok();
    let is_same =
        |marker: &str| marker == text || number(marker).is_some_and(|n| Some(n) == number(text));
    markers.split_whitespace().any(is_same)
}

/// The usual markers that lie far outside a column's other values.
#[derive(Default)]
pub struct Markers {
    /// Too far to be real.
    pub clear: Vec<f64>,
    pub doubtful: Vec<f64>,
}

impl Markers {
    pub fn among(values: impl Iterator<Item = f64>) -> Markers {
        let (mut candidates, others): (Vec<f64>, Vec<f64>) =
            values.partition(|&value| is_usual_marker(value));
        let mut markers = Markers::default();
        let Some((low, high)) = extent(others.iter().copied()).filter(|_| others.len() > 1) else {
            return markers;
        };
        let ends_in_nine = |value: &&f64| value.to_string().ends_with('9');
        let are_prices = || 2 * others.iter().filter(ends_in_nine).count() > others.len();
        let are_prices = !candidates.is_empty() && low < high && are_prices();
        for _ in 0..MOST_MARKERS {
            let Some(&candidate) = candidates.first() else {
                break;
            };
            candidates.retain(|&value| value != candidate);
            let gap = (low - candidate).max(candidate - high);
            // A quantity that is never negative needs no wide gap to give -999 away.
            let has_wrong_sign = candidate < 0.0 && low >= 0.0;
            let is_far = gap > (CLEAR_GAP * (high - low)).max(candidate.abs() / 2.0);
            if has_wrong_sign || (is_far && !(are_prices && candidate > 0.0)) {
                markers.clear.push(candidate);
            } else if gap > high - low {
                markers.doubtful.push(candidate);
            }
        }
        markers
    }

    /// For a person who says that they are real.
    pub fn kept_if(mut self, keeps: bool) -> Markers {
        if keeps {
            self.doubtful.append(&mut self.clear);
        }
        self
    }
}

fn is_usual_marker(value: f64) -> bool {
    let is_nines = || value.to_string().chars().all(|c| "9-.".contains(c));
    (value.abs() >= 99.0 && is_nines())
        || OTHER_MARKERS.contains(&value)
        || FILL_VALUES
            .iter()
            .any(|fill| (value.abs() / fill - 1.0).abs() < 1e-3)
}
