//! Overfit Lab: settings and data become a lab run, whose scenes are drawn on a canvas.

// The interface exists only on wasm32, so that build is the one that can tell what is unused.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod data;
mod decimal;
mod figure;
mod labs;
#[cfg(not(all(target_arch = "wasm32", not(debug_assertions))))]
mod math;
mod settings;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod testing;
#[cfg(target_arch = "wasm32")]
mod ui;

// The same source, compiled for speed. Tests and lints take it as the module above.
#[cfg(all(target_arch = "wasm32", not(debug_assertions)))]
use overfit_lab_math::math;

fn main() {
    #[cfg(target_arch = "wasm32")]
    ui::report_panics();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Overfit Lab runs in a browser: start it with ./dev serve or trunk serve.");
}
