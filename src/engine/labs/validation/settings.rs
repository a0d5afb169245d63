//! The settings that only this lab has.

use crate::data_settings::{has_unseen_races, is_synthetic};
use crate::labs::common::{ALPHA, MODEST_DEGREE};
use crate::labs::models::MODEL;
use crate::settings::{Choice, Id, Place, Setting, Settings};

pub const MOST_ROWS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Choose,
    Compare,
}

impl Choice for View {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::Choose, "choose", "Choose"),
        (Self::Compare, "compare", "Compare"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    KFold,
    LeaveOneOut,
    Random,
    Latest,
}

impl Choice for Method {
    const OPTIONS: &[(Self, &str, &str)] = &[
        (Self::KFold, "k-fold", "k folds"),
        (Self::LeaveOneOut, "loo", "Each point"),
        (Self::Random, "random", "At random"),
        (Self::Latest, "latest", "The latest"),
    ];
}

impl Method {
    /// Comparing and revealing use leave-one-out alone.
    pub fn read(settings: &Settings) -> Self {
        if is_choosing(settings) {
            settings.get(&METHOD)
        } else {
            Self::LeaveOneOut
        }
    }

    pub fn shuffles(self) -> bool {
        matches!(self, Self::KFold | Self::Random)
    }
}

pub fn is_comparing(settings: &Settings) -> bool {
    settings.get(&VIEW) == View::Compare
}

fn is_choosing(settings: &Settings) -> bool {
    let has_unseen = is_synthetic(settings) || has_unseen_races(settings);
    let is_revealed = settings.get(&REVEAL) && has_unseen;
    !is_comparing(settings) && !is_revealed
}

pub const VIEW: Setting<View> = Setting::choice("view", "View")
    .help("Compute the error of every model, or test whether one model is better than another.");

pub const METHOD: Setting<Method> = Setting::choice("method", "Hold out")
    .when(is_choosing)
    .help("Which points are held out. The latest are those with the largest x.");

pub const FOLDS: Setting<usize> = Setting::whole("folds", "Number of folds", 2, 20)
    .default(5)
    .when(|settings| Method::read(settings) == Method::KFold)
    .help("The rows are shuffled and split into this many folds. Each fold is held out in turn.");

pub const HELD_OUT: Setting<usize> = Setting::whole("held-out", "Held out (%)", 5, 80)
    .default(25)
    .when(|settings| matches!(Method::read(settings), Method::Random | Method::Latest))
    .help("The percentage of the rows that is held out, rounded up.");

pub const FOLD: Setting<usize> = Setting::whole("fold", "Fold shown", 1, MOST_ROWS as u32)
    .place(Place::Nowhere)
    .help("The fold whose fit and held-out points are drawn.");

pub const RIVAL_MODEL: Setting<Id> = MODEL
    .renamed("rival-model", "Rival")
    .when(is_comparing)
    .help("The kind of model to compare with.");

pub const RIVAL_DEGREE: Setting<usize> = MODEST_DEGREE
    .renamed("rival-degree", "Rival: Polynomial degree")
    .default(2)
    .when(is_comparing)
    .help("The degree of the model to compare with.");

pub const RIVAL_ALPHA: Setting<f64> = ALPHA
    .renamed("rival-alpha", "Rival: Alpha")
    .place(Place::More)
    .when(is_comparing)
    .help("The alpha of the model to compare with.");

pub const REVEAL: Setting<bool> = Setting::switch("reveal", "Reveal unseen data")
    .place(Place::Nowhere)
    .help("Tests the committed model on the later races, or on new synthetic points.");

pub const COMMITTED_MODEL: Setting<Id> = MODEL
    .renamed("committed-model", "Committed model")
    .place(Place::Nowhere)
    .help("The kind of model chosen before the unseen data were revealed.");

pub const COMMITTED_DEGREE: Setting<usize> = MODEST_DEGREE
    .renamed("committed-degree", "Committed degree")
    .place(Place::Nowhere)
    .help("The degree chosen before the unseen data were revealed.");

pub const COMMITTED_ALPHA: Setting<f64> = ALPHA
    .renamed("committed-alpha", "Committed alpha")
    .place(Place::Nowhere)
    .help("The alpha chosen before the unseen data were revealed.");

pub const COMMITTED_DATA: Setting<usize> =
    Setting::whole("committed-data", "Committed data", 0, u32::MAX)
        .place(Place::Nowhere)
        .help("A checksum of the points on which the commitment was made, or 0 if none was made.");
