//! From the syntax tree to bytecode.

mod access;
mod assignment;
mod condition;
mod control;
mod declarations;
mod expression;
mod names;
mod parfor;
mod sharing;

use std::cell::RefCell;
use std::rc::Rc;

use ottava_syntax::ast::{self, Block, Expression, Name, Position, StatementKind};
use ottava_value::Value;

use self::access::EndContext;
use self::control::Enclosing;
use self::declarations::Prologue;
use self::names::Names;
use self::sharing::Sharing;
use crate::bytecode::{Code, Op, Operand, Pc, Register, Results};
use crate::interpret::quick::Quick;
use crate::nested::ENVIRONMENT;
use crate::{Function, FunctionKind, Signature, Source};

pub fn function(syntax: &Rc<ast::Function>, source: &Rc<Source>) -> Rc<Function> {
    function_within(syntax, source, None, &[])
}

/// The condition of a breakpoint.
#[derive(Clone)]
pub struct Guard {
    pub position: Position,
    pub condition: Expression,
}

/// A copy of a function that tests the conditions itself, as ordinary code. Each leads to an extra
/// statement that has a breakpoint. Functions that share variables cannot be copied.
pub fn with_guards(original: &Function, guards: &[Guard]) -> Option<Rc<Function>> {
    let mut copy = match &original.kind {
        _ if original.source.outer.is_some() => return None,
        FunctionKind::Function(syntax) => function_within(syntax, &original.source, None, guards),
        FunctionKind::Script => script_with_guards(original, guards),
        _ => return None,
    };
    let own = Rc::get_mut(&mut copy)?;
    own.persistents = original.persistents.clone();
    // The functions that it defines may have breakpoints of their own.
    let is_definition = |op: &Op| matches!(op, Op::Define { .. });
    let definitions = own.code.ops.iter_mut().filter(|op| is_definition(op));
    for pair in definitions.zip(original.code.ops.iter().filter(|op| is_definition(op))) {
        if let (Op::Define { function }, Op::Define { function: first }) = pair {
            *function = first.clone();
        }
    }
    Some(copy)
}

fn script_with_guards(original: &Function, guards: &[Guard]) -> Rc<Function> {
    let mut names = Names::of_script(&original.statements, &original.source, false);
    guards.iter().for_each(|guard| names.expression(&guard.condition));
    let mut compiler = Compiler::new(names, &original.source, Position::default());
    compiler.guards = guards.to_vec();
    compiler.block(&original.statements);
    compiler.statements = original.statements.clone();
    compiler.finish(original.name.clone(), FunctionKind::Script, Signature::default())
}

/// `inherited` names the variables that the enclosing functions share, if there are such functions.
fn function_within(
    syntax: &Rc<ast::Function>,
    source: &Rc<Source>,
    inherited: Option<&[Name]>,
    guards: &[Guard],
) -> Rc<Function> {
    let Prologue { parameters, statements } = declarations::prologue(syntax);
    let mut names = Names::default();
    let mut signature = names.declare_parameters(&parameters);
    signature.outputs = syntax.outputs.iter().map(|name| names.assigned(name)).collect();
    if syntax.outputs.last().is_some_and(|name| &**name == "varargout") {
        signature.varargout = signature.outputs.pop();
    }
    names.block(&statements);
    names.block(&syntax.body);
    guards.iter().for_each(|guard| names.expression(&guard.condition));
    let sharing = (inherited.is_some() || !syntax.nested.is_empty())
        .then(|| Sharing::plan(syntax, &mut names, inherited.unwrap_or_default()));
    let source = sharing
        .as_ref()
        .map_or_else(|| source.clone(), |sharing| scope_inside(syntax, source, sharing));

    let mut compiler = Compiler::new(names, &source, syntax.position);
    compiler.may_move_arguments = !compiler.names.inspects_frames();
    compiler.guards = guards.to_vec();
    compiler.default_values(&parameters);
    if let Some(sharing) = sharing {
        signature.captures.extend(inherited.map(|_| sharing.environment));
        compiler.share_variables(sharing);
    }
    compiler.block(&statements);
    compiler.block(&syntax.body);
    compiler.position = syntax.end.unwrap_or(compiler.position);
    if syntax.end.is_some() {
        // The debugger can stop here, to show what the last statement did.
        compiler.begin_statement();
    }
    compiler.finish(syntax.name.clone(), FunctionKind::Function(syntax.clone()), signature)
}

/// Compiles the functions that are nested in one, into a scope of their own.
fn scope_inside(syntax: &ast::Function, outer: &Rc<Source>, sharing: &Sharing) -> Rc<Source> {
    let scope = Rc::new(Source {
        file: outer.file.clone(),
        class: outer.class.clone(),
        outer: Some(outer.clone()),
        ..Source::default()
    });
    let nested = syntax.nested.iter().map(|nested| {
        (nested.name.clone(), function_within(nested, &scope, Some(&sharing.slots), &[]))
    });
    scope.functions.replace(nested.collect());
    scope
}

/// A function that returns its argument as the declaration of a property wants it, or fails.
pub fn validator(class: &str, declared: &ast::Validated, source: &Rc<Source>) -> Rc<Function> {
    let entries = vec![ast::Validated { default: None, ..declared.clone() }];
    let syntax = ast::Function {
        name: class.into(),
        parameters: vec![ast::Parameter { name: Some(declared.name.clone()), default: None }],
        outputs: vec![declared.name.clone()],
        argument_blocks: vec![ast::DeclarationBlock { attributes: Vec::new(), entries }],
        body: Block::new(),
        nested: Vec::new(),
        help: String::new(),
        position: declared.position,
        end: None,
    };
    function(&Rc::new(syntax), source)
}

pub fn anonymous(syntax: &Rc<ast::Anonymous>, source: &Rc<Source>) -> Rc<Function> {
    let mut names = Names::default();
    let mut signature = names.declare_parameters(&syntax.parameters);
    let parameter_count = names.count();
    names.expression(&syntax.body);
    if source.outer.is_some() {
        names.mentioned(&ENVIRONMENT.into());
    }
    signature.captures = (parameter_count..names.count()).collect();

    let mut compiler = Compiler::new(names, source, syntax.body.position);
    compiler.default_values(&syntax.parameters);
    signature.result = Some(compiler.result(&syntax.body));
    compiler.finish("@<anonymous>".into(), FunctionKind::Anonymous(syntax.clone()), signature)
}

/// `kind` is `Script` or `Snippet`.
pub fn script(name: Name, kind: FunctionKind, body: Block, source: &Rc<Source>) -> Rc<Function> {
    let names = Names::of_script(&body, source, matches!(kind, FunctionKind::Snippet));
    let mut compiler = Compiler::new(names, source, Position::default());
    compiler.block(&body);
    compiler.statements = body.into();
    compiler.finish(name, kind, Signature::default())
}

/// A snippet whose results are those of its last statement, if that is an expression.
pub fn snippet_with_results(body: Block, source: &Rc<Source>) -> Rc<Function> {
    let names = Names::of_script(&body, source, true);
    let mut compiler = Compiler::new(names, source, Position::default());
    let mut signature = Signature::default();
    match body.split_last() {
        Some((ast::Statement { kind: StatementKind::Expression { expression, .. }, .. }, rest)) => {
            compiler.block(rest);
            signature.result = Some(compiler.result(expression));
        }
        _ => compiler.block(&body),
    }
    compiler.statements = body.into();
    compiler.finish("".into(), FunctionKind::Snippet, signature)
}

/// A forward jump whose target is not known yet.
#[must_use]
struct Pending(Pc);

const UNRESOLVED: Pc = Pc::MAX;

struct Compiler {
    code: Code,
    names: Names,
    sharing: Option<Sharing>,
    guards: Vec<Guard>,
    guarded_stops: Vec<Pc>,
    statements: Rc<Block>,
    source: Rc<Source>,
    position: Position,
    next_temporary: Register,
    enclosing: Vec<Enclosing>,
    end_contexts: Vec<EndContext>,
    persistent_count: u32,
    /// The expression assigns as it goes, so a variable must be copied when it is read.
    copies_variables: bool,
    /// Nothing can see this frame after an error, unless a handler is open.
    may_move_arguments: bool,
}

impl Compiler {
    fn new(names: Names, source: &Rc<Source>, position: Position) -> Self {
        let code = Code { register_count: names.count(), ..Code::default() };
        Self {
            code,
            next_temporary: names.count(),
            names,
            sharing: None,
            guards: Vec::new(),
            guarded_stops: Vec::new(),
            statements: Rc::default(),
            source: source.clone(),
            position,
            enclosing: Vec::new(),
            end_contexts: Vec::new(),
            persistent_count: 0,
            copies_variables: false,
            may_move_arguments: false,
        }
    }

    fn finish(mut self, name: Name, kind: FunctionKind, signature: Signature) -> Rc<Function> {
        self.emit(Op::Return);
        let inspects_frames = self.names.inspects_frames();
        let Names { list, registers, .. } = self.names;
        self.code.names = list;
        Rc::new(Function {
            name,
            kind,
            statements: self.statements,
            source: self.source,
            signature,
            registers,
            inspects_frames,
            persistents: Rc::new(RefCell::new(vec![None; self.persistent_count as usize])),
            guarded_stops: self.guarded_stops,
            stand_in: RefCell::default(),
            name_states: self.code.names.iter().map(|_| Default::default()).collect(),
            feedback: self.code.ops.iter().map(|_| Default::default()).collect(),
            quick: Quick::for_each_of(&self.code.ops),
            code: self.code,
            calls: Default::default(),
            revision: Default::default(),
            native: Default::default(),
        })
    }

    fn default_values(&mut self, parameters: &[ast::Parameter]) {
        for parameter in parameters {
            if let (Some(name), Some(default)) = (&parameter.name, &parameter.default) {
                let register = self.names.register(name);
                let given = self.jump(Op::IfDefined { register, target: UNRESOLVED });
                self.expression_into(register, default);
                self.land(given);
            }
        }
    }

    fn result(&mut self, expression: &Expression) -> Register {
        self.position = expression.position;
        self.emit(Op::Statement);
        self.copies_variables = names::assigns_midway(expression);
        let result = self.temporaries(1);
        self.results_into(result, expression, Results::Inherited);
        result
    }

    fn here(&self) -> Pc {
        self.code.ops.len() as Pc
    }

    fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
        self.code.positions.push(self.position);
    }

    fn jump(&mut self, op: Op) -> Pending {
        self.emit(op);
        Pending(self.here() - 1)
    }

    fn land(&mut self, Pending(jump): Pending) {
        let here = self.here();
        *self.code.ops[jump as usize].target_mut().expect("only jumps are pending") = here;
    }

    fn land_all(&mut self, jumps: Vec<Pending>) {
        jumps.into_iter().for_each(|jump| self.land(jump));
    }

    fn constant(&mut self, value: impl Into<Value>) -> Operand {
        self.code.constants.push(value.into());
        Operand::constant(self.code.constants.len() - 1)
    }

    fn temporaries(&mut self, count: u32) -> Register {
        self.next_temporary += count;
        self.code.register_count = self.code.register_count.max(self.next_temporary);
        self.next_temporary - count
    }

    /// Afterwards, the temporaries that `compile` took are free again.
    fn scoped<R>(&mut self, compile: impl FnOnce(&mut Self) -> R) -> R {
        let first_free = self.next_temporary;
        let result = compile(self);
        self.next_temporary = first_free;
        result
    }
}
