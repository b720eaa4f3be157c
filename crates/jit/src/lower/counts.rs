//! The operations on counted values, each a quick test and a cold call.

use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{self as clif, InstBuilder};
use ottava_value::{Tag, memory};

use super::{Lowering, TRUSTED};
use crate::ir::{Node, Op};
use crate::runtime::Helper;

impl Lowering<'_, '_> {
    fn field(&mut self, pointer: clif::Value, offset: i32) -> clif::Value {
        self.builder.ins().load(I64, TRUSTED, pointer, offset)
    }

    /// `Retain` or `Release`.
    pub(super) fn change_count(&mut self, node: Node, value @ [tag, pointer]: [clif::Value; 2]) {
        let (done, first_counted) = (self.new_block(false), Tag::FIRST_COUNTED as i64);
        if self
            .graph
            .integer_of(self.graph[node].arguments[0])
            .is_none_or(|tag| tag < first_counted)
        {
            let is_plain = self.compare_with(IntCC::UnsignedLessThan, tag, first_counted);
            self.divert_if(is_plain, done);
        }
        let (count, raises) =
            (self.field(pointer, memory::COUNT), self.graph[node].op == Op::Retain);
        let last = (!raises).then(|| self.new_block(true));
        if let Some(last) = last {
            let is_last = self.compare_with(IntCC::Equal, count, 1);
            self.divert_if(is_last, last);
        }
        let changed = self.add(count, if raises { 1 } else { -1 });
        self.builder.ins().store(TRUSTED, changed, pointer, memory::COUNT);
        self.builder.ins().jump(done, &[]);
        if let Some(last) = last {
            self.builder.switch_to_block(last);
            self.call_helper(Helper::Free, &value, true);
            self.builder.ins().jump(done, &[]);
        }
        self.builder.switch_to_block(done);
    }

    pub(super) fn unshare(&mut self, node: Node, tag: Tag, pointer: clif::Value) -> clif::Value {
        let (count, shared) = (self.field(pointer, memory::COUNT), self.new_block(true));
        let is_shared = self.compare_with(IntCC::NotEqual, count, 1);
        self.divert_if(is_shared, shared);
        self.or_from_helper(node, shared, Helper::Unshare, tag, pointer)
    }

    /// One extent of a vector that is not empty equals its length, and the others are 1.
    pub(super) fn grow(
        &mut self,
        node: Node,
        tag: Tag,
        pointer: clif::Value,
        length: clif::Value,
    ) -> clif::Value {
        let (capacity, slow) = (self.field(pointer, memory::CAPACITY), self.new_block(true));
        let is_full = self.builder.ins().icmp(IntCC::Equal, length, capacity);
        self.divert_if(is_full, slow);
        let columns = self.field(pointer, memory::EXTENTS + 8);
        let (is_row, across) =
            (self.builder.ins().icmp(IntCC::Equal, columns, length), self.add(pointer, 8));
        let axis = self.builder.ins().select(is_row, across, pointer);
        let extent = self.field(axis, memory::EXTENTS);
        let is_matrix = self.builder.ins().icmp(IntCC::NotEqual, extent, length);
        self.divert_if(is_matrix, slow);
        let longer = self.add(length, 1);
        self.builder.ins().store(TRUSTED, longer, axis, memory::EXTENTS);
        self.builder.ins().store(TRUSTED, longer, pointer, memory::LENGTH);
        self.or_from_helper(node, slow, Helper::Grow, tag, pointer)
    }

    /// The pointer itself, or in the block `slow` the one that the helper gives for it.
    fn or_from_helper(
        &mut self,
        node: Node,
        slow: clif::Block,
        helper: Helper,
        tag: Tag,
        pointer: clif::Value,
    ) -> clif::Value {
        let done = self.new_block(false);
        let result = self.builder.append_block_param(done, I64);
        self.builder.ins().jump(done, &[pointer.into()]);
        self.builder.switch_to_block(slow);
        let tag = self.word(tag as i64);
        let given = self.call_helper(helper, &[tag, pointer], true);
        let has_failed = self.compare_with(IntCC::Equal, given, 0);
        let (out, succeeded) = (self.exit_of(node), self.new_block(true));
        self.builder.ins().brif(has_failed, out, &[], succeeded, &[]);
        self.builder.switch_to_block(succeeded);
        self.builder.ins().jump(done, &[given.into()]);
        self.builder.switch_to_block(done);
        result
    }
}
