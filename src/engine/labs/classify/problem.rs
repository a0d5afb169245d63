//! The points, and all that every classifier of them shares.

use super::places::{Places, Sheet};
use super::plane::{Grid, Plane};
use crate::data::{Classes, Dataset, Population};
use crate::labs::axes::Limits;
use overfit_math::folds::{Folds, dealt};
use overfit_math::sorting::sorted_by;
use overfit_math::trees::PlaneRows;
use std::rc::Rc;

pub const TEST_POINTS: usize = 2000;
pub const FOLDS: usize = 5;

#[derive(Clone, PartialEq)]
pub struct Sample {
    pub data: Rc<Dataset>,
    /// Where fresh points come from. `None` for a person's own data.
    pub population: Option<Population>,
    pub seed: u32,
    /// Of the two axes.
    pub limits: [Limits; 2],
}

pub struct Problem {
    pub sample: Sample,
    pub classes: Classes,
    pub plane: Plane,
    /// The points themselves.
    pub training: Rc<Places>,
    pub sorted: PlaneRows,
    /// Fresh points and their classes.
    pub test: Option<(Rc<Places>, Vec<bool>)>,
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
        let plane = Plane::new(&sample.data, sample.limits);
        let own = points(&sample.data);
        let sheet = |columns, rows| Sheet::new(&plane, &own, Grid { columns, rows });
        let test = sample.population.map(|population| {
            let fresh = population.draw(TEST_POINTS, sample.seed, 1);
            (
                Rc::new(Places::new(&plane, &own, &points(&fresh))),
                classes(&fresh).of_rows,
            )
        });
        let (training, classes) = (
            Rc::new(Places::new(&plane, &own, &own)),
            classes(&sample.data),
        );
        Self {
            sample: sample.clone(),
            sorted: PlaneRows::new(&training.inputs, &classes.of_rows),
            training,
            classes,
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

    /// `rows` by class, then x, then y: an order that does not depend on that of the table.
    pub fn in_order(&self, rows: &[usize]) -> Vec<usize> {
        let data = &self.sample.data;
        let by_y = sorted_by(rows, |&row| data.y[row]);
        let by_x = sorted_by(&by_y, |&row| data.x[row]);
        sorted_by(&by_x, |&row| self.classes.of_rows[row].into())
    }

    /// Stratified: each has its share of both classes.
    pub fn folds(&self) -> Folds {
        dealt(&self.in_order(&Vec::from_iter(0..self.rows())), FOLDS)
    }

    /// The class with fewer points, and their number.
    pub fn rarer_class(&self) -> (bool, usize) {
        let ones = self.classes.of_rows.iter().filter(|&&class| class).count();
        if 2 * ones <= self.rows() {
            (true, ones)
        } else {
            (false, self.rows() - ones)
        }
    }

    /// The share of the points that are of the rarer class.
    pub fn rarer_share(&self) -> f64 {
        self.rarer_class().1 as f64 / self.rows() as f64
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
