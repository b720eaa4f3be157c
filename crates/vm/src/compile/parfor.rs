//! `parfor`: a `for` loop inside another, which asks a built-in for the next stretch of
//! iterations until there are no more. The built-in may have workers run some instead.

use ottava_syntax::ast::{Block, Expression, ExpressionKind, Parallel, Target};

use super::access::path_of;
use super::{Compiler, UNRESOLVED, names};
use crate::bytecode::{
    HandlerKind, Op, Operand, RangeOperands, Register, Results, StepKind, for_state,
};

/// `loop = begin (workers, bounds...)` and `[runs, start, limit] = next (loop)`.
pub const PARFOR_FUNCTIONS: [&str; 2] = ["__parfor__", "__parfor_next__"];

impl Compiler {
    pub(super) fn parfor(
        &mut self,
        variable: &Target,
        values: &Expression,
        body: &Block,
        parallel: &Parallel,
    ) {
        let [begin, next] = PARFOR_FUNCTIONS;
        let (schedule, held_step) = (self.temporaries(1), self.temporaries(1));
        let range = self.scoped(|compiler| {
            let workers = compiler.most_workers(parallel);
            compiler.copies_variables = names::assigns_midway(values);
            let (bounds, range) = match &values.unparenthesized().kind {
                ExpressionKind::Range { start, step, limit } => {
                    let mut range = compiler.range_operands(start, step.as_deref(), limit);
                    if let Some(from) = range.step.filter(|step| !step.is_constant()) {
                        compiler.emit(Op::Move { to: held_step, from });
                        range.step = Some(Operand::kept(held_step));
                    }
                    let step = range.step.unwrap_or_else(|| compiler.constant(1.0));
                    (vec![workers, range.start, step, range.limit], Some(range))
                }
                _ => (vec![workers, compiler.operand(values)], None),
            };
            compiler.call_built_in(schedule, begin, bounds, Results::One);
            range
        });

        let (state, runs) = (self.temporaries(for_state::SIZE), self.temporaries(3));
        let header = self.here();
        self.call_built_in(
            runs,
            next,
            vec![Operand::kept(schedule)],
            Results::Several { count: 3, ignored: 0 },
        );
        let [condition, start, limit] = [runs, runs + 1, runs + 2].map(Operand::consumed);
        let mut over = vec![self.jump(Op::Branch { condition, when: false, target: UNRESOLVED })];
        let empty = self.jump(match range {
            Some(range) => Op::ForRange {
                state,
                range: RangeOperands { start, limit, ..range },
                target: UNRESOLVED,
            },
            None => Op::ForEach { state, values: start, target: UNRESOLVED },
        });
        let done = self.passes(variable, state, empty, body, Some(&mut over));
        self.land_all(done);
        self.emit(Op::EndFor { state });
        self.emit(Op::Clear { register: runs + 2 });
        self.emit(Op::Loop { target: header });
        self.land_all(over);
        self.emit(Op::EndFor { state });
        for register in [schedule, held_step, runs + 1, runs + 2] {
            self.emit(Op::Clear { register });
        }
    }

    /// Octave does not evaluate the number of workers, so one that fails means no limit.
    fn most_workers(&mut self, parallel: &Parallel) -> Operand {
        let unlimited = self.constant(f64::INFINITY);
        let Some(workers) = &parallel.workers else { return unlimited };
        let (to, start) = (self.temporaries(1), self.here());
        self.copies_variables = names::assigns_midway(workers);
        self.scoped(|compiler| {
            let from = compiler.operand(workers);
            compiler.emit(Op::Move { to, from });
        });
        let evaluated = self.skip();
        self.add_handler(start, HandlerKind::Catch(None));
        self.emit(Op::Move { to, from: unlimited });
        self.land(evaluated);
        Operand::consumed(to)
    }

    fn call_built_in(
        &mut self,
        to: Register,
        name: &str,
        arguments: Vec<Operand>,
        results: Results,
    ) {
        let (base, path) = (
            Operand::kept(self.names.register(name)),
            path_of([StepKind::Paren(arguments.into())]),
        );
        self.emit(Op::Index { to, base, path, results });
    }
}
