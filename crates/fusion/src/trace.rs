//! Follows operations without running them, and shows each to a kernel's builder.

use ottava_kernels::{Builder, Place, Reduction, Term};
use ottava_value::index::is_colon;
use ottava_value::{Tag, Value};
use ottava_vm::Vm;
use ottava_vm::bytecode::{
    EndCandidate, Op, Operand, RangeOperands, Register, Results, Step, StepKind,
};
use ottava_vm::native::Activation;

use crate::functions::{Meaning, Names, meaning};

/// `None` is a colon.
pub type Subscripts = Vec<Option<Term>>;

/// What an operation does.
pub enum Effect {
    Set(Register, Term),
    Reduce { to: Register, reduction: Reduction, arguments: Vec<Term>, axis: Option<usize> },
    Store { base: Term, subscripts: Subscripts, value: Term },
}

#[derive(Clone)]
pub struct Trace<'a> {
    here: Activation<'a>,
    pub builder: Builder,
    pub names: Names,
    /// The registers that have been set, and not yet consumed.
    pub terms: Vec<(Register, Term)>,
    /// The temporaries from before the trace that it consumes.
    pub dying: Vec<usize>,
    /// Variables that would hold what an earlier pass of a loop has left in them.
    pub carried: Vec<Register>,
}

impl<'a> Trace<'a> {
    pub fn new(here: Activation<'a>, builder: Builder) -> Self {
        let (terms, dying, carried) = Default::default();
        Self { here, builder, names: Names::default(), terms, dying, carried }
    }

    pub fn set(&mut self, register: Register, term: Term) {
        self.terms.retain(|(known, _)| *known != register);
        self.terms.push((register, term));
    }

    pub fn follow(&mut self, vm: &mut Vm, op: &Op) -> Option<Effect> {
        let (to, term) = match *op {
            Op::Move { to, from } => (to, self.term(vm, from)?),
            Op::Unary { operator, to, operand } => {
                let operand = self.term(vm, operand)?;
                (to, self.builder.unary(operator, &operand)?)
            }
            Op::Binary { operator, to, a, b } => {
                let (a, b) = (self.term(vm, a)?, self.term(vm, b)?);
                (to, self.builder.binary(operator, &a, &b)?)
            }
            Op::Range { to, range } => {
                let (start, step, limit) = self.bounds(vm, range)?;
                (to, self.builder.range(&start, step.as_ref(), &limit)?)
            }
            Op::End { to, ref candidates } => (to, self.end(vm, candidates)?),
            Op::Index {
                to,
                base,
                ref path,
                results: results @ (Results::One | Results::Inherited),
            } => {
                self.names.inherits_nargout |= results == Results::Inherited;
                match self.function_name(vm, base) {
                    Some(name) => return self.call(vm, to, name, path),
                    None => (to, self.read(vm, base, path)?),
                }
            }
            Op::Assign { base, ref path, value: Some(value), spread: false } => {
                let [fields @ .., Step { kind: StepKind::Paren(subscripts), .. }] = &path[..]
                else {
                    return None;
                };
                let base = self.field(vm, Operand::kept(base), fields)?;
                let value = self.term(vm, value)?;
                return Some(Effect::Store {
                    base,
                    subscripts: self.subscripts(vm, subscripts)?,
                    value,
                });
            }
            _ => return None,
        };
        Some(Effect::Set(to, term))
    }

    pub fn bounds(&mut self, vm: &Vm, range: RangeOperands) -> Option<(Term, Option<Term>, Term)> {
        let step = range.step.map_or(Some(None), |step| self.term(vm, step).map(Some))?;
        Some((self.term(vm, range.start)?, step, self.term(vm, range.limit)?))
    }

    pub fn term(&mut self, vm: &Vm, operand: Operand) -> Option<Term> {
        self.field(vm, operand, &[])
    }

    /// `steps` must all be the names of fields.
    fn field(&mut self, vm: &Vm, operand: Operand, steps: &[Step]) -> Option<Term> {
        let Some(register) = operand.register() else {
            let constant = self.constant(operand).filter(|_| steps.is_empty())?;
            return self.builder.constant(constant);
        };
        if let Some(position) = self.terms.iter().position(|(known, _)| *known == register) {
            let term = self.terms[position].1.clone();
            if operand.is_consumed() {
                self.terms.remove(position);
            }
            return steps.is_empty().then_some(term);
        }
        if self.carried.contains(&register) {
            return None;
        }
        self.dying.extend(operand.is_consumed().then_some(register as usize));
        let name = |step: &Step| {
            if let StepKind::Field(name) = &step.kind { Some(name.clone()) } else { None }
        };
        let fields = steps.iter().map(name).collect::<Option<_>>()?;
        self.builder.input(vm.registers(self.here), Place { variable: register as usize, fields })
    }

    fn constant(&self, operand: Operand) -> Option<&'a Value> {
        operand.is_constant().then(|| &self.here.function.code.constants[operand.index() as usize])
    }

    fn subscripts(&mut self, vm: &Vm, operands: &[Operand]) -> Option<Subscripts> {
        let subscript = |&operand: &Operand| match self.constant(operand) {
            Some(colon) if is_colon(colon) => Some(None),
            _ => self.term(vm, operand).map(Some),
        };
        operands.iter().map(subscript).collect()
    }

    fn read(&mut self, vm: &Vm, base: Operand, path: &[Step]) -> Option<Term> {
        let [fields @ .., Step { kind: StepKind::Paren(subscripts), .. }] = path else {
            return self.field(vm, base, path);
        };
        let (array, subscripts) = (self.field(vm, base, fields)?, self.subscripts(vm, subscripts)?);
        self.builder.index(&array, &subscripts)
    }

    fn end(&mut self, vm: &mut Vm, candidates: &[EndCandidate]) -> Option<Term> {
        for &EndCandidate { base, ref prefix, position, count } in candidates {
            let Some(name) = self.function_name(vm, base) else {
                let array = self.field(vm, base, prefix)?;
                return self.builder.extent(&array, position as usize, count as usize);
            };
            self.names.look_up(vm, self.here, name)?;
        }
        None
    }

    fn function_name(&self, vm: &Vm, operand: Operand) -> Option<Register> {
        operand.register().filter(|&register| {
            self.here.function.code.is_named(register)
                && !vm.registers(self.here)[register as usize].is_defined()
                && !self.carried.contains(&register)
        })
    }

    fn call(&mut self, vm: &mut Vm, to: Register, name: Register, path: &[Step]) -> Option<Effect> {
        let operands = match path {
            [] => &[][..],
            [Step { kind: StepKind::Paren(operands), .. }] => operands,
            _ => return None,
        };
        let builtin = self.names.look_up(vm, self.here, name)?;
        let term = match meaning(builtin, operands.len())? {
            Meaning::Reduction(reduction) => return self.reduce(vm, to, reduction, operands),
            Meaning::Constant => self.builder.constant(&vm.call_without_frames(builtin, &[]).ok()?),
            Meaning::Elementwise(function) => {
                let arguments = self.all_terms(vm, operands)?;
                self.builder.call(function, &arguments)
            }
            Meaning::Extent { position, count } => {
                let array = self.term(vm, operands[0])?;
                self.builder.extent(&array, position, count)
            }
            Meaning::Size => {
                let (array, axis) = (self.term(vm, operands[0])?, self.axis(operands[1])?);
                self.builder.extent(&array, axis, axis + 2)
            }
            Meaning::Length => {
                let array = self.term(vm, operands[0])?;
                self.builder.length(&array)
            }
        };
        Some(Effect::Set(to, term?))
    }

    fn reduce(
        &mut self,
        vm: &Vm,
        to: Register,
        reduction: Reduction,
        operands: &[Operand],
    ) -> Option<Effect> {
        let (arrays, rest) = operands.split_at(if reduction == Reduction::Dot { 2 } else { 1 });
        let is_blank = |value: &Value| value.tag() == Tag::DoubleArray && value.is_empty();
        let axis = match *rest {
            [] => None,
            [axis] => Some(self.axis(axis)?),
            [blank, axis] if self.constant(blank).is_some_and(is_blank) => Some(self.axis(axis)?),
            _ => return None,
        };
        Some(Effect::Reduce { to, reduction, arguments: self.all_terms(vm, arrays)?, axis })
    }

    fn all_terms(&mut self, vm: &Vm, operands: &[Operand]) -> Option<Vec<Term>> {
        operands.iter().map(|&operand| self.term(vm, operand)).collect()
    }

    /// Counted from 0, from a constant.
    fn axis(&self, operand: Operand) -> Option<usize> {
        let Value::Double(number) = *self.constant(operand)? else { return None };
        (0..4).find(|&axis| (axis + 1) as f64 == number)
    }
}
