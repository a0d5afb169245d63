//! A regression tree.

mod diagram;

use super::{Details, Estimator, Fitted, ModelKind, View, files};
use crate::figure::Ink;
use crate::labs::{Download, Term};
use crate::settings::Setting;
use overfit_math::polynomial::Points;
use overfit_math::trees::Tree;

pub const DEPTH: Setting<usize> = Setting::whole("depth", "Tree depth", 0, 12)
    .default(2)
    .presets(&[1.0, 3.0, 12.0])
    .help("How many times a tree may split, from its root to a leaf.");

pub static TREE: ModelKind = ModelKind {
    id: "tree",
    label: "Tree",
    settings: &[&DEPTH],
    options: &[],
    figure_settings: &[&diagram::LEAF],
    is_nested: true,
    is_smooth: false,
    is_linear: false,
    most_rows: 2000,
    search: None,
    name: |settings| format!("a tree of depth {depth}", depth = settings.get(&DEPTH)),
    estimator: |settings| {
        Box::new(Cart {
            depth: settings.get(&DEPTH),
        })
    },
};

struct Cart {
    depth: usize,
}

impl Estimator for Cart {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        Box::new(Tree::on_line(&points.sample(rows), self.depth))
    }

    fn formula(&self, _: usize) -> Vec<Term> {
        vec![
            Term::new(r"f(x) = \text{mean of } y_i \text{ in the leaf of } x, \;").ink(Ink::Fit),
            Term::new(r"\text{each split minimising} \; \sum_i (y_i - f(x_i))^2"),
        ]
    }
}

impl Fitted for Tree {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        Tree::values(self, usize::MAX, x)
    }

    fn values_by_stage(&self, depths: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        depths
            .iter()
            .map(|&depth| Tree::values(self, depth, x))
            .collect()
    }

    fn details(&self, view: &View) -> Details {
        diagram::details(self, view)
    }

    fn files(&self, view: &View) -> Vec<Download> {
        let call = format!(
            "DecisionTreeRegressor(max_depth={})",
            view.model.settings.get(&DEPTH)
        );
        files::of_staircase(view, std::slice::from_ref(self), self, &call)
    }
}
