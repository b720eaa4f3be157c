//! Applies a function of one number to every element, whatever the class and storage.
//!
//! Singles are computed in double precision and then rounded, so each function is written once.

use ottava_special::elementary::Elementary;
use ottava_value::{
    Array, Class, Complex32, Complex64, Diagonal, ElementType, Number, Result, Shared, Value,
};
use ottava_vm::Args;

use crate::operands::number_like;
use crate::sparse;

const FEWEST_IN_LANES: usize = 8;

pub struct Mapper {
    pub double: fn(&Array<f64>) -> Result<Array<f64>>,
    pub single: fn(&Array<f32>) -> Result<Array<f32>>,
    /// It takes the place of `double` on all but the shortest arrays.
    pub in_lanes: Option<Elementary>,
    pub complex: Option<fn(Complex64) -> Complex64>,
    /// Where the real function gives NaN for a number, the complex one has the answer.
    pub leaves_real_line: bool,
    /// The function for integer classes, if it keeps them.
    pub integer: Option<fn(i128) -> i128>,
    pub keeps_diagonal: bool,
}

/// Declares built-ins from their real functions, with any other fields of [`Mapper`] in braces.
macro_rules! mappers {
    ($($(#[doc = $help:literal])* $name:ident = $real:expr, { $($field:ident: $setting:expr),* })*) => {$(
        $(#[doc = $help])*
        #[ottava_vm::builtin(inputs = 1..=1, outputs = 1, real = $real)]
        fn $name(args: ottava_vm::Args) -> ottava_value::Result<ottava_value::Value> {
            $crate::elementwise::map::mappers!(@apply args, $real, { $($field: $setting),* })
        }
    )*};
    (@apply $args:ident, $real:expr, { $($field:ident: $setting:expr),* }) => {{
        use $crate::elementwise::map::Mapper;
        const MAPPER: Mapper = Mapper {
            double: |array| $crate::wide::map(array, $real),
            single: |array| $crate::wide::map(array, |x| ($real)(f64::from(x)) as f32),
            $($field: $setting,)*
            ..Mapper::IDENTITY
        };
        match $args[0] {
            ottava_value::Value::Double(x) if let y = ($real)(x) && !y.is_nan() => Ok(y.into()),
            _ => MAPPER.apply($args),
        }
    }};
}
pub(crate) use mappers;

impl Mapper {
    pub const IDENTITY: Self = Self {
        double: |array| Ok(array.clone()),
        single: |array| Ok(array.clone()),
        in_lanes: None,
        complex: None,
        leaves_real_line: false,
        integer: None,
        keeps_diagonal: false,
    };

    pub fn apply(&self, args: Args) -> Result<Value> {
        match number_like(args, 0)? {
            Value::Sparse(matrix) => sparse::map(matrix, &|values| self.apply_dense(args, values)),
            Value::Diagonal(matrix) if self.keeps_diagonal => {
                let entries = self.apply_dense(args, &matrix.entries)?;
                Ok(Value::Diagonal(Shared::new(Diagonal { entries, ..**matrix })))
            }
            value => self.apply_dense(args, value),
        }
    }

    fn apply_dense(&self, args: Args, value: &Value) -> Result<Value> {
        match (value.element_type(), self.complex, self.integer) {
            (Some(ElementType::Complex), Some(function), _) => {
                map_complex::<Complex64>(value, function)
            }
            (Some(ElementType::SingleComplex), Some(function), _) => {
                map_complex::<Complex32>(value, function)
            }
            _ if value.is_complex() => Err(args.must_be(0, "real")),
            (element_type, _, Some(function)) if value.class().is_integer() => {
                ottava_value::with_integer_type!(element_type,
                    T => Ok(value.to_array::<T>()?.map(|&x| T::from_integer(function(x.into())))?.into()),
                    _ => unreachable!("the class is an integer one"))
            }
            _ if value.class() == Class::Single => {
                self.apply_real::<_, Complex32>(value, self.single)
            }
            _ => self.apply_real::<_, Complex64>(value, |array| match self.in_lanes {
                Some(function) if array.len() >= FEWEST_IN_LANES => map_in_lanes(array, function),
                _ => (self.double)(array),
            }),
        }
    }

    fn apply_real<T: Number, C: Number>(
        &self,
        value: &Value,
        function: impl Fn(&Array<T>) -> Result<Array<T>>,
    ) -> Result<Value> {
        let input = value.to_array::<T>()?;
        let output = function(&input)?;
        let Some(complex) = self.complex.filter(|_| self.leaves_real_line && any_nan(&output))
        else {
            return Ok(output.into());
        };
        let elements = input.iter().zip(output.iter()).map(|(x, y)| {
            if y.has_nan() && !x.has_nan() {
                C::from_complex(complex(x.to_complex()))
            } else {
                y.cast()
            }
        });
        Ok(Array::collect(input.dims().clone(), elements)?.into())
    }
}

fn map_in_lanes(array: &Array<f64>, function: Elementary) -> Result<Array<f64>> {
    Array::build(array.dims(), |results| {
        function.of_each(array, &mut results.spare_capacity_mut()[..array.len()]);
        // SAFETY: that has written them all.
        unsafe { results.set_len(array.len()) };
    })
}

/// With no early exit, so that it is vectorised.
fn any_nan<T: Number>(elements: &[T]) -> bool {
    elements.iter().fold(false, |found, x| found | x.has_nan())
}

fn map_complex<C: Number>(value: &Value, function: fn(Complex64) -> Complex64) -> Result<Value> {
    let apply = |z: &C| C::from_complex(function(z.to_complex()));
    match value.elements::<C>() {
        Some([only]) => Ok(apply(only).wrap_scalar()),
        _ => Ok(value.to_array::<C>()?.map(apply)?.into()),
    }
}
