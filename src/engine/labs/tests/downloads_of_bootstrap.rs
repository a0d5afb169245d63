//! The script of the lab `bootstrap` prints the readouts on its screen.

use super::python;
use crate::data::Dataset;
use crate::labs::{Cache, Run};
use crate::testing::{Tolerance, finish, setup};
use overfit_math::random::Stream;

fn check(run: &dyn Run) {
    let scene = run.scene();
    let printed = python::printed_by(&run.downloads()[0].content);
    for readout in &scene.readouts {
        let line = printed
            .lines()
            .find_map(|line| line.strip_prefix(readout.id));
        let found: f64 = line.expect(readout.id).trim().parse().unwrap();
        assert!(
            Tolerance::Relative(1e-9).allows(found, readout.value)
                || (found.is_nan() && readout.value.is_nan()),
            "{found} against {readout:?}: {}",
            scene.caption()
        );
    }
}

#[test]
#[ignore = "needs Python with NumPy, which ./dev test installs"]
fn the_script_prints_the_readouts() {
    let view = |settings: &str| setup(&format!("lab=bootstrap&{settings}"));
    for settings in [
        "seed=4294967295",
        "statistic=median&data=nile",
        "statistic=max&view=coverage&bootstraps=20",
        "statistic=slope&view=coverage&bootstraps=50&data=marathon",
        "statistic=correlation&view=coverage&bootstraps=50&n=3",
        "statistic=slope&n=1",
        "bootstraps=0",
    ] {
        check(&*finish(&view(settings)));
    }

    // With so many rows, some draws take two words of the generator.
    let mut stream = Stream::new(0, "script", 0);
    let [x, y] = [1.7e9, 0.0]
        .map(|offset| Vec::from_iter((0..20_000).map(|_| offset + 1e4 * stream.normal())));
    let table = Dataset::new(x, y, "Größe \"\"\" \\ {x}", "'); exit(\n温度 🌡");
    check(&*finish(
        &view("statistic=slope&bootstraps=120").with_own(table),
    ));

    let mut paused = view("").start(&Cache::default());
    (0..7).for_each(|_| paused.train());
    check(&*paused);
}
