//! A fit that is right, or says that it may not be.
//!
//! A curve that is tame only because large terms cancel, such as a line through a cluster and one
//! far point, magnifies rounding without limit. So the fit is repeated in other units, which
//! changes nothing but the rounding, and solved in more bits if the answers differ.

use super::many_bits::{self, fit_in_bits};
use super::newton::Polynomial;
use super::penalty::Penalty;
use super::points::Points;

/// The error that a fit may have without a `Doubt`. It is a share of the range of y, or of the
/// curve's distance from that range where that is greater.
pub const TOLERANCE: f64 = 1e-5;

/// Fits must agree this well. Two roundings can be alike by chance, so it is far below `TOLERANCE`.
const AGREEMENT: f64 = 1e-7;
/// A shift of a few pixels.
const VISIBLE: f64 = 1e-2;
/// Products with these are almost never exact.
const OTHER_UNITS: [Units; 3] = [
    Units {
        x: 1.1,
        y: 1.7,
        loss: 2.3,
    },
    Units {
        x: 1.3,
        y: 1.9,
        loss: 0.37,
    },
    Units {
        x: 0.7,
        y: 0.6,
        loss: 5.9,
    },
];
const PRECISIONS: [usize; 4] = [192, 384, 768, 1536];
/// A second solve with this many more bits shows the error of the first.
const GUARD_BITS: usize = 64;
/// In the units of `many_bits::work`. It keeps the longest check to a fraction of a second.
const MOST_WORK: usize = 12_000_000;

/// Why rounding may decide a curve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doubt {
    /// The error may exceed `TOLERANCE`.
    Arithmetic,
    /// The curve is right for the numbers as stored, but their last digit visibly moves it.
    LastDigits,
}

#[derive(Clone, Debug)]
pub struct CheckedFit {
    pub polynomial: Polynomial,
    pub doubt: Option<Doubt>,
    /// Plain fits to these data, such as those of resamples, may be off.
    pub needed_more_bits: bool,
}

impl Points {
    /// The fit to all the rows, checked at each x of `grid`. Where 64 bits are enough, it is
    /// exactly that of `Sample::fit`.
    pub fn checked_fit(&self, degree: usize, penalty: Penalty, grid: &[f64]) -> CheckedFit {
        let check = Check::new(self, degree, penalty, grid);
        let plain = self.all().fit(degree, penalty);
        if check.survives_other_units(&plain) {
            return CheckedFit {
                polynomial: plain,
                doubt: None,
                needed_more_bits: false,
            };
        }
        let (polynomial, doubt) = check
            .in_more_bits()
            .unwrap_or((plain, Some(Doubt::Arithmetic)));
        CheckedFit {
            polynomial,
            doubt,
            needed_more_bits: true,
        }
    }
}

struct Units {
    x: f64,
    y: f64,
    /// Evenly spaced x give the same z in any unit, so this is what changes the QR's rounding.
    loss: f64,
}

struct Check<'a> {
    points: &'a Points,
    degree: usize,
    penalty: Penalty,
    grid: &'a [f64],
    least_y: f64,
    greatest_y: f64,
}

impl<'a> Check<'a> {
    fn new(points: &'a Points, degree: usize, penalty: Penalty, grid: &'a [f64]) -> Self {
        let (least_y, greatest_y) = points.y_extent();
        Self {
            points,
            degree,
            penalty,
            grid,
            least_y,
            greatest_y,
        }
    }

    /// What an error is a share of, where the curve has this value.
    fn yardstick(&self, value: f64) -> f64 {
        let range = self.greatest_y - self.least_y;
        let range = if range > 0.0 {
            range
        } else {
            self.least_y.abs()
        };
        range.max(value - self.greatest_y).max(self.least_y - value)
    }

    fn is_within(&self, share: f64, value: f64, error: f64) -> bool {
        value.is_finite() && error.abs() <= share * self.yardstick(value)
    }

    fn curves_agree(&self, share: f64, curve: &[f64], other: &[f64]) -> bool {
        let mut pairs = curve.iter().zip(other);
        pairs.all(|(&value, &other)| self.is_within(share, value, other - value))
    }

    fn survives_other_units(&self, plain: &Polynomial) -> bool {
        let curve = plain.values(self.grid);
        OTHER_UNITS
            .iter()
            .all(|units| self.curves_agree(AGREEMENT, &curve, &self.curve_in(units)))
    }

    /// Fits in those units, and gives the curve in the data's own.
    fn curve_in(&self, units: &Units) -> Vec<f64> {
        let origin = self.points.distinct_x().first().unwrap_or(&0.0);
        let convert_x = |x: f64| (x - origin) * units.x;
        let mut sample = self.points.mapped(convert_x, |y| y * units.y).all();
        for count in &mut sample.count {
            *count *= units.loss;
        }
        let penalty = Penalty {
            alpha: self.penalty.alpha * units.loss,
            ..self.penalty
        };
        let grid: Vec<f64> = self.grid.iter().map(|&x| convert_x(x)).collect();
        let curve = sample.fit(self.degree, penalty).values(&grid);
        curve.iter().map(|y| y / units.y).collect()
    }

    /// `None` if no precision within reach settles the curve.
    fn in_more_bits(&self) -> Option<(Polynomial, Option<Doubt>)> {
        let is_affordable =
            |&bits: &usize| many_bits::work(self.points, self.degree, bits) <= MOST_WORK;
        let settled = |bits: usize| {
            let rough = self.solve(self.points, bits)?.values(self.grid);
            let fine = self.solve(self.points, bits + GUARD_BITS)?;
            let agree = self.curves_agree(AGREEMENT, &fine.values(self.grid), &rough);
            agree.then_some((bits, fine))
        };
        let mut precisions = PRECISIONS.into_iter().take_while(is_affordable);
        let (bits, polynomial) = precisions.find_map(settled)?;
        if !self.evaluates_well(&polynomial) {
            return Some((polynomial, Some(Doubt::Arithmetic)));
        }
        let curve = polynomial.values(self.grid);
        let nudged = self.solve(&self.points.mapped(nudge, nudge), bits);
        let holds_still = nudged
            .is_some_and(|other| self.curves_agree(VISIBLE, &curve, &other.values(self.grid)));
        Some((polynomial, (!holds_still).then_some(Doubt::LastDigits)))
    }

    /// Monomial weights usually cancel once they are rounded to f64, so the Newton form comes
    /// first. But a penalty can keep them small where a cluster of nodes makes that form cancel.
    fn solve(&self, points: &Points, bits: usize) -> Option<Polynomial> {
        let with_nodes = |nodes| fit_in_bits(points, self.degree, self.penalty, bits, nodes).ok();
        let newton = with_nodes(points.distinct_x())?;
        if self.penalty.alpha == 0.0 || self.evaluates_well(&newton) {
            return Some(newton);
        }
        let monomial = with_nodes(&[]).filter(|monomial| self.evaluates_well(monomial));
        Some(monomial.unwrap_or(newton))
    }

    fn evaluates_well(&self, polynomial: &Polynomial) -> bool {
        let mut values = self.grid.iter().zip(polynomial.values(self.grid));
        values.all(|(&x, value)| {
            self.is_within(TOLERANCE / 2.0, value, polynomial.evaluation_error(x))
        })
    }
}

/// Flips the last bit of a number that was rounded when it was stored. One that ends in a run of
/// zero bits, such as 1896 or 2.5, was not.
fn nudge(value: f64) -> f64 {
    let bits = value.to_bits();
    if bits.trailing_zeros() >= 12 {
        value
    } else {
        f64::from_bits(bits ^ 1)
    }
}
