//! A person's own points as the pairs of a link.

use crate::data::{Classes, Dataset, Input, PointsError};
use crate::settings::link::{self, Pairs, pair, value_of};

pub const KEYS: [&str; 10] = [
    "x",
    "y",
    "xlabel",
    "ylabel",
    "origin",
    LABEL,
    CLASS_NAMES[0],
    CLASS_NAMES[1],
    MORE_X,
    MORE_LABELS,
];
const LABEL: &str = "label";
const CLASS_NAMES: [&str; 2] = ["class0", "class1"];
/// The inputs after x, one whole column after another.
const MORE_X: &str = "more-x";
/// Their names, as a JSON list.
const MORE_LABELS: &str = "more-xlabels";
/// With more, a link is too long for some browsers and most mail.
pub const MAX_LINK_POINTS: usize = 500;
const MARATHON: &str = "marathon";

pub fn pairs(data: &Dataset) -> Pairs {
    let origin = data.unseen.as_ref().map(|_| pair("origin", MARATHON));
    let points = [
        pair("xlabel", &data.x_label),
        pair("ylabel", &data.y_label),
        pair("x", link::encode_numbers(&data.x)),
        pair("y", link::encode_numbers(&data.y)),
    ];
    let classes = data.classes.iter().flat_map(class_pairs);
    let inputs = input_pairs(&data.more_inputs);
    origin
        .into_iter()
        .chain(points)
        .chain(classes)
        .chain(inputs)
        .collect()
}

fn input_pairs(inputs: &[Input]) -> Pairs {
    if inputs.is_empty() {
        return Vec::new();
    }
    let names = Vec::from_iter(inputs.iter().map(|input| &input.name));
    let columns = Vec::from_iter(
        inputs
            .iter()
            .map(|input| link::encode_numbers(&input.values)),
    );
    vec![
        pair(MORE_LABELS, serde_json::json!(names)),
        (MORE_X.into(), columns.join(",")),
    ]
}

fn class_pairs(classes: &Classes) -> Pairs {
    let mut pairs = vec![pair(LABEL, link::encode_numbers(&classes.numbers()))];
    if classes.names != Classes::USUAL_NAMES {
        pairs.extend([0, 1].map(|class| pair(CLASS_NAMES[class], &classes.names[class])));
    }
    pairs
}

pub fn are_in(pairs: &[(String, String)]) -> bool {
    pairs
        .iter()
        .any(|(key, _)| ["x", "y", LABEL, MORE_X].contains(&key.as_str()))
}

/// The data that `pairs` bring, if any. Pairs that give only a part take the rest from `held`.
pub fn read(
    pairs: &[(String, String)],
    held: Option<&Dataset>,
) -> Result<Option<Dataset>, PointsError> {
    let [x, y, x_label, y_label, origin, ..] = KEYS.map(|key| value_of(pairs, key));
    let relabels = held.is_some()
        && (x_label
            .or(y_label)
            .or(value_of(pairs, MORE_LABELS))
            .is_some()
            || CLASS_NAMES.iter().any(|key| value_of(pairs, key).is_some()));
    if !are_in(pairs) && !relabels {
        return Ok(None);
    }
    let held = held.filter(|_| x.is_none() || y.is_none());
    let mut data = Dataset::checked(
        column("x", x, held.map(|data| &*data.x))?,
        column("y", y, held.map(|data| &*data.y))?,
        x_label.unwrap_or(held.map_or("x", |data| &data.x_label)),
        y_label.unwrap_or(held.map_or("y", |data| &data.y_label)),
    )?;
    data.unseen = match origin {
        Some(MARATHON) => Dataset::marathon().unseen,
        _ => held.and_then(|data| data.unseen.clone()),
    };
    let classes = classes(pairs, held.and_then(|data| data.classes.as_ref()))?;
    let inputs = more_inputs(
        pairs,
        data.len(),
        held.map_or(&[], |data| &data.more_inputs),
    )?;
    data.with_more_inputs(inputs)?
        .with_classes(classes)
        .map(Some)
}

fn more_inputs(
    pairs: &[(String, String)],
    rows: usize,
    held: &[Input],
) -> Result<Vec<Input>, PointsError> {
    let mut inputs = held.to_vec();
    if let Some(text) = value_of(pairs, MORE_X) {
        let values = column(MORE_X, Some(text), None)?;
        if !values.len().is_multiple_of(rows) {
            return Err(PointsError::UnpairedInputs {
                x: rows,
                more: values.len(),
            });
        }
        let input = |(values, number): (&[f64], usize)| Input {
            name: format!("x{number}"),
            values: values.into(),
        };
        inputs = values.chunks(rows).zip(2..).map(input).collect();
    }
    if let Some(text) = value_of(pairs, MORE_LABELS) {
        let names = serde_json::from_str::<Vec<String>>(text).ok();
        let names = names.filter(|names| names.len() == inputs.len());
        let names = names.ok_or(PointsError::BadInputNames(inputs.len()))?;
        for (input, name) in inputs.iter_mut().zip(names) {
            input.name = name;
        }
    }
    Ok(inputs)
}

fn classes(
    pairs: &[(String, String)],
    held: Option<&Classes>,
) -> Result<Option<Classes>, PointsError> {
    let class = |item: &str| match item.trim() {
        "0" | "false" => Ok(false),
        "1" | "true" => Ok(true),
        _ => Err(PointsError::NotAClass(item.into())),
    };
    let of_rows = match (value_of(pairs, LABEL), held) {
        (Some(text), _) => text.split(',').map(class).collect::<Result<_, _>>()?,
        (None, Some(held)) => held.of_rows.clone(),
        (None, None) => return Ok(None),
    };
    let name = |class: usize| {
        let earlier = held.map_or(Classes::USUAL_NAMES[class], |held| &held.names[class]);
        value_of(pairs, CLASS_NAMES[class])
            .unwrap_or(earlier)
            .into()
    };
    Ok(Some(Classes {
        of_rows,
        names: [0, 1].map(name),
    }))
}

fn column(
    key: &'static str,
    text: Option<&str>,
    held: Option<&[f64]>,
) -> Result<Vec<f64>, PointsError> {
    match text {
        Some(text) => link::decode_numbers(text).map_err(|item| PointsError::NotANumber {
            key,
            item: item.into(),
        }),
        None => held.map(<[f64]>::to_vec).ok_or(PointsError::Missing(key)),
    }
}
