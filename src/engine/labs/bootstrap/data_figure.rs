//! The points, with how often the latest resample drew each.

use super::state::Bootstrap;
use super::words::name;
use crate::data::Dataset;
use crate::figure::{Figure, Geometry, Ink, Mark, Values};
use crate::labs::fit::times_drawn;
use overfit_math::bootstrap::Statistic;
use overfit_math::random::resample;
use overfit_math::stats::mean;

/// More rings than this would only hide the points.
const MOST_RINGS: usize = 500;

pub fn figure(lab: &Bootstrap) -> Figure {
    let (plot, number) = (&lab.plot, lab.drawn());
    let label = match lab.statistic {
        Statistic::Slope | Statistic::Correlation => "least squares",
        of_y => name(of_y),
    };
    let mut marks = vec![plot.fit(line(lab, &plot.data), label)];
    let figure = |marks| plot.figure("data", "One resample", marks);
    let Some(latest) = number.checked_sub(1) else {
        return figure(marks);
    };
    let rows = resample(lab.seed, latest, plot.data.len());
    let resampled = line(lab, &plot.data.rows(&rows));
    marks.push(
        plot.curve("resample", resampled, Ink::Highlight)
            .label(format!("resample {number}")),
    );
    let is_shown = |mark: &Mark| match mark.geometry {
        Geometry::Points(..) => rows.len() <= MOST_RINGS,
        // Random x crowd together, and a ring or its lack already says 1 or 0.
        Geometry::Text => !["0", "1"].contains(&mark.label.as_str()),
        _ => true,
    };
    marks.extend(times_drawn(plot, &rows).into_iter().filter(is_shown));
    figure(marks)
}

/// On the plot's grid: the level of a statistic of y, or else the least-squares line.
fn line(lab: &Bootstrap, Dataset { x, y, .. }: &Dataset) -> Values {
    let (level, slope) = match lab.statistic {
        Statistic::Slope | Statistic::Correlation => (mean(y), Statistic::Slope.of(x, y)),
        of_y => (of_y.of(x, y), 0.0),
    };
    let centre = mean(x);
    lab.plot
        .grid
        .iter()
        .map(|x| level + slope * (x - centre))
        .collect()
}
