//! Computing at compile time what the arguments already decide.

use ottava_value::memory;
use ottava_vm::feedback::exact_integer;

use super::{BlockId, Comparison, FloatOp, Graph, IntOp, Node, Nodes, Op, Repr};

impl Graph {
    /// Appends a pure operation, unless a node already has its value.
    pub fn compute(&mut self, block: BlockId, mut op: Op, repr: Repr, arguments: &[Node]) -> Node {
        let mut arguments = Nodes::from_slice(arguments);
        self.fold(&mut op, &mut arguments)
            .unwrap_or_else(|| self.append(block, op, repr, &arguments))
    }

    pub fn int_op(&mut self, block: BlockId, op: IntOp, a: Node, b: Node) -> Node {
        self.compute(block, Op::Int(op), Repr::Int, &[a, b])
    }

    pub fn int_op_with(&mut self, block: BlockId, op: IntOp, a: Node, constant: i64) -> Node {
        let b = self.int(constant);
        self.int_op(block, op, a, b)
    }

    /// The integer that a double is known to hold.
    pub fn integer_in(&mut self, real: Node) -> Option<Node> {
        match self.parts(real) {
            (Op::IntToFloat, &[integer]) => Some(integer),
            _ => self.float_of(real).and_then(exact_integer).map(|integer| self.int(integer)),
        }
    }

    /// Gives a node that equals the operation, or else brings the operation to its usual form.
    pub fn fold(&mut self, op: &mut Op, arguments: &mut Nodes) -> Option<Node> {
        match (*op, &arguments[..]) {
            (Op::Int(_), _) => self.fold_integers(op, arguments),
            (Op::Float(op), _) => self.fold_floats(op, arguments),
            (Op::Compare(_), _) => self.fold_comparison(op, arguments),
            (Op::Select, &[_, yes, no]) if yes == no => Some(yes),
            (Op::Select, &[condition, yes, no]) => {
                self.integer_of(condition).map(|truth| if truth == 0 { no } else { yes })
            }
            (Op::IntToFloat, &[a]) => self.integer_of(a).map(|integer| self.float(integer as f64)),
            (Op::Reinterpret, &[a]) => match (self.parts(a), self[a].repr) {
                ((Op::Reinterpret, &[original]), _) => Some(original),
                (_, Repr::Int) => self.bits_of(a).map(|bits| self.constant(Repr::Float, bits)),
                (_, Repr::Float) => self.bits_of(a).map(|bits| self.int(bits)),
            },
            (Op::Header(_, memory::LENGTH), &[pointer]) => {
                let (Op::Grow(_), &[_, length]) = self.parts(pointer) else { return None };
                (*op, *arguments) =
                    (Op::Int(IntOp::Add), Nodes::from_slice(&[length, self.int(1)]));
                self.fold(op, arguments)
            }
            _ => None,
        }
    }

    fn fold_integers(&mut self, whole: &mut Op, arguments: &mut Nodes) -> Option<Node> {
        let (Op::Int(op), &[a, b]) = (*whole, &arguments[..]) else { return None };
        let (op, a, b) = match (op, self.integer_of(a), self.integer_of(b)) {
            (_, Some(a), Some(b)) => return on_integers(op, a, b).map(|folded| self.int(folded)),
            (_, Some(_), None) if op.commutes() => (op, b, a),
            (IntOp::Sub, _, Some(b)) => (IntOp::Add, a, self.int(b.wrapping_neg())),
            (IntOp::Add, _, Some(b))
                if let (term, earlier) = self.split_sum(a)
                    && earlier != 0 =>
            {
                (op, term, self.int(earlier.wrapping_add(b)))
            }
            (IntOp::Add | IntOp::Or | IntOp::Xor, _, Some(0))
            | (IntOp::ShiftLeft | IntOp::ShiftRight | IntOp::SignedShiftRight, _, Some(0))
            | (IntOp::Mul | IntOp::Div, _, Some(1)) => return Some(a),
            (IntOp::Mul | IntOp::And, _, Some(0)) => return Some(b),
            _ => return None,
        };
        (*whole, arguments[0], arguments[1]) = (Op::Int(op), a, b);
        self.fold_integers(whole, arguments)
    }

    fn fold_floats(&mut self, op: FloatOp, arguments: &[Node]) -> Option<Node> {
        let (a, b) = (self.float_of(arguments[0])?, self.float_of(*arguments.last()?)?);
        Some(self.float(match op {
            FloatOp::Add => a + b,
            FloatOp::Sub => a - b,
            FloatOp::Mul => a * b,
            FloatOp::Div => a / b,
            FloatOp::Negate => -a,
            FloatOp::Abs => a.abs(),
            FloatOp::Sqrt if a >= 0.0 => a.sqrt(),
            FloatOp::Floor => a.floor(),
            _ => return None,
        }))
    }

    fn fold_comparison(&mut self, op: &mut Op, arguments: &mut Nodes) -> Option<Node> {
        let (Op::Compare(comparison), &[a, b]) = (*op, &arguments[..]) else { return None };
        if let ((Op::IntToFloat, &[a]), (Op::IntToFloat, &[b])) = (self.parts(a), self.parts(b)) {
            (arguments[0], arguments[1]) = (a, b);
            return self.fold_comparison(op, arguments);
        }
        let order = match (self.integer_of(a), self.integer_of(b)) {
            (Some(a), Some(b)) if comparison == Comparison::Below => {
                (a as u64).partial_cmp(&(b as u64))
            }
            (Some(a), Some(b)) => a.partial_cmp(&b),
            (_, Some(0)) if matches!(self[a].op, Op::Compare(_)) => {
                if comparison == Comparison::Equal {
                    self.negate(a, op, arguments);
                }
                return (comparison == Comparison::NotEqual).then_some(a);
            }
            _ if a == b && self[a].repr == Repr::Int => Some(std::cmp::Ordering::Equal),
            _ => self.float_of(a)?.partial_cmp(&self.float_of(b)?),
        };
        let holds = match comparison {
            Comparison::Less | Comparison::Below => order.is_some_and(|order| order.is_lt()),
            Comparison::LessEqual => order.is_some_and(|order| order.is_le()),
            Comparison::Equal => order.is_some_and(|order| order.is_eq()),
            Comparison::NotEqual => order.is_none_or(|order| order.is_ne()),
        };
        Some(self.int(holds.into()))
    }

    /// Makes `op` the opposite of a comparison, if one comparison can be.
    fn negate(&self, truth: Node, op: &mut Op, arguments: &mut Nodes) {
        let (Op::Compare(comparison), &[a, b]) = self.parts(truth) else { return };
        let (opposite, a, b) = match (comparison, self[a].repr) {
            (Comparison::Equal, _) => (Comparison::NotEqual, a, b),
            (Comparison::NotEqual, _) => (Comparison::Equal, a, b),
            (Comparison::Less, Repr::Int) => (Comparison::LessEqual, b, a),
            (Comparison::LessEqual, Repr::Int) => (Comparison::Less, b, a),
            _ => return,
        };
        (*op, arguments[0], arguments[1]) = (Op::Compare(opposite), a, b);
    }
}

fn on_integers(op: IntOp, a: i64, b: i64) -> Option<i64> {
    Some(match op {
        IntOp::Add => a.wrapping_add(b),
        IntOp::Sub => a.wrapping_sub(b),
        IntOp::Mul => a.wrapping_mul(b),
        IntOp::Div => a.checked_div_euclid(b)?,
        IntOp::Rem => a.checked_rem_euclid(b)?,
        IntOp::And => a & b,
        IntOp::Or => a | b,
        IntOp::Xor => a ^ b,
        IntOp::ShiftLeft => a.wrapping_shl(b as u32),
        IntOp::ShiftRight => (a as u64).wrapping_shr(b as u32) as i64,
        IntOp::SignedShiftRight => a.wrapping_shr(b as u32),
        IntOp::Min => a.min(b),
        IntOp::Max => a.max(b),
        IntOp::MulHigh | IntOp::UnsignedDiv | IntOp::UnsignedRem => return None,
    })
}
