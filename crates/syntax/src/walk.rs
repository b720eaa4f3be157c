//! The parts of statements and expressions.

use crate::ast::{Block, Expression, ExpressionKind, Statement, StatementKind, Step, Target};

/// What the expression itself assigns to.
pub fn targets(expression: &Expression) -> impl Iterator<Item = &Target> {
    let (one, several) = match &expression.kind {
        ExpressionKind::Assign { target, .. } | ExpressionKind::Increment { target, .. } => {
            (Some(target), &[][..])
        }
        ExpressionKind::MultiAssign { targets, .. } => (None, &targets[..]),
        _ => (None, &[][..]),
    };
    one.into_iter().chain(several.iter().flatten())
}

pub fn step_expressions(steps: &[Step]) -> impl Iterator<Item = &Expression> {
    steps.iter().flat_map(|step| match step {
        Step::Paren(arguments) | Step::Brace(arguments) => &arguments[..],
        Step::Field(_) => &[],
        Step::DynamicField(name) => std::slice::from_ref(name),
    })
}

/// The body of an anonymous function is not a child: it runs in a frame of its own.
pub fn for_each_child<'a>(expression: &'a Expression, visit: &mut dyn FnMut(&'a Expression)) {
    targets(expression).flat_map(|target| step_expressions(&target.steps)).for_each(&mut *visit);
    match &expression.kind {
        ExpressionKind::Parenthesized(child)
        | ExpressionKind::Unary(_, child)
        | ExpressionKind::Assign { value: child, .. }
        | ExpressionKind::MultiAssign { value: child, .. } => visit(child),
        ExpressionKind::Binary(_, a, b)
        | ExpressionKind::AndAnd(a, b)
        | ExpressionKind::OrOr(a, b) => [a, b].into_iter().for_each(|child| visit(child)),
        ExpressionKind::Index { base, steps } => {
            visit(base);
            step_expressions(steps).for_each(visit);
        }
        ExpressionKind::Range { start, step, limit } => {
            [start].into_iter().chain(step).chain([limit]).for_each(|child| visit(child));
        }
        ExpressionKind::Matrix(rows) | ExpressionKind::Cell(rows) => {
            rows.iter().flatten().for_each(visit);
        }
        _ => {}
    }
}

/// Whether `test` holds for the expression or any part of it.
pub fn any_part(expression: &Expression, test: &dyn Fn(&Expression) -> bool) -> bool {
    test(expression) || any_inner_part(expression, test)
}

pub fn any_inner_part(expression: &Expression, test: &dyn Fn(&Expression) -> bool) -> bool {
    let mut found = false;
    for_each_child(expression, &mut |child| found = found || any_part(child, test));
    found
}

pub fn blocks_of(statement: &Statement) -> Vec<&Block> {
    match &statement.kind {
        StatementKind::If { branches, otherwise }
        | StatementKind::Switch { cases: branches, otherwise, .. } => {
            branches.iter().map(|branch| &branch.body).chain(otherwise).collect()
        }
        StatementKind::While { body, .. }
        | StatementKind::DoUntil { body, .. }
        | StatementKind::For { body, .. }
        | StatementKind::ForFields { body, .. } => vec![body],
        StatementKind::Try { body, handler: after, .. }
        | StatementKind::UnwindProtect { body, cleanup: after } => vec![body, after],
        _ => Vec::new(),
    }
}

/// Adds the outermost expressions of the statements, and of the blocks within them, to `found`.
pub fn expressions_in<'a>(block: &'a [Statement], found: &mut Vec<&'a Expression>) {
    for statement in block {
        match &statement.kind {
            StatementKind::If { branches, .. } => found.extend(branches.iter().map(|it| &it.test)),
            StatementKind::Switch { subject, cases, .. } => {
                found.extend([subject].into_iter().chain(cases.iter().map(|case| &case.test)));
            }
            StatementKind::Expression { expression: head, .. }
            | StatementKind::While { condition: head, .. }
            | StatementKind::DoUntil { condition: head, .. }
            | StatementKind::For { values: head, .. }
            | StatementKind::ForFields { record: head, .. } => found.push(head),
            StatementKind::Global(declarations) | StatementKind::Persistent(declarations) => {
                found.extend(declarations.iter().flat_map(|declaration| &declaration.initial));
            }
            _ => {}
        }
        blocks_of(statement).into_iter().for_each(|inner| expressions_in(inner, found));
    }
}
