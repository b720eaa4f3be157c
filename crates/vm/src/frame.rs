//! The stack of calls.

use std::rc::Rc;

use ottava_syntax::ast::{Name, Position};
use ottava_value::{Error, ErrorKind, Result, StackFrame, Value, bail};
use rustc_hash::FxHashMap;

use crate::bytecode::Pc;
use crate::registers::Window;
use crate::{Function, FunctionKind, Vm, Workspace};

/// What a built-in may use between two calls of Octave code.
pub(crate) const MACHINE_STACK_RESERVE: usize = 1 << 20;

pub(crate) type Unlisted = Box<FxHashMap<Name, Value>>;

pub struct Frame {
    pub function: Rc<Function>,
    pub(crate) window: Window,
    /// The operation that is running, whenever anything else could look.
    pub pc: Pc,
    pub nargin: usize,
    pub nargout: usize,
    /// A bit for each output that the caller wrote as `~`.
    pub ignored_outputs: u32,
    /// Its own, unless it runs a script or a snippet.
    pub workspace: Workspace,
    /// The workspace that was current when it was called.
    pub caller: Workspace,
    /// For a script, the frame that held the workspace's variables before it.
    pub(crate) host: Option<usize>,
    /// For the owner of a workspace, the latest frame that runs in it.
    pub(crate) guest: usize,
    /// For the owner of a workspace, the variables that no running code has a register for.
    pub(crate) unlisted: Option<Unlisted>,
    /// Something other than its own code has changed its registers.
    pub(crate) disturbed: bool,
}

impl Frame {
    pub fn position(&self) -> Position {
        self.function.code.positions[self.pc as usize]
    }

    pub fn describe(&self) -> StackFrame {
        let file = self.function.source.file.as_ref();
        let Position { line, column } = self.position();
        StackFrame {
            file: file.map_or_else(String::new, |file| file.to_string_lossy().into_owned()),
            name: self.function.full_name(),
            line: line.into(),
            column: column.into(),
        }
    }
}

impl Vm {
    /// Outermost first. The first is the top-level workspace, which runs no code of its own.
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    #[inline]
    pub fn frame(&self) -> &Frame {
        self.frames.last().expect("the top-level frame is never left")
    }

    #[inline]
    pub(crate) fn frame_mut(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the top-level frame is never left")
    }

    /// The running functions and scripts, innermost first.
    pub fn stack_trace(&self) -> Vec<StackFrame> {
        let is_listed = |frame: &&Frame| !matches!(frame.function.kind, FunctionKind::Snippet);
        self.frames.iter().rev().filter(is_listed).map(Frame::describe).collect()
    }

    /// Must succeed before anything looks at frames, calls Octave code or has a visible effect.
    #[inline]
    pub fn require_frames(&self) -> Result<()> {
        if self.frames_hidden { Err(Error::of_kind(ErrorKind::NeedsFrames)) } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn push_frame(
        &mut self,
        function: &Rc<Function>,
        nargin: usize,
        nargout: usize,
    ) -> Result<Window> {
        self.require_frames()?;
        if self.frames.len() - self.uncounted_frames > self.max_recursion_depth {
            bail!("max_recursion_depth exceeded");
        }
        let has_room = stacker::remaining_stack().is_none_or(|left| left > MACHINE_STACK_RESERVE);
        let Some(window) = has_room.then(|| self.stack.push(function)).flatten() else {
            bail!("calls are nested too deeply for the stack, whatever max_recursion_depth allows");
        };
        self.push_record(function.clone(), window, nargin, nargout);
        Ok(window)
    }

    #[inline]
    pub(crate) fn push_record(
        &mut self,
        function: Rc<Function>,
        window: Window,
        nargin: usize,
        nargout: usize,
    ) {
        let index = self.frames.len();
        self.frames.push(Frame {
            function,
            window,
            pc: 0,
            nargin,
            nargout,
            ignored_outputs: std::mem::take(&mut self.ignored_outputs),
            workspace: Workspace(index),
            caller: self.frames.last().map_or(Workspace::BASE, |frame| frame.workspace),
            host: None,
            guest: index,
            unlisted: None,
            disturbed: false,
        });
    }

    #[inline]
    pub(crate) fn pop_frame(&mut self) {
        let frame = self.frames.pop().expect("a frame was pushed");
        self.stack.pop(frame.window);
    }
}
