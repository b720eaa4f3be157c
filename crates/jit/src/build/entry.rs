//! How a unit starts and ends.

use std::collections::BTreeMap;

use ottava_value::{Tag, Value};
use ottava_vm::Function;
use ottava_vm::bytecode::{Op, Operand, Pc, Register};
use ottava_vm::feedback::{Detail, Tags, exact_integer};

use super::narrow::Origin;
use super::{Builder, Fact, Slot};
use crate::ir::{self, Call, Interval, Repr, Terminator};
use crate::kind::{Hold, Kind};
use crate::unit::{Convention, Entry, Expectation, Versions};

/// The code that is entered at `start`: the whole function, or the loop with that header.
fn region_end(function: &Function, start: Pc) -> Pc {
    let closes = |op: &Op| matches!(*op, Op::Loop { target } if target == start);
    let ops = &function.code.ops;
    ops.iter().position(closes).map_or(ops.len(), |end| end + 1) as Pc
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Never,
    WrittenFirst,
    Read,
}

/// For each register, whether the region may read the value with which it is entered.
fn first_uses(function: &Function, start: Pc) -> Vec<Use> {
    let count = function.code.register_count as usize;
    let mut uses = vec![Use::Never; count];
    let mut jumps = BTreeMap::<Pc, Vec<bool>>::new();
    let mut current = Some(vec![false; count]);
    let both =
        |a: Vec<bool>, b: Vec<bool>| a.iter().zip(b).map(|(a, b)| *a && b).collect::<Vec<_>>();
    for pc in start..region_end(function, start) {
        current = current.into_iter().chain(jumps.remove(&pc)).reduce(both);
        let (op, Some(written)) = (&function.code.ops[pc as usize], &mut current) else { continue };
        let mut read = |operand: Operand| {
            if let Some(register) =
                operand.register().filter(|&register| !written[register as usize])
            {
                uses[register as usize] = Use::Read;
            }
        };
        op.for_each_operand(&mut read);
        // Leaving the loops around the region releases what they hold.
        if let Op::Clear { register } = *op {
            read(Operand::kept(register));
        }
        for register in op.written().map(|register| register as usize) {
            written[register] = true;
            if uses[register] == Use::Never {
                uses[register] = Use::WrittenFirst;
            }
        }
        if let Some(target) = op.target().filter(|&target| target > pc) {
            let merged = jumps.remove(&target).into_iter().fold(written.clone(), both);
            jumps.insert(target, merged);
        }
        current = current.filter(|_| op.falls_through());
    }
    uses
}

/// The registers that a call of the function fills.
fn is_passed(function: &Function, register: Register) -> bool {
    let signature = &function.signature;
    signature
        .parameters
        .iter()
        .chain(&signature.varargin)
        .chain(&signature.captures)
        .any(|&r| r == register)
}

fn is_fresh_call(function: &Function, start: Pc) -> bool {
    start == 0 && !function.borrows_workspace()
}

/// What code that is compiled now will assume of the registers at `start`.
pub fn expectations(function: &Function, start: Pc, registers: &[Value]) -> Vec<Expectation> {
    let fractional = Versions::of(function).fractional.borrow();
    let expect = |((usage, value), register): ((Use, &Value), Register)| {
        let is_named = function.code.is_named(register);
        let tags = match usage {
            _ if is_fresh_call(function, start)
                && !value.is_defined()
                && !is_passed(function, register) =>
            {
                return None;
            }
            _ if is_fresh_call(function, start) => Tags::of(value.tag()),
            Use::Never => return None,
            Use::WrittenFirst if !is_named => return None,
            Use::WrittenFirst if value.is_defined() && !value.is_counted() => Tags::UNCOUNTED,
            Use::WrittenFirst if value.tag() != Tag::Link => Tags::ALL.without(Tag::Link),
            _ => Tags::of(value.tag()),
        };
        let is_integer = matches!(*value, Value::Double(real) if exact_integer(real).is_some());
        let integer =
            is_integer && tags.only().is_some() && !(is_named && fractional.contains(&register));
        let has_hint =
            tags.only().is_some() && matches!(value, Value::Function(_) | Value::Struct(_));
        Some(Expectation {
            register,
            tags,
            integer,
            detail: if has_hint { Detail::of(value) } else { Detail::Unknown },
        })
    };
    first_uses(function, start).into_iter().zip(registers).zip(0..).filter_map(expect).collect()
}

impl Builder<'_> {
    pub(super) fn unit(&mut self, call: &Call) {
        self.open_scope(call.clone());
        self.root_end = region_end(&call.function, call.pc);
        match self.entry.clone() {
            Entry::Frame(expected) => self.entry = Entry::Frame(self.load_frame(call, expected)),
            Entry::Direct(convention) => self.receive_arguments(call, &convention),
        }
        self.walk(call.pc, self.root_end);
        while let Some((target, states)) = self.scope_mut().pending.pop_first() {
            self.merge(states);
            if self.reachable {
                self.hand_back(target);
            }
        }
    }

    fn load_frame(&mut self, call: &Call, mut expected: Vec<Expectation>) -> Vec<Expectation> {
        let function = &call.function;
        let slot = |(usage, register)| {
            let is_dead = usage == Use::WrittenFirst && !function.code.is_named(register);
            let kind = if is_dead || is_fresh_call(function, call.pc) {
                Kind::Undefined
            } else {
                Kind::Stored(Tags::ALL)
            };
            Slot { fact: Fact::without_nodes(kind), in_memory: true }
        };
        self.state.slots = first_uses(function, call.pc).into_iter().zip(0..).map(slot).collect();
        for Expectation { register, tags, integer, detail } in &mut expected {
            let slot = self.slot_of(*register);
            let mut fact = match tags.only() {
                Some(tag) => self.load_known(self.place_of(slot), tag, Hold::Owned, detail.clone()),
                None => Fact::without_nodes(Kind::Stored(*tags)),
            };
            if *integer {
                let origin = Origin::Entry(*register);
                self.origins.insert(fact.node(), origin);
                *integer = self.memory.wanted_integers.contains(&origin);
            }
            if *integer {
                let narrowed = self.emit(ir::Op::FloatToInt, Repr::Int, &[fact.node()]);
                fact = Fact::new(Kind::INTEGER, &[self.bounded(narrowed, Interval::EXACT)]);
            }
            self.state.slots[slot].fact = fact;
        }
        expected
    }

    fn receive_arguments(&mut self, call: &Call, convention: &Convention) {
        let undefined = Slot { fact: Fact::undefined(), in_memory: false };
        self.state.slots = vec![undefined; call.function.code.register_count as usize];
        for (kind, &register) in
            convention.parameters.iter().zip(&call.function.signature.parameters)
        {
            let nodes = kind
                .parts()
                .map(|(repr, bounds)| self.graph.add_parameter(0, repr, bounds))
                .collect();
            self.fill(register as usize, Fact { kind: kind.clone(), nodes });
        }
        self.poll();
    }

    /// Leaves in good order, for the interpreter to go on at `pc`.
    pub(super) fn hand_back(&mut self, pc: Pc) {
        (0..self.state.slots.len()).for_each(|slot| self.spill(slot));
        let next = self.int(pc.into());
        self.terminate(Terminator::Return(vec![next]));
    }
}
