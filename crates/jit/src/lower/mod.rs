//! From the IR to Cranelift's, which is compiled as it stands.

mod calls;
mod counts;
mod exits;
mod operations;

use std::rc::Rc;

use cranelift_codegen::ir::condcodes::{CondCode, FloatCC, IntCC};
use cranelift_codegen::ir::types::{F64, I64};
use cranelift_codegen::ir::{self as clif, BlockArg, InstBuilder, MemFlagsData, Signature, Type};
use cranelift_frontend::FunctionBuilder;
use rustc_hash::FxHashMap;

pub use self::calls::{Environment, trampoline, trampoline_signature, unit_signature};
use self::exits::Exits;
use crate::ir::{BlockId, Comparison, Graph, Node, Op, Repr, Terminator};
use crate::unit::{ExitPoint, Unit};

const RARE_SHARE: f32 = 0.05;
const TRUSTED: MemFlagsData = MemFlagsData::trusted();
/// Whether Cranelift has the comparisons that also hold for a NaN.
const HAS_UNORDERED_COMPARISONS: bool = cfg!(target_arch = "x86_64");

fn type_of(repr: Repr) -> Type {
    if repr == Repr::Int { I64 } else { F64 }
}

/// The blocks that go out of line: the cold ones, and those that a loop seldom passes through.
fn rare_blocks(graph: &Graph) -> Vec<bool> {
    let (mut is_rare, mut work) = (vec![true; graph.blocks.len()], vec![0]);
    while let Some(number) = work.pop() {
        let block = &graph.blocks[number];
        let is_usual = |&next: &BlockId| {
            let side = &graph.blocks[next];
            let is_seldom = matches!(block.end, Terminator::Branch(..))
                && !side.loops.is_empty()
                && side.loops == block.loops
                && side.share.is_some_and(|share| share < RARE_SHARE);
            !side.cold && !is_seldom
        };
        if std::mem::take(&mut is_rare[number]) {
            work.extend(graph.successors(number).into_iter().filter(is_usual));
        }
    }
    is_rare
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
        exits: Exits::plan(graph, builder),
        builder,
        environment,
        graph,
        callees,
        values: vec![None; graph.instructions.len()],
        blocks,
        block: 0,
        is_rare: rare_blocks(graph),
        calls: FxHashMap::default(),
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
    block: BlockId,
    is_rare: Vec<bool>,
    calls: FxHashMap<Node, clif::Inst>,
    exits: Exits,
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

    fn compare_with(&mut self, code: IntCC, value: clif::Value, constant: i64) -> clif::Value {
        let constant = self.word(constant);
        self.builder.ins().icmp(code, value, constant)
    }

    fn add(&mut self, value: clif::Value, constant: i64) -> clif::Value {
        let constant = self.word(constant);
        self.builder.ins().iadd(value, constant)
    }

    fn is_cold(&self) -> bool {
        self.block > 0 && self.graph.blocks[self.block].cold
    }

    fn new_block(&mut self, is_cold: bool) -> clif::Block {
        let block = self.builder.create_block();
        if is_cold || self.is_rare[self.block] {
            self.builder.set_cold_block(block);
        }
        block
    }

    /// Goes on in a new block unless `condition` holds. Cranelift lays out and allocates the second
    /// successor next, so what is rare must be the first.
    fn divert_if(&mut self, condition: clif::Value, rare: clif::Block) {
        let next = self.new_block(false);
        self.builder.ins().brif(condition, rare, &[], next, &[]);
        self.builder.switch_to_block(next);
    }

    fn body(&mut self) {
        let graph = self.graph;
        let blocks =
            graph.blocks.iter().enumerate().filter(|(_, it)| !matches!(it.end, Terminator::Open));
        for (number, block) in blocks.clone() {
            for &parameter in &block.parameters {
                let (lowered, repr) = (self.blocks[number], graph[parameter].repr);
                self.values[parameter.0 as usize] =
                    Some(self.builder.append_block_param(lowered, type_of(repr)));
            }
        }
        for (number, block) in blocks {
            self.block = number;
            if self.is_rare[number] {
                self.builder.set_cold_block(self.blocks[number]);
            }
            self.builder.switch_to_block(self.blocks[number]);
            for &node in &block.body {
                self.values[node.0 as usize] = self.instruction(node);
            }
            self.save_early();
            self.terminator(&block.end);
        }
    }

    fn terminator(&mut self, end: &Terminator) {
        match *end {
            Terminator::Open => unreachable!("open blocks are skipped"),
            Terminator::Jump(target, ref arguments) => {
                let arguments: Vec<BlockArg> =
                    self.values(arguments).into_iter().map(Into::into).collect();
                self.builder.ins().jump(self.blocks[target], &arguments)
            }
            Terminator::Branch(condition, yes, no) => {
                let precedence = |side: BlockId| {
                    let side = &self.graph.blocks[side];
                    (!side.cold, side.loops.len(), side.share)
                };
                let follows_if_true = precedence(yes) > precedence(no);
                let [away, next] = if follows_if_true { [no, yes] } else { [yes, no] };
                let condition = self.condition(condition, !follows_if_true);
                self.builder.ins().brif(condition, self.blocks[away], &[], self.blocks[next], &[])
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

    /// Whether the node's truth is `wanted`. A comparison is made again where it is tested, so that
    /// it fuses with the branch.
    fn condition(&mut self, node: Node, wanted: bool) -> clif::Value {
        let (Op::Compare(comparison), &[left, right]) = self.graph.parts(node) else {
            let truth = self.value(node);
            return self.compare_with(
                if wanted { IntCC::NotEqual } else { IntCC::Equal },
                truth,
                0,
            );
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
            Repr::Int => {
                let code = if wanted { on_integers } else { on_integers.complement() };
                match self.graph.bits_of(left) {
                    Some(_) => self.builder.ins().icmp(code.swap_args(), b, a),
                    None => self.builder.ins().icmp(code, a, b),
                }
            }
            Repr::Float if wanted => self.builder.ins().fcmp(on_floats, a, b),
            Repr::Float if HAS_UNORDERED_COMPARISONS => {
                self.builder.ins().fcmp(on_floats.complement(), a, b)
            }
            Repr::Float => {
                let holds = self.builder.ins().fcmp(on_floats, a, b);
                let wide = self.builder.ins().uextend(I64, holds);
                self.compare_with(IntCC::Equal, wide, 0)
            }
        }
    }
}
