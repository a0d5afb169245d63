//! What a smoother's fit to all the rows says about leaving some out, with no refit.

#[derive(Clone, Debug)]
pub struct Score {
    /// For each row, y less the fit, and y less the fit to the other rows.
    pub residuals: Vec<(f64, f64)>,
    /// For each distinct x, its mean y less the fit to the other x.
    pub without_x: Vec<f64>,
    /// The trace of the hat matrix.
    pub degrees_of_freedom: f64,
}
