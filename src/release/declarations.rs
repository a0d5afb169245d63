//! The engine's settings, written out for TypeScript and Python so that neither can drift from it.

use overfit_engine::data::table::{COUNTER_NAMES, MAX_MAGNITUDE, MAX_ROWS, ROW_NUMBER_NAMES};
use overfit_engine::data::{MAX_INPUT_VALUES, MAX_INPUTS};
use overfit_engine::labs::{LABS, Lab};
use overfit_engine::report::SettingsReport;
use overfit_engine::settings::{AnySetting, ChoiceOption, Kind};
use overfit_engine::setup::Setup;
use serde_json::{Map, Value, json};

/// The interface `SettingsByLab`.
pub fn typescript() -> String {
    let labs: String = LABS.iter().copied().map(lab_type).collect();
    format!("export interface SettingsByLab {{\n{labs}}}\n")
}

fn lab_type(lab: &'static Lab) -> String {
    let settings = Setup::new(lab).settings;
    let members: String = settings.iter().map(|(each, _)| member(each)).collect();
    format!(
        "  /** {} */\n  {:?}: {{\n{members}  }};\n",
        lab.title, lab.id
    )
}

fn member(setting: &dyn AnySetting) -> String {
    let (accepts, default) = (setting.accepts(), setting.default_value());
    let comment = format!("{} Takes {accepts}. Default: {default}.", setting.help);
    let values = match setting.kind {
        Kind::Typed { or_auto: true, .. } => r#"number | "auto""#.into(),
        Kind::Whole { .. } | Kind::Real { .. } | Kind::Logarithmic { .. } | Kind::Typed { .. } => {
            "number".into()
        }
        Kind::Choice(options) => {
            let ids = options()
                .into_iter()
                .map(|option| format!("{:?}", option.id));
            ids.collect::<Vec<_>>().join(" | ")
        }
        Kind::Switch => "Switch".into(),
        Kind::Names | Kind::Formula => "string".into(),
    };
    format!("    /** {comment} */\n    {:?}: {values};\n", setting.key)
}

/// Each lab's settings and the limits on a table, as `overfit_lab/declarations.py` reads them.
pub fn json() -> String {
    let labs: Map<_, _> = LABS
        .iter()
        .map(|lab| (lab.id.into(), lab_json(lab)))
        .collect();
    let declared = json!({
        "labs": labs,
        "max_rows": MAX_ROWS,
        "max_magnitude": MAX_MAGNITUDE,
        "max_inputs": MAX_INPUTS,
        "max_input_values": MAX_INPUT_VALUES,
        "row_number_names": ROW_NUMBER_NAMES,
        "counter_names": COUNTER_NAMES,
    });
    declared.to_string()
}

fn lab_json(lab: &'static Lab) -> Value {
    let setup = Setup::new(lab);
    let defaults = json!(SettingsReport::of(&setup));
    let describe = |(setting, _): (&dyn AnySetting, _)| {
        let (kind, ranges, words) = accepted(setting.kind);
        json!({
            "key": setting.key,
            "kind": kind,
            "ranges": ranges,
            "words": words,
            "accepts": setting.accepts(),
            "default": defaults[setting.key],
            "implies": implied_defaults(&setup, setting),
        })
    };
    setup.settings.iter().map(describe).collect()
}

/// For each option of a choice, the other settings whose defaults it changes, as a model does.
fn implied_defaults(usual: &Setup, choice: &dyn AnySetting) -> Map<String, Value> {
    let before = json!(SettingsReport::of(usual));
    let of_option = |option: ChoiceOption| {
        let mut chosen = usual.clone();
        let change = choice.read(option.id).map(|value| choice.change(value));
        chosen.settings.apply(change);
        let mut after = json!(SettingsReport::of(&chosen));
        if let Some(after) = after.as_object_mut() {
            after.retain(|key, value| key != choice.key && *value != before[key]);
        }
        (option.id.into(), after)
    };
    choice.options().into_iter().map(of_option).collect()
}

/// A name for the kind, with the ranges of numbers and the words that it takes.
fn accepted(kind: Kind) -> (&'static str, Vec<[f64; 2]>, Vec<&'static str>) {
    match kind {
        Kind::Whole { min, max, .. } => ("whole", vec![[min.into(), max.into()]], vec![]),
        Kind::Logarithmic {
            min,
            max,
            or_zero: true,
        } => ("real", vec![[0.0, 0.0], [min, max]], vec![]),
        Kind::Real { min, max, .. } | Kind::Logarithmic { min, max, .. } => {
            ("real", vec![[min, max]], vec![])
        }
        Kind::Typed { min, max, or_auto } => {
            let words = Vec::from_iter(or_auto.then_some("auto"));
            ("real", vec![[min, max]], words)
        }
        Kind::Choice(options) => {
            let ids = options().into_iter().map(|option| option.id);
            ("choice", vec![], ids.collect())
        }
        Kind::Switch => ("switch", vec![], vec![]),
        Kind::Names => ("names", vec![], vec![]),
        Kind::Formula => ("text", vec![], vec![]),
    }
}
