//! The files that a fit offers: a table of its numbers, and a NumPy script that redraws it from them.

use super::estimator::{Fitted, View};
use crate::figure::table::number_cell;
use crate::labs::Download;
use overfit_math::sorting::ascending;
use overfit_math::stats::extent;
use overfit_math::trees::Tree;

/// As a share of the range of y.
const MOST_ROUNDING: f64 = 1e-9;

/// The name is that of a column in the table, and of an array in the script.
pub type Column = (&'static str, Vec<f64>);

/// `predict` is Python that defines `predict(x)` from the columns.
pub fn from_columns(view: &View, columns: &[Column], predict: &str) -> Vec<Download> {
    let names: Vec<&str> = columns.iter().map(|(name, _)| *name).collect();
    let line = |row: usize| {
        let cells: Vec<String> = columns
            .iter()
            .map(|(_, values)| number_cell(values[row]))
            .collect();
        cells.join(",") + "\r\n"
    };
    let lines: String = (0..columns[0].1.len()).map(line).collect();
    let table = Download {
        label: "The model’s numbers (CSV)",
        file_name: "model.csv",
        note: None,
        content: format!("{}\r\n{lines}", names.join(",")),
    };
    let arrays = columns
        .iter()
        .map(|(name, values)| format!("{name} = {}\n", array(values)));
    let code = format!("{}\n\n{predict}", String::from_iter(arrays));
    vec![table, script(view, &view.model.to_string(), &code)]
}

/// For a curve that has no formula in 64 bits. `values` are on the plot's grid.
pub fn of_curve(view: &View, values: Vec<f64>) -> Vec<Download> {
    let columns = [("grid", view.plot.grid.to_vec()), ("curve", values)];
    let mut files = from_columns(
        view,
        &columns,
        "def predict(x):\n    return np.interp(x, grid, curve)\n",
    );
    files[0].note = Some(
        "No formula gives this curve in 16-digit arithmetic, so both files hold the points that are drawn.",
    );
    files
}

/// For a fit that is constant between the thresholds of these trees.
pub fn of_staircase(
    view: &View,
    trees: &[Tree],
    fitted: &dyn Fitted,
    in_scikit_learn: &str,
) -> Vec<Download> {
    let splits = trees
        .iter()
        .flat_map(|tree| &tree.nodes)
        .filter_map(|node| node.split);
    let mut ends = ascending(&Vec::from_iter(splits.map(|split| split.threshold)));
    ends.dedup();
    ends.push(f64::MAX);
    let levels = fitted.values(&ends);
    let predict = format!(
        "# In scikit-learn: {in_scikit_learn}\ndef predict(x):\n    return level[np.searchsorted(up_to, x)]\n"
    );
    from_columns(view, &[("up_to", ends), ("level", levels)], &predict)
}

/// Whether a formula gives the curve at the data and all along the plot.
pub fn gives_curve(view: &View, fitted: &dyn Fitted, formula: impl Fn(f64) -> f64) -> bool {
    let data = &view.plot.data;
    let (low, high) = extent(data.y.iter().copied()).unwrap_or_default();
    let x = [&data.x[..], &view.plot.grid[..]].concat();
    let mut curve = x.iter().zip(fitted.values(&x));
    curve.all(|(&x, shown)| (formula(x) - shown).abs() <= MOST_ROUNDING * (high - low))
}

pub fn array(values: &[f64]) -> String {
    let literal = |value: &f64| {
        if value.is_finite() {
            format!("{value:?}")
        } else {
            "np.nan".into()
        }
    };
    let literals: Vec<String> = values.iter().map(literal).collect();
    let lines = literals
        .chunks(4)
        .map(|line| format!("    {},\n", line.join(", ")));
    format!("np.array([\n{}])", String::from_iter(lines))
}

/// A Python string literal in plain ASCII, which no header can break out of.
pub fn string(text: &str) -> String {
    let escape = |c: char| match c {
        ' '..='~' if c != '"' && c != '\\' => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// `code` defines `predict(x)`.
pub fn script(view: &View, about: &str, code: &str) -> Download {
    let (data, grid) = (&view.plot.data, &view.plot.grid);
    let content = format!(
        r#""""The curve fitted in Overfit Lab: {about}."""

import numpy as np

x_label, y_label = {x_label}, {y_label}

{code}

if __name__ == "__main__":
    print(ascii(x_label), ascii(y_label), sep=",")
    for x in np.linspace({first:?}, {last:?}, 101):
        print(float(x), float(predict(x)), sep=",")
"#,
        x_label = string(&data.x_label),
        y_label = string(&data.y_label),
        first = grid[0],
        last = grid[grid.len() - 1],
    );
    Download {
        label: "NumPy script",
        file_name: "curve.py",
        note: None,
        content,
    }
}
