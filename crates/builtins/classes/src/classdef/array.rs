//! Arrays of classdef objects, kept as cell arrays of single ones.

use std::cell::RefCell;
use std::rc::Rc;

use ottava_value::index::{self, Region};
use ottava_value::{Cell, Dims, Error, Result, Subscript, Value, assign, bail, path};
use ottava_vm::{Args, Behaviour, Callee, Vm, builtin, downcast_object, new_object};

use super::instance::instance_of;
use super::{Class, class_of};
use crate::overloads::{UserObject, is_only_owner, overloadable_indexing, user_object};

pub(crate) struct InstanceArray {
    pub(super) class: Rc<Class>,
    elements: RefCell<Cell>,
}

impl InstanceArray {
    pub(super) fn new(class: &Rc<Class>, elements: Cell) -> Self {
        Self { class: class.clone(), elements: elements.into() }
    }

    fn elements(&self) -> Cell {
        self.elements.borrow().clone()
    }

    /// `this(at) = objects`, in place if that replaces one element or adds one at the end.
    fn store(
        &self,
        vm: &mut Vm,
        this: &Value,
        at: &[Value],
        objects: &Value,
    ) -> Result<Option<Value>> {
        let (new, dims) = (self.class.elements_of(objects)?.into(), self.dims());
        let appends = matches!(*at, [Value::Double(place)] if place == (dims.numel() + 1) as f64);
        let leaves_no_gap = appends || index::single_position(&dims, at).is_some();
        if dims.numel() > 1 && leaves_no_gap && is_only_owner(this) {
            let mut elements = self.elements.replace(Cell::empty()).into();
            let outcome = assign::paren(vm, &mut elements, at, &new);
            self.elements.replace(elements.to_array()?);
            return outcome.map(|()| None);
        }
        let mut elements = self.elements().into();
        assign::paren(vm, &mut elements, at, &new)?;
        self.class.fill_gaps(vm, &mut elements)?;
        self.class.array(&elements).map(Some)
    }

    /// `this(at).rest = value`
    fn write_within(
        &self,
        vm: &mut Vm,
        this: &Value,
        at: &[Value],
        rest: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>> {
        let dims = self.dims();
        if index::parse(&dims, at)?.iter().any(|selection| selection.count() != 1) {
            return Err(one_at_a_time());
        }
        let object = match index::parse_within(&dims, at) {
            Ok(selections) => Region::new(&dims, &selections).gather(&self.elements())?.remove(0),
            Err(_) => self.class.construct(vm, &mut [])?,
        };
        let instance = instance_of(&object).expect("an array holds single objects");
        let changed = instance.write(vm, &object, rest, value)?;
        self.store(vm, this, at, changed.as_ref().unwrap_or(&object))
    }
}

#[cold]
fn one_at_a_time() -> Error {
    Error::new("a property can be assigned in only one object of an array at a time")
}

impl Class {
    /// The array of `elements`, which is a plain object if there is one.
    pub(super) fn array(self: &Rc<Self>, elements: &Value) -> Result<Value> {
        let elements = elements.to_array::<Value>()?;
        Ok(match &*elements {
            [only] => only.clone(),
            _ => new_object(InstanceArray::new(self, elements)),
        })
    }

    /// The elements of `objects`, which must be of this class.
    pub(super) fn elements_of(&self, objects: &Value) -> Result<Cell> {
        if class_of(objects).is_none_or(|class| class.name != self.name) {
            bail!("an array of {} objects cannot hold a {}", self.name, objects.class_name());
        }
        Ok(downcast_object::<InstanceArray>(objects)
            .map_or_else(|| Cell::scalar(objects.clone()), InstanceArray::elements))
    }

    /// Makes a default object for each place that growing left empty.
    fn fill_gaps(self: &Rc<Self>, vm: &mut Vm, elements: &mut Value) -> Result<()> {
        let Value::Cell(cell) = elements else { return Ok(()) };
        for gap in cell.make_mut()?.iter_mut().filter(|element| instance_of(element).is_none()) {
            *gap = self.construct(vm, &mut [])?;
        }
        Ok(())
    }
}

impl Behaviour for InstanceArray {
    fn class_name(&self) -> &str {
        &self.class.name
    }

    fn dims(&self) -> Dims {
        self.elements.borrow().dims().clone()
    }

    fn describe(&self) -> String {
        let names = self.class.visible_properties().map(|one| format!("      {}\n", one.name));
        format!(
            "  {} object array with properties:\n\n{}",
            self.class.name,
            names.collect::<String>()
        )
    }

    fn is_a(&self, class: &str) -> bool {
        self.class.is_a(class)
    }

    fn method(&self, vm: &mut Vm, name: &str) -> Result<Option<Callee>> {
        self.class.dispatch(vm, name)
    }

    overloadable_indexing!();
}

impl UserObject for InstanceArray {
    fn read(&self, vm: &mut Vm, this: &Value, chain: &[Subscript], wanted: usize) -> Result<Value> {
        match *chain {
            [Subscript::Paren(subscripts), ref rest @ ..] => {
                let part = self.class.array(&index::paren(&self.elements().into(), subscripts)?)?;
                match user_object(&part) {
                    Some(object) if !rest.is_empty() => object.read(vm, &part, rest, wanted),
                    _ => Ok(part),
                }
            }
            [Subscript::Field(name), ref rest @ ..] if self.class.slot(name).is_none() => {
                self.class.call_method(vm, Some(this), name, rest, wanted)
            }
            [Subscript::Field(_), ref rest @ ..] => {
                let values = self.elements().try_map(|one| path::read(vm, one, &chain[..1], 1))?;
                path::read(vm, &Value::list(values.into_vec()?), rest, wanted)
            }
            _ => bail!("object cannot be indexed with '{{'"),
        }
    }

    fn write(
        &self,
        vm: &mut Vm,
        this: &Value,
        chain: &[Subscript],
        value: Option<&Value>,
    ) -> Result<Option<Value>> {
        match (chain, value) {
            ([Subscript::Paren(at)], None) => {
                let mut elements = self.elements().into();
                assign::delete(&mut elements, at)?;
                self.class.array(&elements).map(Some)
            }
            ([Subscript::Paren(at)], Some(objects)) => self.store(vm, this, at, objects),
            ([Subscript::Paren(at), rest @ ..], _) => self.write_within(vm, this, at, rest, value),
            ([Subscript::Brace(_), ..], _) => bail!("object cannot be indexed with '{{'"),
            _ => Err(one_at_a_time()),
        }
    }
}

/// array = __array__ (object, subscript, ...)
///
/// Make the array that assigning `object` to these places of a new variable gives.
#[builtin(name = "@classdef/__array__", inputs = 1.., outputs = 1)]
fn new_array(vm: &mut Vm, args: Args) -> Result<Value> {
    let class = class_of(&args[0]).ok_or_else(|| args.usage_error())?;
    let empty = InstanceArray::new(class, Cell::empty());
    let array = empty.write(vm, &args[0], &[Subscript::Paren(&args[1..])], Some(&args[0]))?;
    Ok(array.unwrap_or_default())
}
