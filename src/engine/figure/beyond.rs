//! Signs of what lies outside an axis's range.

use super::axis::{Axis, Scale};
use super::frame::Frame;
use super::mark::Mark;
use super::number::significant;
use super::rect::{Point, Rect};

const UP: Point = (0.0, -1.0);
pub const DOWN: Point = (0.0, 1.0);
const MOST_ARROWS: usize = 200;
/// How far below the top a peak's words are anchored, so that they fit to one side of the line.
const PEAK_DROP: f64 = 8.0;
/// As a last resort they stand this much farther along, past any lines that come down beside it.
const PEAK_DETOUR: f64 = 20.0;

/// Places on the edge of the plot, each with its direction, for arrows to the points `outside`.
pub fn exits(plot: Rect, mut outside: Vec<Point>) -> Vec<(Point, Point)> {
    outside.dedup_by(|a, b| {
        let a = plot.nearest(*a);
        let b = plot.nearest(*b);
        (a.0 - b.0).abs() + (a.1 - b.1).abs() < 5.0
    });
    let arrow = |point: Point| {
        let outwards = match point {
            (_, y) if y <= plot.top => UP,
            (_, y) if y >= plot.bottom => DOWN,
            (x, _) => ((x - plot.left - 0.5).signum(), 0.0),
        };
        (plot.nearest(point), outwards)
    };
    outside.into_iter().take(MOST_ARROWS).map(arrow).collect()
}

/// If a line rises above the plot: its greatest value in words, and the places that they may stand
/// beside, the best last. `crossings` are where it meets the frame.
pub fn peak(mark: &Mark, frame: &Frame, crossings: &[Point]) -> Option<(String, Vec<Point>)> {
    let plot = frame.plot;
    let points = frame.pixels(&mark.x, &mark.y).into_iter().zip(&*mark.y);
    let (summit, &value) = points
        .filter(|&((x, _), &y)| {
            (plot.left..=plot.right).contains(&x) && y.is_finite() && y > frame.y.range.1
        })
        .max_by(|a, b| a.1.total_cmp(b.1))?;
    let cuts = crossings
        .iter()
        .filter(|cut| cut.1 <= plot.top)
        .map(|cut| cut.0);
    let before = cuts.clone().filter(|&x| x <= summit.0).reduce(f64::max);
    let after = cuts.filter(|&x| x > summit.0).reduce(f64::min);
    let detour = after.map(|x| x + PEAK_DETOUR);
    let places = [detour, before, Some(summit.0), after]
        .into_iter()
        .flatten();
    let words = format!("peak {}", significant(value, 2));
    Some((words, places.map(|x| (x, plot.top + PEAK_DROP)).collect()))
}

/// Between a logarithmic range and its row for zero, a line would lie flat and pass for a plateau.
/// Returns its `points` with gaps there, and the places where it goes on down.
pub fn broken_below_range(axis: &Axis, y: &[f64], points: Vec<Point>) -> (Vec<Point>, Vec<Point>) {
    if axis.scale != Scale::LogWithZero {
        return (points, Vec::new());
    }
    let mut broken = Vec::with_capacity(points.len());
    let mut dives = Vec::new();
    let mut was_below = false;
    for (point, &y) in points.into_iter().zip(y) {
        let is_below = axis.is_below_range(y);
        if is_below && was_below {
            broken.push((f64::NAN, f64::NAN));
        } else if is_below {
            dives.push(point);
        }
        broken.push(point);
        was_below = is_below;
    }
    (broken, dives)
}
