//! What each name is to the loop, from the ways in which the body mentions it.

use std::collections::BTreeMap;

use ottava_syntax::ast::{
    BinaryOperator, Block, Expression, ExpressionKind, Name, StatementKind, Step, Target,
};
use ottava_syntax::walk;

use super::statements;
use crate::Refusal;

/// They ask about the call that the loop is in, which a worker does not have.
const CALL_QUERIES: [&str; 9] = [
    "nargin",
    "nargout",
    "isargout",
    "inputname",
    "narginchk",
    "nargoutchk",
    "dbstack",
    "print_usage",
    "mlock",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Input,
    /// An input that is added to the loop variable to pick a slice, and so must be a number.
    Offset,
    Temporary,
    Sliced,
    Deferred,
}

pub type Roles = BTreeMap<Name, Role>;

pub enum Mention<'a> {
    Read(&'a Name, &'a [Step]),
    /// An assignment whose result does not depend on what the variable held.
    Overwrite(&'a Name),
    Update(&'a Target),
}

/// In the order of evaluation.
pub fn mentions(expression: &Expression) -> Vec<Mention<'_>> {
    let mut found = Vec::new();
    add_mentions(expression, &mut found);
    found
}

fn add_mentions<'a>(expression: &'a Expression, found: &mut Vec<Mention<'a>>) {
    let first = found.len();
    match &expression.kind {
        ExpressionKind::Identifier(name) => found.push(Mention::Read(name, &[])),
        ExpressionKind::Index { base, steps }
            if let ExpressionKind::Identifier(name) = &base.kind =>
        {
            found.push(Mention::Read(name, steps));
            walk::step_expressions(steps).for_each(|subscript| add_mentions(subscript, found));
        }
        ExpressionKind::Anonymous(function) => {
            let is_captured =
                |name: &&Name| !function.parameters.iter().any(|it| it.name.as_ref() == Some(name));
            let inside = mentions(&function.body).into_iter().map(|mention| mention.name());
            found.extend(inside.filter(is_captured).map(|name| Mention::Read(name, &[])));
        }
        _ => walk::for_each_child(expression, &mut |child| add_mentions(child, found)),
    }
    let replaces = matches!(
        expression.kind,
        ExpressionKind::Assign { operator: None, .. } | ExpressionKind::MultiAssign { .. }
    );
    for target in walk::targets(expression) {
        let is_read = found[first..].iter().any(|mention| *mention.name() == target.name);
        found.push(match replaces && target.steps.is_empty() && !is_read {
            true => Mention::Overwrite(&target.name),
            false => Mention::Update(target),
        });
    }
}

impl<'a> Mention<'a> {
    pub fn name(&self) -> &'a Name {
        match *self {
            Self::Read(name, _) | Self::Overwrite(name) | Self::Update(Target { name, .. }) => name,
        }
    }
}

#[derive(Default)]
struct Usage<'a> {
    is_overwritten: bool,
    is_updated: bool,
    is_read: bool,
    /// Outside the statements that assign to it.
    is_read_elsewhere: bool,
    chains: Vec<&'a [Step]>,
}

/// Also tells whether the body makes function handles.
pub fn of_body(variable: &Name, body: &Block) -> Result<(Roles, bool), Refusal> {
    let mut usages = BTreeMap::<&Name, Usage>::new();
    let mut expressions = Vec::new();
    walk::expressions_in(body, &mut expressions);
    for &expression in &expressions {
        let own = match &expression.kind {
            ExpressionKind::Assign { target, .. } => Some(&target.name),
            _ => None,
        };
        for mention in mentions(expression) {
            let usage = usages.entry(mention.name()).or_default();
            match mention {
                Mention::Read(name, steps) => {
                    usage.is_read = true;
                    usage.is_read_elsewhere |= own != Some(name);
                    usage.chains.push(steps);
                }
                Mention::Overwrite(_) => usage.is_overwritten = true,
                Mention::Update(target) => {
                    usage.is_updated = true;
                    usage.chains.push(&target.steps);
                }
            }
        }
    }
    for statement in statements(body) {
        for name in bound_by(&statement.kind)? {
            usages.entry(name).or_default().is_overwritten = true;
        }
    }
    let is_written =
        |name: &Name| usages.get(name).is_some_and(|it| it.is_overwritten || it.is_updated);
    if is_written(variable) {
        return Err(format!("it assigns to its loop variable '{variable}'"));
    }
    let (mut roles, mut offsets) = (Roles::new(), Vec::new());
    for (&name, usage) in usages.iter().filter(|entry| *entry.0 != variable) {
        let mut slices = usage.chains.iter().map(|steps| slice(steps, variable, &is_written));
        let first = slices.next().flatten();
        let is_sliced = first.is_some() && slices.all(|other| other == first);
        let role = match usage {
            _ if &**name == "ans" => return Err("it uses 'ans'".into()),
            Usage { is_overwritten: true, .. } => Role::Temporary,
            Usage { is_updated: false, .. } if CALL_QUERIES.contains(&&**name) => {
                return Err(format!("it calls '{name}'"));
            }
            Usage { is_updated: false, .. } => Role::Input,
            Usage { is_read: true, .. } if is_sliced => {
                let (_, position, _) = first.unwrap_or_default();
                offsets.extend(
                    walk::step_expressions(usage.chains[0])
                        .nth(position)
                        .into_iter()
                        .flat_map(mentions),
                );
                Role::Sliced
            }
            Usage { is_read_elsewhere: false, .. } => Role::Deferred,
            _ => return Err(carried(name)),
        };
        roles.insert(name.clone(), role);
    }
    for offset in offsets {
        roles.entry(offset.name().clone()).and_modify(|role| *role = Role::Offset);
    }
    let is_handle = |part: &Expression| {
        matches!(part.kind, ExpressionKind::Handle(_) | ExpressionKind::Anonymous(_))
    };
    Ok((roles, expressions.iter().any(|expression| walk::any_part(expression, &is_handle))))
}

pub fn carried(name: &str) -> Refusal {
    format!("an iteration may read what an earlier one left in '{name}'")
}

/// The variables that a statement assigns, other than through an expression.
pub fn bound_by(statement: &StatementKind) -> Result<Vec<&Name>, Refusal> {
    let targets = match statement {
        StatementKind::For { variable, .. } => vec![variable],
        StatementKind::ForFields { value, key, .. } => vec![value, key],
        StatementKind::Try { error, .. } => return Ok(error.iter().collect()),
        _ => Vec::new(),
    };
    if targets.iter().any(|target| !target.steps.is_empty()) {
        return Err("the variable of an inner loop has subscripts".into());
    }
    Ok(targets.into_iter().map(|target| &target.name).collect())
}

/// How the chain picks a part that no other iteration picks: the number of its first subscripts,
/// and the place and text of the one that follows the loop variable.
fn slice(
    steps: &[Step],
    variable: &Name,
    is_written: &dyn Fn(&Name) -> bool,
) -> Option<(usize, usize, String)> {
    let [Step::Paren(subscripts) | Step::Brace(subscripts), ..] = steps else { return None };
    let is_variable = |part: &Expression| matches!(&part.kind, ExpressionKind::Identifier(name) if name == variable);
    let is_fixed = |part: &Expression| match &part.kind {
        ExpressionKind::Identifier(name) => name != variable && !is_written(name),
        other => matches!(other, ExpressionKind::Number { .. }),
    };
    let position = subscripts.iter().position(|subscript| match &subscript.kind {
        ExpressionKind::Binary(BinaryOperator::Add | BinaryOperator::Subtract, a, b) => {
            is_variable(a) && is_fixed(b) || is_fixed(a) && is_variable(b)
        }
        _ => is_variable(subscript),
    })?;
    Some((subscripts.len(), position, subscripts[position].to_string()))
}
