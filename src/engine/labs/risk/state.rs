//! The sample on show, and the experiments that put it among others.

use super::experiment::{Experiment, Losses, Plan};
use super::settings::{VIEW, View};
use crate::data::Source;
use crate::data_settings::{N, NOISE, synthetic_truth};
use crate::labs::common::known_truth::steady_plot;
use crate::labs::instruments::MainFit;
use crate::labs::{Context, Warning};
use crate::settings::Slider;
use std::rc::Rc;

pub struct Risk {
    pub main: MainFit,
    pub view: View,
    /// At every stop of the n slider that the model can take.
    pub at_stops: Rc<Experiment>,
    /// At an n that was typed or linked, and is no stop.
    pub between_stops: Option<Experiment>,
    pub losses: Losses,
    pub warning: Option<Warning>,
}

impl Risk {
    pub fn new(context: &Context) -> Self {
        let Context {
            settings,
            model,
            cache,
            ..
        } = context;
        let (asked, most) = (settings.get(&N), model.kind.most_rows);
        let size = asked.min(most);
        let stops = Slider::of(&N, settings)
            .expect("a count has a slider")
            .stops;
        let plan = Plan {
            // The risk is an average over random x, so evenly spaced points are no sample of it.
            source: Source {
                truth: synthetic_truth(settings),
                noise: settings.get(&NOISE),
                evenly_spaced: false,
            },
            model: model.clone(),
            sizes: stops
                .into_iter()
                .filter(|&stop| stop <= most as f64)
                .collect(),
            seed: context.seed(),
        };
        let between_stops = (!plan.sizes.contains(&(size as f64))).then(|| {
            Experiment::new(&Plan {
                sizes: [size as f64].into(),
                ..plan.clone()
            })
        });
        let data = Rc::new(plan.source.draw(size, plan.seed, 0));
        let at_stops = cache.reuse(plan, Experiment::new);
        let on_sample = Context {
            data: data.clone(),
            settings: settings.clone(),
            model: model.clone(),
            cache,
        };
        Self {
            main: MainFit::new(&on_sample, size, |data| steady_plot(context, data)),
            view: settings.get(&VIEW),
            losses: at_stops.curves.measure(&data.x, &data.y),
            warning: (asked > size).then_some(Warning::TooManyForModel { asked, most }),
            at_stops,
            between_stops,
        }
    }

    pub fn size(&self) -> usize {
        self.main.points.len()
    }
}
