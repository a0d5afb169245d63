//! Resamples are drawn slowly at first, on a clock that the test moves.

use crate::player::{Pace, Player, Waiting};
use crate::testing::setup;
use std::cell::Cell;

thread_local!(static NOW: Cell<f64> = const { Cell::new(1000.0) });

fn opened(link: &str) -> Player {
    Player::new(setup(link), None, || NOW.get())
}

/// The resamples that are drawn after this many more frames of 20 ms.
fn after(player: &mut Player, frames: usize) -> usize {
    for _ in 0..frames {
        NOW.set(NOW.get() + 20.0);
        player.tick(Waiting::Nobody);
    }
    player.status().training.unwrap().step
}

fn change(player: &mut Player, settings: &str) {
    player.follow(&setup(&format!("lab=bootstrap&{settings}")), Pace::Animated);
}

#[test]
fn the_first_five_come_one_by_one_on_opening_on_arriving_and_on_playing_again() {
    let check = |player: &mut Player| {
        assert_eq!(
            [30, 60, 60, 60, 60, 300].map(|frames| after(player, frames)),
            [1, 2, 3, 4, 5, 1000]
        );
    };
    let mut player = opened("lab=bootstrap");
    check(&mut player);
    player.follow_pause(Some(0));
    player.follow_pause(None);
    check(&mut player);

    let mut visitor = opened("lab=basis");
    change(&mut visitor, "");
    check(&mut visitor);
}

#[test]
fn a_change_skips_the_slow_start_and_a_drag_shows_the_end() {
    let mut player = opened("lab=bootstrap");
    change(&mut player, "n=40");
    assert_eq!(after(&mut player, 1), 5);
    change(&mut player, "n=41");
    assert_eq!(after(&mut player, 1), 1000);
}

#[test]
fn more_resamples_go_on_at_once_from_those_that_are_drawn() {
    let mut player = opened("lab=bootstrap");
    player.tick(Waiting::ToComplete);
    assert_eq!(after(&mut player, 0), 1000);
    NOW.set(NOW.get() + 5000.0);
    change(&mut player, "bootstraps=2000");
    assert!((1001..1200).contains(&after(&mut player, 5)));
}
