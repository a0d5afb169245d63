//! The shape of the loss of two weights.

use crate::figure::number::brief;
use crate::labs::Verdict;
use crate::labs::ridge::valley::Valley;
use std::fmt;

/// A bowl is at most this many times as long as it is wide.
const LONGEST_BOWL: f64 = 3.0;

/// A length is that of a contour, as a multiple of its width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BowlVerdict {
    Flat,
    /// `cure` is the first stop of the alpha slider that makes a bowl of it.
    Valley {
        length: f64,
        cure: Option<f64>,
    },
    Bowl {
        length: f64,
    },
}

impl BowlVerdict {
    pub fn of(valley: &Valley, alpha: f64, alpha_stops: &[f64]) -> Self {
        let length_at = |alpha| valley.condition(alpha).sqrt();
        let is_bowl = |alpha| length_at(alpha) <= LONGEST_BOWL;
        let length = length_at(alpha);
        if length.is_nan() {
            Self::Flat
        } else if is_bowl(alpha) {
            Self::Bowl { length }
        } else {
            let cure = alpha_stops.iter().copied().find(|&stop| is_bowl(stop));
            Self::Valley { length, cure }
        }
    }
}

impl Verdict for BowlVerdict {
    fn id(&self) -> &'static str {
        match self {
            Self::Flat => "minimum-norm",
            Self::Valley { .. } => "valley",
            Self::Bowl { .. } => "bowl",
        }
    }
}

impl fmt::Display for BowlVerdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Flat => out.write_str(
                "On these points the loss is constant in one direction, so many weights fit equally well. This is the minimum-norm fit.",
            ),
            Self::Valley { length, cure } => {
                write!(
                    out,
                    "The contours of the loss are {length} times as long as they are wide, so one direction is badly determined.",
                    length = brief(length)
                )?;
                cure.map_or(Ok(()), |alpha| {
                    write!(out, " Raise alpha to {alpha} to make them rounder.", alpha = brief(alpha))
                })
            }
            Self::Bowl { length } if length < 1.005 => out.write_str(
                "The contours of the loss are circles, so both weights are well determined.",
            ),
            Self::Bowl { length } => write!(
                out,
                "The contours of the loss are only {length} times as long as they are wide, so both weights are well determined.",
                length = brief(length)
            ),
        }
    }
}
