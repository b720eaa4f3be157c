//! `a' * b` without the copy of a large `a`.
//!
//! The transposition leaves `a` in its temporary as a list of one, which nothing else makes, and the
//! product takes it from there.

use ottava_value::ops::{self, Binary, Unary};
use ottava_value::{ElementType, Result, Shared, Value, matrix};

use crate::Vm;
use crate::bytecode::{Op, Operand, Pc};
use crate::native::Activation;

/// A smaller matrix is copied more quickly than the product is found.
const FEWEST_ELEMENTS: usize = 256;

impl Vm {
    /// Returns whether the operation was either half of such a product.
    pub(super) fn step_in_transposed_product(&mut self, here: Activation, pc: Pc) -> Result<bool> {
        let (op, later) =
            here.function.code.ops[pc as usize..].split_first().expect("it is running");
        let (to, value) = match *op {
            Op::Unary { operator: Unary::Transpose | Unary::ConjugateTranspose, to, operand }
                if let array @ (Value::DoubleArray(_) | Value::Sparse(_)) =
                    self.stack.operand(here.window, operand)
                    && array.element_type() == Some(ElementType::Double)
                    && array.numel() >= FEWEST_ELEMENTS
                    && array.dims().rank() == 2
                    && !array.dims().is_vector()
                    && is_first_factor(Operand::consumed(to), later) =>
            {
                (to, Value::List(Shared::new(vec![array.clone()])))
            }
            Op::Binary { operator: Binary::Multiply, to, a, b }
                if let Value::List(members) = self.stack.operand(here.window, a)
                    && let [array] = &members[..] =>
            {
                let array = array.clone();
                match matrix::transposed_product(&array, &self.fetch(here, b)) {
                    Some(product) => (to, product?),
                    None => {
                        let transposed = ops::unary(Unary::Transpose, &array)?;
                        self.stack.get_mut(here.window, a.index()).set(transposed);
                        return Ok(false);
                    }
                }
            }
            _ => return Ok(false),
        };
        here.function.feedback[pc as usize].result.record(&value);
        self.complete(here, op, to, value).map(|()| true)
    }
}

fn is_first_factor(temporary: Operand, ops: &[Op]) -> bool {
    let is_user = |op: &&Op| {
        let mut is_user = matches!(op, Op::Statement);
        op.for_each_operand(|operand| is_user |= operand.register() == temporary.register());
        is_user
    };
    matches!(ops.iter().find(is_user), Some(&Op::Binary { operator: Binary::Multiply, a, .. }) if a == temporary)
}
