//! The sum, written out with its weights.

use super::problem::Problem;
use crate::figure::Ink;
use crate::figure::number::{latex, significant};
use crate::labs::Term;
use nalgebra::DVector;
use overfit_math::linear_basis::{Basis, BasisKind};
use overfit_math::stats::variance;

/// "z", "z + 0.5" or "z - 0.25".
fn shifted(by: f64) -> String {
    match by {
        _ if by.abs() < 1e-12 => "z".into(),
        _ if by < 0.0 => format!("z + {}", latex(-by)),
        _ => format!("z - {}", latex(by)),
    }
}

fn function(basis: Basis, j: usize) -> String {
    let multiple = if j > 2 {
        j.div_ceil(2).to_string()
    } else {
        String::new()
    };
    match basis.kind {
        _ if j == 0 => String::new(),
        BasisKind::Polynomial if j == 1 => "z".into(),
        BasisKind::Polynomial => format!("z^{j}"),
        BasisKind::Radial => format!("g({})", shifted(basis.knot(j) + basis.cell() / 2.0)),
        BasisKind::Fourier if j % 2 == 1 => format!(r"\sin {multiple} \pi z"),
        BasisKind::Fourier => format!(r"\cos {multiple} \pi z"),
        BasisKind::Relu => format!("({})_+", shifted(basis.knot(j))),
    }
}

pub fn formula(problem: &Problem, weights: &DVector<f64>) -> Vec<Term> {
    let Problem {
        level, unit, basis, ..
    } = *problem;
    // A level far from zero needs every digit down to the spread of y.
    let digits = (level.abs() / variance(&problem.plot.data.y).sqrt())
        .log10()
        .clamp(0.0, 12.0) as usize
        + 3;
    let lead = if level == 0.0 {
        String::new()
    } else {
        format!(r"\text{{{}}}", significant(level, digits))
    };
    let plus = if lead.is_empty() { "" } else { "+" };
    let is_scaled = unit != 1.0;
    let scaling = if is_scaled {
        format!(r"{plus} {} \times \lbrack", latex(unit))
    } else {
        String::new()
    };

    let mut terms = vec![Term::new(format!("f(x) = {lead} {scaling}")).ink(Ink::Fit)];
    for (j, &weight) in weights.iter().enumerate() {
        let opens = j == 0 && (is_scaled || lead.is_empty());
        let sign = match (weight < 0.0, opens) {
            (true, true) => "-",
            (true, false) => "{} -",
            (false, true) => "",
            (false, false) => "{} +",
        };
        let term = format!(r"{sign} {} \, {}", latex(weight.abs()), function(basis, j));
        terms.push(Term::new(term).ink(Ink::Term(j as u8)));
    }
    terms.extend(is_scaled.then(|| Term::new(r"\rbrack").ink(Ink::Fit)));
    match basis.kind {
        BasisKind::Radial if basis.size > 1 => {
            terms.push(Term::new(format!(
                r"\quad g(u) = e^{{-{} u^2}}",
                latex(2.0 / basis.cell().powi(2))
            )));
        }
        BasisKind::Relu if basis.size > 1 => terms.push(Term::new(r"\quad (u)_+ = \max(0, u)")),
        _ => {}
    }
    terms
}
