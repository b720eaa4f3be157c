//! What a compiler needs of the interpreter, and how control passes between the two.
//!
//! Native code starts from a live frame, at the start of a function or the header of a loop. It
//! builds no frames for the functions that it calls until something needs them. When it leaves, it
//! has filled in the registers of every call that was under way, and the interpreter finishes them.

use std::rc::Rc;

use ottava_value::{Error, Result, Tag, Value};

use crate::bytecode::{Op, Operand, Pc, path_operands};
use crate::feedback::MOST_SMALL_ELEMENTS;
use crate::frame::MACHINE_STACK_RESERVE;
pub use crate::registers::Window;
use crate::{Builtin, Function, Vm};

pub trait Compiler {
    /// Runs the current frame from `pc` if there is code for it, which may be compiled now.
    fn enter(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Resumption>;

    /// May have the effect of some operations from `pc` on, and then returns the next.
    fn offer(&self, vm: &mut Vm, here: Activation, pc: Pc) -> Option<Pc>;
}

/// The heat of an operation that need not be offered again.
pub const NO_SHORTCUT: u32 = u32::MAX;

/// One call of a function, whether or not it has a frame.
#[derive(Clone, Copy)]
pub struct Activation<'a> {
    pub function: &'a Rc<Function>,
    pub window: Window,
    pub nargout: usize,
}

pub struct Resumption {
    /// Where the frame that was entered stands: at a call, if there are `callees`.
    pub pc: Pc,
    /// Outermost first.
    pub callees: Vec<Suspended>,
    /// What the innermost operation raised. Otherwise that operation has not started.
    pub error: Option<Error>,
}

/// A call that native code has begun.
#[derive(Clone)]
pub struct Suspended {
    pub function: Rc<Function>,
    pub window: Window,
    pub pc: Pc,
    pub nargin: usize,
    pub nargout: usize,
    pub ignored_outputs: u32,
}

/// The most registers, and bytes of machine stack, that one native call may take.
pub const MOST_NATIVE_REGISTERS: usize = 4096;
pub const MOST_NATIVE_STACK: usize = 32 << 10;

impl Vm {
    pub fn set_compiler(&mut self, compiler: Rc<dyn Compiler>) {
        self.compiler = Some(compiler);
    }

    /// `None` keeps everything in the interpreter.
    pub fn set_heat_threshold(&mut self, threshold: Option<u32>) {
        self.heat_threshold = threshold.unwrap_or(u32::MAX);
        self.refresh_functions();
    }

    /// For when a breakpoint, or the storage of a persistent variable, has changed.
    pub fn discard_native_code(&mut self, function: &Function) {
        function.revision.update(|revision| revision + 1);
        self.refresh_functions();
    }

    pub(crate) fn discard_all_native_code(&mut self) {
        self.native_revision += 1;
        self.refresh_functions();
    }

    /// Native code from an earlier revision must not run.
    pub fn native_revision(&self) -> u32 {
        self.native_revision
    }

    /// From now on a debugger may look at any frame, so arguments are never moved out of one.
    pub fn watch_frames(&mut self) {
        if !std::mem::replace(&mut self.frames_watched, true) {
            self.discard_all_native_code();
        }
    }

    /// Whether `a = callee (a)` may hand the value over, leaving `a` undefined meanwhile.
    pub fn may_move_argument(&self, callee: &Function, tag: Tag) -> bool {
        let is_movable = match tag {
            Tag::Cell | Tag::Struct => !self.has_finalisers,
            _ => tag.is_counted() && tag < Tag::Cell,
        };
        is_movable && !callee.inspects_frames && !self.frames_watched
    }

    /// Whether releasing a container can queue a cleanup.
    pub fn has_finalisers(&self) -> bool {
        self.has_finalisers
    }

    /// How many more calls native code may nest, inlined or not.
    #[inline]
    pub fn native_depth_allowance(&self) -> usize {
        let machine_stack = stacker::remaining_stack().unwrap_or(usize::MAX);
        (self.max_recursion_depth + 1)
            .saturating_sub(self.frames.len() - self.uncounted_frames)
            .min(self.stack.room() / MOST_NATIVE_REGISTERS)
            .min(machine_stack.saturating_sub(MACHINE_STACK_RESERVE) / MOST_NATIVE_STACK)
    }

    /// Runs one operation of a call that has no frame, and returns the next. If it fails, for want
    /// of frames or otherwise, it has done nothing.
    #[inline]
    pub fn step_without_frames(&mut self, here: Activation, pc: Pc) -> Result<Pc> {
        self.frames_hidden = true;
        let next = self.step(here, pc);
        self.frames_hidden = false;
        next
    }

    /// Calls a leaf. If it fails, it has done nothing.
    #[inline]
    pub fn call_without_frames(
        &mut self,
        builtin: &'static Builtin,
        arguments: &[Value],
    ) -> Result<Value> {
        self.without_frames(|vm| builtin.call(vm, arguments, 1))
    }

    /// Whatever needs frames meanwhile fails, and has done nothing.
    #[inline(always)]
    pub fn without_frames<R>(&mut self, run: impl FnOnce(&mut Self) -> R) -> R {
        self.frames_hidden = true;
        let result = run(self);
        self.frames_hidden = false;
        result
    }

    #[inline]
    pub fn registers(&self, here: Activation) -> &[Value] {
        self.stack.all(here.window, here.function)
    }

    #[inline]
    pub fn registers_mut(&mut self, here: Activation) -> &mut [Value] {
        self.stack.all_mut(here.window, here.function)
    }

    /// Lets the compiler run an operation that may work on many elements, and those after it.
    #[inline]
    pub(crate) fn offer(&mut self, here: Activation, pc: Pc) -> Option<Pc> {
        let is_large = |operand: Operand| match self.stack.operand(here.window, operand) {
            Value::DoubleArray(array) => array.len() > MOST_SMALL_ELEMENTS,
            Value::Link(_) => true,
            other => (Tag::DoubleArray..=Tag::Range).contains(&other.tag()),
        };
        let may_gain = match here.function.code.ops[pc as usize] {
            Op::Binary { a, b, .. } => is_large(a) || is_large(b),
            Op::Unary { operand, .. } => is_large(operand),
            Op::Index { base, ref path, .. } => is_large(base) || path_operands(path).any(is_large),
            Op::Assign { base, .. } => is_large(Operand::kept(base)),
            Op::Range { .. } | Op::ForRange { .. } => true,
            _ => false,
        };
        let is_open = may_gain
            && here.function.feedback[pc as usize].heat.get() != NO_SHORTCUT
            && !self.are_calls_observed();
        is_open.then(|| self.compiler.clone()?.offer(self, here, pc))?
    }

    /// Runs the operation at which the last of `callees` stands, or the current frame if there are
    /// none, with frames for all. Also returns whether it changed their variables from outside.
    pub fn step_with_frames(
        &mut self,
        pc: Pc,
        callees: impl Iterator<Item = Suspended>,
    ) -> (Result<Pc>, bool) {
        let root = self.frames.len() - 1;
        (self.frames[root].pc, self.frames[root].disturbed) = (pc, false);
        callees.for_each(|callee| self.adopt(callee));
        let frame = self.frame();
        let (function, window, nargout) = (frame.function.clone(), frame.window, frame.nargout);
        let next = self.step(Activation { function: &function, window, nargout }, frame.pc);

        let mut disturbed = self.frames[root].disturbed;
        for frame in self.frames.drain(root + 1..).rev() {
            disturbed |= frame.disturbed || frame.unlisted.is_some();
            self.stack.abandon(frame.window);
            if let Some(variables) = frame.unlisted {
                self.displaced.push((frame.window.address(), variables));
            }
        }
        (next, disturbed)
    }

    fn adopt(&mut self, callee: Suspended) {
        self.stack.adopt(callee.window, &callee.function);
        self.ignored_outputs = callee.ignored_outputs;
        self.push_record(callee.function, callee.window, callee.nargin, callee.nargout);
        self.frame_mut().pc = callee.pc;
    }

    /// Returns where the interpreter goes on: at `pc` itself, if nothing native ran.
    pub(crate) fn run_native(&mut self, here: Activation, pc: &mut Pc) -> Result<()> {
        let Some(compiler) = self.compiler.clone() else {
            return Ok(());
        };
        let Some(resumption) = compiler.enter(self, here, *pc) else { return Ok(()) };
        *pc = resumption.pc;
        let root = self.frames.len() - 1;
        self.frames[root].pc = *pc;
        for callee in resumption.callees {
            let address = callee.window.address();
            self.adopt(callee);
            let displaced = self.displaced.pop_if(|(owner, _)| *owner == address);
            self.frame_mut().unlisted = displaced.map(|(_, variables)| variables);
        }

        let mut outcome = resumption.error.map_or(Ok(None), Err);
        while self.frames.len() > root + 1 {
            let frame = self.frame();
            let (function, window, nargout) = (frame.function.clone(), frame.window, frame.nargout);
            let (callee, mut pc) = (Activation { function: &function, window, nargout }, frame.pc);
            let resumed = self.resume(callee, &mut pc, outcome);
            let ended = self.execute(callee, pc, resumed);
            outcome = self.finish_call(callee, ended).map(Some);
        }
        self.resume(here, pc, outcome)
    }

    /// Completes the call at `pc` with the results, if there are any.
    fn resume(
        &mut self,
        here: Activation,
        pc: &mut Pc,
        outcome: Result<Option<Value>>,
    ) -> Result<()> {
        if let Some(results) = outcome? {
            self.deliver(here, *pc, results)?;
            *pc += 1;
        }
        if self.attention.is_needed() {
            self.run_cleanups()?;
        }
        Ok(())
    }
}
