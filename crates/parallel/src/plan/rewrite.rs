//! The body as a worker runs it.
//!
//! A temporary must be assigned in each iteration before it is read. Where the text leaves that in
//! doubt, as after a `switch` without `otherwise`, a flag settles it while the loop runs.

use std::collections::BTreeSet;

use ottava_syntax::ast::{
    Block, Branch, Expression, ExpressionKind, Name, Statement, StatementKind, Step, Target,
    UnaryOperator,
};
use ottava_syntax::walk;

use super::effect::{Assignment, Effect, Splitter};
use super::roles::{Mention, Role, Roles, bound_by, carried, mentions};
use super::tree::At;
use crate::Refusal;

type Names = BTreeSet<Name>;

pub struct Rewritten {
    pub body: Block,
    pub effects: Vec<Effect>,
    pub always_assigned: Names,
}

pub fn body(variable: &Name, body: &Block, roles: &Roles) -> Result<Rewritten, Refusal> {
    let pass = |flagged: Names, marks_entries: bool| -> Result<_, Refusal> {
        let at = At(Default::default());
        let mut rewritten: Block =
            flagged.iter().map(|name| at.assign(&flag(name), at.number(0))).collect();
        let mut rewriter =
            Rewriter { variable, roles, flagged, marks_entries, at, flow: Flow::default() };
        rewritten.extend(rewriter.block(body)?);
        Ok((rewritten, rewriter.flow))
    };
    let (_, survey) = pass(Names::new(), false)?;
    let (body, flow) = pass(survey.doubtful, survey.effects.len() > 1)?;
    let always_assigned = flow.at_continues.iter().fold(flow.assigned, |all, other| &all & other);
    Ok(Rewritten { body, effects: flow.effects, always_assigned })
}

fn flag(name: &str) -> String {
    format!("~has {name}")
}

struct Rewriter<'a> {
    variable: &'a Name,
    roles: &'a Roles,
    flagged: Names,
    marks_entries: bool,
    at: At,
    flow: Flow,
}

#[derive(Default)]
struct Flow {
    /// The temporaries that every way to this point has assigned, and that any way has.
    assigned: Names,
    seen: Names,
    at_continues: Vec<Names>,
    doubtful: Names,
    inner_loops: usize,
    effects: Vec<Effect>,
}

impl Rewriter<'_> {
    fn block(&mut self, block: &Block) -> Result<Block, Refusal> {
        let mut rewritten = Block::new();
        for statement in block {
            self.at = At(statement.position);
            self.statement(statement, &mut rewritten)?;
        }
        Ok(rewritten)
    }

    fn statement(&mut self, statement: &Statement, out: &mut Block) -> Result<(), Refusal> {
        use StatementKind::*;
        let mut kind = statement.kind.clone();
        match &mut kind {
            Expression { expression, prints } => return self.expression(expression, *prints, out),
            If { branches, otherwise } => self.choice(branches, otherwise, out)?,
            Switch { subject, cases, otherwise } => {
                self.condition(subject, out)?;
                self.choice(cases, otherwise, out)?;
            }
            While { condition: head, body }
            | For { values: head, body, .. }
            | ForFields { record: head, body, .. } => {
                self.condition(head, out)?;
                let bound = bound_by(&statement.kind)?;
                *body = self.inner_loop(body, &bound, None)?;
            }
            DoUntil { body, condition } => *body = self.inner_loop(body, &[], Some(condition))?,
            Try { body, handler, .. } => {
                let before = self.flow.assigned.clone();
                *body = self.block(body)?;
                let after_body = std::mem::replace(&mut self.flow.assigned, before);
                *handler = self.block_binding(handler, &bound_by(&statement.kind)?)?;
                self.flow.assigned = &self.flow.assigned & &after_body;
            }
            UnwindProtect { body, cleanup } => {
                let before = self.flow.assigned.clone();
                *body = self.block(body)?;
                let after_body = std::mem::replace(&mut self.flow.assigned, before);
                *cleanup = self.block(cleanup)?;
                self.flow.assigned.extend(after_body);
            }
            Break | Continue if self.flow.inner_loops > 0 => {}
            Continue => self.flow.at_continues.push(self.flow.assigned.clone()),
            Break | Return => return Err("it can end early, by break or return".into()),
            Global(_) | Persistent(_) | Function(_) => {
                return Err("its body has a declaration".into());
            }
        }
        if let For { parallel, .. } = &mut kind {
            *parallel = None;
        }
        out.push(Statement { kind, position: statement.position });
        Ok(())
    }

    fn choice(
        &mut self,
        branches: &mut [Branch],
        otherwise: &mut Option<Block>,
        out: &mut Block,
    ) -> Result<(), Refusal> {
        branches.iter().try_for_each(|branch| self.condition(&branch.test, out))?;
        let before = self.flow.assigned.clone();
        let mut common = otherwise.is_none().then(|| before.clone());
        for body in branches.iter_mut().map(|branch| &mut branch.body).chain(otherwise) {
            *body = self.block(body)?;
            let after = std::mem::replace(&mut self.flow.assigned, before.clone());
            common = Some(common.map_or_else(|| after.clone(), |common| &common & &after));
        }
        self.flow.assigned = common.unwrap_or(before);
        Ok(())
    }

    fn inner_loop(
        &mut self,
        body: &Block,
        bound: &[&Name],
        until: Option<&Expression>,
    ) -> Result<Block, Refusal> {
        let before = self.flow.assigned.clone();
        self.flow.inner_loops += 1;
        let mut body = self.block_binding(body, bound)?;
        until.into_iter().try_for_each(|condition| self.condition(condition, &mut body))?;
        self.flow.inner_loops -= 1;
        self.flow.assigned = before;
        Ok(body)
    }

    /// A block at whose start `bound` have been assigned.
    fn block_binding(&mut self, block: &Block, bound: &[&Name]) -> Result<Block, Refusal> {
        let mut rewritten = Block::new();
        bound.iter().for_each(|name| self.note_assignment(name, &mut rewritten));
        rewritten.extend(self.block(block)?);
        Ok(rewritten)
    }

    fn condition(&mut self, condition: &Expression, out: &mut Block) -> Result<(), Refusal> {
        for mention in mentions(condition) {
            match mention {
                Mention::Read(name, _) => self.note_read(name, out)?,
                other => {
                    return Err(format!("it assigns to '{}' inside a condition", other.name()));
                }
            }
        }
        Ok(())
    }

    fn expression(
        &mut self,
        expression: &Expression,
        prints: bool,
        out: &mut Block,
    ) -> Result<(), Refusal> {
        let (at, mut flags) = (self.at, Block::new());
        let mut shortcuts = Vec::new();
        conditional_parts(expression, &mut shortcuts);
        shortcuts.into_iter().try_for_each(|part| self.condition(part, out))?;
        for mention in mentions(expression) {
            match mention {
                Mention::Overwrite(name) => self.note_assignment(name, &mut flags),
                Mention::Update(target) if self.is_logged(target) => {
                    if prints || !walk::targets(expression).any(|own| std::ptr::eq(own, target)) {
                        return Err(format!(
                            "it shows or uses the value of an assignment to '{}'",
                            target.name
                        ));
                    }
                }
                other => self.note_read(other.name(), out)?,
            }
        }
        match &expression.kind {
            ExpressionKind::Assign { target, operator, value } if self.is_logged(target) => {
                self.log(Assignment { target, operator: *operator, value }, out)?;
            }
            ExpressionKind::Increment { target, operator, .. } if self.is_logged(target) => {
                self.log(
                    Assignment { target, operator: Some(*operator), value: &at.number(1) },
                    out,
                )?;
            }
            ExpressionKind::MultiAssign { targets, value } => {
                self.several(targets, value, prints, out)?
            }
            _ => {
                out.push(at.statement(StatementKind::Expression {
                    expression: expression.clone(),
                    prints,
                }))
            }
        }
        out.extend(flags);
        Ok(())
    }

    /// The results that must be logged first go to variables of their own.
    fn several(
        &mut self,
        targets: &[Option<Target>],
        value: &Expression,
        prints: bool,
        out: &mut Block,
    ) -> Result<(), Refusal> {
        let (at, mut receivers, mut logging) = (self.at, targets.to_vec(), Block::new());
        for (receiver, number) in receivers.iter_mut().zip(1..) {
            let Some(target) = receiver.as_mut().filter(|target| self.is_logged(target)) else {
                continue;
            };
            if self.may_be_several_places(target) {
                return Err(format!("it may assign several results to '{}' at once", target.name));
            }
            let holder = format!("~result {number}");
            self.log(
                Assignment { target, operator: None, value: &at.name(&holder) },
                &mut logging,
            )?;
            *target = at.target(&holder, Vec::new());
        }
        let expression = at.expression(ExpressionKind::MultiAssign {
            targets: receivers,
            value: value.clone().into(),
        });
        out.push(at.statement(StatementKind::Expression { expression, prints }));
        out.extend(logging);
        Ok(())
    }

    fn may_be_several_places(&self, target: &Target) -> bool {
        let may_be_several = |part: &Expression| match &part.kind {
            ExpressionKind::Identifier(name) => name != self.variable,
            other => !matches!(other, ExpressionKind::Number { .. } | ExpressionKind::Binary(..)),
        };
        !matches!(target.steps.last(), None | Some(Step::Paren(_)))
            && walk::step_expressions(&target.steps)
                .any(|subscript| walk::any_part(subscript, &may_be_several))
    }

    fn is_logged(&self, target: &Target) -> bool {
        matches!(self.roles[&target.name], Role::Sliced | Role::Deferred)
    }

    fn log(&mut self, assignment: Assignment, out: &mut Block) -> Result<(), Refusal> {
        let mark = self.marks_entries.then_some(self.flow.effects.len() + 1);
        let splitter = Splitter { variable: self.variable, roles: self.roles, mark, at: self.at };
        let (in_worker, effect) = splitter.split(&assignment)?;
        out.extend(in_worker);
        self.flow.effects.push(effect);
        Ok(())
    }

    fn note_assignment(&mut self, name: &Name, out: &mut Block) {
        self.flow.assigned.insert(name.clone());
        self.flow.seen.insert(name.clone());
        if self.flagged.contains(name) {
            out.push(self.at.assign(&flag(name), self.at.number(1)));
        }
    }

    fn note_read(&mut self, name: &Name, out: &mut Block) -> Result<(), Refusal> {
        if self.roles.get(name) != Some(&Role::Temporary) || self.flow.assigned.contains(name) {
            return Ok(());
        }
        if self.flow.inner_loops == 0 && !self.flow.seen.contains(name) {
            return Err(carried(name));
        }
        self.flow.doubtful.insert(name.clone());
        let at = self.at;
        let test =
            at.expression(ExpressionKind::Unary(UnaryOperator::Not, at.name(&flag(name)).into()));
        let call = at.index("__hand_over__", vec![Step::Paren(vec![at.text(&carried(name))])]);
        let branch = Branch { test, body: vec![at.silently(call)], position: at.0 };
        out.push(at.statement(StatementKind::If { branches: vec![branch], otherwise: None }));
        Ok(())
    }
}

/// The outermost uses of `&&` and `||`.
fn conditional_parts<'a>(expression: &'a Expression, found: &mut Vec<&'a Expression>) {
    match expression.kind {
        ExpressionKind::AndAnd(..) | ExpressionKind::OrOr(..) => found.push(expression),
        _ => walk::for_each_child(expression, &mut |child| conditional_parts(child, found)),
    }
}
