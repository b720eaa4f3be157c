//! `disp`, `display`, and the settings that govern them.

use ottava_value::display::{self, Format, Style};
use ottava_value::{Context, Dims, Result, Value, with_number_type};
use ottava_vm::{Args, Stream, Vm, builtin};

use crate::strings::{self, owned_text};

/// disp (x)
/// text = disp (x)
///
/// Show the value of `x` without its name, or return that text.
#[builtin(inputs = 1..=1, outputs = 1)]
fn disp(vm: &mut Vm, args: Args) -> Result<Value> {
    let text = display::bare(vm.display_format(), &args[0])?;
    if args.nargout > 0 {
        return Ok(owned_text(text));
    }
    vm.write(Stream::Output, &text).map(|()| Value::Undefined)
}

/// display (x)
///
/// Show `x` as a statement without a semicolon would, with its name if it is a variable.
#[builtin(inputs = 1..=2)]
fn display(vm: &mut Vm, args: Args) -> Result<Value> {
    let name = match args.optional(1, Args::str)? {
        Some(name) => Some(name.into_owned()).filter(|name| !name.is_empty()),
        None => vm.variable_passed(0),
    };
    let text = match name {
        Some(name) if vm.find_method("disp", &args[..1])?.is_some() => {
            return vm.show_by_disp(&name, &args[0]).map(|()| Value::Undefined);
        }
        Some(name) => display::named(vm.display_format(), &name, &args[0])?,
        None => display::bare(vm.display_format(), &args[0])?,
    };
    vm.write(Stream::Output, &text).map(|()| Value::Undefined)
}

/// format option ...
/// [style, spacing, case] = format ()
///
/// Choose how numbers are shown, or with no option restore the default. The styles are short, long
/// (each optionally followed by e, g or eng), bank, rat, hex, native-hex, bit, native-bit, free,
/// none and +. The other options are compact, loose, uppercase, lowercase and default.
#[builtin(outputs = 3)]
fn format(vm: &mut Vm, args: Args) -> Result<Value> {
    let mut format = vm.state::<Format>().clone();
    if args.nargout > 0 {
        if !args.is_empty() {
            vm.warn(
                "",
                "format: cannot query and set format at the same time, ignoring the options",
            )?;
        }
        let spacing = if format.compact { "compact" } else { "loose" };
        let case = if format.uppercase { "uppercase" } else { "lowercase" };
        return Ok(Value::list(vec![format.name.into(), spacing.into(), case.into()]));
    }
    let words = (0..args.len()).map(|position| args.str(position)).collect::<Result<Vec<_>>>()?;
    let mut words =
        words.iter().map(|word| &**word).chain(args.is_empty().then_some("default")).peekable();
    while let Some(word) = words.next() {
        match word.to_lowercase().as_str() {
            word @ ("compact" | "loose") => format.compact = word == "compact",
            word @ ("uppercase" | "lowercase") => format.uppercase = word == "uppercase",
            "default" => {
                let Format { name, style, precision, compact, uppercase, .. } = Format::default();
                format = Format { name, style, precision, compact, uppercase, ..format };
            }
            word => {
                let suffix = words.next_if(|next| match word {
                    "short" | "long" => matches!(*next, "e" | "g" | "eng"),
                    _ => matches!(word, "+" | "plus"),
                });
                format.name = [word, suffix.unwrap_or_default()].concat();
                let (style, precision) = style_named(&format.name).ok_or_else(|| {
                    args.error(format_args!("unrecognized format state '{}'", format.name))
                })?;
                (format.style, format.precision) = (style, precision.unwrap_or(format.precision));
            }
        }
    }
    *vm.state() = format;
    Ok(Value::Undefined)
}

/// The style, and the precision if the name sets one.
fn style_named(name: &str) -> Option<(Style, Option<usize>)> {
    let lengths = [("short", Format::SHORT_PRECISION), ("long", Format::LONG_PRECISION)];
    let mut lengths =
        lengths.iter().filter_map(|&(length, digits)| Some((name.strip_prefix(length)?, digits)));
    let (rest, precision) =
        lengths.next().map_or((name, None), |(rest, digits)| (rest, Some(digits)));
    let style = match (rest, precision) {
        ("", Some(_)) => Style::Automatic,
        ("e", Some(_)) => Style::Exponential,
        ("g", Some(_)) => Style::General,
        ("eng", Some(_)) => Style::Engineering,
        (_, Some(_)) => return None,
        ("bank", _) => Style::Bank,
        ("rat", _) => Style::Rational { length: None },
        ("free" | "none", _) => Style::Free,
        ("hex" | "bit" | "native-hex" | "native-bit", _) => {
            Style::Bytes { binary: name.ends_with("bit"), native_order: name.starts_with("native") }
        }
        ("+" | "plus", _) => Style::Signs(*b"+- "),
        _ => Style::Signs(
            name.strip_prefix('+').or(name.strip_prefix("plus"))?.as_bytes().try_into().ok()?,
        ),
    };
    Some((style, precision))
}

/// digits = output_precision ()
/// old = output_precision (digits)
/// old = output_precision (digits, "local")
///
/// Query or set the number of significant digits that are shown, from 1 to 16.
#[builtin(inputs = 0..=2, outputs = 1)]
fn output_precision(vm: &mut Vm, args: Args) -> Result<Value> {
    let digits = args.optional(0, |args, position| match args.count(position)? {
        digits @ 1..=Format::LONG_PRECISION => Ok(digits),
        _ => Err(args.must_be(position, "from 1 to 16")),
    })?;
    let old = vm.state::<Format>().precision.into();
    vm.change_setting(args, old, |format: &mut Format| {
        format.precision = digits.unwrap_or(format.precision)
    })
}

/// levels = struct_levels_to_print ()
/// old = struct_levels_to_print (levels)
/// old = struct_levels_to_print (levels, "local")
///
/// Query or set how many levels of nested structs are shown with their values.
#[builtin(inputs = 0..=2, outputs = 1)]
fn struct_levels_to_print(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = vm.state::<Format>().struct_levels;
    let levels = args.optional(0, Args::integer)?.unwrap_or(old);
    if levels < -1 {
        return Err(args.must_be(0, "at least -1"));
    }
    vm.change_setting(args, Value::Double(old as f64), |format: &mut Format| {
        format.struct_levels = levels
    })
}

macro_rules! switches {
    ($($name:ident, $field:ident, $meaning:literal;)*) => {$(
        #[doc = concat!(" tf = ", stringify!($name), " ()")]
        #[doc = concat!(" old = ", stringify!($name), " (tf)")]
        #[doc = concat!(" old = ", stringify!($name), " (tf, \"local\")")]
        ///
        #[doc = concat!(" Query or set whether ", $meaning, ".")]
        #[builtin(inputs = 0..=2, outputs = 1)]
        fn $name(vm: &mut Vm, args: Args) -> Result<Value> {
            let old = vm.state::<Format>().$field;
            let new = args.optional(0, Args::flag)?.unwrap_or(old);
            vm.change_setting(args, old.into(), |format: &mut Format| format.$field = new)
        }
    )*};
}

switches! {
    fixed_point_format, common_scale, "a matrix is shown with a common power of ten";
    split_long_rows, split_long_rows, "rows that are wider than the terminal are split";
    print_empty_dimensions, empty_dimensions, "an empty array is shown with its size";
    print_struct_array_contents, struct_array_contents, "a struct array is shown with its values";
}

/// text = rats (x)
/// text = rats (x, length)
///
/// Write each element of `x` as a fraction of at most `length` characters, 13 by default, or as an
/// asterisk if none fits.
#[builtin(inputs = 1..=2, outputs = 1)]
fn rats(args: Args) -> Result<Value> {
    const LONGEST: i64 = 1000;
    if !args[0].class().is_numeric() {
        return Err(args.must_be(0, "numeric"));
    }
    if args[0].is_empty() {
        return Ok("".into());
    }
    let length = args.optional(1, Args::integer)?.unwrap_or(13).min(LONGEST);
    let style = Style::Rational { length: (length > 0).then_some(length as usize) };
    let dims = args[0].dims();
    let matrix = with_number_type!(args[0].element_type(),
        T => args[0].to_array::<T>()?.reshaped(Dims::matrix(dims.rows(), dims.subscript_extent(1, 2)))?.into(),
        _ => return Err(args.must_be(0, "numeric")));
    let text =
        display::bare(&Format { style, split_long_rows: false, ..Format::default() }, &matrix)?;
    strings::matrix(&text.trim_ascii_end().split(|&byte| byte == b'\n').collect::<Vec<_>>())
}
