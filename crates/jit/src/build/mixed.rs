//! Operands that take either of two forms, for each of which the operation is built.
//!
//! The commonest is a list that grows from one element, and so is sometimes a scalar.

use ottava_value::Tag;
use ottava_vm::Callee;
use ottava_vm::bytecode::{Op, Operand, Step, StepKind};
use ottava_vm::feedback::{Feedback, Observation, Tags};

use super::ownership::Place;
use super::{Builder, State};
use crate::ir::Comparison;
use crate::kind::{Hold, Kind, element_tag};
use crate::reason::Reason;

/// How far the building of one operation has got with the forms of a member.
#[derive(Default)]
pub enum Attempt {
    #[default]
    Whole,
    /// The state in which the member is not an array.
    Divided(State),
    Scalar,
}

impl Builder<'_> {
    pub(super) fn for_each_form(&mut self, op: &Op, feedback: &Feedback) {
        if self.has_given_up() {
            return self.general(op, feedback);
        }
        let mixed =
            self.principal_operands(op, feedback).into_iter().find_map(|(operand, seen)| {
                let slot = self.slot_of(operand.register()?);
                let Kind::Stored(tags) = self.state.slots[slot].fact.kind else { return None };
                let forms: Vec<Tag> = (tags & seen.tags()).iter().collect();
                let &[first, second] = &forms[..] else { return None };
                let are_numbers =
                    first == Tag::Double && second > Tag::Bool && !second.is_counted();
                (element_tag(second) == Some(first) || are_numbers).then_some((
                    slot,
                    seen,
                    [second, first],
                ))
            });
        let Some((slot, seen, forms)) = mixed else {
            return self.for_each_member_form(op, feedback);
        };
        let (place, mut built) = (self.place_of(slot), Vec::new());
        let found = self.load_tag(place);
        for tag in forms {
            let has_form = self.compare_with(Comparison::Equal, found, tag as i64);
            let Some(state) = self.fork(has_form) else { continue };
            self.checks.clear();
            self.graph.blocks[state.block].share = Some(1.0);
            built.extend(self.aside(state, |builder| {
                builder.state.slots[slot].fact =
                    builder.load_known(place, tag, Hold::Owned, seen.detail());
                builder.for_each_member_form(op, feedback);
            }));
        }
        self.leave(Reason::Type);
        self.merge(built);
    }

    fn for_each_member_form(&mut self, op: &Op, feedback: &Feedback) {
        let build = |builder: &mut Self, attempt: Attempt| {
            let outer = std::mem::replace(&mut builder.attempt, attempt);
            if builder
                .specialised(op, feedback)
                .or_else(|| builder.primitive(op, feedback))
                .is_none()
            {
                builder.general(op, feedback);
            }
            std::mem::replace(&mut builder.attempt, outer)
        };
        if let Attempt::Divided(rest) = build(self, Attempt::Whole) {
            let built = self.aside(rest, |builder| drop(build(builder, Attempt::Scalar)));
            self.merge(built.into_iter().collect());
        }
    }

    /// The tag to expect of a member of a container. If the member is sometimes an array and sometimes
    /// a scalar, the operation is built for the array now and for the scalar afterwards.
    pub(super) fn member_tag(&mut self, place: Place, seen: &Observation) -> Option<Tag> {
        let forms: Vec<Tag> = seen.tags().iter().collect();
        let [scalar, array] = match forms[..] {
            [only] => return Some(only),
            [scalar, array] if element_tag(array) == Some(scalar) => [scalar, array],
            _ => return None,
        };
        match self.attempt {
            Attempt::Whole => {
                let found = self.load_tag(place);
                let is_other = self.compare_with(Comparison::NotEqual, found, array as i64);
                self.attempt = Attempt::Divided(self.fork(is_other)?);
                Some(array)
            }
            Attempt::Divided(_) => None,
            Attempt::Scalar => Some(scalar),
        }
    }

    /// Those whose form decides what the operation does, with what has been seen of each.
    fn principal_operands<'o>(
        &mut self,
        op: &'o Op,
        feedback: &'o Feedback,
    ) -> Vec<(Operand, &'o Observation)> {
        match *op {
            Op::Binary { a, b, .. } => [a, b].into_iter().zip(&feedback.inputs).collect(),
            Op::Assign { base, ref path, .. } => {
                path.iter().take(1).map(|step| (Operand::kept(base), &step.seen)).collect()
            }
            Op::End { ref candidates, .. } => {
                let plain = candidates.iter().filter(|candidate| candidate.prefix.is_empty());
                plain.map(|candidate| (candidate.base, &feedback.inputs[0])).collect()
            }
            Op::Index { base, ref path, .. } => match (&path[..], base.register()) {
                ([first, ..], _) if first.seen.tags() != Tags::NONE => vec![(base, &first.seen)],
                ([Step { kind: StepKind::Paren(arguments), .. }], Some(name))
                    if self.function().code.is_named(name)
                        && matches!(
                            self.vm.callee_of(&self.function(), name),
                            Ok(Some(Callee::Builtin(_)))
                        ) =>
                {
                    arguments.iter().take(1).map(|&first| (first, &feedback.inputs[0])).collect()
                }
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}
