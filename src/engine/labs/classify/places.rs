//! Places at which classifiers are asked, with the data ranked by distance from each.

use super::plane::{Grid, Plane};
use crate::job::Job;
use overfit_math::classification::Ranking;
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// A slice of ranking measures about this many distances.
const DISTANCES_PER_SLICE: usize = 40_000;

pub struct Places {
    pub inputs: Vec<[f64; 2]>,
    as_plotted: Vec<[f64; 2]>,
    /// How many places in a row lie side by side.
    run_length: usize,
    places_per_slice: usize,
    /// Filled only as far as it has been needed.
    ranking: RefCell<Ranking>,
}

/// The centres of a grid's cells.
#[derive(Clone)]
pub struct Sheet {
    pub grid: Grid,
    pub places: Rc<Places>,
}

impl Sheet {
    pub fn new(plane: &Plane, points: &[[f64; 2]], grid: Grid) -> Self {
        let places = Places {
            run_length: grid.columns,
            ..Places::new(plane, points, &plane.centres(grid))
        };
        Self {
            grid,
            places: Rc::new(places),
        }
    }
}

impl Places {
    /// `points` and `places` are in the data's own units.
    pub fn new(plane: &Plane, points: &[[f64; 2]], places: &[[f64; 2]]) -> Self {
        let as_plotted = |places: &[[f64; 2]]| -> Vec<[f64; 2]> {
            places
                .iter()
                .map(|&place| plane.as_plotted(place))
                .collect()
        };
        Self {
            inputs: places.iter().map(|&place| plane.inputs(place)).collect(),
            as_plotted: as_plotted(places),
            run_length: 1,
            places_per_slice: DISTANCES_PER_SLICE.div_ceil(points.len()),
            ranking: RefCell::new(Ranking::new(&as_plotted(points))),
        }
    }

    /// Finishes the ranking first, if it must.
    pub fn ranking(&self) -> Ref<'_, Ranking> {
        while !self.is_done() {
            self.advance();
        }
        self.ranking.borrow()
    }
}

/// Ranking them.
impl Job for Places {
    fn progress(&self) -> f64 {
        self.ranking.borrow().place_count() as f64 / self.inputs.len() as f64
    }

    fn advance(&self) {
        let mut ranking = self.ranking.borrow_mut();
        let places = self
            .as_plotted
            .iter()
            .enumerate()
            .skip(ranking.place_count());
        for (index, &place) in places.take(self.places_per_slice) {
            match index % self.run_length {
                0 => ranking.add(place),
                _ => ranking.add_adjacent(place),
            }
        }
    }
}
