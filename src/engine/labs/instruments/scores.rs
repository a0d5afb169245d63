//! The errors of models along a path: on the training rows, on rows that are held out, and on new ones.

use super::balance::Scored;
use super::cross_validation::cross_validate;
use super::leave_one_out::{has_repeats, leave_one_out};
use super::sweep::Sweep;
use crate::data::Dataset;
use crate::figure::Values;
use crate::job::{Each, Job, Task};
use crate::labs::Context;
use crate::labs::common::known_truth::TrueRisk;
use crate::labs::models::{Family, Model, Path};
use overfit_math::folds::Folds;
use overfit_math::polynomial::Points;
use overfit_math::stats::mean_squared_error;
use std::rc::Rc;

/// What models are tried on, besides leaving rows out.
#[derive(Clone, PartialEq)]
pub struct Checks {
    pub points: Rc<Points>,
    pub folds: Rc<Folds>,
    pub risk: Option<Rc<TrueRisk>>,
    pub unseen: Option<Rc<Dataset>>,
    pub keeps_losses: bool,
}

impl Checks {
    pub fn on(points: &Rc<Points>) -> Self {
        Self {
            points: points.clone(),
            folds: Rc::default(),
            risk: None,
            unseen: None,
            keeps_losses: false,
        }
    }

    pub fn has_repeats(&self) -> bool {
        has_repeats(&self.points)
    }
}

/// Root mean squared errors, each NaN unless it was asked for.
#[derive(Clone, Debug)]
pub struct Score {
    pub train: f64,
    pub loo: f64,
    /// Where x repeats: with each x left out, and all its rows.
    pub loo_x: Option<f64>,
    /// Pooled over the rows of all folds.
    pub folds: f64,
    /// Expected on a new point.
    pub test: f64,
    pub unseen: f64,
    pub freedom: f64,
    pub is_stand_in: bool,
    /// Each row's squared error when it is left out.
    pub losses: Values,
    /// Where x repeats: the mean squared error at each x when that is left out.
    pub losses_by_x: Values,
}

impl Score {
    pub fn unknown() -> Self {
        Self {
            train: f64::NAN,
            loo: f64::NAN,
            loo_x: None,
            folds: f64::NAN,
            test: f64::NAN,
            unseen: f64::NAN,
            freedom: f64::NAN,
            is_stand_in: false,
            losses: Values::default(),
            losses_by_x: Values::default(),
        }
    }

    /// The error by which models are judged.
    pub fn held_out(&self) -> f64 {
        self.loo_x.unwrap_or(self.loo)
    }

    /// The losses by which models are compared. Rows at one x are no independent trials.
    pub fn held_out_losses(&self) -> &Values {
        match self.loo_x {
            Some(_) => &self.losses_by_x,
            None => &self.losses,
        }
    }
}

pub fn score(checks: &Checks, family: Family) -> Task<Vec<Score>> {
    let checks = checks.clone();
    let rows = checks.points.len();
    let share = if checks.folds.is_empty() { 1.0 } else { 0.8 };
    leave_one_out(checks.points.clone(), family.clone(), checks.keeps_losses).then(
        share,
        move |mut scores| {
            let (points, tested) = (checks.points.clone(), family.clone());
            let squares = move |kept: &[usize], held: &[usize]| {
                let (x, y): (Vec<f64>, Vec<f64>) =
                    held.iter().map(|&row| points.point(row)).unzip();
                let sum = |values: &Vec<f64>| mean_squared_error(values, &y) * held.len() as f64;
                Task::ready(Vec::from_iter(
                    tested.fit(&points, kept)(&x).iter().map(sum),
                ))
            };
            cross_validate(checks.folds.clone(), rows, squares).map(move |by_fold| {
                let held: usize = checks.folds.iter().map(Vec::len).sum();
                for (member, score) in scores.iter_mut().enumerate() {
                    score.folds =
                        (by_fold.iter().map(|sums| sums[member]).sum::<f64>() / held as f64).sqrt();
                }
                add_errors_on_new_points(&mut scores, &checks, &family);
                scores
            })
        },
    )
}

fn add_errors_on_new_points(scores: &mut [Score], checks: &Checks, family: &Family) {
    if checks.risk.is_none() && checks.unseen.is_none() {
        return;
    }
    let fit = family.fit_all(&checks.points);
    if let Some(risk) = &checks.risk {
        for (score, curve) in scores.iter_mut().zip(fit(risk.nodes())) {
            score.test = risk.of(&curve).sqrt();
        }
    }
    if let Some(unseen) = &checks.unseen {
        for (score, values) in scores.iter_mut().zip(fit(&unseen.x)) {
            score.unseen = mean_squared_error(&values, &unseen.y).sqrt();
        }
    }
}

pub struct Scores {
    pub checks: Checks,
    pub path: Rc<Path>,
    by_family: Each<Vec<Score>>,
}

/// One model of a path.
#[derive(Clone)]
pub struct Member(Rc<Path>, usize);

impl Member {
    pub fn model(&self) -> Model {
        self.0.model(self.1)
    }
}

impl Scores {
    pub fn new(checks: &Checks, path: Path) -> Self {
        let (checks, path) = (checks.clone(), Rc::new(path));
        let by_family = Each::new(path.family_count(), {
            let (checks, path) = (checks.clone(), path.clone());
            move |index| score(&checks, path.family(index))
        });
        Self {
            checks,
            path,
            by_family,
        }
    }

    pub fn reuse(context: &Context, checks: &Checks, path: Path) -> Rc<Self> {
        context
            .cache
            .reuse((checks.clone(), path), |(checks, path)| {
                Self::new(checks, path.clone())
            })
    }

    pub fn along(context: &Context, checks: &Checks, model: &Model, sweep: &Sweep) -> Rc<Self> {
        Self::reuse(
            context,
            checks,
            Path::new(model, sweep.key, sweep.places.clone()),
        )
    }

    /// Those so far. A model that another stood in for has none.
    pub fn so_far(&self) -> Vec<Score> {
        let own = |score: &Score| {
            if score.is_stand_in {
                Score::unknown()
            } else {
                score.clone()
            }
        };
        self.by_family.results().iter().flatten().map(own).collect()
    }

    pub fn finished(&self) -> Option<Vec<Score>> {
        self.is_done().then(|| self.so_far())
    }

    /// Those so far, for the verdict's rule.
    pub fn as_rivals(&self, is_preferred: bool) -> Vec<Scored<Member>> {
        let rival = |(index, score): (usize, Score)| Scored {
            model: Member(self.path.clone(), index),
            train: score.train,
            held_out: score.held_out(),
            is_preferred,
        };
        self.so_far().into_iter().enumerate().map(rival).collect()
    }
}

impl PartialEq for Scores {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Job for Scores {
    fn progress(&self) -> f64 {
        self.by_family.progress()
    }

    fn advance(&self) {
        self.by_family.advance();
    }
}

/// The score of the model that the sliders name.
pub struct OwnScore {
    /// Where it can be, the path of its main slider, which then needs no work as that moves.
    pub scores: Rc<Scores>,
    place: usize,
}

impl OwnScore {
    /// `main` is along the model's main setting.
    pub fn new(context: &Context, checks: &Checks, main: &Sweep) -> Self {
        let model = &context.model;
        let place = main.places.iter().position(|&place| place == main.here);
        match place.filter(|_| model.kind.is_nested) {
            Some(place) => Self {
                scores: Scores::along(context, checks, model, main),
                place,
            },
            None => Self::alone(context, checks, model),
        }
    }

    pub fn alone(context: &Context, checks: &Checks, model: &Model) -> Self {
        Self {
            scores: Scores::reuse(context, checks, Path::alone(model)),
            place: 0,
        }
    }

    pub fn get(&self) -> Option<Score> {
        Some(self.scores.by_family.results().first()?[self.place].clone())
    }
}
