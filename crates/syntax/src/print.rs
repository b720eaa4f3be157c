//! Expressions as text, with the regular spacing that `func2str` shows.

use std::fmt::{Display, Formatter, Result, Write};

use crate::ast::{
    Anonymous, BinaryOperator, Expression, ExpressionKind, Parameter, Step, Target, UnaryOperator,
};

impl Display for Expression {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        Printer { out, in_matrix: false, marks_constants: false }.expression(self)
    }
}

impl Display for Anonymous {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        Printer { out, in_matrix: false, marks_constants: true }.anonymous(self, " ")
    }
}

impl Display for BinaryOperator {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::LeftDivide => "\\",
            Self::Power => "^",
            Self::ElementMultiply => ".*",
            Self::ElementDivide => "./",
            Self::ElementLeftDivide => ".\\",
            Self::ElementPower => ".^",
            Self::Less => "<",
            Self::LessEqual => "<=",
            Self::Greater => ">",
            Self::GreaterEqual => ">=",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::And => "&",
            Self::Or => "|",
        })
    }
}

impl Display for UnaryOperator {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(match self {
            Self::Plus => "+",
            Self::Negate => "-",
            Self::Not => "!",
            Self::Transpose => ".'",
            Self::ConjugateTranspose => "'",
        })
    }
}

struct Printer<'a> {
    out: &'a mut dyn Write,
    /// A space before subscripts would split an element of a matrix in two.
    in_matrix: bool,
    /// Octave shows the constant arrays of an anonymous function in parentheses.
    marks_constants: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Constant {
    Numbers,
    Text { double_quoted: bool },
    Cell,
}

/// What the expression is, if it is made of literals alone.
fn constant(expression: &Expression) -> Option<Constant> {
    let alike = |first, second| (first == second).then_some(first);
    match &expression.kind {
        ExpressionKind::Number { .. } => Some(Constant::Numbers),
        &ExpressionKind::Text { double_quoted, .. } => Some(Constant::Text { double_quoted }),
        ExpressionKind::Parenthesized(inner) => constant(inner),
        ExpressionKind::Range { start, step, limit } => {
            let mut parts = [start, limit].into_iter().chain(step);
            let is_literal = parts.all(|part| matches!(part.kind, ExpressionKind::Number { .. }));
            is_literal.then_some(Constant::Numbers)
        }
        ExpressionKind::Matrix(rows) => {
            let mut elements = rows.iter().flatten().map(constant);
            let first = elements.next()??;
            elements.try_fold(first, |so_far, next| alike(so_far, next?))
        }
        ExpressionKind::Cell(rows) => {
            let is_literal = rows.iter().flatten().all(|element| constant(element).is_some());
            (is_literal && !rows.is_empty()).then_some(Constant::Cell)
        }
        _ => None,
    }
}

impl Printer<'_> {
    fn expression(&mut self, expression: &Expression) -> Result {
        use ExpressionKind::*;
        match &expression.kind {
            Number { text, .. } | Identifier(text) => self.put(text),
            Text { bytes, double_quoted } => self.text(bytes, *double_quoted),
            Colon => self.put(":"),
            End => self.put("end"),
            Parenthesized(inner) => self.enclosed("(", ")", false, |this| this.expression(inner)),
            Index { base, steps } => self.expression(base).and_then(|()| self.steps(steps)),
            Unary(operator, operand) => self.unary(*operator, operand),
            Binary(operator, left, right) => self.infix(left, operator, right),
            AndAnd(left, right) => self.infix(left, &"&&", right),
            OrOr(left, right) => self.infix(left, &"||", right),
            Range { start, step, limit } => {
                let parts = [Some(start), step.as_ref(), Some(limit)];
                self.joined(parts.into_iter().flatten(), ":", |this, part| this.expression(part))
            }
            Matrix(rows) | Cell(rows) if self.marks_constants && constant(expression).is_some() => {
                let is_cell = matches!(expression.kind, Cell(_));
                let (open, close) = if is_cell { ("({", "})") } else { ("([", "])") };
                self.enclosed(open, close, true, |this| this.rows(rows))
            }
            Matrix(rows) => self.enclosed("[", "]", true, |this| this.rows(rows)),
            Cell(rows) => self.enclosed("{", "}", true, |this| this.rows(rows)),
            Handle(name) => write!(self.out, "@{name}"),
            Anonymous(anonymous) => self.anonymous(anonymous, ""),
            Assign { target, operator, value } => self.assignment(target, *operator, value),
            MultiAssign { targets, value } => self.multiple_assignment(targets, value),
            Increment { target, operator, prefix } => self.increment(target, *operator, *prefix),
            Superclass { method, class } => write!(self.out, "{method}@{class}"),
            Metaclass(name) => write!(self.out, "?{name}"),
        }
    }

    fn unary(&mut self, operator: UnaryOperator, operand: &Expression) -> Result {
        if let UnaryOperator::Transpose | UnaryOperator::ConjugateTranspose = operator {
            self.expression(operand)?;
            return write!(self.out, "{operator}");
        }
        // `- -x` must not read back as a decrement.
        let doubled = operator != UnaryOperator::Not
            && matches!(operand.kind, ExpressionKind::Unary(inner, _) if inner == operator);
        write!(self.out, "{operator}{}", if doubled { " " } else { "" })?;
        self.expression(operand)
    }

    fn infix(&mut self, left: &Expression, operator: &dyn Display, right: &Expression) -> Result {
        self.expression(left)?;
        write!(self.out, " {operator} ")?;
        self.expression(right)
    }

    fn text(&mut self, bytes: &[u8], double_quoted: bool) -> Result {
        let text = String::from_utf8_lossy(bytes);
        if !double_quoted {
            return write!(self.out, "'{}'", text.replace('\'', "''"));
        }
        const ESCAPED: &str = "\0\x07\x08\x0c\n\r\t\x0b\\\"";
        const CODES: &str = "0abfnrtv\\\"";
        self.put("\"")?;
        for character in text.chars() {
            match ESCAPED.find(character) {
                Some(index) => write!(self.out, "\\{}", &CODES[index..=index])?,
                None => self.out.write_char(character)?,
            }
        }
        self.put("\"")
    }

    fn anonymous(&mut self, anonymous: &Anonymous, gap: &str) -> Result {
        self.enclosed("@(", ")", false, |this| {
            this.joined(&anonymous.parameters, ", ", Self::parameter)
        })?;
        self.put(gap)?;
        self.expression(&anonymous.body)
    }

    fn parameter(&mut self, parameter: &Parameter) -> Result {
        self.put(parameter.name.as_deref().unwrap_or("~"))?;
        let Some(default) = &parameter.default else { return Ok(()) };
        self.put(" = ")?;
        self.expression(default)
    }

    fn assignment(
        &mut self,
        target: &Target,
        operator: Option<BinaryOperator>,
        value: &Expression,
    ) -> Result {
        self.target(target)?;
        match operator {
            Some(operator) => write!(self.out, " {operator}= ")?,
            None => self.put(" = ")?,
        }
        self.expression(value)
    }

    fn multiple_assignment(&mut self, targets: &[Option<Target>], value: &Expression) -> Result {
        self.enclosed("[", "] = ", true, |this| {
            this.joined(targets, ", ", |this, target| match target {
                Some(target) => this.target(target),
                None => this.put("~"),
            })
        })?;
        self.expression(value)
    }

    fn increment(&mut self, target: &Target, operator: BinaryOperator, prefix: bool) -> Result {
        let sign = format!("{operator}{operator}");
        let (before, after) = if prefix { (&*sign, "") } else { ("", &*sign) };
        self.enclosed(before, after, self.in_matrix, |this| this.target(target))
    }

    fn target(&mut self, target: &Target) -> Result {
        self.put(&target.name)?;
        self.steps(&target.steps)
    }

    fn steps(&mut self, steps: &[Step]) -> Result {
        steps.iter().try_for_each(|step| match step {
            Step::Paren(subscripts) => self.subscripts("(", ")", subscripts),
            Step::Brace(subscripts) => self.subscripts("{", "}", subscripts),
            Step::Field(name) => write!(self.out, ".{name}"),
            Step::DynamicField(name) => {
                self.enclosed(".((", "))", false, |this| this.expression(name))
            }
        })
    }

    fn subscripts(&mut self, open: &str, close: &str, subscripts: &[Expression]) -> Result {
        if !self.in_matrix {
            self.put(" ")?;
        }
        self.enclosed(open, close, false, |this| this.joined(subscripts, ", ", Self::expression))
    }

    fn rows(&mut self, rows: &[Vec<Expression>]) -> Result {
        self.joined(rows, "; ", |this, row| this.joined(row, ", ", Self::expression))
    }

    fn enclosed(
        &mut self,
        open: &str,
        close: &str,
        in_matrix: bool,
        contents: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        let outer = std::mem::replace(&mut self.in_matrix, in_matrix);
        self.put(open)?;
        contents(self)?;
        self.in_matrix = outer;
        self.put(close)
    }

    fn joined<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        separator: &str,
        print: impl Fn(&mut Self, T) -> Result,
    ) -> Result {
        items.into_iter().enumerate().try_for_each(|(index, item)| {
            self.put(if index == 0 { "" } else { separator })?;
            print(self, item)
        })
    }

    fn put(&mut self, text: &str) -> Result {
        self.out.write_str(text)
    }
}
