//! Between values and the addresses that kernels work on.

use std::rc::Rc;

use ottava_value::{Array, Dims, Element, ElementType, Struct, Value, with_number_type};

use crate::view::{Shape, count_of, shape_of};

/// Where a value is found: in one of the variables, or in fields within it.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub variable: usize,
    pub fields: Vec<Rc<str>>,
}

impl Place {
    pub fn of(variable: usize) -> Self {
        Self { variable, fields: Vec::new() }
    }

    #[inline]
    pub(crate) fn find<'a>(&self, variables: &'a [Value]) -> Option<&'a Value> {
        self.find_through(variables, |_, _| {})
    }

    /// It shows `visit` each struct on the way, and the position of the field.
    #[inline]
    pub(crate) fn find_through<'a>(
        &self,
        variables: &'a [Value],
        mut visit: impl FnMut(&Struct, usize),
    ) -> Option<&'a Value> {
        self.fields.iter().try_fold(followed(&variables[self.variable]), |value, field| {
            let record = value.as_struct().filter(|records| records.numel() == 1)?;
            let position = record.layout().position(field)?;
            visit(record, position);
            Some(&record.values()[position])
        })
    }

    /// `None` if a struct on the way has another owner.
    #[inline]
    pub(crate) fn find_unshared<'a>(&self, variables: &'a mut [Value]) -> Option<&'a mut Value> {
        self.descend(followed_mut(variables, self.variable), Struct::is_unique)
    }

    /// It changes nothing if it fails: compiled code would still hold the struct that was copied.
    pub(crate) fn set(&self, variables: &mut [Value], value: Value) -> Option<()> {
        match self.find_unshared(variables) {
            Some(place) => place.set(value),
            None => {
                let mut copy = followed(&variables[self.variable]).clone();
                self.descend(&mut copy, |_| true)?.set(value);
                followed_mut(variables, self.variable).set(copy);
            }
        }
        Some(())
    }

    #[inline]
    fn descend<'a>(
        &self,
        whole: &'a mut Value,
        may_enter: fn(&Struct) -> bool,
    ) -> Option<&'a mut Value> {
        self.fields.iter().try_fold(whole, |value, field| {
            let Value::Struct(record) = value else { return None };
            let position = record.layout().position(field).filter(|_| may_enter(record))?;
            record.make_mut().ok()?.get_mut(position)
        })
    }
}

/// The value of a variable, which may be global. No Octave code may run while it is in use.
#[inline]
pub fn followed(variable: &Value) -> &Value {
    match variable {
        // SAFETY: a link is changed only by Octave code, or through `followed_mut`, which borrows
        // all the variables.
        Value::Link(link) => unsafe { &*link.as_ptr() },
        value => value,
    }
}

#[inline]
pub fn followed_mut(variables: &mut [Value], variable: usize) -> &mut Value {
    match &mut variables[variable] {
        // SAFETY: nothing holds a borrow of a link between two operations, and see `followed`.
        Value::Link(link) => unsafe { &mut *link.as_ptr() },
        value => value,
    }
}

/// An array as it lies now. That of a range is at address 0.
#[derive(Clone, Copy, Default)]
pub struct Stored {
    pub address: usize,
    pub count: usize,
    pub shape: Shape,
}

impl Stored {
    #[inline]
    pub fn of(value: &Value) -> Option<Self> {
        #[inline]
        fn of_array<T>(array: &Array<T>) -> Option<Stored> {
            let address = array.as_ptr().expose_provenance();
            Some(Stored { address, count: array.len(), shape: shape_of(array.dims())? })
        }

        match value {
            Value::DoubleArray(array) => of_array(array),
            _ => with_number_type!(value.element_type(),
                T => of_array(T::stored_array(value)?),
                _ => None),
        }
    }

    pub fn positions(count: usize) -> Self {
        Self { address: 0, count, shape: [1, count, 1, 1] }
    }

    /// The extent that subscript `position` of `count` ranges over: the last spans all the rest.
    #[inline]
    pub fn extent(&self, position: usize, count: usize) -> usize {
        match count - position {
            1 => self.shape[position..].iter().fold(1, |all, &extent| all.wrapping_mul(extent)),
            _ => self.shape[position],
        }
    }
}

/// The address and the size of an array of that class which has no other owner.
#[inline]
pub fn writable(value: &mut Value, class: ElementType) -> Option<(usize, &Dims)> {
    #[inline]
    fn of_type<T: Element>(value: &mut Value) -> Option<(usize, &Dims)> {
        let array = T::stored_array_mut(value)?;
        Some((array.get_unique()?.as_mut_ptr().expose_provenance(), array.dims()))
    }

    match class {
        ElementType::Double => of_type::<f64>(value),
        _ => with_number_type!(Some(class), T => of_type::<T>(value), _ => None),
    }
}

/// Gives an array storage of its own.
pub fn unshare(value: &mut Value) -> Option<()> {
    with_number_type!(value.element_type(),
        T => T::stored_array_mut(value)?.make_mut().ok().map(drop),
        _ => None)
}

/// # Safety
/// `fill` is given the address of the elements, and must write them all. It says whether to keep them.
pub unsafe fn new_array(
    class: ElementType,
    shape: &Shape,
    fill: &mut dyn FnMut(usize) -> bool,
) -> Option<Value> {
    let dims = match *shape {
        [rows, columns, 1, 1] => Dims::matrix(rows, columns),
        _ => Dims::new(shape),
    };
    with_number_type!(Some(class),
        T => {
            let mut is_kept = false;
            let array = Array::<T>::build(&dims, |elements| {
                is_kept = fill(elements.as_mut_ptr().expose_provenance());
                // SAFETY: passed on from the caller.
                unsafe { elements.set_len(count_of(shape)) };
            });
            Some(array.ok().filter(|_| is_kept)?.into())
        },
        _ => None)
}
