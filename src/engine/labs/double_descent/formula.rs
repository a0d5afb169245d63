//! The model on show, and what its weights minimise.

use super::model::Model;
use crate::figure::Ink;
use crate::figure::number::latex;
use crate::labs::Term;
use overfit_math::feature_series::Family;

pub fn formula(model: &Model) -> Vec<Term> {
    let count = model.features;
    let last = count - 1;
    let sum = match model.problem.curve.as_ref().map(|curve| curve.family) {
        Some(Family::Legendre) => format!(r"f(x) = \sum_{{j=0}}^{{{last}}} w_j P_j(z)"),
        Some(Family::Monomial) => format!(r"f(x) = \sum_{{j=0}}^{{{last}}} w_j z^j"),
        Some(Family::Fourier) => {
            format!(
                r"f(x) = \sum_{{j=0}}^{{{last}}} w_j \frac{{\cos(t_j z + b_j)}}{{\sqrt{{1 + t_j^2/9}}}}"
            )
        }
        None => {
            format!(r"f(x) = \sum_{{j=1}}^{{{count}}} w_j \cos(v_j \cdot x + b_j) / \sqrt{{n}}")
        }
    };
    let objective = if model.alpha > 0.0 {
        format!(r"\|y - f\|^2 + {} \|w\|^2", latex(model.alpha))
    } else if count > model.draw.points {
        r"\|w\|^2 \; \text{subject to} \; f(x_i) = y_i".into()
    } else {
        r"\|y - f\|^2".into()
    };
    vec![
        Term::new(sum).ink(Ink::Fit),
        Term::new(format!(r"\text{{minimising}} \; {objective}")),
    ]
}
