//! The profiler: a tree of calls, with their counts and times.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::Instant;

use ottava_value::{Array, Dims, Layout, Result, Struct, Value};
use ottava_vm::{Args, CallObserver, Vm, builtin};

#[derive(Default)]
struct Profiler(RefCell<Profile>);

#[derive(Default)]
struct Profile {
    /// Each function's place in the function table.
    functions: HashMap<String, usize>,
    /// A caller comes before its callees.
    nodes: Vec<Node>,
    /// From a caller's node, if any, and a function to the node of that call.
    edges: HashMap<(Option<usize>, usize), usize>,
    running: Vec<(usize, Instant)>,
}

/// The calls of one function through one chain of callers.
struct Node {
    function: usize,
    caller: Option<usize>,
    calls: usize,
    total_seconds: f64,
    own_seconds: f64,
}

impl CallObserver for Profiler {
    fn enter(&self, name: &str) {
        let Profile { functions, nodes, edges, running } = &mut *self.0.borrow_mut();
        let function = functions.get(name).copied().unwrap_or_else(|| {
            functions.insert(name.into(), functions.len());
            functions.len() - 1
        });
        let caller = running.last().map(|call| call.0);
        let node = *edges.entry((caller, function)).or_insert_with(|| {
            nodes.push(Node { function, caller, calls: 0, total_seconds: 0.0, own_seconds: 0.0 });
            nodes.len() - 1
        });
        nodes[node].calls += 1;
        running.push((node, Instant::now()));
    }

    fn leave(&self) {
        let Profile { nodes, running, .. } = &mut *self.0.borrow_mut();
        let Some((node, start)) = running.pop() else { return };
        let seconds = start.elapsed().as_secs_f64();
        nodes[node].total_seconds += seconds;
        nodes[node].own_seconds += seconds;
        if let Some(caller) = nodes[node].caller {
            nodes[caller].own_seconds -= seconds;
        }
    }
}

/// profile on
/// profile off
/// profile resume
/// profile clear
/// status = profile ("status")
/// data = profile ("info")
///
/// Count and time the calls of functions. "on" starts afresh, and "resume" adds to what has been
/// recorded. DATA, which `profshow` displays, has a flat FunctionTable and the Hierarchical tree.
#[builtin(inputs = 1..=1, outputs = 1)]
fn profile(vm: &mut Vm, args: Args) -> Result<Value> {
    let action = args.str(0)?;
    let profiler = vm.state::<Rc<Profiler>>();
    if let "on" | "clear" = &*action {
        *profiler = Rc::default();
    }
    let profiler = profiler.clone();
    match &*action {
        "on" | "resume" => vm.observe_calls(Some(profiler)),
        "off" | "clear" => vm.observe_calls(None),
        "status" => {
            let status = if vm.are_calls_observed() { "on" } else { "off" };
            return Ok(Struct::scalar([("ProfilerStatus", status.into())]).into());
        }
        "info" => {
            let profile = profiler.0.borrow();
            let views = [("FunctionTable", profile.table()), ("Hierarchical", profile.tree())];
            return Ok(Struct::scalar(views).into());
        }
        _ => return Err(args.error(format_args!("unrecognized option '{action}'"))),
    }
    Ok(Value::Undefined)
}

#[derive(Clone, Default)]
struct Totals<'a> {
    name: &'a str,
    seconds: f64,
    calls: usize,
    is_recursive: bool,
    callers: BTreeSet<usize>,
    callees: BTreeSet<usize>,
}

impl Profile {
    fn table(&self) -> Value {
        let mut rows = vec![Totals::default(); self.functions.len()];
        self.functions.iter().for_each(|(name, &index)| rows[index].name = name);
        for node in &self.nodes {
            let ancestors = std::iter::successors(node.caller, |&index| self.nodes[index].caller);
            let mut callers = ancestors.map(|index| self.nodes[index].function).peekable();
            if let Some(&caller) = callers.peek() {
                rows[caller].callees.insert(node.function);
                rows[node.function].callers.insert(caller);
            }
            let row = &mut rows[node.function];
            row.seconds += node.own_seconds.max(0.0);
            row.calls += node.calls;
            row.is_recursive = row.is_recursive || callers.any(|caller| caller == node.function);
        }
        let numbers = |set: &BTreeSet<usize>| {
            Value::from(Array::row(set.iter().map(|&index| index as f64 + 1.0).collect()))
        };
        let fields = rows.iter().flat_map(|row| {
            let (callers, callees) = (numbers(&row.callers), numbers(&row.callees));
            [
                row.name.into(),
                row.seconds.into(),
                row.calls.into(),
                row.is_recursive.into(),
                callers,
                callees,
            ]
        });
        let names = ["FunctionName", "TotalTime", "NumCalls", "IsRecursive", "Parents", "Children"];
        Struct::new(Layout::of(names), Dims::column(rows.len()), fields.collect()).into()
    }

    /// Built from the leaves up, since the tree is as deep as the program's recursion.
    fn tree(&self) -> Value {
        let layout = Layout::of(["Index", "SelfTime", "TotalTime", "NumCalls", "Children"]);
        let records = |reversed: Vec<[Value; 5]>| {
            let dims = Dims::column(reversed.len());
            Value::from(Struct::new(
                layout.clone(),
                dims,
                reversed.into_iter().rev().flatten().collect(),
            ))
        };
        let mut children = HashMap::<Option<usize>, Vec<_>>::new();
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let record = [
                (node.function + 1).into(),
                node.own_seconds.max(0.0).into(),
                node.total_seconds.into(),
                node.calls.into(),
                records(children.remove(&Some(index)).unwrap_or_default()),
            ];
            children.entry(node.caller).or_default().push(record);
        }
        records(children.remove(&None).unwrap_or_default())
    }
}
