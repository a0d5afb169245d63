//! A parsed formula, with the meanings that mathematics gives it. mathexpr's own evaluator reads
//! -x^2 as (-x)^2, and gives a remainder the sign of the dividend.

use super::FormulaError;
use mathexpr::{BinOp, BuiltinFn, EvalError, Expr};

/// The function that stands for plain brackets, which the parser would forget.
pub const BRACKETS: &str = "brackets";

pub enum Tree {
    Number(f64),
    X,
    Negative(Box<Self>),
    Operation(BinOp, Box<[Self; 2]>),
    Call(BuiltinFn, Vec<Self>),
}

impl Tree {
    pub fn new(parsed: &Expr, has_x: bool) -> Result<Self, FormulaError> {
        let branch = |parsed: &Expr| Self::new(parsed, has_x);
        let operation = |op, left: &Expr, right: &Expr| {
            let sides = [branch(left)?, branch(right)?];
            Ok::<_, FormulaError>(Self::Operation(op, Box::new(sides)))
        };
        Ok(match parsed {
            Expr::Number(number) => Self::Number(*number),
            Expr::Variable(_) if has_x => Self::X,
            Expr::Variable(_) | Expr::CurrentValue => return Err(FormulaError::Unreadable),
            Expr::UnaryMinus(inner) => Self::Negative(Box::new(branch(inner)?)),
            Expr::BinaryOp { op, left, right } => match (op, &**left) {
                (BinOp::Pow, Expr::UnaryMinus(base)) => {
                    Self::Negative(Box::new(operation(*op, base, right)?))
                }
                _ => operation(*op, left, right)?,
            },
            Expr::FunctionCall { name, args } => match (BuiltinFn::from_name(name), &args[..]) {
                (None, [inner]) => branch(inner)?,
                (None, _) => return Err(FormulaError::Comma),
                (Some((_, expected)), _) if args.len() != expected => {
                    return Err(FormulaError::Arguments {
                        name: name.clone(),
                        expected,
                        given: args.len(),
                    });
                }
                (Some((BuiltinFn::Mod, _)), [left, right]) => operation(BinOp::Mod, left, right)?,
                (Some((function, _)), _) => {
                    Self::Call(function, args.iter().map(branch).collect::<Result<_, _>>()?)
                }
            },
        })
    }

    pub fn at(&self, x: f64) -> Result<f64, EvalError> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::X => Ok(x),
            Self::Negative(inner) => Ok(-inner.at(x)?),
            Self::Operation(op, sides) => {
                let right = sides[1].at(x)?;
                let value = op.eval(sides[0].at(x)?, right)?;
                // As in Python, R and spreadsheets, a remainder has the sign of the divisor.
                let has_wrong_sign = *op == BinOp::Mod && value * right.signum() < 0.0;
                Ok(if has_wrong_sign { value + right } else { value })
            }
            Self::Call(function, arguments) => {
                let mut values = [0.0; 3];
                for (value, argument) in values.iter_mut().zip(arguments) {
                    *value = argument.at(x)?;
                }
                function.eval(&values[..arguments.len()])
            }
        }
    }
}
