//! Equality and order, element by element.

use std::cmp::Ordering;

use super::arithmetic::in_precision;
use super::{Binary, Broadcast, arithmetic_class, tiles, wide};
use crate::scalar::complex_order;
use crate::{Array, Class, Complex64, Handle, Result, Value};

/// Evaluates `$body` with `$test` as the comparison of two doubles that `$operator` names.
macro_rules! with_test {
    ($operator:expr, $test:ident => $body:expr) => {
        with_test!(@arms $operator, $test, $body, Less <, LessEqual <=, Greater >, GreaterEqual >=,
            Equal ==, NotEqual !=)
    };
    (@arms $operator:expr, $test:ident, $body:expr, $($variant:ident $symbol:tt),*) => {
        match $operator {
            $(Binary::$variant => {
                let $test = |x: f64, y: f64| x $symbol y;
                $body
            })*
            _ => unreachable!("the operator is a comparison"),
        }
    };
}

pub(super) fn compare(
    operator: Binary,
    pairing: &Broadcast,
    a: &Value,
    b: &Value,
) -> Result<Value> {
    let class = arithmetic_class(a, b).unwrap_or(Class::Double);
    let (a, b) = (&in_precision(a, class)?, &in_precision(b, class)?);
    let truths = if a.is_complex() || b.is_complex() {
        complexes(operator, pairing, a, b)?
    } else if wide::is_wide(a) || wide::is_wide(b) {
        wide::zip(pairing, a, b, &|x, y| holds(operator, x.compare(y)))?
    } else if let (Some(x), Some(y)) = (a.as_real(), b.as_real()) {
        return Ok(holds(operator, x.partial_cmp(&y)).into());
    } else if let (Some(x), Some(y)) = (a.elements(), b.elements()) {
        with_test!(operator, test => pairing.zip(x, y, test)?)
    } else if let (Some(x), Some(y), Binary::Equal) = (a.bytes(), b.bytes(), operator) {
        pairing.zip(x, y, |x, y| x == y)?
    } else if let (Some(x), Some(y)) = (a.elements::<bool>(), b.elements::<bool>())
        && matches!(operator, Binary::Equal | Binary::NotEqual)
    {
        let differ = operator == Binary::NotEqual;
        pairing.zip(x, y, |x, y| (x == y) != differ)?
    } else {
        tiles::zip(pairing, a, b, |x, y, truths| {
            with_test!(operator, test => truths.extend(x.iter().zip(y).map(|(&x, &y)| test(x, y))));
        })?
    };
    Ok(truths.into())
}

fn complexes(operator: Binary, pairing: &Broadcast, a: &Value, b: &Value) -> Result<Array<bool>> {
    let (x, y) = (a.to_elements::<Complex64>()?, b.to_elements::<Complex64>()?);
    // Against a complex number, a real one is ordered by its magnitude alone.
    let is_real = [!a.is_complex(), !b.is_complex()];
    let place = |z: Complex64, side: usize| if is_real[side] { z.re.abs().into() } else { z };
    pairing.zip(&x, &y, |x, y| match operator {
        Binary::Equal => x == y,
        Binary::NotEqual => x != y,
        _ => holds(operator, complex_order(place(x, 0), place(y, 1))),
    })
}

fn holds(operator: Binary, order: Option<Ordering>) -> bool {
    let difference = order.map_or(f64::NAN, |order| f64::from(order as i8));
    with_test!(operator, test => test(difference, 0.0))
}

/// Anonymous functions are equal only to their own copies.
pub(super) fn same_function(f: &Handle, g: &Handle) -> bool {
    let is_named = |handle: &Handle| !handle.target().is_anonymous();
    f.is_same(g) || is_named(f) && is_named(g) && f.target().text() == g.target().text()
}
