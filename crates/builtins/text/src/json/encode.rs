//! `jsonencode`.

use ottava_value::{Class, Dims, Result, Struct, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::strings::{append, deeper};

/// text = jsonencode (x)
/// text = jsonencode (x, "ConvertInfAndNaN", tf, "PrettyPrint", tf)
///
/// Convert a value to JSON. NaN and infinities become `null` unless "ConvertInfAndNaN" is false.
/// "PrettyPrint" puts each member on an indented line of its own.
#[builtin(inputs = 1..=5, outputs = 1)]
fn jsonencode(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.len().is_multiple_of(2) {
        return Err(args.usage_error());
    }
    let mut writer =
        Writer { vm, args, text: Vec::new(), depth: 0, only_finite: true, pretty: false };
    for position in (1..args.len()).step_by(2) {
        let name =
            args[position].as_str().ok_or_else(|| args.error("an option must be a string"))?;
        let flag = args[position + 1]
            .as_real()
            .ok_or_else(|| args.error("an option value must be a logical scalar"))?;
        *match name.to_lowercase().as_str() {
            "convertinfandnan" => &mut writer.only_finite,
            "prettyprint" => &mut writer.pretty,
            _ => {
                return Err(
                    args.error("Valid options are \"ConvertInfAndNaN\" and \"PrettyPrint\"")
                );
            }
        } = flag != 0.0;
    }
    writer.value(&args[0])?;
    Ok(Value::text_row(writer.text))
}

struct Writer<'a> {
    vm: &'a mut Vm,
    args: Args<'a>,
    text: Vec<u8>,
    depth: usize,
    only_finite: bool,
    pretty: bool,
}

/// Writes the member with this index.
type Member<'a, 'b> = &'a dyn Fn(&mut Writer<'b>, usize) -> Result<()>;

/// The extent of a dimension, and the distance between its elements.
type Axis = (usize, usize);

impl<'a> Writer<'a> {
    fn push(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        append(&mut self.text, text.as_ref())
    }

    fn value(&mut self, value: &Value) -> Result<()> {
        match value {
            &Value::Double(real) => self.number(real),
            Value::Cell(cell) => {
                self.list(b"[]", cell.len(), &|writer, index| writer.value(&cell[index]))
            }
            Value::Struct(records) if records.numel() == 1 => self.record(records, 0),
            Value::Struct(records) => {
                self.list(b"[]", records.numel(), &|writer, index| writer.record(records, index))
            }
            Value::Object(_) => self.object(value),
            _ if value.is_char() => {
                self.characters(value.bytes().unwrap_or_default(), &value.dims())
            }
            _ if value.class().is_number_like() && !value.is_complex() => self.numbers(value),
            _ => Err(self.args.error(format_args!(
                "unsupported type: {}",
                ottava_value::display::type_name(value)
            ))),
        }
    }

    fn list(&mut self, brackets: &[u8; 2], count: usize, member: Member<'_, 'a>) -> Result<()> {
        self.push(&brackets[..1])?;
        self.depth = deeper(self.depth)?;
        for index in 0..count {
            self.push(if index > 0 { "," } else { "" })?;
            self.break_line()?;
            member(self, index)?;
        }
        self.depth -= 1;
        if count > 0 {
            self.break_line()?;
        }
        self.push(&brackets[1..])
    }

    fn break_line(&mut self) -> Result<()> {
        if self.pretty { self.push(format!("\n{:1$}", "", 2 * self.depth)) } else { Ok(()) }
    }

    fn pair(&mut self, key: &[u8], value: &Value) -> Result<()> {
        self.string(key.iter().copied())?;
        self.push(if self.pretty { ": " } else { ":" })?;
        self.value(value)
    }

    fn record(&mut self, records: &Struct, index: usize) -> Result<()> {
        let (names, values) = (records.layout().names(), records.record(index));
        self.list(b"{}", names.len(), &|writer, field| {
            writer.pair(names[field].as_bytes(), &values[field])
        })
    }

    fn object(&mut self, object: &Value) -> Result<()> {
        if object.class_name() != "containers.Map" {
            let properties = self.vm.fields_of_object(object)?;
            return self.value(&properties);
        }
        let mut ask = |name, value| self.vm.call_named(name, std::slice::from_ref(value), 1);
        let (keys, values) = (
            ask("keys", object)?.to_array::<Value>()?,
            ask("values", object)?.to_array::<Value>()?,
        );
        let keys = keys.iter().map(|key| ask("num2str", key)).collect::<Result<Vec<_>>>()?;
        self.list(b"{}", keys.len(), &|writer, index| {
            writer.pair(keys[index].bytes().unwrap_or_default(), &values[index])
        })
    }

    /// Writes one level of lists for each axis, around the elements from `offset` on.
    fn nested(&mut self, axes: &[Axis], offset: usize, element: Member<'_, 'a>) -> Result<()> {
        match *axes {
            [] => element(self, offset),
            [(extent, stride), ref inner @ ..] => self.list(b"[]", extent, &|writer, index| {
                writer.nested(inner, offset + index * stride, element)
            }),
        }
    }

    fn characters(&mut self, text: &[u8], dims: &Dims) -> Result<()> {
        let mut axes = if dims.is_row() { Vec::new() } else { axes_of(dims) };
        if axes.len() < 2 {
            return self.string(text.iter().copied());
        }
        let (length, stride) = axes.remove(1);
        self.nested(&axes, 0, &|writer, start| {
            writer.string(text[start..].iter().step_by(stride).take(length).copied())
        })
    }

    fn numbers(&mut self, value: &Value) -> Result<()> {
        let (axes, reals) = (axes_of(&value.dims()), value.to_array::<f64>()?);
        self.nested(&axes, 0, &|writer, index| match (
            value.elements::<i64>(),
            value.elements::<u64>(),
        ) {
            (Some(integers), _) => writer.push(integers[index].to_string()),
            (_, Some(integers)) => writer.push(integers[index].to_string()),
            _ if value.class() == Class::Logical => writer.push((reals[index] != 0.0).to_string()),
            _ => writer.number(reals[index]),
        })
    }

    fn number(&mut self, real: f64) -> Result<()> {
        match real.abs() {
            _ if !real.is_finite() && self.only_finite => self.push("null"),
            _ if real.is_nan() => self.push("NaN"),
            f64::INFINITY => self.push(if real < 0.0 { "-Infinity" } else { "Infinity" }),
            0.0 => self.push("0"),
            1e-6..1e21 => self.push(real.to_string()),
            _ => self.push(format!("{real:e}")),
        }
    }

    fn string(&mut self, text: impl Iterator<Item = u8>) -> Result<()> {
        const ESCAPED: &[u8] = b"\"\\\x08\x0c\n\r\t";
        self.push("\"")?;
        for byte in text {
            if !matches!(byte, b'"' | b'\\' | ..b' ') {
                self.text.push(byte);
                continue;
            }
            match ESCAPED.iter().position(|&escaped| escaped == byte) {
                Some(position) => self.push([b'\\', b"\"\\bfnrt"[position]])?,
                None => self.push(format!("\\u{byte:04X}"))?,
            }
        }
        self.push("\"")
    }
}

/// A scalar has no axes, and a vector or an empty array has one.
fn axes_of(dims: &Dims) -> Vec<Axis> {
    match dims.numel() {
        1 => Vec::new(),
        count if count == 0 || dims.contains(&count) => vec![(count, 1)],
        _ => (0..dims.rank()).map(|axis| (dims[axis], dims.split_at_axis(axis).0)).collect(),
    }
}
