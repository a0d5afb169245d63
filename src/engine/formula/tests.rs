use super::{Formula, FormulaError, constant};
use overfit_math::random::Stream;
use std::f64::consts::{E, PI};
use std::sync::Arc;

#[track_caller]
fn value(text: &str, x: f64) -> f64 {
    let formula = Formula::read(text).unwrap_or_else(|cause| panic!("{text}: {cause}"));
    formula.at(x)
}

#[test]
fn formulas_mean_what_a_student_expects() {
    for x in [0.7_f64, -0.4] {
        for (text, expected) in [
            ("sin(2*pi*x)", (2.0 * PI * x).sin()),
            ("np.cos(1.5 * π * X)", (1.5 * PI * x).cos()),
            ("x**2 + x^2 + x² + x.^2", 4.0 * x * x),
            ("-x^2", -x * x),
            ("−2^2", -4.0),
            ("( -x)^2", x * x),
            ("exp(-x^2)", (-x * x).exp()),
            ("e^-x^2", (-x * x).exp()),
            ("1/-x^2 - x", -1.0 / (x * x) - x),
            ("2^3^2", 512.0),
            ("log(x^2) + 1e-1", (x * x).ln() + 0.1),
            ("sign(-x)", -x.signum()),
            ("3x", 3.0 * x),
            ("sin(2πx)", (2.0 * PI * x).sin()),
            ("sin(2pix)", (2.0 * PI * x).sin()),
            ("y = x^2", x * x),
            ("f(x)=+x - -1 + --2", x + 3.0),
            ("=SIN(PI()*x)", (PI * x).sin()),
            ("|x|", x.abs()),
            (
                "2|x||x - 1| + ||x| - 1|",
                2.0 * (x * (x - 1.0)).abs() + 1.0 - x.abs(),
            ),
            ("x⁴", x.powi(4)),
            ("x²³", x.powi(23)),
            ("x⁻¹ + eˣ", 1.0 / x + x.exp()),
            ("exp(–x)", (-x).exp()),
            ("x(x+1)(x-1)", x * (x * x - 1.0)),
            ("3x^2(1 - x) - 2x²x", 3.0 * x * x - 5.0 * x.powi(3)),
            ("2e^x + 2e-1 + 2e", 2.0 * x.exp() + 0.2 + 2.0 * E),
            ("xe^(-x)/2", x * (-x).exp() / 2.0),
            (
                "xsinx + sin 2x cos x",
                x * x.sin() + (2.0 * x).sin() * x.cos(),
            ),
            ("√2 - √(1 - x²)", 2_f64.sqrt() - (1.0 - x * x).sqrt()),
            ("(1/2)x + 1/(2x) + x/2", x + 0.5 / x),
            (r"$e^{-x} \cdot \sin(\pi x)$", (-x).exp() * (PI * x).sin()),
            ("np.maximum(0, x) + arctan(x)", x.max(0.0) + x.atan()),
            ("log10(100) + log2(8) + clamp(x, 0, inf)", 5.0 + x.max(0.0)),
        ] {
            assert!(
                (value(text, x) / expected - 1.0).abs() < 1e-14,
                "{text} at {x}"
            );
        }
    }
}

/// The values are Python's.
#[test]
fn a_remainder_has_the_sign_of_the_divisor() {
    for (text, x, expected) in [
        ("x%1", -0.5, 0.5),
        ("x %% 1", -0.25, 0.75),
        ("mod(x, 3)", -7.0, 2.0),
        ("x%-3", 7.0, -2.0),
        ("x%-3", -7.0, -1.0),
        ("(-x%1)", 0.25, 0.75),
        ("2x%3", -2.0, 2.0),
        ("x%1", -2.0, 0.0),
        ("x%1", 1e-20, 1e-20),
    ] {
        assert_eq!(value(text, x), expected, "{text} at {x}");
    }
    assert!(value("1%x", 0.0).is_nan());
}

#[test]
fn a_bad_formula_gets_its_cause() {
    use FormulaError::*;
    for (text, cause) in [
        ("sin(x", Brackets),
        ("x)(", Brackets),
        ("|x", Brackets),
        ("(|x)|", Brackets),
        ("t^2", UnknownName("t".into())),
        ("a(x+1)", UnknownName("a".into())),
        ("θx", UnknownName("θx".into())),
        ("sinc(x)", UnknownFunction("sinc".into())),
        ("log1p(x)", UnknownFunction("log1p".into())),
        ("atan2(x, 1)", UnknownFunction("atan2".into())),
        ("x!", UnknownSymbol('!')),
        ("x > 0", UnknownSymbol('>')),
        ("x = 2", UnknownSymbol('=')),
        ("x^", Unfinished),
        ("y =", Unfinished),
        ("x + * 2", MissingValue("*".into())),
        ("sin()", MissingValue(")".into())),
        ("x2", MissingOperator("2".into())),
        ("1 000", MissingOperator("000".into())),
        ("0,5x", Comma),
        ("(0,5)x", Comma),
        ("1/2x", Ambiguous("x".into())),
        ("1/(1+x)(2+x)", Ambiguous("(".into())),
        ("e^-2x", Ambiguous("x".into())),
        ("sin x/2", BareFunction("sin".into())),
        ("sin²(x)", BareFunction("sin".into())),
        ("√2x", BareFunction("sqrt".into())),
        (&format!("{}x", "x+".repeat(250)), TooLong(501)),
    ] {
        assert_eq!(Formula::read(text), Err(cause), "{text}");
    }
    let cause = Formula::read("max(x)").unwrap_err();
    assert_eq!(
        cause.to_string(),
        "The number of arguments of max must be 2, not 1."
    );
}

#[test]
fn any_jumble_is_read_or_gets_a_cause_that_says_more_than_unreadable() {
    let pieces: Vec<&str> = "x x 2 .5 1e e pi sin max ( ( ) ) | + - - * / % ^ , ² ⁻ √ é ="
        .split(' ')
        .chain([" "])
        .collect();
    let mut read = 0;
    for seed in 0..20_000 {
        let mut stream = Stream::new(seed, "formula", 0);
        let text: String = (0..1 + stream.index(7))
            .map(|_| pieces[stream.index(pieces.len())])
            .collect();
        let formula = Formula::read(&text);
        assert_ne!(formula, Err(FormulaError::Unreadable), "{text}");
        read += usize::from(formula.is_ok_and(|formula| formula.at(0.3).is_finite()));
    }
    assert!(read > 1000, "{read}");
}

#[test]
fn a_constant_has_no_x() {
    assert_eq!(constant("-2π"), Some(-2.0 * PI));
    assert_eq!(constant("10⁻²"), Some(0.01));
    assert_eq!(constant("2x"), None);
}

#[test]
fn the_deepest_brackets_that_fit_are_read() {
    let check = || {
        for (open, close) in [("(", ")"), ("|", "|")] {
            let text = format!("{}x{}", open.repeat(249), close.repeat(249));
            assert_eq!(value(&text, 3.0), 3.0);
        }
    };
    // Half of what the app has in a browser.
    let thread = std::thread::Builder::new().stack_size(512 * 1024);
    thread.spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_formula_is_freed_with_its_last_copy() {
    let formula = Formula::read("x + 1").unwrap();
    let tree = Arc::downgrade(&formula.tree);
    let copy = formula.clone();
    drop(formula);
    assert_eq!(copy.at(1.0), 2.0);
    drop(copy);
    assert!(tree.upgrade().is_none());
}
