//! The axes: fitted to the data alone, so that they hold still during a drag, unless they are set.

use super::errors::Scored;
use super::settings::{
    AGAINST, Against, ERROR_MAX, ERROR_MIN, ERROR_SCALE, ErrorScale, METRIC, Metric, TOP_DEGREE,
    X_MAX, X_MIN, Y_MAX, Y_MIN,
};
use crate::figure::{Axis, Scale};
use crate::labs::Warning;
use crate::labs::common::{DEGREE, DataPlot, MAX_DEGREE};
use crate::settings::{Setting, Settings};
use overfit_math::sorting::ascending;
use overfit_math::stats::extent;
use overfit_math::vector::linspace;

/// With up to this many distinct x, the degree axis ends where the fit passes through them all.
const FEW_POINTS: usize = 20;
/// Rows are ample if even the top degree's training error is this share of the best held-out one.
const AMPLE: f64 = 0.7;
/// Errors within this ratio of each other are best compared on a linear axis.
const CLOSE: f64 = 4.0;

type Limits = [Setting<Option<f64>>; 2];
const X_LIMITS: Limits = [X_MIN, X_MAX];
const Y_LIMITS: Limits = [Y_MIN, Y_MAX];
const ERROR_LIMITS: Limits = [ERROR_MIN, ERROR_MAX];

/// Gives `axis` the limits that are set, or says why they make no axis.
fn limit(axis: &mut Axis, limits: &Limits, settings: &Settings) -> Option<Warning> {
    let is_log = axis.scale != Scale::Linear;
    // A logarithmic axis has its place for 0 already.
    let set_low = settings.get(&limits[0]).filter(|&low| !is_log || low > 0.0);
    let set_high = settings.get(&limits[1]);
    set_low.or(set_high)?;
    let low = set_low.unwrap_or(axis.range.0);
    let high = set_high.unwrap_or(axis.range.1);
    if high - low <= 1e-12 * high.abs().max(1e-100) {
        return Some(Warning::EmptyAxis {
            key: limits[0].key,
            low,
            high,
        });
    }
    axis.range = (low, high);
    None
}

pub fn limit_plot(plot: &mut DataPlot, settings: &Settings) -> Vec<Warning> {
    let usual = plot.x.range;
    let of_x = limit(&mut plot.x, &X_LIMITS, settings);
    let of_y = limit(&mut plot.y, &Y_LIMITS, settings);
    let (low, high) = plot.x.range;
    if plot.x.range != usual {
        let mut grid = linspace(low, high, plot.grid.len());
        grid.extend(plot.grid.iter().filter(|x| (low..high).contains(x)));
        let mut grid = ascending(&grid);
        grid.dedup();
        plot.grid = grid.into();
    }
    of_x.into_iter().chain(of_y).collect()
}

pub fn top_degree(settings: &Settings, distinct_x: usize) -> usize {
    let exact = distinct_x.saturating_sub(1).max(3);
    match settings.get(&TOP_DEGREE) {
        Some(top) => top.round() as usize,
        None if distinct_x <= FEW_POINTS && settings.get(&DEGREE) <= exact => exact,
        None => MAX_DEGREE,
    }
}

/// `wide` is a range of RMSE for any model of the data. `unpenalised` are the errors of every degree
/// at alpha 0, once they are in. `noise` is the least that a test error can be.
pub fn error_axis(
    settings: &Settings,
    wide: (f64, f64),
    unpenalised: Option<&[Scored]>,
    noise: Option<f64>,
) -> (Axis, Option<Warning>) {
    let metric = settings.get(&METRIC);
    let label = match metric {
        Metric::Rmse => "RMSE",
        Metric::Mse => "MSE",
    };
    let close = unpenalised.and_then(|errors| close_range(errors, noise, settings.get(&AGAINST)));
    let is_linear = match settings.get(&ERROR_SCALE) {
        ErrorScale::Auto => close.is_some(),
        scale => scale == ErrorScale::Linear,
    };
    let from_zero = || {
        (
            0.0,
            unpenalised.map_or(wide.1, |errors| 1.5 * errors[0].loo),
        )
    };
    let mut axis = if is_linear {
        let (low, high) = close.unwrap_or_else(from_zero);
        Axis::linear(label, metric.of(low), metric.of(high))
    } else {
        let (low, high) = close.filter(|range| range.0 > 0.0).unwrap_or(wide);
        Axis::log_with_zero(label, metric.of(low), metric.of(high))
    };
    let warning = limit(&mut axis, &ERROR_LIMITS, settings);
    (axis, warning)
}

/// With ample rows all that matters happens within a narrow range, which is this.
fn close_range(errors: &[Scored], noise: Option<f64>, against: Against) -> Option<(f64, f64)> {
    let (best, _) = extent(errors.iter().map(|scored| scored.loo))?;
    let floor = errors[MAX_DEGREE].train;
    // The elbow starts at the straight line. A large alpha or a small sample does as badly as a flat one.
    let start = match against {
        Against::Degree => best + 2.0 * (errors[1].loo - best),
        Against::Alpha | Against::N => 1.1 * errors[0].loo,
    };
    let high = start.min(1.1 * errors[0].loo).max(1.25 * best);
    let least = floor.min(noise.unwrap_or(floor));
    let low = match against {
        Against::N => 0.0,
        Against::Degree | Against::Alpha => (least - 0.08 * (high - least)).max(0.0),
    };
    (floor > AMPLE * best && high < CLOSE * best).then_some((low, high))
}
