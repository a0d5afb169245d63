//! The fitted weights, and a script that redraws the curve from them.

use super::settings::{POWERS, Powers};
use super::state::Fit;
use crate::figure::table::number_cell;
use crate::labs::Download;
use crate::settings::Choice;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::extent;

/// As a share of the range of y.
const MOST_ROUNDING: f64 = 1e-9;

pub fn downloads(lab: &Fit) -> Vec<Download> {
    let needs_newton_form = !weights_give_curve(lab);
    vec![
        weights_table(lab, needs_newton_form),
        numpy_script(lab, needs_newton_form),
    ]
}

/// Whether the weights, summed in 64 bits, give the curve at the data and all along the plot.
fn weights_give_curve(lab: &Fit) -> bool {
    let polynomial = &lab.checked().polynomial;
    let weights = polynomial.weights();
    let summed = |x: f64| {
        let z = polynomial.scale.z(x);
        weights.iter().rfold(0.0, |sum, weight| sum * z + weight)
    };
    let data = &lab.plot.data;
    let (low, high) = extent(data.y.iter().copied()).unwrap_or_default();
    let x = [&data.x[..], &lab.plot.grid[..]].concat();
    let mut curve = x.iter().zip(polynomial.values(&x));
    curve.all(|(&x, shown)| (summed(x) - shown).abs() <= MOST_ROUNDING * (high - low))
}

fn weights_table(lab: &Fit, needs_newton_form: bool) -> Download {
    let polynomial = &lab.checked().polynomial;
    let UnitScale { centre, half_span } = polynomial.scale;
    let mut content = String::from(match lab.settings.get(&POWERS) {
        Powers::Z => "power of z = (x - centre) / half_span,weight,centre,half_span",
        Powers::X => "power of x,weight,centre,half_span",
    });
    if needs_newton_form {
        content += ",newton_coefficient,node,gain";
    }
    for (power, weight) in polynomial.weights().into_iter().enumerate() {
        let mut numbers = vec![weight, centre, half_span];
        if needs_newton_form {
            let factor = polynomial.factors[power];
            numbers.extend([polynomial.coefficients[power], factor.node, factor.gain]);
        }
        let cells: Vec<String> = numbers.into_iter().map(number_cell).collect();
        content += &format!("\r\n{power},{}", cells.join(","));
    }
    Download {
        label: "Weights (CSV)",
        file_name: "weights.csv",
        note: needs_newton_form.then_some(
            "Summing these weights loses digits, so both files also give the curve in Newton form, which does not.",
        ),
        content: content + "\r\n",
    }
}

fn array(values: impl IntoIterator<Item = f64>) -> String {
    let literal = |value: f64| {
        if value.is_finite() {
            format!("{value:?}")
        } else {
            "np.nan".into()
        }
    };
    let literals: Vec<String> = values.into_iter().map(literal).collect();
    let lines: Vec<String> = literals
        .chunks(4)
        .map(|line| format!("    {},\n", line.join(", ")))
        .collect();
    format!("np.array([\n{}])", lines.concat())
}

/// A Python string literal in plain ASCII, which no header can break out of.
fn string(text: &str) -> String {
    let escape = |c: char| match c {
        ' '..='~' if c != '"' && c != '\\' => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

const FROM_WEIGHTS: &str = "def predict(x):
    z = (np.asarray(x, dtype=float) - centre) / half_span
    return np.polynomial.polynomial.polyval(z, weights)
";

const FROM_NEWTON_FORM: &str = "def predict(x):
    x = np.asarray(x, dtype=float)
    y = np.zeros_like(x)
    for coefficient, node, gain in zip(coefficients[::-1], nodes[::-1], gains[::-1]):
        y = y * ((x - node) * gain) + coefficient
    return y
";

fn numpy_script(lab: &Fit, needs_newton_form: bool) -> Download {
    let Fit { model, plot, .. } = lab;
    let polynomial = &lab.checked().polynomial;
    let data = &plot.data;
    let predict = if needs_newton_form {
        format!(
            "\n# Summing those weights loses digits, so predict() uses the same polynomial in Newton form.\n\
             coefficients = {}\nnodes = {}\ngains = {}\n\n\n{FROM_NEWTON_FORM}",
            array(polynomial.coefficients.iter().copied()),
            array(polynomial.factors.iter().map(|factor| factor.node)),
            array(polynomial.factors.iter().map(|factor| factor.gain)),
        )
    } else {
        format!("\n\n{FROM_WEIGHTS}")
    };
    let content = format!(
        r#""""The curve fitted in Overfit Lab: degree {degree} in {powers}, alpha {alpha:?}, {intercept} intercept."""

import numpy as np

x_label, y_label = {x_label}, {y_label}

# f(x) = sum of weights[j] * z**j, where z = (x - centre) / half_span
centre, half_span = {centre:?}, {half_span:?}
weights = {weights}
{predict}

if __name__ == "__main__":
    print(ascii(x_label), ascii(y_label), sep=",")
    for x in np.linspace({first:?}, {last:?}, 101):
        print(float(x), float(predict(x)), sep=",")
"#,
        degree = model.degree,
        powers = lab.settings.get(&POWERS).id(),
        alpha = model.penalty.alpha,
        intercept = if model.penalty.free_intercept {
            "free"
        } else {
            "penalised"
        },
        x_label = string(&data.x_label),
        y_label = string(&data.y_label),
        centre = polynomial.scale.centre,
        half_span = polynomial.scale.half_span,
        weights = array(polynomial.weights()),
        first = plot.grid[0],
        last = plot.grid[plot.grid.len() - 1],
    );
    Download {
        label: "NumPy script",
        file_name: "curve.py",
        note: None,
        content,
    }
}
