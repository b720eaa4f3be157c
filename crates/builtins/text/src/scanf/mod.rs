//! The engine behind `sscanf`, `fscanf` and `scanf`.

mod field;
mod input;
mod template;

use std::io::BufRead;

use ottava_value::{Array, Char, Dims, Error, Result, Value, bail};
use ottava_vm::{Args, builtin};

use self::field::Field;
use self::input::Input;
use self::template::{Conversion, Directive, Kind};
use crate::escapes::expand_if_single_quoted;

/// The results of `fscanf (source, template, size)`, where `size` may also be `"C"`.
///
/// They are the values, their count, a message and the position reached; or for `"C"`, one value
/// for each conversion, their count and a message. `name` starts the message of an error.
pub fn scan(
    name: &str,
    source: &mut dyn BufRead,
    template: &Value,
    size: Option<&Value>,
) -> Result<Vec<Value>> {
    let Some(bytes) = template.bytes() else { bail!("{name}: format TEMPLATE must be a string") };
    let Some(directives) = template::parse(&expand_if_single_quoted(template, bytes)) else {
        bail!("{name}: invalid format specified: {}", String::from_utf8_lossy(bytes))
    };
    let mut scanner = Scanner { name, directives: &directives, input: Input::new(source) };
    let results = match size {
        Some(size) if size.is_char() => scanner.separate_values(),
        _ => scanner.matrix(Size::new(name, size)?),
    };
    scanner.input.finish().map_err(|error| Error::new(format!("{name}: {error}")))?;
    results
}

/// [values, count, message, position] = sscanf (text, template)
/// [values, count, message, position] = sscanf (text, template, size)
/// [value1, value2, ..., count, message] = sscanf (text, template, "C")
///
/// Read numbers and words from `text`, as `fscanf` reads them from a file.
#[builtin(inputs = 2..=3)]
fn sscanf(args: Args) -> Result<Value> {
    let mut text = args[0].bytes().ok_or_else(|| args.must_be(0, "a string"))?;
    let mut results = scan(args.name(), &mut text, &args[1], args.get(2))?;
    results.truncate(args.nargout.max(1));
    Ok(Value::list(results))
}

struct Size {
    /// `usize::MAX` stands for no limit.
    rows: usize,
    columns: usize,
    is_count: bool,
}

impl Size {
    fn new(name: &str, size: Option<&Value>) -> Result<Self> {
        let Some(size) = size else {
            return Ok(Self { rows: usize::MAX, columns: 1, is_count: true });
        };
        let extent = |real: f64| real.round() as usize;
        Ok(match *size.to_array::<f64>()? {
            [0.0] => Self { rows: 0, columns: 0, is_count: true },
            [count @ (0.0..)] => Self { rows: extent(count), columns: 1, is_count: true },
            [rows @ 0.0..f64::INFINITY, columns @ (0.0..)] => {
                Self { rows: extent(rows), columns: extent(columns), is_count: false }
            }
            _ => bail!("{name}: invalid size specification: expected a count or [rows, columns]"),
        })
    }

    fn most_conversions(&self) -> usize {
        self.rows.saturating_mul(self.columns)
    }

    fn dims(&self, length: usize, is_text: bool) -> Dims {
        match length {
            _ if self.most_conversions() == 0 => {
                Dims::matrix(self.rows, if self.columns == usize::MAX { 0 } else { self.columns })
            }
            _ if is_text && self.is_count => Dims::row(length),
            _ if length <= self.rows => Dims::column(length),
            _ => Dims::matrix(self.rows, length.div_ceil(self.rows)),
        }
    }
}

struct Scanner<'a> {
    name: &'a str,
    directives: &'a [Directive],
    input: Input<'a>,
}

impl Scanner<'_> {
    fn conversions(&self) -> impl Iterator<Item = &Conversion> {
        self.directives.iter().filter_map(|directive| match directive {
            Directive::Convert(conversion) => Some(conversion),
            _ => None,
        })
    }

    /// Follows the template once, until `wanted` more fields have been kept. False on a mismatch.
    fn pass(
        &mut self,
        wanted: &mut usize,
        keep: &mut dyn FnMut(Field) -> Result<()>,
    ) -> Result<bool> {
        for directive in self.directives {
            if self.input.has_ended() {
                break;
            }
            match directive {
                Directive::Spaces => self.input.skip_spaces(),
                Directive::Literal(literal) => {
                    if !literal
                        .iter()
                        .all(|&byte| self.input.take_if(|next| next == byte).is_some())
                    {
                        return Ok(false);
                    }
                }
                Directive::Convert(_) if *wanted == 0 => break,
                Directive::Convert(conversion) => {
                    let Some(field) = field::read(&mut self.input, conversion) else {
                        return Ok(false);
                    };
                    if !conversion.discard {
                        keep(field)?;
                        *wanted -= 1;
                    }
                }
            }
        }
        Ok(true)
    }

    fn message(&self, matched: bool) -> Value {
        if matched { "".into() } else { format!("{}: format failed to match", self.name).into() }
    }

    fn matrix(&mut self, size: Size) -> Result<Vec<Value>> {
        let is_text = self.conversions().all(Conversion::reads_text);
        let repeats = self.conversions().next().is_some();
        let (mut numbers, mut text) = (Vec::new(), Vec::new());
        let mut keep = |field: Field| match field {
            Field::Number(number) => extend(&mut numbers, [number].into_iter()),
            Field::Text(bytes) if is_text => extend(&mut text, bytes.iter().copied().map(Char)),
            Field::Text(bytes) => extend(&mut numbers, bytes.iter().copied().map(f64::from)),
        };
        let (mut wanted, mut matched) = (size.most_conversions(), true);
        while matched && wanted > 0 && !self.input.has_ended() {
            matched = self.pass(&mut wanted, &mut keep)?;
            if !repeats {
                break;
            }
        }
        // Characters can be read until there are none, which is no mismatch.
        let only_characters =
            self.conversions().all(|conversion| matches!(conversion.kind, Kind::Characters));
        matched |= only_characters && self.input.has_ended() && !text.is_empty();
        let dims = size.dims(numbers.len() + text.len(), is_text);
        let values = if is_text {
            text.resize(dims.numel(), Char(0));
            Array::new(dims, text).into()
        } else {
            numbers.resize(dims.numel(), 0.0);
            Array::new(dims, numbers).into()
        };
        let count = size.most_conversions() - wanted;
        Ok(vec![values, count.into(), self.message(matched), (self.input.position() + 1).into()])
    }

    fn separate_values(&mut self) -> Result<Vec<Value>> {
        let mut results = Vec::new();
        let matched = self.pass(&mut { usize::MAX }, &mut |field| {
            results.push(match field {
                Field::Number(number) => number.into(),
                Field::Text(bytes) => Value::text(bytes),
            });
            Ok(())
        })?;
        let count = results.len();
        let complete = count == self.conversions().filter(|conversion| !conversion.discard).count();
        results.resize(self.conversions().count(), Value::empty());
        results.extend([count.into(), self.message(matched && complete)]);
        Ok(results)
    }
}

fn extend<T>(elements: &mut Vec<T>, more: impl ExactSizeIterator<Item = T>) -> Result<()> {
    elements.try_reserve(more.len()).map_err(|_| Error::out_of_memory())?;
    elements.extend(more);
    Ok(())
}
