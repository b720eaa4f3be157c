//! The size and the class of a value.

use ottava_value::{Class, Tag, memory};
use ottava_vm::bytecode::{Operand, Register, Step, StepKind};
use ottava_vm::feedback::Feedback;

use super::small::Matrix;
use super::{Builder, Fact};
use crate::ir::{Comparison, IntOp, Interval, Node};
use crate::kind::{Kind, Reference, class_of, has_extents};
use crate::reason::Reason;

impl Builder<'_> {
    /// The extent along an axis, and for `spans_rest` the product of those from there on.
    fn extent_of(&mut self, fact: &Fact, axis: usize, spans_rest: bool) -> Option<Node> {
        let (rows, columns) = match fact.kind {
            Kind::Scalar(..) | Kind::Char | Kind::Complex => (1, 1),
            Kind::Small(rows, columns) => (i64::from(rows), i64::from(columns)),
            Kind::Reference(Reference { tag, .. })
                if has_extents(tag) && axis < memory::INLINE_RANK =>
            {
                let needs_rank = spans_rest && (axis > 0 || tag == Tag::Struct);
                if needs_rank && self.has_failed(Reason::Shape) {
                    return None;
                }
                let extent = if spans_rest && axis == 0 {
                    self.count_of(fact.node(), tag)
                } else {
                    if spans_rest {
                        self.guard_rank(fact.node(), axis + 1);
                    }
                    self.extent(fact.node(), axis)
                };
                self.guard_within(extent, Interval::EXACT, Reason::Integer);
                return Some(extent);
            }
            _ => return None,
        };
        Some(self.int(match axis {
            0 if spans_rest => rows * columns,
            0 => rows,
            1 => columns,
            _ => 1,
        }))
    }

    /// What `end` means in subscript `position` of `count`.
    pub(super) fn subscript_extent(
        &mut self,
        fact: &Fact,
        position: usize,
        count: usize,
    ) -> Option<Node> {
        self.extent_of(fact, position, position + 1 == count)
    }

    /// For a target of a multiple assignment that is one place.
    pub(super) fn count_places(
        &mut self,
        total: Register,
        count: Register,
        base: Register,
        path: &[Step],
    ) -> Option<()> {
        let so_far =
            Some(self.fact(total).clone()).filter(|fact| fact.kind == Kind::INTEGER)?.node();
        match path {
            [.., Step { kind: StepKind::Paren(_), .. }] => {}
            [Step { kind: StepKind::Field(_), .. }] if !self.has_failed(Reason::Shape) => {
                let record = Some(self.peek(Operand::kept(base)))
                    .filter(|fact| fact.kind.tags().only() == Some(Tag::Struct))?;
                let records = self.count_of(record.node(), Tag::Struct);
                self.guard_equal(records, 1, Reason::Shape);
            }
            _ => return None,
        }
        let (sum, one) = (self.offset(so_far, 1), self.int(1));
        self.write(total, self.double(sum));
        self.write(count, self.double(one));
        Some(())
    }

    /// Rows and columns. Exits if there are more dimensions.
    fn matrix_size(&mut self, fact: &Fact) -> Option<[Node; 2]> {
        Some([self.extent_of(fact, 0, false)?, self.extent_of(fact, 1, true)?])
    }

    /// `[rows, columns] = size (x)`
    pub(super) fn two_sizes(
        &mut self,
        argument: Operand,
        feedback: &Feedback,
    ) -> Option<Vec<Fact>> {
        let fact = self.peek_seen(argument, &feedback.inputs[0]);
        Some(self.matrix_size(&fact)?.map(|extent| self.double(extent)).into())
    }

    pub(super) fn size_query(
        &mut self,
        name: &str,
        arguments: &[Operand],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let is_known = matches!(
            name,
            "numel" | "length" | "rows" | "columns" | "isempty" | "isscalar" | "size"
        );
        let fact = self.peek_seen(*arguments.first().filter(|_| is_known)?, &feedback.inputs[0]);
        let extent = match (name, arguments) {
            ("numel", [_]) => self.extent_of(&fact, 0, true)?,
            ("rows", [_]) => self.extent_of(&fact, 0, false)?,
            ("columns", [_]) => self.extent_of(&fact, 1, false)?,
            ("isempty" | "isscalar", [_]) => {
                let count = self.extent_of(&fact, 0, true)?;
                let truth =
                    self.compare_with(Comparison::Equal, count, (name == "isscalar").into());
                return Some(Fact::new(Kind::BOOL, &[truth]));
            }
            ("length", [_]) => {
                let ([rows, columns], count) =
                    (self.matrix_size(&fact)?, self.extent_of(&fact, 0, true)?);
                let longer = self.int_op(IntOp::Max, rows, columns);
                self.int_op(IntOp::Min, longer, count)
            }
            ("size", [_]) if self.options.small_arrays => {
                let elements = self.matrix_size(&fact)?.map(|extent| self.as_float(extent)).into();
                return Some(Matrix { rows: 1, columns: 2, elements }.into_fact());
            }
            ("size", &[_, dimension]) => {
                let dimension =
                    Some(self.peek(dimension)).filter(|fact| fact.kind == Kind::INTEGER)?;
                let axis = usize::try_from(self.graph.integer_of(dimension.node())? - 1).ok()?;
                self.extent_of(&fact, axis, false)?
            }
            _ => return None,
        };
        Some(self.double(extent))
    }

    pub(super) fn class_query(
        &mut self,
        name: &str,
        arguments: &[Operand],
        feedback: &Feedback,
    ) -> Option<Fact> {
        let test: fn(Class) -> bool = match name {
            "isnumeric" => Class::is_numeric,
            "isfloat" => Class::is_float,
            "isinteger" => Class::is_integer,
            "ischar" => |class| class == Class::Char,
            "islogical" | "isbool" => |class| class == Class::Logical,
            "iscell" => |class| class == Class::Cell,
            "isstruct" => |class| class == Class::Struct,
            "is_function_handle" => |class| class == Class::FunctionHandle,
            _ => return None,
        };
        let &[argument] = arguments else { return None };
        let tags = self.peek_seen(argument, &feedback.inputs[0]).kind.tags();
        let mut answers = tags.iter().map(|tag| class_of(tag).map(test));
        let first = answers.next()??;
        answers
            .all(|answer| answer == Some(first))
            .then(|| Fact::new(Kind::BOOL, &[self.int(first.into())]))
    }
}
