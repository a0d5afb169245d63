//! What can be worked out only when the source of the data is known.

use super::data_plot::DataPlot;
use crate::data::{Dataset, Source, Truth};
use crate::figure::{Axis, Figure};
use crate::labs::Context;
use overfit_math::gauss_legendre::UniformAverage;
use std::rc::Rc;

/// The nodes for a curve that may jump anywhere, as a tree's does.
const MIDPOINTS: usize = 2048;

/// Expected squared error on a fresh point, with x uniform on the truth's range.
#[derive(PartialEq)]
pub struct TrueRisk {
    pub source: Source,
    pub average: UniformAverage,
    /// At the nodes of `average`.
    pub truth: Vec<f64>,
}

impl TrueRisk {
    /// For curves that are smooth, or that are not.
    pub fn new(source: Source, is_smooth: bool) -> Self {
        let (from, to) = source.truth.range();
        let average = match source.truth {
            Truth::Typed(_) if is_smooth => UniformAverage::in_pieces(from, to, 4),
            _ => average_over(from, to, is_smooth),
        };
        Self {
            truth: source.truth.values(&average.x),
            source,
            average,
        }
    }

    pub fn reuse(context: &Context, source: Source) -> Rc<Self> {
        let key = (source, context.model.kind.is_smooth);
        context.cache.reuse(key, |(source, is_smooth)| {
            Self::new(source.clone(), *is_smooth)
        })
    }

    pub fn nodes(&self) -> &[f64] {
        &self.average.x
    }

    /// The average of (curve - truth)^`power`, for a curve given at the nodes.
    pub fn miss(&self, curve: &[f64], power: i32) -> f64 {
        self.average.of(curve
            .iter()
            .zip(&self.truth)
            .map(|(f, truth)| (f - truth).powi(power)))
    }

    /// Of a curve given at the nodes.
    pub fn of(&self, curve: &[f64]) -> f64 {
        self.miss(curve, 2) + self.source.noise.powi(2)
    }

    /// The risk of the best constant: the variance of y.
    pub fn of_constant(&self) -> f64 {
        let level = self.average.of(self.truth.iter().copied());
        self.of(&vec![level; self.truth.len()])
    }
}

pub fn average_over(low: f64, high: f64, is_smooth: bool) -> UniformAverage {
    match is_smooth {
        true => UniformAverage::over(low, high),
        false => UniformAverage::midpoints(low, high, MIDPOINTS),
    }
}

/// A plot whose y axis follows the source, if there is one, and so holds still as n changes.
pub fn steady_plot(context: &Context, data: &Rc<Dataset>) -> DataPlot {
    let mut plot = context.plot(data);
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
