//! The built-ins that a kernel can stand in for.

use std::cell::Cell;

use ottava_kernels::{Elementary, Function, Reduction};
use ottava_value::Class;
use ottava_vm::bytecode::Register;
use ottava_vm::native::Activation;
use ottava_vm::{Builtin, Callee, ScalarForm, Vm};

pub enum Meaning {
    /// With no arguments.
    Constant,
    Elementwise(Function),
    Reduction(Reduction),
    /// Subscript `position` of `count` ranges over it.
    Extent {
        position: usize,
        count: usize,
    },
    Size,
    Length,
}

pub fn meaning(builtin: &Builtin, arguments: usize) -> Option<Meaning> {
    Some(match (builtin.name, arguments) {
        ("pi" | "e" | "eps" | "Inf" | "NaN" | "realmax" | "realmin" | "true" | "false", 0)
        | ("i" | "j" | "I" | "J", 0) => Meaning::Constant,
        ("numel", 1) => Meaning::Extent { position: 0, count: 1 },
        ("rows", 1) => Meaning::Extent { position: 0, count: 2 },
        ("columns", 1) => Meaning::Extent { position: 1, count: 3 },
        ("length", 1) => Meaning::Length,
        ("size", 2) => Meaning::Size,
        ("sum", 1 | 2) => Meaning::Reduction(Reduction::Sum),
        ("prod", 1 | 2) => Meaning::Reduction(Reduction::Product),
        ("sumsq", 1 | 2) => Meaning::Reduction(Reduction::SumOfSquares),
        ("any", 1 | 2) => Meaning::Reduction(Reduction::Any),
        ("all", 1 | 2) => Meaning::Reduction(Reduction::All),
        ("dot", 2 | 3) => Meaning::Reduction(Reduction::Dot),
        ("min", 1 | 3) => Meaning::Reduction(Reduction::Min),
        ("max", 1 | 3) => Meaning::Reduction(Reduction::Max),
        _ => Meaning::Elementwise(elementwise(builtin)?),
    })
}

fn elementwise(builtin: &Builtin) -> Option<Function> {
    let each = match builtin.name {
        "exp" => Some(Elementary::Exp),
        "log" => Some(Elementary::Log),
        "sin" => Some(Elementary::Sin),
        "cos" => Some(Elementary::Cos),
        _ => None,
    };
    Some(match (builtin.name, builtin.scalar) {
        ("abs", _) => Function::Abs,
        ("sqrt", _) => Function::Sqrt,
        ("floor", _) => Function::Floor,
        ("ceil", _) => Function::Ceil,
        ("fix", _) => Function::Fix,
        ("round", _) => Function::Round,
        ("real", _) => Function::Real,
        ("imag", _) => Function::Imag,
        ("conj", _) => Function::Conj,
        ("isnan", _) => Function::IsNan,
        ("isinf", _) => Function::IsInf,
        ("isfinite", _) => Function::IsFinite,
        ("min", _) => Function::Min,
        ("max", _) => Function::Max,
        (name, _) if let Some(class) = Class::named(name) => Function::Convert(class),
        (
            "exp" | "expm1" | "sin" | "cos" | "tan" | "atan" | "sinh" | "cosh" | "tanh" | "asinh"
            | "cbrt" | "sign",
            ScalarForm::Unary(function),
        ) => Function::Total(function, each),
        (
            "log" | "log2" | "log10" | "log1p" | "asin" | "acos" | "acosh" | "atanh",
            ScalarForm::Unary(function),
        ) => Function::Partial(function, each),
        ("erf" | "erfc" | "erfinv" | "gamma", ScalarForm::Unary(function)) => {
            Function::Other(function)
        }
        ("atan2" | "hypot" | "mod" | "rem", ScalarForm::Binary(function)) => {
            Function::Pair(function)
        }
        _ => return None,
    })
}

/// The names that a trace has taken to mean built-ins.
#[derive(Clone, Default)]
pub struct Names {
    pub builtins: Vec<(Register, &'static Builtin)>,
    /// When they were last looked up.
    epoch: Cell<u64>,
    /// One gives the results of an anonymous function, which may be asked for several.
    pub inherits_nargout: bool,
}

impl Names {
    pub fn look_up(
        &mut self,
        vm: &mut Vm,
        here: Activation,
        name: Register,
    ) -> Option<&'static Builtin> {
        let builtin = builtin_named(vm, here, name)?;
        self.builtins.push((name, builtin));
        self.epoch.set(vm.lookup_epoch());
        Some(builtin)
    }

    #[inline]
    pub fn still_hold(&self, vm: &mut Vm, here: Activation) -> bool {
        self.builtins.is_empty() && !self.inherits_nargout || self.are_unchanged(vm, here)
    }

    fn are_unchanged(&self, vm: &mut Vm, here: Activation) -> bool {
        let is_stale = self.epoch.get() != vm.lookup_epoch();
        let is_same = |&(name, builtin): &(Register, &Builtin)| {
            builtin_named(vm, here, name).is_some_and(|found| std::ptr::eq(found, builtin))
        };
        if is_stale && !self.builtins.iter().all(is_same) {
            return false;
        }
        self.epoch.set(vm.lookup_epoch());
        let is_variable =
            |&(name, _): &(Register, _)| vm.registers(here)[name as usize].is_defined();
        !(self.builtins.iter().any(is_variable) || self.inherits_nargout && here.nargout > 1)
    }
}

fn builtin_named(vm: &mut Vm, here: Activation, name: Register) -> Option<&'static Builtin> {
    match vm.callee_of(here.function, name) {
        Ok(Some(Callee::Builtin(builtin))) => Some(builtin),
        _ => None,
    }
}
