//! The examples to learn from and to be tested on.

use crate::data::Digit;
use overfit_math::network::Network;
use overfit_math::random::Stream;

const TRAINING_IMAGES: usize = 200;
const TEST_IMAGES: usize = 400;
/// Sums wrap round at this prime.
pub const MODULUS: usize = 23;

pub struct Task {
    pub train: Examples,
    pub test: Examples,
    pub inputs: usize,
    pub classes: usize,
}

#[derive(Default)]
pub struct Examples {
    /// Each example's place among the digits, or in the table as `a * MODULUS + b`.
    pub places: Vec<usize>,
    /// A row for each example.
    pub inputs: Vec<f64>,
    pub labels: Vec<usize>,
    /// How many of the labels are not the truth.
    pub false_labels: usize,
}

impl Task {
    /// Raising `shuffled` replaces more labels, and leaves those already replaced as they are.
    pub fn digits(shuffled: f64, seed: u32) -> Self {
        let order = Stream::new(seed, "images", 0).permutation(Digit::all().len());
        let (seen, unseen) = order.split_at(TRAINING_IMAGES);
        let mut train = Examples::digits(seen);
        let mut stream = Stream::new(seed, "labels", 0);
        let replaced = (shuffled * TRAINING_IMAGES as f64).round() as usize;
        for &image in &stream.permutation(TRAINING_IMAGES)[..replaced] {
            let label = stream.index(Digit::LABELS);
            train.false_labels += usize::from(label != train.labels[image]);
            train.labels[image] = label;
        }
        Self {
            train,
            test: Examples::digits(&unseen[..TEST_IMAGES]),
            inputs: Digit::SIDE.pow(2),
            classes: Digit::LABELS,
        }
    }

    pub fn sums(seen: f64, seed: u32) -> Self {
        let order = Stream::new(seed, "sums", 0).permutation(MODULUS * MODULUS);
        let (seen, unseen) = order.split_at((seen * order.len() as f64).round() as usize);
        Self {
            train: Examples::sums(seen),
            test: Examples::sums(unseen),
            inputs: 2 * MODULUS,
            classes: MODULUS,
        }
    }

    /// The training labels as one-hot rows.
    pub fn targets(&self) -> Vec<f64> {
        let row = |&label: &usize| one_hot(label, self.classes);
        self.train.labels.iter().flat_map(row).collect()
    }

    /// The error of a blind guess.
    pub fn chance(&self) -> f64 {
        1.0 - 1.0 / self.classes as f64
    }
}

impl Examples {
    fn digits(places: &[usize]) -> Self {
        let digits = || places.iter().map(|&place| &Digit::all()[place]);
        Self {
            places: places.into(),
            inputs: Vec::from_iter(digits().map(|digit| &digit.pixels[..])).concat(),
            labels: digits().map(|digit| digit.label).collect(),
            false_labels: 0,
        }
    }

    fn sums(places: &[usize]) -> Self {
        let mut sums = Self::default();
        for &place in places {
            let (a, b) = terms(place);
            sums.places.push(place);
            sums.inputs
                .extend(one_hot(a, MODULUS).chain(one_hot(b, MODULUS)));
            sums.labels.push((a + b) % MODULUS);
        }
        sums
    }

    pub fn sit(&self, network: &Network) -> Answers {
        let outputs = network.values(&self.inputs);
        let favourite = |row: &[f64]| {
            (0..row.len()).fold(
                0,
                |best, class| if row[class] > row[best] { class } else { best },
            )
        };
        let classes: Vec<usize> = outputs
            .chunks(network.shape.outputs)
            .map(favourite)
            .collect();
        let wrong = classes
            .iter()
            .zip(&self.labels)
            .filter(|(class, label)| class != label);
        Answers {
            error: wrong.count() as f64 / classes.len() as f64,
            classes,
        }
    }
}

/// What a network makes of some examples.
pub struct Answers {
    /// The class with the greatest output, for each example.
    pub classes: Vec<usize>,
    /// The share of them that are not the label.
    pub error: f64,
}

/// The a and b of a place in the table.
pub fn terms(place: usize) -> (usize, usize) {
    (place / MODULUS, place % MODULUS)
}

fn one_hot(class: usize, classes: usize) -> impl Iterator<Item = f64> {
    (0..classes).map(move |other| f64::from(other == class))
}
