//! What can be worked out only when the source of the data is known.

use super::data_plot::DataPlot;
use crate::data::{Dataset, Source, Truth};
use crate::figure::{Axis, Figure};
use overfit_math::gauss_legendre::UniformAverage;
use overfit_math::polynomial::Polynomial;
use std::rc::Rc;

/// Expected squared error on a fresh point, with x uniform on the truth's range.
#[derive(Clone)]
pub struct TrueRisk {
    pub source: Source,
    pub average: UniformAverage,
    /// At the nodes of `average`.
    pub truth: Vec<f64>,
}

impl TrueRisk {
    pub fn new(source: Source) -> Self {
        let average = match &source.truth {
            Truth::Typed(typed) => UniformAverage::in_pieces(typed.from, typed.to, 4),
            _ => UniformAverage::over(-1.0, 1.0),
        };
        Self {
            truth: source.truth.values(&average.x),
            source,
            average,
        }
    }

    /// The average of (curve - truth)^`power`, for a curve given at the nodes.
    pub fn miss(&self, curve: &[f64], power: i32) -> f64 {
        self.average.of(curve
            .iter()
            .zip(&self.truth)
            .map(|(f, truth)| (f - truth).powi(power)))
    }

    pub fn of(&self, polynomial: &Polynomial) -> f64 {
        self.miss(&polynomial.values(&self.average.x), 2) + self.source.noise.powi(2)
    }

    /// The risk of the best constant: the variance of y.
    pub fn of_constant(&self) -> f64 {
        let level = self.average.of(self.truth.iter().copied());
        self.miss(&vec![level; self.truth.len()], 2) + self.source.noise.powi(2)
    }
}

/// A plot whose y axis follows the source, if there is one, and so holds still as n changes.
pub fn steady_plot(data: &Rc<Dataset>) -> DataPlot {
    let mut plot = DataPlot::new(data);
    if let Some(source) = &data.source {
        let (low, high) = source.truth.extent();
        plot.y = Axis::around(
            &data.y_label,
            [low - 2.5 * source.noise, high + 2.5 * source.noise],
            0.08,
        );
    }
    plot
}

/// Editing a point would turn synthetic data into the person's own, whose truth is unknown.
pub fn read_only(figure: Figure) -> Figure {
    figure.editable(false)
}
