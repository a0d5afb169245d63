use super::super::mirrored::MirroredGrid;
use super::super::refitter::SAFE_SHARE;
use super::*;
use crate::vector::linspace;
use overfit_testing::{Tolerance, assert_close};

fn safe_error(points: &Points) -> Tolerance {
    let (low, high) = points.y_extent();
    Tolerance::Absolute(SAFE_SHARE * (high - low))
}

fn ridge(alpha: f64) -> Penalty {
    Penalty {
        alpha,
        free_intercept: true,
    }
}

/// Even, scattered, repeated or clustered, at any offset and in any unit.
fn random_points(stream: &mut Stream) -> Points {
    let count = 2 + stream.index(50);
    let layout = stream.index(4);
    let origin = [0.0, 1896.0, 1.7e9][stream.index(3)];
    let place = |row: usize| match layout {
        0 => row as f64,
        1 => stream.uniform(0.0, 50.0),
        2 => stream.index(12) as f64,
        _ => stream.normal().powi(5),
    };
    let x: Vec<f64> = (0..count).map(place).map(|x| origin + x).collect();
    let unit = 10f64.powi(stream.index(40) as i32 - 20);
    let level = [0.0, 1000.0][stream.index(2)];
    let y: Vec<f64> = x.iter().map(|_| unit * (level + stream.normal())).collect();
    Points::new(&x, &y)
}

#[test]
fn the_shortcut_keeps_within_its_bound_of_the_qr_and_otherwise_gives_way_to_it() {
    let mut taken = 0;
    let cases = 3000;
    for seed in 0..cases {
        let mut stream = Stream::new(seed, "refitter", 0);
        let points = random_points(&mut stream);
        let degree = stream.index(41);
        let penalty = Penalty {
            alpha: 10f64.powf(stream.uniform(-12.0, 6.0)),
            free_intercept: stream.index(2) == 0,
        };
        let right = [1.0, 1.0, 0.3, 1.5][stream.index(4)];
        let grid = linspace(points.scale.x(-1.0), points.scale.x(right), 41);
        let refitter = Refitter::new(&points, degree, penalty, &grid);
        let sample = points.sample(&resample(seed, 0, points.len()));
        let by_qr = sample.fit(degree, penalty).values(&grid);
        if refitter.by_shortcut(&sample).is_some() {
            taken += 1;
            assert_close(&refitter.curve(&sample), &by_qr, safe_error(&points));
        } else {
            assert_eq!(refitter.curve(&sample), by_qr, "seed {seed}");
        }
    }
    assert!((cases / 4..3 * cases / 4).contains(&taken), "{taken}");
}

#[test]
fn the_shortcut_keeps_within_its_bound_of_exact_arithmetic() {
    let mut taken = 0;
    let mut check = |x: &[f64], y: &[f64], at: &[f64], case: &Value| {
        let points = Points::new(x, y);
        let degree = case["degree"].as_u64().unwrap() as usize;
        let refitter = Refitter::new(&points, degree, penalty_of(case), at);
        if let Some(curve) = refitter.by_shortcut(&sample_of(&points, case)) {
            taken += 1;
            assert_close(&curve, &numbers(&case["f"]), safe_error(&points));
        }
    };
    let data = marathon(2012.0);
    let reference = fixture("marathon-fits.json");
    for case in reference["cases"].as_array().unwrap() {
        check(&data.x, &data.y, &numbers(&reference["at"]), case);
    }
    for file in ["hard-fits.json", "awkward-fits.json"] {
        for case in fixture(file).as_array().unwrap() {
            let [x, y, at] = ["x", "y", "at"].map(|key| numbers(&case[key]));
            check(&x, &y, &at, case);
        }
    }
    assert!(taken >= 20, "{taken}");
}

#[test]
fn the_marathon_takes_the_shortcut_unless_alpha_is_tiny() {
    let data = marathon(2012.0);
    let points = Points::new(&data.x, &data.y);
    let grid = linspace(1896.0, 2012.0, 401);
    let taken = |alpha: f64| {
        let refitter = Refitter::new(&points, 26, ridge(alpha), &grid);
        let is_taken = |&k: &usize| {
            let sample = points.sample(&resample(1, k, 27));
            let curve = refitter.by_shortcut(&sample);
            let by_qr = sample.fit(26, ridge(alpha)).values(&grid);
            curve
                .inspect(|curve| assert_close(curve, &by_qr, Tolerance::Absolute(1e-7)))
                .is_some()
        };
        (0..300).filter(is_taken).count()
    };
    assert_eq!(
        [1.0, 1e-3, 1e-6, 1e-9, 0.0].map(taken),
        [300, 300, 300, 0, 0]
    );
}

#[test]
fn constant_y_gives_exactly_constant_curves_by_the_shortcut() {
    let points = Points::new(&marathon(2012.0).x, &[0.1; 27]);
    let refitter = Refitter::new(&points, 20, ridge(1e-4), &[1896.0, 1901.0, 2012.0]);
    let sample = points.sample(&resample(1, 0, 27));
    assert_eq!(refitter.by_shortcut(&sample), Some(vec![0.1; 3]));
}

#[test]
fn even_and_odd_parts_give_the_plain_sum_on_any_grid() {
    for seed in 0..200 {
        let mut stream = Stream::new(seed, "mirrored", 0);
        let weights: Vec<f64> = (0..=stream.index(12)).map(|_| stream.normal()).collect();
        let mut z = linspace(-1.0, 1.0, stream.index(30));
        z.extend((0..stream.index(5)).map(|_| stream.uniform(-1.2, 1.2)));
        if seed % 4 != 0 {
            z.sort_by(f64::total_cmp);
        }
        let sum = |&z: &f64| (0..).zip(&weights).map(|(j, w)| w * z.powi(j)).sum();
        let plain: Vec<f64> = z.iter().map(sum).collect();
        let found = MirroredGrid::new(&z).values(&weights);
        assert_close(&found, &plain, Tolerance::Absolute(1e-12));
    }
}
