//! Taking an array of any kind apart, one element at a time.

use ottava_value::{Dims, Element, Result, Struct, Value, index, with_element_type};

/// `array(position + 1)`, where the position lies inside the array.
#[inline]
pub fn element_at(array: &Value, position: usize) -> Result<Value> {
    match array {
        Value::DoubleArray(reals) => Ok(Value::Double(reals[position])),
        Value::Range(range) => Ok(Value::Double(range.element(position))),
        _ => other_element_at(array, position),
    }
}

fn other_element_at(array: &Value, position: usize) -> Result<Value> {
    if array.is_scalar() {
        return Ok(array.clone());
    }
    if let Value::Struct(records) = array {
        let record = records.record(position).to_vec();
        return Ok(Struct::new(records.layout().clone(), Dims::SCALAR, record).into());
    }
    let stored = with_element_type!(array.element_type(),
        T => array.elements::<T>().map(|elements| T::clone(&elements[position]).wrap_scalar()),
        _ => None);
    stored.map_or_else(|| index::paren(array, &[(position + 1).into()]), Ok)
}

/// Every position in an array of some size, in storage order, as subscripts counted from 0.
pub struct Odometer<'a> {
    extents: &'a [usize],
    pub subscripts: Vec<usize>,
}

impl<'a> Odometer<'a> {
    pub fn new(extents: &'a [usize]) -> Self {
        Self { extents, subscripts: vec![0; extents.len()] }
    }

    pub fn advance(&mut self) {
        for (subscript, &extent) in self.subscripts.iter_mut().zip(self.extents) {
            *subscript += 1;
            if *subscript < extent {
                return;
            }
            *subscript = 0;
        }
    }
}
