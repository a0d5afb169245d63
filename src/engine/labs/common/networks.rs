//! What the labs that train a network share: their settings and the scaling of their data.

use super::data_plot::{DataPlot, subsample};
use super::diverged::{Course, Diverged};
use crate::data::Dataset;
use crate::figure::{Figure, Mark};
use crate::labs::axes::Limits;
use crate::labs::{Scene, Training, Warning};
use crate::settings::{Place, Setting};
use overfit_math::network::{Network, Trainer};
use overfit_math::scaling::UnitScale;
use overfit_math::stats::{mean, mean_squared_error, variance};
use std::rc::Rc;

/// In the network's units. A start that happens to fit well does not make such an error wild.
const ORDINARY_ERROR: f64 = 0.5;

pub const fn steps(most: u32) -> Setting<usize> {
    Setting::count("steps", "Steps", 0, most).help("The number of gradient steps in training.")
}

pub const fn width(least: u32, most: u32) -> Setting<usize> {
    Setting::count("width", "Width", least, most).help("The number of units in each hidden layer.")
}

pub const fn depth(most: u32) -> Setting<usize> {
    Setting::whole("depth", "Hidden layers", 1, most)
        .help("The number of layers between input and output.")
}

pub const RATE: Setting<f64> = Setting::logarithmic("rate", "Learning rate", 1e-4, 10.0)
    .place(Place::More)
    .help("The size of each gradient step. If it is too high, training diverges.");

pub const DECAY: Setting<f64> = Setting::zero_or_logarithmic("decay", "Weight decay", 1e-6, 1.0)
    .help("The strength of the penalty on squared weights and biases, which is added to the mean squared error.");

/// The data in use, and their map to the numbers of about unit size that a network needs.
pub struct Problem {
    pub plot: DataPlot,
    pub z: Vec<f64>,
    pub targets: Vec<f64>,
    /// One unit of the network's output, in the units of y.
    pub y_unit: f64,
    y_centre: f64,
    x_scale: UnitScale,
    subsampled: Option<Warning>,
}

impl Problem {
    pub fn new(data: &Rc<Dataset>, most_rows: usize, seed: u32, limits: Limits) -> Self {
        let (data, subsampled) = subsample(data, most_rows, seed);
        let plot = DataPlot::new(&data);
        // Synthetic data take their source's units, which fresh samples of them must share.
        let y_scale = data.source.as_ref().map(|source| source.y_scale());
        let y_centre = y_scale.map_or_else(|| mean(&data.y), |scale| scale.centre);
        let y_unit = match y_scale.map_or_else(|| variance(&data.y).sqrt(), |scale| scale.half_span)
        {
            spread if spread > 0.0 => spread,
            _ => (plot.y.range.1 - plot.y.range.0) / 10.0,
        };
        let x_scale = UnitScale::of(&plot.grid);
        Self {
            z: x_scale.all_z(&data.x),
            targets: data.y.iter().map(|y| (y - y_centre) / y_unit).collect(),
            plot: plot.within(limits),
            y_unit,
            y_centre,
            x_scale,
            subsampled,
        }
    }

    pub fn data(&self) -> &Rc<Dataset> {
        &self.plot.data
    }

    pub fn inputs(&self, x: &[f64]) -> Vec<f64> {
        self.x_scale.all_z(x)
    }

    /// A network's outputs in the units of y.
    pub fn in_data_units(&self, mut outputs: Vec<f64>) -> Vec<f64> {
        for output in &mut outputs {
            *output = self.y_centre + self.y_unit * *output;
        }
        outputs
    }

    pub fn predict(&self, network: &Network, x: &[f64]) -> Vec<f64> {
        self.in_data_units(network.values(&self.inputs(x)))
    }

    /// Over all the rows, in the units of y.
    pub fn rmse(&self, network: &Network) -> f64 {
        self.y_unit * mean_squared_error(&network.values(&self.z), &self.targets).sqrt()
    }

    /// `course` is in the units of y.
    pub fn divergence(&self, training: Training, course: Course) -> Option<Diverged> {
        let is_ordinary = course.now < ORDINARY_ERROR * self.y_unit;
        Diverged::judge(training, course)
            .filter(|diverged| !is_ordinary || matches!(diverged, Diverged::Halted { .. }))
    }

    /// The figure `fit`. A subsample is fixed, since adding or deleting a point would redraw it.
    pub fn figure(&self, curves: impl IntoIterator<Item = Mark>) -> Figure {
        self.plot
            .figure("fit", "The fit", curves)
            .editable(self.subsampled.is_none())
    }

    /// Adds the data to `scene`, with a warning if they are a subsample.
    pub fn complete(&self, mut scene: Scene) -> Scene {
        scene.warnings.extend(self.subsampled.clone());
        scene.data = Some(self.data().clone());
        scene
    }
}

/// For a run whose error blew up on the way, even if it has come down since.
pub fn name_blow_up(mut scene: Scene, trainer: &Trainer) -> Scene {
    let step = trainer.blew_up_at.filter(|_| scene.warnings.is_empty());
    scene
        .warnings
        .extend(step.map(|step| Warning::BlewUp { step }));
    scene
}

pub fn training(trainer: &Trainer, limit: usize) -> Training {
    Training {
        step: trainer.steps,
        limit,
        stopped: trainer.diverged || trainer.steps >= limit,
        slow_steps: 0,
    }
}
