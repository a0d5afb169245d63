//! Advances the current run a few milliseconds at a time, and says when there is something new to
//! show. A change replaces the run: stale work is dropped, never queued.

mod budget;
mod comparison;
#[cfg(test)]
mod comparison_tests;
mod computed_pins;
mod forecast;
mod playback;
#[cfg(test)]
mod tests;

pub use comparison::{Comparison, has_curve_to_pin};
pub use computed_pins::ComputedPin;
pub use playback::{Clock, Pace, Player, Status, Tick, Waiting};
