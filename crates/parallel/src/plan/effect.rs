//! Splits an assignment into the parts that a worker evaluates and the rest, which is replayed.
//!
//! The log is a cell array. An entry holds the number of its statement, unless the body has only
//! one, then the loop variable, then the parts.

use ottava_syntax::ast::{
    BinaryOperator, Block, Branch, Expression, ExpressionKind, Name, StatementKind, Step, Target,
};
use ottava_syntax::walk;

use super::roles::{Role, Roles, carried, mentions};
use super::tree::At;
use crate::Refusal;

pub const LOG: &str = "~log";
pub const LOGGED: &str = "~logged";
pub const REPLAYED: &str = "~replayed";

/// The functions through which a reduction may pass. They have no effects, so the caller can run
/// them out of step with the workers.
const REDUCERS: [&str; 25] = [
    "and",
    "bitand",
    "bitor",
    "bitxor",
    "cat",
    "gcd",
    "horzcat",
    "hypot",
    "intersect",
    "lcm",
    "max",
    "min",
    "minus",
    "mod",
    "mtimes",
    "numel",
    "or",
    "plus",
    "rem",
    "setdiff",
    "strcat",
    "times",
    "union",
    "vertcat",
    "xor",
];

pub struct Assignment<'a> {
    pub target: &'a Target,
    pub operator: Option<BinaryOperator>,
    pub value: &'a Expression,
}

/// The replay of one statement.
pub struct Effect {
    statements: Block,
    pub length: usize,
}

pub struct Splitter<'a> {
    pub variable: &'a Name,
    pub roles: &'a Roles,
    /// The number that marks the entry, if entries need marks.
    pub mark: Option<usize>,
    pub at: At,
}

/// One pass over an assignment, which writes the remainder in terms of `cursor`.
struct Split<'a> {
    splitter: &'a Splitter<'a>,
    /// The variable that only the caller has, if the target is one.
    absent: Option<&'a Name>,
    cursor: &'static str,
    parts: Vec<Expression>,
    /// Here an `end` inside any call may belong to the target.
    in_target: bool,
}

impl Splitter<'_> {
    /// What the worker runs instead of the assignment, and what the caller replays.
    pub fn split(&self, assignment: &Assignment) -> Result<(Block, Effect), Refusal> {
        let (at, name) = (self.at, &assignment.target.name);
        let absent = Some(name).filter(|_| self.roles[name] == Role::Deferred);
        let pass = |cursor| -> Result<_, Refusal> {
            let parts =
                self.mark.map(|mark| at.number(mark)).into_iter().chain([at.name(self.variable)]);
            let mut split =
                Split { splitter: self, absent, cursor, parts: parts.collect(), in_target: true };
            let target = at.target(name, split.steps(&assignment.target.steps)?);
            split.in_target = false;
            let remainder =
                at.store(target, assignment.operator, split.remainder(assignment.value)?);
            let advance = at.assign(cursor, at.sum(cursor, split.parts.len()));
            Ok((split.parts, remainder, advance))
        };
        let (parts, remainder, advance) = pass(LOGGED)?;
        let length = parts.len();
        let log = |(part, offset)| at.store(at.target(LOG, entry(LOGGED, offset, at)), None, part);
        let logging = parts.into_iter().zip(1..).map(log);
        let own_copy = absent.is_none().then_some(remainder);
        let in_worker = logging.chain(own_copy).chain([advance]).collect();

        let (_, remainder, advance) = pass(REPLAYED)?;
        let iteration = at.index(LOG, entry(REPLAYED, 1 + usize::from(self.mark.is_some()), at));
        let statements = vec![at.assign(self.variable, iteration), remainder, advance];
        Ok((in_worker, Effect { statements, length }))
    }
}

impl Split<'_> {
    fn remainder(&mut self, expression: &Expression) -> Result<Expression, Refusal> {
        use ExpressionKind::*;
        if !self.must_wait(expression) {
            return Ok(self.logged(expression.clone(), false));
        }
        let kind = match &expression.kind {
            End | Identifier(_) => expression.kind.clone(),
            Parenthesized(inner) => Parenthesized(self.remainder(inner)?.into()),
            Unary(operator, operand) => Unary(*operator, self.remainder(operand)?.into()),
            Binary(operator, a, b) => {
                Binary(*operator, self.remainder(a)?.into(), self.remainder(b)?.into())
            }
            Range { start, step, limit } => Range {
                start: self.remainder(start)?.into(),
                step: step.as_ref().map(|step| self.remainder(step)).transpose()?.map(Box::new),
                limit: self.remainder(limit)?.into(),
            },
            Matrix(rows) => Matrix(self.rows(rows)?),
            Cell(rows) => Cell(self.rows(rows)?),
            Index { base, steps } if matches!(&base.kind, Identifier(name) if self.may_apply(name)) => {
                Index { base: base.clone(), steps: self.steps(steps)? }
            }
            _ => {
                return Err(self.absent.map_or_else(
                    || "it uses 'end' in a way that is not sliced".into(),
                    |name| carried(name),
                ));
            }
        };
        Ok(Expression { kind, position: expression.position })
    }

    /// Whether it mentions the absent variable, or has an `end` that belongs to the target.
    fn must_wait(&self, expression: &Expression) -> bool {
        mentions(expression).iter().any(|mention| Some(mention.name()) == self.absent)
            || self.has_free_end(expression)
    }

    fn has_free_end(&self, expression: &Expression) -> bool {
        let mut found = matches!(expression.kind, ExpressionKind::End);
        if let ExpressionKind::Index { base, .. } = &expression.kind
            && !self.in_target
            && !matches!(&base.kind, ExpressionKind::Identifier(name) if self.may_apply(name))
        {
            return false;
        }
        walk::for_each_child(expression, &mut |child| found = found || self.has_free_end(child));
        found
    }

    fn may_apply(&self, name: &Name) -> bool {
        Some(name) == self.absent
            || REDUCERS.contains(&&**name) && self.splitter.roles.get(name) == Some(&Role::Input)
    }

    fn rows(&mut self, rows: &[Vec<Expression>]) -> Result<Vec<Vec<Expression>>, Refusal> {
        rows.iter().map(|row| self.list(row)).collect()
    }

    fn steps(&mut self, steps: &[Step]) -> Result<Vec<Step>, Refusal> {
        let split = |step: &Step| {
            Ok(match step {
                Step::Paren(subscripts) => Step::Paren(self.list(subscripts)?),
                Step::Brace(subscripts) => Step::Brace(self.list(subscripts)?),
                Step::Field(_) => step.clone(),
                Step::DynamicField(name) => Step::DynamicField(self.remainder(name)?),
            })
        };
        steps.iter().map(split).collect()
    }

    /// Here one expression may stand for several values, or none.
    fn list(&mut self, members: &[Expression]) -> Result<Vec<Expression>, Refusal> {
        let split = |member: &Expression| match &member.unparenthesized().kind {
            ExpressionKind::Index { steps, .. }
                if !matches!(steps.last(), Some(Step::Paren(_))) && !self.must_wait(member) =>
            {
                Ok(self.logged(member.clone(), true))
            }
            _ => self.remainder(member),
        };
        members.iter().map(split).collect()
    }

    fn logged(&mut self, part: Expression, is_list: bool) -> Expression {
        let at = At(part.position);
        match &part.kind {
            ExpressionKind::Number { .. } | ExpressionKind::Text { .. } | ExpressionKind::Colon => {
                return part;
            }
            ExpressionKind::Matrix(rows) if rows.iter().all(Vec::is_empty) => return part,
            ExpressionKind::Identifier(name) if name == self.splitter.variable => return part,
            _ => {}
        }
        let mut steps = entry(self.cursor, self.parts.len() + 1, at);
        if is_list {
            self.parts.push(at.index("__list_as_cell__", vec![Step::Paren(vec![part])]));
            steps.push(Step::Brace(vec![at.expression(ExpressionKind::Colon)]));
        } else {
            self.parts.push(part);
        }
        at.index(LOG, steps)
    }
}

fn entry(cursor: &str, offset: usize, at: At) -> Vec<Step> {
    vec![Step::Brace(vec![at.sum(cursor, offset)])]
}

/// The loop that applies a log to the caller's variables.
pub fn replay(effects: Vec<Effect>, at: At) -> Block {
    let case = |(effect, mark): (Effect, usize)| Branch {
        test: at.number(mark),
        body: effect.statements,
        position: at.0,
    };
    let mut cases: Vec<_> = effects.into_iter().zip(1..).map(case).collect();
    let body = match cases.len() {
        1 => cases.remove(0).body,
        _ => {
            let subject = at.index(LOG, entry(REPLAYED, 1, at));
            vec![at.statement(StatementKind::Switch { subject, cases, otherwise: None })]
        }
    };
    let condition = at.binary(BinaryOperator::Less, at.name(REPLAYED), at.name(LOGGED));
    vec![at.assign(REPLAYED, at.number(0)), at.statement(StatementKind::While { condition, body })]
}
