//! The NumPy scripts that redo a view's work. Each is its data, followed by a fixed program.

use crate::labs::Download;
use crate::settings::link::encode_numbers;

/// An array with a column for each of these. As text, since Python is slow to compile a million literals.
pub fn matrix<'a>(columns: impl Iterator<Item = &'a [f64]>) -> String {
    let lines = String::from_iter(columns.map(|column| encode_numbers(column) + "\n"));
    format!("np.loadtxt(\"\"\"\\\n{lines}\"\"\".splitlines(), delimiter=\",\", ndmin=2).T")
}

pub fn vector(values: &[f64]) -> String {
    format!("np.array([{}], float)", encode_numbers(values))
}

/// Each of the `values` is a name and a Python expression.
pub fn script(
    file_name: &'static str,
    about: &str,
    values: &[(&str, String)],
    program: &str,
) -> Download {
    let assignments = String::from_iter(
        values
            .iter()
            .map(|(name, value)| format!("{name} = {value}\n")),
    );
    Download {
        label: "NumPy script",
        file_name,
        note: None,
        content: format!("\"\"\"{about}\"\"\"\n\nimport numpy as np\n\n{assignments}\n\n{program}"),
    }
}
