//! A polynomial's weights: as bars, as a table, and in a script.

use super::{Fit, Powers};
use crate::figure::table::number_cell;
use crate::figure::{Axis, Figure, Ink, Mark, Ticks, Values};
use crate::labs::Download;
use crate::labs::common::spread_or_one;
use crate::labs::models::View;
use crate::labs::models::files::{array, gives_curve, script};
use crate::settings::Choice;
use overfit_math::scaling::UnitScale;
use overfit_math::stats::extent;
use overfit_math::vector::horner;

pub(super) fn figure(fit: &Fit, view: &View) -> Figure {
    let weights = fit.polynomial.weights();
    let powers: Values = (0..weights.len()).map(|power| power as f64).collect();
    let label = format!("Power of {}", fit.ridge.powers.id());
    let x = Axis::linear(label, -0.6, fit.ridge.degree.max(3) as f64 + 0.6)
        .ticks(Ticks::Whole)
        .measuring("Power");

    // The axis grows by a thousand at a time, so that it seldom moves during a drag.
    let unit = 10_f64.powf(spread_or_one(&view.plot.data.y).log10().floor());
    let (_, greatest) = extent(weights.iter().map(|weight| weight.abs())).unwrap_or_default();
    let reach = unit * 1e3_f64.powf((greatest / unit).log(1e3).ceil().max(1.0));
    let y = Axis::signed_log("Weight", -reach, reach, unit);
    Figure::new("weights", "The weights", x, y)
        .with([Mark::bars("weights", powers, weights, 0.8, Ink::Fit)])
        .tabulated("w")
}

pub(super) fn files(fit: &Fit, view: &View) -> Vec<Download> {
    let weights = fit.polynomial.weights();
    let needs_newton_form =
        !gives_curve(view, fit, |x| horner(&weights, fit.polynomial.scale.z(x)));
    vec![
        table(fit, needs_newton_form),
        numpy_script(fit, view, needs_newton_form),
    ]
}

fn table(fit: &Fit, needs_newton_form: bool) -> Download {
    let polynomial = &fit.polynomial;
    let UnitScale { centre, half_span } = polynomial.scale;
    let mut content = String::from(match fit.ridge.powers {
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

fn numpy_script(fit: &Fit, view: &View, needs_newton_form: bool) -> Download {
    let Fit {
        ridge, polynomial, ..
    } = fit;
    let predict = if needs_newton_form {
        let (nodes, gains): (Vec<f64>, Vec<f64>) = polynomial
            .factors
            .iter()
            .map(|factor| (factor.node, factor.gain))
            .unzip();
        format!(
            "\n# Summing those weights loses digits, so predict() uses the same polynomial in Newton form.\n\
             coefficients = {}\nnodes = {}\ngains = {}\n\n\n{FROM_NEWTON_FORM}",
            array(&polynomial.coefficients),
            array(&nodes),
            array(&gains),
        )
    } else {
        format!("\n\n{FROM_WEIGHTS}")
    };
    let UnitScale { centre, half_span } = polynomial.scale;
    let code = format!(
        "# f(x) = sum of weights[j] * z**j, where z = (x - centre) / half_span\n\
         centre, half_span = {centre:?}, {half_span:?}\nweights = {}\n{predict}",
        array(&polynomial.weights())
    );
    let intercept = if ridge.penalty.free_intercept {
        "free"
    } else {
        "penalised"
    };
    let about = format!(
        "degree {} in {}, alpha {:?}, {intercept} intercept",
        ridge.degree,
        ridge.powers.id(),
        ridge.penalty.alpha
    );
    script(view, &about, &code)
}
