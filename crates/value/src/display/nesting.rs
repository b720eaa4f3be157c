//! Names, and the containers in which values nest.

use super::printer::Printer;
use crate::{Array, Cell, Class, Quote, Result, Struct, Value, bail};

const DEEPEST_NEST: usize = 1000;

impl Printer<'_> {
    pub fn named(&mut self, name: &str, value: &Value) -> Result<()> {
        if self.labelled(name, value)? {
            if self.depth == 0 { self.end_line() } else { self.gap() }
        }
        Ok(())
    }

    /// Whether the value took lines of its own, which a blank line should follow.
    pub fn labelled(&mut self, label: &str, value: &Value) -> Result<bool> {
        self.reserve(self.indent + label.len() + 8)?;
        self.push_indented(label);
        if self.follows_name(value) {
            self.push(" = ");
            return self.bare(value).map(|()| false);
        }
        self.push(" =\n");
        if value.class() != Class::Cell {
            self.gap();
        }
        if matches!(value, Value::Struct(records) if records.numel() == 1) {
            self.heading("scalar structure");
            self.gap();
        }
        self.bare(value).map(|()| true)
    }

    fn follows_name(&self, value: &Value) -> bool {
        let dims = value.dims();
        match value {
            Value::Cell(cell) => cell.is_empty() || dims.rank() > 2,
            Value::Struct(_) => self.struct_levels < 0,
            Value::Function(handle) => !handle.target().is_anonymous(),
            Value::Object(_) => false,
            Value::CharArray(text) => dims.rows() <= 1 || (text.is_empty() && dims.rank() > 2),
            _ => dims.numel() <= 1,
        }
    }

    pub fn bare(&mut self, value: &Value) -> Result<()> {
        match value {
            Value::Cell(cell) => self.cell(cell)?,
            Value::Struct(_) if self.struct_levels < 0 => self.line("<structure>"),
            Value::Struct(records) => self.records(records)?,
            Value::Function(handle) => {
                self.push(if handle.target().is_anonymous() { "" } else { "@" });
                self.push(handle.target().text());
                self.end_line();
            }
            Value::Object(object) => {
                for line in object.describe().lines() {
                    if line.is_empty() { self.end_line() } else { self.line(line) }
                }
            }
            Value::Undefined | Value::List(_) | Value::Link(_) => {
                return Err(value.not_a("value that can be shown"));
            }
            _ => self.array(value)?,
        }
        Ok(())
    }

    fn nested(&mut self, indent: usize, show: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if self.depth == DEEPEST_NEST {
            bail!("cannot display a value that is nested more than {DEEPEST_NEST} levels deep");
        }
        (self.depth, self.indent) = (self.depth + 1, self.indent + indent);
        show(self)?;
        (self.depth, self.indent) = (self.depth - 1, self.indent - indent);
        Ok(())
    }

    fn cell(&mut self, cell: &Cell) -> Result<()> {
        if cell.dims().rank() > 2 {
            self.line(format!("{{{} Cell Array}}", cell.dims()));
        } else if cell.is_empty() {
            self.empty("{}", cell.dims());
        } else {
            self.line("{");
            self.nested(2, |printer| {
                cell.iter().enumerate().try_for_each(|(index, value)| {
                    let (row, column) = (index % cell.rows() + 1, index / cell.rows() + 1);
                    printer.named(&format!("[{row},{column}]"), value)
                })
            })?;
            self.line("}");
        }
        Ok(())
    }

    fn heading(&mut self, kind: &str) {
        self.line(format!("  {kind} containing the fields:"));
    }

    fn records(&mut self, records: &Struct) -> Result<()> {
        let names = records.layout().names();
        if records.numel() != 1 {
            self.heading(&format!("{} struct array", records.dims()));
            if names.is_empty() { self.end_line() } else { self.gap() }
        }
        self.struct_levels -= 1;
        self.nested(4, |printer| {
            let mut fields = names.iter().enumerate();
            fields.try_for_each(|(position, name)| printer.field(records, position, name))
        })?;
        self.struct_levels += 1;
        Ok(())
    }

    fn field(&mut self, records: &Struct, position: usize, name: &str) -> Result<()> {
        let shows_values = self.struct_levels >= 0;
        if records.numel() == 1 {
            let value = &records.values()[position];
            if shows_values {
                return self.named(name, value);
            }
            self.line(format!("{name}: {} {}", value.dims(), type_name(value)));
        } else if shows_values && self.format.struct_array_contents {
            if position > 0 {
                self.gap();
            }
            let values = records.field_values(position).cloned();
            self.named(name, &Array::collect(records.dims().clone(), values)?.into())?;
        } else {
            self.line(name);
        }
        Ok(())
    }
}

/// The name of the way in which a value is stored, as `typeinfo` gives it.
pub fn type_name(value: &Value) -> String {
    let class = value.class();
    let kind = match class {
        Class::Double => "",
        Class::Single => "float ",
        Class::Logical => "bool ",
        _ => &format!("{} ", class.name()),
    };
    let complex = if value.is_complex() { "complex " } else { "" };
    match value {
        Value::Bool(_) => "bool".into(),
        Value::Range(_) => "double_range".into(),
        Value::Permutation(_) => "permutation matrix".into(),
        Value::Diagonal(_) => format!("{kind}{complex}diagonal matrix"),
        Value::Sparse(_) => format!("sparse {kind}{complex}matrix"),
        Value::Struct(records) if records.numel() == 1 => "scalar struct".into(),
        Value::Function(_) => "function handle".into(),
        _ if value.is_char() && value.quote() == Quote::Single => "sq_string".into(),
        _ if value.is_char() => "string".into(),
        _ if !class.is_number_like() => class.name().into(),
        _ if value.is_scalar() => format!("{kind}{complex}scalar"),
        _ => format!("{kind}{complex}matrix"),
    }
}
