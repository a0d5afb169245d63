//! A NumPy script that draws the same resamples, and prints the numbers on the screen.

use super::state::Bootstrap;
use super::words::name;
use crate::data::Dataset;
use crate::job::Job;
use crate::labs::Download;
use crate::labs::models::files::{array, string};
use overfit_math::bootstrap::Statistic;

/// A list of the resamples' rows could take 200 MB, so the script has the generator that draws them.
const FUNCTIONS: &str = include_str!("resampling.py");

pub fn download(lab: &Bootstrap) -> Download {
    let Dataset {
        x,
        y,
        x_label,
        y_label,
        ..
    } = &*lab.plot.data;
    let definition = match lab.statistic {
        Statistic::Mean => "np.mean(y)",
        Statistic::Median => "np.median(y)",
        Statistic::Max => "np.max(y)",
        Statistic::Slope => "covariance(x, y) / covariance(x, x)",
        Statistic::Correlation => {
            "covariance(x, y) / np.sqrt(covariance(x, x)) / np.sqrt(covariance(y, y))"
        }
    };
    let formula = match lab.statistic {
        Statistic::Mean => {
            "print(\"formula_standard_error\", standard_deviation(y) / np.sqrt(len(y)))\n"
        }
        _ => "",
    };
    let content = format!(
        r#""""The bootstrap of the {name} in Overfit Lab. It prints the numbers that were on the screen."""

{FUNCTIONS}

def statistic(x: Array, y: Array) -> float:
    return float({definition})


x_label, y_label = {x_label}, {y_label}
x = {x}
y = {y}

values = bootstrap(statistic, x, y, count={count}, seed={seed})
lower, upper = interval(values)
print("estimate", statistic(x, y))
print("standard_error", standard_deviation(values))
{formula}print("lower", lower)
print("upper", upper)
{coverage}"#,
        name = name(lab.statistic),
        x_label = string(x_label),
        y_label = string(y_label),
        x = array(x),
        y = array(y),
        count = lab.drawn(),
        seed = lab.seed,
        coverage = coverage(lab).unwrap_or_default(),
    );
    Download {
        label: "NumPy script",
        file_name: "bootstrap.py",
        note: None,
        content,
    }
}

fn coverage(lab: &Bootstrap) -> Option<String> {
    let coverage = lab
        .coverage
        .as_ref()
        .filter(|all| all.intervals.is_done())?;
    let intervals = coverage.intervals.results();
    let data_sets = intervals.iter().map(|one| {
        format!(
            "({}, {}, {}),\n",
            array(&one.data.x),
            array(&one.data.y),
            one.seed
        )
    });
    Some(format!(
        r#"
# Each has its x, its y and the seed of its resamples.
data_sets = [
{data_sets}]
intervals = [interval(bootstrap(statistic, x, y, {count}, seed)) for x, y, seed in data_sets]
print("coverage", coverage(intervals, truth=float("{target:?}")))
"#,
        data_sets = String::from_iter(data_sets),
        count = lab.count,
        target = coverage.target,
    ))
}
