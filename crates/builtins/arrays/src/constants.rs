//! Arrays filled with one value, identity matrices and the limits of the numeric classes.

use std::f64::consts;

use num_traits::Float;
use ottava_value::sparse::Csc;
use ottava_value::{
    Array, Class, Complex32, Complex64, Dims, Element, ElementType, Number, Result, Value, bail,
    scalar, with_entry_type, with_integer_type, with_number_type,
};
use ottava_vm::{Args, builtin};

use crate::operands::of_class;
use crate::shape::diagonal_matrix;

/// What the arguments of `zeros` and its kin ask for.
struct Request {
    dims: Dims,
    class: Class,
    sparse: bool,
}

impl Request {
    #[inline(always)]
    fn read(args: Args, default: Class, accepts: fn(Class) -> bool) -> Result<Self> {
        let (sizes, class, sparse) = match args.values {
            [.., like, model] if like.as_text() == Some(b"like") => {
                (args.len() - 2, Some(model.class()), model.is_sparse())
            }
            [.., name] if name.is_char() => {
                (args.len() - 1, Class::named(&args.str(args.len() - 1)?), false)
            }
            _ => (args.len(), Some(default), false),
        };
        let Some(class) = class.filter(|&class| accepts(class)) else {
            let model = &args[args.len() - 1];
            let name = model.as_str().unwrap_or(model.class_name().into());
            return Err(args.error(format!("cannot make an array of class '{name}'")));
        };
        Ok(Self { dims: args.size_from(0..sizes)?, class, sparse })
    }

    fn numbers(args: Args) -> Result<Self> {
        Self::read(args, Class::Double, |class| class.is_numeric() || class == Class::Logical)
    }

    fn fill(self, real: f64) -> Result<Value> {
        with_number_type!(ElementType::of(self.class, false),
            T => self.fill_with(T::from_f64(real)),
            _ => unreachable!("only classes of numbers are accepted"))
    }

    fn fill_with<T: Number>(self, element: T) -> Result<Value> {
        if self.sparse {
            let &[rows, columns] = &*self.dims else {
                bail!("a sparse matrix has only two dimensions")
            };
            if element.is_nonzero() {
                return Value::from(Array::filled(self.dims, element)?).to_sparse();
            }
            return with_entry_type!(Some(T::TYPE), E => Ok(Csc::<E>::zeros(rows, columns)?.into()));
        }
        if self.dims.is_scalar() {
            return Ok(element.wrap_scalar());
        }
        Ok(Array::filled(self.dims, element)?.into())
    }
}

/// x = zeros (n)
/// x = zeros (m, n, ...)
/// x = zeros ([m, n, ...])
/// x = zeros (..., class)
/// x = zeros (..., "like", model)
///
/// Make an array of zeros. One extent gives a square matrix.
#[builtin(outputs = 1)]
fn zeros(args: Args) -> Result<Value> {
    Request::numbers(args)?.fill(0.0)
}

/// x = ones (m, n, ...)
/// x = ones (..., class)
/// x = ones (..., "like", model)
///
/// Make an array of ones, sized as by `zeros`.
#[builtin(outputs = 1)]
fn ones(args: Args) -> Result<Value> {
    Request::numbers(args)?.fill(1.0)
}

/// x = true (m, n, ...)
/// x = true (..., "like", model)
///
/// Make a logical array that is true throughout, sized as by `zeros`.
#[builtin(outputs = 1)]
fn r#true(args: Args) -> Result<Value> {
    logicals(args, true)
}

/// x = false (m, n, ...)
/// x = false (..., "like", model)
///
/// Make a logical array that is false throughout, sized as by `zeros`.
#[builtin(outputs = 1)]
fn r#false(args: Args) -> Result<Value> {
    logicals(args, false)
}

fn logicals(args: Args, truth: bool) -> Result<Value> {
    if args.is_empty() {
        return Ok(truth.into());
    }
    Request::read(args, Class::Logical, |class| class == Class::Logical)?.fill_with(truth)
}

fn floats<D: Number, S: Number>(args: Args, double: D, single: S) -> Result<Value> {
    if args.is_empty() {
        return Ok(double.wrap_scalar());
    }
    let request = Request::read(args, Class::Double, Class::is_float)?;
    if request.class == Class::Single {
        request.fill_with(single)
    } else {
        request.fill_with(double)
    }
}

/// x = Inf (m, n, ...)
/// x = Inf (..., class)
///
/// Give positive infinity, or an array of it sized as by `zeros`.
#[builtin(name = "Inf", name = "inf", outputs = 1)]
fn infinity(args: Args) -> Result<Value> {
    floats(args, f64::INFINITY, f32::INFINITY)
}

/// x = NaN (m, n, ...)
/// x = NaN (..., class)
///
/// Give "not a number", or an array of it sized as by `zeros`.
#[builtin(name = "NaN", name = "nan", outputs = 1)]
fn not_a_number(args: Args) -> Result<Value> {
    floats(args, f64::NAN, f32::NAN)
}

/// x = NA (m, n, ...)
/// x = NA (..., class)
///
/// Give the NaN that marks missing data, or an array of it sized as by `zeros`.
#[builtin(name = "NA", outputs = 1)]
fn not_available(args: Args) -> Result<Value> {
    floats(args, scalar::NA, scalar::SINGLE_NA)
}

/// x = pi (m, n, ...)
/// x = pi (..., class)
///
/// Give 3.14159..., or an array of it sized as by `zeros`.
#[builtin(outputs = 1)]
fn pi(args: Args) -> Result<Value> {
    floats(args, consts::PI, consts::PI as f32)
}

/// x = e (m, n, ...)
/// x = e (..., class)
///
/// Give `exp (1)`, or an array of it sized as by `zeros`.
#[builtin(outputs = 1)]
fn e(args: Args) -> Result<Value> {
    floats(args, consts::E, consts::E as f32)
}

/// x = i (m, n, ...)
/// x = i (..., class)
///
/// Give the imaginary unit, or an array of it sized as by `zeros`. `j`, `I` and `J` do the same.
#[builtin(name = "i", name = "j", name = "I", name = "J", outputs = 1)]
fn imaginary_unit(args: Args) -> Result<Value> {
    floats(args, Complex64::I, Complex32::I)
}

/// x = realmax (m, n, ...)
/// x = realmax (..., class)
///
/// Give the largest finite number of class double or single.
#[builtin(outputs = 1)]
fn realmax(args: Args) -> Result<Value> {
    floats(args, f64::MAX, f32::MAX)
}

/// x = realmin (m, n, ...)
/// x = realmin (..., class)
///
/// Give the smallest positive number of class double or single that has full precision.
#[builtin(outputs = 1)]
fn realmin(args: Args) -> Result<Value> {
    floats(args, f64::MIN_POSITIVE, f32::MIN_POSITIVE)
}

/// d = eps
/// d = eps (x)
/// d = eps (m, n, ...)
/// d = eps (..., class)
///
/// Give the gap between `abs (x)`, or 1, and the next floating-point number.
#[builtin(outputs = 1, real = spacing::<f64>)]
fn eps(args: Args) -> Result<Value> {
    if args.len() != 1 || args[0].is_char() {
        return floats(args, f64::EPSILON, f32::EPSILON);
    }
    match of_class(args, 0, Class::is_float, "of class double or single")? {
        &Value::Double(x) => Ok(spacing(x).into()),
        x if x.class() == Class::Single => Ok(x.to_array::<f32>()?.map(|&x| spacing(x))?.into()),
        x => Ok(x.to_array::<f64>()?.map(|&x| spacing(x))?.into()),
    }
}

fn spacing<T: Float + Number>(x: T) -> T {
    if !x.is_finite() {
        return T::nan();
    }
    let normal = Number::to_f64(x.abs().max(T::min_positive_value()));
    let exponent_bits = f64::INFINITY.to_bits();
    T::from_f64(f64::from_bits(normal.to_bits() & exponent_bits)) * T::epsilon()
}

/// x = eye (n)
/// x = eye (m, n)
/// x = eye ([m, n])
/// x = eye (..., class)
///
/// Make a matrix with ones on its diagonal and zeros elsewhere.
#[builtin(inputs = 0..=3, outputs = 1)]
fn eye(args: Args) -> Result<Value> {
    let request = Request::numbers(args)?;
    if request.dims.rank() > 2 || (args.len() == 3 && !args[2].is_char()) {
        return Err(args.usage_error());
    }
    let (rows, columns) = (request.dims.rows(), request.dims.columns());
    let entries = Request { dims: Dims::column(rows.min(columns)), ..request }.fill(1.0)?;
    diagonal_matrix(&entries, rows, columns)
}

/// The class that the only argument names or has.
fn class_argument(args: Args, default: Class) -> Result<Option<Class>> {
    match args.first() {
        None => Ok(Some(default)),
        Some(name) if name.is_char() => Ok(Class::named(&args.str(0)?)),
        Some(model) => Ok(Some(model.class())),
    }
}

fn integer_limit(args: Args, beyond: i128) -> Result<Value> {
    let class = class_argument(args, Class::Int32)?;
    with_integer_type!(class.and_then(|class| ElementType::of(class, false)),
        T => Ok(T::from_integer(beyond).wrap_scalar()),
        _ => Err(args.must_be(0, "an integer class or a value of one")))
}

/// n = intmax ()
/// n = intmax (class)
/// n = intmax (x)
///
/// Give the largest value of an integer class, by default int32.
#[builtin(inputs = 0..=1, outputs = 1)]
fn intmax(args: Args) -> Result<Value> {
    integer_limit(args, i128::MAX)
}

/// n = intmin ()
/// n = intmin (class)
/// n = intmin (x)
///
/// Give the smallest value of an integer class, by default int32.
#[builtin(inputs = 0..=1, outputs = 1)]
fn intmin(args: Args) -> Result<Value> {
    integer_limit(args, i128::MIN)
}

/// n = flintmax ()
/// n = flintmax (class)
/// n = flintmax (x)
///
/// Give the integer up to which class double or single holds every integer exactly.
#[builtin(inputs = 0..=1, outputs = 1)]
fn flintmax(args: Args) -> Result<Value> {
    match class_argument(args, Class::Double)? {
        Some(Class::Double) => Ok(Value::Double(2.0 / f64::EPSILON)),
        Some(Class::Single) => Ok(Value::Single(2.0 / f32::EPSILON)),
        _ => Err(args.must_be(0, "a floating-point class or a value of one")),
    }
}
