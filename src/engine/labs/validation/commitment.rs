//! A model chosen before the unseen data were revealed, and the points on which it was chosen.

use super::settings::{COMMITTED_DATA, REVEAL};
use crate::data::{Dataset, Source};
use crate::figure::Values;
use crate::labs::instruments::MainFit;
use crate::labs::models::{Model, Role};
use crate::settings::Change;
use overfit_math::stats::mean_squared_error;
use std::rc::Rc;

const FRESH_POINTS: usize = 200;

pub struct Commitment {
    pub model: Model,
    pub standing: Standing,
    /// On the plot's grid.
    pub curve: Values,
    pub unseen: Rc<Dataset>,
    /// The RMSE on them.
    pub error: f64,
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
    pub fn new(model: Model, main: &MainFit, unseen: Rc<Dataset>) -> Self {
        let standing = match main.settings.get(&COMMITTED_DATA) {
            0 => Standing::Supposed,
            made_on if made_on == checksum(&main.plot.data) => Standing::Made,
            _ => Standing::Lapsed,
        };
        let fit = model.estimator().fit_to_show(&main.points, &main.plot.grid);
        Self {
            curve: fit.values(&main.plot.grid).into(),
            error: mean_squared_error(&fit.values(&unseen.x), &unseen.y).sqrt(),
            model,
            standing,
            unseen,
        }
    }
}

pub fn commit(main: &MainFit) -> Vec<Change> {
    let mut changes = main.model.as_changes(&main.settings, Role::Committed);
    changes.extend([
        REVEAL.to(true),
        COMMITTED_DATA.to(checksum(&main.plot.data)),
    ]);
    changes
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
