//! Kernels give the bits of the plain operators, and touch nothing outside their arrays.
//!
//! Each array starts or ends with the elements that are used, and lies against a guard page.

#![cfg(unix)]

mod guard;

use ottava_kernels::{
    Builder, Formula, Function, InstructionSet, Place, Reduction, Settings, Term,
};
use ottava_value::ops::{self, Binary, Unary};
use ottava_value::{
    Array, Class, Complex64, Context, Dims, ElementType, Result, Subscript, Value, index, path,
    range,
};

use self::guard::{Guard, guarded};

/// A pass takes at most four vectors of eight elements. Around two come a vector and the odd ones.
const MOST_ELEMENTS: usize = 7 + 2 * 32 + 8 + 7;

const CLASSES: [(Class, bool); 12] = [
    (Class::Double, false),
    (Class::Single, false),
    (Class::Double, true),
    (Class::Single, true),
    (Class::Int8, false),
    (Class::Int16, false),
    (Class::Int32, false),
    (Class::UInt8, false),
    (Class::UInt16, false),
    (Class::UInt32, false),
    (Class::Logical, false),
    (Class::Char, false),
];

// The variables.
const X: usize = 0;
const Y: usize = 1;
const Z: usize = 2;
const FIRST: usize = 3;
const STEP: usize = 4;
const LAST: usize = 5;
const SCALAR: usize = 6;

#[derive(Clone, Debug)]
enum Tree {
    Variable(usize),
    /// `variable(FIRST:STEP:LAST)`, or the same elements in reverse.
    Slice(usize, bool),
    Range,
    Unary(Unary, Box<Tree>),
    Binary(Binary, Box<[Tree; 2]>),
}

#[derive(Clone, Copy, Debug)]
enum Target {
    Whole(usize),
    Slice(usize, bool),
    Reduced(Reduction),
}

fn binary(a: Tree, operator: Binary, b: Tree) -> Tree {
    Tree::Binary(operator, Box::new([a, b]))
}

/// Tiles and emitted code, for each instruction set that the machine has.
fn executors() -> Vec<Settings> {
    let sets = [InstructionSet::Portable, InstructionSet::Avx2, InstructionSet::Avx512];
    let mut all = Vec::new();
    for instruction_set in sets.into_iter().filter(|&set| set <= InstructionSet::detect()) {
        let emitted =
            Settings { instruction_set, eager: true, emitted_from: 0, ..Settings::default() };
        all.push(Settings { emitted_from: usize::MAX, ..emitted });
        if instruction_set != InstructionSet::Portable {
            all.extend([emitted, Settings { pipelined: false, ..emitted }]);
        }
    }
    all
}

#[test]
fn every_count_stride_target_and_class() {
    let (x, y, s) = (Tree::Slice(X, false), Tree::Slice(Y, false), Tree::Variable(SCALAR));
    let sum = binary(x.clone(), Binary::Add, s.clone());
    let product =
        binary(binary(x.clone(), Binary::ElementMultiply, y.clone()), Binary::Subtract, x.clone());
    let truth =
        binary(binary(x.clone(), Binary::Less, y.clone()), Binary::Or, binary(y, Binary::Equal, s));
    for (class, complex) in CLASSES {
        let stored = match class {
            Class::Logical => vec![&truth],
            Class::Char => vec![],
            _ => vec![&sum, &product],
        };
        for step in [1, -1, 2, 3, 4, 5, -3] {
            for target in [Target::Slice(Z, false), Target::Slice(X, false), Target::Slice(X, true)]
            {
                stored.iter().for_each(|tree| check(tree, target, (class, complex), step));
            }
            for tree in [&sum, if complex { &product } else { &truth }] {
                check(tree, Target::Whole(Z), (class, complex), step);
            }
        }
    }
}

#[test]
fn whole_arrays_in_place_and_not() {
    let (x, y) = (Tree::Variable(X), Tree::Variable(Y));
    let negative = Tree::Unary(Unary::Negate, Box::new(x.clone()));
    let quotient = binary(negative, Binary::ElementDivide, y);
    let ramp = binary(x, Binary::ElementMultiply, Tree::Range);
    for kind in CLASSES {
        for variable in [X, Y, Z] {
            check(&quotient, Target::Whole(variable), kind, 1);
        }
        check(&ramp, Target::Whole(X), kind, 1);
    }
}

#[test]
fn reductions() {
    let (x, y) = (Tree::Slice(X, false), Tree::Slice(Y, true));
    let sum = binary(x.clone(), Binary::Add, y.clone());
    for step in [1, -1, 2, 3, 4, 5, -3] {
        for class in [Class::Double, Class::Single] {
            for reduction in [Reduction::Sum, Reduction::Product, Reduction::Min, Reduction::Max] {
                check(&sum, Target::Reduced(reduction), (class, false), step);
            }
        }
        for reduction in [Reduction::Sum, Reduction::Any, Reduction::All] {
            let less = binary(x.clone(), Binary::Less, y.clone());
            check(&less, Target::Reduced(reduction), (Class::Int16, false), step);
        }
    }
}

#[test]
fn roundings_and_choices() {
    type Reference = fn(f64, f64) -> f64;
    let cases: [(Function, Reference); 7] = [
        (Function::Floor, |x, _| x.floor()),
        (Function::Ceil, |x, _| x.ceil()),
        (Function::Fix, |x, _| x.trunc()),
        (Function::Round, |x, _| x.round()),
        (Function::Sqrt, |x, _| x.abs().sqrt()),
        (Function::Min, ottava_value::scalar::min),
        (Function::Max, ottava_value::scalar::max),
    ];
    let awkward = [0.0, -0.0, 0.5, -0.5, 0.5f64.next_down(), 2.5, -1e300, f64::NAN, f64::INFINITY];
    let xs: Vec<_> = awkward.iter().flat_map(|&x| [x; 9]).collect();
    let ys = awkward.repeat(9);
    for ((function, expected), settings) in
        cases.iter().flat_map(|case| executors().into_iter().map(move |one| (case, one)))
    {
        let mut variables =
            [Array::row(xs.clone()).into(), Array::row(ys.clone()).into(), Value::Undefined];
        let mut builder = Builder::new(settings);
        let mut arguments =
            [X, Y].map(|at| builder.input(&variables, Place::of(at)).unwrap()).to_vec();
        match function {
            Function::Min | Function::Max => {}
            Function::Sqrt => {
                arguments = vec![builder.call(Function::Abs, &arguments[..1]).unwrap()]
            }
            _ => arguments.truncate(1),
        }
        let result = builder.call(*function, &arguments).unwrap();
        builder.assign(Z, &result, Vec::new()).unwrap().run(&mut variables).unwrap();
        let expected = Array::row(xs.iter().zip(&ys).map(|(&x, &y)| expected(x, y)).collect());
        assert_eq!(bits(&variables[Z]), bits(&expected.into()), "{settings:?}");
    }
}

#[test]
fn threads_change_no_result() {
    let kind = (Class::Double, false);
    let matrix = |seed| {
        Value::from(
            numbers(kind, 300 * 70, seed)
                .to_array::<f64>()
                .unwrap()
                .reshaped(Dims::matrix(300, 70))
                .unwrap(),
        )
    };
    let tree = binary(Tree::Variable(X), Binary::ElementMultiply, Tree::Variable(Y));
    for target in [Target::Whole(X), Target::Reduced(Reduction::Sum)] {
        let results = [usize::MAX, 100].map(|parallel_from| {
            let mut variables = [matrix(1), matrix(2), Value::Undefined];
            let settings = Settings { parallel_from, ..Settings::default() };
            build(&tree, target, &variables, settings).run(&mut variables).unwrap();
            [X, Z].map(|at| bits(&variables[at]))
        });
        assert_eq!(results[0], results[1]);
    }
}

fn check(tree: &Tree, target: Target, kind: (Class, bool), step: isize) {
    let build = |settings| (settings, build(tree, target, &variables(kind, 5, step), settings));
    let mut formulas: Vec<_> = executors().into_iter().map(build).collect();
    // The assembler's tables are made on first use, and would fill the guarded pool for good.
    for (_, formula) in &mut formulas {
        formula.run(&mut variables(kind, MOST_ELEMENTS, step));
    }
    for count in (0..=MOST_ELEMENTS).rev() {
        let before = variables(kind, count, step);
        let mut expected = before.clone();
        assign_plainly(tree, target, &mut expected);
        let (unchanged, expected) = (all_bits(&before), all_bits(&expected));
        for (settings, formula) in &mut formulas {
            for guard in [Guard::After, Guard::Before] {
                let mut actual: Vec<_> = guarded(guard, || before.iter().map(copy).collect());
                let has_run = guarded(guard, || formula.run(&mut actual)).is_some();
                let case =
                    || format!("{target:?} = {tree:?}, {kind:?} x {count} by {step}, {settings:?}");
                assert!(has_run || count < 2, "declined {}", case());
                assert!(
                    all_bits(&actual) == *if has_run { &expected } else { &unchanged },
                    "{}",
                    case()
                );
            }
        }
    }
    for (settings, formula) in formulas {
        if kind == (Class::Double, false) {
            assert_eq!(formula.is_emitted(), settings.emitted_from == 0);
        }
    }
}

fn variables(kind: (Class, bool), count: usize, step: isize) -> Vec<Value> {
    let length = if count == 0 { 0 } else { (count - 1) * step.unsigned_abs() + 1 };
    let (first, last) = if step > 0 { (1, length) } else { (length, 1) };
    let arrays = [1, 2, 3].map(|seed| numbers(kind, length, seed));
    let scalars = [first as f64, step as f64, last as f64, 2.5].map(Value::Double);
    arrays.into_iter().chain(scalars).collect()
}

/// Of every size that the class holds, and some that it does not.
fn numbers((class, complex): (Class, bool), count: usize, mut state: u64) -> Value {
    let mut next = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let fraction = (state >> 11) as f64 / (1u64 << 52) as f64 - 1.0;
        match class {
            Class::Logical => f64::from(fraction > 0.0),
            Class::Char => (fraction.abs() * 255.0).floor(),
            Class::Double | Class::Single => fraction * 3.0,
            _ => fraction * 2f64.powi((state >> 20) as i32 & 31) * 4.0,
        }
    };
    let number = |_| Complex64::new(next(), if complex { next() } else { 0.0 });
    Value::from(Array::row((0..count).map(number).collect())).to_class(class).unwrap()
}

fn copy(value: &Value) -> Value {
    ottava_value::with_number_type!(value.element_type(),
        T => Array::new(value.dims(), value.elements::<T>().unwrap().to_vec()).into(),
        _ => unreachable!())
}

type Bits = (Option<ElementType>, Dims, Vec<u64>);

fn bits(value: &Value) -> Bits {
    let numbers = value.to_elements::<Complex64>().unwrap_or_default();
    let parts = numbers.iter().flat_map(|z| [z.re.to_bits(), z.im.to_bits()]);
    (value.element_type(), value.dims(), parts.collect())
}

fn all_bits(variables: &[Value]) -> Vec<Bits> {
    variables[..=Z].iter().map(bits).collect()
}

fn build(tree: &Tree, target: Target, variables: &[Value], settings: Settings) -> Formula {
    let mut builder = Builder::new(settings);
    let value = term(tree, &mut builder, variables).unwrap();
    match target {
        Target::Whole(variable) => builder.assign(variable, &value, Vec::new()),
        Target::Reduced(reduction) => {
            builder.assign_reduced(Z, reduction, &[value], None, Vec::new())
        }
        Target::Slice(variable, reversed) => {
            let (base, span) = (
                builder.input(variables, Place::of(variable)),
                span(&mut builder, variables, reversed),
            );
            builder.assign_slice(&base.unwrap(), &[span], &value, Vec::new())
        }
    }
    .unwrap()
}

fn span(builder: &mut Builder, variables: &[Value], reversed: bool) -> Option<Term> {
    let [first, step, last] =
        [FIRST, STEP, LAST].map(|at| builder.input(variables, Place::of(at)).unwrap());
    let back = builder.unary(Unary::Negate, &step)?;
    if reversed {
        builder.range(&last, Some(&back), &first)
    } else {
        builder.range(&first, Some(&step), &last)
    }
}

fn term(tree: &Tree, builder: &mut Builder, variables: &[Value]) -> Option<Term> {
    match tree {
        Tree::Variable(variable) => builder.input(variables, Place::of(*variable)),
        Tree::Range => span(builder, variables, false),
        Tree::Slice(variable, reversed) => {
            let (base, span) = (
                builder.input(variables, Place::of(*variable))?,
                span(builder, variables, *reversed)?,
            );
            builder.index(&base, &[Some(span)])
        }
        Tree::Unary(operator, operand) => {
            let operand = term(operand, builder, variables)?;
            builder.unary(*operator, &operand)
        }
        Tree::Binary(operator, operands) => {
            let [a, b] = operands.each_ref().map(|operand| term(operand, builder, variables));
            builder.binary(*operator, &a?, &b?)
        }
    }
}

fn plain_span(variables: &[Value], reversed: bool) -> Value {
    let [first, step, last] = [FIRST, STEP, LAST].map(|at| variables[at].as_real().unwrap());
    let [first, step, last] =
        if reversed { [last, -step, first] } else { [first, step, last] }.map(Value::Double);
    range::colon(&first, Some(&step), &last).unwrap()
}

fn plain(tree: &Tree, variables: &[Value]) -> Value {
    match tree {
        Tree::Variable(variable) => Ok(variables[*variable].clone()),
        Tree::Range => Ok(plain_span(variables, false)),
        Tree::Slice(variable, reversed) => {
            index::paren(&variables[*variable], &[plain_span(variables, *reversed)])
        }
        Tree::Unary(operator, operand) => ops::unary(*operator, &plain(operand, variables)),
        Tree::Binary(operator, pair) => {
            ops::elementwise(*operator, &plain(&pair[0], variables), &plain(&pair[1], variables))
        }
    }
    .unwrap()
}

fn assign_plainly(tree: &Tree, target: Target, variables: &mut [Value]) {
    let value = plain(tree, variables);
    match target {
        Target::Whole(variable) => variables[variable] = value,
        Target::Reduced(reduction) => variables[Z] = reduced(&value, reduction),
        Target::Slice(variable, reversed) => {
            let span = [plain_span(variables, reversed)];
            path::write(
                &mut Silent,
                &mut variables[variable],
                &[Subscript::Paren(&span)],
                Some(&value),
            )
            .unwrap();
        }
    }
}

fn reduced(value: &Value, reduction: Reduction) -> Value {
    let numbers = value.to_array::<f64>().unwrap();
    let class = if value.class() == Class::Single { Class::Single } else { Class::Double };
    let round = |real: f64| if class == Class::Single { f64::from(real as f32) } else { real };
    let total = match reduction {
        Reduction::Any => return numbers.contains(&1.0).into(),
        Reduction::All => return (!numbers.contains(&0.0)).into(),
        Reduction::Min => numbers.iter().fold(f64::NAN, |least, &x| least.min(x)),
        Reduction::Max => numbers.iter().fold(f64::NAN, |greatest, &x| greatest.max(x)),
        Reduction::Product => numbers.iter().fold(1.0, |product, x| round(product * x)),
        _ => numbers.iter().fold(0.0, |sum, x| round(sum + x)),
    };
    Value::Double(total).to_class(class).unwrap()
}

struct Silent;

impl Context for Silent {
    fn warn(&mut self, _: &str, message: &str) -> Result<()> {
        panic!("warning: {message}")
    }

    fn index_opaque(&mut self, _: &Value, _: &[Subscript], _: usize) -> Result<Value> {
        unreachable!("there are no objects")
    }

    fn object_as_subscript(&mut self, _: &Value) -> Result<Value> {
        unreachable!("there are no objects")
    }

    fn assign_opaque(&mut self, _: &mut Value, _: &[Subscript], _: Option<&Value>) -> Result<()> {
        unreachable!("there are no objects")
    }
}
