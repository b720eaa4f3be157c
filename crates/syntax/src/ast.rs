//! The syntax tree.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub type Name = Rc<str>;
pub type Block = Vec<Statement>;

/// A place in the source. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

#[derive(Debug)]
pub enum File {
    Script(Block),
    /// The file's own function, then its subfunctions.
    Functions(Vec<Rc<Function>>),
    Class {
        class: Box<Class>,
        local_functions: Vec<Rc<Function>>,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Function {
    /// Property accessors keep their prefix, as in `get.width`.
    pub name: Name,
    /// `varargin`, if present, is the last.
    pub parameters: Vec<Parameter>,
    /// `varargout`, if present, is the last.
    pub outputs: Vec<Name>,
    pub argument_blocks: Vec<DeclarationBlock>,
    pub body: Block,
    pub nested: Vec<Rc<Function>>,
    /// The comment that documents the function, without its comment marks.
    pub help: String,
    pub position: Position,
    /// Where its `end` stands, if it has one.
    pub end: Option<Position>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parameter {
    /// `None` stands for `~`.
    pub name: Option<Name>,
    pub default: Option<Expression>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Statement {
    pub kind: StatementKind,
    pub position: Position,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum StatementKind {
    /// Command syntax arrives as a call with single-quoted text arguments.
    Expression {
        expression: Expression,
        prints: bool,
    },
    If {
        branches: Vec<Branch>,
        otherwise: Option<Block>,
    },
    Switch {
        subject: Expression,
        cases: Vec<Branch>,
        otherwise: Option<Block>,
    },
    While {
        condition: Expression,
        body: Block,
    },
    DoUntil {
        body: Block,
        condition: Expression,
    },
    For {
        variable: Target,
        values: Expression,
        body: Block,
        parallel: Option<Parallel>,
    },
    /// `for [value, key] = record`
    ForFields {
        value: Target,
        key: Target,
        record: Expression,
        body: Block,
    },
    Break,
    Continue,
    Return,
    Try {
        body: Block,
        error: Option<Name>,
        handler: Block,
    },
    UnwindProtect {
        body: Block,
        cleanup: Block,
    },
    Global(Vec<Declaration>),
    Persistent(Vec<Declaration>),
    /// A definition in a script or at the prompt, which takes effect when it is reached.
    Function(Rc<Function>),
}

/// An `if`, `elseif` or `case`, with the statements that it selects.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Branch {
    pub test: Expression,
    pub body: Block,
    pub position: Position,
}

/// What `parfor` adds to `for`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parallel {
    pub workers: Option<Expression>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Declaration {
    pub name: Name,
    pub initial: Option<Expression>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Expression {
    pub kind: ExpressionKind,
    pub position: Position,
}

impl Expression {
    pub fn unparenthesized(mut self: &Self) -> &Self {
        while let ExpressionKind::Parenthesized(inner) = &self.kind {
            self = inner;
        }
        self
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ExpressionKind {
    /// `text` is the literal as written, which a function handle shows.
    Number {
        value: Number,
        text: Name,
    },
    /// The bytes after escapes and doubled quotes have been processed.
    Text {
        bytes: Rc<[u8]>,
        double_quoted: bool,
    },
    Identifier(Name),
    /// A lone `:` among subscripts.
    Colon,
    /// `end` among subscripts.
    End,
    Parenthesized(Box<Expression>),
    /// `steps` is never empty, and holds the whole chain of `a.b(1){2}`.
    Index {
        base: Box<Expression>,
        steps: Vec<Step>,
    },
    Unary(UnaryOperator, Box<Expression>),
    Binary(BinaryOperator, Box<Expression>, Box<Expression>),
    AndAnd(Box<Expression>, Box<Expression>),
    OrOr(Box<Expression>, Box<Expression>),
    Range {
        start: Box<Expression>,
        step: Option<Box<Expression>>,
        limit: Box<Expression>,
    },
    Matrix(Vec<Vec<Expression>>),
    Cell(Vec<Vec<Expression>>),
    /// `@name`, where the name may have dots.
    Handle(Name),
    Anonymous(Rc<Anonymous>),
    /// `operator` is the `+` of `+=`.
    Assign {
        target: Target,
        operator: Option<BinaryOperator>,
        value: Box<Expression>,
    },
    /// `[a, ~] = value`, with `None` for `~`.
    MultiAssign {
        targets: Vec<Option<Target>>,
        value: Box<Expression>,
    },
    /// `++x` and `x--`; `operator` is `Add` or `Subtract`.
    Increment {
        target: Target,
        operator: BinaryOperator,
        prefix: bool,
    },
    /// `method@Class`, the base of a call to a superclass.
    Superclass {
        method: Name,
        class: Name,
    },
    /// `?Class`
    Metaclass(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Number {
    Real(f64),
    Imaginary(f64),
    /// A decimal integer above 2^53, which `int64` and `uint64` convert exactly.
    Wide(u64),
    /// A hexadecimal or binary literal, as a bit pattern of 8, 16, 32 or 64 bits.
    Integer {
        pattern: u64,
        bits: u8,
        signed: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Step {
    Paren(Vec<Expression>),
    Brace(Vec<Expression>),
    Field(Name),
    DynamicField(Expression),
}

/// A variable, or a part of one, that is assigned to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Target {
    pub name: Name,
    pub steps: Vec<Step>,
    pub position: Position,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Anonymous {
    pub parameters: Vec<Parameter>,
    pub body: Expression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum UnaryOperator {
    Plus,
    Negate,
    Not,
    Transpose,
    ConjugateTranspose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOperator {
    Add,
    Subtract,
    Multiply,
    Divide,
    LeftDivide,
    Power,
    ElementMultiply,
    ElementDivide,
    ElementLeftDivide,
    ElementPower,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Equal,
    NotEqual,
    And,
    Or,
}

#[derive(Debug)]
pub struct Class {
    pub name: Name,
    pub attributes: Vec<Attribute>,
    pub superclasses: Vec<Name>,
    pub properties: Vec<DeclarationBlock>,
    pub methods: Vec<MethodBlock>,
    pub events: Vec<Name>,
    pub enumeration: Vec<EnumerationMember>,
    pub help: String,
    pub position: Position,
}

/// `Static`, `~Hidden` or `Access = private`. The first two get the value `true` or `false`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Attribute {
    pub name: Name,
    pub value: Expression,
}

/// A `properties` or `arguments` block.
#[derive(Debug, Serialize, Deserialize)]
pub struct DeclarationBlock {
    pub attributes: Vec<Attribute>,
    pub entries: Vec<Validated>,
}

/// `name (size) class {validators} = default`, where the name may have dots.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Validated {
    pub name: Name,
    pub size: Option<Vec<Expression>>,
    pub class: Option<Name>,
    pub validators: Vec<Expression>,
    pub default: Option<Expression>,
    pub position: Position,
}

#[derive(Debug)]
pub struct MethodBlock {
    pub attributes: Vec<Attribute>,
    pub functions: Vec<Rc<Function>>,
    /// Methods that are abstract, or defined in files of their own.
    pub declared: Vec<Name>,
}

#[derive(Debug)]
pub struct EnumerationMember {
    pub name: Name,
    pub arguments: Vec<Expression>,
}
