//! A tree as a diagram. Its leaves stand in the order of the steps of its fit, and have their numbers.

use crate::figure::number::counted;
use crate::figure::{Axis, Figure, Ink, Mark, Values};
use crate::labs::models::{Details, View};
use crate::labs::{Button, Readout};
use crate::settings::{Place, Setting};
use overfit_math::trees::{Leaf, Tree};

/// With more, their numbers would run together.
const MOST_LEAVES_NUMBERED: usize = 16;
/// A threshold is written where its two branches are this share of the width apart.
const ROOM_FOR_THRESHOLD: f64 = 0.12;
/// The levels of a deeper tree are less than a line of text apart.
const DEEPEST_WITH_THRESHOLDS: f64 = 6.0;

pub const LEAF: Setting<usize> = Setting::whole("leaf", "Leaf to follow", 0, 4096)
    .place(Place::Nowhere)
    .presentation()
    .help("Marks this leaf of the tree, the splits that lead to it, and its step in the fit. Leaves are numbered from 1, and 0 marks none.");

pub fn details(tree: &Tree, view: &View) -> Details {
    let leaves = tree.leaves(usize::MAX);
    let number = view.settings.get(&LEAF);
    let followed = number
        .checked_sub(1)
        .and_then(|place| leaves.get(place))
        .copied();
    let next = if followed.is_some() {
        (number + 1) % (leaves.len() + 1)
    } else {
        1
    };
    let label = if followed.is_some() {
        "Next leaf"
    } else {
        "Follow a leaf"
    };
    Details {
        marks: steps(&leaves, followed, view),
        figures: vec![diagram(tree, &leaves, followed, view)],
        readouts: vec![Readout::new("leaves", "Leaves", leaves.len() as f64)],
        buttons: vec![Button::new(label, [LEAF.to(next)])],
    }
}

/// Each leaf's number over its step, and the step that is followed.
fn steps(leaves: &[Leaf], followed: Option<Leaf>, view: &View) -> Vec<Mark> {
    let (left, right) = view.plot.x.range;
    let (foot, top) = view.plot.y.range;
    let ends = |leaf: &Leaf| (leaf.from.max(left), leaf.to.min(right));
    let mut marks = Vec::from_iter(
        followed.map(|leaf| Mark::span(ends(&leaf).0, ends(&leaf).1, Ink::Highlight)),
    );
    if leaves.len() <= MOST_LEAVES_NUMBERED {
        for (leaf, number) in leaves.iter().zip(1..) {
            let (from, to) = ends(leaf);
            marks.extend(
                leaf.to
                    .is_finite()
                    .then(|| Mark::vertical_rule(leaf.to, Ink::Muted).opacity(0.35)),
            );
            let height = foot + 0.05 * (top - foot);
            marks.push(Mark::text(
                from / 2.0 + to / 2.0,
                height,
                format!("{number}"),
                ink_of(leaf, followed),
            ));
        }
    }
    marks
}

fn ink_of(leaf: &Leaf, followed: Option<Leaf>) -> Ink {
    match followed {
        Some(followed) if followed.node == leaf.node => Ink::Highlight,
        _ => Ink::Fit,
    }
}

/// Each node's place: leaves at 1, 2, 3, ... across, a split halfway between its branches, and depth downwards.
fn layout(tree: &Tree, leaves: &[Leaf]) -> Vec<(f64, f64)> {
    let mut places = vec![(0.0, 0.0); tree.nodes.len()];
    for (leaf, number) in leaves.iter().zip(1..) {
        places[leaf.node].0 = f64::from(number);
    }
    let splits = || {
        tree.nodes
            .iter()
            .enumerate()
            .filter_map(|(node, at)| Some((node, at.split?.right)))
    };
    for (node, right) in splits() {
        places[node + 1].1 = places[node].1 - 1.0;
        places[right].1 = places[node].1 - 1.0;
    }
    for (node, right) in splits().rev() {
        places[node].0 = (places[node + 1].0 + places[right].0) / 2.0;
    }
    places
}

fn diagram(tree: &Tree, leaves: &[Leaf], followed: Option<Leaf>, view: &View) -> Figure {
    let places = layout(tree, leaves);
    let depth = places.iter().map(|place| -place.1).fold(1.0, f64::max);
    let line_height = 0.075 * depth.max(2.0);
    let path: Vec<usize> = followed
        .iter()
        .flat_map(|leaf| tree.path(&[leaf.to]).collect::<Vec<_>>())
        .collect();
    let branch = |from: usize, to: usize| {
        let corner = (places[to].0, places[from].1);
        [[places[from], corner], [corner, places[to]]]
    };
    let (mut branches, mut thresholds, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (node, split) in tree
        .nodes
        .iter()
        .enumerate()
        .filter_map(|(node, at)| Some((node, at.split?)))
    {
        branches.extend(
            [node + 1, split.right]
                .into_iter()
                .flat_map(|to| branch(node, to)),
        );
        thresholds.push((split.threshold, -places[node].1));
        let width = places[split.right].0 - places[node + 1].0;
        if depth <= DEEPEST_WITH_THRESHOLDS && width >= ROOM_FOR_THRESHOLD * leaves.len() as f64 {
            let words = format!("≤ {}", view.plot.x.reading(split.threshold));
            marks.push(Mark::text(
                places[node].0,
                places[node].1 - line_height,
                words,
                Ink::Data,
            ));
        }
    }
    marks.push(Mark::segments(branches, Ink::Muted));
    marks.push(
        Mark::segments(
            path.windows(2).flat_map(|pair| branch(pair[0], pair[1])),
            Ink::Highlight,
        )
        .weight(1.2),
    );
    for (leaf, number) in leaves.iter().zip(1..) {
        let ((x, y), ink) = (places[leaf.node], ink_of(leaf, followed));
        if leaves.len() <= MOST_LEAVES_NUMBERED || ink == Ink::Highlight {
            marks.push(Mark::points("", [x], [y], ink));
            marks.push(Mark::text(
                x,
                y - 1.3 * line_height,
                format!("{number}"),
                ink,
            ));
        }
    }
    let numbers: Values = (1..=leaves.len()).map(|number| number as f64).collect();
    let means: Values = leaves.iter().map(|leaf| leaf.mean).collect();
    let (at, depths): (Vec<f64>, Vec<f64>) = thresholds.into_iter().unzip();
    marks.push(Mark::hidden("leaves", numbers, means).headed("Leaf", "Mean"));
    marks.push(Mark::hidden("splits", at, depths).headed("Threshold", "Depth"));
    let x = Axis::bare(0.4, leaves.len() as f64 + 0.6);
    let y = Axis::bare(-depth - 2.3 * line_height, 0.5 * line_height);
    let title = followed.map_or("The tree".into(), |leaf| about_leaf(leaf, view));
    let summary = format!(
        "Each split sends the rows up to its threshold to the left. The fit has {steps}, one for each leaf.",
        steps = counted(leaves.len(), "step", "steps")
    );
    Figure::new("tree", title, x, y)
        .with(marks)
        .pick_x(LEAF.key)
        .summary(summary)
}

fn about_leaf(leaf: Leaf, view: &View) -> String {
    let rows = view
        .plot
        .data
        .x
        .iter()
        .filter(|&&x| leaf.from < x && x <= leaf.to);
    format!(
        "Leaf of {rows}: {mean}",
        rows = counted(rows.count(), "row", "rows"),
        mean = view.plot.y.reading(leaf.mean)
    )
}
