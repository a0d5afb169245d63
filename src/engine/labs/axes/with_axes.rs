//! A run whose figures follow the settings of axes.

use super::limits::Limits;
use super::settings::{ERROR_SCALE, ErrorScale, METRIC};
use crate::figure::{Axis, Content, Figure, Metric, Scale};
use crate::job::Jobs;
use crate::labs::{Download, Run, Scene, Training};
use crate::settings::Settings;

/// A linear axis from 0 that is made logarithmic starts at this share of its top.
const LOG_FOOT: f64 = 0.01;

pub struct WithAxes {
    run: Box<dyn Run>,
    metric: Metric,
    scale: ErrorScale,
    errors: Limits,
    x: Limits,
    y: Limits,
}

impl WithAxes {
    pub fn new(run: Box<dyn Run>, settings: &Settings) -> Self {
        Self {
            run,
            metric: settings.get(&METRIC),
            scale: settings.get(&ERROR_SCALE),
            errors: Limits::of_errors(settings),
            x: Limits::of_x(settings),
            y: Limits::of_y(settings),
        }
    }
}

impl Run for WithAxes {
    fn scene(&self) -> Scene {
        let mut scene = self.run.scene();
        for figure in &mut scene.figures {
            let warnings = match figure.content {
                Content::Data => [self.x.apply(&mut figure.x), self.y.apply(&mut figure.y)],
                Content::Errors { metric, linear_top } => {
                    rescale(&mut figure.y, self.scale, linear_top);
                    if metric.is_some_and(|metric| metric != self.metric) {
                        convert(figure, self.metric);
                    }
                    [self.errors.apply(&mut figure.y), None]
                }
                Content::Other => continue,
            };
            for warning in warnings.into_iter().flatten() {
                if !scene.warnings.contains(&warning) {
                    scene.warnings.push(warning);
                }
            }
        }
        scene
    }

    fn jobs(&self) -> Jobs<'_> {
        self.run.jobs()
    }

    fn training(&self) -> Option<Training> {
        self.run.training()
    }

    fn train(&mut self) {
        self.run.train();
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        self.run.predict(x)
    }

    fn classify(&self, places: &[[f64; 2]]) -> Option<Vec<f64>> {
        self.run.classify(places)
    }

    fn downloads(&self) -> Vec<Download> {
        self.run.downloads()
    }

    fn resamples(&self) -> Option<Vec<Vec<usize>>> {
        self.run.resamples()
    }
}

fn rescale(axis: &mut Axis, scale: ErrorScale, linear_top: f64) {
    let (low, high) = axis.range;
    match (scale, axis.scale) {
        (ErrorScale::Linear, Scale::Log | Scale::LogWithZero) => {
            (axis.scale, axis.range) = (Scale::Linear, (0.0, linear_top));
        }
        (ErrorScale::Log, Scale::Linear) => {
            (axis.scale, axis.range) = (Scale::LogWithZero, (low.max(LOG_FOOT * high), high));
        }
        _ => {}
    }
}

/// From the other metric.
fn convert(figure: &mut Figure, metric: Metric) {
    let (label, change): (_, fn(f64) -> f64) = match metric {
        Metric::Mse => ("MSE", |rmse| rmse * rmse.abs()),
        Metric::Rmse => ("RMSE", |mse| mse.abs().sqrt().copysign(mse)),
    };
    figure.marks.iter_mut().for_each(|mark| mark.map_y(change));
    let (low, high) = figure.y.range;
    figure.y = match figure.y.scale {
        Scale::Log => Axis::log(label, change(low), change(high)),
        Scale::LogWithZero => Axis::log_with_zero(label, change(low), change(high)),
        _ => Axis::linear(label, change(low), change(high)),
    };
}
