//! The built-ins through which a program steers the compiler.

use std::rc::Rc;

use ottava_value::{Error, Result, Value};
use ottava_vm::{Args, Vm, builtin};

use crate::{Jit, Options};

fn jit(vm: &mut Vm) -> Result<Rc<Jit>> {
    Jit::of(vm).ok_or_else(|| Error::new("this session has no compiler"))
}

/// Returns the setting, and changes it if an argument is given.
fn setting(
    vm: &mut Vm,
    args: Args,
    read: fn(&Options) -> Value,
    write: fn(&mut Options, Args) -> Result<()>,
) -> Result<Value> {
    let jit = jit(vm)?;
    let mut options = jit.options();
    vm.change_machine_setting(args, read(&options), |vm| {
        write(&mut options, args)?;
        jit.configure(vm, options);
        Ok(())
    })
}

/// on = jit_enable ()
/// old = jit_enable (on)
/// old = jit_enable (on, "local")
///
/// Ask or set whether hot code is compiled to native code.
#[builtin(inputs = 0..=2, outputs = 1)]
fn jit_enable(vm: &mut Vm, args: Args) -> Result<Value> {
    setting(
        vm,
        args,
        |options| options.enabled.into(),
        |options, args| args.flag(0).map(|on| options.enabled = on),
    )
}

/// n = jit_startcnt ()
/// old = jit_startcnt (n)
/// old = jit_startcnt (n, "local")
///
/// Ask or set how many calls of a function, or passes round a loop, make it hot.
#[builtin(inputs = 0..=2, outputs = 1)]
fn jit_startcnt(vm: &mut Vm, args: Args) -> Result<Value> {
    setting(
        vm,
        args,
        |options| f64::from(options.threshold).into(),
        |options, args| {
            args.count(0).map(|count| options.threshold = count.try_into().unwrap_or(u32::MAX))
        },
    )
}

/// on = debug_jit ()
/// old = debug_jit (on)
/// old = debug_jit (on, "local")
///
/// Ask or set whether the compiler prints the IR of everything that it compiles.
#[builtin(inputs = 0..=2, outputs = 1)]
fn debug_jit(vm: &mut Vm, args: Args) -> Result<Value> {
    setting(
        vm,
        args,
        |options| options.prints_ir.into(),
        |options, args| args.flag(0).map(|on| options.prints_ir = on),
    )
}

/// n = jit_failcnt ()
/// old = jit_failcnt (n)
///
/// Ask or set the count of hot places for which no code could be generated.
#[builtin(inputs = 0..=1, outputs = 1)]
fn jit_failcnt(vm: &mut Vm, args: Args) -> Result<Value> {
    let jit = jit(vm)?;
    let old = jit.statistics().failures;
    if let Some(count) = args.optional(0, Args::count)? {
        jit.statistics.borrow_mut().failures = count;
    }
    Ok(if args.is_empty() || args.nargout > 0 { old.into() } else { Value::Undefined })
}

/// s = jit_stats ()
///
/// Report what the compiler has done: the numbers of `functions`, `loops` and `record_routines`
/// compiled, `entries` into native code, units `discarded` and `failures`, the `code_bytes` in use,
/// the code cache's `evictions`, `refusals` and `compactions`, `compile_seconds`, and the `exits`
/// to the interpreter by reason.
#[builtin(inputs = 0..=0, outputs = 1)]
fn jit_stats(vm: &mut Vm, _: Args) -> Result<Value> {
    Ok(jit(vm)?.statistics().to_value())
}
