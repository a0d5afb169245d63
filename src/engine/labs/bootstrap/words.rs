//! The names of the statistics, the readouts and the formula.

use super::state::Bootstrap;
use crate::figure::Ink;
use crate::labs::{Readout, Term, Warning};
use crate::text::capitalised;
use overfit_math::bootstrap::{Statistic, Summary, standard_deviation};

/// Inside a sentence.
pub fn name(statistic: Statistic) -> &'static str {
    match statistic {
        Statistic::Mean => "mean",
        Statistic::Median => "median",
        Statistic::Max => "maximum",
        Statistic::Slope => "slope",
        Statistic::Correlation => "correlation",
    }
}

pub fn readouts(lab: &Bootstrap, summary: &Summary) -> Vec<Readout> {
    let is_in = summary.is_defined() || lab.drawn() == lab.count;
    let of_resamples =
        |id, label, value| Readout::awaiting(id, label, is_in.then_some(value)).ink(Ink::Spread);
    let mut readouts = Vec::new();
    if let Some(coverage) = &lab.coverage {
        let share = coverage
            .tally()
            .map(|(covering, defined)| covering as f64 / defined as f64);
        readouts.push(Readout::awaiting("coverage", "Coverage", share));
    }
    readouts.extend([
        Readout::new("estimate", label(lab.statistic), lab.estimate).ink(Ink::Fit),
        of_resamples("standard_error", "Standard error", summary.standard_error),
    ]);
    if lab.statistic == Statistic::Mean && lab.coverage.is_none() {
        let y = &lab.plot.data.y;
        let error = standard_deviation(y) / (y.len() as f64).sqrt();
        readouts.push(Readout::new("formula_standard_error", "s/√n", error).ink(Ink::Reference));
    }
    readouts.extend([
        of_resamples("lower", "2.5%", summary.lower),
        of_resamples("upper", "97.5%", summary.upper),
    ]);
    readouts
}

/// At the start of a label.
pub fn label(statistic: Statistic) -> String {
    capitalised(name(statistic).to_string())
}

pub fn formula(statistic: Statistic) -> Vec<Term> {
    let definition = match statistic {
        Statistic::Mean => r"\bar y",
        Statistic::Median => r"\operatorname{median}(y)",
        Statistic::Max => r"\max_i y_i",
        Statistic::Slope => r"s_{xy} / s_x^2",
        Statistic::Correlation => r"s_{xy} / (s_x s_y)",
    };
    vec![
        Term::new(format!(r"t = {definition},\quad")).ink(Ink::Fit),
        Term::new(r"\text{standard error} = \operatorname{sd}(t^*_1, \dots, t^*_B)")
            .ink(Ink::Spread),
    ]
}

pub fn warning(lab: &Bootstrap, summary: &Summary) -> Option<Warning> {
    (lab.estimate.is_finite() && summary.undefined > 0).then(|| Warning::UndefinedOnResamples {
        statistic: name(lab.statistic),
        undefined: summary.undefined,
        resamples: lab.drawn(),
    })
}
