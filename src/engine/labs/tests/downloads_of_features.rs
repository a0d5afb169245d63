//! The scripts of the features lab find the numbers on its screen again.

use super::python;
use crate::data::{Dataset, Input};
use crate::setup::Setup;
use crate::testing::{Tolerance, assert_close, finish, setup};

const AGREED: Tolerance = Tolerance::Mixed {
    absolute: 1e-6,
    relative: 1e-6,
};

/// The name and the number on each line that the view's script prints.
fn printed(view: &Setup) -> Vec<(String, f64)> {
    let script = finish(view).downloads().pop().unwrap().content;
    let read = |line: &str| {
        let (name, number) = line.rsplit_once(',').unwrap();
        (name.into(), number.parse().unwrap())
    };
    python::printed_by(&script).lines().map(read).collect()
}

/// With a copy of an input, an input that is constant in one fold, and a name that is awkward in code.
fn awkward_table() -> Dataset {
    let mut data = Dataset::diabetes().rows(&Vec::from_iter(0..23));
    data.more_inputs.push(Input {
        name: "\"\"\"); exit(\n温度 \\".into(),
        ..data.more_inputs[1].clone()
    });
    data.more_inputs.push(Input {
        name: "rare".into(),
        values: (0..23).map(|row| f64::from(row == 4)).collect(),
    });
    data
}

#[test]
#[ignore = "needs Python with NumPy, which ./dev test installs"]
fn the_script_gives_the_weights_and_every_readout() {
    for penalty in ["ridge", "lasso"] {
        let view = |link: &str| setup(&format!("lab=features&penalty={penalty}&{link}"));
        for view in [
            view("alpha=1234"),
            view("alpha=0&junk=30&folds=3&seed=7"),
            view("alpha=50").with_own(awkward_table()),
            view("alpha=0&junk=40&folds=20").with_own(awkward_table()),
            view("alpha=2").with_own(Dataset::marathon()),
        ] {
            let scene = finish(&view).scene();
            let weights = scene.series("weights", "weights").y;
            let mut lines = printed(&view);
            let readouts = lines.split_off(weights.len());
            assert_close(
                &Vec::from_iter(lines.iter().map(|line| line.1)),
                &weights,
                AGREED,
            );
            assert_eq!(readouts.len(), 5);
            for (id, value) in readouts {
                assert_close(&[value], &[scene.readout(&id)], AGREED);
            }
        }
    }
}

#[test]
#[ignore = "needs Python with NumPy, which ./dev test installs"]
fn the_script_of_the_leak_gives_both_errors_of_the_first_data_set() {
    for link in ["seed=1", "seed=2&candidates=700&kept=3&folds=7"] {
        let view = setup(&format!("lab=features&view=leak&{link}"));
        let scene = finish(&view).scene();
        let shown = ["wrong", "right"]
            .map(|way| (format!("{way}_error"), scene.series("data-sets", way).y[0]));
        assert_eq!(printed(&view), shown);
    }
}
