//! The bar that `parcellfun` shows on a terminal.

use std::time::{Duration, Instant};

use ottava_value::{Result, Value};
use ottava_vm::{Args, Stream, Vm, builtin};

const WIDTH: usize = 30;
const PERIOD: Duration = Duration::from_millis(200);

/// The bar's label, and when it was last drawn.
#[derive(Default)]
pub struct Progress {
    bar: Option<(String, Instant)>,
    is_visible: bool,
}

/// __parfor_progress__ (label)
///
/// Show the progress of the next `parfor` loop, if output goes to a terminal.
#[builtin(name = "__parfor_progress__", inputs = 1..=1, outputs = 0)]
fn request(vm: &mut Vm, args: Args) -> Result<Value> {
    if vm.host().terminal_size().is_some() && !vm.is_capturing_output() {
        vm.state::<Progress>().bar = Some((args.str(0)?.into(), Instant::now()));
    }
    Ok(Value::Undefined)
}

impl Progress {
    pub fn requested(vm: &mut Vm) -> Self {
        std::mem::take(vm.state())
    }

    /// The cursor is left at the start of the line, so that other output replaces the bar.
    pub fn show(&mut self, vm: &mut Vm, done: usize, count: usize) -> Result<()> {
        let Some((label, drawn)) = &mut self.bar else { return Ok(()) };
        let is_over = done == count;
        if if is_over { !self.is_visible } else { drawn.elapsed() < PERIOD } {
            return Ok(());
        }
        (*drawn, self.is_visible) = (Instant::now(), !is_over);
        let line = format!("{label} [{:WIDTH$}] {done}/{count}", "#".repeat(WIDTH * done / count));
        let line = if is_over { " ".repeat(line.len()) } else { line };
        vm.write(Stream::Error, format!("{line}\r").as_bytes())
    }
}
