//! All the work that does not depend on alpha: the path of the whole table, and that of each fold.

use crate::data::Dataset;
use crate::figure::Values;
use crate::job::{Jobs, Step, Task};
use crate::labs::features::settings::Penalty;
use crate::labs::features::{fold_numbers, noise, shuffled_folds};
use crate::labs::instruments::cross_validate;
use overfit_math::random::Stream;
use overfit_math::regression::{
    Lasso, Path, Ridge, Scaling, Solver, Standardised, Summariser, Summary,
};
use overfit_math::stats::{argmin, variance};
use std::rc::Rc;

/// A smaller error, as a share of the spread of the target, is what rounding leaves of 0.
const ROUNDING: f64 = 1e-10;

#[derive(Clone, PartialEq)]
pub struct Problem {
    pub data: Rc<Dataset>,
    pub junk: usize,
    pub penalty: Penalty,
    pub folds: usize,
    pub seed: u32,
    /// Increasing.
    pub alphas: Values,
}

impl Problem {
    pub fn junk_input(&self, number: usize) -> Vec<f64> {
        noise(&mut Stream::new(self.seed, "junk", number), self.data.len())
    }
}

pub struct Study {
    pub problem: Problem,
    /// The standard deviation of the target, which is the error of a constant.
    pub flat: f64,
    pub fold_numbers: Values,
    /// One for each fold.
    parts: Rc<Task<Vec<Summary>>>,
    whole: Task<Whole>,
    validation: Task<Validation>,
}

pub struct Model {
    path: Box<dyn Path>,
    pub scaling: Scaling,
}

/// The fit to all the rows.
pub struct Whole {
    pub model: Rc<Model>,
    /// Each input's weight, at each alpha.
    pub paths: Vec<Values>,
    pub train: Vec<f64>,
}

pub struct Validation {
    /// One for each fold, fitted to the other folds.
    models: Rc<Vec<Model>>,
    pub curve: Vec<HeldOut>,
}

#[derive(Clone, Copy)]
pub struct HeldOut {
    /// Over all the rows.
    pub mse: f64,
    /// From the scatter of the folds' own MSEs.
    pub standard_error: f64,
}

/// The fit at one alpha.
pub struct Fit {
    pub weights: Vec<f64>,
    pub train: f64,
}

impl Study {
    pub fn new(problem: &Problem) -> Self {
        let rows = problem.data.len();
        let folds = Rc::new(shuffled_folds(problem.seed, 0, rows, problem.folds));
        let flat = variance(&problem.data.y).sqrt();
        let fold_numbers = fold_numbers(&folds).into();
        let (for_junk, data) = (problem.clone(), problem.data.clone());
        let junk = Task::each(problem.junk, move |number| {
            Task::ready(for_junk.junk_input(number))
        });
        let parts = Rc::new(junk.then(0.2, move |junk| {
            cross_validate(folds, rows, move |_, held_out| {
                summarise(&data, &junk, held_out)
            })
        }));
        Self {
            whole: Whole::task(problem.clone(), parts.clone(), flat),
            validation: Validation::task(problem.clone(), parts.clone()),
            problem: problem.clone(),
            flat,
            fold_numbers,
            parts,
        }
    }

    pub fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn()
            .and(2, &self.parts)
            .and(1, &self.whole)
            .and(4, &self.validation)
    }

    pub fn whole(&self) -> Option<&Whole> {
        self.whole.result()
    }

    pub fn validation(&self) -> Option<&Validation> {
        self.validation.result()
    }

    pub fn fit(&self, alpha: f64) -> Option<Fit> {
        Some(
            self.whole()?
                .model
                .fit(alpha, self.parts.result()?, self.flat),
        )
    }

    /// RMSE. Undefined for a single row.
    pub fn cross_validated(&self, alpha: f64) -> Option<f64> {
        let held_out = HeldOut::of(&self.validation()?.models, self.parts.result()?, alpha);
        Some(held_out.mse.sqrt())
    }
}

fn summarise(data: &Dataset, junk: &[Vec<f64>], rows: &[usize]) -> Task<Summary> {
    let inputs = data.inputs().map(|(_, values)| values);
    let columns = inputs
        .chain(junk.iter().map(Vec::as_slice))
        .chain([&*data.y]);
    let summariser = Summariser::new(&Vec::from_iter(columns), rows);
    stepping(summariser, Summariser::advance).map(Summariser::into_summary)
}

/// Calls `advance` until it gives no more progress.
fn stepping<S: 'static>(worker: S, advance: fn(&mut S) -> Option<f64>) -> Task<S> {
    let mut worker = Some(worker);
    Task::in_slices(move || match worker.as_mut().and_then(advance) {
        Some(progress) => Step::At(progress),
        None => Step::Done(worker.take().expect("a task ends once")),
    })
}

impl Model {
    fn task(penalty: Penalty, parts: &[&Summary]) -> Task<Self> {
        let (rows, scaling) = Standardised::of(parts);
        let solver: Box<dyn Solver> = match penalty {
            Penalty::Ridge => Box::new(Ridge::new(rows)),
            Penalty::Lasso => Box::new(Lasso::new(rows)),
        };
        stepping(solver, |solver| solver.advance()).map(|solver| Self {
            path: solver.into_path(),
            scaling,
        })
    }

    fn fit(&self, alpha: f64, parts: &[Summary], flat: f64) -> Fit {
        let weights = self.path.weights(alpha);
        let errors = parts
            .iter()
            .map(|part| self.scaling.squared_error(&weights, part));
        let train = (errors.sum::<f64>() / row_count(parts)).sqrt();
        Fit {
            train: if train < ROUNDING * flat { 0.0 } else { train },
            weights,
        }
    }
}

fn row_count(parts: &[Summary]) -> f64 {
    parts.iter().map(Summary::count).sum::<usize>() as f64
}

impl Whole {
    fn task(problem: Problem, parts: Rc<Task<Vec<Summary>>>, flat: f64) -> Task<Self> {
        let Problem {
            penalty, alphas, ..
        } = problem;
        let all = parts.clone();
        let model = Task::later(move || Model::task(penalty, &Vec::from_iter(all.finish())));
        model.map(Rc::new).then(0.8, move |model| {
            let fitted = model.clone();
            let fits = Task::each(alphas.len(), move |place| {
                Task::ready(fitted.fit(alphas[place], parts.finish(), flat))
            });
            fits.map(|fits| {
                let path = |input: usize| fits.iter().map(|fit| fit.weights[input]).collect();
                Self {
                    paths: (0..model.scaling.deviations.len()).map(path).collect(),
                    train: fits.iter().map(|fit| fit.train).collect(),
                    model,
                }
            })
        })
    }
}

impl Validation {
    fn task(problem: Problem, parts: Rc<Task<Vec<Summary>>>) -> Task<Self> {
        let Problem {
            penalty, alphas, ..
        } = problem;
        let folds = Some(problem.folds.min(problem.data.len())).filter(|&folds| folds > 1);
        let all = parts.clone();
        let models = Task::each(folds.unwrap_or(0), move |fold| {
            let mut kept = Vec::from_iter(all.finish());
            kept.remove(fold);
            Model::task(penalty, &kept)
        });
        models.map(Rc::new).then(0.9, move |models| {
            let fitted = models.clone();
            let curve = Task::each(alphas.len(), move |place| {
                Task::ready(HeldOut::of(&fitted, parts.finish(), alphas[place]))
            });
            curve.map(|curve| Self { models, curve })
        })
    }

    /// The places of the least error, and of the greatest alpha within one standard error of that.
    pub fn choices(&self) -> Option<[usize; 2]> {
        let best = argmin(&Vec::from_iter(self.curve.iter().map(|at| at.mse)))?;
        let limit = self.curve[best].mse + self.curve[best].standard_error;
        Some([best, self.curve.iter().rposition(|at| at.mse <= limit)?])
    }
}

impl HeldOut {
    fn of(models: &[Model], parts: &[Summary], alpha: f64) -> Self {
        let squared_error = |(model, part): (&Model, _)| {
            model
                .scaling
                .squared_error(&model.path.weights(alpha), part)
        };
        let errors = Vec::from_iter(models.iter().zip(parts).map(squared_error));
        let mse = errors.iter().sum::<f64>() / row_count(&parts[..models.len()]);
        // These are squares already, so squaring them again could overflow without this unit.
        let unit = mse.max(f64::MIN_POSITIVE);
        let of_fold = |(error, part): (&f64, &Summary)| error / part.count() as f64 / unit;
        let scatter = variance(&Vec::from_iter(errors.iter().zip(parts).map(of_fold)));
        Self {
            mse,
            standard_error: unit * (scatter / (models.len() as f64 - 1.0)).sqrt(),
        }
    }
}
