//! Gradient boosting with trees.

use super::tree::DEPTH;
use super::{Details, Estimator, Fitted, ModelKind, Search, View, files};
use crate::figure::number::{brief, counted, latex};
use crate::figure::{Axis, Figure, Ink, Mark, Values};
use crate::labs::{Download, Term};
use crate::settings::Setting;
use overfit_math::polynomial::Points;
use overfit_math::trees::Boosting;

const ROUNDS: Setting<usize> = Setting::count("rounds", "Number of rounds", 0, 1000)
    .default(30)
    .presets(&[0.0, 1.0, 30.0, 1000.0])
    .help("How many trees are added, each fitted to the residuals of those before it.");

const RATE: Setting<f64> = Setting::logarithmic("rate", "Learning rate", 0.001, 1.0)
    .default(0.1)
    .help("Each tree is multiplied by this number before it is added.");

pub static BOOSTING: ModelKind = ModelKind {
    id: "boosting",
    label: "Boosting",
    settings: &[&ROUNDS, &RATE, &DEPTH.default(1)],
    options: &[],
    figure_settings: &[],
    is_nested: true,
    is_smooth: false,
    is_linear: false,
    most_rows: 500,
    search: Some(Search {
        key: "depth",
        values: &[3.0],
        most_rows_visited: 600,
    }),
    name: |settings| {
        let (rounds, rate) = (
            counted(settings.get(&ROUNDS), "round", "rounds"),
            brief(settings.get(&RATE)),
        );
        format!(
            "boosting for {rounds} at rate {rate} and depth {depth}",
            depth = settings.get(&DEPTH)
        )
    },
    estimator: |settings| {
        Box::new(Rounds {
            count: settings.get(&ROUNDS),
            rate: settings.get(&RATE),
            depth: settings.get(&DEPTH),
        })
    },
};

struct Rounds {
    count: usize,
    rate: f64,
    depth: usize,
}

impl Estimator for Rounds {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        Box::new(Boosting::new(
            points.sample(rows),
            self.count,
            self.rate,
            self.depth,
        ))
    }

    fn formula(&self, _: usize) -> Vec<Term> {
        let (count, rate) = (self.count, latex(self.rate));
        vec![
            Term::new(format!(
                r"f(x) = \bar{{y}} + {rate} \sum_{{m=1}}^{{{count}}} T_m(x), \;"
            ))
            .ink(Ink::Fit),
            Term::new(r"T_m \; \text{fitted to} \; y - f_{m-1}"),
        ]
    }
}

impl Fitted for Boosting {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        self.values_by_stage(&[self.trees.len()], x).remove(0)
    }

    fn values_by_stage(&self, rounds: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        Boosting::values(self, rounds, x)
    }

    fn details(&self, view: &View) -> Details {
        let (plot, data) = (&view.plot, &view.plot.data);
        let fitted = Fitted::values(self, &data.x);
        let residuals: Values = data
            .y
            .iter()
            .zip(fitted)
            .map(|(y, fitted)| y - fitted)
            .collect();
        // Those of round 0, so that the axis holds still as they shrink.
        let first = data.y.iter().map(|y| y - self.start);
        let title = format!("Residuals for round {round}", round = self.trees.len() + 1);
        let figure = Figure::new(
            "residuals",
            title,
            plot.x.clone(),
            Axis::around("Residual", first, 0.15),
        )
        .with([
            Mark::horizontal_rule(0.0, Ink::Muted),
            plot.curve(
                "next",
                self.next_tree().values(usize::MAX, &plot.grid),
                Ink::Highlight,
            )
            .label("next tree"),
            Mark::points("residuals", data.x.clone(), residuals, Ink::Data).weight(0.8),
        ]);
        Details {
            figures: vec![figure],
            ..Details::default()
        }
    }

    fn files(&self, view: &View) -> Vec<Download> {
        let call = format!(
            "GradientBoostingRegressor(n_estimators={}, learning_rate={:?}, max_depth={})",
            self.trees.len(),
            self.rate,
            view.model.settings.get(&DEPTH)
        );
        files::of_staircase(view, &self.trees, self, &call)
    }
}
