//! Questions about the shape of an object, which follow its class's own `size`.

use ottava_value::{Dims, Result, Value};
use ottava_vm::{Args, Behaviour, Vm, builtin, new_object};

use crate::members::method_name;

/// A value that has nothing but a size.
struct Shape(Dims);

impl Behaviour for Shape {
    fn class_name(&self) -> &str {
        "shape"
    }

    fn dims(&self) -> Dims {
        self.0.clone()
    }
}

/// n = rows (object)
/// tf = isvector (object)
///
/// Answer as for an array of the size that `size (object)` gives.
#[builtin(
    name = "@classdef/ndims",
    name = "@classdef/rows",
    name = "@classdef/columns",
    name = "@classdef/isscalar",
    name = "@classdef/isvector",
    name = "@classdef/isrow",
    name = "@classdef/iscolumn",
    name = "@classdef/ismatrix",
    name = "@classdef/issquare",
    name = "@class folder/ndims",
    name = "@class folder/rows",
    name = "@class folder/columns",
    name = "@class folder/isscalar",
    name = "@class folder/isvector",
    name = "@class folder/isrow",
    name = "@class folder/iscolumn",
    name = "@class folder/ismatrix",
    name = "@class folder/issquare",
    inputs = 1..=1,
    outputs = 1
)]
fn by_size(vm: &mut Vm, args: Args) -> Result<Value> {
    let shape = new_object(Shape(vm.size_of_object(&args[0])?));
    vm.call_named(method_name(args), &[shape], 1)
}

/// n = end (a, position, count)
///
/// Give what `end` means in subscript `position` of `count`, for a class's own `end` to build on.
#[builtin(inputs = 3..=3, outputs = 1)]
fn end(vm: &mut Vm, args: Args) -> Result<Value> {
    let (position, count) = (args.axis(1)?, args.count(2)?);
    Ok(vm.size_of_object(&args[0])?.subscript_extent(position, count).into())
}
