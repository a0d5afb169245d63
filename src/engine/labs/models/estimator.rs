//! What a model must be able to do, and the shortcuts and extras that it may offer.

use super::files;
use super::model::Model;
use crate::figure::{Figure, Mark};
use crate::labs::common::DataPlot;
use crate::labs::common::known_truth::TrueRisk;
use crate::labs::{Button, Download, Readout, Term, Warning};
use crate::settings::Settings;
use overfit_math::polynomial::{Points, Residuals};
use std::rc::Rc;

/// From the rows of a resample to the values of their fit on a grid.
pub type Refitter = Box<dyn Fn(&[usize]) -> Vec<f64>>;

/// A way of fitting, with its settings decided.
pub trait Estimator {
    /// A row counts as often as it is listed, and some are.
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted>;

    fn formula(&self, rows: usize) -> Vec<Term>;

    /// The fit to all the rows that is drawn on `grid`, which may take more care than a refit.
    fn fit_to_show(&self, points: &Points, _grid: &[f64]) -> Box<dyn Fitted> {
        self.fit(points, &Vec::from_iter(0..points.len()))
    }

    /// A quicker way to many curves than `fit`.
    fn refitter(&self, _points: &Rc<Points>, _grid: &[f64]) -> Option<Refitter> {
        None
    }

    /// A quicker way to leave rows out than refitting, at these stages.
    fn leave_out(&self, _points: &Points, _stages: &[usize]) -> Option<Box<dyn LeaveOut>> {
        None
    }

    /// The curve of least true risk, where that can be solved for.
    fn fit_to_truth(&self, _risk: &TrueRisk) -> Option<Box<dyn Fitted>> {
        None
    }

    /// The number of weights that no penalty holds. With fewer distinct x, many curves fit equally well.
    fn free_weights(&self) -> usize {
        0
    }
}

pub trait Fitted {
    fn values(&self, x: &[f64]) -> Vec<f64>;

    /// For a model with a nested setting, its values when that is at each of the increasing `stages`.
    fn values_by_stage(&self, _stages: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        vec![self.values(x)]
    }

    fn warnings(&self, _view: &View) -> Vec<Warning> {
        Vec::new()
    }

    fn details(&self, _view: &View) -> Details {
        Details::default()
    }

    /// A table of its numbers, and a script that redraws it.
    fn files(&self, view: &View) -> Vec<Download> {
        files::of_curve(view, self.values(&view.plot.grid))
    }
}

/// Residuals of a fit to all the rows, and of fits without some, at each stage.
pub trait LeaveOut {
    fn row(&self, row: usize) -> Residuals;

    /// The mean y at one distinct x, less its prediction from the rows at all other x.
    fn without_x(&self, group: usize) -> Vec<f64>;

    /// The effective degrees of freedom, where they are known.
    fn freedom(&self) -> f64 {
        f64::NAN
    }

    /// Whether another alpha stood in for one that is beyond the arithmetic.
    fn is_stand_in(&self) -> bool {
        false
    }
}

/// The fit on show, as a lab has it.
pub struct View {
    pub model: Model,
    pub plot: DataPlot,
    pub points: Rc<Points>,
    /// The lab's, among which are those of the model's own figures.
    pub settings: Settings,
}

/// What only this model has to show.
#[derive(Clone, Default)]
pub struct Details {
    /// Drawn under its curve.
    pub marks: Vec<Mark>,
    /// The most telling first.
    pub figures: Vec<Figure>,
    pub readouts: Vec<Readout>,
    pub buttons: Vec<Button>,
}
