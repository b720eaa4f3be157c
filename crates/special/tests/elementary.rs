//! The functions in vector lanes give the bits of the C library.

use std::f64::consts::{FRAC_PI_4, LN_2};
use std::mem::MaybeUninit;

use ottava_special::elementary::Elementary::{Cos, Exp, Log, Sin};

fn check(arguments: &[f64]) {
    for function in [Exp, Log, Sin, Cos] {
        let mut results = vec![MaybeUninit::new(-7.0); arguments.len()];
        function.of_each(arguments, &mut results);
        for (result, &x) in results.into_iter().zip(arguments) {
            // SAFETY: all were initialised above.
            let result = unsafe { result.assume_init() };
            assert_eq!(result.to_bits(), function.of(x).to_bits(), "{function:?} of {x:e}");
        }
    }
}

#[test]
fn random_arguments_of_every_count() {
    let mut random = fastrand::Rng::with_seed(1);
    for (low, high) in [(-1.0, 1.0), (0.0, 10.0), (0.7, 0.9), (-750.0, 750.0), (0.0, 2e6)] {
        for count in 0..400 {
            check(&(0..count).map(|_| low + (high - low) * random.f64()).collect::<Vec<_>>());
        }
    }
    check(&(0..100_000).map(|_| f64::from_bits(random.u64(..))).collect::<Vec<_>>());
}

#[test]
fn arguments_where_the_reduction_changes() {
    for unit in [FRAC_PI_4, LN_2 / 2.0] {
        let multiples = (-3000..3000).map(|count| f64::from(count) * unit);
        check(
            &multiples.flat_map(|x| [x.next_down(), x, x.next_up(), x + 1e-5]).collect::<Vec<_>>(),
        );
    }
    let powers = (-2150..2050).map(|halves| (f64::from(halves) / 2.0).exp2());
    check(&powers.flat_map(|x| [x.next_down(), x, x.next_up(), -x]).collect::<Vec<_>>());
    check(&[0.0, -0.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN, f64::MAX, f64::MIN_POSITIVE]);
}
