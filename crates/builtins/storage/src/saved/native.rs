//! What Octave's text and binary forms share: a variable is a name, a type and a body, and the
//! body of a container is a heading and more variables.

use ottava_value::{
    Array, Cell, Diagonal, Dims, HandleTarget, Permutation, Range, Result, Shared, Struct, Value,
    bail,
};
use ottava_vm::{Target, Vm};

use super::kind::{Kind, Leaf};
use super::source::{cut_short, damaged};
use super::{Variable, objects, one_level_deeper};
use crate::number::excerpt;

const CELL_ELEMENT: &str = "<cell-element>";
pub const ANONYMOUS: &str = "@<anonymous>";

pub struct Header {
    pub name: String,
    pub type_name: String,
    pub is_global: bool,
}

/// What comes before the variables in a container.
pub enum Heading {
    Cell(Dims),
    ScalarStruct {
        fields: usize,
    },
    /// Each field is a cell array. An old file leaves out the size.
    StructArray {
        dims: Option<Dims>,
        fields: usize,
    },
    Object {
        class: String,
        fields: usize,
    },
    /// Octave follows a handle to a subfunction with the names of the functions around it.
    Named {
        name: Vec<u8>,
        parents: usize,
    },
    Anonymous {
        text: Vec<u8>,
        captures: usize,
    },
}

pub trait Encoder {
    fn header(&mut self, header: &Header) -> Result<()>;
    fn leaf(&mut self, kind: Leaf, value: &Value) -> Result<()>;
    fn heading(&mut self, heading: &Heading) -> Result<()>;
    fn end_variable(&mut self) -> Result<()>;
}

pub trait Decoder {
    /// `None` at the end of the file.
    fn header(&mut self) -> Result<Option<Header>>;
    fn leaf(&mut self, kind: Leaf) -> Result<Value>;
    fn heading(&mut self, kind: Kind) -> Result<Heading>;
}

pub fn write(vm: &mut Vm, encoder: &mut dyn Encoder, variable: &Variable) -> Result<()> {
    write_nested(vm, encoder, variable, 0)
}

fn write_nested(
    vm: &mut Vm,
    encoder: &mut dyn Encoder,
    variable: &Variable,
    depth: usize,
) -> Result<()> {
    vm.check_interrupt()?;
    let Variable { name, value, is_global } = variable;
    let kind = Kind::of(value);
    encoder.header(&Header {
        name: name.clone(),
        type_name: kind.name(),
        is_global: *is_global,
    })?;
    if let Kind::Leaf(leaf) = kind {
        encoder.leaf(leaf, value)?;
    } else {
        let depth = one_level_deeper(depth)?;
        let (heading, members) = take_apart(vm, value)?;
        encoder.heading(&heading)?;
        for member in members {
            write_nested(vm, encoder, &member, depth)?;
        }
    }
    encoder.end_variable()
}

type Members<'a> = Box<dyn Iterator<Item = Variable> + 'a>;

fn take_apart<'a>(vm: &mut Vm, container: &'a Value) -> Result<(Heading, Members<'a>)> {
    let member = |name: &str, value: &Value| Variable::local(name.into(), value.clone());
    Ok(match container {
        Value::Cell(cell) => {
            let members = cell.iter().map(move |element| member(CELL_ELEMENT, element));
            (Heading::Cell(cell.dims().clone()), Box::new(members))
        }
        Value::Struct(record) if container.is_scalar() => {
            let fields = record.layout().names().iter().zip(record.values());
            let heading = Heading::ScalarStruct { fields: fields.len() };
            (heading, Box::new(fields.map(move |(name, value)| member(name, value))))
        }
        Value::Struct(records) => {
            let (dims, fields) = (Some(records.dims().clone()), records.layout().width());
            (Heading::StructArray { dims, fields }, fields_as_cells(records.clone()))
        }
        Value::Function(handle) => {
            let (target, captures) = (Target::of(handle), Target::captured_variables(handle));
            let text = target.text().into_bytes();
            let heading = match target {
                Target::Named { .. } => Heading::Named { name: text, parents: 0 },
                _ => Heading::Anonymous { text, captures: captures.len() },
            };
            (
                heading,
                Box::new(captures.into_iter().map(move |(name, value)| member(&name, &value))),
            )
        }
        object => {
            let (class, records) = (object.class_name().into(), objects::fields_of(vm, object)?);
            (Heading::Object { class, fields: records.layout().width() }, fields_as_cells(records))
        }
    })
}

fn fields_as_cells(records: Struct) -> Members<'static> {
    Box::new((0..records.layout().width()).map(move |field| {
        let cell =
            Cell::new(records.dims().clone(), records.field_values(field).cloned().collect());
        Variable::local(records.layout().names()[field].to_string(), cell.into())
    }))
}

pub fn read(vm: &mut Vm, decoder: &mut dyn Decoder) -> Result<Option<Variable>> {
    read_nested(vm, decoder, 0)
}

fn read_nested(vm: &mut Vm, decoder: &mut dyn Decoder, depth: usize) -> Result<Option<Variable>> {
    vm.check_interrupt()?;
    let Some(Header { name, type_name, is_global }) = decoder.header()? else { return Ok(None) };
    let value = match Kind::named(&type_name) {
        None => bail!("'{name}' has the unknown type '{}'", excerpt(type_name.as_bytes())),
        Some(Kind::Leaf(leaf)) => decoder.leaf(leaf)?,
        Some(Kind::LazyIndex) => read_member(vm, decoder, depth)?.value,
        Some(kind) => {
            let heading = decoder.heading(kind)?;
            put_together(vm, heading, &mut |vm| read_member(vm, decoder, depth))?
        }
    };
    Ok(Some(Variable { name, value, is_global }))
}

fn read_member(vm: &mut Vm, decoder: &mut dyn Decoder, depth: usize) -> Result<Variable> {
    read_nested(vm, decoder, one_level_deeper(depth)?)?.ok_or_else(cut_short)
}

fn put_together(
    vm: &mut Vm,
    heading: Heading,
    next: &mut dyn FnMut(&mut Vm) -> Result<Variable>,
) -> Result<Value> {
    let mut members = |vm: &mut Vm, count| (0..count).map(|_| next(vm)).collect::<Result<Vec<_>>>();
    Ok(match heading {
        Heading::Cell(dims) => {
            let elements = (0..dims.numel()).map(|_| Ok(next(vm)?.value)).collect::<Result<_>>()?;
            Cell::new(dims, elements).into()
        }
        Heading::ScalarStruct { fields } => {
            let fields = members(vm, fields)?;
            objects::records(&names_of(&fields), Dims::SCALAR, |_, k| fields[k].value.clone())?
                .into()
        }
        Heading::StructArray { dims, fields } => from_cells(dims, &members(vm, fields)?)?.into(),
        Heading::Object { class, fields } => {
            let fields = from_cells(None, &members(vm, fields)?)?;
            objects::restore(vm, &class, fields)?
        }
        Heading::Named { name, parents } => {
            members(vm, parents)?;
            objects::named_function(vm, &name)?
        }
        Heading::Anonymous { text, captures } => {
            let captures = members(vm, captures)?;
            objects::anonymous_function(vm, &text, captures)?
        }
    })
}

fn names_of(fields: &[Variable]) -> Vec<String> {
    fields.iter().map(|field| field.name.clone()).collect()
}

fn from_cells(dims: Option<Dims>, fields: &[Variable]) -> Result<Struct> {
    let as_cell =
        |value: &Value| value.as_cell().cloned().unwrap_or_else(|| Cell::scalar(value.clone()));
    let cells: Vec<Cell> = fields.iter().map(|field| as_cell(&field.value)).collect();
    let dims = dims.or_else(|| Some(cells.first()?.dims().clone())).unwrap_or(Dims::SCALAR);
    if cells.iter().any(|cell| cell.len() != dims.numel()) {
        return Err(damaged("the fields of a struct array differ in size"));
    }
    objects::records(&names_of(fields), dims, |record, field| cells[field][record].clone())
}

/// The start, limit and step.
pub fn range_parts(range: &Value) -> Value {
    let Value::Range(range) = range else { unreachable!("the kind is that of the value") };
    Array::row(vec![range.start, range.limit, range.step]).into()
}

pub fn range_from(parts: &Value) -> Result<Value> {
    let [start, limit, step] = *parts.to_array::<f64>()? else { return Err(cut_short()) };
    if step == 0.0 {
        // A constant row once had its length in the place of the limit.
        return Ok(Array::filled(Dims::row(limit as usize), start)?.into());
    }
    let range = Range::new(start, step, limit);
    Dims::row(range.count).checked_numel()?;
    Ok(range.into())
}

pub fn diagonal_from(rows: usize, columns: usize, entries: Value) -> Value {
    Value::Diagonal(Shared::new(Diagonal { rows, columns, entries }))
}

/// `order` lists, from 0, the row of each column's 1, or else the column of each row's.
pub fn permutation_from(order: Vec<usize>, by_column: bool) -> Result<Value> {
    let mut inverse = vec![usize::MAX; order.len()];
    for (position, &target) in order.iter().enumerate() {
        match inverse.get_mut(target) {
            Some(place @ &mut usize::MAX) => *place = position,
            _ => return Err(damaged("a permutation matrix is not one")),
        }
    }
    let rows = if by_column { order } else { inverse };
    Ok(Value::Permutation(Shared::new(Permutation { rows })))
}
