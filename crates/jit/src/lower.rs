//! From the IR to Cranelift's.

use std::rc::Rc;

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F32, F64, I8, I32, I64};
use cranelift_codegen::ir::{
    self as clif, AbiParam, BlockArg, InstBuilder, MemFlagsData, Signature, StackSlotData,
    StackSlotKind, Type,
};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;
use ottava_value::{Tag, memory};
use rustc_hash::FxHashMap;

use crate::ir::{
    Comparison, ExitId, FloatOp, Graph, IntOp, Interval, Node, Op, Repr, Terminator, Width,
};
use crate::kind::Kind;
use crate::runtime::Helper;
use crate::unit::{Convention, ExitPoint, Recipe, Unit};

const TRUSTED: MemFlagsData = MemFlagsData::trusted();

/// The addresses that all code of one session shares.
#[derive(Clone, Copy)]
pub struct Environment {
    pub runtime: usize,
    pub attention: usize,
    /// Calls a helper without disturbing any register, so that a cold call costs the hot path
    /// nothing. It leaves the result in the runtime's first word.
    pub trampoline: usize,
    pub c_convention: CallConv,
    pub has_slots: bool,
}

fn type_of(repr: Repr) -> Type {
    if repr == Repr::Int { I64 } else { F64 }
}

fn signature(convention: CallConv, parameters: &[Type], results: &[Type]) -> Signature {
    let mut signature = Signature::new(convention);
    signature.params.extend(parameters.iter().copied().map(AbiParam::new));
    signature.returns.extend(results.iter().copied().map(AbiParam::new));
    signature
}

/// It takes its first register and its allowance of depth, and gives a status or the next pc.
pub fn unit_signature(convention: Option<&Convention>, environment: Environment) -> Signature {
    let Some(Convention { parameters, results }) = convention else {
        return signature(environment.c_convention, &[I64; 2], &[I64]);
    };
    let types = |fixed: usize, kinds: &[Kind]| -> Vec<Type> {
        let parts = kinds.iter().flat_map(Kind::parts).map(|(repr, _)| type_of(repr));
        std::iter::repeat_n(I64, fixed).chain(parts).collect()
    };
    signature(CallConv::Tail, &types(2, parameters), &types(1, results))
}

pub fn trampoline_signature() -> Signature {
    signature(CallConv::PreserveAll, &[I64; 4], &[])
}

pub fn trampoline(builder: &mut FunctionBuilder, environment: Environment) {
    let block = builder.create_block();
    builder.append_block_params_for_function_params(block);
    builder.switch_to_block(block);
    let &[helper, a, b, c] = builder.block_params(block) else { unreachable!("see its signature") };
    let runtime = builder.ins().iconst(I64, environment.runtime as i64);
    let helper_signature =
        builder.import_signature(signature(environment.c_convention, &[I64; 4], &[I64]));
    let call = builder.ins().call_indirect(helper_signature, helper, &[runtime, a, b, c]);
    let result = builder.inst_results(call)[0];
    builder.ins().store(TRUSTED, result, runtime, 0);
    builder.ins().return_(&[]);
}

/// Returns the exits that the code refers to.
pub fn unit(
    builder: &mut FunctionBuilder,
    environment: Environment,
    graph: &Graph,
    unit: &Rc<Unit>,
    callees: &[Rc<Unit>],
) -> Vec<Rc<ExitPoint>> {
    let blocks = graph.blocks.iter().map(|_| builder.create_block()).collect();
    let mut lowering = Lowering {
        builder,
        environment,
        graph,
        callees,
        values: vec![None; graph.instructions.len()],
        blocks,
        is_cold: false,
        calls: FxHashMap::default(),
        exits: Vec::new(),
        signatures: FxHashMap::default(),
    };
    lowering.body();
    lowering.exit_blocks(unit)
}

struct Lowering<'a, 'b> {
    builder: &'a mut FunctionBuilder<'b>,
    environment: Environment,
    graph: &'a Graph,
    callees: &'a [Rc<Unit>],
    values: Vec<Option<clif::Value>>,
    blocks: Vec<clif::Block>,
    is_cold: bool,
    calls: FxHashMap<Node, clif::Inst>,
    exits: Vec<(ExitId, clif::Block)>,
    signatures: FxHashMap<Signature, clif::SigRef>,
}

impl Lowering<'_, '_> {
    fn word(&mut self, word: i64) -> clif::Value {
        self.builder.ins().iconst(I64, word)
    }

    fn value(&mut self, node: Node) -> clif::Value {
        match (self.graph.integer_of(node), self.graph.float_of(node)) {
            (Some(integer), _) => self.word(integer),
            (_, Some(real)) => self.builder.ins().f64const(real),
            _ => self.values[node.0 as usize].expect("a node is defined before it is used"),
        }
    }

    fn values(&mut self, nodes: &[Node]) -> Vec<clif::Value> {
        nodes.iter().map(|&node| self.value(node)).collect()
    }

    fn new_block(&mut self, is_cold: bool) -> clif::Block {
        let block = self.builder.create_block();
        if is_cold || self.is_cold {
            self.builder.set_cold_block(block);
        }
        block
    }

    fn body(&mut self) {
        let graph = self.graph;
        for (block, number) in graph.blocks.iter().zip(0..) {
            let lowered = self.blocks[number];
            for &parameter in &block.parameters {
                self.values[parameter.0 as usize] =
                    Some(self.builder.append_block_param(lowered, type_of(graph[parameter].repr)));
            }
        }
        for (block, number) in graph.blocks.iter().zip(0..) {
            self.is_cold = block.cold && number > 0;
            if self.is_cold {
                self.builder.set_cold_block(self.blocks[number]);
            }
            self.builder.switch_to_block(self.blocks[number]);
            for &node in &block.body {
                self.values[node.0 as usize] = self.instruction(node);
            }
            self.terminator(&block.end);
        }
    }

    fn terminator(&mut self, end: &Terminator) {
        match *end {
            Terminator::Open => unreachable!("the builder finishes every block"),
            Terminator::Jump(target, ref arguments) => {
                let arguments: Vec<BlockArg> =
                    self.values(arguments).into_iter().map(Into::into).collect();
                self.builder.ins().jump(self.blocks[target], &arguments)
            }
            Terminator::Branch(condition, yes, no) => {
                let condition = self.condition(condition);
                self.builder.ins().brif(condition, self.blocks[yes], &[], self.blocks[no], &[])
            }
            Terminator::Exit(exit) => {
                let block = self.exit_block(exit);
                self.builder.ins().jump(block, &[])
            }
            Terminator::Return(ref results) => {
                let results = self.values(results);
                self.builder.ins().return_(&results)
            }
        };
    }

    /// A comparison is made again where it is tested, so that it fuses with the branch.
    fn condition(&mut self, node: Node) -> clif::Value {
        let (Op::Compare(comparison), &[left, right]) =
            (self.graph[node].op, &self.graph[node].arguments[..])
        else {
            return self.value(node);
        };
        let (a, b) = (self.value(left), self.value(right));
        let (on_integers, on_floats) = match comparison {
            Comparison::Less => (IntCC::SignedLessThan, FloatCC::LessThan),
            Comparison::LessEqual => (IntCC::SignedLessThanOrEqual, FloatCC::LessThanOrEqual),
            Comparison::Equal if left == right => (IntCC::Equal, FloatCC::Ordered),
            Comparison::Equal => (IntCC::Equal, FloatCC::Equal),
            Comparison::NotEqual => (IntCC::NotEqual, FloatCC::NotEqual),
            Comparison::Below => (IntCC::UnsignedLessThan, FloatCC::LessThan),
        };
        match self.graph[left].repr {
            Repr::Int => self.builder.ins().icmp(on_integers, a, b),
            Repr::Float => self.builder.ins().fcmp(on_floats, a, b),
        }
    }

    fn exit_block(&mut self, exit: ExitId) -> clif::Block {
        let block = self.new_block(true);
        self.exits.push((exit, block));
        block
    }

    fn exit_if(&mut self, condition: clif::Value, when: bool, exit: ExitId) {
        let (out, next) = (self.exit_block(exit), self.new_block(false));
        let (yes, no) = if when { (out, next) } else { (next, out) };
        self.builder.ins().brif(condition, yes, &[], no, &[]);
        self.builder.switch_to_block(next);
    }

    fn call(
        &mut self,
        signature: Signature,
        address: clif::Value,
        arguments: &[clif::Value],
    ) -> clif::Inst {
        let imported = *self
            .signatures
            .entry(signature)
            .or_insert_with_key(|signature| self.builder.import_signature(signature.clone()));
        self.builder.ins().call_indirect(imported, address, arguments)
    }

    fn call_helper(&mut self, helper: Helper, given: &[clif::Value], is_cold: bool) -> clif::Value {
        let (address, runtime) =
            (self.word(helper.address() as i64), self.word(self.environment.runtime as i64));
        let mut arguments = [if is_cold { address } else { runtime }; 4];
        arguments[1..=given.len()].copy_from_slice(given);
        if is_cold {
            let trampoline = self.word(self.environment.trampoline as i64);
            self.call(trampoline_signature(), trampoline, &arguments);
            return self.builder.ins().load(I64, TRUSTED, runtime, 0);
        }
        let call = self.call(
            signature(self.environment.c_convention, &[I64; 4], &[I64]),
            address,
            &arguments,
        );
        self.builder.inst_results(call)[0]
    }

    fn address_of(&mut self, callee: &Unit) -> clif::Value {
        let slot = self.word(callee.slot.location() as i64);
        if self.environment.has_slots {
            return self.builder.ins().load(I64, TRUSTED, slot, 0);
        }
        let function = self.word(Rc::as_ptr(&callee.call.function).expose_provenance() as i64);
        self.call_helper(Helper::LookUp, &[function, slot], false)
    }

    fn instruction(&mut self, node: Node) -> Option<clif::Value> {
        let instruction = &self.graph[node];
        let (op, first) = (instruction.op, instruction.arguments.first().copied());
        match op {
            Op::Compare(_) => {
                let truth = self.condition(node);
                return Some(self.builder.ins().uextend(I64, truth));
            }
            Op::Guard(exit) => {
                let condition = self.condition(first?);
                self.exit_if(condition, false, exit);
                return None;
            }
            Op::Result(position) => {
                return Some(self.builder.inst_results(self.calls[&first?])[position as usize]);
            }
            _ => {}
        }
        let arguments = self.values(&instruction.arguments);
        Some(match (op, &arguments[..]) {
            (Op::Int(op), &[a, b]) => self.on_integers(op, a, b),
            (Op::Float(op), _) => self.on_floats(op, arguments[0], *arguments.last()?),
            (Op::Select, &[_, yes, no]) => {
                let condition = self.condition(first?);
                self.builder.ins().select(condition, yes, no)
            }
            (Op::IntToFloat, &[a]) => self.builder.ins().fcvt_from_sint(F64, a),
            (Op::FloatToInt, &[a]) => self.builder.ins().fcvt_to_sint_sat(I64, a),
            (Op::Reinterpret, &[a]) => {
                self.builder.ins().bitcast(type_of(instruction.repr), MemFlagsData::new(), a)
            }
            (Op::SingleBits, &[a]) => {
                let single = self.builder.ins().fdemote(F32, a);
                let bits = self.builder.ins().bitcast(I32, MemFlagsData::new(), single);
                self.builder.ins().uextend(I64, bits)
            }
            (Op::Math(address), _) => {
                let (types, address) = (vec![F64; arguments.len()], self.word(address as i64));
                let call = self.call(
                    signature(self.environment.c_convention, &types, &[F64]),
                    address,
                    &arguments,
                );
                self.builder.inst_results(call)[0]
            }
            (Op::Header(width, offset) | Op::Load(width, offset), &[address]) => {
                self.load(width, address, offset)
            }
            (Op::Renamed, &[pointer]) => pointer,
            (Op::Attention, _) => {
                let address = self.word(self.environment.attention as i64);
                let byte = self.builder.ins().atomic_load(I8, TRUSTED, address);
                self.builder.ins().uextend(I64, byte)
            }
            (Op::Unshare, &[tag, pointer]) => self.unshare(tag, pointer),
            (Op::Call(helper), _) => self.call_helper(helper, &arguments, self.is_cold),
            (Op::CallUnit(number), _) => {
                let callee = &self.callees[number as usize];
                let address = self.address_of(callee);
                let call = self.call(
                    unit_signature(callee.convention.as_ref(), self.environment),
                    address,
                    &arguments,
                );
                self.calls.insert(node, call);
                self.builder.inst_results(call)[0]
            }
            (Op::CheckedMul(exit), &[a, b]) => {
                let (product, overflowed) = self.builder.ins().smul_overflow(a, b);
                self.exit_if(overflowed, true, exit);
                product
            }
            _ => {
                self.effect(node, &arguments);
                return None;
            }
        })
    }

    fn effect(&mut self, node: Node, arguments: &[clif::Value]) {
        match (self.graph[node].op, arguments) {
            (Op::Store(width, offset), &[address, value]) => {
                let narrowed = match width {
                    Width::Single => self.builder.ins().fdemote(F32, value),
                    _ if width.bytes() < 8 => {
                        self.builder.ins().ireduce(integer_type(width), value)
                    }
                    _ => value,
                };
                self.builder.ins().store(TRUSTED, narrowed, address, offset);
            }
            (Op::Within(Interval { low, high }, exit), &[value]) => {
                let (comparison, value, limit) = match (low, high) {
                    (i64::MIN, _) => (IntCC::SignedLessThanOrEqual, value, high),
                    (_, i64::MAX) => (IntCC::SignedGreaterThanOrEqual, value, low),
                    _ => {
                        let low_word = self.word(low);
                        (
                            IntCC::UnsignedLessThanOrEqual,
                            self.builder.ins().isub(value, low_word),
                            high.wrapping_sub(low),
                        )
                    }
                };
                let limit = self.word(limit);
                let is_inside = self.builder.ins().icmp(comparison, value, limit);
                self.exit_if(is_inside, false, exit);
            }
            (op @ (Op::Retain | Op::Release), &[tag, pointer]) => {
                let (counted, done) = (self.new_block(false), self.new_block(false));
                if self
                    .graph
                    .integer_of(self.graph[node].arguments[0])
                    .is_some_and(|tag| tag >= Tag::FIRST_COUNTED as i64)
                {
                    self.builder.ins().jump(counted, &[]);
                } else {
                    let first = self.word(Tag::FIRST_COUNTED as i64);
                    let is_counted =
                        self.builder.ins().icmp(IntCC::UnsignedGreaterThanOrEqual, tag, first);
                    self.builder.ins().brif(is_counted, counted, &[], done, &[]);
                }
                self.builder.switch_to_block(counted);
                self.change_count(op == Op::Retain, [tag, pointer], done);
                self.builder.switch_to_block(done);
            }
            (op, _) => unreachable!("{op:?} has the wrong arguments"),
        }
    }

    /// Branches on whether the value has one owner, and returns its count.
    fn branch_on_unique(
        &mut self,
        pointer: clif::Value,
        unique: clif::Block,
        shared: clif::Block,
    ) -> clif::Value {
        let (count, one) =
            (self.builder.ins().load(I64, TRUSTED, pointer, memory::COUNT), self.word(1));
        let is_unique = self.builder.ins().icmp(IntCC::Equal, count, one);
        self.builder.ins().brif(is_unique, unique, &[], shared, &[]);
        count
    }

    fn change_count(
        &mut self,
        raises: bool,
        value @ [_, pointer]: [clif::Value; 2],
        done: clif::Block,
    ) {
        let count = if raises {
            self.builder.ins().load(I64, TRUSTED, pointer, memory::COUNT)
        } else {
            let (last, shared) = (self.new_block(true), self.new_block(false));
            let count = self.branch_on_unique(pointer, last, shared);
            self.builder.switch_to_block(last);
            self.call_helper(Helper::Free, &value, true);
            self.builder.ins().jump(done, &[]);
            self.builder.switch_to_block(shared);
            count
        };
        let change = self.word(if raises { 1 } else { -1 });
        let changed = self.builder.ins().iadd(count, change);
        self.builder.ins().store(TRUSTED, changed, pointer, memory::COUNT);
        self.builder.ins().jump(done, &[]);
    }

    fn unshare(&mut self, tag: clif::Value, pointer: clif::Value) -> clif::Value {
        let (unique, shared, done) =
            (self.new_block(false), self.new_block(true), self.new_block(false));
        self.branch_on_unique(pointer, unique, shared);
        self.builder.switch_to_block(unique);
        self.builder.ins().jump(done, &[pointer.into()]);
        self.builder.switch_to_block(shared);
        let copy = self.call_helper(Helper::Unshare, &[tag, pointer], true);
        self.builder.ins().jump(done, &[copy.into()]);
        let result = self.builder.append_block_param(done, I64);
        self.builder.switch_to_block(done);
        result
    }

    fn load(&mut self, width: Width, address: clif::Value, offset: i32) -> clif::Value {
        let stored = match width {
            Width::Double => F64,
            Width::Single => F32,
            _ => integer_type(width),
        };
        let value = self.builder.ins().load(stored, TRUSTED, address, offset);
        match width {
            Width::Single => self.builder.ins().fpromote(F64, value),
            Width::Signed(..8) => self.builder.ins().sextend(I64, value),
            Width::Unsigned(..8) => self.builder.ins().uextend(I64, value),
            _ => value,
        }
    }

    fn on_integers(&mut self, op: IntOp, a: clif::Value, b: clif::Value) -> clif::Value {
        let emit = self.builder.ins();
        match op {
            IntOp::Add => emit.iadd(a, b),
            IntOp::Sub => emit.isub(a, b),
            IntOp::Mul => emit.imul(a, b),
            IntOp::Div => emit.sdiv(a, b),
            IntOp::Rem => emit.srem(a, b),
            IntOp::UnsignedDiv => emit.udiv(a, b),
            IntOp::UnsignedRem => emit.urem(a, b),
            IntOp::And => emit.band(a, b),
            IntOp::Or => emit.bor(a, b),
            IntOp::Xor => emit.bxor(a, b),
            IntOp::ShiftLeft => emit.ishl(a, b),
            IntOp::ShiftRight => emit.ushr(a, b),
            IntOp::Min => emit.smin(a, b),
            IntOp::Max => emit.smax(a, b),
        }
    }

    fn on_floats(&mut self, op: FloatOp, a: clif::Value, b: clif::Value) -> clif::Value {
        let emit = self.builder.ins();
        match op {
            FloatOp::Add => emit.fadd(a, b),
            FloatOp::Sub => emit.fsub(a, b),
            FloatOp::Mul => emit.fmul(a, b),
            FloatOp::Div => emit.fdiv(a, b),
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

    /// Each exit names itself and joins the others of its snapshot, which saves its nodes on the
    /// machine stack. One call to the runtime then serves them all.
    fn exit_blocks(mut self, unit: &Rc<Unit>) -> Vec<Rc<ExitPoint>> {
        let (graph, exits) = (self.graph, std::mem::take(&mut self.exits));
        let snapshot_of = |exit: ExitId| graph.exits[exit as usize].snapshot;
        let Some(most) =
            exits.iter().map(|&(exit, _)| graph.snapshots[snapshot_of(exit)].nodes.len()).max()
        else {
            return Vec::new();
        };
        let buffer = self.builder.create_sized_stack_slot(StackSlotData::new(
            StackSlotKind::ExplicitSlot,
            8 * most as u32 + 8,
            3,
        ));
        let (common, mut savers, mut points) =
            (self.new_block(true), FxHashMap::default(), Vec::new());
        let point_address = self.builder.append_block_param(common, I64);
        for (exit, block) in exits {
            let (saver, recipe) = savers
                .entry(snapshot_of(exit))
                .or_insert_with(|| self.saver(snapshot_of(exit), buffer, common));
            let exit = graph.exits[exit as usize].clone();
            let point = Rc::new(ExitPoint {
                recipe: recipe.clone(),
                exit,
                unit: Rc::downgrade(unit),
                taken: Default::default(),
            });
            self.builder.switch_to_block(block);
            let address = self.word(Rc::as_ptr(&point).expose_provenance() as i64);
            self.builder.ins().jump(*saver, &[address.into()]);
            points.push(point);
        }
        self.builder.switch_to_block(common);
        let (registers, saved) = (
            self.value(graph.blocks[0].parameters[0]),
            self.builder.ins().stack_addr(I64, buffer, 0),
        );
        let status = self.call_helper(Helper::Exit, &[point_address, registers, saved], false);
        let nothing = self.builder.ins().f64const(0.0);
        let returns = self.builder.func.signature.returns.iter();
        let results: Vec<_> =
            returns.map(|result| if result.value_type == I64 { status } else { nothing }).collect();
        self.builder.ins().return_(&results);
        points
    }

    fn saver(
        &mut self,
        snapshot: usize,
        buffer: clif::StackSlot,
        common: clif::Block,
    ) -> (clif::Block, Rc<Recipe>) {
        let (graph, block) = (self.graph, self.new_block(true));
        let (snapshot, point) =
            (&graph.snapshots[snapshot], self.builder.append_block_param(block, I64));
        self.builder.switch_to_block(block);
        let constants: Vec<_> = snapshot
            .nodes
            .iter()
            .map(|&node| graph.bits_of(node).map(|bits| bits as u64))
            .collect();
        for (&node, position) in
            snapshot.nodes.iter().filter(|&&node| graph.bits_of(node).is_none()).zip(0..)
        {
            let value = self.value(node);
            self.builder.ins().stack_store(I64, value, buffer, 8 * position);
        }
        self.builder.ins().jump(common, &[point.into()]);
        (
            block,
            Rc::new(Recipe {
                calls: snapshot.calls.clone(),
                registers: snapshot.registers.clone(),
                constants,
            }),
        )
    }
}

fn integer_type(width: Width) -> Type {
    Type::int_with_byte_size(width.bytes() as u16).expect("1, 2, 4 or 8 bytes")
}
