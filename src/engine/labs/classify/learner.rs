//! A model that is being fitted to some of the rows, a slice at a time.

use super::descent::Descent;
use super::model::{Family, Model};
use super::places::Places;
use super::problem::Problem;
use crate::job::{Job, Task};
use crate::labs::Training;
use overfit_math::classification::{Logistic, Stage, monomial_count};
use overfit_math::network::Trainer;
use overfit_math::random::{Stream, resample};
use overfit_math::trees::Tree;
use std::cell::{Ref, RefCell};
use std::ops::Range;
use std::rc::Rc;

/// About a millisecond's worth.
const MULTIPLICATIONS_PER_SLICE: usize = 1_000_000;
/// A node of a tree takes as long as so many multiplications: to pass, and to grow for each row in it.
const COST_OF_NODE: [usize; 2] = [8, 80];

pub struct Learner {
    problem: Rc<Problem>,
    method: RefCell<Method>,
}

enum Method {
    /// The rows are all of this class.
    Constant(bool),
    Vote {
        k: usize,
        counts: Vec<usize>,
    },
    Logistic {
        fit: Logistic,
        rows: usize,
        weights: usize,
    },
    Network(Box<Descent>),
    /// A lone tree has no more to grow.
    Trees {
        grown: Vec<Tree>,
        wanted: usize,
        depth: usize,
        rows: Vec<usize>,
    },
}

impl Learner {
    pub fn on_all_rows(problem: &Rc<Problem>, model: Model) -> Rc<Self> {
        Self::new(problem, model, &Vec::from_iter(0..problem.rows()))
    }

    /// `rows` is not empty, and may repeat a row.
    pub fn new(problem: &Rc<Problem>, model: Model, rows: &[usize]) -> Rc<Self> {
        // Even rounding must not depend on the order of a person's table.
        let rows = if problem.test.is_some() {
            rows.to_vec()
        } else {
            problem.in_order(rows)
        };
        let classes = Vec::from_iter(rows.iter().map(|&row| problem.classes.of_rows[row]));
        let size = model.size;
        let method = match model.family {
            _ if !classes.contains(&!classes[0]) => Method::Constant(classes[0]),
            Family::Neighbours => {
                let mut counts = vec![0; problem.rows()];
                rows.iter().for_each(|&row| counts[row] += 1);
                Method::Vote { k: size, counts }
            }
            Family::Logistic { alpha } => {
                let inputs = Vec::from_iter(rows.iter().map(|&row| problem.training.inputs[row]));
                let fit = Logistic::new(&inputs, &classes, size, alpha);
                Method::Logistic {
                    fit,
                    rows: rows.len(),
                    weights: monomial_count(size),
                }
            }
            Family::Network {
                alpha,
                depth,
                steps,
            } => Method::Network(Box::new(Descent::new(
                problem,
                &rows,
                [depth, size],
                alpha,
                steps,
            ))),
            Family::Tree => Method::Trees {
                grown: vec![problem.sorted.tree(&rows, size, None)],
                wanted: 1,
                depth: size,
                rows,
            },
            Family::Forest { depth } => Method::Trees {
                grown: Vec::new(),
                wanted: size,
                depth,
                rows,
            },
        };
        let learner = Self {
            problem: problem.clone(),
            method: RefCell::new(method),
        };
        if matches!(model.family, Family::Forest { .. }) {
            learner.step();
        }
        Rc::new(learner)
    }

    /// Fits it to the end, and gives its probabilities at some places.
    pub fn fit_and_ask(self: Rc<Self>, places: &Rc<Places>) -> Task<Vec<f64>> {
        let places = places.clone();
        Task::waiting_for(self.clone()).then(0.9, move |()| self.ask(&places))
    }

    /// Its probabilities of class 1, as it stands.
    pub fn ask(self: &Rc<Self>, places: &Rc<Places>) -> Task<Vec<f64>> {
        let (learner, places) = (self.clone(), places.clone());
        let ranked = if self.can_answer(&places) {
            Task::ready(())
        } else {
            Task::waiting_for(places.clone())
        };
        ranked.then(0.0, move |()| {
            let (all, per_slice) = (
                places.inputs.len(),
                MULTIPLICATIONS_PER_SLICE.div_ceil(learner.answer_cost()),
            );
            let slice = move |k: usize| {
                Task::ready(learner.answer(&places, k * per_slice..all.min((k + 1) * per_slice)))
            };
            Task::each(all.div_ceil(per_slice), slice).map(|slices| slices.concat())
        })
    }

    /// Nearest neighbours can answer at once only where the points have been ranked.
    pub fn can_answer(&self, places: &Places) -> bool {
        !matches!(*self.method.borrow(), Method::Vote { .. }) || places.is_done()
    }

    /// The same as `ask`, with no slices.
    pub fn probabilities(&self, places: &Places) -> Vec<f64> {
        self.answer(places, 0..places.inputs.len())
    }

    fn answer(&self, places: &Places, range: Range<usize>) -> Vec<f64> {
        let inputs = &places.inputs[range.clone()];
        match &*self.method.borrow() {
            Method::Constant(class) => vec![f64::from(*class); inputs.len()],
            Method::Vote { k, counts } => {
                places
                    .ranking()
                    .shares(range, *k, counts, &self.problem.classes.of_rows)
            }
            Method::Logistic { fit, .. } => inputs.iter().map(|&at| fit.probability(at)).collect(),
            Method::Network(descent) => descent.trainer.network.predictions(inputs.as_flattened()),
            Method::Trees { grown, .. } => {
                // Neighbouring places take the same path through one tree, which is quicker.
                let mut sums = vec![0.0; inputs.len()];
                for tree in grown {
                    sums.iter_mut()
                        .zip(inputs)
                        .for_each(|(sum, at)| *sum += tree.value(at));
                }
                sums.into_iter()
                    .map(|sum| sum / grown.len() as f64)
                    .collect()
            }
        }
    }

    /// At one place, in multiplications.
    pub fn answer_cost(&self) -> usize {
        match &*self.method.borrow() {
            Method::Constant(_) => 1,
            Method::Vote { k, .. } => 2 * k,
            Method::Logistic { weights, .. } => weights + 20,
            Method::Network(descent) => descent.trainer.network.weights.len(),
            Method::Trees { grown, depth, .. } => COST_OF_NODE[0] * grown.len() * (depth + 1),
        }
    }

    pub fn step(&self) {
        match &mut *self.method.borrow_mut() {
            Method::Constant(_) | Method::Vote { .. } => {}
            Method::Logistic { fit, .. } => fit.step(),
            Method::Network(descent) => descent.step(),
            Method::Trees {
                grown, depth, rows, ..
            } => {
                let seed = self.problem.sample.seed;
                let drawn = Vec::from_iter(
                    resample(seed, grown.len(), rows.len())
                        .into_iter()
                        .map(|pick| rows[pick]),
                );
                let mut draws = Stream::new(seed, "split inputs", grown.len());
                grown.push(self.problem.sorted.tree(&drawn, *depth, Some(&mut draws)));
            }
        }
    }

    /// For logistic regression.
    pub fn stage(&self) -> Option<Stage> {
        match &*self.method.borrow() {
            Method::Logistic { fit, .. } => Some(fit.stage()),
            _ => None,
        }
    }

    /// For a network.
    pub fn training(&self) -> Option<Training> {
        Some(self.descent()?.training())
    }

    pub fn trainer(&self) -> Option<Ref<'_, Trainer>> {
        Some(Ref::map(self.descent()?, |descent| &descent.trainer))
    }

    fn descent(&self) -> Option<Ref<'_, Descent>> {
        let descent = Ref::filter_map(self.method.borrow(), |method| match method {
            Method::Network(descent) => Some(&**descent),
            _ => None,
        });
        descent.ok()
    }
}

impl Job for Learner {
    fn progress(&self) -> f64 {
        match &*self.method.borrow() {
            Method::Logistic { fit, .. } if fit.stage() == Stage::Fitting => 0.0,
            Method::Network(descent) if !descent.training().stopped => {
                descent.training().share_done()
            }
            Method::Trees { grown, wanted, .. } => grown.len() as f64 / *wanted as f64,
            _ => 1.0,
        }
    }

    fn advance(&self) {
        let cost = match &*self.method.borrow() {
            Method::Constant(_) | Method::Vote { .. } => 1,
            Method::Logistic { rows, weights, .. } => (rows + 100) * (weights.pow(2) / 2 + 100),
            Method::Network(descent) => descent.step_cost(),
            Method::Trees { depth, rows, .. } => COST_OF_NODE[1] * rows.len() * (depth + 1),
        };
        for _ in 0..MULTIPLICATIONS_PER_SLICE.div_ceil(cost) {
            if self.is_done() {
                return;
            }
            self.step();
        }
    }
}
