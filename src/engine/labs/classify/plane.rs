//! The part of the plane that is drawn, and the units in which the models see it.

use crate::data::Dataset;
use crate::figure::{Axis, Values};
use crate::labs::axes::Limits;
use overfit_math::contour::Field;
use overfit_math::scaling::UnitScale;

const MARGIN: f64 = 0.08;
/// Axes whose spans are within this ratio are taken to have the same units.
const MOST_ASPECT: f64 = 4.0;

/// It depends on the data alone, so that it holds still while a slider moves.
pub struct Plane {
    pub x: Axis,
    pub y: Axis,
    pub has_equal_units: bool,
    scales: [UnitScale; 2],
}

/// Cells that tile the plane.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

/// Where the probability passes 1/2, as one line with gaps.
#[derive(Clone)]
pub struct Boundary {
    pub x: Values,
    pub y: Values,
    pub pieces: usize,
}

impl Plane {
    pub fn new(data: &Dataset, limits: [Limits; 2]) -> Self {
        let mut x = Axis::around(&data.x_label, data.x.iter().copied(), MARGIN);
        let mut y = Axis::around(&data.y_label, data.y.iter().copied(), MARGIN);
        let aspect = (x.range.1 - x.range.0) / (y.range.1 - y.range.0);
        limits[0].apply(&mut x);
        limits[1].apply(&mut y);
        Self {
            x,
            y,
            has_equal_units: (1.0 / MOST_ASPECT..=MOST_ASPECT).contains(&aspect),
            scales: [UnitScale::of(&data.x), UnitScale::of(&data.y)],
        }
    }

    /// What logistic regression and the network take: the data span -1 to 1 on each axis.
    pub fn inputs(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [self.scales[0].z(x), self.scales[1].z(y)]
    }

    /// The units of distance, so that what looks near in the figure is near.
    pub fn as_plotted(&self, place: [f64; 2]) -> [f64; 2] {
        if self.has_equal_units {
            place
        } else {
            self.inputs(place)
        }
    }

    /// The cells' centres, top row first.
    pub fn centres(&self, grid: Grid) -> Vec<[f64; 2]> {
        let cell = |index: usize| [index % grid.columns, index / grid.columns].map(|k| k as f64);
        (0..grid.columns * grid.rows)
            .map(|index| self.centre(grid, cell(index)))
            .collect()
    }

    pub fn boundary(&self, grid: Grid, probabilities: &[f64]) -> Boundary {
        let field = Field {
            columns: grid.columns,
            values: probabilities,
        };
        let lines = field.contours(0.5);
        let mut places = lines.join(&[f64::NAN; 2]);
        places
            .iter_mut()
            .for_each(|place| *place = self.centre(grid, *place));
        Boundary {
            x: places.iter().map(|place| place[0]).collect(),
            y: places.iter().map(|place| place[1]).collect(),
            pieces: lines.len(),
        }
    }

    fn centre(&self, grid: Grid, [column, row]: [f64; 2]) -> [f64; 2] {
        [
            self.x.value_at((column + 0.5) / grid.columns as f64),
            self.y.value_at(1.0 - (row + 0.5) / grid.rows as f64),
        ]
    }
}
