//! Index chains, calls and `end`.

use ottava_syntax::ast::{self, Expression, ExpressionKind, Number, UnaryOperator};
use ottava_syntax::walk;
use ottava_value::Value;

use super::Compiler;
use super::names::{any_part, step_expressions};
use crate::bytecode::{EndCandidate, Op, Operand, Path, Register, Results, Step, StepKind};

/// A subscript list that is being compiled, to which an `end` may refer.
pub struct EndContext {
    base: Operand,
    prefix: Vec<StepKind>,
    position: u32,
    count: u32,
}

impl Compiler {
    pub(super) fn index(
        &mut self,
        to: Register,
        base: &Expression,
        mut steps: &[ast::Step],
        results: Results,
    ) -> Op {
        let mut base = match &base.kind {
            ExpressionKind::Identifier(name) => {
                let base = Operand::kept(self.names.register(name));
                if let Some(integer) = exact_conversion_argument(name, steps) {
                    let path = path_of([StepKind::Paren([self.constant(integer)].into())]);
                    return Op::Index { to, base, path, results };
                }
                base
            }
            ExpressionKind::Superclass { .. } | ExpressionKind::Metaclass(_) => {
                Operand::kept(self.names.register(&base.to_string()))
            }
            _ => self.operand(base),
        };
        while let Some(length) = self.split_point(base, steps) {
            let partial = self.temporaries(1);
            self.scoped(|compiler| {
                let path = path_of(compiler.steps(base, &steps[..length]));
                compiler.emit(Op::Index { to: partial, base, path, results: Results::One });
            });
            (base, steps) = (Operand::consumed(partial), &steps[length..]);
        }
        Op::Index { to, base, path: path_of(self.steps(base, steps)), results }
    }

    /// A chain is applied whole, after all its subscripts are known, which is what an object's
    /// `subsref` expects. It is split where a subscript needs the value so far for `end`, or may
    /// call a function that must run after the one at the start of the chain.
    fn split_point(&self, base: Operand, steps: &[ast::Step]) -> Option<usize> {
        let named = base.register().filter(|&register| register < self.names.count());
        let may_be_function = named.is_some_and(|register| !self.names.is_assigned(register));
        // In a variable, `end` finds its way through fields and cells again, which calls nothing.
        let is_variable = named.is_some() && !may_be_function;
        let is_retraced = |index: usize| {
            is_variable && !steps[..index].iter().any(|step| matches!(step, ast::Step::Paren(_)))
        };
        let may_call = |part: &Expression| match &part.kind {
            ExpressionKind::Identifier(name) => !self.names.is_assigned(self.names.register(name)),
            _ => false,
        };
        let first = match may_be_function {
            true => steps.iter().position(|step| matches!(step, ast::Step::Paren(_)))? + 1,
            false => 1,
        };
        (first..steps.len()).find(|&index| {
            let after_call = may_be_function && index == 1;
            step_expressions(&steps[index..=index]).any(|argument| {
                !is_retraced(index) && self.has_free_end(argument)
                    || after_call && any_part(argument, &may_call)
            })
        })
    }

    /// Whether it holds an `end` that no variable within it claims.
    fn has_free_end(&self, expression: &Expression) -> bool {
        if let ExpressionKind::Index { base, .. } = &expression.kind
            && let ExpressionKind::Identifier(name) = &base.kind
            && self.names.is_assigned(self.names.register(name))
        {
            return false;
        }
        let mut found = matches!(expression.kind, ExpressionKind::End);
        walk::for_each_child(expression, &mut |child| found = found || self.has_free_end(child));
        found
    }

    /// Evaluates the subscripts of a chain that starts at `base`.
    pub(super) fn steps(&mut self, base: Operand, steps: &[ast::Step]) -> Vec<StepKind> {
        let base = base.without_consuming();
        self.end_contexts.push(EndContext { base, prefix: Vec::new(), position: 0, count: 0 });
        for step in steps {
            let compiled = match step {
                ast::Step::Paren(arguments) => StepKind::Paren(self.subscripts(arguments)),
                ast::Step::Brace(arguments) => StepKind::Brace(self.subscripts(arguments)),
                ast::Step::Field(name) => StepKind::Field(name.clone()),
                ast::Step::DynamicField(name) => {
                    self.end_context().count = 0;
                    StepKind::DynamicField(self.operand(name))
                }
            };
            self.end_context().prefix.push(compiled);
        }
        self.end_contexts.pop().expect("pushed above").prefix
    }

    fn end_context(&mut self) -> &mut EndContext {
        self.end_contexts.last_mut().expect("a chain is being compiled")
    }

    fn subscripts(&mut self, arguments: &[Expression]) -> Box<[Operand]> {
        self.end_context().count = arguments.len() as u32;
        let compile = |(argument, position)| {
            self.end_context().position = position;
            self.operand(argument)
        };
        arguments.iter().zip(0..).map(compile).collect()
    }

    pub(super) fn end(&mut self, to: Register) -> Op {
        let contexts = self.end_contexts.iter().rev().filter(|context| context.count > 0);
        let candidates = contexts.map(|context| EndCandidate {
            base: context.base,
            prefix: borrowed_path(&context.prefix),
            position: context.position,
            count: context.count,
        });
        Op::End { to, candidates: candidates.collect() }
    }
}

pub fn path_of(steps: impl IntoIterator<Item = StepKind>) -> Path {
    steps.into_iter().map(|kind| Step { kind, seen: Default::default() }).collect()
}

/// The same chain, for a use that is not the last.
pub fn borrowed_path(steps: &[StepKind]) -> Path {
    let borrow = |operands: &[Operand]| operands.iter().map(|o| o.without_consuming()).collect();
    path_of(steps.iter().map(|step| match step {
        StepKind::Paren(operands) => StepKind::Paren(borrow(operands)),
        StepKind::Brace(operands) => StepKind::Brace(borrow(operands)),
        StepKind::Field(name) => StepKind::Field(name.clone()),
        StepKind::DynamicField(name) => StepKind::DynamicField(name.without_consuming()),
    }))
}

/// `int64 (9007199254740993)` converts the literal itself, not the double nearest to it.
fn exact_conversion_argument(function: &str, steps: &[ast::Step]) -> Option<Value> {
    let ("int64" | "uint64", [ast::Step::Paren(arguments)]) = (function, steps) else {
        return None;
    };
    let [argument] = &arguments[..] else { return None };
    let wide = |expression: &Expression| match expression.kind {
        ExpressionKind::Number { value: Number::Wide(integer), .. } => Some(integer),
        _ => None,
    };
    match &argument.kind {
        ExpressionKind::Unary(UnaryOperator::Negate, operand) => {
            Some(Value::Int64(0i64.saturating_sub_unsigned(wide(operand)?)))
        }
        _ => wide(argument).map(Value::UInt64),
    }
}
