//! The weights as a table, and a script that finds them and their errors again.

use super::Paths;
use crate::figure::table::{number_cell, text_cell};
use crate::labs::Download;
use crate::labs::features::script::{matrix, script, vector};
use crate::labs::features::settings::Penalty;
use crate::labs::models::files::string;

pub fn all(paths: &Paths) -> Option<Vec<Download>> {
    let problem = &paths.study.problem;
    let real = problem.data.inputs().map(|(name, _)| name.to_string());
    let junk = (1..=problem.junk).map(|number| format!("junk {number}"));
    let names = Vec::from_iter(real.chain(junk));
    Some(vec![table(paths, &names)?, program(paths, &names)])
}

fn table(paths: &Paths, names: &[String]) -> Option<Download> {
    let scaling = &paths.study.whole()?.model.scaling;
    let weights = paths.study.fit(paths.sweep.here)?.weights;
    // The byte-order mark tells Excel that this is UTF-8.
    let mut content = "\u{feff}input,weight,mean,standard_deviation\r\n".to_string();
    let mut add = |name: &str, numbers: [f64; 3]| {
        content += &format!(
            "{},{}\r\n",
            text_cell(name),
            numbers.map(number_cell).join(",")
        );
    };
    for (j, name) in names.iter().enumerate() {
        add(name, [weights[j], scaling.means[j], scaling.deviations[j]]);
    }
    add(
        "(intercept)",
        [scaling.means[names.len()], f64::NAN, f64::NAN],
    );
    Some(Download {
        label: "Weights (CSV)",
        file_name: "weights.csv",
        note: None,
        content,
    })
}

fn program(Paths { study, sweep, .. }: &Paths, names: &[String]) -> Download {
    let problem = &study.problem;
    let junk = Vec::from_iter((0..problem.junk).map(|number| problem.junk_input(number)));
    let real = problem.data.inputs().map(|(_, values)| values);
    let names = Vec::from_iter(names.iter().map(|name| string(name)));
    let values = [
        ("names", format!("[{}]", names.join(", "))),
        ("X", matrix(real.chain(junk.iter().map(Vec::as_slice)))),
        ("y", vector(&problem.data.y)),
        ("fold", vector(&study.fold_numbers)),
        ("alphas", vector(&sweep.places)),
        ("alpha", format!("{:?}", sweep.here)),
    ];
    let solver = match problem.penalty {
        Penalty::Ridge => include_str!("ridge.py.txt"),
        Penalty::Lasso => include_str!("lasso.py.txt"),
    };
    let about = "A fit from Overfit Lab, with its table, its folds and its cross-validation.";
    let program = [solver, include_str!("validation.py.txt")].join("\n\n");
    script("features.py", about, &values, &program)
}
