//! Operations on text, containers and short arrays, as direct calls of the routines that do them.
//!
//! Each is one that the interpreter has been able to do plainly. It borrows its operands, and if it
//! gives nothing it has changed nothing.

use ottava_value::{Cell, Tag, Value, concat, index, ops, range};
use ottava_vm::behaviour_of;
use ottava_vm::bytecode::{Op, Operand, Results, StepKind};
use ottava_vm::feedback::{Event, Feedback, Tags};

use super::ownership::proper_values;
use super::{Builder, Fact};
use crate::ir::Node;
use crate::kind::Kind;
use crate::reason::Reason;
use crate::runtime::{Helper, Primitive};

impl Builder<'_> {
    pub(super) fn primitive(&mut self, op: &Op, feedback: &Feedback) -> Option<()> {
        if !feedback.has(Event::Plain)
            || self.has_failed(Reason::Domain)
            || self.vm.are_calls_observed()
        {
            return None;
        }
        let result = match *op {
            Op::Binary { operator, a, b, .. } => {
                self.apply(&[a, b], move |it| ops::binary_on_short_arrays(operator, &it[0], &it[1]))
            }
            Op::Unary { operator, operand, .. } => {
                self.apply(&[operand], move |it| ops::unary_on_short_array(operator, &it[0]))
            }
            Op::Range { range, .. } => {
                let bounds: Vec<_> =
                    [range.start, range.limit].into_iter().chain(range.step).collect();
                self.apply(&bounds, |it| range::of_doubles(&it[0], it.get(2), &it[1]))
            }
            Op::Matrix { ref literal, .. } if literal.row_lengths.len() > 1 => {
                self.apply(&literal.elements, |parts| concat::join_columns(parts.iter()))
            }
            Op::Matrix { to, ref literal } => {
                let (&first, rest) = literal.elements.split_first()?;
                let extends = first == Operand::kept(to) && !rest.contains(&first);
                self.apply(&literal.elements, move |parts| {
                    let (row, more) = parts.split_first_mut()?;
                    match extends.then(|| concat::extend_row(row, more.iter())).flatten() {
                        Some(()) => Some(row.clone()),
                        None => concat::join_rows(parts.iter()),
                    }
                })
            }
            Op::Cell { ref literal, .. } => {
                self.apply(&literal.elements, |members| Some(Cell::row(members.to_vec()).into()))
            }
            Op::Index { .. } => self.primitive_index(op),
            Op::Assign { base, ref path, value: Some(value), .. } => {
                let container = self.peek_seen(Operand::kept(base), &path[0].seen);
                let (Some(Tag::Object), &[key]) =
                    (container.kind.tags().only(), path[0].kind.operands())
                else {
                    return None;
                };
                let store = |it: &mut [Value]| {
                    behaviour_of(&it[0])?.set_element(&it[1], &it[2]).map(|()| Value::Undefined)
                };
                self.apply(&[Operand::kept(base), key, value], store)?;
                self.consume(op);
                return Some(());
            }
            _ => None,
        }?;
        self.finish(op, op.written().next()?, result);
        self.expect_results(op, feedback);
        Some(())
    }

    fn primitive_index(&mut self, op: &Op) -> Option<Fact> {
        let Op::Index { base, ref path, results, .. } = *op else { return None };
        if self.nargout_of(results)? > 1 || matches!(results, Results::Several { .. }) {
            return None;
        }
        let (first, operands) = (path.first()?, path.last()?.kind.operands());
        let (name, operands) = match (self.peek(base).kind.tags().only()?, &first.kind, operands) {
            (Tag::Struct, StepKind::Paren(_), &[subscript]) => {
                return self.apply(&[base, subscript], |it| {
                    let position = index::single_position(it[0].as_struct()?.dims(), &it[1..])?;
                    index::element(&it[0], position).ok()
                });
            }
            (Tag::Struct, StepKind::DynamicField(_), &[name]) => {
                return self.apply(&[base, name], |it| {
                    let record = it[0].as_struct().filter(|records| records.numel() == 1)?;
                    record.field(str::from_utf8(it[1].as_text()?).ok()?).cloned()
                });
            }
            (
                Tag::DoubleArray | Tag::CharArray | Tag::BoolArray | Tag::Cell,
                StepKind::Paren(_),
                [_] | [_, _],
            ) => {
                let operands = [&[base], operands].concat();
                return self.apply(&operands, |it| index::read_short(&it[0], &it[1], it.get(2)));
            }
            (Tag::Object, StepKind::Paren(_), &[key]) => {
                return self.apply(&[base, key], |it| behaviour_of(&it[0])?.element(&it[1]));
            }
            (Tag::Object, StepKind::Field(name), &[argument]) => (name.clone(), [base, argument]),
            (Tag::Undefined, _, &[object, argument]) => {
                (self.function().code.names[base.index() as usize].clone(), [object, argument])
            }
            _ => return None,
        };
        self.apply(&operands, move |it| behaviour_of(&it[0])?.answer(&name, &it[1]))
    }

    /// Whether the text of a `switch` is that of a label.
    pub(super) fn text_matches(
        &mut self,
        operands: [Operand; 2],
        feedback: &Feedback,
    ) -> Option<Node> {
        if !feedback.has(Event::Plain) || self.has_failed(Reason::Domain) {
            return None;
        }
        self.apply(&operands, |it| {
            Some((it[0].as_text()? == it[1].as_text().filter(|label| !label.is_empty())?).into())
        })?;
        let place = self.scratch_place(0);
        Some(self.load_known(place, Tag::Bool, crate::kind::Hold::Owned, Default::default()).node())
    }

    fn apply(
        &mut self,
        operands: &[Operand],
        routine: impl Fn(&mut [Value]) -> Option<Value> + 'static,
    ) -> Option<Fact> {
        let count = self.lend(operands, proper_values())?;
        let (function, pc) = (self.function(), self.pc());
        let primitive: Primitive = Box::new(move |operands| {
            let outcome = std::mem::ManuallyDrop::new(routine(operands));
            let Some(result) = &*outcome else { return false };
            // SAFETY: the first operand was only borrowed, and the outcome is not dropped.
            unsafe { result.relocate(&raw mut operands[0]) };
            function.feedback[pc as usize].result.record(&operands[0]);
            true
        });
        let (exit, primitive) = (self.exit(Reason::Domain), self.keep(primitive));
        let first = self.place_address(self.scratch_place(0));
        let status = self.call(Helper::Apply, &[primitive, first, count]);
        self.guard_status(status, exit);
        Some(self.load_dynamic(self.scratch_place(0), proper_values()))
    }

    /// Writes borrowed copies of the operands above the registers, and returns their number.
    pub(super) fn lend(&mut self, operands: &[Operand], allowed: Tags) -> Option<Node> {
        operands.iter().for_each(|&operand| self.materialise_operand(operand));
        let facts = operands
            .iter()
            .map(|&operand| self.peek_any(operand, allowed))
            .collect::<Option<Vec<_>>>()?;
        if facts.len() > super::calls::MOST_ARGUMENTS
            || facts.iter().any(|fact| fact.kind == Kind::Complex)
        {
            return None;
        }
        for (position, fact) in facts.iter().enumerate() {
            self.store_plain(self.scratch_place(position), fact);
            self.forget_unique(fact);
        }
        Some(self.int(facts.len() as i64))
    }
}
