//! The operators, on everything but objects.

use crate::{Context, Error, Result, Value};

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

pub fn binary(context: &mut dyn Context, operator: Binary, a: &Value, b: &Value) -> Result<Value> {
    let _ = (context, operator, a, b);
    Err(Error::unsupported("this operator"))
}

/// Computes `target operator other`, or with `swapped` the reverse, in the storage of `target`.
/// Where that cannot be done it changes nothing and returns false.
pub fn binary_in_place(operator: Binary, target: &mut Value, other: &Value, swapped: bool) -> bool {
    let _ = (operator, target, other, swapped);
    false
}

pub fn unary(operator: Unary, operand: &Value) -> Result<Value> {
    let _ = (operator, operand);
    Err(Error::unsupported("this operator"))
}

/// Whether `if` takes the branch.
pub fn is_true(value: &Value) -> Result<bool> {
    let _ = (value,);
    Err(Error::unsupported("this condition"))
}

/// Whether `switch subject` selects `case label`.
pub fn matches_case(subject: &Value, label: &Value) -> Result<bool> {
    let _ = (subject, label);
    Err(Error::unsupported("this switch"))
}
