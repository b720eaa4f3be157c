//! Calling a function on each element: `cellfun` and `arrayfun`.

use std::ops::Range;

use ottava_value::{
    Array, Cell, Class, Dims, Error, Result, Struct, Subscript, Value, assign, index, path, try_vec,
};
use ottava_vm::{Args, Traversal, Vm, builtin};

const TOO_FEW_RESULTS: &str = "function returned fewer than nargout values";
/// How many results a compiled loop gives at a time, and the fewest that repay starting it.
const BATCH: usize = 4096;
const SHORTEST_BATCH: usize = 8;

/// [a, ...] = cellfun (f, c, ...)
/// [a, ...] = cellfun (..., "UniformOutput", false)
/// [a, ...] = cellfun (..., "ErrorHandler", handler)
///
/// Call `f` on the contents of each cell of `c`, and of the same cell of any further arrays.
/// The results must be scalars and make an array, unless "UniformOutput" is false: then they make
/// a cell array. Where `f` fails, `handler` is called with a struct (identifier, message, index)
/// and the same arguments.
///
/// `f` may also be one of the names "isempty", "islogical", "isnumeric", "isreal", "length",
/// "ndims", "numel" and "prodofsize", or "size" with a dimension, or "isclass" with a class.
#[builtin(inputs = 2..)]
fn cellfun(vm: &mut Vm, args: Args) -> Result<Value> {
    let cell = args.cell(1)?;
    if let Some(name) = args[0].as_str()
        && let Some(answers) = ask_each(args, &name, cell)?
    {
        return Ok(answers);
    }
    let job = Job::new(vm, args, "")?;
    if let Some(position) = job.arrays.iter().position(|array| array.as_cell().is_none()) {
        return Err(args.must_be(position + 1, "a cell array"));
    }
    job.run(vm, true, |_, array, position| {
        Ok(array.as_cell().expect("it was checked")[position].clone())
    })
}

/// [b, ...] = arrayfun (f, a, ...)
/// [b, ...] = arrayfun (..., "UniformOutput", false)
/// [b, ...] = arrayfun (..., "ErrorHandler", handler)
///
/// Call `f` on each element of `a`, and on the same element of any further arrays.
/// The options are those of `cellfun`.
#[builtin(inputs = 2..)]
fn arrayfun(vm: &mut Vm, args: Args) -> Result<Value> {
    Job::new(vm, args, "Octave:invalid-fun-call")?.run(vm, false, |vm, array, position| match array
    {
        Value::Object(_) if !array.is_scalar() => {
            path::read(vm, array, &[Subscript::Paren(&[(position + 1).into()])], 1)
        }
        _ => index::element(array, position),
    })
}

/// The questions that `cellfun` answers itself, without regard to overloads or options.
fn ask_each(args: Args, question: &str, cell: &Cell) -> Result<Option<Value>> {
    let test = |test: &dyn Fn(&Value) -> bool| cell.map(test).map(Value::from);
    let count = |count: &dyn Fn(&Value) -> usize| cell.map(|x| count(x) as f64).map(Value::from);
    let longest = |x: &Value| x.dims().iter().copied().max().filter(|_| !x.is_empty());
    Some(match question {
        "isempty" => test(&Value::is_empty),
        "islogical" => test(&|x| x.class() == Class::Logical),
        "isnumeric" => test(&|x| x.class().is_numeric()),
        "isreal" => test(&|x| x.class().is_number_like() && !x.is_complex()),
        "length" => count(&|x| longest(x).unwrap_or(0)),
        "ndims" => count(&|x| x.dims().rank()),
        "numel" | "prodofsize" => count(&Value::numel),
        "size" => args.axis(2).and_then(|axis| count(&|x| x.dims().extent(axis))),
        "isclass" => args.str(2).and_then(|class| test(&|x| x.class_name() == class)),
        _ => return Ok(None),
    })
    .transpose()
}

struct Job<'a> {
    args: Args<'a>,
    /// That of the errors about what the function returned.
    identifier: &'static str,
    function: Value,
    arrays: &'a [Value],
    uniform: bool,
    handler: Option<Value>,
}

impl<'a> Job<'a> {
    fn new(vm: &mut Vm, args: Args<'a>, identifier: &'static str) -> Result<Self> {
        let function = callable(vm, args, 0)?;
        let arrays = &args.values[1..];
        let mut job = Self { args, identifier, function, arrays, uniform: true, handler: None };
        while let [arrays @ .., name, _] = job.arrays
            && !arrays.is_empty()
            && let Some(name) = name.as_str()
        {
            let name = name.to_lowercase();
            let abbreviates = |option: &str| name.len() >= 2 && option.starts_with(&name);
            if abbreviates("uniformoutput") {
                job.uniform = args.flag(arrays.len() + 2)?;
            } else if abbreviates("errorhandler") {
                job.handler = Some(callable(vm, args, arrays.len() + 2)?);
            } else {
                return Err(args.error(format_args!("unrecognized parameter {name}")));
            }
            job.arrays = arrays;
        }
        Ok(job)
    }

    fn error(&self, message: &str) -> Error {
        Error::with_id(self.identifier, format!("{}: {message}", self.args.name()))
    }

    /// The size of the arrays, of which any may instead be a scalar.
    fn common_dims(&self) -> Result<Dims> {
        let mut sizes = self.arrays.iter().map(Value::dims).filter(|dims| !dims.is_scalar());
        let dims = sizes.next().unwrap_or(Dims::SCALAR);
        let Some(other) = sizes.find(|other| *other != dims) else { return Ok(dims) };
        let mut error = self.error(&format!("dimensions mismatch ({dims} vs {other})"));
        if !self.identifier.is_empty() {
            error.identifier = "Octave:invalid-input-arg".into();
        }
        Err(error)
    }

    fn run(
        &self,
        vm: &mut Vm,
        opens_cells: bool,
        element: impl Fn(&mut Vm, &Value, usize) -> Result<Value>,
    ) -> Result<Value> {
        let (dims, nargout) = (self.common_dims()?, self.args.nargout);
        let count = dims.checked_numel()?;
        let mut outputs: Vec<Output> =
            (0..nargout.max(1)).map(|_| Output::new(self.uniform, count)).collect::<Result<_>>()?;
        let steps: Vec<usize> = self.arrays.iter().map(|a| usize::from(!a.is_scalar())).collect();
        let mut arguments = vec![Value::Undefined; self.arrays.len()];
        let mut answered = 0;
        let mut positions = 0..count;
        while let Some(position) = positions.next() {
            let batch = position..count.min(position + BATCH);
            let ahead = self.results_ahead(vm, opens_cells, batch)?;
            if !ahead.is_empty() {
                (answered, positions.start) = (answered + ahead.len(), position + ahead.len());
                self.store_all(vm, &mut outputs[0], position, ahead)?;
                continue;
            }
            for ((argument, array), step) in arguments.iter_mut().zip(self.arrays).zip(&steps) {
                argument.set(element(vm, array, position * step)?);
            }
            if position % 1024 == 1023 {
                vm.check_interrupt()?;
            }
            let result = match vm.call(&self.function, &arguments, nargout) {
                Ok(result) => result,
                Err(error) => self.recover(vm, error, position, &arguments)?,
            };
            let results = result.members();
            if results.len() < nargout {
                return Err(self.error(TOO_FEW_RESULTS));
            }
            answered += usize::from(!results.is_empty());
            if self.uniform && answered != 0 && answered != position + 1 {
                return Err(self.error("function returned a value for only some elements"));
            }
            for (output, result) in outputs.iter_mut().zip(results) {
                self.store(vm, output, position, result)?;
            }
        }
        if answered == 0 && count > 0 {
            return Ok(Value::Undefined);
        }
        let outputs = outputs.into_iter().map(|output| output.finish(vm, dims.clone()));
        Ok(Value::list(outputs.collect::<Result<_>>()?))
    }

    /// The results at these positions from a compiled loop, or none if the job is not for one.
    fn results_ahead(
        &self,
        vm: &mut Vm,
        opens_cells: bool,
        positions: Range<usize>,
    ) -> Result<Vec<Value>> {
        let is_plain = |array: &Value| !array.is_scalar() && !matches!(array, Value::Object(_));
        match &self.function {
            Value::Function(function)
                if positions.len() >= SHORTEST_BATCH
                    && self.args.nargout == 1
                    && self.handler.is_none()
                    && self.arrays.len() <= Traversal::MOST_ARRAYS
                    && vm.deserves_a_loop(function)
                    && self.arrays.iter().all(is_plain) =>
            {
                let traversal = Traversal { opens_cells, wants_scalars: self.uniform };
                let results = vm.call_on_each(function, self.arrays, positions, traversal)?;
                results.ok_or_else(|| self.error(TOO_FEW_RESULTS))
            }
            _ => Ok(Vec::new()),
        }
    }

    fn store_all(
        &self,
        vm: &mut Vm,
        output: &mut Output,
        first: usize,
        mut results: Vec<Value>,
    ) -> Result<()> {
        if let Output::Cells(values) = output
            && values.len() == first
        {
            values.append(&mut results);
        }
        for (result, position) in results.iter().zip(first..) {
            match (&mut *output, result) {
                (Output::Doubles(reals), &Value::Double(real)) => reals.push(real),
                (Output::Logicals(truths), &Value::Bool(truth)) => truths.push(truth),
                _ => self.store(vm, output, position, result)?,
            }
        }
        ottava_value::routines::clear(&mut results);
        Ok(())
    }

    #[inline]
    fn store(
        &self,
        vm: &mut Vm,
        output: &mut Output,
        position: usize,
        result: &Value,
    ) -> Result<()> {
        let complaint = "all values must be scalars when UniformOutput = true; use the 'UniformOutput', false option";
        if output.store(vm, position, result)? { Ok(()) } else { Err(self.error(complaint)) }
    }

    #[cold]
    fn recover(
        &self,
        vm: &mut Vm,
        error: Error,
        position: usize,
        arguments: &[Value],
    ) -> Result<Value> {
        let Some(handler) = self.handler.as_ref().filter(|_| error.is_catchable()) else {
            return Err(error);
        };
        let report = Struct::scalar([
            ("identifier", Value::text(&error.identifier)),
            ("message", Value::text(&error.message)),
            ("index", (position + 1).into()),
        ]);
        vm.call(handler, &[&[report.into()], arguments].concat(), self.args.nargout)
    }
}

/// A handle, a function's name, or the text of an expression in `x`.
fn callable(vm: &mut Vm, args: Args, position: usize) -> Result<Value> {
    if let function @ (Value::Function(_) | Value::Object(_)) = &args[position] {
        return Ok(function.clone());
    }
    let Some(text) = args[position].as_str() else {
        return Err(args.must_be(position, "a function handle or a name"));
    };
    let is_name = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.');
    if is_name || text.starts_with('@') {
        vm.handle_from_text(&text)
    } else {
        vm.handle_from_text(&format!("@(x) {text}"))
    }
}

/// One result of the whole job. A uniform one takes the class of its first element.
enum Output {
    Cells(Vec<Value>),
    Doubles(Vec<f64>),
    Logicals(Vec<bool>),
    /// A row that grows by assignment.
    Other(Value),
}

impl Output {
    fn new(uniform: bool, count: usize) -> Result<Self> {
        Ok(if uniform { Self::Doubles(try_vec(count)?) } else { Self::Cells(try_vec(count)?) })
    }

    /// False if the value should have been a scalar.
    #[inline]
    fn store(&mut self, vm: &mut Vm, position: usize, value: &Value) -> Result<bool> {
        match (&mut *self, value) {
            (Self::Doubles(reals), &Value::Double(real)) => reals.push(real),
            (Self::Logicals(truths), &Value::Bool(truth)) => truths.push(truth),
            (Self::Cells(values), _) => {
                values.resize_with(position, Value::empty);
                values.push(if value.is_defined() { value.clone() } else { Value::empty() });
            }
            _ if !value.is_scalar() || matches!(value, Value::Function(_)) => return Ok(false),
            (_, &Value::Bool(truth)) if position == 0 => *self = Self::Logicals(vec![truth]),
            _ if position == 0 => *self = Self::Other(value.clone()),
            _ => {
                let so_far = std::mem::replace(self, Self::Other(Value::Undefined));
                let mut row = match so_far {
                    Self::Other(row) => row,
                    typed => typed.finish(vm, Dims::row(position))?,
                };
                assign::paren(vm, &mut row, &[(position + 1).into()], value)?;
                *self = Self::Other(row);
            }
        }
        Ok(true)
    }

    fn finish(self, vm: &mut Vm, dims: Dims) -> Result<Value> {
        Ok(match self {
            Self::Cells(mut values) => {
                values.resize_with(dims.numel(), Value::empty);
                Cell::new(dims, values).into()
            }
            Self::Doubles(reals) => Array::new(dims, reals).into(),
            Self::Logicals(truths) => Array::new(dims, truths).into(),
            Self::Other(row) if dims.is_row() => row,
            Self::Other(row) => {
                let size = Array::row(dims.iter().map(|&extent| extent as f64).collect());
                vm.call_named("reshape", &[row, size.into()], 1)?
            }
        })
    }
}
