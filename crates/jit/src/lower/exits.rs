//! Saving what a snapshot needs, at little cost to the code that does not exit.
//!
//! A value that a loop only keeps for its exits is saved in front of the loop, so it takes no machine
//! register there. A conversion or a sum that only snapshots use is left for the runtime to repeat.

use std::collections::BTreeSet;
use std::rc::Rc;

use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{self as clif, InstBuilder, StackSlotData, StackSlotKind};
use cranelift_frontend::FunctionBuilder;
use rustc_hash::FxHashMap;

use super::Lowering;
use crate::ir::{BlockId, ExitId, Graph, Node, Op, Terminator};
use crate::runtime::Helper;
use crate::unit::{ExitPoint, Recipe, Source, Unit};

pub struct Exits {
    buffer: clif::StackSlot,
    /// For each node, whether the code needs it apart from snapshots.
    is_computed: Vec<bool>,
    /// What each preheader saves, and the word of the buffer that each of those nodes has to itself.
    early: FxHashMap<BlockId, BTreeSet<Node>>,
    words: FxHashMap<Node, u32>,
    /// With the block that takes each.
    taken: Vec<(ExitId, BlockId, clif::Block)>,
}

/// The preheader of the outermost loop around `block` that does not hold the node.
fn early_place(graph: &Graph, block: BlockId, node: Node) -> Option<BlockId> {
    let around_node = &graph.blocks[graph[node].block].loops;
    graph.blocks[block].loops.iter().copied().find(|preheader| !around_node.contains(preheader))
}

impl Exits {
    pub fn plan(graph: &Graph, builder: &mut FunctionBuilder) -> Self {
        let is_computed = graph.needed_nodes(false);
        let (mut early, mut words, mut most) =
            (FxHashMap::<_, BTreeSet<_>>::default(), FxHashMap::default(), 0);
        for (number, block) in graph.blocks.iter().enumerate() {
            let last = if let Terminator::Exit(exit) = block.end { Some(exit) } else { None };
            let mut exits: Vec<_> =
                block.body.iter().filter_map(|&node| graph[node].exit).chain(last).collect();
            exits.dedup_by_key(|exit| graph.exits[*exit as usize].snapshot);
            for saved in exits.into_iter().map(|exit| graph.saved_by(exit)) {
                most = most.max(saved.len());
                for &node in saved.iter().filter(|&&node| graph.bits_of(node).is_none()) {
                    let (node, ..) = reduced(graph, &is_computed, node);
                    if let Some(preheader) = early_place(graph, number, node) {
                        let next = words.len() as u32;
                        words.entry(node).or_insert(next);
                        early.entry(preheader).or_default().insert(node);
                    }
                }
            }
        }
        let bytes = 8 * (words.len() + most) as u32;
        let buffer = builder.create_sized_stack_slot(StackSlotData::new(
            StackSlotKind::ExplicitSlot,
            bytes,
            3,
        ));
        Self { buffer, is_computed, early, words, taken: Vec::new() }
    }
}

/// The node to save in place of this one, what to add to it, and whether to convert the sum.
fn reduced(graph: &Graph, is_computed: &[bool], node: Node) -> (Node, i64, bool) {
    let (whole, converts) = match graph.parts(node) {
        (Op::IntToFloat, &[integer]) if !is_computed[node.0 as usize] => (integer, true),
        _ => (node, false),
    };
    let (term, addend) =
        if is_computed[whole.0 as usize] { (whole, 0) } else { graph.split_sum(whole) };
    (term, addend, converts)
}

impl Lowering<'_, '_> {
    pub(super) fn exit_block(&mut self, exit: ExitId) -> clif::Block {
        let block = self.new_block(true);
        self.exits.taken.push((exit, self.block, block));
        block
    }

    pub(super) fn exit_of(&mut self, node: Node) -> clif::Block {
        self.exit_block(self.graph[node].exit.expect("the node may exit"))
    }

    fn save(&mut self, node: Node, word: u32) {
        let value = self.value(node);
        self.builder.ins().stack_store(I64, value, self.exits.buffer, 8 * word as i32);
    }

    pub(super) fn save_early(&mut self) {
        for node in self.exits.early.remove(&self.block).unwrap_or_default() {
            self.save(node, self.exits.words[&node]);
        }
    }

    /// Each exit names itself and joins the others of its snapshot, which saves its nodes on the
    /// machine stack. One call to the runtime then serves them all.
    pub(super) fn exit_blocks(mut self, unit: &Rc<Unit>) -> Vec<Rc<ExitPoint>> {
        let (graph, taken) = (self.graph, std::mem::take(&mut self.exits.taken));
        if taken.is_empty() {
            return Vec::new();
        }
        let (common, mut savers, mut points) =
            (self.new_block(true), FxHashMap::default(), Vec::new());
        let point_address = self.builder.append_block_param(common, I64);
        for (exit, from, block) in taken {
            let exit = graph.exits[exit as usize].clone();
            let (saver, recipe) = savers
                .entry((exit.snapshot, graph.blocks[from].loops.last()))
                .or_insert_with(|| self.saver(exit.snapshot, from, common));
            let (recipe, unit) = (recipe.clone(), Rc::downgrade(unit));
            let point = Rc::new(ExitPoint { recipe, exit, unit, taken: Default::default() });
            self.builder.switch_to_block(block);
            let address = self.word(Rc::as_ptr(&point).expose_provenance() as i64);
            self.builder.ins().jump(*saver, &[address.into()]);
            points.push(point);
        }
        self.builder.switch_to_block(common);
        let registers = self.value(graph.blocks[0].parameters[0]);
        let saved = self.builder.ins().stack_addr(I64, self.exits.buffer, 0);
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
        from: BlockId,
        common: clif::Block,
    ) -> (clif::Block, Rc<Recipe>) {
        let (graph, block) = (self.graph, self.new_block(true));
        let (snapshot, point) =
            (&graph.snapshots[snapshot], self.builder.append_block_param(block, I64));
        self.builder.switch_to_block(block);
        let mut late = FxHashMap::default();
        let source = |&node: &Node| {
            if let Some(bits) = graph.bits_of(node) {
                return Source::Constant(bits);
            }
            let (node, addend, converts) = reduced(graph, &self.exits.is_computed, node);
            let next = (self.exits.words.len() + late.len()) as u32;
            let word = match early_place(graph, from, node) {
                Some(_) => self.exits.words[&node],
                None => *late.entry(node).or_insert_with(|| {
                    self.save(node, next);
                    next
                }),
            };
            Source::Saved { word, addend, converts }
        };
        let sources = snapshot.nodes.iter().map(source).collect();
        self.builder.ins().jump(common, &[point.into()]);
        (
            block,
            Rc::new(Recipe {
                calls: snapshot.calls.clone(),
                registers: snapshot.registers.clone(),
                sources,
            }),
        )
    }
}
