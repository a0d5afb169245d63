//! What `result()` and the element's events give a script.

use crate::figure::{Series, Values};
use crate::labs::Run;
use crate::settings::Value;
use crate::setup::Setup;
use crate::workspace::{Attempt, STUDENT, Workspace};
use serde::ser::{Serialize, Serializer};

/// `N` writes a list of numbers, of which there can be a million.
#[derive(serde::Serialize)]
pub struct Report<N> {
    settings: SettingsReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Points<N>>,
    figures: Vec<FigureReport<N>>,
    #[serde(serialize_with = "as_map")]
    readouts: Vec<(&'static str, Option<f64>)>,
    caption: String,
    verdict: &'static str,
    pins: Vec<PinReport>,
    lesson: LessonReport,
    #[serde(skip_serializing_if = "Option::is_none")]
    resamples: Option<Vec<N>>,
    warnings: Vec<String>,
}

/// The lab's id and every setting.
#[derive(serde::Serialize)]
pub struct SettingsReport(#[serde(serialize_with = "as_map")] Vec<(&'static str, Scalar)>);

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Scalar {
    Number(f64),
    Text(String),
}

#[derive(serde::Serialize)]
struct Points<N> {
    x: N,
    y: N,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<N>,
}

#[derive(serde::Serialize)]
struct FigureReport<N> {
    id: &'static str,
    series: Vec<SeriesReport<N>>,
}

#[derive(serde::Serialize)]
struct SeriesReport<N> {
    id: String,
    x: N,
    y: N,
}

#[derive(serde::Serialize)]
struct PinReport {
    label: String,
    settings: SettingsReport,
    step: Option<usize>,
}

#[derive(serde::Serialize)]
struct LessonReport {
    title: String,
    /// From 1.
    step: usize,
    steps: usize,
    answer: bool,
}

#[derive(serde::Serialize)]
pub struct AnswerReport {
    lesson: String,
    /// From 1.
    step: usize,
    given: String,
}

impl AnswerReport {
    /// `None` if the answer was shown and none was given.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        Some(Self {
            lesson: attempt.lesson_title().into(),
            step: attempt.step + 1,
            given: attempt.given()?,
        })
    }
}

fn as_map<S: Serializer, T: Serialize>(
    entries: &[(&str, T)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

impl SettingsReport {
    pub fn of(setup: &Setup) -> Self {
        let settings = setup.settings.iter().map(|(setting, value)| match value {
            Value::Number(number) => (setting.key, Scalar::Number(*number)),
            _ => (setting.key, Scalar::Text(value.to_string())),
        });
        let lab = ("lab", Scalar::Text(setup.lab.id.into()));
        Self([lab].into_iter().chain(settings).collect())
    }
}

impl<N: From<Values>> Report<N> {
    pub fn of(workspace: &Workspace, run: &dyn Run) -> Self {
        let view = workspace.view();
        let scene = run.scene();
        let series = |Series { id, x, y }| SeriesReport {
            id,
            x: x.into(),
            y: y.into(),
        };
        let figures = scene.figures.iter().map(|figure| FigureReport {
            id: figure.id,
            series: figure.series().into_iter().map(series).collect(),
        });
        let readouts = scene.readouts.iter().map(|readout| {
            (
                readout.id,
                Some(readout.value).filter(|value| value.is_finite()),
            )
        });
        let pins = workspace.pins().map(|pin| PinReport {
            label: pin.label(view),
            settings: SettingsReport::of(&pin.setup),
            step: pin.step,
        });
        let rows = |rows: Vec<usize>| N::from(rows.into_iter().map(|row| row as f64).collect());
        let mut warnings: Vec<String> = workspace
            .notices()
            .iter()
            .map(ToString::to_string)
            .collect();
        warnings.extend(workspace.warnings(&scene));
        let mut settings = SettingsReport::of(view);
        let student = workspace.lessons().student();
        settings
            .0
            .extend(student.map(|student| (STUDENT, Scalar::Text(student.to_string()))));
        Self {
            settings,
            data: scene.data.as_ref().map(|data| Points {
                x: data.x.clone().into(),
                y: data.y.clone().into(),
                label: data
                    .classes
                    .as_ref()
                    .map(|classes| N::from(classes.numbers().into())),
            }),
            figures: figures.collect(),
            readouts: readouts.collect(),
            caption: scene.caption(),
            verdict: scene.verdict.id(),
            pins: pins.collect(),
            lesson: LessonReport {
                title: workspace.lesson().title.clone(),
                step: workspace.step().position.step + 1,
                steps: workspace.lesson().steps.len(),
                answer: workspace.step().position.is_revealed,
            },
            resamples: run
                .resamples()
                .map(|resamples| resamples.into_iter().map(rows).collect()),
            warnings,
        }
    }
}
