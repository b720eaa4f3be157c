//! `num2str`, `int2str` and `mat2str`.

use ottava_value::decimal::{push_general, word};
use ottava_value::{Array, Class, Complex64, Dims, Element, Quote, Result, Value};
use ottava_vm::{Args, builtin};

use crate::escapes::expand;
use crate::printf::format_expanded;
use crate::strings::{self, quoted_row};
use crate::trim::trimmed;

const MOST_DIGITS: usize = 16;

/// text = num2str (x)
/// text = num2str (x, precision)
/// text = num2str (x, template)
///
/// Convert a number or an array to text, with about four decimals, or with `precision` significant
/// digits, or as a `printf` template says. Each row of `x` gives a row of text.
#[builtin(inputs = 1..=2, outputs = 1)]
fn num2str(args: Args) -> Result<Value> {
    if let [Value::Double(real)] = *args {
        let mut text = Vec::with_capacity(24);
        let digits = digits_of(real);
        push_real(
            &mut text,
            real,
            if real.trunc() == real { MOST_DIGITS } else { significant(digits) },
        );
        return Ok(Value::text_row(text));
    }
    let Some(value) = numeric(args)? else { return Ok(as_text(&args[0])) };
    let template = match args.get(1) {
        None => natural_template(value)?,
        Some(template) if template.is_char() => {
            let template = expand(args.bytes(1)?, &mut drop);
            if template.iter().filter(|&&byte| byte == b'%').count() > 1 && !value.is_complex() {
                return lines(args, &template, &row_by_row(value)?);
            }
            let template = String::from_utf8_lossy(&template);
            with_imaginary_part(value, &template)
        }
        Some(_) => {
            let precision = args.count(1)?;
            let conversion = match value.class().is_float() {
                true => format!("%{}.{precision}g", precision.saturating_add(7)),
                false => format!("%{precision}d"),
            };
            with_imaginary_part(value, &conversion)
        }
    };
    columns(args, &template, value)
}

/// text = int2str (x)
///
/// Round `x` to integers and convert it to text. Each row of `x` gives a row of text.
#[builtin(inputs = 1..=1, outputs = 1)]
fn int2str(args: Args) -> Result<Value> {
    let Some(value) = numeric(args)? else { return Ok(as_text(&args[0])) };
    let rounded = value.to_array::<f64>()?.map(|real| real.round())?;
    let width = Survey::of(rounded.iter().copied()).whole_width();
    match value.class().is_integer() && value.class() != Class::UInt64 {
        true => columns(args, &format!("%{width}d"), value),
        false => columns(args, &format!("%{width}.0f"), &rounded.into()),
    }
}

/// The first argument, unless it is text or empty.
fn numeric(args: Args<'_>) -> Result<Option<&Value>> {
    let value = &args.values[0];
    if !value.class().is_number_like() {
        return Err(args.must_be(0, "a numeric, logical or char array"));
    }
    Ok((!value.is_char() && !value.is_empty()).then_some(value))
}

fn as_text(value: &Value) -> Value {
    if value.is_char() { value.clone() } else { "".into() }
}

/// The number of digits before the point, which is at least one.
fn digits_of(real: f64) -> usize {
    if real.is_finite() { real.abs().log10().max(0.0) as usize + 1 } else { 1 }
}

fn significant(digits: usize) -> usize {
    (digits + 4).min(MOST_DIGITS)
}

struct Survey {
    digits: usize,
    whole: bool,
    finite: bool,
}

impl Survey {
    fn of(reals: impl Iterator<Item = f64>) -> Self {
        let (mut largest, mut whole, mut finite) = (0f64, true, true);
        for real in reals {
            finite &= real.is_finite();
            if real.is_finite() {
                (largest, whole) = (largest.max(real.abs()), whole && real.trunc() == real);
            }
        }
        Self { digits: digits_of(largest), whole, finite }
    }

    fn whole_width(&self) -> usize {
        2 + if self.finite { self.digits } else { self.digits.max(3) }
    }
}

fn natural_template(value: &Value) -> Result<String> {
    let survey = Survey::of(row_by_row(value)?.to_array::<f64>()?.iter().copied());
    let conversion = match survey {
        Survey { whole: true, digits, .. } if value.is_complex() => format!("%{}.0f", digits + 2),
        Survey { whole: true, digits: ..=MOST_DIGITS, .. } => {
            format!(
                "%{}{}",
                survey.whole_width(),
                if value.class().is_integer() { "d" } else { ".0f" }
            )
        }
        Survey { digits, .. } if value.class() == Class::Int64 => {
            format!("%{}d", digits.max(21) + 2)
        }
        Survey { digits, .. } if value.class() == Class::UInt64 => {
            format!("%{}u", digits.max(21) + 2)
        }
        Survey { digits, .. } => format!("%{}.{}g", significant(digits) + 7, significant(digits)),
    };
    Ok(with_imaginary_part(value, &conversion))
}

fn with_imaginary_part(value: &Value, template: &str) -> String {
    match value.is_complex() {
        true => format!("{template}{}i", template.replace('%', "%-+")),
        false => template.into(),
    }
}

/// The elements in reading order, with the two parts of a complex one in turn.
fn row_by_row(value: &Value) -> Result<Value> {
    fn transposed<T: Element>(value: &Value) -> Result<Array<T>> {
        let array = value.to_array::<T>()?;
        let (rows, columns) = (array.rows(), array.dims().subscript_extent(1, 2));
        let elements = (0..array.len()).map(|k| array[k % columns * rows + k / columns].clone());
        Array::collect(Dims::column(array.len()), elements)
    }
    if value.is_complex() {
        let numbers = transposed::<Complex64>(value)?;
        let parts = numbers.iter().flat_map(|number| [number.re, number.im]);
        return Ok(Array::collect(Dims::column(2 * numbers.len()), parts)?.into());
    }
    match value.class() {
        Class::Int64 => Ok(transposed::<i64>(value)?.into()),
        Class::UInt64 => Ok(transposed::<u64>(value)?.into()),
        _ => Ok(transposed::<f64>(value)?.into()),
    }
}

/// Applies the template of one element to each row of `value`.
fn columns(args: Args, element: &str, value: &Value) -> Result<Value> {
    let template = element.repeat(value.dims().subscript_extent(1, 2)) + "\n";
    lines(args, template.as_bytes(), &row_by_row(value)?)
}

fn lines(args: Args, template: &[u8], numbers: &Value) -> Result<Value> {
    let mut text = format_expanded(args.name(), template, std::slice::from_ref(numbers))?;
    if args[0].is_complex() {
        // The padding of an imaginary part belongs after its unit.
        for position in (1..text.len()).rev() {
            if text[position - 1..=position] == *b" i" {
                text.swap(position - 1, position);
            }
        }
    }
    let lines: Vec<_> = text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty()).collect();
    trimmed(&strings::matrix(&lines)?)
}

fn push_real(text: &mut Vec<u8>, real: f64, digits: usize) {
    if real.is_finite() {
        push_general(text, real, digits, false);
    } else {
        text.extend((real < 0.0).then_some(b'-'));
        text.extend(word(real).bytes());
    }
}

/// text = mat2str (x)
/// text = mat2str (x, precision)
/// text = mat2str (..., "class")
///
/// Write a numeric or logical matrix as an expression that gives it back, with 15 significant
/// digits by default. A second element of `precision` applies to imaginary parts.
#[builtin(inputs = 1..=3, outputs = 1)]
fn mat2str(args: Args) -> Result<Value> {
    let (value, dims) = (&args[0], args[0].dims());
    if !value.class().is_number_like() || value.is_char() {
        return Err(args.usage_error());
    }
    if dims.rank() > 2 {
        return Err(args.must_be(0, "two dimensional"));
    }
    let given = args.get(1).filter(|precision| !precision.is_char()).map(Value::to_array::<u16>);
    let (real_digits, imaginary_digits) = match given.transpose()?.as_deref() {
        None | Some([]) => (15, 15),
        Some(&[both]) => (both.into(), both.into()),
        Some(&[real, imaginary]) => (real.into(), imaginary.into()),
        Some(_) => return Err(args.must_be(1, "one or two numbers of digits")),
    };
    let numbers = value.to_array::<Complex64>()?;
    let mut text = Vec::new();
    for index in 0..numbers.len() {
        let (row, column) = (index / dims.columns(), index % dims.columns());
        let number = numbers[column * dims.rows() + row];
        text.extend((index > 0).then_some(if column == 0 { b';' } else { b' ' }));
        if value.class() == Class::Logical {
            text.extend(if number.re == 0.0 { "false" } else { "true" }.bytes());
            continue;
        }
        push_real(&mut text, number.re, real_digits);
        if value.is_complex() {
            text.extend((number.im.is_nan() || number.im.is_sign_positive()).then_some(b'+'));
            push_real(&mut text, number.im, imaginary_digits);
            text.push(b'i');
        }
    }
    if numbers.len() != 1 {
        text = [b"[", &text[..], b"]"].concat();
    }
    if args[1..].last().and_then(Value::as_text) == Some(b"class") {
        text = [value.class_name().as_bytes(), b"(", &text, b")"].concat();
    }
    Ok(quoted_row(text, Quote::Double))
}
