//! The stack of registers.
//!
//! It never moves, so that native code can hold addresses in it. What lies above `top` is garbage,
//! which nothing reads or drops. References into it borrow the stack, and so the machine: none can
//! live across a call that runs Octave code.

use std::alloc::{self, Layout};
use std::ptr;

use ottava_value::Value;

use crate::Function;
use crate::bytecode::{Operand, Register};

/// Address space, of which only the part that is used gets memory.
const CAPACITY: usize = 1 << 23;

pub struct RegisterStack {
    bottom: *mut Value,
    top: *mut Value,
}

/// The registers of one live frame, and the constants of its function. The bytecode compiler
/// numbers both, so the operands of that function are always within them.
#[derive(Clone, Copy)]
pub struct Window {
    registers: *mut Value,
    constants: *const Value,
}

impl Window {
    /// # Safety
    /// `registers` must lie in the stack, and each register that is used through the window must
    /// hold a value that it owns.
    pub unsafe fn at(registers: *mut Value, function: &Function) -> Self {
        Self { registers, constants: function.code.constants.as_ptr() }
    }

    pub fn address(self) -> *mut Value {
        self.registers
    }
}

impl RegisterStack {
    const LAYOUT: Layout = Layout::new::<[Value; CAPACITY]>();

    pub fn new() -> Self {
        // SAFETY: the layout is not empty.
        let bottom = unsafe { alloc::alloc(Self::LAYOUT) }.cast::<Value>();
        if bottom.is_null() {
            alloc::handle_alloc_error(Self::LAYOUT);
        }
        Self { bottom, top: bottom }
    }

    /// How many more registers fit.
    pub fn room(&self) -> usize {
        CAPACITY - (self.top.addr() - self.bottom.addr()) / size_of::<Value>()
    }

    /// Undefined registers for a call of `function`, which must outlive them.
    #[inline]
    pub fn push(&mut self, function: &Function) -> Option<Window> {
        let count = function.code.register_count as usize;
        if count > self.room() {
            return None;
        }
        // SAFETY: there is room, and the garbage is overwritten without being dropped.
        unsafe {
            (0..count).for_each(|register| self.top.add(register).write(Value::Undefined));
            let window = Window::at(self.top, function);
            self.top = self.top.add(count);
            Some(window)
        }
    }

    /// Takes in the next frame, whose registers native code has filled.
    pub fn adopt(&mut self, window: Window, function: &Function) {
        assert_eq!(window.registers, self.top, "frames are contiguous");
        self.top = self.top.wrapping_add(function.code.register_count as usize);
    }

    /// Gives the top frame back to native code, which owns its values again.
    pub fn abandon(&mut self, window: Window) {
        self.top = window.registers;
    }

    /// Releases the top frame's values.
    #[inline]
    pub fn pop(&mut self, window: Window) {
        let end = std::mem::replace(&mut self.top, window.registers);
        let mut register = window.registers;
        while register < end {
            // SAFETY: the register belongs to the frame, and is garbage from now on.
            unsafe {
                if (*register).is_counted() {
                    ptr::drop_in_place(register);
                }
                register = register.add(1);
            }
        }
    }

    #[inline(always)]
    pub fn operand(&self, window: Window, operand: Operand) -> &Value {
        let values = if operand.is_constant() { window.constants } else { window.registers };
        // SAFETY: see `Window`.
        unsafe { &*values.add(operand.index() as usize) }
    }

    #[inline(always)]
    pub fn get(&self, window: Window, register: Register) -> &Value {
        // SAFETY: see `Window`.
        unsafe { &*window.registers.add(register as usize) }
    }

    #[inline]
    pub fn all(&self, window: Window, function: &Function) -> &[Value] {
        // SAFETY: see `Window`.
        unsafe {
            std::slice::from_raw_parts(window.registers, function.code.register_count as usize)
        }
    }

    #[inline]
    pub fn all_mut(&mut self, window: Window, function: &Function) -> &mut [Value] {
        let count = function.code.register_count as usize;
        // SAFETY: as in `get_mut`.
        unsafe { std::slice::from_raw_parts_mut(window.registers, count) }
    }

    #[inline(always)]
    pub fn get_mut(&mut self, window: Window, register: Register) -> &mut Value {
        // SAFETY: see `Window`; the borrow of `self` excludes every other reference.
        unsafe { &mut *window.registers.add(register as usize) }
    }

    #[inline(always)]
    pub fn take(&mut self, window: Window, register: Register) -> Value {
        std::mem::take(self.get_mut(window, register))
    }

    /// Releases the operand if this is its last use.
    #[inline(always)]
    pub fn consume(&mut self, window: Window, operand: Operand) {
        if operand.is_consumed() {
            self.get_mut(window, operand.index()).set(Value::Undefined);
        }
    }
}

impl Drop for RegisterStack {
    fn drop(&mut self) {
        self.pop(Window { registers: self.bottom, constants: ptr::null() });
        // SAFETY: allocated in `new` with this layout.
        unsafe { alloc::dealloc(self.bottom.cast(), Self::LAYOUT) };
    }
}
