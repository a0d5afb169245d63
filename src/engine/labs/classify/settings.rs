//! The classify lab's own settings.

use crate::data_settings::labelled;
use crate::labs::common::{self, networks};
use crate::labs::models;
use crate::settings::{Choice, Kind, Place, Setting, Settings, Value};

pub const MOST_NEIGHBOURS: usize = 200;
pub const MOST_DEGREE: usize = 10;
pub const MOST_WIDTH: usize = 32;
pub const MOST_LAYERS: usize = 3;
pub const MOST_TREE_DEPTH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Neighbours,
    Logistic,
    Network,
    Tree,
    Forest,
}

impl Choice for Method {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Neighbours, "knn", "Nearest neighbours"),
        (Self::Logistic, "logistic", "Logistic regression"),
        (Self::Network, "network", "Network"),
        (Self::Tree, "tree", "Tree"),
        (Self::Forest, "forest", "Forest"),
    ];
}

pub const MODEL: Setting<Method> = Setting::choice("model", "Model")
    .help("k nearest neighbours, logistic regression on polynomial features, a ReLU network, a decision tree or a random forest.");

pub const K: Setting<usize> = Setting::count("k", "Neighbours k", 1, MOST_NEIGHBOURS as u32)
    .default(3)
    .always_written()
    .presets(&[1.0, 3.0, 15.0, 99.0])
    .stops_at(most_neighbours)
    .when(|settings| settings.get(&MODEL) == Method::Neighbours)
    .help("How many of the nearest points vote. A smaller k gives a more flexible boundary.");

pub const DEGREE: Setting<usize> =
    Setting::whole("degree", "Polynomial degree", 0, MOST_DEGREE as u32)
        .default(3)
        .presets(&[1.0, 3.0, 10.0])
        .when(|settings| settings.get(&MODEL) == Method::Logistic)
        .help("The highest total power of the two inputs.");

pub const WIDTH: Setting<usize> = networks::width(1, MOST_WIDTH as u32)
    .default(16)
    .presets(&[1.0, 4.0, 32.0])
    .when(is_network);

pub const DEPTH: Setting<usize> = Setting::whole("depth", "Depth", 0, MOST_TREE_DEPTH as u32)
    .default(2)
    .usually(|settings, _| match settings.get(&MODEL) {
        Method::Tree => Some(Value::Number(4.0)),
        Method::Forest => Some(Value::Number(5.0)),
        _ => None,
    })
    .stops_at(|settings| if is_network(settings) { MOST_LAYERS } else { MOST_TREE_DEPTH })
    .when(|settings| !matches!(settings.get(&MODEL), Method::Neighbours | Method::Logistic))
    .help("For a network, the number of hidden layers, from 1 to 3. For a tree, the maximum depth: by default 4, and 5 in a forest.");

pub const TREES: Setting<usize> = models::TREES
    .seldom_set()
    .when(|settings| settings.get(&MODEL) == Method::Forest);

pub const STEPS: Setting<usize> = networks::steps(3000)
    .default(1500)
    .place(Place::More)
    .when(is_network);

pub const ALPHA: Setting<f64> = common::ALPHA
    .kind(Kind::Logarithmic {
        min: 1e-9,
        max: 1e6,
        or_zero: true,
    })
    .default(1e-6)
    .when(|settings| matches!(settings.get(&MODEL), Method::Logistic | Method::Network))
    .help("The strength of the penalty, which is added to the summed cross-entropy. Most books call it λ.");

pub const BOOTSTRAPS: Setting<usize> = common::BOOTSTRAPS
    .kind(Kind::Whole {
        min: 0,
        max: 200,
        logarithmic: true,
    })
    .default(10);

fn is_network(settings: &Settings) -> bool {
    settings.get(&MODEL) == Method::Network
}

fn most_neighbours(settings: &Settings) -> usize {
    match labelled::is_synthetic(settings) {
        true => settings.get(&labelled::COUNT).min(MOST_NEIGHBOURS),
        false => MOST_NEIGHBOURS,
    }
}

pub fn reseed(settings: &Settings) -> Option<&'static str> {
    if labelled::is_synthetic(settings) {
        Some("New data")
    } else if is_network(settings) {
        Some("New initial weights")
    } else {
        (settings.get(&BOOTSTRAPS) > 0 || settings.get(&MODEL) == Method::Forest)
            .then_some("New resamples")
    }
}
