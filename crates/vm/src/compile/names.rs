//! Finds the names that some code mentions, and gives each a register.

use ottava_syntax::ast::{
    Declaration, Expression, ExpressionKind, Name, Parallel, Parameter, Statement, StatementKind,
    Target,
};
use ottava_syntax::walk::{any_inner_part, for_each_child, targets};
pub use ottava_syntax::walk::{any_part, step_expressions};
use rustc_hash::FxHashMap;

use super::parfor::PARFOR_FUNCTIONS;
use crate::bytecode::Register;
use crate::nested::ENVIRONMENT;
use crate::{Signature, Source};

/// These can read a variable that the code does not name, in its frame or its caller's.
const FRAME_INSPECTORS: &[&str] =
    &["assignin", "eval", "evalc", "evalin", "input", "inputname", "keyboard", "run", "source"];

/// The hidden variable by which evaluated text says that it ran `return`.
pub const RETURNED: &str = "~returned";

#[derive(Default)]
pub struct Names {
    pub list: Vec<Name>,
    pub registers: FxHashMap<Name, Register>,
    assigned: Vec<bool>,
    /// The variables that a call of a nested function may change.
    pub shared: Vec<Register>,
    pub is_snippet: bool,
}

impl Names {
    pub fn of_script(body: &[Statement], source: &Source, is_snippet: bool) -> Self {
        let mut names = Self { is_snippet, ..Self::default() };
        names.block(body);
        if source.outer.is_some() {
            names.mentioned(&ENVIRONMENT.into());
        }
        names
    }

    pub fn count(&self) -> Register {
        self.list.len() as Register
    }

    pub fn register(&self, name: &str) -> Register {
        self.registers[name]
    }

    /// Whether the code itself ever makes the name a variable.
    pub fn is_assigned(&self, register: Register) -> bool {
        self.assigned[register as usize]
    }

    pub fn inspects_frames(&self) -> bool {
        let registers = FRAME_INSPECTORS.iter().filter_map(|name| self.registers.get(*name));
        // `object@Parent (...)` sets the variable `object`.
        registers.copied().any(|register| !self.is_assigned(register))
            || self.list.iter().any(|name| name.contains('@'))
    }

    pub fn mentioned(&mut self, name: &Name) -> Register {
        *self.registers.entry(name.clone()).or_insert_with(|| {
            self.list.push(name.clone());
            self.assigned.push(false);
            self.list.len() as Register - 1
        })
    }

    pub fn assigned(&mut self, name: &Name) -> Register {
        let register = self.mentioned(name);
        self.assigned[register as usize] = true;
        register
    }

    pub fn declare_parameters(&mut self, parameters: &[Parameter]) -> Signature {
        let mut signature = Signature::default();
        for (position, parameter) in parameters.iter().enumerate() {
            let name = parameter.name.clone().unwrap_or_else(|| format!("~{position}").into());
            let register = self.assigned(&name);
            if &*name == "varargin" && position + 1 == parameters.len() {
                signature.varargin = Some(register);
            } else {
                signature.parameters.push(register);
            }
        }
        parameters.iter().flat_map(|p| &p.default).for_each(|default| self.expression(default));
        signature
    }

    pub fn block(&mut self, block: &[Statement]) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        match &statement.kind {
            StatementKind::Expression { expression, .. } => {
                if !is_assignment(expression) {
                    self.mentioned(&"ans".into());
                }
                if calls_eval(expression) {
                    self.assigned(&RETURNED.into());
                }
                self.expression(expression);
            }
            StatementKind::Return if self.is_snippet => _ = self.assigned(&RETURNED.into()),
            StatementKind::If { branches, otherwise }
            | StatementKind::Switch { cases: branches, otherwise, .. } => {
                if let StatementKind::Switch { subject, .. } = &statement.kind {
                    self.expression(subject);
                }
                for branch in branches {
                    self.expression(&branch.test);
                    self.block(&branch.body);
                }
                otherwise.iter().for_each(|block| self.block(block));
            }
            StatementKind::While { condition, body }
            | StatementKind::DoUntil { body, condition } => {
                self.expression(condition);
                self.block(body);
            }
            StatementKind::For { variable, values, body, parallel } => {
                if let Some(Parallel { workers }) = parallel {
                    PARFOR_FUNCTIONS.into_iter().for_each(|name| _ = self.mentioned(&name.into()));
                    workers.iter().for_each(|workers| self.expression(workers));
                }
                self.target(variable);
                self.expression(values);
                self.block(body);
            }
            StatementKind::ForFields { value, key, record, body } => {
                self.target(value);
                self.target(key);
                self.expression(record);
                self.block(body);
            }
            StatementKind::Try { body, error, handler } => {
                self.block(body);
                if let Some(name) = error {
                    self.assigned(name);
                }
                self.block(handler);
            }
            StatementKind::UnwindProtect { body, cleanup } => {
                self.block(body);
                self.block(cleanup);
            }
            StatementKind::Global(declarations) | StatementKind::Persistent(declarations) => {
                for Declaration { name, initial } in declarations {
                    self.assigned(name);
                    initial.iter().for_each(|initial| self.expression(initial));
                }
            }
            StatementKind::Break
            | StatementKind::Continue
            | StatementKind::Return
            | StatementKind::Function(_) => {}
        }
    }

    fn target(&mut self, target: &Target) {
        self.assigned(&target.name);
        step_expressions(&target.steps).for_each(|argument| self.expression(argument));
    }

    pub fn expression(&mut self, expression: &Expression) {
        match &expression.kind {
            ExpressionKind::Identifier(name) | ExpressionKind::Handle(name) => {
                _ = self.mentioned(name)
            }
            ExpressionKind::Superclass { .. } | ExpressionKind::Metaclass(_) => {
                _ = self.mentioned(&expression.to_string().into())
            }
            ExpressionKind::Anonymous(function) => {
                let mut inner = Self::default();
                inner.declare_parameters(&function.parameters);
                inner.expression(&function.body);
                for name in inner.list.iter().skip(function.parameters.len()) {
                    self.mentioned(name);
                }
            }
            _ => targets(expression).for_each(|target| _ = self.assigned(&target.name)),
        }
        for_each_child(expression, &mut |child| self.expression(child));
    }
}

pub fn calls_eval(expression: &Expression) -> bool {
    let ExpressionKind::Index { base, .. } = &expression.kind else { return false };
    matches!(&base.kind, ExpressionKind::Identifier(name) if matches!(&**name, "eval" | "evalc"))
}

pub fn is_assignment(expression: &Expression) -> bool {
    matches!(expression.kind, ExpressionKind::Assign { .. } | ExpressionKind::MultiAssign { .. })
}

/// Whether a variable may change between being read and being used, as in `a + a++`.
pub fn assigns_midway(expression: &Expression) -> bool {
    any_inner_part(expression, &|part| targets(part).next().is_some())
}
