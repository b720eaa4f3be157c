//! Questions about the class of a value.

use ottava_value::{Class, Error, Result, Value, display};
use ottava_vm::{Args, Vm, behaviour_of, builtin};

/// name = class (x)
/// object = class (fields, name, parent, ...)
///
/// Give the name of the class of `x`. In the constructor of a class folder, make an object from a
/// struct, and from an object of each class that it inherits from.
#[builtin(inputs = 1.., outputs = 1, leaf)]
fn class(vm: &mut Vm, args: Args) -> Result<Value> {
    match args.values {
        [value] => Ok(value.class_name().into()),
        all => vm.call_named("__construct__", all, 1),
    }
}

/// tf = isa (x, name)
///
/// Tell whether `x` is of the class `name` or inherits from it. `name` may also be "numeric",
/// "integer" or "float", or a cell array of names, each of which gets an answer.
#[builtin(inputs = 2..=2, outputs = 1)]
fn isa(args: Args) -> Result<Value> {
    let answer = |name: &Value| {
        let name =
            name.as_str().ok_or_else(|| args.must_be(1, "a name or a cell array of names"))?;
        Ok(belongs_to(&args[0], &name))
    };
    match &args[1] {
        Value::Cell(names) => Ok(names.try_map(answer)?.into()),
        name => Ok(answer(name)?.into()),
    }
}

fn belongs_to(value: &Value, name: &str) -> bool {
    match (behaviour_of(value), name) {
        (Some(object), _) => object.is_a(name),
        (None, "numeric") => value.class().is_numeric(),
        (None, "integer") => value.class().is_integer(),
        (None, "float") => value.class().is_float(),
        (None, _) => value.class_name() == name,
    }
}

/// name = typeinfo (x)
///
/// Name the way in which `x` is stored, such as "matrix" or "diagonal matrix".
#[builtin(inputs = 0..=1, outputs = 1)]
fn typeinfo(args: Args) -> Result<Value> {
    let value = args.first().ok_or_else(|| Error::unsupported("the list of all types"))?;
    Ok(display::type_name(value).into())
}

macro_rules! class_queries {
    ($($(#[doc = $help:literal])* $name:ident($value:pat) = $answer:expr;)*) => {$(
        $(#[doc = $help])*
        #[builtin(inputs = 1..=1, outputs = 1)]
        fn $name(args: Args) -> Result<Value> {
            let $value = &args[0];
            Ok(Value::Bool($answer))
        }
    )*};
}

class_queries! {
    /// tf = isnumeric (x)
    ///
    /// Tell whether `x` is of a floating-point or integer class. Logicals and text are not.
    isnumeric(x) = x.class().is_numeric();

    /// tf = isfloat (x)
    ///
    /// Tell whether `x` is of class double or single.
    isfloat(x) = x.class().is_float();

    /// tf = isinteger (x)
    ///
    /// Tell whether `x` is of an integer class, such as int32. The double 3 is not.
    isinteger(x) = x.class().is_integer();

    /// tf = islogical (x)
    ///
    /// Tell whether `x` is of class logical.
    islogical(x) = x.class() == Class::Logical;

    /// tf = isbool (x)
    ///
    /// Tell whether `x` is of class logical, as `islogical` does.
    isbool(x) = x.class() == Class::Logical;

    /// tf = ischar (x)
    ///
    /// Tell whether `x` is an array of characters.
    ischar(x) = x.is_char();

    /// tf = isreal (x)
    ///
    /// Tell whether `x` holds numbers, logicals or text, stored without imaginary parts.
    isreal(x) = x.class().is_number_like() && !x.is_complex();

    /// tf = iscomplex (x)
    ///
    /// Tell whether `x` is stored with imaginary parts.
    iscomplex(x) = x.is_complex();

    /// tf = issparse (x)
    ///
    /// Tell whether `x` is a sparse matrix.
    issparse(x) = x.is_sparse();

    /// tf = is_function_handle (x)
    ///
    /// Tell whether `x` is a function handle.
    is_function_handle(x) = x.class() == Class::FunctionHandle;

    /// tf = isstring (x)
    ///
    /// Tell whether `x` is a MATLAB string array. No value is: quoted text is of class char.
    isstring(_) = false;

    /// tf = isjava (x)
    ///
    /// Tell whether `x` is a Java object. No value is, as Ottava has no Java interface.
    isjava(_) = false;
}
