//! How far each unit's weights on a have become a single wave.

use super::task::MODULUS;
use crate::figure::number::counted;
use crate::figure::{Axis, Figure, Ink, Mark, Ticks, Values};
use overfit_math::network::Network;
use overfit_math::stats::{mean, variance};
use overfit_math::vector::{dot, linspace};
use std::f64::consts::TAU;

/// On whole numbers, a faster wave is the same as one of these.
const MOST_CYCLES: usize = MODULUS / 2;
/// The slowest waves are drawn, because the eye can follow them.
const ROWS: usize = 3;
const CURVE_POINTS: usize = 111;

pub struct Waves(Vec<Unit>);

struct Unit {
    /// On each value of a.
    weights: Vec<f64>,
    /// The terms of their Fourier series, from one cycle up.
    waves: Vec<Wave>,
}

#[derive(Clone, Copy)]
struct Wave {
    cycles: usize,
    cosine: f64,
    sine: f64,
}

impl Wave {
    fn at(self, a: f64) -> f64 {
        let angle = TAU * self.cycles as f64 * a / MODULUS as f64;
        self.cosine * angle.cos() + self.sine * angle.sin()
    }

    /// Its part of the weights' variance.
    fn power(self) -> f64 {
        (self.cosine.powi(2) + self.sine.powi(2)) / 2.0
    }
}

impl Waves {
    pub fn of(network: &Network) -> Self {
        let sampled = |cycles, cosine, sine| -> Vec<f64> {
            let wave = Wave {
                cycles,
                cosine,
                sine,
            };
            (0..MODULUS).map(|a| wave.at(a as f64)).collect()
        };
        let scale = 2.0 / MODULUS as f64;
        let basis: Vec<_> = (1..=MOST_CYCLES)
            .map(|cycles| {
                (
                    cycles,
                    sampled(cycles, scale, 0.0),
                    sampled(cycles, 0.0, scale),
                )
            })
            .collect();
        let unit = |unit| {
            let weights: Vec<f64> = (0..MODULUS).map(|a| network.weight(0, a, unit)).collect();
            let waves = basis.iter().map(|(cycles, cosines, sines)| Wave {
                cycles: *cycles,
                cosine: dot(&weights, cosines),
                sine: dot(&weights, sines),
            });
            Unit {
                waves: waves.collect(),
                weights,
            }
        };
        Self((0..network.architecture.width).map(unit).collect())
    }

    /// The share of all the weights' variance that lies in each unit's strongest wave.
    pub fn share(&self) -> f64 {
        let mut strongest = 0.0;
        let mut total = 0.0;
        for unit in &self.0 {
            let powers = unit.waves.iter().map(|wave| wave.power());
            strongest += powers.clone().fold(0.0, f64::max);
            total += powers.sum::<f64>();
        }
        strongest / total
    }

    /// For each slow wave, the unit that has most of it.
    pub fn figure(&self) -> Figure {
        let last = (MODULUS - 1) as f64;
        let a: Values = linspace(0.0, last, MODULUS).into();
        let fine: Values = linspace(0.0, last, CURVE_POINTS).into();
        let mut marks = Vec::new();
        let mut names = Vec::new();
        let mut sentences = Vec::new();
        for row in 0..ROWS {
            let power = |unit: &Unit| unit.waves[row].power();
            let units = self.0.iter().enumerate();
            let Some((number, unit)) = units.max_by(|(_, a), (_, b)| power(a).total_cmp(&power(b)))
            else {
                continue;
            };
            let wave = unit.waves[row];
            let level = mean(&unit.weights);
            let reach = unit
                .weights
                .iter()
                .map(|weight| (weight - level).abs())
                .fold((2.0 * wave.power()).sqrt(), f64::max);
            let middle = -(row as f64);
            let height = |swing: f64| middle + 0.42 * swing / reach;
            let curve: Values = fine.iter().map(|&a| height(wave.at(a))).collect();
            let dots: Values = unit
                .weights
                .iter()
                .map(|weight| height(weight - level))
                .collect();
            marks.extend([
                Mark::line("", fine.clone(), curve, Ink::Reference).weight(0.7),
                Mark::points("", a.clone(), dots, Ink::Fit).weight(0.8),
                Mark::hidden(
                    &format!("cycles-{}", wave.cycles),
                    a.clone(),
                    unit.weights.as_slice(),
                ),
            ]);
            names.push((middle, format!("unit {unit}", unit = number + 1)));
            sentences.push(format!(
                "A sinusoid of {cycles} explains {percentage:.0}% of the variance of the weights of unit {unit}.",
                cycles = counted(wave.cycles, "cycle", "cycles"),
                percentage = 100.0 * wave.power() / variance(&unit.weights),
                unit = number + 1
            ));
        }
        let x = Axis::linear("a", -0.5, last + 0.5).ticks(Ticks::Whole);
        let y = Axis::linear("Weight on a", 0.5 - ROWS as f64, 0.5).ticks(Ticks::Named(names));
        Figure::new("waves", "Weights and sinusoids", x, y)
            .with(marks)
            .summary(sentences.join(" "))
    }
}
