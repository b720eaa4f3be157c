//! The instructions for each node.

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F32, F64, I8, I32, I64};
use cranelift_codegen::ir::{self as clif, InstBuilder, MemFlagsData, Type};

use super::{Lowering, TRUSTED, type_of};
use crate::ir::{Access, FloatOp, IntOp, Interval, Node, Op, Width};

/// Adding this to a whole number of up to 51 bits leaves that in the low bits of the sum.
const ROUNDING_BIAS: f64 = (3u64 << 51) as f64;

fn is_power_of_two(real: f64) -> bool {
    real.to_bits() << 12 == 0 && real.is_normal() && real.recip().is_normal()
}

fn type_in_memory(width: Width) -> Type {
    match width {
        Width::Double => F64,
        Width::Single => F32,
        _ => Type::int_with_byte_size(width.bytes() as u16).expect("1, 2, 4 or 8 bytes"),
    }
}

impl Lowering<'_, '_> {
    pub(super) fn instruction(&mut self, node: Node) -> Option<clif::Value> {
        let graph = self.graph;
        let (op, nodes) = graph.parts(node);
        match (op, nodes) {
            (Op::Compare(_), _) => {
                let truth = self.condition(node, true);
                return Some(self.builder.ins().uextend(I64, truth));
            }
            (Op::Select, &[condition, yes, no]) => {
                let (yes, no, condition) =
                    (self.value(yes), self.value(no), self.condition(condition, true));
                return Some(self.builder.ins().select(condition, yes, no));
            }
            (Op::Guard, &[condition]) => {
                let out = self.exit_of(node);
                self.divert_unless(condition, out);
                return None;
            }
            (Op::Result(position), &[call]) => {
                return Some(self.builder.inst_results(self.calls[&call])[position as usize]);
            }
            (Op::Int(IntOp::Mul), &[a, b])
                if let Some(factor @ 1..) = graph.integer_of(b)
                    && factor.count_ones() == 1 =>
            {
                let (a, shift) = (self.value(a), self.word(factor.ilog2().into()));
                return Some(self.builder.ins().ishl(a, shift));
            }
            (Op::Float(FloatOp::Div), &[a, b])
                if let Some(divisor) = graph.float_of(b)
                    && is_power_of_two(divisor) =>
            {
                let (a, factor) = (self.value(a), self.builder.ins().f64const(divisor.recip()));
                return Some(self.builder.ins().fmul(a, factor));
            }
            // Only the second operand can come straight from the constant pool.
            (Op::Float(op @ (FloatOp::Add | FloatOp::Mul)), &[a, b])
                if graph.float_of(a).is_some_and(f64::is_finite) =>
            {
                let swapped = self.values(&[b, a]);
                return Some(self.on_floats(op, &swapped));
            }
            _ => {}
        }
        let arguments = self.values(nodes);
        Some(match (op, &arguments[..]) {
            (Op::Int(op), &[a, b]) => self.on_integers(op, a, b),
            (Op::Float(op), _) => self.on_floats(op, &arguments),
            (Op::IntToFloat, &[a]) => self.builder.ins().fcvt_from_sint(F64, a),
            (Op::FloatToInt, &[a]) => self.builder.ins().fcvt_to_sint_sat(I64, a),
            (Op::Reinterpret, &[a]) => self.bits_as(type_of(graph[node].repr), a),
            (Op::SingleBits, &[a]) => {
                let single = self.builder.ins().fdemote(F32, a);
                let bits = self.bits_as(I32, single);
                self.builder.ins().uextend(I64, bits)
            }
            (Op::Math(address), _) => self.call_math(address, &arguments),
            (Op::Header(width, offset) | Op::Load(Access { width, offset, .. }), &[address]) => {
                self.load(width, address, offset)
            }
            (Op::Unshare(tag), &[pointer]) => self.unshare(node, tag, pointer),
            (Op::Grow(tag), &[pointer, length]) => self.grow(node, tag, pointer, length),
            (Op::Call(helper), _) => self.call_helper(helper, &arguments, self.is_cold()),
            (Op::CallUnit(number), _) => self.call_unit(node, number, &arguments),
            (Op::CheckedMul, &[a, b]) => {
                let (product, overflowed) = self.builder.ins().smul_overflow(a, b);
                self.exit_if(overflowed, node);
                product
            }
            (Op::Narrow(interval), &[real]) => self.narrow(node, interval, real),
            _ => {
                self.effect(node, &arguments);
                return None;
            }
        })
    }

    fn effect(&mut self, node: Node, arguments: &[clif::Value]) {
        match (self.graph[node].op, arguments) {
            (Op::Store(Access { width, offset, .. }), &[address, value]) => {
                let narrowed = match width {
                    Width::Single => self.builder.ins().fdemote(F32, value),
                    _ if width.bytes() < 8 => {
                        self.builder.ins().ireduce(type_in_memory(width), value)
                    }
                    _ => value,
                };
                self.builder.ins().store(TRUSTED, narrowed, address, offset);
            }
            (Op::Within(interval), &[value]) => self.exit_unless_within(node, interval, value),
            (Op::Expect(Access { width, offset, .. }, expected), &[address]) => {
                let found = self.load(width, address, offset);
                let differs = self.compare_with(IntCC::NotEqual, found, expected);
                self.exit_if(differs, node);
            }
            // Nothing moves loads at this level of optimisation, so the byte is read every time.
            (Op::Poll, _) => {
                let address = self.word(self.environment.attention as i64);
                let byte = self.builder.ins().load(I8, TRUSTED, address, 0);
                self.exit_if(byte, node);
            }
            (Op::Retain | Op::Release, &[tag, pointer]) => self.change_count(node, [tag, pointer]),
            (op, _) => unreachable!("{op:?} has the wrong arguments"),
        }
    }

    fn exit_if(&mut self, condition: clif::Value, node: Node) {
        let out = self.exit_of(node);
        self.divert_if(condition, out);
    }

    /// Of two comparisons that are joined by `Or`, the first should be the one that usually holds.
    fn divert_unless(&mut self, condition: Node, out: clif::Block) {
        match self.graph.parts(condition) {
            (Op::Int(IntOp::Or), &[usual, other])
                if matches!(self.graph[usual].op, Op::Compare(_)) =>
            {
                let (is_unusual, unusual) = (self.condition(usual, false), self.new_block(true));
                let next = self.new_block(false);
                self.builder.ins().brif(is_unusual, unusual, &[], next, &[]);
                self.builder.switch_to_block(unusual);
                let fails = self.condition(other, false);
                self.builder.ins().brif(fails, out, &[], next, &[]);
                self.builder.switch_to_block(next);
            }
            _ => {
                let fails = self.condition(condition, false);
                self.divert_if(fails, out);
            }
        }
    }

    fn exit_unless_within(
        &mut self,
        node: Node,
        Interval { low, high }: Interval,
        value: clif::Value,
    ) {
        let is_outside = match (low, high) {
            (i64::MIN, _) => self.compare_with(IntCC::SignedGreaterThan, value, high),
            (_, i64::MAX) => self.compare_with(IntCC::SignedLessThan, value, low),
            (0, _) => self.compare_with(IntCC::UnsignedGreaterThan, value, high),
            _ => {
                let above_low = self.add(value, low.wrapping_neg());
                self.compare_with(IntCC::UnsignedGreaterThan, above_low, high.wrapping_sub(low))
            }
        };
        self.exit_if(is_outside, node);
    }

    /// Whatever the double is, some integer of the interval is taken from it and converted back.
    fn narrow(&mut self, node: Node, interval: Interval, real: clif::Value) -> clif::Value {
        let bias = self.builder.ins().f64const(ROUNDING_BIAS);
        let biased = self.builder.ins().fadd(real, bias);
        let bits = self.bits_as(I64, biased);
        let integer = match interval {
            Interval::NATURAL => {
                let mask = self.word(interval.high);
                self.builder.ins().band(bits, mask)
            }
            Interval::SHORT => {
                let half = self.builder.ins().ireduce(I32, bits);
                self.builder.ins().sextend(I64, half)
            }
            Interval::LONG => {
                let spare = self.word(interval.high.leading_zeros() as i64 - 1);
                let raised = self.builder.ins().ishl(bits, spare);
                self.builder.ins().sshr(raised, spare)
            }
            _ => {
                let integer = self.builder.ins().fcvt_to_sint_sat(I64, real);
                self.exit_unless_within(node, interval, integer);
                integer
            }
        };
        let restored = self.builder.ins().fcvt_from_sint(F64, integer);
        let difference = self.builder.ins().bxor(restored, real);
        let differs = self.bits_as(I64, difference);
        self.exit_if(differs, node);
        integer
    }

    fn bits_as(&mut self, wanted: Type, value: clif::Value) -> clif::Value {
        self.builder.ins().bitcast(wanted, MemFlagsData::new(), value)
    }

    fn load(&mut self, width: Width, address: clif::Value, offset: i32) -> clif::Value {
        let emit = self.builder.ins();
        match width {
            Width::Signed(1) => emit.sload8(I64, TRUSTED, address, offset),
            Width::Signed(2) => emit.sload16(I64, TRUSTED, address, offset),
            Width::Signed(4) => emit.sload32(TRUSTED, address, offset),
            Width::Unsigned(1) => emit.uload8(I64, TRUSTED, address, offset),
            Width::Unsigned(2) => emit.uload16(I64, TRUSTED, address, offset),
            Width::Unsigned(4) => emit.uload32(TRUSTED, address, offset),
            Width::Single => {
                let single = emit.load(F32, TRUSTED, address, offset);
                self.builder.ins().fpromote(F64, single)
            }
            _ => emit.load(type_in_memory(width), TRUSTED, address, offset),
        }
    }

    /// Dividing half words is quicker, and they usually suffice.
    fn divide_unsigned(
        &mut self,
        wants_quotient: bool,
        a: clif::Value,
        b: clif::Value,
    ) -> clif::Value {
        let (long, done) = (self.new_block(true), self.new_block(false));
        let result = self.builder.append_block_param(done, I64);
        let divide = |this: &mut Self, a, b| {
            if wants_quotient {
                this.builder.ins().udiv(a, b)
            } else {
                this.builder.ins().urem(a, b)
            }
        };
        let (both, half) = (self.builder.ins().bor(a, b), self.word(32));
        let upper = self.builder.ins().ushr(both, half);
        self.divert_if(upper, long);
        let [short_a, short_b] = [a, b].map(|word| self.builder.ins().ireduce(I32, word));
        let short = divide(self, short_a, short_b);
        let extended = self.builder.ins().uextend(I64, short);
        self.builder.ins().jump(done, &[extended.into()]);
        self.builder.switch_to_block(long);
        let whole = divide(self, a, b);
        self.builder.ins().jump(done, &[whole.into()]);
        self.builder.switch_to_block(done);
        result
    }

    /// -1 for a negative integer, and otherwise 0.
    fn sign_mask(&mut self, integer: clif::Value) -> clif::Value {
        let shift = self.word(63);
        self.builder.ins().sshr(integer, shift)
    }

    fn on_integers(&mut self, op: IntOp, a: clif::Value, b: clif::Value) -> clif::Value {
        let emit = self.builder.ins();
        match op {
            IntOp::Add => emit.iadd(a, b),
            IntOp::Sub => emit.isub(a, b),
            IntOp::Mul => emit.imul(a, b),
            IntOp::MulHigh => emit.umulhi(a, b),
            IntOp::Div => {
                let quotient = emit.sdiv(a, b);
                let multiple = self.builder.ins().imul(quotient, b);
                let remainder = self.builder.ins().isub(a, multiple);
                let correction = self.sign_mask(remainder);
                self.builder.ins().iadd(quotient, correction)
            }
            IntOp::Rem => {
                let remainder = emit.srem(a, b);
                let mask = self.sign_mask(remainder);
                let correction = self.builder.ins().band(mask, b);
                self.builder.ins().iadd(remainder, correction)
            }
            IntOp::UnsignedDiv | IntOp::UnsignedRem => {
                self.divide_unsigned(op == IntOp::UnsignedDiv, a, b)
            }
            IntOp::And => emit.band(a, b),
            IntOp::Or => emit.bor(a, b),
            IntOp::Xor => emit.bxor(a, b),
            IntOp::ShiftLeft => emit.ishl(a, b),
            IntOp::ShiftRight => emit.ushr(a, b),
            IntOp::SignedShiftRight => emit.sshr(a, b),
            IntOp::Min => emit.smin(a, b),
            IntOp::Max => emit.smax(a, b),
        }
    }

    fn on_floats(&mut self, op: FloatOp, arguments: &[clif::Value]) -> clif::Value {
        let (emit, a, b) = (self.builder.ins(), arguments[0], arguments[arguments.len() - 1]);
        match op {
            FloatOp::Add => emit.fadd(a, b),
            FloatOp::Sub => emit.fsub(a, b),
            FloatOp::Mul => emit.fmul(a, b),
            FloatOp::Div => emit.fdiv(a, b),
            FloatOp::Min | FloatOp::Max => {
                let [low, high] = if op == FloatOp::Min { [a, b] } else { [b, a] };
                let first_wins = emit.fcmp(FloatCC::LessThan, low, high);
                self.builder.ins().select(first_wins, a, b)
            }
            FloatOp::CopySign => emit.fcopysign(a, b),
            FloatOp::Negate => emit.fneg(a),
            FloatOp::Abs => emit.fabs(a),
            FloatOp::Sqrt => emit.sqrt(a),
            FloatOp::Floor => emit.floor(a),
            FloatOp::Ceil => emit.ceil(a),
            FloatOp::Trunc => emit.trunc(a),
            FloatOp::RoundToSingle => {
                let single = emit.fdemote(F32, a);
                self.builder.ins().fpromote(F64, single)
            }
        }
    }
}
