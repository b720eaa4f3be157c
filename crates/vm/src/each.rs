//! Calling one function on many elements, as `cellfun` does.
//!
//! A built-in that calls back pays for a frame and for entering native code at every element. So once
//! the function is hot it gets a loop of its own, in bytecode, into which the compiler inlines it.
//! The loop's frame is in no stack trace, has its caller's workspace and does not count as recursion.

use std::ops::Range;
use std::rc::Rc;

use ottava_value::{Cell, Dims, Handle, Result, Value};
use rustc_hash::FxHashMap;

use crate::native::Activation;
use crate::{Callee, Function, FunctionKind, Target, Vm, compile};

/// Past this many, they are all forgotten, along with the functions that they keep alive.
const MOST_LOOPS: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Traversal {
    /// The function gets the contents of cells, and not elements.
    pub opens_cells: bool,
    /// A result that is not a scalar is the last.
    pub wants_scalars: bool,
}

/// The identity of a handle, the number of arrays, and how they are walked.
type LoopKey = (usize, usize, Traversal);

#[derive(Default)]
struct Loops(FxHashMap<LoopKey, (Rc<Function>, Rc<Target>)>);

impl Vm {
    /// Whether [`Self::call_on_each`] would be quick, and could not be told from separate calls.
    pub fn deserves_a_loop(&self, function: &Handle) -> bool {
        let (Target::Anonymous(function)
        | Target::Named { callee: Some(Callee::Function(function)), .. }) = Target::of(function)
        else {
            return false;
        };
        function.calls.get() >= self.heat_threshold
            && !(function.inspects_frames || function.borrows_workspace())
            && !(self.frames_watched || self.are_calls_observed())
    }

    /// The first result of `function` at each of `positions`, which lie within all the arrays.
    /// `None` if it has given no result for one.
    pub fn call_on_each(
        &mut self,
        function: &Handle,
        arrays: &[Value],
        positions: Range<usize>,
        traversal: Traversal,
    ) -> Result<Option<Vec<Value>>> {
        let (code, workspace) =
            (self.loop_for(function, arrays.len(), traversal), self.workspace());
        let results = Cell::filled(Dims::row(positions.len()), Value::Undefined)?;
        self.require_frames()?;
        self.uncounted_frames += 1;
        let window = self.push_frame(&code, 0, 0).inspect_err(|_| self.uncounted_frames -= 1)?;
        self.frame_mut().workspace = workspace;
        let inputs = [
            function.clone().into(),
            positions.start.into(),
            positions.len().into(),
            results.into(),
        ];
        let named = ["f", "skipped", "count", "results"].into_iter().zip(inputs);
        for (name, value) in named.chain(ARRAY_NAMES.into_iter().zip(arrays.iter().cloned())) {
            self.stack.get_mut(window, code.registers[name]).set(value);
        }
        let here = Activation { function: &code, window, nargout: 0 };
        let outcome = self.execute_from_start(here);
        let [results, done] =
            ["results", "k"].map(|name| self.stack.take(window, code.registers[name]));
        self.uncounted_frames -= 1;
        match (self.finish_call(here, outcome), results) {
            (Ok(_), Value::Cell(results)) => {
                let mut results = results.into_vec()?;
                results.truncate(done.as_real().unwrap_or(0.0) as usize);
                Ok(Some(results))
            }
            (Err(error), _) if !error.is_catchable() || self.arose_in_a_callee(&error) => {
                Err(error)
            }
            _ => Ok(None),
        }
    }

    fn arose_in_a_callee(&self, error: &ottava_value::Error) -> bool {
        error.stack.as_ref().is_none_or(|stack| *stack != self.stack_trace())
    }

    fn loop_for(&mut self, function: &Handle, arrays: usize, traversal: Traversal) -> Rc<Function> {
        let Loops(loops) = self.state();
        if loops.len() > MOST_LOOPS {
            loops.clear();
        }
        let new = || (compile_loop(arrays, traversal), Target::shared(function));
        loops.entry((function.identity(), arrays, traversal)).or_insert_with(new).0.clone()
    }
}

const ARRAY_NAMES: [&str; Traversal::MOST_ARRAYS] = ["a", "b", "c", "d"];

impl Traversal {
    pub const MOST_ARRAYS: usize = 4;
}

fn compile_loop(arrays: usize, traversal: Traversal) -> Rc<Function> {
    let subscript = if traversal.opens_cells { "{skipped + k}" } else { "(skipped + k)" };
    let arguments: Vec<_> =
        ARRAY_NAMES[..arrays].iter().map(|name| format!("{name}{subscript}")).collect();
    let check = if traversal.wants_scalars { "if (! isscalar (result)), break; end" } else { "" };
    let call = format!("result = f({}); results{{k}} = result;", arguments.join(", "));
    let text = format!("for k = 1:count, {call} {check}\nend");
    let body =
        ottava_syntax::parse_statements(text.as_bytes(), &|_| true).expect("it is well formed");
    compile::script("".into(), FunctionKind::Snippet, body, &Rc::default())
}
