//! The files that a lab offers give the numbers on its screen, over a seeded walk of settings and data.

use super::python;
use super::walk::random_change;
use crate::data::Dataset;
use crate::data_settings::N;
use crate::labs::common::{ALPHA, BOOTSTRAPS};
use crate::labs::models::MODEL;
use crate::labs::{Cache, Run, Scene, Warning};
use crate::settings::Id;
use crate::settings::link::pair;
use crate::setup::Setup;
use crate::testing::{Tolerance, numbers, setup, work};
use overfit_math::random::Stream;
use overfit_math::stats::{extent, mean_squared_error};
use serde_json::json;

const STEPS: usize = 300;

/// At any scale and offset, with repeats of x, and with names that are awkward in code.
fn random_table(stream: &mut Stream) -> Dataset {
    let rows = 1 + stream.index(40);
    let mut column = |place: fn(&mut Stream) -> f64| {
        let unit = 10f64.powf(stream.uniform(-4.0, 5.0));
        let offset = [0.0, 3.0, -1e2, 1e6][stream.index(4)];
        Vec::from_iter((0..rows).map(|_| unit * (offset + place(stream))))
    };
    let x = column(|stream| stream.index(60) as f64 / 60.0);
    let y = column(Stream::normal);
    Dataset::new(x, y, "Größe \"\"\" \\ {x}", "'); exit(\n温度 🌡")
}

fn random_view(plain: &Setup, step: usize) -> Setup {
    let mut stream = Stream::new(0, "downloads", step);
    let settings = plain
        .lab
        .declared()
        .iter()
        .filter(|setting| !setting.is_presentation);
    let changes =
        settings.filter_map(|setting| random_change(setting, &plain.settings, &mut stream));
    let mut view = plain.with(Vec::from_iter(changes));
    // Resamples and more rows would only take time.
    view.apply([BOOTSTRAPS.to(0), N.to(1 + stream.index(60))]);
    if stream.index(2) == 0 {
        view.apply([ALPHA.to(0.0)]);
    }
    if stream.index(3) == 0 {
        view = view.with_own(random_table(&mut stream));
    }
    let (low, high) = extent(view.data().x.iter().copied()).unwrap();
    let mut limit = |key, end: f64| pair(key, end + (high - low) * stream.uniform(-0.4, 0.4));
    let limits = [limit("x-min", low), limit("x-max", high)];
    if step.is_multiple_of(4) {
        assert_eq!(view.read_settings(&limits), []);
    }
    view
}

struct Case {
    name: String,
    run: Box<dyn Run>,
    scene: Scene,
}

fn walk() -> Vec<Case> {
    // The other labs offer the files of the same fit. Half the steps are for the polynomial, which is the hardest.
    let random = (0..STEPS).map(|step| {
        let view = random_view(&Setup::default(), step);
        view.with((step % 2 == 0).then(|| MODEL.to(Id("polynomial"))))
    });
    let marathon = (0..=12).map(|degree| setup(&format!("powers=x&degree={degree}&bootstraps=0")));
    let case = |mut view: Setup| {
        assert_eq!(view.read_settings(&[pair("weights", "on")]), []);
        // The rest of a run is for its verdict, and takes far longer.
        let mut run = view.start(&Cache::default());
        while run.scene().readouts.iter().any(|readout| readout.pending) {
            work(&mut *run);
        }
        Case {
            name: format!("{:?} with {:?}", view.brief_pairs(), view.own_in_use()),
            scene: run.scene(),
            run,
        }
    };
    marathon.chain(random).map(case).collect()
}

impl Case {
    fn file(&self, extension: &str) -> String {
        let mut files = self.run.downloads();
        files.retain(|file| file.file_name.ends_with(extension));
        assert_eq!(files.len(), 1, "{}", self.name);
        files.remove(0).content
    }

    fn is_polynomial(&self) -> bool {
        self.scene.figure("weights").is_some()
    }

    fn data(&self) -> &Dataset {
        self.scene.data.as_ref().unwrap()
    }

    /// A share of the range of y, and the last few bits of y.
    fn tolerance(&self, share: f64) -> f64 {
        let (low, high) = extent(self.data().y.iter().copied()).unwrap();
        share * (high - low) + 1e-14 * low.abs()
    }

    #[track_caller]
    fn assert_close(&self, found: &[f64], shown: &[f64], absolute: f64) {
        assert_eq!(found.len(), shown.len(), "{}", self.name);
        let tolerance = Tolerance::Mixed {
            absolute,
            relative: 1e-8,
        };
        for (&found, &shown) in found.iter().zip(shown) {
            assert!(
                tolerance.allows(found, shown),
                "{found} against {shown}: {}",
                self.name
            );
        }
    }
}

fn run_in_python(scripts: &[serde_json::Value]) -> Vec<serde_json::Value> {
    let runner = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/tools/run_scripts.py"
    );
    serde_json::from_str(&python::output(&[runner], &json!(scripts).to_string())).unwrap()
}

#[test]
#[ignore = "needs Python with NumPy, which ./dev test installs"]
fn every_script_gives_the_curve_weights_and_training_error_on_the_screen() {
    let cases = walk();
    let request = |case: &Case| {
        let x = [&case.data().x[..], &case.scene.series("fit", "fit").x[..]].concat();
        json!({"script": case.file(".py"), "x": x})
    };
    let answers = run_in_python(&Vec::from_iter(cases.iter().map(request)));
    assert_eq!(answers.len(), cases.len());
    let mut errors_compared = 0;
    for (case, answer) in cases.iter().zip(answers) {
        let data = case.data();
        assert_eq!(answer["labels"], json!([data.x_label, data.y_label]));
        if case.is_polynomial() {
            assert_eq!(
                numbers(&answer["weights"]),
                *case.scene.series("weights", "weights").y
            );
        }

        let predicted = numbers(&answer["predicted"]);
        let (at_data, curve) = predicted.split_at(data.len());
        case.assert_close(
            curve,
            &case.scene.series("fit", "fit").y,
            case.tolerance(1e-8),
        );
        // Such a script holds only the points that are drawn, and says so.
        if !case.is_polynomial() && case.run.downloads()[0].note.is_some() {
            continue;
        }
        let at_printed = case.run.predict(&numbers(&answer["printed_x"])).unwrap();
        assert_eq!(at_printed.len(), 101);
        case.assert_close(
            &numbers(&answer["printed_y"]),
            &at_printed,
            case.tolerance(1e-8),
        );

        // With these, the screen itself says that its errors may be off.
        let is_doubt =
            |warning: &Warning| matches!(warning, Warning::Rounding(_) | Warning::RoundingInRefits);
        if !case.scene.warnings.iter().any(is_doubt) {
            let error = mean_squared_error(at_data, &data.y).sqrt();
            case.assert_close(
                &[error],
                &[case.scene.readout("train_rmse")],
                case.tolerance(1e-6),
            );
            errors_compared += 1;
        }
    }
    assert!(errors_compared > cases.len() * 3 / 4, "{errors_compared}");
}

#[test]
fn the_table_of_weights_gives_the_curve_on_the_screen() {
    let mut in_newton_form = 0;
    let mut cases = walk();
    cases.retain(Case::is_polynomial);
    for case in &cases {
        let file = case.file(".csv");
        let rows: Vec<Vec<f64>> = csv::Reader::from_reader(file.as_bytes())
            .deserialize()
            .map(Result::unwrap)
            .collect();
        let weights = Vec::from_iter(rows.iter().map(|row| row[1]));
        assert_eq!(weights, *case.scene.series("weights", "weights").y);
        let value = |&x: &f64| {
            rows.iter().rev().fold(0.0, |sum, row| match row[..] {
                [_, weight, centre, half_span] => sum * ((x - centre) / half_span) + weight,
                [_, _, _, _, coefficient, node, gain] => sum * ((x - node) * gain) + coefficient,
                _ => panic!("{row:?}"),
            })
        };
        let curve = case.scene.series("fit", "fit");
        case.assert_close(
            &Vec::from_iter(curve.x.iter().map(value)),
            &curve.y,
            case.tolerance(1e-8),
        );
        in_newton_form += usize::from(rows[0].len() == 7);
    }
    assert!(
        (cases.len() / 10..cases.len() * 9 / 10).contains(&in_newton_form),
        "{in_newton_form}"
    );
}
