//! The points, and all that every classifier of them shares.

use super::places::{Places, Sheet};
use super::plane::{Grid, Plane};
use crate::data::{Classes, Dataset, Population};
use overfit_math::sorting::sorted_by;
use std::rc::Rc;

pub const TEST_POINTS: usize = 2000;
pub const FOLDS: usize = 5;

#[derive(Clone, PartialEq)]
pub struct Sample {
    pub data: Rc<Dataset>,
    /// Where fresh points come from. `None` for a person's own data.
    pub population: Option<Population>,
    pub seed: u32,
}

pub struct Problem {
    pub sample: Sample,
    pub classes: Classes,
    pub plane: Plane,
    /// The points themselves.
    pub training: Places,
    /// Fresh points and their classes.
    pub test: Option<(Places, Vec<bool>)>,
    /// For the first picture, while the others are being ranked.
    pub rough: Sheet,
    /// For resamples, and for a model that is still changing.
    pub coarse: Sheet,
    pub fine: Sheet,
}

/// All else follows from the sample.
impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.sample == other.sample
    }
}

fn points(data: &Dataset) -> Vec<[f64; 2]> {
    data.x.iter().zip(&*data.y).map(|(&x, &y)| [x, y]).collect()
}

fn classes(data: &Dataset) -> Classes {
    data.classes
        .clone()
        .expect("this lab is given only points with classes")
}

impl Problem {
    pub fn new(sample: &Sample) -> Self {
        let plane = Plane::new(&sample.data);
        let own = points(&sample.data);
        let sheet = |columns, rows| Sheet::new(&plane, &own, Grid { columns, rows });
        let test = sample.population.map(|population| {
            let fresh = population.draw(TEST_POINTS, sample.seed, 1);
            (
                Places::new(&plane, &own, &points(&fresh)),
                classes(&fresh).of_rows,
            )
        });
        Self {
            sample: sample.clone(),
            classes: classes(&sample.data),
            training: Places::new(&plane, &own, &own),
            test,
            rough: sheet(32, 24),
            coarse: sheet(64, 48),
            fine: sheet(128, 96),
            plane,
        }
    }

    pub fn rows(&self) -> usize {
        self.sample.data.len()
    }

    pub fn places(&self, places: &[[f64; 2]]) -> Places {
        Places::new(&self.plane, &points(&self.sample.data), places)
    }

    /// Those at which errors are counted, if some are still to be ranked.
    pub fn unranked_checks(&self) -> Option<&Places> {
        let test = self.test.iter().map(|(places, _)| places);
        [&self.training]
            .into_iter()
            .chain(test)
            .find(|places| !places.is_ranked())
    }

    /// Each row's fold. They are dealt out class by class, so that each fold has its share of both.
    pub fn folds(&self) -> Vec<usize> {
        let rows: Vec<usize> = (0..self.rows()).collect();
        let rows = sorted_by(&rows, |&row| self.classes.of_rows[row].into());
        let mut folds = vec![0; rows.len()];
        for (turn, row) in rows.into_iter().enumerate() {
            folds[row] = turn % FOLDS;
        }
        folds
    }

    /// The share of the points that are of the rarer class.
    pub fn rarer_share(&self) -> f64 {
        let ones = self.classes.of_rows.iter().filter(|&&class| class).count();
        ones.min(self.rows() - ones) as f64 / self.rows() as f64
    }

    /// How many points any classifier must get wrong, as they lie on points of the other class.
    pub fn clashes(&self) -> usize {
        let mut points: Vec<_> = points(&self.sample.data)
            .into_iter()
            .zip(&self.classes.of_rows)
            .collect();
        for axis in [1, 0] {
            // Adding 0 turns -0 into 0.
            points = sorted_by(&points, |(point, _)| point[axis] + 0.0);
        }
        let outvoted = |pile: &[([f64; 2], &bool)]| {
            let ones = pile.iter().filter(|(_, class)| **class).count();
            ones.min(pile.len() - ones)
        };
        points.chunk_by(|a, b| a.0 == b.0).map(outvoted).sum()
    }
}
