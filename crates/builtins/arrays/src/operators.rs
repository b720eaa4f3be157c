//! The operators, as functions.

use ottava_value::ops::{self, Binary, Unary};
use ottava_value::{Result, Value, concat, range};
use ottava_vm::{Args, Vm, builtin};

/// Applies `operator` from left to right.
fn chain(vm: &mut Vm, operator: Binary, args: Args) -> Result<Value> {
    let first = ops::binary(vm, operator, &args[0], &args[1])?;
    args[2..].iter().try_fold(first, |result, next| ops::binary(vm, operator, &result, next))
}

macro_rules! binary_functions {
    ($inputs:expr, $operands:literal: $($name:ident $operator:ident $meaning:literal;)*) => {$(
        #[doc = concat!(" z = ", stringify!($name), " ", $operands)]
        #[doc = ""]
        #[doc = concat!(" ", $meaning)]
        #[builtin(inputs = $inputs, outputs = 1, leaf)]
        fn $name(vm: &mut Vm, args: Args) -> Result<Value> {
            chain(vm, Binary::$operator, args)
        }
    )*};
}

binary_functions! { 2.., "(x, y, ...)":
    plus Add "Add: `x + y + ...`.";
    times ElementMultiply "Multiply element by element: `x .* y .* ...`.";
    mtimes Multiply "Multiply matrices: `x * y * ...`.";
    and And "Tell where every argument is true: `x & y & ...`.";
    or Or "Tell where any argument is true: `x | y | ...`.";
}

binary_functions! { 2..=2, "(x, y)":
    minus Subtract "Subtract: `x - y`.";
    rdivide ElementDivide "Divide element by element: `x ./ y`.";
    ldivide ElementLeftDivide "Divide `y` by `x`, element by element: `x .\\ y`.";
    mrdivide Divide "Solve `z * y = x`: `x / y`.";
    mldivide LeftDivide "Solve `x * z = y`: `x \\ y`.";
    power ElementPower "Raise each element to a power: `x .^ y`.";
    mpower Power "Take a matrix power: `x ^ y`.";
    lt Less "Tell where `x < y`.";
    le LessEqual "Tell where `x <= y`.";
    gt Greater "Tell where `x > y`.";
    ge GreaterEqual "Tell where `x >= y`.";
    eq Equal "Tell where `x == y`.";
    ne NotEqual "Tell where `x != y`.";
}

macro_rules! unary_functions {
    ($($name:ident $operator:ident $meaning:literal;)*) => {$(
        #[doc = concat!(" y = ", stringify!($name), " (x)")]
        #[doc = ""]
        #[doc = concat!(" ", $meaning)]
        #[builtin(inputs = 1..=1, outputs = 1)]
        fn $name(args: Args) -> Result<Value> {
            ops::unary(Unary::$operator, &args[0])
        }
    )*};
}

unary_functions! {
    uplus Plus "Give `+x`.";
    uminus Negate "Negate: `-x`.";
    not Not "Tell where `x` is false: `! x`.";
    transpose Transpose "Swap rows and columns: `x.'`.";
    ctranspose ConjugateTranspose "Swap rows and columns, and conjugate: `x'`.";
}

/// r = colon (start, limit)
/// r = colon (start, step, limit)
///
/// Make the range `start:limit` or `start:step:limit`.
#[builtin(inputs = 2..=3, outputs = 1)]
fn colon(args: Args) -> Result<Value> {
    range::colon(&args[0], (args.len() == 3).then(|| &args[1]), &args[args.len() - 1])
}

/// c = horzcat (a, b, ...)
///
/// Join arrays side by side.
#[builtin(outputs = 1)]
fn horzcat(args: Args) -> Result<Value> {
    concat::horizontal(&args)
}

/// c = vertcat (a, b, ...)
///
/// Stack arrays on top of each other.
#[builtin(outputs = 1)]
fn vertcat(args: Args) -> Result<Value> {
    concat::vertical(&args)
}

/// c = cat (dim, a, b, ...)
///
/// Join arrays along dimension `dim`.
#[builtin(inputs = 1.., outputs = 1)]
fn cat(args: Args) -> Result<Value> {
    concat::along(args.axis(0)?, &args[1..])
}
