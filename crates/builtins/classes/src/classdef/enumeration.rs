//! The members of enumerations, and the identity that they share with handles.

use std::rc::Rc;

use ottava_value::{Cell, Result, Value, bail, ops};
use ottava_vm::{Args, Vm, builtin};

use super::instance::instance_of;
use super::{Class, Member, class_of};
use crate::members::method_name;

impl Class {
    pub(crate) fn member(self: &Rc<Self>, vm: &mut Vm, number: usize) -> Result<Value> {
        let Member { arguments, object, .. } = &self.enumeration[number];
        if let Some(object) = object.get() {
            return Ok(object.clone());
        }
        let mut arguments = arguments.value(vm)?.to_array::<Value>()?.into_vec()?;
        if self.number_class.is_some() && self.constructor.is_none() {
            arguments.clear();
        }
        let blank = self.blank(vm, Some(number))?;
        let made = self.initialise(vm, blank, &mut arguments)?;
        Ok(object.get_or_init(|| made).clone())
    }

    /// What calling the class gives: the member that has this name or number.
    pub(super) fn find_member(self: &Rc<Self>, vm: &mut Vm, arguments: &[Value]) -> Result<Value> {
        for (number, member) in self.enumeration.iter().enumerate() {
            let is_meant = match arguments {
                [key] if key.is_char() => key.as_text() == Some(member.name.as_bytes()),
                [key] if self.number_class.is_some() => {
                    key.as_real() == self.member_number(vm, number)?.as_real()
                }
                _ => false,
            };
            if is_meant {
                return self.member(vm, number);
            }
        }
        bail!("{} is an enumeration, and has no such member", self.name)
    }

    fn member_number(&self, vm: &mut Vm, member: usize) -> Result<Value> {
        let arguments = self.enumeration[member].arguments.value(vm)?.to_array::<Value>()?;
        match (&self.number_class, arguments.first()) {
            (Some(class), Some(number)) => vm.call_named(class, number.members(), 1),
            _ => bail!("{}.{} has no number", self.name, self.enumeration[member].name),
        }
    }
}

/// The numbers that members stand for. Any other value is given back.
fn numbers(vm: &mut Vm, value: &Value) -> Result<Value> {
    let Some(class) = class_of(value).filter(|class| class.number_class.is_some()) else {
        return Ok(value.clone());
    };
    let number = |one: &Value| match instance_of(one).and_then(|instance| instance.member) {
        Some(member) => class.member_number(vm, member),
        None => bail!("an object of {} is not yet one of its members", class.name),
    };
    let numbers = class.elements_of(value)?.try_map(number)?;
    vm.call_named("cell2mat", &[numbers.into()], 1)
}

/// x = double (member)
/// c = plus (a, b)
///
/// Treat the members of an enumeration that inherits from a numeric class as their numbers.
#[builtin(
    name = "@numbered/double",
    name = "@numbered/single",
    name = "@numbered/logical",
    name = "@numbered/int8",
    name = "@numbered/int16",
    name = "@numbered/int32",
    name = "@numbered/int64",
    name = "@numbered/uint8",
    name = "@numbered/uint16",
    name = "@numbered/uint32",
    name = "@numbered/uint64",
    name = "@numbered/lt",
    name = "@numbered/le",
    name = "@numbered/gt",
    name = "@numbered/ge",
    name = "@numbered/plus",
    name = "@numbered/minus",
    name = "@numbered/times",
    name = "@numbered/mtimes",
    name = "@numbered/rdivide",
    name = "@numbered/mrdivide",
    name = "@numbered/uminus",
    name = "@numbered/not",
    name = "@numbered/and",
    name = "@numbered/or",
    name = "@numbered/bitand",
    name = "@numbered/bitor",
    name = "@numbered/bitxor",
    name = "@numbered/mod",
    name = "@numbered/num2str",
    name = "@numbered/sprintf",
    name = "@numbered/fprintf",
    name = "@numbered/printf",
    outputs = 1
)]
fn on_numbers(vm: &mut Vm, args: Args) -> Result<Value> {
    let operands = args.iter().map(|value| numbers(vm, value)).collect::<Result<Vec<_>>>()?;
    vm.call_named(method_name(args), &operands, args.nargout)
}

/// offset = subsindex (member)
///
/// Let a numbered member be a subscript.
#[builtin(name = "@numbered/subsindex", inputs = 1..=1, outputs = 1)]
fn as_subscript(vm: &mut Vm, args: Args) -> Result<Value> {
    let numbers = numbers(vm, &args[0])?.to_array::<f64>()?;
    ops::elementwise(ops::Binary::Subtract, &numbers.into(), &Value::Double(1.0))
}

/// tf = eq (a, b)
/// tf = ne (a, b)
///
/// Tell whether two handles refer to one object, or two members of an enumeration are the same.
#[builtin(
    name = "@handle/eq",
    name = "@handle/ne",
    name = "@enumeration/eq",
    name = "@enumeration/ne",
    inputs = 2..=2,
    outputs = 1
)]
fn identical(vm: &mut Vm, args: Args) -> Result<Value> {
    let is_numbered = |value| class_of(value).is_some_and(|class| class.number_class.is_some());
    if args.iter().any(is_numbered) && !args.iter().any(Value::is_char) {
        return on_numbers(vm, args);
    }
    let elements = |value: &Value| match class_of(value) {
        Some(class) => class.elements_of(value),
        None if value.is_char() => Ok(Cell::scalar(value.clone())),
        None => Cell::padded(value.dims()),
    };
    let (a, b, wanted) = (elements(&args[0])?, elements(&args[1])?, method_name(args) == "eq");
    let is_named = |object, text: &Value| {
        member_name(object).is_some_and(|name| text.as_str().as_deref() == Some(name))
    };
    let (x, y): (Vec<&Value>, Vec<&Value>) = (a.iter().collect(), b.iter().collect());
    let truths = ops::Broadcast::new(method_name(args), a.dims(), b.dims())?.zip(&x, &y, |x, y| {
        wanted
            == match (x, y) {
                (Value::Object(x), Value::Object(y)) => x.is_same(y),
                _ => is_named(x, y) || is_named(y, x),
            }
    });
    Ok(truths?.into())
}

fn member_name(object: &Value) -> Option<&str> {
    let instance = instance_of(object)?;
    Some(&instance.class.enumeration[instance.member?].name)
}

/// name = char (member)
///
/// Give the name of a member of an enumeration.
#[builtin(name = "@enumeration/char", inputs = 1..=1, outputs = 1)]
fn name_of_member(args: Args) -> Result<Value> {
    member_name(&args[0]).map(Value::from).ok_or_else(|| args.must_be(0, "one member"))
}

/// tf = strcmp (member, name)
///
/// Compare the name of a member of an enumeration.
#[builtin(name = "@enumeration/strcmp", name = "@enumeration/strcmpi", inputs = 2..=2, outputs = 1)]
fn compare_names(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = |value: &Value| match class_of(value) {
        Some(_) => member_name(value).map_or_else(Value::empty, Value::from),
        None => value.clone(),
    };
    vm.call_named(method_name(args), &[name(&args[0]), name(&args[1])], 1)
}

/// tf = isenum (x)
///
/// Tell whether `x` holds members of an enumeration.
#[builtin(inputs = 1..=1, outputs = 1)]
fn isenum(args: Args) -> Result<Value> {
    Ok(class_of(&args[0]).is_some_and(|class| !class.enumeration.is_empty()).into())
}
