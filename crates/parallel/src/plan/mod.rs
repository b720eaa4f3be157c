//! Decides whether the iterations of a loop are independent, and splits its body in two.
//!
//! Workers run the body, but only log its assignments to results and reductions. The caller
//! replays the logs in iteration order, so every class conversion, growth and rounding is the
//! serial loop's. Partial sums for each worker would cost less for each iteration, but would differ
//! from Octave's in the last bits, and need a rule for every operator and class.

mod effect;
mod rewrite;
mod roles;
mod tree;

use std::collections::BTreeSet;

use ottava_syntax::ast::{
    self, Block, Expression, ExpressionKind, Name, Position, Statement, StatementKind, Target,
};

use self::effect::{LOG, LOGGED};
use self::rewrite::Rewritten;
use self::roles::Role;
use self::tree::At;
use crate::Refusal;

/// The variables that the replay reads: the log, and how much of it is filled.
pub const REPLAY_INPUTS: [&str; 2] = [LOG, LOGGED];
pub use self::effect::REPLAYED;

const BOUNDS: [&str; 3] = ["~start", "~step", "~limit"];
const FAILED: &str = "~failed";

pub struct Plan {
    pub variable: Name,
    /// Names that the body only reads: broadcast variables, sliced inputs and functions.
    pub inputs: Vec<Name>,
    pub offsets: Vec<Name>,
    /// Variables of which each iteration reads and writes its own part.
    pub sliced: Vec<Name>,
    /// Results and reductions, which workers never see.
    pub deferred: Vec<Name>,
    /// The loop variable comes first, then the others that every iteration assigns.
    pub temporaries: Vec<Name>,
    pub always_assigned: usize,
    /// How many values one pass through every statement logs.
    pub logged_values: usize,
    pub has_handles: bool,
    pub replay: Block,
    body: Block,
    values: Expression,
    at: At,
}

impl Plan {
    pub fn of(
        variable: &Target,
        values: &Expression,
        body: &Block,
        position: Position,
    ) -> Result<Self, Refusal> {
        if !variable.steps.is_empty() {
            return Err("its loop variable has subscripts".into());
        }
        let (variable, at) = (variable.name.clone(), At(position));
        let (roles, has_handles) = roles::of_body(&variable, body)?;
        let Rewritten { body, effects, always_assigned } = rewrite::body(&variable, body, &roles)?;
        let having = |wanted: Role| -> Vec<Name> {
            roles.iter().filter(|entry| *entry.1 == wanted).map(|entry| entry.0.clone()).collect()
        };
        let mut temporaries: BTreeSet<_> = having(Role::Temporary).into_iter().collect();
        temporaries.insert("ans".into());
        let sometimes = temporaries.difference(&always_assigned);
        Ok(Self {
            inputs: [having(Role::Input), having(Role::Offset)].concat(),
            offsets: having(Role::Offset),
            sliced: having(Role::Sliced),
            deferred: having(Role::Deferred),
            temporaries: [&variable]
                .into_iter()
                .chain(&always_assigned)
                .chain(sometimes)
                .cloned()
                .collect(),
            always_assigned: 1 + always_assigned.len(),
            logged_values: effects.iter().map(|effect| effect.length).sum(),
            has_handles,
            replay: effect::replay(effects, at),
            values: bounded_like(values, at),
            variable,
            body,
            at,
        })
    }

    /// The function that runs some iterations. It takes `inputs`, the sliced variables and three
    /// bounds, and gives the log, its length, the temporaries, the sliced variables and whether
    /// it failed.
    pub fn worker_function(&self, name: &str, inputs: &[Name]) -> ast::Function {
        let at = self.at;
        let share = at.statement(StatementKind::For {
            variable: at.target(&self.variable, Vec::new()),
            values: self.values.clone(),
            body: self.body.clone(),
            parallel: Some(ast::Parallel { workers: None }),
        });
        let handler = vec![at.assign(FAILED, at.number(1))];
        let parameters = inputs.iter().chain(&self.sliced).cloned().chain(BOUNDS.map(Name::from));
        let variables = self.temporaries.iter().chain(&self.sliced).cloned();
        ast::Function {
            name: name.into(),
            parameters: parameters
                .map(|name| ast::Parameter { name: Some(name), default: None })
                .collect(),
            outputs: REPLAY_INPUTS
                .map(Name::from)
                .into_iter()
                .chain(variables)
                .chain([FAILED.into()])
                .collect(),
            argument_blocks: Vec::new(),
            body: vec![
                at.assign(LOG, at.expression(ExpressionKind::Cell(Vec::new()))),
                at.assign(LOGGED, at.number(0)),
                at.statement(StatementKind::Try { body: vec![share], error: None, handler }),
            ],
            nested: Vec::new(),
            help: String::new(),
            position: at.0,
            end: None,
        }
    }
}

/// A worker's loop has the form of the caller's, for which the compiler makes the same code.
fn bounded_like(values: &Expression, at: At) -> Expression {
    let [start, step, limit] = BOUNDS.map(|name| Box::new(at.name(name)));
    match &values.unparenthesized().kind {
        ExpressionKind::Range { step: written, .. } => at.expression(ExpressionKind::Range {
            start,
            step: written.as_ref().map(|_| step),
            limit,
        }),
        _ => *start,
    }
}

/// Every statement of the block, and of the blocks within it.
pub fn statements(block: &[Statement]) -> Vec<&Statement> {
    let mut found: Vec<_> = block.iter().collect();
    let mut next = 0;
    while let Some(&statement) = found.get(next) {
        found.extend(ottava_syntax::walk::blocks_of(statement).into_iter().flatten());
        next += 1;
    }
    found
}
