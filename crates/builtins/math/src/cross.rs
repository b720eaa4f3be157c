//! The vector product.

use ottava_value::ops::{self, Binary};
use ottava_value::{Array, Context, Dims, Result, Value, with_number_type};
use ottava_vm::{Args, Vm, builtin};

use crate::operand::Operands;

/// z = cross (x, y)
/// z = cross (x, y, dim)
///
/// The cross product of two vectors of three elements, or of two arrays along the dimension `dim`:
/// by default the first that has three.
#[builtin(inputs = 2..=3, outputs = 1, leaf)]
fn cross(vm: &mut Vm, args: Args) -> Result<Value> {
    if let [Value::DoubleArray(x), Value::DoubleArray(y)] = args.values
        && let (&[a1, a2, a3], &[b1, b2, b3]) = (&x[..], &y[..])
        && x.dims() == y.dims()
    {
        let product = vec![a2 * b3 - a3 * b2, a3 * b1 - a1 * b3, a1 * b2 - a2 * b1];
        return Ok(Array::new(x.dims().clone(), product).into());
    }
    let (x, y) = (args.numbers(0)?, args.numbers(1)?);
    let mut dims = x.dims();
    if args.len() == 2
        && dims != y.dims()
        && [x, y].iter().all(|v| v.numel() == 3 && v.dims().is_vector())
    {
        vm.warn("", "cross: taking the cross product of a row and a column")?;
        dims = Dims::row(3);
    } else if dims != y.dims() {
        return Err(args.error("X and Y must have the same dimensions"));
    }
    let axis =
        args.optional(2, Args::axis)?.or_else(|| dims.iter().position(|&extent| extent == 3));
    let Some(axis) = axis.filter(|&axis| dims.extent(axis) == 3) else {
        return Err(args.error("X and Y must have three elements along the dimension"));
    };
    let mut term = |i, j| {
        ops::binary(
            vm,
            Binary::ElementMultiply,
            &rolled(x, &dims, axis, i)?,
            &rolled(y, &dims, axis, j)?,
        )
    };
    let (first, second) = (term(1, 2)?, term(2, 1)?);
    let product = ops::binary(vm, Binary::Subtract, &first, &second)?;
    if x.is_sparse() || y.is_sparse() { product.to_sparse() } else { Ok(product) }
}

/// `x` in the shape `dims`, with each component replaced by the one `shift` places on.
fn rolled(x: &Value, dims: &Dims, axis: usize, shift: usize) -> Result<Value> {
    let stride = dims.split_at_axis(axis).0.max(1);
    with_number_type!(x.element_type(),
        T => {
            let mut rolled = x.to_array::<T>()?.reshaped(dims.clone())?;
            rolled.make_mut()?.chunks_mut(3 * stride).for_each(|page| page.rotate_left(shift * stride));
            Ok(rolled.into())
        },
        _ => Err(x.not_a("numeric array")))
}
