//! Reads the call graph from the profiles of Valgrind's callgrind.
//!
//! A profile does not list calls in the order in which they were made. But callgrind numbers each
//! function when it first runs, and that number gives the order of a caller's callees.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use crate::{CallGraph, Strategy};

/// Any number of runs of one program.
#[derive(Default)]
pub struct Profile {
    /// In the order in which they first ran.
    functions: Vec<Function>,
    numbers: HashMap<Symbol, usize>,
    /// By caller and callee.
    calls: BTreeMap<(usize, usize), u64>,
}

struct Function {
    symbol: Symbol,
    cost: u64,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Symbol {
    name: String,
    is_in_library: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Error {
    pub line: usize,
    pub problem: &'static str,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.problem)
    }
}

impl std::error::Error for Error {}

impl Profile {
    /// Adds one run. What only it has called comes after what the earlier runs have.
    pub fn add(&mut self, text: &str) -> Result<(), Error> {
        let mut run = Run::default();
        for (line, text) in (1..).zip(text.lines()) {
            run.read(text).map_err(|problem| Error { line, problem })?;
        }
        if run.functions.is_empty() {
            let line = text.lines().count().max(1);
            return Err(Error { line, problem: "the profile names no function" });
        }
        let mut numbers = HashMap::new();
        for (id, Function { symbol, cost }) in run.functions {
            let number = *self.numbers.entry(symbol.clone()).or_insert_with(|| {
                self.functions.push(Function { symbol, cost: 0 });
                self.functions.len() - 1
            });
            add_to(&mut self.functions[number].cost, cost);
            numbers.insert(id, number);
        }
        for (caller, callee, count) in run.calls {
            add_to(self.calls.entry((numbers[&caller], numbers[&callee])).or_default(), count);
        }
        Ok(())
    }

    /// The program's own functions. Those of shared libraries are followed, but not listed.
    pub fn order(&self, strategy: Strategy) -> Vec<&str> {
        let mut graph = CallGraph::default();
        self.functions.iter().for_each(|function| _ = graph.add_function(function.cost));
        for (&(caller, callee), &count) in &self.calls {
            graph.add_call(caller, callee, count);
        }
        let symbols =
            graph.order(strategy).into_iter().map(|number| &self.functions[number].symbol);
        symbols.filter(|symbol| symbol.can_be_placed()).map(|symbol| &*symbol.name).collect()
    }
}

fn add_to(total: &mut u64, more: u64) {
    *total = total.saturating_add(more);
}

impl Symbol {
    /// Code without a name is shown by its address, and the start-up code as `(below main)`.
    fn can_be_placed(&self) -> bool {
        !self.is_in_library && !self.name.starts_with(['0', '(', '?'])
    }
}

type Reading<T> = Result<T, &'static str>;

#[derive(Default)]
struct Run<'a> {
    /// How many columns come before the costs, once the header has been read.
    positions: Option<usize>,
    has_events: bool,
    objects: HashMap<u64, &'a str>,
    functions: BTreeMap<u64, Function>,
    calls: Vec<(u64, u64, u64)>,
    is_in_library: bool,
    caller: Option<u64>,
    callee: Option<u64>,
    /// The next cost is that of a call, and not the function's own.
    is_after_call: bool,
}

impl<'a> Run<'a> {
    fn read(&mut self, line: &'a str) -> Reading<()> {
        if line.starts_with(|first: char| first.is_ascii_digit() || "+-*".contains(first)) {
            return self.read_cost(line);
        }
        match line.find([':', '=']).map(|end| line.split_at(end + 1)) {
            Some(("positions:", kinds)) => self.positions = Some(kinds.split_whitespace().count()),
            Some(("events:", _)) => self.has_events = true,
            Some(("ob=", object)) => self.is_in_library = is_library(self.object(object)?),
            Some(("cob=", object)) => _ = self.object(object)?,
            Some(("fn=", function)) => {
                self.caller = Some(self.function(function)?);
                self.current()?.symbol.is_in_library = self.is_in_library;
            }
            Some(("cfn=", function)) => self.callee = Some(self.function(function)?),
            Some(("jfn=", function)) => _ = self.function(function)?,
            Some(("calls=", rest)) => {
                let (caller, callee) =
                    self.caller.zip(self.callee).ok_or("a call has no callee")?;
                self.calls.push((caller, callee, number(rest.split_whitespace().next())?));
                self.is_after_call = true;
            }
            None if !line.trim().is_empty() && !line.starts_with('#') => return Err(NOT_A_PROFILE),
            _ => {}
        }
        Ok(())
    }

    fn read_cost(&mut self, line: &str) -> Reading<()> {
        let cost = number(line.split_whitespace().nth(self.positions.unwrap_or(1)).or(Some("0")))?;
        if !std::mem::take(&mut self.is_after_call) {
            add_to(&mut self.current()?.cost, cost);
        }
        Ok(())
    }

    fn current(&mut self) -> Reading<&mut Function> {
        self.caller.and_then(|id| self.functions.get_mut(&id)).ok_or(NOT_A_PROFILE)
    }

    fn object(&mut self, text: &'a str) -> Reading<&'a str> {
        match split_id(text)? {
            (id, "") => self.objects.get(&id).copied().ok_or("an object has no name"),
            (id, name) => Ok(self.objects.entry(id).or_insert(name)),
        }
    }

    fn function(&mut self, text: &str) -> Reading<u64> {
        if !self.has_events {
            return Err(NOT_A_PROFILE);
        }
        let (id, name) = split_id(text)?;
        // What follows an apostrophe is the depth of recursion, or the callers.
        let name = name.split('\'').next().unwrap_or_default();
        if name.contains("::") || name.contains('(') && !name.starts_with('(') {
            return Err("a linker needs mangled names: record the profile with --demangle=no");
        }
        if name.is_empty() && !self.functions.contains_key(&id) {
            return Err("a function has no name");
        }
        let symbol = || Symbol { name: name.into(), is_in_library: false };
        self.functions.entry(id).or_insert_with(|| Function { symbol: symbol(), cost: 0 });
        Ok(id)
    }
}

const NOT_A_PROFILE: &str = "this is not a callgrind profile";

/// `(12) name`, or `(12)` once the name has been given.
fn split_id(text: &str) -> Reading<(u64, &str)> {
    let parts = text.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let (id, name) = parts.ok_or("a name has no number: record without --compress-strings=no")?;
    Ok((number(Some(id))?, name.trim()))
}

fn number(text: Option<&str>) -> Reading<u64> {
    text.and_then(|text| text.parse().ok()).ok_or("expected a number")
}

/// Generated code belongs to the object `???`.
fn is_library(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    name == "???" || name.ends_with(".so") || name.contains(".so.")
}
