//! `isequal` and `isequaln`.

use std::collections::HashSet;
use std::ptr;

use ottava_value::ops::{self, Binary};
use ottava_value::{
    Complex64, Number, Object, Result, Struct, Value, with_float_type, with_number_type,
};
use ottava_vm::{Args, Vm, builtin};

use crate::operands::float_type;

/// tf = isequal (a, b, ...)
///
/// Tell whether all the arguments have the same size and contents. The classes of numbers and
/// the order of fields do not matter, and NaN equals nothing.
#[builtin(inputs = 2.., outputs = 1, leaf)]
fn isequal(vm: &mut Vm, args: Args) -> Result<Value> {
    all_equal(vm, args, false)
}

/// tf = isequaln (a, b, ...)
///
/// Compare as `isequal` does, except that NaN equals NaN.
#[builtin(inputs = 2.., outputs = 1, leaf)]
fn isequaln(vm: &mut Vm, args: Args) -> Result<Value> {
    all_equal(vm, args, true)
}

fn all_equal(vm: &mut Vm, args: Args, nans_match: bool) -> Result<Value> {
    let mut comparison = Comparison { vm, nans_match, pending: Vec::new(), objects: None };
    for other in &args[1..] {
        if !comparison.run(&args[0], other)? {
            return Ok(false.into());
        }
    }
    Ok(true.into())
}

struct Comparison<'a> {
    vm: &'a mut Vm,
    nans_match: bool,
    /// Nested containers wait here, so that depth costs no machine stack.
    pending: Vec<(Value, Value)>,
    objects: Option<SeenObjects>,
}

/// Handle objects can form cycles, so each pair is compared once.
#[derive(Default)]
struct SeenObjects {
    addresses: HashSet<[usize; 2]>,
    /// Keeps the addresses from being reused.
    owners: Vec<[Object; 2]>,
}

impl Comparison<'_> {
    fn run(&mut self, a: &Value, b: &Value) -> Result<bool> {
        let mut equal = self.compare(a, b)?;
        while equal && let Some((a, b)) = self.pending.pop() {
            self.vm.check_interrupt()?;
            equal = self.compare(&a, &b)?;
        }
        Ok(equal)
    }

    fn compare(&mut self, a: &Value, b: &Value) -> Result<bool> {
        match (a, b) {
            (&Value::Double(a), &Value::Double(b)) => Ok(self.same(&[a], &[b])),
            _ if a.dims() != b.dims() => Ok(false),
            (Value::Cell(left), Value::Cell(right)) => {
                let mut pairs = left.iter().zip(right.iter());
                if a.is_cellstr() && b.is_cellstr() {
                    return Ok(pairs.all(|(a, b)| same_text(a, b)));
                }
                self.compare_members(pairs)
            }
            (Value::Struct(a), Value::Struct(b)) => self.compare_records(a, b),
            (Value::Function(a), Value::Function(b)) => Ok(a.is_same(b)
                || (!a.target().is_anonymous() && a.target().text() == b.target().text())),
            (Value::Object(a), Value::Object(b)) => self.compare_objects(a, b),
            _ if a.class().is_number_like() && b.class().is_number_like() => {
                self.compare_numbers(a, b)
            }
            _ => Ok(false),
        }
    }

    fn compare_members<'v>(
        &mut self,
        pairs: impl Iterator<Item = (&'v Value, &'v Value)>,
    ) -> Result<bool> {
        for (a, b) in pairs {
            if matches!(a, Value::Cell(_) | Value::Struct(_) | Value::Object(_)) {
                self.pending.push((a.clone(), b.clone()));
            } else if !self.compare(a, b)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn compare_records(&mut self, a: &Struct, b: &Struct) -> Result<bool> {
        if a.layout().width() != b.layout().width() {
            return Ok(false);
        }
        for (left, name) in a.layout().names().iter().enumerate() {
            let Some(right) = b.layout().position(name) else { return Ok(false) };
            if !self.compare_members(a.field_values(left).zip(b.field_values(right)))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn compare_objects(&mut self, a: &Object, b: &Object) -> Result<bool> {
        if a.class_name() != b.class_name() {
            return Ok(false);
        }
        let seen = self.objects.get_or_insert_default();
        if !a.is_same(b) && seen.addresses.insert([a, b].map(|x| ptr::from_ref(&**x).addr())) {
            seen.owners.push([a.clone(), b.clone()]);
            let contents = (self.contents(a)?, self.contents(b)?);
            self.pending.push(contents);
        }
        Ok(true)
    }

    fn contents(&mut self, object: &Object) -> Result<Value> {
        self.vm.fields_of_object(&object.clone().into())
    }

    fn compare_numbers(&mut self, a: &Value, b: &Value) -> Result<bool> {
        if a.is_sparse() && b.is_sparse() {
            let (a, b) = (a.to_csc::<Complex64>()?, b.to_csc::<Complex64>()?);
            let same_places = a.starts == b.starts && a.row_indices == b.row_indices;
            return Ok(same_places && self.same(&a.values, &b.values));
        }
        if a.element_type() == b.element_type() {
            return with_number_type!(a.element_type(),
                T => Ok(self.same::<T>(&a.to_elements()?, &b.to_elements()?)),
                _ => Ok(false));
        }
        if a.class().is_integer() || b.class().is_integer() {
            if a.is_complex() || b.is_complex() {
                return Ok(self.same::<Complex64>(&a.to_elements()?, &b.to_elements()?));
            }
            let equal = ops::elementwise(Binary::Equal, &a.to_dense()?, &b.to_dense()?)?;
            return Ok(!equal.to_elements::<bool>()?.contains(&false));
        }
        with_float_type!(float_type([a, b]),
            T => Ok(self.same::<T>(&a.to_elements()?, &b.to_elements()?)),
            _ => Ok(false))
    }

    fn same<T: Number>(&self, a: &[T], b: &[T]) -> bool {
        if self.nans_match {
            a.iter().zip(b).all(|(a, b)| a == b || (a.has_nan() && b.has_nan()))
        } else {
            a == b
        }
    }
}

/// In lists of strings, the shape of an empty one does not count.
fn same_text(a: &Value, b: &Value) -> bool {
    a.bytes() == b.bytes() && (a.is_empty() || a.dims() == b.dims())
}
