//! The sample on show, and the experiments that put it among others.

use super::experiment::{Experiment, Losses, Plan};
use super::settings::{VIEW, View};
use crate::data::Source;
use crate::data_settings::{N, NOISE, synthetic_truth};
use crate::labs::common::known_truth::steady_plot;
use crate::labs::common::{DEGREE, DataPlot};
use crate::labs::{Context, Shared};
use crate::settings::Slider;
use overfit_math::polynomial::Polynomial;
use std::rc::Rc;

pub struct Risk {
    pub plot: DataPlot,
    pub view: View,
    /// At every stop of the n slider.
    pub at_stops: Shared<Experiment>,
    /// At an n that was typed or linked, and is no stop.
    pub between_stops: Option<Experiment>,
    /// Fitted to the sample on show.
    pub fitted: Polynomial,
    pub losses: Losses,
}

impl Risk {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let size = settings.get(&N);
        let slider = Slider::of(&N, settings).expect("a count has a slider");
        let plan = Plan {
            // The risk is an average over random x, so evenly spaced points are no sample of it.
            source: Source {
                truth: synthetic_truth(settings),
                noise: settings.get(&NOISE),
                evenly_spaced: false,
            },
            degree: settings.get(&DEGREE),
            sizes: slider.stops.into(),
            seed: context.seed(),
        };
        let between_stops = (!plan.sizes.contains(&(size as f64))).then(|| {
            let sizes = [size as f64].into();
            Experiment::new(&Plan {
                sizes,
                ..plan.clone()
            })
        });
        let data = Rc::new(plan.source.draw(size, plan.seed, 0));
        let at_stops = context.cache.reuse(plan, Experiment::new);
        let (fitted, losses) = at_stops.borrow().measure(&data.x, &data.y);
        Self {
            plot: steady_plot(&data),
            view: settings.get(&VIEW),
            at_stops,
            between_stops,
            fitted,
            losses,
        }
    }

    pub fn size(&self) -> usize {
        self.plot.data.len()
    }
}
