//! How far the kernels of fully trained networks have drifted, at each width.

use super::finite::{Finite, Plan};
use crate::job::{Each, Step, Task};
use overfit_math::stats::mean;

/// Widths, and how many networks to train at each. Narrow ones vary most and cost least.
const RUNS: [(usize, usize); 5] = [(16, 8), (64, 8), (256, 6), (1024, 3), (4096, 2)];
/// Units times points times steps: about a millisecond.
const WORK_PER_SLICE: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Drift {
    pub width: usize,
    /// NaN if training diverged.
    pub change: f64,
}

pub struct Drifts {
    /// The change in each network of that width.
    pub by_width: Vec<(usize, Each<f64>)>,
}

impl Drifts {
    pub fn new(plan: &Plan) -> Self {
        let problem = plan.problem();
        let networks = |(width, count): (usize, usize)| {
            let (problem, plan) = (problem.clone(), plan.clone());
            (
                width,
                Each::new(count, move |replicate| {
                    train(Finite::new(problem.clone(), &plan, width, replicate))
                }),
            )
        };
        Self {
            by_width: RUNS.map(networks).into(),
        }
    }

    pub fn finished(&self) -> Vec<Drift> {
        let drifts = |(width, networks): &(usize, Each<f64>)| {
            Vec::from_iter(networks.results().iter().map(|&change| Drift {
                width: *width,
                change,
            }))
        };
        self.by_width.iter().flat_map(drifts).collect()
    }

    /// At each width reached so far, the mean over the networks that did not diverge.
    pub fn means(&self) -> Vec<Drift> {
        let summarise = |drifts: &[Drift]| {
            let changes = drifts
                .iter()
                .map(|drift| drift.change)
                .filter(|change| change.is_finite());
            Drift {
                width: drifts[0].width,
                change: mean(&Vec::from_iter(changes)),
            }
        };
        self.finished()
            .chunk_by(|a, b| a.width == b.width)
            .map(summarise)
            .collect()
    }
}

fn train(mut finite: Finite) -> Task<f64> {
    Task::in_slices(move || {
        for _ in 0..WORK_PER_SLICE.div_ceil(finite.width() * finite.problem.z.len()) {
            if finite.training().stopped {
                return Step::Done(
                    finite
                        .divergence()
                        .map_or_else(|| finite.drift(), |_| f64::NAN),
                );
            }
            finite.step();
        }
        Step::At(finite.training().share_done())
    })
}
