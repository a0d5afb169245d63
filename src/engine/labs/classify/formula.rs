//! How each model gives its probability of class 1.

use super::model::{Family, Model};
use crate::figure::Ink;
use crate::figure::number::latex;
use crate::labs::Term;

pub fn formula(model: Model) -> Vec<Term> {
    let size = model.size;
    let probability =
        |right: String| Term::new(format!(r"p(\mathbf{{x}}) = {right}")).ink(Ink::Fit);
    let objective = |alpha: f64| {
        [
            Term::new(r"\min\; -\sum_i \ln p(c_i \mid \mathbf{x}_i)").ink(Ink::Train),
            Term::new(format!(
                r"+\; \frac{{{}}}{{2}} \lVert \mathbf{{w}} \rVert^2",
                latex(alpha)
            )),
        ]
    };
    match model.family {
        Family::Neighbours => vec![probability(format!(
            r"\frac{{1}}{{{size}}} \sum_{{i \,\in\, {size}\text{{ nearest}}}} c_i"
        ))],
        Family::Tree => vec![probability(
            r"\text{share of class 1 in the leaf of } \mathbf{x}".into(),
        )],
        Family::Forest { .. } => vec![probability(format!(
            r"\frac{{1}}{{{size}}} \sum_{{b=1}}^{{{size}}} T_b(\mathbf{{x}})"
        ))],
        Family::Logistic { alpha } => {
            let sum =
                format!(r"\sigma\Big(\sum_{{a + b \le {size}}} w_{{ab}}\, z_1^a z_2^b\Big), \;");
            [probability(sum)]
                .into_iter()
                .chain(objective(alpha))
                .collect()
        }
        Family::Network { alpha, depth, .. } => {
            let hidden = Term::new(r"h_k = \operatorname{ReLU}(W_k h_{k-1} + b_k), \; h_0 = z, \;");
            let last = depth + 1;
            let output = format!(r"\sigma(W_{last} h_{depth} + b_{last}), \;");
            [hidden, probability(output)]
                .into_iter()
                .chain(objective(alpha))
                .collect()
        }
    }
}
