//! A figure in words, for people who cannot see it.

use super::mark::{Geometry, Mark};
use super::number::{brief, counted};
use super::plot::Figure;
use overfit_math::stats::extent;

impl Figure {
    pub fn description(&self) -> String {
        if let Some(summary) = &self.summary {
            return format!("{}: {summary}", self.title);
        }
        let mut sentences = vec![format!("{}.", self.title)];
        if !self.x.label.is_empty() && !self.y.label.is_empty() {
            sentences.push(format!("{} against {}.", self.y.label, self.x.label));
        }
        let heading = sentences.len();
        sentences.extend(
            self.marks
                .iter()
                .filter_map(|mark| self.describe(&mark.as_drawn()))
                .take(8),
        );
        if sentences.len() == heading {
            // A diagram keeps its numbers in series that are not drawn as they stand.
            let series = self.series();
            let range = extent(series.iter().flat_map(|series| series.y.iter().copied()));
            let summary = |(low, high)| {
                format!(
                    "In the table view: {} series between {} and {}.",
                    series.len(),
                    brief(low),
                    brief(high)
                )
            };
            sentences.extend(range.map(summary));
        }
        sentences.join(" ")
    }

    fn describe(&self, mark: &Mark) -> Option<String> {
        let name = if mark.label.is_empty() {
            &mark.id
        } else {
            &mark.label
        };
        let x_value = |x: f64| self.x.written(x, 4);
        let y_value = |y: f64| self.y.written(y, 3);
        let range = |values: &[f64], write: &dyn Fn(f64) -> String| {
            extent(values.iter().copied())
                .map(|(low, high)| format!("between {} and {}", write(low), write(high)))
        };
        let between = |values: &[f64]| range(values, &y_value);
        let words = match &mark.geometry {
            _ if name.is_empty() => return None,
            Geometry::Line => {
                let mut finite = mark
                    .x
                    .iter()
                    .zip(&*mark.y)
                    .filter(|(x, y)| x.is_finite() && y.is_finite());
                let at = |(x, y): (&f64, &f64)| format!("{} at {}", y_value(*y), x_value(*x));
                let first = finite.next()?;
                let up = self.y.fractions();
                let leaves = mark.y.iter().any(|&y| up(y) < 0.0 || up(y) > 1.0);
                let exit = if leaves { ", and leaves the plot" } else { "" };
                format!(
                    "goes from {} to {}, stays {}{exit}",
                    at(first),
                    at(finite.next_back().unwrap_or(first)),
                    between(&mark.y)?
                )
            }
            Geometry::Points(..) => {
                format!(
                    "{} {}",
                    counted(mark.y.len(), "point", "points"),
                    between(&mark.y)?
                )
            }
            Geometry::Bars(_) => format!(
                "{} {}",
                counted(mark.y.len(), "bar", "bars"),
                between(&mark.y)?
            ),
            Geometry::Band(upper) => {
                let widths: Vec<f64> = upper
                    .iter()
                    .zip(&*mark.y)
                    .map(|(upper, lower)| upper - lower)
                    .collect();
                format!("a band {} wide", range(&widths, &brief)?)
            }
            Geometry::Cloud(curves) => counted(curves.len(), "curve", "curves"),
            Geometry::Heatmap(heatmap) | Geometry::Surface(heatmap) => {
                format!("a heat map of values {}", range(&heatmap.cells, &brief)?)
            }
            Geometry::VerticalRule => format!("at {}", x_value(mark.x[0])),
            Geometry::HorizontalRule => format!("at {}", y_value(mark.y[0])),
            _ => return None,
        };
        Some(format!("{name}: {words}."))
    }
}
