//! The plot of one-dimensional data on which labs draw their curves.

use crate::data::Dataset;
use crate::figure::{Axis, Figure, Ink, Mark, Values};
use crate::labs::Warning;
use crate::labs::axes::Limits;
use overfit_math::random::Stream;
use overfit_math::sorting::{ascending, ascending_whole};
use overfit_math::stats::{extent, variance};
use overfit_math::vector::linspace;
use std::rc::Rc;

const GRID_POINTS: usize = 401;
/// Up to this many rows, their x join the grid, so that a wild curve visibly meets each point.
const MOST_ROWS_IN_GRID: usize = 60;

/// Axes and a grid that depend on the data alone, so that they hold still while a slider moves.
#[derive(Clone)]
pub struct DataPlot {
    pub data: Rc<Dataset>,
    /// Where to evaluate curves, in the data's own units.
    pub grid: Values,
    /// The grid without any limits of x. What is measured on it does not change with the view.
    pub usual_grid: Values,
    pub x: Axis,
    pub y: Axis,
    /// The unseen points, if they are on show.
    pub unseen: Option<Rc<Dataset>>,
}

impl DataPlot {
    pub fn new(data: &Rc<Dataset>) -> Self {
        Self::with_unseen(data, false)
    }

    /// With `show`, takes in the data's unseen points too, if they have any.
    pub fn with_unseen(data: &Rc<Dataset>, show: bool) -> Self {
        let unseen = data.unseen.clone().filter(|_| show);
        let shown = || std::iter::once(data).chain(&unseen);
        let domain = data
            .source
            .iter()
            .flat_map(|source| <[f64; 2]>::from(source.truth.range()));
        let (low, high) =
            extent(shown().flat_map(|d| d.x.iter().copied()).chain(domain)).unwrap_or((0.0, 0.0));
        let (low, high) = Axis::linear("", low, high).range;
        let truth = data
            .truth()
            .into_iter()
            .flat_map(|truth| <[f64; 2]>::from(truth.extent()));
        let grid = grid(low, high, &data.x);
        Self {
            x: Axis::around(&data.x_label, [low, high], 0.025),
            y: Axis::around(
                &data.y_label,
                shown().flat_map(|d| d.y.iter().copied()).chain(truth),
                0.2,
            ),
            data: data.clone(),
            usual_grid: grid.clone(),
            grid,
            unseen,
        }
    }

    /// With curves that reach the limits of x, if any are set.
    pub fn within(mut self, limits: Limits) -> Self {
        let usual = self.x.range;
        limits.apply(&mut self.x);
        let (low, high) = self.x.range;
        if self.x.range != usual {
            let mut grid = linspace(low, high, self.grid.len());
            grid.extend(self.grid.iter().filter(|x| (low..high).contains(x)));
            let mut grid = ascending(&grid);
            grid.dedup();
            self.grid = grid.into();
        }
        self
    }

    /// An editable figure: `curves`, then the truth if it is known, then the points on top.
    pub fn figure(
        &self,
        id: &'static str,
        title: impl Into<String>,
        curves: impl IntoIterator<Item = Mark>,
    ) -> Figure {
        let unseen = self
            .unseen
            .iter()
            .map(|d| Mark::points("unseen", d.x.clone(), d.y.clone(), Ink::Test).label("unseen"));
        self.axes(id, title)
            .with(curves)
            .with(self.truth())
            .with([self.points()])
            .with(unseen)
    }

    /// The same figure with no marks, for a lab that draws the points in its own way.
    pub fn axes(&self, id: &'static str, title: impl Into<String>) -> Figure {
        Figure::new(id, title, self.x.clone(), self.y.clone())
            .of_data()
            .editable(true)
    }

    /// Evenly spaced over the span of `grid`, for curves that are too dear to evaluate on that.
    pub fn coarse_grid(&self, count: usize) -> Values {
        linspace(self.grid[0], self.grid[self.grid.len() - 1], count).into()
    }

    pub fn points(&self) -> Mark {
        Mark::points("data", self.data.x.clone(), self.data.y.clone(), Ink::Data).label("data")
    }

    pub fn truth(&self) -> Option<Mark> {
        let values = self.data.truth()?.values(&self.grid);
        Some(
            self.curve("truth", values, Ink::Truth)
                .weight(0.8)
                .label("truth"),
        )
    }

    pub fn curve(&self, id: &str, values: impl Into<Values>, ink: Ink) -> Mark {
        Mark::line(id, self.grid.clone(), values, ink)
    }

    /// The main fitted curve.
    pub fn fit(&self, values: impl Into<Values>, label: &str) -> Mark {
        self.curve("fit", values, Ink::Fit)
            .weight(1.25)
            .label(label)
    }

    /// Some of the points.
    pub fn rows(&self, id: &str, rows: &[usize], ink: Ink) -> Mark {
        let chosen = self.data.rows(rows);
        Mark::points(id, chosen.x, chosen.y, ink)
    }
}

/// A line from each point to its fitted value.
pub fn residual_lines(data: &Dataset, fitted: &[f64], ink: Ink) -> Mark {
    let ends = |row: usize| [(data.x[row], data.y[row]), (data.x[row], fitted[row])];
    Mark::segments((0..data.len()).map(ends), ink)
}

fn grid(low: f64, high: f64, rows: &[f64]) -> Values {
    let mut grid = linspace(low, high, GRID_POINTS);
    if rows.len() <= MOST_ROWS_IN_GRID {
        // A grid point that all but equals a row would add nothing.
        for &x in rows {
            let nearest = ((x - low) / (high - low) * (GRID_POINTS - 1) as f64).round() as usize;
            if let Some(point) = grid.get_mut(nearest)
                && (*point - x).abs() <= 1e-9 * (high - low)
            {
                *point = x;
            }
        }
        grid.extend(rows);
        grid = ascending(&grid);
    }
    grid.dedup();
    grid.into()
}

/// The standard deviation of `y`, or 1 if it is 0, as a unit to measure in.
pub fn spread_or_one(y: &[f64]) -> f64 {
    Some(variance(y).sqrt())
        .filter(|&spread| spread > 0.0)
        .unwrap_or(1.0)
}

/// At most `limit` rows of `data`, and the warning to show if some were left out. The rows with
/// the least and greatest x always stay, so that z keeps its meaning.
pub fn subsample(data: &Rc<Dataset>, limit: usize, seed: u32) -> (Rc<Dataset>, Option<Warning>) {
    if data.len() <= limit {
        return (data.clone(), None);
    }
    let mut rows = Stream::new(seed, "subsample", 0).permutation(data.len());
    let (low, high) = extent(data.x.iter().copied()).unwrap_or_default();
    for (place, end) in [low, high].into_iter().enumerate() {
        let found = rows[place..].iter().position(|&row| data.x[row] == end);
        rows.swap(place, place + found.unwrap_or(0));
    }
    let rows = ascending_whole(&rows[..limit]);
    let warning = Warning::Subsample {
        used: limit,
        rows: data.len(),
    };
    (Rc::new(data.rows(&rows)), Some(warning))
}
