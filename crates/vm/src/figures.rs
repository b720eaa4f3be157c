//! How figures reach the host.

use ottava_value::Result;

use crate::Vm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureFormat {
    Svg,
    Png,
}

/// The occasion on which figures are offered to the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureStage {
    /// `drawnow` or a short pause. More may follow at once, so the host may skip this one.
    Frame,
    /// The program is about to wait, or a command has ended.
    Finished,
}

/// The built-ins that keep figures put a function here when the first object is made.
#[derive(Default)]
pub struct FigureSource(pub Option<fn(&mut Vm, FigureStage) -> Result<()>>);

impl Vm {
    /// Gives the host each figure that has changed since it last had it, if it wants figures.
    pub fn show_figures(&mut self, stage: FigureStage) -> Result<()> {
        self.state::<FigureSource>().0.map_or(Ok(()), |show| show(self, stage))
    }
}
