//! A model chosen before the unseen data were revealed, and the points on which it was chosen.

use super::settings::{COMMITTED_ALPHA, COMMITTED_DATA, COMMITTED_DEGREE, REVEAL};
use crate::data::{Dataset, Source};
use crate::labs::common::{DataPlot, Model};
use crate::settings::{Change, Settings};
use overfit_math::polynomial::{Points, Polynomial};
use std::rc::Rc;

const FRESH_POINTS: usize = 200;

pub struct Commitment {
    pub model: Model,
    pub standing: Standing,
    pub polynomial: Polynomial,
    pub unseen: Rc<Dataset>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// Made on the points now on show.
    Made,
    /// Made on other points.
    Lapsed,
    /// Only named, by a link or a lesson.
    Supposed,
}

impl Commitment {
    pub fn read(settings: &Settings, plot: &DataPlot, unseen: Rc<Dataset>) -> Self {
        let degree = settings.get(&COMMITTED_DEGREE);
        let model = Model::read(settings).with(degree, settings.get(&COMMITTED_ALPHA));
        let standing = match settings.get(&COMMITTED_DATA) {
            0 => Standing::Supposed,
            made_on if made_on == checksum(&plot.data) => Standing::Made,
            _ => Standing::Lapsed,
        };
        let points = Points::new(&plot.data.x, &plot.data.y);
        let fit = points.checked_fit(degree, model.penalty, &plot.grid);
        Self {
            model,
            standing,
            polynomial: fit.polynomial,
            unseen,
        }
    }
}

pub fn commit(model: Model, data: &Dataset) -> [Change; 4] {
    [
        REVEAL.to(true),
        COMMITTED_DEGREE.to(model.degree),
        COMMITTED_ALPHA.to(model.penalty.alpha),
        COMMITTED_DATA.to(checksum(data)),
    ]
}

pub fn withdraw() -> [Change; 2] {
    [REVEAL.to(false), COMMITTED_DATA.to(0)]
}

/// Fresh points from the source of synthetic data, or those that real data come with.
pub fn unseen_points(data: &Dataset, seed: u32) -> Option<Rc<Dataset>> {
    let Some(source) = data.source.clone() else {
        return data.unseen.clone();
    };
    let anywhere = Source {
        evenly_spaced: false,
        ..source
    };
    Some(Rc::new(anywhere.draw(FRESH_POINTS, seed, 1)))
}

/// Never 0, which stands for no commitment.
fn checksum(data: &Dataset) -> usize {
    let values = data.x.iter().chain(&*data.y);
    let bytes: Vec<u8> = values.flat_map(|value| value.to_le_bytes()).collect();
    crc32fast::hash(&bytes).max(1) as usize
}
