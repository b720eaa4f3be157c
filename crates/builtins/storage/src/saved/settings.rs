//! What `save` does when it is not told.

use ottava_value::{Result, Value};
use ottava_vm::{Args, Vm, builtin};

#[derive(Clone)]
pub struct Settings {
    pub options: String,
    pub precision: usize,
    pub header: String,
}

impl Default for Settings {
    fn default() -> Self {
        let header =
            format!("# Created by Ottava {}, %a %b %d %T %Y %Z", env!("CARGO_PKG_VERSION"));
        Self { options: "-text".into(), precision: 17, header }
    }
}

fn change_text(vm: &mut Vm, args: Args, place: fn(&mut Settings) -> &mut String) -> Result<Value> {
    let old = place(vm.state()).clone();
    let new = args.optional(0, Args::str)?.unwrap_or_default().into_owned();
    vm.change_setting(args, old.into(), |settings| *place(settings) = new)
}

/// options = save_default_options ()
/// old = save_default_options (options)
/// old = save_default_options (options, "local")
///
/// Query or set the options that `save` starts from.
#[builtin(inputs = 0..=2, outputs = 1)]
fn save_default_options(vm: &mut Vm, args: Args) -> Result<Value> {
    if args.first().is_some_and(Value::is_empty) {
        return Err(args.error("the options must not be empty"));
    }
    change_text(vm, args, |settings| &mut settings.options)
}

/// template = save_header_format_string ()
/// old = save_header_format_string (template)
/// old = save_header_format_string (template, "local")
///
/// Query or set the comment that heads a file in the text form, as a template for `strftime`.
#[builtin(inputs = 0..=2, outputs = 1)]
fn save_header_format_string(vm: &mut Vm, args: Args) -> Result<Value> {
    change_text(vm, args, |settings| &mut settings.header)
}

/// digits = save_precision ()
/// old = save_precision (digits)
/// old = save_precision (digits, "local")
///
/// Query or set the significant digits of numbers in the text form. The default, 17, keeps all.
#[builtin(inputs = 0..=2, outputs = 1)]
fn save_precision(vm: &mut Vm, args: Args) -> Result<Value> {
    let old = vm.state::<Settings>().precision;
    let new = args.optional(0, Args::count)?.unwrap_or(old);
    if new < 3 {
        return Err(args.must_be(0, "at least 3"));
    }
    vm.change_setting(args, old.into(), |settings: &mut Settings| settings.precision = new)
}
