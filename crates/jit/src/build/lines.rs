//! Starts a kernel from native code, which works out its scalars and where its lines lie.
//!
//! Whatever is unusual exits, and the code that is compiled next leaves all of it to the shortcut.

use std::rc::Rc;

use ottava_fusion::Shortcut;
use ottava_fusion::plan::{
    Input, Operand as Selection, Operation, Outcome, Plan, Role, Step, Subscript, WHOLE_LIMIT,
};
use ottava_value::{Tag, memory};
use ottava_vm::bytecode::{Operand, Register};
use ottava_vm::feedback::{Detail, Feedback, Observation, Tags};

use super::arithmetic::Number;
use super::calls::MOST_ARGUMENTS;
use super::update::Owner;
use super::{Builder, Fact};
use crate::ir::{Comparison, FloatOp, IntOp, Interval, Node, Op, Region, Repr, Width};
use crate::kind::{Hold, Kind, Reference, element_tag, width_of};
use crate::reason::Reason;
use crate::runtime::{Helper, PlannedShortcut};

const WHOLES: Interval = Interval::new(1 - WHOLE_LIMIT as i64, WHOLE_LIMIT as i64 - 1);

/// The nodes for what a plan's prelude holds.
struct Bindings {
    numbers: Vec<Node>,
    integers: Vec<Node>,
    arrays: Vec<Option<Source>>,
}

#[derive(Clone, Copy)]
enum Source {
    Array {
        pointer: Node,
        tag: Tag,
        variable: usize,
    },
    /// Only its length, since it serves as a subscript.
    Range(Node),
}

/// What a subscript selects, counted from 0.
struct Run {
    offset: Node,
    step: Node,
    count: Node,
}

struct Line {
    address: Node,
    stride: Node,
    size: [Node; 2],
}

impl Builder<'_> {
    /// Has the effect of the operations that the shortcut stands for; `feedback` is that of the last.
    /// On `None`, it has emitted nothing but guards and changes of form.
    pub(super) fn start_kernel(
        &mut self,
        shortcut: &Rc<Shortcut>,
        feedback: &Feedback,
    ) -> Option<()> {
        use Reason::{Bounds, Domain, Integer, Shape, Sign, Type};
        if shortcut.has_declined()
            || [Bounds, Domain, Integer, Shape, Sign, Type].iter().any(|&it| self.has_failed(it))
        {
            return None;
        }
        let formula = shortcut.formula()?;
        let plan = formula.plan()?;
        for &(name, builtin) in shortcut.builtins(self.scope().call.nargout)? {
            self.assume_builtin(name, builtin)?;
        }
        // A result of one element is a scalar.
        let seen = feedback.result.tags();
        let (to, result) = (plan.variable as Register, seen.iter().last()?);
        let forms = element_tag(result).map_or(Tags::NONE, Tags::of) | Tags::of(result);
        seen.is_within(forms).then_some(())?;
        let bindings = self.bind(&plan, feedback)?;
        let wants_array = seen.only().is_some() && !self.has_failed(Reason::Magnitude);
        let mut words = self.locate(&plan, &bindings, wants_array)?;
        words.extend(plan.scalars.iter().map(|&slot| self.as_float(bindings.numbers[slot])));
        (words.len() <= 2 * MOST_ARGUMENTS).then_some(())?;
        let is_whole = matches!(plan.outcome, Outcome::Whole);
        let is_total = matches!(plan.outcome, Outcome::Reduced(_));
        (is_total != element_tag(result).is_some()).then_some(())?;

        let spare = is_whole.then(|| self.spare(&plan, &bindings, result)).flatten();
        let (place, exit) = (self.scratch_place(0), self.exit(Reason::Shape));
        for (&word, index) in words.iter().zip(0..) {
            let width = if self.is_int(word) { Width::WORD } else { Width::Double };
            self.store(width, place.plus(8 * index), word);
        }
        let planned = PlannedShortcut { shortcut: shortcut.clone(), words: words.len(), result };
        let arguments =
            [self.keep(planned), self.place_address(place), spare.unwrap_or_else(|| self.int(0))];
        let status = self.call(Helper::RunPlanned, &arguments);
        self.guard_status(status, exit);
        plan.dying.iter().for_each(|&dying| self.clear(self.slot_of(dying as Register)));
        if is_whole && !wants_array {
            let fact = self.load_dynamic(place, forms);
            self.write(to, fact);
        } else if is_whole || is_total {
            let mut fact = self.load_known(place, result, Hold::Owned, Detail::Unknown);
            if let Kind::Reference(reference) = &mut fact.kind {
                reference.unique = true;
            }
            self.write(to, fact);
        }
        Some(())
    }

    fn input(&mut self, variable: usize, tag: Tag) -> Option<Fact> {
        let operand = Operand::kept(variable as Register);
        self.resolve(variable as Register);
        self.reachable.then_some(())?;
        self.materialise_operand(operand);
        self.peek_seen(operand, &Observation::default()).kind.tags().contains(tag).then_some(())?;
        self.peek_any(operand, Tags::of(tag))
    }

    /// With the feedback of an assignment, it and the structs around it get one owner each.
    fn follow_input(&mut self, input: &Input, assignment: Option<&Feedback>) -> Option<Fact> {
        let Input { place, route, tag, .. } = input;
        (route.len() == place.fields.len()).then_some(())?;
        let tag_at = |depth: usize| if depth < route.len() { Tag::Struct } else { *tag };
        let mut fact = self.input(place.variable, tag_at(0))?;
        let (mut owner, mut route) =
            (Owner::of(self, place.variable as Register), route.iter().zip(1..));
        loop {
            if let Some(feedback) = assignment {
                fact = self.make_unique(fact, owner, feedback);
            }
            let Some((&(ref layout, field), depth)) = route.next() else { return Some(fact) };
            let inner = owner.inside(self.field_place(fact.node(), layout, field, None)?);
            self.expect_tag(inner, tag_at(depth));
            fact = self.load_known(inner, tag_at(depth), Hold::Borrowed, Detail::Unknown);
            owner = Owner::Place(inner);
        }
    }

    fn bind(&mut self, plan: &Plan, feedback: &Feedback) -> Option<Bindings> {
        let prelude = plan.prelude;
        let numbers = prelude.numbers.iter().map(|&real| self.constant_fact(&real.into()).node());
        let mut bindings = Bindings {
            numbers: numbers.collect(),
            integers: prelude.integers.iter().map(|&integer| self.int(integer as i64)).collect(),
            arrays: vec![None; prelude.arrays.len()],
        };
        for &(variable, slot) in &prelude.doubles {
            bindings.numbers[slot] = Number::of(&self.input(variable, Tag::Double)?)?.node;
        }
        for input in &prelude.inputs {
            let is_target = matches!((plan.outcome, input.role),
                (Outcome::Slice(target), Role::Array(array)) if target.array == array);
            let (variable, tag) = (input.place.variable, input.tag);
            let fact = self.follow_input(input, is_target.then_some(feedback))?;
            match input.role {
                Role::Real(slot) => bindings.numbers[slot] = Number::of(&fact)?.node,
                Role::Array(array) if element_tag(tag).is_some() => {
                    let pointer = fact.node();
                    bindings.arrays[array] = Some(Source::Array { pointer, tag, variable });
                }
                Role::Range(array, slot) => {
                    for (number, offset) in
                        bindings.numbers[slot..].iter_mut().zip(memory::RANGE_BOUNDS)
                    {
                        *number = self.emit(
                            Op::Header(Width::Double, offset),
                            Repr::Float,
                            &[fact.node()],
                        );
                    }
                    let count = self.header_word(fact.node(), memory::RANGE_COUNT);
                    self.guard_within(count, Interval::new(0, WHOLES.high), Reason::Shape);
                    bindings.numbers[slot + 3] = self.offset(count, -1);
                    bindings.arrays[array] = Some(Source::Range(count));
                }
                _ => return None,
            }
        }
        prelude.steps.iter().try_for_each(|(step, to)| self.take_step(&mut bindings, step, *to))?;
        Some(bindings)
    }

    fn take_step(&mut self, bindings: &mut Bindings, step: &Step, to: usize) -> Option<()> {
        match *step {
            Step::Apply(operation, arguments) => {
                let arguments = arguments.map(|slot| bindings.numbers[slot]);
                bindings.numbers[to] = self.kernel_operation(operation, arguments);
            }
            Step::Refuse(mask) => {
                let bits = self.bits(bindings.numbers[mask]);
                self.guard_equal(bits, 0, Reason::Domain);
            }
            Step::Extent { array, position, count } => {
                bindings.numbers[to] =
                    self.source_extent(bindings.arrays[array]?, position, count)?;
            }
            Step::Element { ref operand, .. } => {
                let Source::Array { pointer, tag, .. } = bindings.arrays[operand.array]? else {
                    return None;
                };
                let offset = |subscript: &Subscript| match *subscript {
                    Subscript::One(number) => Some(self.offset(bindings.integers[number], -1)),
                    _ => None,
                };
                let offsets = operand.subscripts.iter().map(offset).collect::<Option<Vec<_>>>()?;
                let (position, width) =
                    (self.position(pointer, tag, &offsets), width_of(element_tag(tag)?));
                let data = self.header(pointer, memory::DATA);
                let place = self.element_place(Region::Elements, data, position, width.bytes());
                bindings.numbers[to] = self.load(width, place);
            }
            Step::Whole(slot) => {
                bindings.integers[to] = self.narrowed(bindings.numbers[slot], Interval::SHORT);
                self.guard_within(bindings.integers[to], WHOLES, Reason::Integer);
            }
            Step::Count(bounds) => {
                let [start, step, limit] = bounds.map(|integer| bindings.integers[integer]);
                let ([from, past], stride) = match self.graph.integer_of(step) {
                    Some(step @ ..0) => ([limit, start], self.int(-step)),
                    _ => ([start, limit], step),
                };
                self.guard_within(stride, Interval::new(1, i64::MAX), Reason::Sign);
                self.graph.integer_of(stride).is_none_or(|stride| stride > 0).then_some(())?;
                let distance = self.int_op(IntOp::Sub, past, from);
                let steps = self.int_op(IntOp::Div, distance, stride);
                let count = self.offset(steps, 1);
                bindings.integers[to] = self.int_op_with(IntOp::Max, count, 0);
            }
            Step::Range(..) => return None,
        }
        Some(())
    }

    fn bits(&mut self, number: Node) -> Node {
        let real = self.as_float(number);
        self.reinterpret(real)
    }

    fn kernel_operation(&mut self, operation: Operation, [a, b, c]: [Node; 3]) -> Node {
        let on_floats = |builder: &mut Self, op: Op, numbers: &[Node]| {
            let reals: Vec<_> = numbers.iter().map(|&number| builder.as_float(number)).collect();
            builder.emit(op, Repr::Float, &reals)
        };
        let on_bits = |builder: &mut Self, op: IntOp, flip: i64| {
            let (a, b) = (builder.bits(a), builder.bits(b));
            let a = builder.int_op_with(IntOp::Xor, a, flip);
            let bits = builder.int_op(op, a, b);
            builder.reinterpret(bits)
        };
        let mask = |builder: &mut Self, comparison: Comparison| {
            let (a, b, zero) = (builder.as_float(a), builder.as_float(b), builder.int(0));
            let truth = builder.compare(comparison, a, b);
            let bits = builder.int_op(IntOp::Sub, zero, truth);
            builder.reinterpret(bits)
        };
        let are_integers = self.is_int(a) && self.is_int(b);
        match operation {
            Operation::Add => self.on_doubles(FloatOp::Add, a, b),
            Operation::Subtract => self.on_doubles(FloatOp::Sub, a, b),
            Operation::Multiply => self.on_doubles(FloatOp::Mul, a, b),
            Operation::Divide => on_floats(self, Op::Float(FloatOp::Div), &[a, b]),
            Operation::Lesser if are_integers => self.int_op(IntOp::Min, a, b),
            Operation::Greater if are_integers => self.int_op(IntOp::Max, a, b),
            Operation::Lesser => on_floats(self, Op::Float(FloatOp::Min), &[a, b]),
            Operation::Greater => on_floats(self, Op::Float(FloatOp::Max), &[a, b]),
            Operation::And => on_bits(self, IntOp::And, 0),
            Operation::Or => on_bits(self, IntOp::Or, 0),
            Operation::Xor => on_bits(self, IntOp::Xor, 0),
            Operation::AndNot => on_bits(self, IntOp::And, -1),
            Operation::IsLess => mask(self, Comparison::Less),
            Operation::IsLessEqual => mask(self, Comparison::LessEqual),
            Operation::IsEqual => mask(self, Comparison::Equal),
            Operation::IsNotEqual => mask(self, Comparison::NotEqual),
            Operation::Sqrt => on_floats(self, Op::Float(FloatOp::Sqrt), &[a]),
            Operation::Floor => on_floats(self, Op::Float(FloatOp::Floor), &[a]),
            Operation::Ceil => on_floats(self, Op::Float(FloatOp::Ceil), &[a]),
            Operation::Truncate => on_floats(self, Op::Float(FloatOp::Trunc), &[a]),
            Operation::ToSingle => on_floats(self, Op::Float(FloatOp::RoundToSingle), &[a]),
            Operation::Select => {
                let (mask, yes, no) = (self.bits(a), self.as_float(b), self.as_float(c));
                let is_set = self.compare_with(Comparison::NotEqual, mask, 0);
                self.select(is_set, yes, no)
            }
            Operation::Call(function, _) => on_floats(self, Op::Math(function as usize), &[a]),
            Operation::CallWithTwo(function) => {
                on_floats(self, Op::Math(function as usize), &[a, b])
            }
        }
    }

    fn source_extent(&mut self, source: Source, position: usize, count: usize) -> Option<Node> {
        match source {
            Source::Array { pointer, tag, .. } => {
                let array =
                    Fact::new(Kind::reference(tag, Hold::Borrowed, Detail::Unknown), &[pointer]);
                self.subscript_extent(&array, position, count)
            }
            Source::Range(length) if position == 1 || count == 1 => Some(length),
            Source::Range(_) => Some(self.int(1)),
        }
    }

    /// The rows and columns of the result, then the address and the stride of each line.
    fn locate(&mut self, plan: &Plan, bindings: &Bindings, wants_array: bool) -> Option<Vec<Node>> {
        let lines = plan.operands.iter().map(|operand| self.line(operand, bindings));
        let mut lines = lines.collect::<Option<Vec<_>>>()?;
        for pair in lines.windows(2) {
            (0..2).for_each(|axis| self.guard_same(pair[0].size[axis], pair[1].size[axis]));
        }
        let size = match (plan.outcome, lines.first().map(|line| line.size)) {
            (Outcome::Slice(target), size) => {
                let line = self.line(target, bindings)?;
                if let Some(size @ [rows, columns]) = size {
                    if target.subscripts.len() > 1 {
                        self.guard_vector(size);
                    }
                    let counts =
                        [[rows, columns], line.size].map(|[a, b]| self.int_op(IntOp::Mul, a, b));
                    self.guard_same(counts[0], counts[1]);
                }
                lines.push_mut(line).size
            }
            (Outcome::Reduced(_), size) => {
                self.guard_vector(size?);
                size?
            }
            (Outcome::Whole, size) => {
                let size @ [rows, columns] = size?;
                if wants_array {
                    let count = self.int_op(IntOp::Mul, rows, columns);
                    let is_array = self.compare_with(Comparison::NotEqual, count, 1);
                    self.guard(is_array, Reason::Magnitude);
                }
                size
            }
        };
        Some(
            size.into_iter()
                .chain(lines.iter().flat_map(|line| [line.address, line.stride]))
                .collect(),
        )
    }

    fn guard_same(&mut self, a: Node, b: Node) {
        let is_same = self.compare(Comparison::Equal, a, b);
        self.guard(is_same, Reason::Shape);
    }

    fn guard_vector(&mut self, size: [Node; 2]) {
        let [is_row, is_column] =
            size.map(|extent| self.compare_with(Comparison::Equal, extent, 1));
        let is_vector = self.int_op(IntOp::Or, is_row, is_column);
        self.guard(is_vector, Reason::Shape);
    }

    fn line(&mut self, selection: &Selection, bindings: &Bindings) -> Option<Line> {
        let Source::Array { pointer, .. } = bindings.arrays[selection.array]? else { return None };
        self.guard_rank(pointer, 2);
        let (height, width, one) = (self.extent(pointer, 0), self.extent(pointer, 1), self.int(1));
        let (offset, step, mut size) = match selection.subscripts[..] {
            [] => {
                if selection.transposed {
                    self.guard_vector([height, width]);
                }
                (self.int(0), one, [height, width])
            }
            [only] => {
                let length = self.header(pointer, memory::LENGTH);
                let Run { offset, step, count } = self.run_of(only, length, bindings)?;
                let is_narrow = self.compare_with(Comparison::Equal, width, 1);
                let is_tall = self.compare_with(Comparison::NotEqual, height, 1);
                let is_column = match only {
                    Subscript::All => one,
                    _ => self.int_op(IntOp::And, is_narrow, is_tall),
                };
                (
                    offset,
                    step,
                    [self.select(is_column, count, one), self.select(is_column, one, count)],
                )
            }
            [first, second] => {
                let down = self.run_of(first, height, bindings)?;
                let across = self.run_of(second, width, bindings)?;
                let step = match (first, second) {
                    (Subscript::One(_), _) => self.int_op(IntOp::Mul, across.step, height),
                    _ => {
                        self.guard_equal(across.count, 1, Reason::Shape);
                        down.step
                    }
                };
                let column = self.int_op(IntOp::Mul, across.offset, height);
                (self.int_op(IntOp::Add, column, down.offset), step, [down.count, across.count])
            }
            _ => return None,
        };
        if selection.transposed {
            size.reverse();
        }
        let [bytes, stride] =
            [offset, step].map(|it| self.int_op_with(IntOp::Mul, it, selection.size as i64));
        let data = self.header(pointer, memory::DATA);
        Some(Line { address: self.int_op(IntOp::Add, data, bytes), stride, size })
    }

    fn run_of(&mut self, subscript: Subscript, extent: Node, bindings: &Bindings) -> Option<Run> {
        let (zero, one) = (self.int(0), self.int(1));
        Some(match subscript {
            Subscript::All => Run { offset: zero, step: one, count: extent },
            Subscript::One(number) => {
                let offset = self.offset(bindings.integers[number], -1);
                self.guard_below(offset, extent);
                Run { offset, step: one, count: one }
            }
            Subscript::Span { first, step, count } => {
                let [first, step, count] = [first, step, count].map(|at| bindings.integers[at]);
                let moves = self.compare_with(Comparison::NotEqual, step, 0);
                self.guard(moves, Reason::Bounds);
                let (offset, steps, exit) =
                    (self.offset(first, -1), self.offset(count, -1), self.exit(Reason::Bounds));
                let reach = self.check(Op::CheckedMul, &[steps, step], exit);
                let last = self.int_op(IntOp::Add, offset, reach);
                let is_empty = self.compare_with(Comparison::Equal, count, 0);
                for end in [offset, last] {
                    let is_inside = self.compare(Comparison::Below, end, extent);
                    let is_valid = self.int_op(IntOp::Or, is_inside, is_empty);
                    self.guard(is_valid, Reason::Bounds);
                }
                Run { offset, step, count }
            }
            Subscript::Moving { .. } => return None,
        })
    }

    /// An array that is about to be released, and that the result may be written over.
    fn spare(&mut self, plan: &Plan, bindings: &Bindings, result: Tag) -> Option<Node> {
        let keeps_pace = |owner: usize| {
            bindings.arrays.iter().enumerate().all(|(array, source)| match *source {
                Some(Source::Array { variable, .. }) if variable == owner => {
                    plan.keeps_pace_with(array)
                }
                _ => true,
            })
        };
        let mut owners = plan.dying.iter().chain([&plan.variable]).filter(|&&it| keeps_pace(it));
        owners.find_map(|&owner| match *self.fact(owner as Register) {
            Fact { kind: Kind::Reference(Reference { tag, hold: Hold::Owned, .. }), ref nodes } => {
                (tag == result).then(|| nodes[0])
            }
            Fact { kind: Kind::Stored(tags), .. } if tags.contains(result) => {
                let old = self.load_dynamic(self.place_of(self.slot_of(owner as Register)), tags);
                let (suits, none) =
                    (self.compare_with(Comparison::Equal, old.node(), result as i64), self.int(0));
                Some(self.select(suits, old.nodes[1], none))
            }
            _ => None,
        })
    }
}
