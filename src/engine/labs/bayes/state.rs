//! One posterior, and the work around it that outlasts a change of setting.

use super::bootstrap::{BootstrapPlan, spread};
use super::model::{Knob, Model};
use super::settings::{SEEN, SIGMA};
use super::sweep::EvidenceSweep;
use super::table::{Frame, Table};
use crate::figure::Values;
use crate::labs::common::{BOOTSTRAPS, DataPlot};
use crate::labs::instruments::Spread;
use crate::labs::{Context, Warning};
use overfit_math::bayes::{Observations, Posterior, Prior};
use std::rc::Rc;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const BAND_DEVIATIONS: f64 = 1.959_963_984_540_054;
const DRAWS: usize = 12;
const PLACES_OF_SLOW_DRAWS: usize = 141;
/// In a larger table, the band is checked against this many rows at most, evenly spread.
const MOST_ROWS_CHECKED: usize = 500;

pub struct Bayes {
    pub plot: DataPlot,
    pub frame: Frame,
    pub model: Model,
    pub seen: usize,
    pub observations: Rc<Observations>,
    pub posterior: Posterior,
    pub noise: Noise,
    pub curves: Curves,
    /// The share of the rows seen that lie in the predictive band.
    pub held: f64,
    pub by_shape: EvidenceSweep,
    pub by_alpha: EvidenceSweep,
    /// `None` if no resamples are wanted.
    pub bootstrap: Option<Rc<Spread<()>>>,
    pub warning: Option<Warning>,
}

#[derive(Clone, Copy)]
pub struct Noise {
    pub sigma: f64,
    pub estimate: f64,
    pub is_estimated: bool,
    /// All y are equal, so the estimate is a mere stand-in.
    pub is_absent: bool,
}

/// In the data's own units, and on the plot's grid but for the draws.
pub struct Curves {
    pub mean: Values,
    pub curve_band: [Values; 2],
    pub predictive_band: [Values; 2],
    pub draws_x: Values,
    pub draws: Vec<Values>,
}

impl Bayes {
    pub fn new(context: &Context) -> Self {
        let Context {
            settings,
            data,
            cache,
            ..
        } = context;
        let seed = context.seed();
        let model = Model::read(settings);
        let seen = settings.get(&SEEN).min(data.len());
        let table = cache.reuse((data.clone(), context.x_limits()), Table::new);
        let (observations, warning) = match model.prior {
            Prior::Polynomial { .. } => (table.first(seen), None),
            Prior::Process(_) => table.some_of_first(seen, seed),
        };
        let observations = Rc::new(observations);
        let posterior = model.given(&observations);
        let noise = Noise::new(settings.get(&SIGMA), &table);
        let sweep = |knob| EvidenceSweep::new(context, knob, &observations);
        let bootstrap = BootstrapPlan {
            model,
            observations: observations.clone(),
            points: table.points.clone(),
            frame: table.frame,
            grid: table.plot.grid.clone(),
            seed,
        };
        let count = settings.get(&BOOTSTRAPS);
        let bootstrap = cache.reuse(bootstrap, spread);
        // With no rows seen, there is nothing to resample.
        bootstrap.refits.want(if seen > 0 { count } else { 0 });
        Self {
            plot: table.plot.clone(),
            frame: table.frame,
            curves: Curves::new(&posterior, &table, noise.sigma, seed),
            held: share_held(&posterior, &observations, noise.sigma),
            by_shape: sweep(model.shape()),
            by_alpha: sweep(Knob::Alpha),
            bootstrap: (count > 0).then_some(bootstrap),
            model,
            seen,
            observations,
            posterior,
            noise,
            warning,
        }
    }

    pub fn log_evidence(&self) -> f64 {
        self.posterior.evidence().log(self.noise.sigma)
    }
}

impl Noise {
    fn new(asked: f64, table: &Table) -> Self {
        let is_estimated = asked == 0.0;
        Self {
            sigma: if is_estimated { table.noise } else { asked },
            estimate: table.noise,
            is_estimated,
            is_absent: table.is_constant,
        }
    }
}

impl Curves {
    fn new(posterior: &Posterior, table: &Table, sigma: f64, seed: u32) -> Self {
        let frame = table.frame;
        let grid = &table.plot.grid;
        let z = frame.scale.all_z(grid);
        let mean = frame.raised(posterior.mean(&z));
        let variance = posterior.variance(&z);
        let band = |noise_variance: f64| {
            [-BAND_DEVIATIONS, BAND_DEVIATIONS].map(|deviations| {
                let edge = |(mean, variance): (&f64, &f64)| {
                    mean + deviations * sigma * (variance + noise_variance).sqrt()
                };
                mean.iter().zip(&variance).map(edge).collect()
            })
        };
        let draws_x = if posterior.draws_slowly() {
            table.plot.coarse_grid(PLACES_OF_SLOW_DRAWS)
        } else {
            grid.clone()
        };
        let draws = posterior.draws(&frame.scale.all_z(&draws_x), sigma, seed, DRAWS);
        Self {
            curve_band: band(0.0),
            predictive_band: band(1.0),
            mean: mean.into(),
            draws_x,
            draws: draws.into_iter().map(|y| frame.raised(y).into()).collect(),
        }
    }
}

fn share_held(posterior: &Posterior, observations: &Observations, sigma: f64) -> f64 {
    let count = observations.z.len();
    let stride = count.div_ceil(MOST_ROWS_CHECKED).max(1);
    let Observations { z, y, .. } = observations.rows(&Vec::from_iter((0..count).step_by(stride)));
    let mean = posterior.mean(&z);
    let variance = posterior.variance(&z);
    let is_held =
        |&i: &usize| (y[i] - mean[i]).abs() <= BAND_DEVIATIONS * sigma * (variance[i] + 1.0).sqrt();
    (0..z.len()).filter(is_held).count() as f64 / z.len() as f64
}
