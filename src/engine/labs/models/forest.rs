//! A forest: the mean of trees on bootstrap resamples.

use super::tree::DEPTH;
use super::{Details, Estimator, Fitted, ModelKind, Search, View, files};
use crate::data_settings::SEED;
use crate::figure::number::counted;
use crate::figure::{Ink, Mark};
use crate::labs::{Download, Readout, Term};
use crate::settings::Setting;
use overfit_math::polynomial::Points;
use overfit_math::random::resample;
use overfit_math::trees::Forest;

const MOST_TREES_DRAWN: usize = 50;

pub const TREES: Setting<usize> = Setting::count("trees", "Number of trees", 1, 500)
    .default(50)
    .presets(&[1.0, 10.0, 100.0])
    .help("How many trees are averaged. Each is grown on a bootstrap resample of its own.");

pub static FOREST: ModelKind = ModelKind {
    id: "forest",
    label: "Forest",
    settings: &[&TREES, &DEPTH.default(3)],
    options: &[&SEED],
    figure_settings: &[],
    is_nested: true,
    is_smooth: false,
    is_linear: false,
    most_rows: 300,
    search: Some(Search {
        key: "depth",
        values: &[5.0, 2.0, 12.0, 1.0],
        most_rows_visited: 600,
    }),
    name: |settings| {
        format!(
            "a forest of {trees} of depth {depth}",
            trees = counted(settings.get(&TREES), "tree", "trees"),
            depth = settings.get(&DEPTH)
        )
    },
    estimator: |settings| {
        Box::new(Bagging {
            trees: settings.get(&TREES),
            depth: settings.get(&DEPTH),
            seed: settings.get(&SEED) as u32,
        })
    },
};

#[derive(Clone, Copy)]
struct Bagging {
    trees: usize,
    depth: usize,
    seed: u32,
}

impl Bagging {
    /// They are drawn from the rows in order of x, so the order of the table does not matter.
    fn resamples(
        self,
        points: &Points,
        rows: &[usize],
    ) -> impl Iterator<Item = Vec<usize>> + use<> {
        let rows = points.in_order(rows);
        (0..self.trees).map(move |tree| {
            resample(self.seed, tree, rows.len())
                .into_iter()
                .map(|pick| rows[pick])
                .collect()
        })
    }
}

impl Estimator for Bagging {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        Box::new(Fit {
            forest: Forest::new(points, self.resamples(points, rows), self.depth),
            bagging: *self,
        })
    }

    fn formula(&self, _: usize) -> Vec<Term> {
        let trees = self.trees;
        vec![
            Term::new(format!(
                r"f(x) = \frac{{1}}{{{trees}}} \sum_{{b=1}}^{{{trees}}} T_b(x), \;"
            ))
            .ink(Ink::Fit),
            Term::new(r"T_b \; \text{grown on resample} \; b"),
        ]
    }
}

struct Fit {
    forest: Forest,
    bagging: Bagging,
}

impl Fitted for Fit {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        self.values_by_stage(&[self.bagging.trees], x).remove(0)
    }

    fn values_by_stage(&self, counts: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        self.forest.means(counts, x)
    }

    fn details(&self, view: &View) -> Details {
        let View { plot, points, .. } = view;
        let drawn = self.forest.trees.iter().take(MOST_TREES_DRAWN);
        let curves: Vec<_> = drawn
            .map(|tree| tree.values(usize::MAX, &plot.grid).into())
            .collect();
        let key = match self.bagging.trees > curves.len() {
            true => format!("the first {MOST_TREES_DRAWN} trees"),
            false => counted(curves.len(), "tree", "trees"),
        };
        let figure = plot
            .axes("trees", "The trees (plain bagging)")
            .editable(false)
            .with([
                Mark::cloud("tree", plot.grid.clone(), curves, Ink::Muted).label(key),
                plot.curve("mean", self.values(&plot.grid), Ink::Fit)
                    .label("mean"),
            ]);
        let resamples = self
            .bagging
            .resamples(points, &Vec::from_iter(0..points.len()));
        let error = self.forest.out_of_bag_rmse(points, resamples);
        Details {
            figures: vec![figure],
            readouts: vec![Readout::new("oob_rmse", "Out-of-bag RMSE", error).ink(Ink::Test)],
            ..Details::default()
        }
    }

    fn files(&self, view: &View) -> Vec<Download> {
        let Bagging { trees, depth, .. } = self.bagging;
        let call = format!(
            "RandomForestRegressor({trees}, max_depth={depth}), which draws other resamples"
        );
        files::of_staircase(view, &self.forest.trees, self, &call)
    }
}
