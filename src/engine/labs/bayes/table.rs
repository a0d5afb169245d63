//! What depends on the data alone. It fixes the prior, however few of the points have been seen.

use crate::data::Dataset;
use crate::figure::Axis;
use crate::labs::Warning;
use crate::labs::axes::Limits;
use crate::labs::common::kernels::MOST_KERNEL_ROWS;
use crate::labs::common::{DataPlot, subsample};
use overfit_math::bayes::{Arrivals, Observations};
use overfit_math::polynomial::Points;
use overfit_math::scaling::UnitScale;
use overfit_math::scatter::noise_estimate;
use overfit_math::stats::mean;
use std::cell::RefCell;
use std::rc::Rc;

/// Added above and below the usual plot, as a share of its height, to make room for the bands.
const HEADROOM: f64 = 0.12;

pub struct Table {
    pub plot: DataPlot,
    pub frame: Frame,
    /// With y less its mean.
    pub points: Rc<Points>,
    /// The estimate of sigma. It is above 0, even where the data show no noise.
    pub noise: f64,
    pub is_constant: bool,
    arrivals: RefCell<Arrivals>,
}

/// Between the data's own units and the model's.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    pub scale: UnitScale,
    /// The mean of y.
    pub level: f64,
}

impl Frame {
    fn observations(self, data: &Dataset) -> Observations {
        let centred = data.y.iter().map(|y| y - self.level).collect();
        Observations::new(self.scale.all_z(&data.x), centred)
    }

    pub fn raised(self, centred: Vec<f64>) -> Vec<f64> {
        centred.into_iter().map(|y| y + self.level).collect()
    }
}

impl Table {
    pub fn new((data, limits): &(Rc<Dataset>, Limits)) -> Self {
        let mut plot = DataPlot::new(data);
        let (low, high) = plot.y.range;
        plot.y = Axis::around(&data.y_label, [low, high], HEADROOM);
        let frame = Frame {
            scale: scale(&plot),
            level: mean(&data.y),
        };
        let all = frame.observations(data);
        let points = Rc::new(Points::new(&data.x, &all.y));
        let scatter = noise_estimate(&points);
        let is_constant = scatter == 0.0;
        let visible_noise = (high - low) / 20.0;
        Self {
            plot: plot.within(*limits),
            frame,
            points,
            noise: if is_constant { visible_noise } else { scatter },
            is_constant,
            arrivals: Arrivals::new(all).into(),
        }
    }

    pub fn first(&self, count: usize) -> Observations {
        self.arrivals.borrow_mut().first(count)
    }

    /// As many of the first rows as a kernel can afford.
    pub fn some_of_first(&self, count: usize, seed: u32) -> (Observations, Option<Warning>) {
        let first = self.plot.data.rows(&Vec::from_iter(0..count));
        let (rows, warning) = subsample(&Rc::new(first), MOST_KERNEL_ROWS, seed);
        (self.frame.observations(&rows), warning)
    }
}

/// A single x has no span. It takes the plot's, so that z stays small across the picture.
fn scale(plot: &DataPlot) -> UnitScale {
    let x = &plot.data.x;
    let mut scale = UnitScale::of(x);
    if x.iter().all(|&other| other == x[0]) {
        scale.half_span = UnitScale::of(&plot.grid).half_span;
    }
    scale
}
