//! Handing figures to the host.

use ottava_value::{Error, Result, Value};
use ottava_vm::{Args, FigureFormat, FigureStage, Stream, Vm, builtin};

use crate::tree::Tree;

/// drawnow ()
/// refresh ()
///
/// Bring the display of figures up to date. This costs nothing unless someone is looking, and a
/// frame may be skipped when they come faster than they can be drawn.
#[builtin(name = "drawnow", name = "refresh", outputs = 0)]
fn drawnow(vm: &mut Vm, _: Args) -> Result<Value> {
    vm.show_figures(FigureStage::Frame)?;
    Ok(Value::Undefined)
}

/// __progress_line__ (text)
///
/// Replace the current line of the terminal, if there is one.
#[builtin(inputs = 1..=1, outputs = 0)]
fn __progress_line__(vm: &mut Vm, args: Args) -> Result<Value> {
    let host = vm.host();
    if let Some((_, columns)) = host.terminal_size() {
        let text = args.str(0)?;
        let shown = text.chars().filter(|letter| !letter.is_control());
        let line: String = shown.take(columns.saturating_sub(1)).collect();
        let written = host.write(Stream::Error, format!("\r{line}\x1b[K").as_bytes());
        written.and_then(|()| host.flush()).map_err(|error| args.error(error))?;
    }
    Ok(Value::Undefined)
}

pub fn show_changed(vm: &mut Vm, stage: FigureStage) -> Result<()> {
    let tree = &*Tree::of(vm)?;
    let (visible, gone): (Vec<u32>, Vec<u32>) = tree.changed.iter().partition(|&&number| {
        tree.find(number.into()).is_some_and(|figure| figure.is("visible", "on"))
    });
    for number in gone {
        hand_over(vm, number, Ok(Value::Undefined))?;
    }
    let format = if visible.is_empty() { None } else { vm.host().figure_format(stage) };
    let format = match format {
        None => return Ok(()),
        Some(FigureFormat::Svg) => "svg",
        Some(FigureFormat::Png) => "png",
    };
    for number in visible {
        let picture =
            vm.call_named("__figure_file__", &[f64::from(number).into(), format.into()], 1);
        hand_over(vm, number, picture)?;
    }
    Ok(())
}

/// A figure that cannot be drawn is not tried again until it changes.
fn hand_over(vm: &mut Vm, number: u32, picture: Result<Value>) -> Result<()> {
    Tree::of(vm)?.changed.remove(&number);
    let picture = picture?;
    let shown = vm.host().show_figure(number, picture.elements::<u8>());
    shown.map_err(|error| Error::new(format!("cannot show figure {number}: {error}")))
}
