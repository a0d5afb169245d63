//! A model's error rate on its own points, and on points that it was not shown.

use super::learner::Learner;
use super::model::{Family, Model};
use super::problem::Problem;
use crate::job::{Each, Task};
use crate::labs::Context;
use crate::labs::instruments::balance::Scored;
use crate::labs::instruments::cross_validate;
use overfit_math::classification::mistakes;
use std::rc::Rc;

/// Its held-out error is on fresh points, or else cross-validated. That is NaN for a single point.
pub type Score = Scored<Model>;

pub fn error_rate(probabilities: &[f64], classes: &[bool]) -> f64 {
    let is_defined = !probabilities.iter().any(|probability| probability.is_nan());
    if is_defined {
        mistakes(probabilities, classes) as f64 / classes.len() as f64
    } else {
        f64::NAN
    }
}

/// The training error of a learner as it stands, and its error on fresh points if there are any.
pub fn errors_of(problem: &Rc<Problem>, learner: &Rc<Learner>) -> Task<(f64, Option<f64>)> {
    let (problem, learner) = (problem.clone(), learner.clone());
    learner.ask(&problem.training).then(0.1, move |on_own| {
        let train = error_rate(&on_own, &problem.classes.of_rows);
        match problem.test.clone() {
            Some((places, classes)) => learner
                .ask(&places)
                .map(move |on_new| (train, Some(error_rate(&on_new, &classes)))),
            None => Task::ready((train, None)),
        }
    })
}

/// Each row's probability of class 1, by the fit that did not see its fold.
pub fn cross_validated(problem: &Rc<Problem>, model: Model) -> Task<Vec<f64>> {
    let (problem, rows, folds) = (problem.clone(), problem.rows(), Rc::new(problem.folds()));
    if rows == 1 {
        return Task::ready(vec![f64::NAN]);
    }
    let refit = move |kept: &[usize], _: &[usize]| {
        Learner::new(&problem, model, kept).fit_and_ask(&problem.training)
    };
    cross_validate(folds.clone(), rows, refit).map(move |by_fold| {
        let mut held_out = vec![0.0; rows];
        for (fold, probabilities) in folds.iter().zip(by_fold) {
            fold.iter()
                .for_each(|&row| held_out[row] = probabilities[row]);
        }
        held_out
    })
}

pub fn score(problem: &Rc<Problem>, model: Model) -> Task<Score> {
    let (problem, learner) = (problem.clone(), Learner::on_all_rows(problem, model));
    let share = if problem.test.is_some() { 1.0 } else { 0.2 };
    let errors = errors_of(&problem, &learner);
    Task::waiting_for(learner)
        .then(0.9, |()| errors)
        .then(share, move |(train, test)| match test {
            Some(test) => Task::ready(Score::new(model, train, test)),
            None => cross_validated(&problem, model).map(move |held_out| {
                Score::new(
                    model,
                    train,
                    error_rate(&held_out, &problem.classes.of_rows),
                )
            }),
        })
}

/// The scores of a whole family, along its main slider.
pub fn sweep(context: &Context, problem: &Rc<Problem>, family: Family) -> Rc<Each<Score>> {
    context.cache.reuse((problem.clone(), family), |key| {
        let (problem, family) = key.clone();
        let sizes = family.sizes(problem.rows());
        Each::new(sizes.len(), move |index| {
            score(
                &problem,
                Model {
                    family,
                    size: sizes[index] as usize,
                },
            )
        })
    })
}

/// How a model does on a class that is so rare that the plain error rate says little.
#[derive(Clone, Debug, PartialEq)]
pub struct RareClass {
    /// Of the rare class, and of the other.
    pub names: [String; 2],
    pub errors: [f64; 2],
    pub count: usize,
    pub rows: usize,
    /// How often a point of the rare class gets a higher chance of being so than one of the other.
    pub ranking: f64,
}

/// A class with up to this share of the rows is rare.
const RARE: f64 = 0.1;

pub fn has_rare_class(problem: &Problem) -> bool {
    problem.test.is_none() && problem.rarer_share() > 0.0 && problem.rarer_share() <= RARE
}

impl RareClass {
    pub fn of(problem: &Problem, held_out: &[f64]) -> Self {
        let (rare, count) = problem.rarer_class();
        let of_class = |class: bool| {
            let rows = held_out
                .iter()
                .zip(&problem.classes.of_rows)
                .filter(|&(_, &own)| own == class);
            Vec::from_iter(rows.map(|(&probability, _)| probability))
        };
        let (ones, zeros) = (of_class(true), of_class(false));
        let wins = ones.iter().flat_map(|one| {
            zeros
                .iter()
                .map(move |zero| f64::from(one > zero) + f64::from(one == zero) / 2.0)
        });
        let error = |class: bool| error_rate(&of_class(class), &vec![class; of_class(class).len()]);
        Self {
            names: [rare, !rare].map(|class| problem.classes.name(class).into()),
            errors: [rare, !rare].map(error),
            count,
            rows: problem.rows(),
            ranking: wins.sum::<f64>() / (ones.len() * zeros.len()) as f64,
        }
    }
}
