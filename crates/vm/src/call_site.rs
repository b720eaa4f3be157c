//! The arguments of a call as its caller wrote them.
//!
//! Few calls ever ask, so nothing is recorded for them: the call is found again in the syntax tree,
//! by its position.

use ottava_syntax::ast::{Expression, ExpressionKind, Position, Step};
use ottava_syntax::walk;

use crate::bytecode::Op;
use crate::{Frame, Function, FunctionKind, Vm};

#[derive(Clone)]
pub struct WrittenArgument {
    pub text: String,
    pub is_variable: bool,
}

impl Vm {
    /// The variable that the running built-in was given as an argument, if it was given one.
    pub fn variable_passed(&self, position: usize) -> Option<String> {
        let argument = self.arguments_written_in(self.frame()).into_iter().nth(position)?;
        argument.is_variable.then_some(argument.text)
    }

    /// The arguments of the call that `caller` is making.
    pub fn arguments_written_in(&self, caller: &Frame) -> Vec<WrittenArgument> {
        let code = &caller.function.code;
        let shown = match code.ops[caller.pc as usize] {
            Op::Show { register } => register,
            Op::Answer { ans, variable, .. } => variable
                .filter(|&register| self.stack.get(caller.window, register).is_defined())
                .unwrap_or(ans),
            _ => return self.arguments_in_syntax(caller),
        };
        vec![WrittenArgument { text: code.names[shown as usize].to_string(), is_variable: true }]
    }

    fn arguments_in_syntax(&self, caller: &Frame) -> Vec<WrittenArgument> {
        let written = |argument: &Expression| WrittenArgument {
            text: argument.to_string(),
            is_variable: matches!(&argument.kind, ExpressionKind::Identifier(name)
                if self.variable(caller.workspace, name).is_some()),
        };
        arguments_at(&caller.function, caller.position()).iter().map(written).collect()
    }
}

fn arguments_at(function: &Function, position: Position) -> &[Expression] {
    let mut pending = Vec::new();
    match &function.kind {
        FunctionKind::Function(syntax) => walk::expressions_in(&syntax.body, &mut pending),
        FunctionKind::Anonymous(syntax) => pending.push(&syntax.body),
        FunctionKind::Script | FunctionKind::Snippet => {
            walk::expressions_in(&function.statements, &mut pending);
        }
    }
    while let Some(expression) = pending.pop() {
        if let ExpressionKind::Index { base, steps } = &expression.kind
            && expression.position == position
            && let Some(Step::Paren(arguments)) = steps.last()
        {
            let is_feval =
                matches!(&base.kind, ExpressionKind::Identifier(name) if &**name == "feval");
            return arguments.get(usize::from(is_feval)..).unwrap_or_default();
        }
        walk::for_each_child(expression, &mut |child| pending.push(child));
    }
    &[]
}
