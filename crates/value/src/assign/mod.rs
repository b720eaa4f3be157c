//! `base(subscripts) = value`

mod conversion;
mod delete;
mod plan;
mod resize;

pub use delete::delete;
pub(crate) use plan::Plan;
pub use resize::resize;
pub(crate) use resize::{resize_array, resize_records};

use crate::display::type_name;
use crate::index::{self, single_position};
use crate::{
    Array, Context, Dims, Element, ElementType, Error, Result, Shared, Struct, Value, bail, sparse,
    with_element_type,
};

/// On an error `base` is unchanged.
pub fn paren(
    context: &mut dyn Context,
    base: &mut Value,
    subscripts: &[Value],
    value: &Value,
) -> Result<()> {
    if let (Value::DoubleArray(array), &Value::Double(real)) = (&mut *base, value)
        && let Some(position) = single_position(array.dims(), subscripts)
    {
        array.make_mut()?[position] = real;
        return Ok(());
    }
    if takes_class_of(base, value) {
        let mut fresh = empty_like(value)?;
        paren(context, &mut fresh, subscripts, value)?;
        *base = fresh;
        return Ok(());
    }
    match (&mut *base, value) {
        (Value::Struct(records), Value::Struct(new)) => store_records(records, subscripts, new),
        (Value::Struct(_), _) => {
            bail!("invalid structure assignment: the value is a {}", value.class_name())
        }
        (Value::Cell(_), Value::Cell(_)) => store(ElementType::Cell, base, subscripts, value),
        (Value::Cell(_), _) => {
            store(ElementType::Cell, base, subscripts, &value.clone().wrap_scalar())
        }
        (Value::Function(_), _) => Err(not_an_array(base)),
        _ => {
            if store_on_diagonal(context, base, subscripts, value)? {
                return Ok(());
            }
            let (stored, value) = conversion::prepare(context, base, value)?;
            store(stored, base, subscripts, &value)
        }
    }
}

/// Whether `base` is so blank that it becomes an array of the class of `value`.
fn takes_class_of(base: &Value, value: &Value) -> bool {
    match base {
        Value::Undefined => true,
        Value::DoubleArray(array) => {
            array.dims().is(0, 0) && matches!(value, Value::Cell(_) | Value::Struct(_))
        }
        _ => false,
    }
}

/// The 0-by-0 array that has the class of `value`.
fn empty_like(value: &Value) -> Result<Value> {
    Ok(match value {
        Value::Struct(records) => Struct::padded(records.layout().clone(), Dims::EMPTY)?.into(),
        Value::Sparse(_) => index::gather(value, Vec::new(), Dims::EMPTY)?,
        _ => with_element_type!(value.element_type(),
            T => index::quoted(Dims::EMPTY, Vec::<T>::new(), value.quote())?,
            _ => return Err(not_an_array(value))),
    })
}

#[cold]
pub(crate) fn not_an_array(value: &Value) -> Error {
    Error::new(format!("can't perform indexed assignment for {} type", type_name(value)))
}

fn store(stored: ElementType, base: &mut Value, subscripts: &[Value], value: &Value) -> Result<()> {
    let Some(plan) = Plan::new(&base.dims(), subscripts, &value.dims())? else { return Ok(()) };
    if base.is_sparse() {
        return sparse::assigning::store(stored, base, &plan, value);
    }
    with_element_type!(Some(stored),
        T => store_elements::<T>(base, &plan, value),
        _ => unreachable!("every element type has an arm"))
}

fn store_elements<T: Element>(base: &mut Value, plan: &Plan, value: &Value) -> Result<()> {
    let source = value.to_elements::<T>()?;
    let write = |array: &mut Array<T>| -> Result<()> {
        resize_array(array, plan.dims())?;
        plan.region().scatter(array.make_mut()?, &source);
        Ok(())
    };
    let array = match T::stored_array_mut(base) {
        Some(array) => {
            write(array)?;
            let may_become_real = T::TYPE.is_complex() && !value.is_complex();
            if array.len() != 1 && !may_become_real {
                return Ok(());
            }
            array.clone()
        }
        None => {
            let mut array = base.to_array::<T>()?;
            write(&mut array)?;
            array
        }
    };
    *base = array.into();
    Ok(())
}

fn store_records(records: &mut Struct, subscripts: &[Value], new: &Struct) -> Result<()> {
    if records.layout().width() == 0 && new.layout().width() != 0 {
        let mut widened = Struct::padded(new.layout().clone(), records.dims().clone())?;
        store_records(&mut widened, subscripts, new)?;
        *records = widened;
        return Ok(());
    }
    let Some(new) = new.in_layout(records.layout())? else {
        bail!("incompatible fields in struct assignment");
    };
    let Some(plan) = Plan::new(records.dims(), subscripts, new.dims())? else { return Ok(()) };
    resize_records(records, plan.dims())?;
    plan.region().scatter_records(records.make_mut()?, &new);
    Ok(())
}

/// A diagonal matrix stays one when a number of its own type is stored on its diagonal.
fn store_on_diagonal(
    context: &mut dyn Context,
    base: &mut Value,
    subscripts: &[Value],
    value: &Value,
) -> Result<bool> {
    let Value::Diagonal(matrix) = base else { return Ok(false) };
    let fits = value.is_scalar()
        && value.class() == matrix.entries.class()
        && (matrix.entries.is_complex() || !value.is_complex());
    match single_position(&Dims::matrix(matrix.rows, matrix.columns), subscripts) {
        Some(position) if fits && position % matrix.rows == position / matrix.rows => {
            let place = [Value::from(position % matrix.rows + 1)];
            paren(context, &mut Shared::make_mut(matrix).entries, &place, value)?;
            Ok(true)
        }
        _ => Ok(false),
    }
}
