//! Where to cut sorted groups of rows in two. For y of 0 or 1 the squared error is half the Gini
//! impurity, so regression and classification share this.

/// A later cut must gain more by this share, so that rounding never decides a tie.
const CLEAR_GAIN: f64 = 1e-12;

#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// How many groups go left.
    pub left: usize,
    /// The fall in the sum of squared errors.
    pub gain: f64,
}

impl Cut {
    pub fn beats(self, other: Option<Self>) -> bool {
        other.is_none_or(|other| self.gain > (1.0 + CLEAR_GAIN) * other.gain)
    }
}

/// The number of rows and their mean, which is exact where all are equal.
pub(super) fn pooled(counts: &[f64], means: &[f64]) -> (f64, f64) {
    let add =
        |(rows, sum), (count, mean): (&f64, &f64)| (rows + count, sum + count * (mean - means[0]));
    let (rows, sum) = counts.iter().zip(means).fold((0.0, 0.0), add);
    (rows, means[0] + sum / rows)
}

/// The first of the best cuts, unless there is only one group. `whole` is what `pooled` gives.
pub(super) fn best_cut(counts: &[f64], means: &[f64], whole: (f64, f64)) -> Option<Cut> {
    let (rows, centre) = whole;
    let (mut rows_left, mut excess) = (0.0, 0.0);
    let mut best = None;
    for left in 1..counts.len() {
        rows_left += counts[left - 1];
        excess += counts[left - 1] * (means[left - 1] - centre);
        let gain = excess * excess * (rows / (rows_left * (rows - rows_left)));
        let cut = Cut { left, gain };
        if cut.beats(best) {
            best = Some(cut);
        }
    }
    best
}
