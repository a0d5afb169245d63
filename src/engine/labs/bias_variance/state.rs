//! The data set on show, and the refits of the sliders' model and of those swept.

use super::refits::{Redraw, Refit, Subject, refits};
use super::settings::{REPEATS, View};
use super::tally::Parts;
use crate::figure::Values;
use crate::job::{Each, Job, Jobs};
use crate::labs::Context;
use crate::labs::common::BOOTSTRAPS;
use crate::labs::common::known_truth::steady_plot;
use crate::labs::instruments::{MainFit, Sweep};
use crate::labs::models::{AGAINST, Path};
use std::rc::Rc;

const MOST_ROWS: usize = 2000;
const STEPS_PER_DECADE: usize = 2;

pub struct BiasVariance {
    pub main: MainFit,
    pub view: View,
    pub sweep: Sweep,
    pub current: Rc<Study>,
    pub swept: Rc<Study>,
}

impl BiasVariance {
    pub fn new(context: &Context) -> Self {
        let Context {
            settings, model, ..
        } = context;
        let main = MainFit::new(context, MOST_ROWS, |data| steady_plot(context, data));
        let view = View::read(settings);
        let sweep = Sweep::along(
            settings,
            model.swept_key(settings.get(&AGAINST).0),
            STEPS_PER_DECADE,
        );
        let mut redraws = Vec::from_iter(main.plot.data.source.as_ref().map(|_| Redraw::Fresh));
        if view == View::Bootstrap {
            redraws.extend([Redraw::Rows, Redraw::Residuals]);
        }
        let study = |path: Path, grid: Option<Values>| {
            let key = (
                main.plot.data.clone(),
                path,
                grid,
                context.seed(),
                redraws.clone(),
            );
            let study = context
                .cache
                .reuse(key, |(data, path, grid, seed, redraws)| {
                    let subject = Rc::new(Subject::new(
                        data,
                        path.last.kind.is_smooth,
                        grid.clone(),
                        *seed,
                    ));
                    let of_family = |&redraw: &Redraw| {
                        let subject = &subject;
                        (0..path.family_count())
                            .map(move |index| (redraw, refits(subject, path.family(index), redraw)))
                    };
                    Study {
                        refits: redraws.iter().flat_map(of_family).collect(),
                        path: path.clone(),
                    }
                });
            for (redraw, refits) in &study.refits {
                refits.want(settings.get(if *redraw == Redraw::Fresh {
                    &REPEATS
                } else {
                    &BOOTSTRAPS
                }));
            }
            study
        };
        Self {
            current: study(Path::alone(model), Some(main.plot.grid.clone())),
            swept: study(Path::new(model, sweep.key, sweep.places.clone()), None),
            main,
            view,
            sweep,
        }
    }
}

/// The models of a path, refitted under each way of redrawing the data that a view needs.
pub struct Study {
    pub path: Path,
    refits: Vec<(Redraw, Each<Refit>)>,
}

impl Study {
    /// For each family.
    pub fn of(&self, redraw: Redraw) -> impl Iterator<Item = &Each<Refit>> {
        self.refits
            .iter()
            .filter(move |(own, _)| *own == redraw)
            .map(|(_, refits)| refits)
    }

    /// For each model, from the data sets so far.
    pub fn parts(&self, redraw: Redraw) -> Vec<Parts> {
        self.of(redraw)
            .map_while(|refits| Some(refits.results().last()?.parts.clone()))
            .flatten()
            .collect()
    }

    /// The first model's parts, once every data set is in.
    pub fn finished(&self, redraw: Redraw) -> Option<Parts> {
        let refits = self.of(redraw).next().filter(|refits| refits.is_done())?;
        Some(
            refits
                .results()
                .last()
                .map_or(Parts::UNKNOWN, |refit| refit.parts[0]),
        )
    }

    /// The first model's curves so far.
    pub fn curves(&self, redraw: Redraw, curve: fn(&Refit) -> &Option<Values>) -> Vec<Values> {
        let of_first = |refits: &Each<Refit>| {
            refits
                .results()
                .iter()
                .filter_map(|refit| curve(refit).clone())
                .collect()
        };
        self.of(redraw).next().map_or_else(Vec::new, of_first)
    }

    fn jobs(&self) -> Jobs<'_> {
        Jobs::together().and_all(1, self.refits.iter().map(|(_, refits)| refits))
    }
}

impl Job for Study {
    fn progress(&self) -> f64 {
        self.jobs().progress()
    }

    fn advance(&self) {
        self.jobs().advance();
    }
}
