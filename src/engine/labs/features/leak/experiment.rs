//! Data sets of pure noise, each cross-validated in the wrong way and in the right way.

use crate::job::{Each, Task};
use crate::labs::features::settings::MOST_KEPT;
use crate::labs::features::{noise, shuffled_folds};
use crate::labs::instruments::cross_validate;
use overfit_math::folds::Folds;
use overfit_math::random::Stream;
use overfit_math::regression::screening::{mistakes, ranked_inputs};
use std::rc::Rc;

pub const ROWS: usize = 50;
pub const DATA_SETS: usize = 30;
const INPUTS_PER_SLICE: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub struct Experiment {
    pub candidates: usize,
    pub folds: usize,
    pub seed: u32,
}

pub struct NoiseTable {
    pub inputs: Vec<Vec<f64>>,
    /// Half of each class.
    pub labels: Vec<bool>,
    pub folds: Rc<Folds>,
}

/// The error rates of one data set with 1, 2, 3, ... inputs kept: the wrong way, and then the right way.
pub type Errors = [Rc<[f64]>; 2];

impl Experiment {
    pub fn run(&self) -> Each<Errors> {
        let experiment = *self;
        Each::new(DATA_SETS, move |number| {
            experiment.table(number).then(0.4, NoiseTable::errors)
        })
    }

    pub fn table(self, number: usize) -> Task<NoiseTable> {
        let mut stream = Stream::new(self.seed, "leak", number);
        let labels = stream
            .permutation(ROWS)
            .iter()
            .map(|place| place % 2 == 0)
            .collect();
        let batches = Task::each(self.candidates.div_ceil(INPUTS_PER_SLICE), move |batch| {
            let count = INPUTS_PER_SLICE.min(self.candidates - batch * INPUTS_PER_SLICE);
            Task::ready(Vec::from_iter((0..count).map(|_| noise(&mut stream, ROWS))))
        });
        batches.map(move |batches| NoiseTable {
            inputs: batches.into_iter().flatten().collect(),
            labels,
            folds: Rc::new(shuffled_folds(self.seed, number, ROWS, self.folds)),
        })
    }
}

impl NoiseTable {
    fn errors(self) -> Task<Errors> {
        let Self {
            inputs,
            labels,
            folds,
        } = self;
        let before_split = ranked_inputs(&inputs, &labels, &Vec::from_iter(0..ROWS));
        let by_fold = cross_validate(folds, ROWS, move |kept, held_out| {
            let in_fold = ranked_inputs(&inputs, &labels, kept);
            let test = |ranked: &Vec<usize>| {
                mistakes(&inputs, &labels, &ranked[..MOST_KEPT], kept, held_out)
            };
            Task::ready([&before_split, &in_fold].map(test))
        });
        by_fold.map(|by_fold| {
            [0, 1].map(|way| {
                let total =
                    |place: usize| by_fold.iter().map(|fold| fold[way][place]).sum::<usize>();
                (0..MOST_KEPT)
                    .map(|place| total(place) as f64 / ROWS as f64)
                    .collect()
            })
        })
    }
}
