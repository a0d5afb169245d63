//! 106-bit arithmetic on pairs of f64. The crates for this lean on a fused multiply-add, which
//! WASM can only emulate slowly, so products use Dekker's splitting.

mod elementary;
mod number;

pub use number::DoubleDouble;
pub(crate) use number::{less_offset, precise_dot};
