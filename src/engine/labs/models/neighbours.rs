//! The mean of the k nearest rows.

use super::{Estimator, Fitted, ModelKind, View, files};
use crate::data_settings::row_count;
use crate::figure::Ink;
use crate::figure::number::counted;
use crate::labs::{Download, Term, Warning};
use crate::settings::Setting;
use overfit_math::polynomial::{Points, Sample};

const K: Setting<usize> = Setting::count("k", "Neighbours k", 1, 200)
    .default(5)
    .presets(&[1.0, 5.0, 15.0])
    .stops_at(row_count)
    .help("How many of the nearest rows are averaged. A smaller k gives a more flexible curve.");

pub static NEIGHBOURS: ModelKind = ModelKind {
    id: "knn",
    label: "Nearest neighbours",
    settings: &[&K],
    options: &[],
    figure_settings: &[],
    is_nested: true,
    is_smooth: false,
    is_linear: true,
    most_rows: 2000,
    search: None,
    name: |settings| {
        format!(
            "the mean of {neighbours}",
            neighbours = counted(settings.get(&K), "neighbour", "neighbours")
        )
    },
    estimator: |settings| {
        Box::new(Nearest {
            k: settings.get(&K),
        })
    },
};

struct Nearest {
    k: usize,
}

impl Estimator for Nearest {
    fn fit(&self, points: &Points, rows: &[usize]) -> Box<dyn Fitted> {
        Box::new(Fit {
            sample: points.sample(rows),
            k: self.k,
        })
    }

    fn formula(&self, rows: usize) -> Vec<Term> {
        let k = self.k.min(rows);
        vec![
            Term::new(format!(
                r"f(x) = \frac{{1}}{{{k}}} \sum_{{i \,\in\, {k}\text{{ nearest}}}} y_i"
            ))
            .ink(Ink::Fit),
        ]
    }
}

struct Fit {
    sample: Sample,
    k: usize,
}

const PREDICT: &str = "@np.vectorize
def predict(x):
    distance = np.abs(seen_x - x)
    order = np.argsort(distance)
    reach = distance[order][np.searchsorted(np.cumsum(rows[order]), k)]
    tied = np.isclose(distance, reach, rtol=1e-9, atol=0)
    weight = rows * ((distance < reach) & ~tied)
    weight = weight + tied * rows * (k - weight.sum()) / rows[tied].sum()
    return weight @ mean_y / k
";

impl Fitted for Fit {
    fn values(&self, x: &[f64]) -> Vec<f64> {
        self.values_by_stage(&[self.k], x).remove(0)
    }

    fn values_by_stage(&self, ks: &[usize], x: &[f64]) -> Vec<Vec<f64>> {
        self.sample.nearest_means(ks, x)
    }

    fn warnings(&self, view: &View) -> Vec<Warning> {
        let rows = view.points.len();
        Vec::from_iter((self.k > rows).then_some(Warning::TooFewNeighbours {
            asked: self.k,
            rows,
        }))
    }

    fn files(&self, view: &View) -> Vec<Download> {
        let Sample { x, count, mean, .. } = self.sample.clone();
        let k = self.k.min(view.points.len());
        let predict = format!(
            "# In scikit-learn: KNeighborsRegressor({k}), but here rows tied at the k-th distance share what is left of k.\n\
             k = {k}\n\n\n{PREDICT}"
        );
        files::from_columns(
            view,
            &[("seen_x", x), ("rows", count), ("mean_y", mean)],
            &predict,
        )
    }
}
