//! The operators, on everything but objects.

mod arithmetic;
mod broadcast;
mod comparison;
mod in_place;
mod logic;
mod plain;
mod structured;
mod tiles;
mod unary;
pub mod wide;

pub use arithmetic::Arithmetic;
pub use broadcast::Broadcast;
pub use in_place::binary_in_place;
pub use logic::{is_true, matches_case, truths};
pub use plain::{binary_on_short_arrays, unary_on_short_array};
pub use unary::unary;

use crate::display::type_name;
use crate::{Class, Context, Error, Result, Value, matrix, sparse};

macro_rules! operators {
    ($name:ident { $($variant:ident $symbol:literal $function:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub fn symbol(self) -> &'static str {
                match self {
                    $(Self::$variant => $symbol,)*
                }
            }

            /// The function that does the same, and the method that overloads it.
            pub fn function_name(self) -> &'static str {
                match self {
                    $(Self::$variant => $function,)*
                }
            }
        }
    };
}

operators!(Binary {
    Add "+" "plus",
    Subtract "-" "minus",
    Multiply "*" "mtimes",
    Divide "/" "mrdivide",
    LeftDivide "\\" "mldivide",
    Power "^" "mpower",
    ElementMultiply ".*" "times",
    ElementDivide "./" "rdivide",
    ElementLeftDivide ".\\" "ldivide",
    ElementPower ".^" "power",
    Less "<" "lt",
    LessEqual "<=" "le",
    Greater ">" "gt",
    GreaterEqual ">=" "ge",
    Equal "==" "eq",
    NotEqual "!=" "ne",
    And "&" "and",
    Or "|" "or",
});

operators!(Unary {
    Plus "+" "uplus",
    Negate "-" "uminus",
    Not "!" "not",
    Transpose ".'" "transpose",
    ConjugateTranspose "'" "ctranspose",
});

impl Binary {
    /// The operator that does the same element by element, if these operands allow one.
    fn on_elements(self, a: &Value, b: &Value) -> Option<Self> {
        match self {
            Self::Multiply => (a.is_scalar() || b.is_scalar()).then_some(Self::ElementMultiply),
            Self::Divide => b.is_scalar().then_some(Self::ElementDivide),
            Self::LeftDivide => a.is_scalar().then_some(Self::ElementLeftDivide),
            Self::Power => (a.is_scalar() && b.is_scalar()).then_some(Self::ElementPower),
            _ => Some(self),
        }
    }

    /// How an error about sizes names it.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Add => "operator +",
            Self::Subtract => "operator -",
            Self::Multiply | Self::ElementMultiply => "product",
            Self::Divide | Self::ElementDivide => "quotient",
            Self::LeftDivide | Self::ElementLeftDivide => "quotient",
            Self::Power | Self::ElementPower => "operator .^",
            Self::Less => "operator <",
            Self::LessEqual => "operator <=",
            Self::Greater => "operator >",
            Self::GreaterEqual => "operator >=",
            Self::Equal => "operator ==",
            Self::NotEqual => "operator !=",
            Self::And => "operator &",
            Self::Or => "operator |",
        }
    }
}

pub fn binary(context: &mut dyn Context, operator: Binary, a: &Value, b: &Value) -> Result<Value> {
    if let Some(result) = structured::binary(operator, a, b)? {
        return Ok(result);
    }
    if operator.on_elements(a, b).is_some() {
        return elementwise(operator, a, b);
    }
    let is_sparse = a.is_sparse() || b.is_sparse();
    let is_defined = |class: Class| class == Class::Double || class == Class::Single && !is_sparse;
    if !arithmetic_class(a, b).is_some_and(is_defined) {
        return Err(not_implemented(operator, a, b));
    }
    match operator {
        Binary::Multiply => matrix::multiply(a, b),
        Binary::Divide => matrix::divide(context, a, b),
        Binary::LeftDivide => matrix::left_divide(context, a, b),
        _ => matrix::power(context, a, b),
    }
}

/// Applies `operator` element by element, with broadcasting: `*` does what `.*` does.
pub fn elementwise(operator: Binary, a: &Value, b: &Value) -> Result<Value> {
    if a.is_sparse() || b.is_sparse() {
        return sparse::operators::binary(operator, a, b);
    }
    let unfit = || not_implemented(operator, a, b);
    if let Some((arithmetic, swapped)) = Arithmetic::of(operator) {
        let class = arithmetic_class(a, b).ok_or_else(unfit)?;
        let (a, b) = if swapped { (b, a) } else { (a, b) };
        return arithmetic.apply(class, &Broadcast::of(operator, a, b)?, a, b);
    }
    match (operator, a, b) {
        (Binary::Equal | Binary::NotEqual, Value::Function(f), Value::Function(g)) => {
            Ok((comparison::same_function(f, g) == (operator == Binary::Equal)).into())
        }
        (Binary::And | Binary::Or, ..) => {
            arithmetic_class(a, b).ok_or_else(unfit)?;
            logic::combine(operator, &Broadcast::of(operator, a, b)?, a, b)
        }
        _ if arithmetic_class(a, b).is_some()
            || a.class().is_integer() && b.class().is_integer() =>
        {
            comparison::compare(operator, &Broadcast::of(operator, a, b)?, a, b)
        }
        _ => Err(unfit()),
    }
}

/// The class of `a + b`, if they can be added.
pub fn arithmetic_class(a: &Value, b: &Value) -> Option<Class> {
    let (first, second) = (a.class(), b.class());
    match (first.is_integer(), second.is_integer()) {
        _ if !first.is_number_like() || !second.is_number_like() => None,
        (true, true) => (first == second).then_some(first),
        (true, false) => (!b.is_complex()).then_some(first),
        (false, true) => (!a.is_complex()).then_some(second),
        _ if first == Class::Single || second == Class::Single => Some(Class::Single),
        _ => Some(Class::Double),
    }
}

#[cold]
pub fn not_implemented(operator: Binary, a: &Value, b: &Value) -> Error {
    if let (Value::Object(object), _) | (_, Value::Object(object)) = (a, b) {
        let (method, class) = (operator.function_name(), object.class_name());
        return Error::new(format!("{method} method not defined for {class} class"));
    }
    // Operands that act as doubles are named as doubles.
    let name = |operand: &Value| match operand.class() {
        Class::Double | Class::Logical | Class::Char if !operand.is_sparse() => {
            let complex = if operand.is_complex() { "complex " } else { "" };
            format!("{complex}{}", if operand.is_scalar() { "scalar" } else { "matrix" })
        }
        _ => type_name(operand),
    };
    let (symbol, a, b) = (operator.symbol(), name(a), name(b));
    Error::new(format!("binary operator '{symbol}' not implemented for '{a}' by '{b}' operations"))
}
