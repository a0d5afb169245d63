//! The best boundary that there can be, and its error, for points whose two densities are known.

use super::plane::Boundary;
use super::problem::Problem;
use crate::data::{Densities, Population};
use crate::job::Task;
use std::rc::Rc;

pub fn boundary(problem: &Rc<Problem>, population: Population) -> Task<Boundary> {
    let problem = problem.clone();
    Task::later(move || {
        let grid = problem.coarse.grid;
        let (densities, places) = (Densities::of(population), problem.plane.centres(grid));
        // The boundary is traced at 1/2, and log odds change more evenly than a probability does.
        let row = move |row: usize| {
            let places = &places[row * grid.columns..][..grid.columns];
            Task::ready(Vec::from_iter(
                places.iter().map(|&place| 0.5 + densities.log_odds(place)),
            ))
        };
        Task::each(grid.rows, row).map(move |rows| problem.plane.boundary(grid, &rows.concat()))
    })
}

pub fn error(&population: &Population) -> Task<f64> {
    Task::later(move || {
        let densities = Densities::of(population);
        Task::each(Densities::STRIPS, move |strip| {
            Task::ready(densities.overlap_in(strip))
        })
        .map(|parts| parts.iter().sum())
    })
}
