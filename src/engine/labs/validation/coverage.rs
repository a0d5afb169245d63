//! How often a leave-one-out difference lies within two standard errors of the true one.

use crate::data::Source;
use crate::job::{Each, Job, Task};
use crate::labs::Warning;
use crate::labs::common::known_truth::TrueRisk;
use crate::labs::instruments::{Checks, score};
use crate::labs::models::{Family, Model};
use overfit_math::folds::LossDifference;
use overfit_math::polynomial::Points;
use std::rc::Rc;

pub const DATA_SETS: usize = 500;
/// So many repeats leave a model room for this share of the rows that it can bear.
const SHARE_OF_ROWS: usize = 5;

pub struct Coverage {
    /// For each fresh data set, the estimate minus the truth, in standard errors. The truth is the
    /// difference in risk between the two models as fitted to that data set.
    pub misses: Each<f64>,
}

impl Coverage {
    pub fn new(
        source: Source,
        rows: usize,
        seed: u32,
        models: [Model; 2],
    ) -> Result<Self, Warning> {
        let most = models[0].kind.most_rows.min(models[1].kind.most_rows) / SHARE_OF_ROWS;
        if rows > most {
            return Err(Warning::TooManyToRepeat { most });
        }
        let risk = Rc::new(TrueRisk::new(
            source,
            models.iter().all(|model| model.kind.is_smooth),
        ));
        let miss = move |replicate| {
            let data = risk.source.draw(rows, seed, replicate);
            let points = Rc::new(Points::new(&data.x, &data.y));
            let checks = Checks {
                risk: Some(risk.clone()),
                keeps_losses: true,
                ..Checks::on(&points)
            };
            let models = models.clone();
            Task::each(2, move |which| {
                score(&checks, Family::alone(models[which].clone()))
            })
            .map(|scores| {
                let (first, second) = (&scores[0][0], &scores[1][0]);
                let estimate = LossDifference::between(&first.losses, &second.losses);
                (estimate.mean - (first.test.powi(2) - second.test.powi(2)))
                    / estimate.standard_error
            })
        };
        Ok(Self {
            misses: Each::new(DATA_SETS, miss),
        })
    }

    /// The share of the data sets so far whose miss passes `test`, leaving out undefined ones.
    pub fn share(&self, test: impl Fn(f64) -> bool) -> f64 {
        let misses = self.misses.results();
        let defined = || misses.iter().filter(|miss| !miss.is_nan());
        defined().filter(|&&miss| test(miss)).count() as f64 / defined().count() as f64
    }

    pub fn covered(&self) -> Option<f64> {
        self.misses
            .is_done()
            .then(|| self.share(|miss| miss.abs() <= 2.0))
    }
}
