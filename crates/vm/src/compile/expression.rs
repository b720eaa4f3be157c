//! Operators, literals and handles.

use std::rc::Rc;

use ottava_syntax::ast::{BinaryOperator, Expression, ExpressionKind, Number, UnaryOperator};
use ottava_value::ops::{Binary, Unary};
use ottava_value::{Array, Complex64, Dims, Quote, Value};

use super::Compiler;
use crate::Target;
use crate::bytecode::{Literal, Op, Operand, RangeOperands, Register, Results};

impl Compiler {
    /// Any temporary that it takes stays taken until the enclosing scope ends.
    pub(super) fn operand(&mut self, expression: &Expression) -> Operand {
        if let Some(value) = constant_value(expression) {
            return self.constant(value);
        }
        if let ExpressionKind::Identifier(name) = &expression.unparenthesized().kind {
            let register = self.names.register(name);
            let may_change = self.copies_variables || self.names.shared.contains(&register);
            if self.names.is_assigned(register) && !may_change {
                return Operand::kept(register);
            }
        }
        let temporary = self.temporaries(1);
        self.expression_into(temporary, expression);
        Operand::consumed(temporary)
    }

    pub(super) fn expression_into(&mut self, to: Register, expression: &Expression) {
        self.results_into(to, expression, Results::One);
    }

    /// Only the last operation writes `to`, so the expression may read it.
    pub(super) fn results_into(&mut self, to: Register, expression: &Expression, results: Results) {
        let outer = std::mem::replace(&mut self.position, expression.position);
        self.scoped(|compiler| {
            if let Some(op) = compiler.last_operation(to, expression, results) {
                compiler.emit(op);
            }
        });
        self.position = outer;
    }

    fn last_operation(
        &mut self,
        to: Register,
        expression: &Expression,
        results: Results,
    ) -> Option<Op> {
        if let Some(value) = constant_value(expression) {
            return Some(Op::Move { to, from: self.constant(value) });
        }
        Some(match &expression.kind {
            ExpressionKind::Parenthesized(inner) => return self.last_operation(to, inner, results),
            ExpressionKind::Identifier(name) => {
                let base = Operand::kept(self.names.register(name));
                Op::Index { to, base, path: Box::default(), results }
            }
            ExpressionKind::Index { base, steps } => self.index(to, base, steps, results),
            ExpressionKind::End => self.end(to),
            ExpressionKind::Unary(operator, operand) => {
                Op::Unary { operator: unary(*operator), to, operand: self.operand(operand) }
            }
            ExpressionKind::Binary(operator, a, b) => {
                let a = self.operand(a);
                Op::Binary { operator: binary(*operator), to, a, b: self.operand(b) }
            }
            ExpressionKind::AndAnd(..) | ExpressionKind::OrOr(..) => {
                self.truth_into(to, expression);
                return None;
            }
            ExpressionKind::Range { start, step, limit } => {
                Op::Range { to, range: self.range_operands(start, step.as_deref(), limit) }
            }
            ExpressionKind::Matrix(rows) => Op::Matrix { to, literal: self.literal(rows) },
            ExpressionKind::Cell(rows) => Op::Cell { to, literal: self.literal(rows) },
            ExpressionKind::Handle(name) => {
                Op::NamedHandle { to, name: name.clone(), last: Default::default() }
            }
            ExpressionKind::Anonymous(syntax) => {
                let function = super::anonymous(syntax, &self.source);
                let inner = function.signature.captures.iter();
                let names = inner.map(|&register| &function.code.names[register as usize]);
                let captures = names.map(|name| self.names.register(name)).collect();
                Op::Closure { to, target: Rc::new(Target::Anonymous(function)), captures }
            }
            ExpressionKind::Assign { .. }
            | ExpressionKind::MultiAssign { .. }
            | ExpressionKind::Increment { .. } => {
                Op::Move { to, from: self.assignment_value(expression) }
            }
            ExpressionKind::Superclass { .. } | ExpressionKind::Metaclass(_) => {
                self.index(to, expression, &[], results)
            }
            ExpressionKind::Number { .. } | ExpressionKind::Text { .. } | ExpressionKind::Colon => {
                unreachable!("literals are constants")
            }
        })
    }

    pub(super) fn range_operands(
        &mut self,
        start: &Expression,
        step: Option<&Expression>,
        limit: &Expression,
    ) -> RangeOperands {
        RangeOperands {
            start: self.operand(start),
            step: step.map(|step| self.operand(step)),
            limit: self.operand(limit),
        }
    }

    fn literal(&mut self, rows: &[Vec<Expression>]) -> Box<Literal> {
        let elements = rows.iter().flatten().map(|element| self.operand(element)).collect();
        Box::new(Literal { elements, row_lengths: rows.iter().map(Vec::len).collect() })
    }
}

fn constant_value(expression: &Expression) -> Option<Value> {
    Some(match &expression.kind {
        ExpressionKind::Number { value, .. } => number(*value),
        ExpressionKind::Text { bytes, double_quoted } => {
            Value::quoted_text(bytes, if *double_quoted { Quote::Double } else { Quote::Single })
        }
        ExpressionKind::Colon => Value::text(":"),
        ExpressionKind::Matrix(rows) => real_matrix(rows)?,
        _ => Value::Double(real_literal(expression)?),
    })
}

fn real_literal(expression: &Expression) -> Option<f64> {
    let (sign, literal) = match &expression.kind {
        ExpressionKind::Unary(UnaryOperator::Negate, operand) => (-1.0, &operand.kind),
        other => (1.0, other),
    };
    match literal {
        ExpressionKind::Number { value: Number::Real(real), .. } => Some(sign * real),
        _ => None,
    }
}

fn real_matrix(rows: &[Vec<Expression>]) -> Option<Value> {
    let columns = rows.first().map_or(0, Vec::len);
    if rows.iter().any(|row| row.len() != columns) {
        return None;
    }
    let by_column = (0..columns).flat_map(|column| rows.iter().map(move |row| &row[column]));
    let elements = by_column.map(real_literal).collect::<Option<Vec<f64>>>()?;
    let rows = if columns == 0 { 0 } else { rows.len() };
    Some(Array::new(Dims::matrix(rows, columns), elements).into())
}

fn number(number: Number) -> Value {
    match number {
        Number::Real(real) => real.into(),
        Number::Imaginary(imaginary) => Complex64::new(0.0, imaginary).into(),
        Number::Wide(integer) => Value::Double(integer as f64),
        Number::Integer { pattern, bits, signed } => match (bits, signed) {
            (8, true) => Value::Int8(pattern as i8),
            (16, true) => Value::Int16(pattern as i16),
            (32, true) => Value::Int32(pattern as i32),
            (_, true) => Value::Int64(pattern as i64),
            (8, false) => Value::UInt8(pattern as u8),
            (16, false) => Value::UInt16(pattern as u16),
            (32, false) => Value::UInt32(pattern as u32),
            (_, false) => Value::UInt64(pattern),
        },
    }
}

macro_rules! same_variants {
    ($value:expr, $from:ident => $to:ident: $($variant:ident)*) => {
        match $value {
            $($from::$variant => $to::$variant,)*
        }
    };
}

fn unary(operator: UnaryOperator) -> Unary {
    same_variants!(operator, UnaryOperator => Unary: Plus Negate Not Transpose ConjugateTranspose)
}

pub fn binary(operator: BinaryOperator) -> Binary {
    same_variants!(operator, BinaryOperator => Binary: Add Subtract Multiply Divide LeftDivide Power
        ElementMultiply ElementDivide ElementLeftDivide ElementPower
        Less LessEqual Greater GreaterEqual Equal NotEqual And Or)
}
