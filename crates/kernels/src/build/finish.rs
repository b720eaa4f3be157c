//! From the graph to a program, with only the nodes and operands that the result needs.

use ottava_value::ElementType;

use super::{Builder, Reduction, Term};
use crate::arrays::Place;
use crate::formula::{Formula, Outcome};
use crate::kernel::{Kernel, MOST_VIEWS};
use crate::loops::Loop;
use crate::operand::{Operand, Subscript};
use crate::prelude::{Input, Role, Step};
use crate::program::{Id, Op, Operation, Program, Storage};
use crate::view::View;

impl Builder {
    /// `variable = value`. The `dying` variables are released, and may lend their storage.
    pub fn assign(self, variable: usize, value: &Term, dying: Vec<usize>) -> Option<Formula> {
        let is_copy = |operand: &Operand| {
            self.arrays[operand.array].range.is_none()
                && operand.subscripts.iter().any(|subscript| *subscript != Subscript::All)
        };
        let is_new = value.leaf.is_none_or(|leaf| is_copy(&self.operands[leaf]));
        (is_new && !value.is_scalar() && value.class != ElementType::Char).then_some(())?;
        self.formula(Place::of(variable), value, Outcome::Whole, dying)
    }

    /// `base(subscripts) = value`
    pub fn assign_slice(
        mut self,
        base: &Term,
        subscripts: &[Option<Term>],
        value: &Term,
        dying: Vec<usize>,
    ) -> Option<Formula> {
        let target = self.selection(base, subscripts)?;
        subscripts
            .iter()
            .any(|term| term.as_ref().is_none_or(|term| !term.is_scalar()))
            .then_some(())?;
        let value = self.for_storing(target.array, value)?;
        let holds =
            |input: &&Input| matches!(input.role, Role::Array(array) if array == target.array);
        let place = self.prelude.inputs.iter().find(holds)?.place.clone();
        self.formula(place, &value, Outcome::Slice(target), dying)
    }

    /// `variable = reduction (arguments)`, along the axis or else the first whose extent is not 1.
    pub fn assign_reduced(
        mut self,
        variable: usize,
        reduction: Reduction,
        arguments: &[Term],
        axis: Option<usize>,
        dying: Vec<usize>,
    ) -> Option<Formula> {
        let (value, totals) = self.reduction(reduction, arguments, axis)?;
        self.formula(Place::of(variable), &value, Outcome::Reduced(totals), dying)
    }

    /// `scalars` are the variables that a pass sets, with their values at its end.
    pub fn close_loops(self, scalars: &[(usize, Term)]) -> Option<Loop> {
        let is_plain = |term: &Term| self.is_element(term) && term.class != ElementType::Char;
        (!self.stores.is_empty() && scalars.iter().all(|(_, term)| is_plain(term))).then_some(())?;
        // An element that is read for nothing must still be within its array.
        let read = (0..self.operands.len()).filter(|&view| {
            !self.operands[view].is_whole()
                && self.ops.contains(&Op::Load { view, imaginary: false })
        });
        let order: Vec<_> = read.chain(self.stores.iter().map(|&(operand, _)| operand)).collect();
        (order.len() <= MOST_VIEWS).then_some(())?;
        let storages: Vec<_> = order.iter().map(|&operand| self.storage_of(operand)).collect();

        let views = order.len() - self.stores.len()..;
        let stores =
            self.stores.iter().zip(views).map(|((_, value), view)| self.store_op(view, value));
        let program = Program::new(self.schedule(&order, stores.collect())?, storages.clone());
        let mut last = Schedule::new(&self.ops, &order);
        let place = |(variable, term): &(usize, Term)| {
            Some((*variable, term.class, last.place(term.real())?))
        };
        let scalars = scalars.iter().map(place).collect::<Option<_>>()?;
        let variable =
            |&(operand, _): &(usize, Term)| self.arrays[self.operands[operand].array].variable;
        Some(Loop {
            operands: order.iter().map(|&operand| self.operands[operand].clone()).collect(),
            targets: self.stores.iter().map(variable).collect::<Option<_>>()?,
            cost: program.cost(),
            has_flags: program.has_flags(),
            kernel: Kernel::new(program, self.settings),
            last_pass: Program::new(last.ops, storages),
            scalars,
            staging: Default::default(),
            rest: Default::default(),
            passes: self.passes,
            prelude: self.prelude,
        })
    }

    fn formula(
        mut self,
        target: Place,
        value: &Term,
        outcome: Outcome,
        mut dying: Vec<usize>,
    ) -> Option<Formula> {
        let order: Vec<_> = (0..MOST_VIEWS).filter(|at| value.operands >> at & 1 == 1).collect();
        let view = Some(order.len()).filter(|&view| view < MOST_VIEWS)?;
        let (class, last) = match outcome {
            Outcome::Reduced(totals) => {
                let rounds = totals.fold.is_ordered() && value.class == ElementType::Single;
                let class = if rounds { ElementType::Single } else { ElementType::Double };
                (class, Op::Fold { view, fold: totals.fold, value: value.real() })
            }
            _ => (value.class, self.store_op(view, value)),
        };
        let storages = order.iter().map(|&operand| self.storage_of(operand));
        let storages: Vec<_> = storages.chain([Storage::of(class)?]).collect();
        let program = Program::new(self.schedule(&order, vec![last])?, storages);
        let operands: Vec<_> =
            order.iter().map(|&operand| self.operands[operand].clone()).collect();
        (self.settings.eager || self.is_gain(&program, &operands, value, &outcome)).then_some(())?;

        self.drop_unread_ranges(&operands);
        dying.retain(|&dying| dying != target.variable);
        let renumbered = |&set: &u64| {
            order.iter().enumerate().fold(0, |bits, (view, at)| bits | (set >> at & 1) << view)
        };
        let required = self.flags.iter().fold(0, |bits, (bit, _)| bits | 1 << bit) & !1;
        let view = |storage: &Storage| View { size: storage.size(), ..View::default() };
        let varying = |op: &Op| match *op {
            Op::Scalar(slot) if !self.known_numbers[slot] => Some(slot),
            _ => None,
        };
        Some(Formula {
            scalars: program.ops.iter().filter_map(varying).collect(),
            has_needed_views: false,
            views: program.storages.iter().map(view).collect(),
            flags: program.has_flags().then_some(required),
            slow_parts: self.slow_parts.iter().map(renumbered).collect(),
            proper_arrays: self.proper_arrays.iter().map(renumbered).collect(),
            kernel: Kernel::new(program, self.settings),
            prelude: self.prelude,
            operands,
            class,
            target,
            outcome,
            dying,
            staging: Default::default(),
            rest: Default::default(),
        })
    }

    /// The plain operators have narrower lanes for bytes and singles, and need none to move elements.
    fn is_gain(
        &self,
        program: &Program,
        operands: &[Operand],
        value: &Term,
        outcome: &Outcome,
    ) -> bool {
        let all_are = |classes: &[ElementType]| {
            operands.iter().all(|operand| classes.contains(&self.arrays[operand.array].class))
        };
        let has_slice = matches!(outcome, Outcome::Slice(_))
            || operands.iter().any(|operand| !operand.subscripts.is_empty());
        let is_on_bytes = all_are(&[ElementType::Logical, ElementType::Char]);
        match self.operators {
            _ if program.calls() => true,
            0 => has_slice && value.class == ElementType::Double && all_are(&[ElementType::Double]),
            1 if all_are(&[ElementType::Single]) && !has_slice => false,
            _ => !is_on_bytes || value.class != ElementType::Logical && program.fold().is_none(),
        }
    }

    /// A range that is only a subscript needs no floating-point description.
    fn drop_unread_ranges(&mut self, operands: &[Operand]) {
        let steps = &mut self.prelude.steps;
        let measured = steps.iter().filter_map(|(step, _)| match step {
            Step::Extent { array, .. } => Some(*array),
            Step::Element { operand, .. } => Some(operand.array),
            _ => None,
        });
        let read: Vec<_> = operands.iter().map(|operand| operand.array).chain(measured).collect();
        steps.retain(|(step, _)| !matches!(step, Step::Range(array, _) if !read.contains(array)));
    }

    fn storage_of(&self, operand: usize) -> Storage {
        self.arrays[self.operands[operand].array].storage
    }

    /// Storing a single rounds it anyway.
    fn store_op(&self, view: usize, value: &Term) -> Op {
        let is_single = matches!(value.class, ElementType::Single | ElementType::SingleComplex);
        let parts = value.parts.map(|id| match self.ops[id] {
            Op::Apply(Operation::ToSingle, [wide, ..]) if is_single => wide,
            _ => id,
        });
        Op::Store { view, parts }
    }

    /// All that the outputs and the flags need, with the outputs last.
    fn schedule(&self, order: &[usize], mut outputs: Vec<Op>) -> Option<Vec<Op>> {
        let mut schedule = Schedule::new(&self.ops, order);
        schedule.flags = &self.flags;
        for argument in outputs.iter_mut().flat_map(Op::arguments_mut) {
            *argument = schedule.place(*argument)?;
        }
        self.flags.iter().try_for_each(|&(_, mask)| schedule.place(mask).map(drop))?;
        schedule.ops.extend(outputs);
        Some(schedule.ops)
    }
}

/// Puts each node just before its first use, so that few are live at once.
struct Schedule<'a> {
    graph: &'a [Op],
    /// The operand of each view.
    order: &'a [usize],
    flags: &'a [(u32, Id)],
    placed: Vec<Option<Id>>,
    ops: Vec<Op>,
}

impl<'a> Schedule<'a> {
    fn new(graph: &'a [Op], order: &'a [usize]) -> Self {
        Self { graph, order, flags: &[], placed: vec![None; graph.len()], ops: Vec::new() }
    }

    fn place(&mut self, id: Id) -> Option<Id> {
        if let Some(placed) = self.placed[id] {
            return Some(placed);
        }
        let mut op = self.graph[id];
        if let Op::Load { view, .. } = &mut op {
            *view = self.order.iter().position(|operand| operand == view)?;
        }
        // Loads wait until the other arguments have been computed.
        let is_load = |id: Id| matches!(self.graph[id], Op::Load { .. });
        let computed: Vec<_> = op.arguments().iter().copied().filter(|&id| !is_load(id)).collect();
        computed.into_iter().try_for_each(|id| self.place(id).map(drop))?;
        for argument in op.arguments_mut() {
            *argument = self.place(*argument)?;
        }
        if let Some(placed) = self.placed[id] {
            return Some(placed);
        }
        let placed = self.ops.len();
        self.ops.push(op);
        self.placed[id] = Some(placed);
        self.place_flags_of(id, placed)?;
        Some(placed)
    }

    /// Tests a node while it is still in its register.
    fn place_flags_of(&mut self, id: Id, placed: Id) -> Option<()> {
        for &(bit, mask) in self.flags {
            if mask == id {
                self.ops.push(Op::Flag { bit, mask: placed });
            } else if self.graph[mask].arguments().first() == Some(&id) {
                self.place(mask)?;
            }
        }
        Some(())
    }
}
