//! A formula in x, as a person types it.

use crate::text::quoted;
use mathexpr::{BinOp, CompileError, Executable, Expr, Expression};
use std::fmt;
use std::sync::Mutex;
use thiserror::Error;

pub const MOST_CHARACTERS: usize = 500;

/// What people type, and what the parser calls it.
const SPELLINGS: [(&str, &str); 9] = [
    ("**", "^"),
    ("π", " pi "),
    ("−", "-"),
    ("×", "*"),
    ("·", "*"),
    ("²", "^2"),
    ("³", "^3"),
    ("np.", ""),
    ("sign(", "signum("),
];

/// Each distinct formula is compiled once and never freed, so that a truth can be copied like a
/// number and a setting that holds one can be a `const`. Reading it again costs nothing more.
static COMPILED: Mutex<Vec<Formula>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub struct Formula {
    text: &'static str,
    program: &'static Executable,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum FormulaError {
    #[error("it has {0} characters, and the most is {MOST_CHARACTERS}")]
    TooLong(usize),
    #[error("its brackets do not pair up")]
    Brackets,
    #[error(
        "it cannot be read. Write * in every product and brackets after every function, as in 2*x or sin(2*pi*x)"
    )]
    Unreadable,
    #[error("{} is unknown. Use x, pi and e, with * in every product", quoted(.0))]
    UnknownName(String),
    #[error("{} is not a function. Use sin, cos, tan, tanh, exp, log, sqrt, abs, sign, min or max, or write * before the bracket", quoted(.0))]
    UnknownFunction(String),
    #[error("{name} takes {expected} in its brackets, not {given}")]
    Arguments {
        name: String,
        expected: usize,
        given: usize,
    },
}

impl Formula {
    pub fn read(text: &str) -> Result<Self, FormulaError> {
        let text = text.trim();
        let mut compiled = COMPILED.lock().expect("compiling does not panic");
        if let Some(&formula) = compiled.iter().find(|known| known.text == text) {
            return Ok(formula);
        }
        let formula = Self {
            program: Box::leak(Box::new(compile(text, &["x"])?)),
            text: String::from(text).leak(),
        };
        compiled.push(formula);
        Ok(formula)
    }

    /// NaN where it is undefined.
    pub fn at(self, x: f64) -> f64 {
        self.program.eval(&[x]).unwrap_or(f64::NAN)
    }
}

/// The value of a formula without x, such as `2*pi`.
pub fn constant(text: &str) -> Option<f64> {
    compile(text, &[]).ok()?.eval(&[]).ok()
}

fn compile(text: &str, variables: &[&str]) -> Result<Executable, FormulaError> {
    let length = text.chars().count();
    if length > MOST_CHARACTERS {
        return Err(FormulaError::TooLong(length));
    }
    if text.matches('(').count() != text.matches(')').count() {
        return Err(FormulaError::Brackets);
    }
    let parsed = Expression::parse(&respelled(text)).map_err(|_| FormulaError::Unreadable)?;
    let meant = Expression::from_ast(powers_before_signs(parsed.ast().clone()));
    meant.compile(variables).map_err(|error| match error {
        CompileError::UndefinedVariable(name) => FormulaError::UnknownName(name),
        CompileError::UnknownFunction(name) => FormulaError::UnknownFunction(name),
        CompileError::WrongArity {
            name,
            expected,
            got,
        } => FormulaError::Arguments {
            name,
            expected,
            given: got,
        },
    })
}

fn respelled(text: &str) -> String {
    let respell = |text: String, (typed, known)| text.replace::<&str>(typed, known);
    let text = SPELLINGS.into_iter().fold(text.to_lowercase(), respell);
    let pieces: Vec<&str> = text.split('(').map(str::trim_start).collect();
    // The tree has no brackets, so this is what keeps (-x)^2 from `powers_before_signs`.
    pieces.join("(").replace("(-", "(0-")
}

/// The parser reads -x^2 as (-x)^2, as a spreadsheet does. Mathematics means -(x^2).
fn powers_before_signs(tree: Expr) -> Expr {
    let mend = |branch: Box<Expr>| Box::new(powers_before_signs(*branch));
    match tree {
        Expr::BinaryOp { op, left, right } => match (op, *mend(left), mend(right)) {
            (op @ BinOp::Pow, Expr::UnaryMinus(left), right) => {
                Expr::UnaryMinus(Box::new(Expr::BinaryOp { op, left, right }))
            }
            (op, left, right) => Expr::BinaryOp {
                op,
                left: Box::new(left),
                right,
            },
        },
        Expr::UnaryMinus(inner) => Expr::UnaryMinus(mend(inner)),
        Expr::FunctionCall { name, args } => Expr::FunctionCall {
            name,
            args: args.into_iter().map(powers_before_signs).collect(),
        },
        leaf => leaf,
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Tolerance, assert_close};
    use std::f64::consts::PI;

    #[test]
    fn formulas_mean_what_a_student_expects() {
        let x = 0.7_f64;
        for (text, expected) in [
            ("sin(2*pi*x)", (2.0 * PI * x).sin()),
            ("np.cos(1.5 * π * X)", (1.5 * PI * x).cos()),
            ("x**2 + x^2 + x²", 3.0 * x * x),
            ("-x^2", -x * x),
            ("−2^2", -4.0),
            ("( -x)^2", x * x),
            ("exp(-x^2)", (-x * x).exp()),
            ("e^-x^2", (-x * x).exp()),
            ("1/-x^2 - x", -1.0 / (x * x) - x),
            ("2^3^2", 512.0),
            ("log(x) + 1e-1", x.ln() + 0.1),
            ("sign(-x)", -1.0),
        ] {
            let found = Formula::read(text).unwrap().at(x);
            assert_close(&[found], &[expected], Tolerance::Relative(1e-14));
        }
    }

    #[test]
    fn a_bad_formula_gets_its_cause() {
        for (text, cause) in [
            ("2x", FormulaError::Unreadable),
            ("sin(2πx)", FormulaError::Unreadable),
            ("sin x", FormulaError::Unreadable),
            ("sin(x", FormulaError::Brackets),
            ("t^2", FormulaError::UnknownName("t".into())),
            ("x(x+1)", FormulaError::UnknownFunction("x".into())),
            (
                &format!("{}x", "x+".repeat(250)),
                FormulaError::TooLong(501),
            ),
        ] {
            assert_eq!(Formula::read(text), Err(cause), "{text}");
        }
    }

    #[test]
    fn the_deepest_brackets_that_fit_are_read() {
        let text = format!("{}x{}", "(".repeat(249), ")".repeat(249));
        assert_eq!(Formula::read(&text).unwrap().at(3.0), 3.0);
    }
}
