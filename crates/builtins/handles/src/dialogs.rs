//! The functions that need a window, which Ottava does not have.

use ottava_value::{Error, Result, Value};
use ottava_vm::{Args, builtin};

/// msgbox (...)
///
/// Dialogs, controls and input from the mouse are not supported: figures have no windows.
#[builtin(
    name = "dialog",
    name = "errordlg",
    name = "ginput",
    name = "gtext",
    name = "gui_mainfcn",
    name = "helpdlg",
    name = "inputdlg",
    name = "listdlg",
    name = "msgbox",
    name = "questdlg",
    name = "uibuttongroup",
    name = "uicontextmenu",
    name = "uicontrol",
    name = "uifigure",
    name = "uigetdir",
    name = "uigetfile",
    name = "uimenu",
    name = "uipanel",
    name = "uipushtool",
    name = "uiputfile",
    name = "uiresume",
    name = "uisetfont",
    name = "uitable",
    name = "uitoggletool",
    name = "uitoolbar",
    name = "uiwait",
    name = "waitfor",
    name = "waitforbuttonpress",
    name = "warndlg"
)]
fn unsupported(args: Args) -> Result<Value> {
    let message = "dialogs, controls and input from the mouse are not supported";
    Err(Error::with_id("Octave:undefined-function", format!("{}: {message}", args.name())))
}
