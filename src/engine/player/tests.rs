use super::{Comparison, Pace, Player, Waiting};
use crate::figure::table::columns;
use crate::labs::common::DEGREE;
use crate::testing::{scene, setup};
use crate::workspace::Pin;
use std::cell::Cell;

/// Each reading takes a tenth of a millisecond, so work costs the same on every machine.
fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(1000.0) });
    NOW.set(NOW.get() + 0.1);
    NOW.get()
}

fn player(link: &str) -> Player {
    Player::new(setup(link), None, clock)
}

fn run_out(player: &mut Player, waiting: Waiting) {
    while player.tick(waiting).has_work {}
}

fn paused_at_step_3(link: &str) -> Player {
    let mut player = player(link);
    player.follow_pause(Some(3));
    run_out(&mut player, Waiting::Nobody);
    player
}

#[test]
fn a_pause_outlasts_a_change_of_view_but_not_of_the_run() {
    for (lab, view) in [
        ("lab=hessian", "distance=0.1"),
        ("lab=tangent-kernel&width=8", "kernel=change"),
    ] {
        let mut player = paused_at_step_3(lab);
        assert!(player.follow(&setup(&format!("{lab}&{view}")), Pace::Animated));
        run_out(&mut player, Waiting::Nobody);
        assert_eq!(player.unfinished_step(), Some(3));
        player.follow(&setup(&format!("{lab}&seed=2")), Pace::Animated);
        assert!(player.status().is_playing);
    }
}

#[test]
fn a_pause_is_reached_from_either_side_and_playing_goes_on_from_there() {
    let mut player = Player::new(setup("lab=hessian&steps=2000"), Some(1500), clock);
    for step in [1500, 39, 40] {
        player.follow_pause(Some(step));
        run_out(&mut player, Waiting::Nobody);
        assert_eq!(player.unfinished_step(), Some(step));
    }
    player.follow_pause(None);
    (0..100).for_each(|_| _ = player.tick(Waiting::Nobody));
    assert!(player.unfinished_step() > Some(40));
}

#[test]
fn a_script_that_needs_the_result_ends_a_paused_run() {
    let mut player = paused_at_step_3("lab=hessian&steps=50");
    run_out(&mut player, Waiting::ToSettle);
    assert!(!player.status().is_complete);
    run_out(&mut player, Waiting::ToComplete);
    assert!(player.status().is_complete);
}

#[test]
fn a_stop_of_a_sweep_shows_only_the_trained_result() {
    let link = "lab=hessian&steps=2000";
    let mut player = player("lab=hessian");
    player.follow(&setup(link), Pace::Unseen);
    let first_shown =
        std::iter::repeat_with(|| player.tick(Waiting::Nobody)).find_map(|tick| tick.scene);
    assert_eq!(
        first_shown.unwrap().series("fit", "fit"),
        scene(link).series("fit", "fit")
    );
}

#[test]
fn a_drag_shows_models_that_have_begun_to_train_and_a_lone_change_starts_from_nothing() {
    let mut player = player("lab=implicit-bias&steps=500");
    let mut step_shown = |init: f64| {
        let link = format!("lab=implicit-bias&steps=500&init={init}");
        player.follow(&setup(&link), Pace::Animated);
        assert!(player.tick(Waiting::Nobody).scene.is_some());
        player.unfinished_step().unwrap()
    };
    assert_eq!(step_shown(0.001), 0);
    assert!(step_shown(0.002) >= 20);
    assert!(step_shown(0.003) >= 20);
}

#[test]
fn only_a_long_run_says_how_long_it_will_take() {
    let seconds_left = |steps: usize| {
        let mut player = player("lab=noise");
        player.follow(&setup(&format!("lab=noise&steps={steps}")), Pace::Direct);
        (0..50).for_each(|_| _ = player.tick(Waiting::Nobody));
        player.status().seconds_left
    };
    assert_eq!(seconds_left(10_000), None);
    // A step costs one reading of the clock, and each tick a few more.
    assert!(
        matches!(seconds_left(100_000), Some(10..=11)),
        "{:?}",
        seconds_left(100_000)
    );
}

#[test]
fn a_pin_from_a_link_gets_the_curve_that_it_had() {
    let view = setup("degree=9");
    let mut player = player("degree=9");
    player.follow_pins(vec![Pin::new(&view.with([DEGREE.to(2)]), None)]);
    run_out(&mut player, Waiting::Nobody);
    let shown = scene("degree=9");
    let figure = Comparison::new(&shown, player.computed_pins(), &view)
        .figure("fit")
        .unwrap();
    assert_eq!(figure.marks[0].y, scene("degree=2").series("fit", "fit").y);
    assert_eq!(figure.marks[0].label, "pinned: degree 2");
}

/// A view of degree 9, with pins that were made before it had these settings.
fn compared<T>(settings: &str, read: impl Fn(&Comparison) -> T) -> T {
    let link = format!("data=sine&degree=9&{settings}");
    let mut player = player(&link);
    let pins = ["data=sine&degree=1", "data=sine&degree=3&noise=2"];
    player.follow_pins(pins.map(|pin| Pin::new(&setup(pin), None)).into());
    run_out(&mut player, Waiting::Nobody);
    read(&Comparison::new(
        &scene(&link),
        player.computed_pins(),
        &setup(&link),
    ))
}

#[test]
fn each_pin_has_its_own_colour_and_column_of_weights() {
    let columns = compared("weights=on", |comparison| {
        columns(&comparison.figure("weights").unwrap())
    });
    let rows: Vec<usize> = columns.iter().map(|column| column.cells.len()).collect();
    assert_eq!(rows, [2, 4, 10]);
    assert_eq!(columns[1].heading, "degree 3, noise 2");
    assert_ne!(columns[0].ink, columns[1].ink);
}

#[test]
fn panels_side_by_side_share_their_axes() {
    let panels: Vec<_> = compared("side-by-side=on", |comparison| {
        let ids = comparison.ids().into_iter();
        ids.map(|id| comparison.figure(id).unwrap()).collect()
    });
    let noisiest = scene("data=sine&degree=3&noise=2");
    assert_eq!(panels.len(), 3);
    assert_eq!(panels[1].series(), noisiest.figures[0].series());
    assert!(panels.iter().all(|panel| panel.y == noisiest.figures[0].y));
}
