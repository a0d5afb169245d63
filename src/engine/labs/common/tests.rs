use super::{Course, Diverged};
use crate::labs::{Training, Warning};
use crate::testing::{Tolerance, assert_close, trained};

#[test]
fn a_runaway_step_is_reported_even_if_it_is_the_last_and_the_picture_is_from_before_it() {
    for (lab, figure, series) in [
        ("network&optimiser=gd&rate=1", "fit", "fit"),
        (
            "network&optimiser=sgd&rate=1&dropout=0.2&jitter=0.1",
            "fit",
            "fit",
        ),
        (
            "network&optimiser=gd&rate=1&twin=on&bootstraps=3",
            "fit",
            "fit",
        ),
        ("hessian&rate=10", "fit", "fit"),
        ("tangent-kernel&rate=10", "fit", "fit"),
        ("noise&rate=2", "fit", "fit"),
        ("implicit-bias&view=stopping&rate=10", "fit", "fit"),
        ("implicit-bias&rate=100", "weights", "weights"),
        ("implicit-bias&rate=100&model=plain", "weights", "weights"),
        ("implicit-bias&rate=100&view=plane", "plane", "weights"),
        ("deep-linear&rate=3", "matrices", "fit-0"),
        ("deep-linear&rate=10&depth=1", "matrices", "fit-0"),
    ] {
        let run = trained(&format!("lab={lab}"));
        let step = run.training().unwrap().step + 1;
        let stopping_at = |steps| trained(&format!("lab={lab}&steps={steps}")).scene();
        let before = stopping_at(step - 1);
        let warning = Warning::DivergedAt { step };
        assert!(!before.warnings.contains(&warning), "{lab}");
        for scene in [run.scene(), stopping_at(step)] {
            assert_eq!(scene.verdict_as::<Diverged>(), &Diverged::Halted { step });
            assert_eq!(scene.warnings[0], warning, "{lab}");
            let picture = scene.series(figure, series);
            assert!(picture.y.iter().all(|y| y.is_finite()), "{lab}");
            assert_eq!(picture, before.series(figure, series), "{lab}");
        }
    }
}

#[test]
fn a_run_that_ends_far_above_its_start_has_diverged_though_no_step_ran_away() {
    for (lab, error) in [
        ("tangent-kernel&rate=2", "train_rmse"),
        ("network&optimiser=gd&depth=1&rate=2", "train_rmse"),
        ("implicit-bias&model=plain&rate=2.5&steps=10", "train_error"),
        ("implicit-bias&view=stopping&rate=3&steps=10", "train_mse"),
        ("deep-linear&depth=1&rate=2.5&steps=10", "seen_error"),
    ] {
        let scene = trained(&format!("lab={lab}")).scene();
        let course = Course {
            first: trained(&format!("lab={lab}&steps=0"))
                .scene()
                .readout(error),
            now: scene.readout(error),
        };
        let Diverged::Ended(Course { first, now }) = *scene.verdict_as() else {
            panic!("{lab}: {:?}", scene.verdict);
        };
        assert_close(
            &[first, now],
            &[course.first, course.now],
            Tolerance::Relative(1e-12),
        );
        assert_eq!(scene.warnings, [Warning::Diverged], "{lab}");
    }
}

#[test]
fn a_high_error_is_not_final_while_steps_remain() {
    let training = Training {
        step: 5,
        limit: 10,
        stopped: false,
        slow_steps: 0,
    };
    let course = |now| Course { first: 3.0, now };
    assert_eq!(Diverged::judge(training, course(4.0)), None);
    assert_eq!(
        Diverged::judge(training, course(40.0)),
        Some(Diverged::Rising(course(40.0)))
    );
}
