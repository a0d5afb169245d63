//! The settings that choose the data, and the data set that they name.

pub mod labelled;
pub mod many_inputs;

use crate::data::{Dataset, RealData, Source, Truth, TypedTruth};
use crate::formula::Formula;
use crate::settings::{Choice, Place, Setting, Settings};
use std::cell::RefCell;

pub const SEED: Setting<usize> = Setting::whole("seed", "Seed", 0, u32::MAX)
    .default(1)
    .place(Place::More)
    .help("Fixes every random draw, so that a link shows the same picture to everyone.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Data {
    Marathon,
    Marathon2024,
    Own,
    /// One of the built-in truths.
    Synthetic(&'static Truth),
    /// Drawn from `TRUTH`.
    Formula,
    Real(RealData),
}

/// A value with its id and its label.
type Named<T> = (T, &'static str, &'static str);

const SINE_OPTION: Named<Data> = (Data::SINE, "sine", "Sine wave");
const RUNGE_OPTION: Named<Data> = (Data::Synthetic(&Truth::Runge), "runge", "Runge’s bump");
const STEP_OPTION: Named<Data> = (Data::Synthetic(&Truth::Step), "step", "Step");
const FORMULA_OPTION: Named<Data> = (Data::Formula, "formula", "Your own formula");

impl Choice for Data {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Marathon, "marathon", "Marathon, 1896–2012"),
        (Self::Marathon2024, "marathon-2024", "Marathon, 1896–2024"),
        (Self::Own, "own", "Your own data"),
        SINE_OPTION,
        RUNGE_OPTION,
        STEP_OPTION,
        FORMULA_OPTION,
        (Self::Real(RealData::Nile), "nile", "Nile: a sudden drop"),
        (Self::Real(RealData::Engel), "engel", "Food: growing noise"),
        (
            Self::Real(RealData::CarbonDioxide),
            "co2",
            "CO₂: trend and season",
        ),
    ];
}

impl Data {
    pub const SINE: Self = Self::Synthetic(&Truth::Sine);
}

/// Those of the `Data` that are drawn from a known truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SyntheticData(Data);

impl SyntheticData {
    const fn option((data, id, label): Named<Data>) -> Named<Self> {
        (Self(data), id, label)
    }
}

impl Choice for SyntheticData {
    const OPTIONS: &[(Self, &str, &str)] = &[
        Self::option(SINE_OPTION),
        Self::option(RUNGE_OPTION),
        Self::option(STEP_OPTION),
        Self::option(FORMULA_OPTION),
    ];
}

pub const DATA: Setting<Data> = Setting::choice("data", "Data").help("The points to fit.");

/// `DATA` for a lab that needs to know the truth.
pub const SYNTHETIC_DATA: Setting<SyntheticData> =
    Setting::choice("data", "Data").help("The true function behind the points.");

pub fn is_synthetic(settings: &Settings) -> bool {
    settings.applies(DATA.key) && matches!(settings.get(&DATA), Data::Synthetic(_) | Data::Formula)
}

/// The frame adds this, `FROM` and `TO` to every lab that offers `Data::Formula`.
pub static TRUTH: Setting<Option<Formula>> = Setting::formula("truth", "Truth")
    .place(Place::More)
    .seldom_set()
    .when(takes_typed_truth)
    .help("The true function, such as sin(2*pi*x), wherever data can be formula. Points are drawn from it, or it is laid over your own.");

pub const FROM: Setting<f64> = Setting::typed_real("from", "From")
    .default(-1.0)
    .place(Place::More)
    .seldom_set()
    .when(has_typed_truth)
    .help("The least x of the truth’s range.");

pub const TO: Setting<f64> = FROM
    .renamed("to", "To")
    .default(1.0)
    .help("The greatest x of the truth’s range.");

pub const TRUTH_KEYS: [&str; 3] = ["truth", "from", "to"];

pub fn takes_typed_truth(settings: &Settings) -> bool {
    settings.applies(DATA.key) && matches!(settings.get(&DATA), Data::Formula | Data::Own)
}

pub fn has_typed_truth(settings: &Settings) -> bool {
    takes_typed_truth(settings) && settings.get(&TRUTH).is_some()
}

/// In use or not.
pub fn typed_truth(settings: &Settings) -> Option<TypedTruth> {
    Some(TypedTruth {
        formula: settings.get(&TRUTH)?,
        from: settings.get(&FROM),
        to: settings.get(&TO),
    })
}

/// The truth that synthetic data are drawn from.
pub fn synthetic_truth(settings: &Settings) -> Truth {
    match settings.get(&DATA) {
        Data::Synthetic(truth) => truth.clone(),
        _ => typed_truth(settings).map_or(Truth::Sine, Truth::Typed),
    }
}

/// Whether the data are the marathon up to 2012, edited or not.
pub fn has_unseen_races(settings: &Settings) -> bool {
    match settings.get(&DATA) {
        Data::Marathon => true,
        Data::Own => settings.own_data_have_unseen,
        Data::Marathon2024 | Data::Synthetic(_) | Data::Formula | Data::Real(_) => false,
    }
}

pub const N: Setting<usize> = Setting::count("n", "Number of points", 1, 2000)
    .default(30)
    .place(Place::More)
    .when(is_synthetic)
    .help("How many synthetic points are drawn.");

pub const NOISE: Setting<f64> = Setting::real("noise", "Noise", 0.0, 2.0, 0.01)
    .default(0.3)
    .place(Place::More)
    .when(is_synthetic)
    .help("The standard deviation of the Gaussian noise on synthetic y.");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spacing {
    Even,
    Random,
}

impl Choice for Spacing {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Even, "even", "Even"),
        (Self::Random, "random", "Random"),
    ];
}

pub const SPACING: Setting<Spacing> = Setting::choice("spacing", "Spacing")
    .place(Place::More)
    .when(is_synthetic)
    .help("How synthetic x are placed in their range.");

/// How many rows the chosen data have.
pub fn row_count(settings: &Settings) -> usize {
    match settings.get(&DATA) {
        Data::Own => settings.own_data_rows,
        _ if is_synthetic(settings) => settings.get(&N),
        stored => stored_data(stored).len(),
    }
}

/// The built-in data set that the settings name.
pub fn named_data(settings: &Settings) -> Dataset {
    match settings.get(&DATA) {
        Data::Synthetic(_) | Data::Formula => {
            let source = Source {
                truth: synthetic_truth(settings),
                noise: settings.get(&NOISE),
                evenly_spaced: settings.get(&SPACING) == Spacing::Even,
            };
            source.draw(settings.get(&N), settings.get(&SEED) as u32, 0)
        }
        stored => stored_data(stored),
    }
}

/// Parsed once, since a slider that ends at the number of rows asks for them at every change.
fn stored_data(name: Data) -> Dataset {
    thread_local!(static PARSED: RefCell<Vec<(Data, Dataset)>> = RefCell::default());
    PARSED.with_borrow_mut(|parsed| {
        if let Some((_, data)) = parsed.iter().find(|(known, _)| *known == name) {
            return data.clone();
        }
        let data = match name {
            Data::Real(real) => real.load(),
            Data::Marathon2024 => Dataset::marathon_2024(),
            _ => Dataset::marathon(),
        };
        parsed.push((name, data.clone()));
        data
    })
}
