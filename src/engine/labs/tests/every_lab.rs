//! Checks that walk the list of labs, so that a new lab is covered at once.

use crate::data::{Classes, Dataset};
use crate::data_settings::{DATA, Data};
use crate::figure::mathml::mathml;
use crate::labs::{Cache, Lab, Scene};
use crate::settings::{Change, Declaration, Kind, Value};
use crate::setup::Setup;
use crate::testing::labs;
use crate::testing::{finish, work};
use overfit_math::random::Stream;

const MIXTURES: usize = 8;
/// How many of each lab's extremes run to their end.
const SAMPLED: usize = 3;

fn extremes(setting: &Declaration) -> Vec<Change> {
    let values: Vec<Value> = match (setting.kind, setting.bounds()) {
        (
            Kind::Logarithmic {
                min,
                max,
                or_zero: true,
            },
            _,
        ) => [0.0, min, max].map(Value::Number).into(),
        (_, Some((min, max))) => [min, max].map(Value::Number).into(),
        (Kind::Choice(options), _) => options()
            .iter()
            .map(|option| Value::Choice(option.id))
            .collect(),
        _ => [true, false].map(Value::Switch).into(),
    };
    let changes = values.into_iter().map(|value| setting.change(value));
    changes
        .filter(|change| *change != DATA.to(Data::Own))
        .collect()
}

fn single_extremes(lab: &Lab) -> Vec<Change> {
    lab.declared()
        .iter()
        .flat_map(|setting| extremes(setting))
        .collect()
}

/// Every setting at one of its extremes.
fn mixture(lab: &Lab, seed: usize) -> Vec<Change> {
    let mut stream = Stream::new(0, "extremes", seed);
    let mut pick = |mut changes: Vec<Change>| changes.swap_remove(stream.index(changes.len()));
    lab.declared()
        .iter()
        .map(|setting| pick(extremes(setting)))
        .collect()
}

fn awkward_data() -> [Dataset; 4] {
    let mut stream = Stream::new(0, "awkward", 0);
    let times: Vec<f64> = (0..20_000)
        .map(|_| 1.7e9 + stream.uniform(0.0, 1e5))
        .collect();
    let readings = times
        .iter()
        .map(|t| 1e-9 * ((t / 2e4).sin() + stream.normal()))
        .collect();
    [
        Dataset::new(vec![3.0], vec![7.0], "x", "y"),
        Dataset::new(vec![1.0, 2.0, 3.0, 4.0, 5.0], vec![2.0; 5], "x", "y"),
        Dataset::new(vec![0.0; 3], vec![1e12, 2e12, 0.0], "x", "y"),
        Dataset::new(times, readings, "x", "y"),
    ]
}

fn assert_presentable(scene: &Scene, context: &str) {
    assert!((1..=5).contains(&scene.figures.len()), "{context}");
    assert!(!scene.caption().is_empty(), "{context}");
    let mut texts = vec![scene.caption()];
    texts.extend(scene.warnings.iter().map(ToString::to_string));
    texts.extend(scene.readouts.iter().map(|readout| readout.label.clone()));
    for button in &scene.buttons {
        texts.push(button.label.clone());
        texts.extend(button.changes.iter().map(|change| change.value.to_string()));
    }
    for term in &scene.formula {
        assert!(
            !mathml(&term.latex, false).contains("merror"),
            "{context}: {}",
            term.latex
        );
        texts.push(term.latex.clone());
    }
    for figure in &scene.figures {
        texts.push(figure.title.clone());
        texts.extend(figure.marks.iter().map(|mark| mark.label.clone()));
        let is_paired = figure
            .series()
            .iter()
            .all(|series| series.x.len() == series.y.len());
        assert!(is_paired, "{context}: {}", figure.id);
    }
    for text in texts {
        let mut words = text.split(|c: char| !c.is_alphabetic());
        assert!(
            !words.any(|word| word == "NaN" || word == "inf"),
            "{context}: {text}"
        );
    }
}

fn assert_finished(scene: &Scene, context: &str) {
    assert_presentable(scene, context);
    assert!(
        scene.readouts.iter().all(|readout| !readout.pending),
        "{context}"
    );
    assert_ne!(scene.verdict.id(), "pending", "{context}");
}

fn check_extremes(base: &Setup) {
    let rows = base.own_in_use().map(|data| data.len());
    let alone = single_extremes(base.lab)
        .into_iter()
        .map(|change| vec![change]);
    for mut changes in alone.chain((0..MIXTURES).map(|seed| mixture(base.lab, seed))) {
        changes.retain(|change| change.key != DATA.key || rows.is_none());
        let context = format!("{} with {rows:?} own rows and {changes:?}", base.lab.id);
        // Tiny data sets are where sweeps end badly, and they are cheap to take far.
        let slices = if rows.is_some_and(|rows| rows < 10) {
            120
        } else {
            4
        };
        let mut run = base.with(changes).start(&Cache::default());
        assert_presentable(&run.scene(), &context);
        (0..slices).take_while(|_| work(&mut *run)).count();
        assert!((0.0..=1.0).contains(&run.progress()), "{context}");
        assert_presentable(&run.scene(), &context);
    }
}

#[test]
fn every_lab_starts_at_every_extreme_on_awkward_data() {
    for plain in labs().map(Setup::new) {
        check_extremes(&plain);
        for data in awkward_data().into_iter().filter(|_| plain.takes_own()) {
            let of_rows = (0..data.len()).map(|row| row % 2 == 0).collect();
            let classes = plain.needs_classes().then(|| Classes::new(of_rows));
            check_extremes(&plain.with_own(data.with_classes(classes).unwrap()));
        }
    }
}

#[test]
fn a_seeded_sample_of_the_extremes_runs_to_its_end() {
    for lab in labs() {
        let extremes = single_extremes(lab);
        let mut stream = Stream::new(0, lab.id, 0);
        for _ in 0..SAMPLED {
            let changes = [(); 2].map(|()| extremes[stream.index(extremes.len())].clone());
            let context = format!("{} with {changes:?}", lab.id);
            assert_finished(&finish(&Setup::new(lab).with(changes)).scene(), &context);
        }
    }
}

#[test]
fn every_declaration_is_complete_and_its_default_is_valid() {
    let reserved = "v last lab x y xlabel ylabel origin table lesson hidden title style class id dir lang part slot role";
    for lab in labs() {
        let settings = Setup::new(lab).settings;
        for (setting, default) in settings.iter() {
            let context = format!("{} {}", lab.id, setting.key);
            assert!(!setting.help.is_empty(), "{context}");
            assert_eq!(
                setting.mend(&default.to_string()),
                (default.clone(), None),
                "{context}"
            );
            let namesakes = settings
                .iter()
                .filter(|(other, _)| other.key == setting.key);
            assert_eq!(namesakes.count(), 1, "{context}");
            assert!(
                reserved.split(' ').all(|key| key != setting.key),
                "{context}"
            );
            assert_eq!(setting.key, setting.key.to_lowercase());
        }
    }
}

fn numbers_of(scene: &Scene) -> String {
    let series: Vec<_> = scene.figures.iter().map(|figure| figure.series()).collect();
    format!("{series:?} {:?} {:?}", scene.readouts, scene.verdict)
}

#[test]
fn results_do_not_depend_on_frames_or_on_earlier_runs() {
    for plain in labs().map(Setup::new) {
        let expected = finish(&plain).scene();
        assert_finished(&expected, plain.lab.id);
        assert_eq!(expected.warnings, [], "{}", plain.lab.id);

        // Whatever a run with one other setting leaves in the cache must not leak into this one.
        let cache = Cache::default();
        for setting in plain.lab.declared() {
            let other = extremes(setting)
                .into_iter()
                .find(|change| change.value != setting.default_value());
            let mut run = plain.with(other).start(&cache);
            (0..3).take_while(|_| work(&mut *run)).count();
            work(&mut *plain.start(&cache));
        }
        let mut run = plain.start(&cache);
        let mut slices = 0usize;
        while work(&mut *run) {
            slices += 1;
            if slices.is_power_of_two() {
                run.scene();
            }
        }
        assert!(
            numbers_of(&run.scene()) == numbers_of(&expected),
            "{}",
            plain.lab.id
        );
    }
}
