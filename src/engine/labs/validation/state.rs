//! The models, the folds and the stage that the settings name.

use super::commitment::{Commitment, unseen_points};
use super::coverage::Coverage;
use super::settings::{FOLD, FOLDS, HELD_OUT, MOST_ROWS, Method, REVEAL, is_comparing};
use crate::data::Dataset;
use crate::labs::common::DataPlot;
use crate::labs::instruments::{Checks, MainFit, OwnScore, Scores, Sweep};
use crate::labs::models::{AGAINST, Model, Role};
use crate::labs::{Context, Warning};
use overfit_math::folds::{Folds, hold_out, k_fold};
use overfit_math::random::Stream;
use overfit_math::stats::ascending_order;
use std::rc::Rc;

const STEPS_PER_DECADE: usize = 2;

pub struct Validation {
    pub main: MainFit,
    pub method: Method,
    pub folds: Rc<Folds>,
    /// Counts from 0.
    pub fold_on_show: usize,
    pub stage: Stage,
    pub own: OwnScore,
    pub sweep: Sweep,
    pub swept: Rc<Scores>,
    pub seed: u32,
    pub warning: Option<Warning>,
}

pub enum Stage {
    Choosing,
    Revealed(Commitment),
    Comparing(Rival),
}

pub struct Rival {
    pub model: Model,
    pub score: OwnScore,
    /// Only for synthetic data, and a rival that is another model.
    pub coverage: Option<Coverage>,
}

impl Validation {
    pub fn new(context: &Context) -> Self {
        let Context {
            settings, model, ..
        } = context;
        let seed = context.seed();
        let compares = is_comparing(settings);
        let reveals = settings.get(&REVEAL) && !compares;
        let role = match (compares, reveals) {
            (true, _) => Role::Rival,
            (_, true) => Role::Committed,
            _ => Role::Main,
        };
        let other = Model::chosen(settings, role);
        let main = MainFit::new(context, MOST_ROWS.min(other.kind.most_rows), |data| {
            DataPlot::with_unseen(data, reveals).within(context.x_limits())
        });
        let data = &main.plot.data;
        let method = Method::read(settings);
        let folds = Rc::new(folds(context, method, data));
        let unseen = unseen_points(data, seed).filter(|_| reveals);
        let checks = Checks {
            // Leave-one-out is always scored, and may need no refits.
            folds: if method == Method::LeaveOneOut {
                Rc::default()
            } else {
                folds.clone()
            },
            unseen: unseen.clone(),
            keeps_losses: compares,
            ..Checks::on(&main.points)
        };

        let mut warning = (reveals && unseen.is_none()).then_some(Warning::NothingUnseen);
        let stage = match unseen {
            Some(unseen) => Stage::Revealed(Commitment::new(other, &main, unseen)),
            None if compares => {
                let source = data.source.clone().filter(|_| other != *model);
                let coverage = source.map(|source| {
                    Coverage::new(source, data.len(), seed, [model.clone(), other.clone()])
                });
                let coverage =
                    coverage.and_then(|made| made.map_err(|refusal| warning = Some(refusal)).ok());
                Stage::Comparing(Rival {
                    score: OwnScore::alone(context, &checks, &other),
                    model: other,
                    coverage,
                })
            }
            None => Stage::Choosing,
        };
        let along = |key| Sweep::along(settings, key, STEPS_PER_DECADE);
        let sweep = along(model.swept_key(settings.get(&AGAINST).0));
        Self {
            own: OwnScore::new(context, &checks, &along(model.main_key())),
            swept: Scores::along(context, &checks, model, &sweep),
            fold_on_show: settings.get(&FOLD).min(folds.len()) - 1,
            main,
            method,
            folds,
            stage,
            sweep,
            seed,
            warning,
        }
    }

    /// The x of each of a score's held-out losses.
    pub fn x_of_losses(&self) -> &[f64] {
        match self.swept.checks.has_repeats() {
            true => self.main.points.distinct_x(),
            false => &self.main.plot.data.x,
        }
    }
}

fn folds(context: &Context, method: Method, data: &Dataset) -> Folds {
    let order = match method.shuffles() {
        true => Stream::new(context.seed(), "folds", 0).permutation(data.len()),
        false => ascending_order(&data.x),
    };
    let percent = context.settings.get(&HELD_OUT);
    match method {
        Method::KFold => k_fold(&order, context.settings.get(&FOLDS)),
        Method::LeaveOneOut => k_fold(&order, order.len()),
        Method::Random => hold_out(&order, percent),
        Method::Latest => vec![whole_x(
            &order,
            hold_out(&order, percent).remove(0),
            &data.x,
        )],
    }
}

/// The latest rows, with all those at the x where they begin, or with none if that would leave
/// nothing to fit. The order of the table then does not matter.
fn whole_x(order: &[usize], latest: Vec<usize>, x: &[f64]) -> Vec<usize> {
    let first = x[latest[0]];
    let from = |is_before: &dyn Fn(f64) -> bool| order.partition_point(|&row| is_before(x[row]));
    let starts = [from(&|x| x < first), from(&|x| x <= first)];
    let start = starts
        .into_iter()
        .find(|start| (1..order.len()).contains(start));
    start.map_or(latest, |start| order[start..].to_vec())
}
