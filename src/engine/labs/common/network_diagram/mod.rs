//! A network with one output as connected layers, in which each unit shows its own function.

mod layout;
#[cfg(test)]
mod tests;
mod tiles;

pub use tiles::Domain;

use crate::figure::number::{counted, subscripted};
use crate::figure::{Axis, Figure, Ink, Mark};
use layout::{Column, FOOT, HEAD};
use overfit_math::network::{Architecture, Network};

/// The figure `layers`.
pub fn diagram(network: &Network, domain: Domain) -> Figure {
    let Architecture { depth, width, .. } = network.architecture;
    let points = domain.points();
    let inputs = network.shape.inputs;
    let input = |k| points.iter().skip(k).step_by(inputs).copied().collect();
    // Indexed as `[column][unit][point]`.
    let mut values: Vec<Vec<Vec<f64>>> = vec![(0..inputs).map(input).collect()];
    values.extend(network.unit_values(&points));
    values.push(vec![network.values(&points)]);
    let sizes: Vec<usize> = values.iter().map(Vec::len).collect();
    let columns = layout::columns(&sizes);

    let mut marks = vec![
        Mark::segments([], Ink::Fit)
            .weight(1.0)
            .label("positive weight"),
        Mark::segments([], Ink::Test).weight(1.0).label("negative"),
    ];
    for (layer, pair) in columns.windows(2).enumerate() {
        marks.extend(edges(network, layer, &pair[0], &pair[1]));
        let between = (pair[0].middle + pair[1].middle) / 2.0;
        marks.push(Mark::text(
            between,
            HEAD,
            matrix_name(layer, depth),
            Ink::Data,
        ));
    }
    for (place, (column, units)) in columns.iter().zip(&values).enumerate() {
        marks.extend(domain.draw(column, units));
        let name = match place {
            0 if inputs == 1 => "input".into(),
            0 => "inputs".into(),
            _ if place > depth => "output".into(),
            _ if column.tiles.len() < width => {
                format!("{shown} of {width}", shown = column.tiles.len())
            }
            _ => counted(width, "unit", "units"),
        };
        marks.push(Mark::text(column.middle, FOOT, name, Ink::Muted));
    }
    for (layer, units) in values[1..=depth].iter().enumerate() {
        marks.extend(domain.series(layer, units));
    }

    let summary = format!(
        "The diagram shows {inputs}, then {layers} of {units}, then the output. Each unit is drawn as a function \
         of the input. Each weight is drawn as a line, and larger weights have thicker lines.",
        inputs = counted(inputs, "input", "inputs"),
        layers = counted(depth, "hidden layer", "hidden layers"),
        units = counted(width, "unit", "units")
    );
    Figure::new(
        "layers",
        "Inside the network",
        Axis::bare(0.0, 1.0),
        Axis::bare(0.0, 1.0),
    )
    .with(marks)
    .summary(summary)
}

/// As in the formula, where the output's weights are a vector.
fn matrix_name(layer: usize, depth: usize) -> String {
    if layer == depth {
        "w".into()
    } else {
        subscripted('W', layer + 1)
    }
}

fn edges(network: &Network, layer: usize, before: &Column, after: &Column) -> Vec<Mark> {
    // The scale is fixed, so that weights are seen to grow and decay. A unit with more inputs
    // needs less of each.
    let large = 3.0 / (before.units as f64).sqrt();
    let mut edges = Vec::new();
    for from in &before.tiles {
        for to in &after.tiles {
            let weight = network.weight(layer, from.unit, to.unit);
            let strength = weight.abs() / (weight.abs() + large);
            let ink = if weight < 0.0 { Ink::Test } else { Ink::Fit };
            let edge = Mark::segments([[from.at(1.0, 0.5), to.at(0.0, 0.5)]], ink);
            edges.push(
                edge.weight(0.2 + 2.0 * strength)
                    .opacity(0.15 + 0.85 * strength.powf(0.75)),
            );
        }
    }
    edges
}
