//! A classifier before it is fitted: its family, and its place on that family's main slider.

use super::settings::{
    ALPHA, DEGREE, DEPTH, K, MODEL, MOST_DEGREE, MOST_LAYERS, MOST_TREE_DEPTH, Method, STEPS,
    TREES, WIDTH,
};
use crate::figure::Values;
use crate::figure::number::counted;
use crate::settings::{Setting, Settings};
use std::fmt;

/// Odd, so that no vote is tied.
const SWEPT_NEIGHBOURS: [usize; 15] = [1, 3, 5, 7, 9, 11, 15, 21, 31, 41, 61, 81, 99, 141, 199];
const SWEPT_WIDTHS: [usize; 6] = [1, 2, 4, 8, 16, 32];
const SWEPT_TREES: [usize; 9] = [1, 2, 5, 10, 20, 50, 100, 200, 500];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Family {
    Neighbours,
    Logistic {
        alpha: f64,
    },
    Network {
        alpha: f64,
        depth: usize,
        steps: usize,
    },
    Tree,
    Forest {
        depth: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Model {
    pub family: Family,
    /// The value of that slider.
    pub size: usize,
}

impl Family {
    pub fn slider(self) -> &'static Setting<usize> {
        match self {
            Self::Neighbours => &K,
            Self::Logistic { .. } => &DEGREE,
            Self::Network { .. } => &WIDTH,
            Self::Tree => &DEPTH,
            Self::Forest { .. } => &TREES,
        }
    }

    /// Those on the error figure.
    pub fn sizes(self, rows: usize) -> Values {
        let sizes: Vec<usize> = match self {
            Self::Neighbours => SWEPT_NEIGHBOURS
                .into_iter()
                .filter(|&k| k <= rows)
                .collect(),
            Self::Logistic { .. } => (0..=MOST_DEGREE).collect(),
            Self::Network { .. } => SWEPT_WIDTHS.into(),
            Self::Tree => (0..=MOST_TREE_DEPTH).collect(),
            Self::Forest { .. } => SWEPT_TREES.into(),
        };
        sizes.into_iter().map(|size| size as f64).collect()
    }
}

impl Model {
    pub fn of(settings: &Settings) -> Self {
        let alpha = settings.get(&ALPHA);
        let family = match settings.get(&MODEL) {
            Method::Neighbours => Family::Neighbours,
            Method::Logistic => Family::Logistic { alpha },
            Method::Network => Family::Network {
                alpha,
                depth: settings.get(&DEPTH).clamp(1, MOST_LAYERS),
                steps: settings.get(&STEPS),
            },
            Method::Tree => Family::Tree,
            Method::Forest => Family::Forest {
                depth: settings.get(&DEPTH),
            },
        };
        let size = settings.get(family.slider());
        Self { family, size }
    }
}

impl fmt::Display for Model {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.family {
            Family::Neighbours => write!(out, "k = {k}", k = self.size),
            Family::Logistic { .. } => write!(out, "degree {degree}", degree = self.size),
            Family::Network { .. } => write!(out, "width {width}", width = self.size),
            Family::Tree => write!(out, "depth {depth}", depth = self.size),
            Family::Forest { .. } => out.write_str(&counted(self.size, "tree", "trees")),
        }
    }
}
