//! What is being learnt, and the training and test sets of each draw.

use crate::data::{Dataset, Digit, Source};
use crate::labs::common::spread_or_one;
use overfit_math::feature_series::{Family, Features, random_cosines};
use overfit_math::random::Stream;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::mean;
use std::rc::Rc;

pub const DIGITS_TESTED: usize = 400;
const POINTS_TESTED: usize = 200;
/// The standard deviation of each entry of a random cosine's direction.
const COSINE_DEVIATION: f64 = 0.3;

#[derive(Clone, PartialEq)]
pub struct Problem {
    /// `None` for the digits.
    pub curve: Option<Curve>,
    /// As asked for. Real data may have fewer points to give.
    pub n: usize,
    pub seed: u32,
}

#[derive(Clone, PartialEq)]
pub struct Curve {
    pub data: Rc<Dataset>,
    pub family: Family,
    pub scale: UnitScale,
    /// The size of y, for the axes.
    pub spread: f64,
}

#[derive(Clone)]
pub struct Draw {
    /// How many of the inputs, from the first on, are for training. The rest are for testing.
    pub points: usize,
    pub inputs: Inputs,
    /// For each output of the model, what it should give at each input.
    pub targets: Vec<Vec<f64>>,
    /// Taken from y before fitting, so that the penalty does not depend on y's origin.
    pub level: f64,
    /// The row of the data behind each input. Empty for synthetic data.
    pub rows: Vec<usize>,
}

#[derive(Clone)]
pub enum Inputs {
    Line { z: Vec<f64>, family: Family },
    Images { seed: u32, repeat: usize },
}

impl Curve {
    pub fn new(data: &Rc<Dataset>, family: Family) -> Self {
        Self {
            data: data.clone(),
            family,
            // A known truth is tested on all of its range, and features of high degree explode outside it.
            scale: data
                .source
                .as_ref()
                .map_or_else(|| UnitScale::of(&data.x), |source| source.truth.scale()),
            spread: data.source.as_ref().map_or_else(
                || spread_or_one(&data.y),
                |source| source.y_scale().half_span,
            ),
        }
    }

    /// Trains on up to `n` rows with distinct x, so that the threshold is their number.
    fn split(&self, n: usize, order: Vec<usize>) -> Draw {
        let data = &self.data;
        let wanted = n.min(data.len() - 1).max(1);
        let mut rows = Vec::new();
        let mut z = Vec::new();
        let mut tested = Vec::new();
        for row in order {
            let place = self.scale.z(data.x[row]);
            if rows.len() < wanted && !z.contains(&place) {
                rows.push(row);
                z.push(place);
            } else if tested.len() < POINTS_TESTED {
                tested.push(row);
            }
        }
        let points = rows.len();
        rows.extend(tested);
        let drawn = data.rows(&rows);
        let level = mean(&drawn.y[..points]);
        let inputs = Inputs::Line {
            z: self.scale.all_z(&drawn.x),
            family: self.family,
        };
        Draw {
            points,
            inputs,
            targets: vec![drawn.y.iter().map(|y| y - level).collect()],
            level,
            rows,
        }
    }
}

impl Problem {
    pub fn draw(&self, repeat: usize) -> Draw {
        let Some(curve) = &self.curve else {
            return self.draw_digits(repeat);
        };
        match &curve.data.source {
            Some(source) => self.draw_synthetic(source, curve.family, repeat),
            None => curve.split(self.n, self.shuffled(curve.data.len(), repeat)),
        }
    }

    fn shuffled(&self, rows: usize, repeat: usize) -> Vec<usize> {
        Stream::new(self.seed, "training rows", repeat).permutation(rows)
    }

    fn draw_digits(&self, repeat: usize) -> Draw {
        let digits = Digit::all();
        let mut rows = self.shuffled(digits.len(), repeat);
        // Testing on the far end keeps the test images the same as n changes.
        let tested = rows.split_off(rows.len() - DIGITS_TESTED);
        rows.truncate(self.n);
        let points = rows.len();
        rows.extend(tested);
        let indicator = |label| {
            rows.iter()
                .map(|&row| f64::from(digits[row].label == label))
                .collect()
        };
        Draw {
            points,
            inputs: Inputs::Images {
                seed: self.seed,
                repeat,
            },
            targets: (0..Digit::LABELS).map(indicator).collect(),
            level: 0.0,
            rows,
        }
    }

    fn draw_synthetic(&self, source: &Source, family: Family, repeat: usize) -> Draw {
        let sample = source.draw(self.n, self.seed, repeat);
        let midpoints: Vec<f64> = (0..POINTS_TESTED)
            .map(|i| (2 * i + 1) as f64 / POINTS_TESTED as f64 - 1.0)
            .collect();
        let scale = source.truth.scale();
        let level = source.y_scale().centre;
        let tested = midpoints.iter().map(|&z| source.truth.at(scale.x(z)));
        let targets = sample.y.iter().copied().chain(tested);
        Draw {
            points: self.n,
            targets: vec![targets.map(|y| y - level).collect()],
            inputs: Inputs::Line {
                z: [scale.all_z(&sample.x), midpoints].concat(),
                family,
            },
            level,
            rows: Vec::new(),
        }
    }
}

impl Draw {
    /// At the training points of a curve, or at all the images.
    pub fn features(&self) -> Features {
        match self.inputs {
            Inputs::Line { ref z, family } => family.at(z[..self.points].to_vec()),
            Inputs::Images { seed, repeat } => {
                let images = self
                    .rows
                    .iter()
                    .map(|&row| &Digit::all()[row].pixels[..])
                    .collect();
                // At this size a given alpha does as much at the threshold whatever n is.
                let size = (self.points as f64).sqrt().recip();
                random_cosines(
                    images,
                    COSINE_DEVIATION,
                    size,
                    Stream::new(seed, "random cosines", repeat),
                )
            }
        }
    }
}
