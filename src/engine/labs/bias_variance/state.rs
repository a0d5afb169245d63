//! The data set on show, and the studies of the sliders' model and of those swept.

use super::refits::{Redraw, Subject};
use super::settings::{REPEATS, View};
use super::study::{Plan, Study};
use crate::labs::common::known_truth::steady_plot;
use crate::labs::common::model_sweep::ModelSweep;
use crate::labs::common::{BOOTSTRAPS, DataPlot, Model, subsample};
use crate::labs::{Context, Shared, Warning};
use overfit_math::polynomial::{Points, Polynomial};

const MOST_ROWS: usize = 2000;

pub struct BiasVariance {
    pub plot: DataPlot,
    pub view: View,
    pub sweep: ModelSweep,
    /// Fitted to the data set on show.
    pub polynomial: Polynomial,
    pub current: Shared<Study>,
    pub swept: Shared<Study>,
    pub warnings: Vec<Warning>,
}

impl BiasVariance {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let (data, subsampled) = subsample(&context.data, MOST_ROWS, context.seed());
        let plot = steady_plot(&data);
        let view = View::read(settings);
        let sweep = ModelSweep::read(settings);

        let mut redraws = Vec::new();
        if data.source.is_some() {
            redraws.push(Redraw::Fresh);
        }
        if view == View::Bootstrap {
            redraws.extend([Redraw::Rows, Redraw::Residuals]);
        }
        let plan = |families, grid| Plan {
            subject: Subject {
                data: data.clone(),
                families,
                grid,
                seed: context.seed(),
            },
            redraws: redraws.clone(),
        };
        let current = plan(vec![sweep.current.alone()], Some(plot.grid.clone()));
        let current = context.cache.reuse(current, Study::new);
        let swept = context
            .cache
            .reuse(plan(sweep.families(), None), Study::new);
        for study in [&current, &swept] {
            study
                .borrow_mut()
                .want(settings.get(&REPEATS), settings.get(&BOOTSTRAPS));
        }

        let Model { degree, penalty } = sweep.current;
        let fit = Points::new(&data.x, &data.y).checked_fit(degree, penalty, &plot.grid);
        let rounding = Warning::about_rounding(&fit);
        Self {
            plot,
            view,
            sweep,
            polynomial: fit.polynomial,
            current,
            swept,
            warnings: subsampled.into_iter().chain(rounding).collect(),
        }
    }
}
