//! The view of a model with two weights, whose loss can be drawn whole.

use super::settings::POWER;
use super::valley::{Pair, Row, Valley};
use super::verdict::BowlVerdict;
use crate::data::Dataset;
use crate::figure::number::latex;
use crate::figure::{Axis, Figure, Ink, Mark, Values};
use crate::labs::common::{ALPHA, BOOTSTRAPS, DataPlot, Spread, spread_or_one};
use crate::labs::{Context, Readout, Run, Scene, Shared, Term, Warning};
use crate::settings::Slider;
use overfit_math::random::resample;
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
    scale: UnitScale,
    /// The mean of y, which the curve is built on.
    level: f64,
    power: i32,
    alpha: f64,
    seed: u32,
    rows: Vec<Row>,
    valley: Valley,
    verdict: BowlVerdict,
    refits: Shared<Refits>,
}

#[derive(PartialEq)]
struct Resampling {
    data: Rc<Dataset>,
    grid: Values,
    power: i32,
    alpha: f64,
    seed: u32,
}

struct Refits {
    spread: Spread,
    /// Each resample's weights, with the penalty and without.
    penalised: Vec<Pair>,
    plain: Vec<Pair>,
}

impl Refits {
    fn new(resampling: &Resampling) -> Self {
        Self {
            spread: Spread::new(resampling.grid.clone()),
            penalised: Vec::new(),
            plain: Vec::new(),
        }
    }

    /// The penalised and the plain weights of the resamples on show.
    fn shown(&self) -> [&[Pair]; 2] {
        let count = self.spread.wanted().min(self.plain.len());
        [&self.penalised[..count], &self.plain[..count]]
    }
}

fn features(z: f64, power: i32) -> Pair {
    [z.powi(power), z.powi(power + 2)]
}

fn coordinates(pairs: &[Pair]) -> [Vec<f64>; 2] {
    [0, 1].map(|j| pairs.iter().map(|pair| pair[j]).collect())
}

impl BowlView {
    pub fn new(context: &Context, data: &Rc<Dataset>, warning: Option<Warning>) -> Self {
        let settings = &context.settings;
        let plot = DataPlot::new(data);
        let scale = UnitScale::of(&data.x);
        let level = mean(&data.y);
        let power = settings.get(&POWER) as i32;
        let alpha = settings.get(&ALPHA);
        let row = |(&x, y): (&f64, &f64)| Row {
            features: features(scale.z(x), power),
            y: y - level,
        };
        let rows: Vec<Row> = data.x.iter().zip(&*data.y).map(row).collect();
        let valley = Valley::new(&rows);
        let slider = Slider::of(&ALPHA, settings).expect("alpha has a slider");
        let resampling = Resampling {
            data: data.clone(),
            grid: plot.grid.clone(),
            power,
            alpha,
            seed: context.seed(),
        };
        let refits = context.cache.reuse(resampling, Refits::new);
        refits.borrow_mut().spread.want(settings.get(&BOOTSTRAPS));
        Self {
            verdict: BowlVerdict::of(&valley, alpha, &slider.stops),
            seed: context.seed(),
            refits,
            plot,
            warning,
            scale,
            level,
            power,
            alpha,
            rows,
            valley,
        }
    }

    fn values(&self, [a, b]: Pair, x: &[f64]) -> Vec<f64> {
        x.iter()
            .map(|&x| features(self.scale.z(x), self.power))
            .map(|[u, v]| self.level + a * u + b * v)
            .collect()
    }

    fn fitted(&self, x: &[f64]) -> Vec<f64> {
        self.values(self.valley.lowest(self.alpha), x)
    }

    fn loss_figure(&self, id: &'static str, title: &str, alpha: f64, refits: &[Pair]) -> Figure {
        let spread = spread_or_one(&self.plot.data.y);
        let reach = REACH * spread;
        let mut marks = Vec::new();
        for (k, level) in LEVELS.into_iter().enumerate() {
            let height = level * self.rows.len() as f64 * spread * spread;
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
        marks.push(Mark::points("minimum", [a], [b], Ink::Fit).label("least loss"));
        let axis = |name| Axis::linear(name, -reach, reach);
        Figure::new(id, title, axis("Weight a"), axis("Weight b"))
            .with(marks)
            .equal_units()
    }

    fn fit_figure(&self) -> Figure {
        let mut marks = self.refits.borrow().spread.marks();
        marks.push(self.plot.fit(self.fitted(&self.plot.grid), "fit"));
        self.plot.figure("fit", "The fit", marks)
    }

    fn readouts(&self) -> Vec<Readout> {
        let data = &self.plot.data;
        let [a, b] = coordinates(self.refits.borrow().shown()[0]);
        let scatter = (variance(&a) + variance(&b)).sqrt();
        let error = mean_squared_error(&self.fitted(&data.x), &data.y).sqrt();
        vec![
            Readout::new(
                "condition",
                "Condition number",
                self.valley.condition(self.alpha),
            ),
            Readout::new("weight_scatter", "Scatter of the weights", scatter).ink(Ink::Spread),
            Readout::new("train_rmse", "Training RMSE", error).ink(Ink::Train),
        ]
    }

    fn formula(&self) -> Vec<Term> {
        let lower = self.power;
        let higher = self.power + 2;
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
    fn progress(&self) -> f64 {
        self.refits.borrow().spread.progress()
    }

    fn advance(&mut self) {
        let mut refits = self.refits.borrow_mut();
        let Some(k) = refits.spread.next() else {
            return;
        };
        let drawn = resample(self.seed, k, self.rows.len());
        let rows: Vec<Row> = drawn.into_iter().map(|row| self.rows[row]).collect();
        let valley = Valley::new(&rows);
        let weights = valley.lowest(self.alpha);
        refits.spread.push(self.values(weights, &self.plot.grid));
        refits.penalised.push(weights);
        refits.plain.push(valley.lowest(0.0));
    }

    fn scene(&self) -> Scene {
        let refits = self.refits.borrow();
        let [penalised, plain] = refits.shown();
        Scene {
            figures: vec![
                self.loss_figure("loss", "Penalised loss", self.alpha, penalised),
                self.loss_figure("plain-loss", "Plain loss", 0.0, plain),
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
