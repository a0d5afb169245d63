//! The models, the folds and the stage that the settings name.

use super::commitment::{Commitment, unseen_points};
use super::coverage::Coverage;
use super::scores::{Score, Scores, Trial, left_out_losses};
use super::settings::{
    FOLD, FOLDS, HELD_OUT, MOST_ROWS, Method, REVEAL, RIVAL_ALPHA, RIVAL_DEGREE, is_comparing,
};
use crate::data::Dataset;
use crate::labs::common::model_sweep::ModelSweep;
use crate::labs::common::{DataPlot, Model, subsample};
use crate::labs::{Context, Shared, Warning};
use overfit_math::folds::{Folds, hold_out, k_fold};
use overfit_math::polynomial::{Points, Polynomial};
use overfit_math::random::Stream;
use overfit_math::stats::ascending_order;
use std::rc::Rc;

pub struct Validation {
    pub plot: DataPlot,
    pub points: Rc<Points>,
    pub sweep: ModelSweep,
    pub polynomial: Polynomial,
    pub method: Method,
    pub folds: Folds,
    /// Counts from 0.
    pub fold_on_show: usize,
    pub stage: Stage,
    pub current: Scores,
    pub swept: Shared<Scores>,
    pub seed: u32,
    pub warnings: Vec<Warning>,
}

pub enum Stage {
    Choosing,
    Revealed(Commitment),
    Comparing(Rival),
}

pub struct Rival {
    pub model: Model,
    /// Each row's squared error when it is left out.
    pub losses: Vec<f64>,
    /// Only for synthetic data, and a rival that is another model.
    pub coverage: Option<Coverage>,
}

impl Validation {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let seed = context.seed();
        let (data, subsampled) = subsample(&context.data, MOST_ROWS, seed);
        let points = Rc::new(Points::new(&data.x, &data.y));
        let sweep = ModelSweep::read(settings);
        let method = Method::read(settings);
        let folds = folds(context, method, &data);
        let unseen = unseen_points(&data, seed);
        let reveals = settings.get(&REVEAL) && !is_comparing(settings);
        let plot = DataPlot::with_unseen(&data, reveals);

        let stage = match &unseen {
            _ if is_comparing(settings) => Stage::Comparing(Rival::new(context, &data, &points)),
            Some(unseen) if reveals => {
                Stage::Revealed(Commitment::read(settings, &plot, unseen.clone()))
            }
            _ => Stage::Choosing,
        };
        let trial = |families| Trial {
            points: points.clone(),
            families,
            folds: match method {
                Method::LeaveOneOut => Vec::new(),
                _ => folds.clone(),
            },
            unseen: unseen.clone(),
        };
        let current = Scores::new(&trial(vec![sweep.current.alone()]));
        let swept = context.cache.reuse(trial(sweep.families()), Scores::new);

        let Model { degree, penalty } = sweep.current;
        let fit = points.checked_fit(degree, penalty, &plot.grid);
        let nothing_unseen = (reveals && unseen.is_none()).then_some(Warning::NothingUnseen);
        let warnings = [subsampled, nothing_unseen, Warning::about_rounding(&fit)];
        Self {
            plot,
            points,
            sweep,
            polynomial: fit.polynomial,
            method,
            fold_on_show: settings.get(&FOLD).min(folds.len()) - 1,
            folds,
            stage,
            current,
            swept,
            seed,
            warnings: warnings.into_iter().flatten().collect(),
        }
    }

    /// Of the model that the sliders name, once it is in.
    pub fn score(&self) -> Option<&Score> {
        self.current.done.first()
    }
}

impl Rival {
    fn new(context: &Context, data: &Dataset, points: &Points) -> Self {
        let settings = &context.settings;
        let own = Model::read(settings);
        let model = own.with(settings.get(&RIVAL_DEGREE), settings.get(&RIVAL_ALPHA));
        let coverage = |source| Coverage::new(source, data.len(), context.seed(), [own, model]);
        Self {
            model,
            losses: left_out_losses(points, model),
            coverage: data.source.clone().filter(|_| model != own).map(coverage),
        }
    }
}

fn folds(context: &Context, method: Method, data: &Dataset) -> Folds {
    let order = if method.shuffles() {
        Stream::new(context.seed(), "folds", 0).permutation(data.len())
    } else {
        ascending_order(&data.x)
    };
    match method {
        Method::KFold => k_fold(&order, context.settings.get(&FOLDS)),
        Method::LeaveOneOut => k_fold(&order, order.len()),
        Method::Random | Method::Latest => hold_out(&order, context.settings.get(&HELD_OUT)),
    }
}
