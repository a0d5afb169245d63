//! What the errors say about the boundary.

use super::errors::{RareClass, Score};
use super::state::Classify;
use crate::job::Job;
use crate::labs::instruments::balance::{Balance, Baseline, weigh};
use overfit_math::classification::Stage;

/// With fewer points, cross-validation says next to nothing.
const FEWEST_TO_JUDGE: usize = 10;
/// Test errors that differ by no more than this are as good as each other.
const LEAST_DIFFERENCE: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub finding: Finding,
    /// Whether the test error is on fresh points, and not cross-validated.
    pub has_test_set: bool,
    pub rare: Option<RareClass>,
    /// Logistic regression with no penalty has parted the classes.
    pub is_separated: bool,
    /// How many points must be wrong, as they lie on points of the other class.
    pub clashes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Pending,
    Training,
    Diverged,
    OnePoint,
    OneClass,
    TooFew {
        rows: usize,
    },
    /// No model tried does clearly better than always naming the commoner class.
    NoPattern {
        fit: Score,
        guessing: f64,
    },
    /// `advice` is of the same family or, where none of those would do, nearest neighbours.
    Judged {
        balance: Balance,
        fit: Score,
        advice: Score,
    },
}

impl crate::labs::Verdict for Verdict {
    fn id(&self) -> &'static str {
        match self.finding {
            Finding::Pending | Finding::Training => "pending",
            Finding::Diverged => "diverged",
            Finding::OnePoint => "one-point",
            Finding::OneClass => "one-class",
            Finding::TooFew { .. } => "too-few",
            Finding::NoPattern { .. } if self.rare.is_some() => "rare-class",
            Finding::NoPattern { .. } => "no-pattern",
            Finding::Judged { balance, .. } => balance.id(),
        }
    }
}

/// `score` is that of the model on show, once it is final.
pub fn judge(lab: &Classify, score: Option<Score>, rare: Option<RareClass>) -> Verdict {
    let Classify {
        problem, learner, ..
    } = lab;
    let rows = problem.rows();
    let has_test_set = problem.test.is_some();
    let finding = if rows == 1 {
        Finding::OnePoint
    } else if problem.rarer_share() == 0.0 {
        Finding::OneClass
    } else if learner.trainer().is_some_and(|trainer| trainer.diverged) {
        Finding::Diverged
    } else if rows < FEWEST_TO_JUDGE && !has_test_set {
        Finding::TooFew { rows }
    } else if learner.training().is_some_and(|training| !training.stopped) {
        Finding::Training
    } else {
        let are_rivals_in = lab.swept.is_done() && lab.neighbours.is_done();
        score
            .filter(|_| are_rivals_in)
            .and_then(|fit| among_rivals(lab, fit))
            .unwrap_or(Finding::Pending)
    };
    Verdict {
        finding,
        has_test_set,
        rare,
        is_separated: learner.stage() == Some(Stage::Separated),
        clashes: problem.clashes(),
    }
}

fn among_rivals(lab: &Classify, fit: Score) -> Option<Finding> {
    let (own, neighbours) = (lab.swept.results(), lab.neighbours.results());
    let least = own
        .iter()
        .chain(&*neighbours)
        .map(|score| score.held_out)
        .fold(fit.held_out, f64::min);
    let (guessing, margin) = match lab.problem.test {
        Some(_) => (0.5, LEAST_DIFFERENCE),
        None => {
            let standard_error = (least * (1.0 - least) / lab.problem.rows() as f64).sqrt();
            (
                lab.problem.rarer_share(),
                standard_error.max(LEAST_DIFFERENCE),
            )
        }
    };
    // The least of many errors is lucky, hence twice the margin. A rare class leaves less room than that.
    if guessing - least < (2.0 * margin).min(guessing / 2.0) {
        return Some(Finding::NoPattern { fit, guessing });
    }
    let margin = margin.min((guessing - least) / 2.0);
    let against = |rivals: &[Score], margin| {
        let (balance, &advice) = weigh(
            fit.train,
            fit.held_out,
            rivals.iter(),
            Baseline {
                flat: guessing,
                margin,
            },
        )?;
        Some((balance, advice))
    };
    let in_family = against(&own, margin)?;
    let beside_neighbours = against(&neighbours, 2.0 * margin)?;
    let is_sound = |(balance, _): (Balance, Score)| balance.id() == "balanced";
    let (balance, advice) = if is_sound(in_family) && !is_sound(beside_neighbours) {
        beside_neighbours
    } else {
        in_family
    };
    Some(Finding::Judged {
        balance,
        fit,
        advice,
    })
}
