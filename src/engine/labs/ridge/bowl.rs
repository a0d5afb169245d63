//! The view of a model with two weights, whose loss can be drawn whole.

use super::MOST_ROWS;
use super::settings::POWER;
use super::valley::{Pair, Row, Valley};
use super::verdict::BowlVerdict;
use crate::figure::number::latex;
use crate::figure::{Axis, Figure, Ink, Mark};
use crate::job::Jobs;
use crate::labs::common::{ALPHA, BOOTSTRAPS, DataPlot, spread_or_one, subsample};
use crate::labs::instruments::Spread;
use crate::labs::{Context, Readout, Run, Scene, Term, Warning};
use crate::settings::Slider;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::{mean, mean_squared_error, variance};
use std::rc::Rc;

/// The axes reach this many standard deviations of y from zero.
const REACH: f64 = 8.0;
/// The contours lie these multiples of y's sum of squares above the least loss.
const LEVELS: [f64; 4] = [0.1, 0.4, 0.9, 1.6];

pub struct BowlView {
    plot: DataPlot,
    warning: Option<Warning>,
    curve: Curve,
    alpha: f64,
    valley: Valley,
    verdict: BowlVerdict,
    /// With each resample's weights, with the penalty and without.
    spread: Rc<Spread<[Pair; 2]>>,
}

/// The model, less its two weights.
#[derive(Clone, Copy, PartialEq)]
struct Curve {
    scale: UnitScale,
    /// The mean of y, which the curve is built on.
    level: f64,
    power: i32,
}

impl Curve {
    fn features(self, x: f64) -> Pair {
        [self.power, self.power + 2].map(|power| self.scale.z(x).powi(power))
    }

    fn valley(self, points: impl Iterator<Item = (f64, f64)>) -> Valley {
        Valley::new(&Vec::from_iter(points.map(|(x, y)| Row {
            features: self.features(x),
            y: y - self.level,
        })))
    }

    fn values(self, [a, b]: Pair, x: &[f64]) -> Vec<f64> {
        x.iter()
            .map(|&x| self.features(x))
            .map(|[u, v]| self.level + a * u + b * v)
            .collect()
    }
}

fn coordinates(pairs: &[Pair]) -> [Vec<f64>; 2] {
    [0, 1].map(|j| pairs.iter().map(|pair| pair[j]).collect())
}

impl BowlView {
    pub fn new(context: &Context) -> Self {
        let settings = &context.settings;
        let (data, warning) = subsample(&context.data, MOST_ROWS, context.seed());
        let plot = context.plot(&data);
        let curve = Curve {
            scale: UnitScale::of(&data.x),
            level: mean(&data.y),
            power: settings.get(&POWER) as i32,
        };
        let alpha = settings.get(&ALPHA);
        let valley = curve.valley(data.x.iter().copied().zip(data.y.iter().copied()));
        let key = (data, plot.grid.clone(), curve, alpha, context.seed());
        let spread = context.cache.reuse(key, |key| {
            let (data, grid, curve, alpha, seed) = key.clone();
            Spread::new(&key.1, seed, data.len(), move |rows| {
                let valley = curve.valley(rows.iter().map(|&row| (data.x[row], data.y[row])));
                let weights = [alpha, 0.0].map(|alpha| valley.lowest(alpha));
                (curve.values(weights[0], &grid), weights)
            })
        });
        spread.refits.want(settings.get(&BOOTSTRAPS));
        let slider = Slider::of(&ALPHA, settings).expect("alpha has a slider");
        Self {
            verdict: BowlVerdict::of(&valley, alpha, &slider.stops),
            plot,
            warning,
            curve,
            alpha,
            valley,
            spread,
        }
    }

    fn fitted(&self, x: &[f64]) -> Vec<f64> {
        self.curve.values(self.valley.lowest(self.alpha), x)
    }

    /// The penalised and the plain weights of the resamples so far.
    fn resampled(&self) -> [Vec<Pair>; 2] {
        [0, 1].map(|which| {
            self.spread
                .refits
                .results()
                .iter()
                .map(|(_, weights)| weights[which])
                .collect()
        })
    }

    fn loss_figure(&self, id: &'static str, title: &str, alpha: f64, refits: &[Pair]) -> Figure {
        let spread = spread_or_one(&self.plot.data.y);
        let reach = REACH * spread;
        let mut marks = Vec::new();
        for (k, level) in LEVELS.into_iter().enumerate() {
            let height = level * self.plot.data.len() as f64 * spread * spread;
            let (a, b) = self.valley.contour(alpha, height, 100.0 * reach);
            marks.push(Mark::polygon(&a[..], &b[..], Ink::Fit).opacity(0.07));
            let contour = Mark::line(&format!("contour-{k}"), a, b, Ink::Fit);
            marks.push(contour.weight(0.4).opacity(0.6));
        }
        if !refits.is_empty() {
            let [a, b] = coordinates(refits);
            let dots = Mark::points("resamples", a, b, Ink::Spread);
            marks.push(dots.weight(0.6).opacity(0.7).label("resamples"));
        }
        let [a, b] = self.valley.lowest(alpha);
        marks.push(Mark::points("minimum", [a], [b], Ink::Fit).label("minimum"));
        let axis = |name| Axis::linear(name, -reach, reach);
        Figure::new(id, title, axis("Weight a"), axis("Weight b"))
            .with(marks)
            .equal_units()
    }

    fn fit_figure(&self) -> Figure {
        let mut marks = self.spread.marks();
        marks.push(self.plot.fit(self.fitted(&self.plot.grid), "fit"));
        self.plot.figure("fit", "The fit", marks)
    }

    fn readouts(&self) -> Vec<Readout> {
        let data = &self.plot.data;
        let [a, b] = coordinates(&self.resampled()[0]);
        let scatter = (variance(&a) + variance(&b)).sqrt();
        let error = mean_squared_error(&self.fitted(&data.x), &data.y).sqrt();
        vec![
            Readout::new(
                "condition",
                "Condition number",
                self.valley.condition(self.alpha),
            ),
            Readout::new("weight_scatter", "Spread of the weights", scatter).ink(Ink::Spread),
            Readout::new("train_rmse", "Training RMSE", error).ink(Ink::Train),
        ]
    }

    fn formula(&self) -> Vec<Term> {
        let lower = self.curve.power;
        let higher = lower + 2;
        let alpha = latex(self.alpha);
        vec![
            Term::new(format!(
                r"f(x) = \bar{{y}} + a z^{{{lower}}} + b z^{{{higher}}}, \quad"
            ))
            .ink(Ink::Fit),
            Term::new(format!(
                r"\text{{loss}} = \|y - f\|^2 + {alpha} \, (a^2 + b^2)"
            )),
        ]
    }
}

impl Run for BowlView {
    fn jobs(&self) -> Jobs<'_> {
        Jobs::in_turn().and(1, &self.spread)
    }

    fn scene(&self) -> Scene {
        let [penalised, plain] = &self.resampled();
        Scene {
            figures: vec![
                self.loss_figure("loss", "Penalised loss", self.alpha, penalised),
                self.loss_figure("plain-loss", "Loss with no penalty", 0.0, plain),
                self.fit_figure(),
            ],
            readouts: self.readouts(),
            formula: self.formula(),
            warnings: self.warning.iter().cloned().collect(),
            data: Some(self.plot.data.clone()),
            ..Scene::new(self.verdict)
        }
    }

    fn predict(&self, x: &[f64]) -> Option<Vec<f64>> {
        Some(self.fitted(x))
    }
}
