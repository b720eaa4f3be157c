//! What is known of each `parfor` in the program: its plan, its costs and how it has run.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use ottava_syntax::ast::{Position, StatementKind};
use ottava_value::{Dims, Layout, Result, Struct, Value};
use ottava_vm::{Args, Function, FunctionKind, Vm, builtin, compile};

use crate::Refusal;
use crate::plan::{Plan, statements};

/// Loops from `eval` come and go.
const MOST_SITES: usize = 1000;

/// What it costs, in seconds, to log, move and replay a value, to move a byte, and to start and
/// end a round.
const VALUE_COST: f64 = 10e-9;
const BYTE_COST: f64 = 0.3e-9;
const ROUND_COST: f64 = 2e-3;

#[derive(Default)]
struct Sites(Vec<Rc<Site>>);

pub struct Site {
    function: Weak<Function>,
    file: String,
    pub position: Position,
    pub plan: Result<Plan, Refusal>,
    replay: OnceCell<Rc<Function>>,
    /// The seconds that an iteration took lately, and that sharing adds to one.
    pub cost: Cell<f64>,
    overhead: Cell<f64>,
    /// The seconds that the last job took to pack and hand out.
    pub setup: Cell<f64>,
    /// How many runs in a row were too short to share.
    pub short_runs: Cell<u32>,
    pub iterations: Cell<usize>,
    pub shared: Cell<usize>,
    pub refusal: RefCell<Option<Refusal>>,
}

impl Site {
    /// The loop that the current frame is starting.
    pub fn current(vm: &mut Vm) -> Rc<Self> {
        let (function, position) = (vm.frame().function.clone(), vm.frame().position());
        let sites = &mut vm.state::<Sites>().0;
        let is_it = |site: &&Rc<Site>| {
            site.position == position && site.function.as_ptr() == Rc::as_ptr(&function)
        };
        if let Some(site) = sites.iter().rfind(is_it) {
            return site.clone();
        }
        if sites.len() >= MOST_SITES {
            sites.remove(0);
        }
        let plan = plan_at(&function, position);
        let site = Rc::new(Self {
            function: Rc::downgrade(&function),
            file: function
                .source
                .file
                .as_ref()
                .map(|file| file.display().to_string())
                .unwrap_or_default(),
            position,
            overhead: Cell::new(
                plan.as_ref().map_or(0.0, |plan| plan.logged_values as f64 * VALUE_COST),
            ),
            refusal: RefCell::new(plan.as_ref().err().cloned()),
            plan,
            replay: OnceCell::new(),
            cost: Cell::new(0.0),
            setup: Cell::new(0.0),
            short_runs: Cell::new(0),
            iterations: Cell::new(0),
            shared: Cell::new(0),
        });
        sites.push(site.clone());
        site
    }

    pub fn plan(&self) -> &Plan {
        self.plan.as_ref().expect("only a loop that has a plan is scheduled")
    }

    pub fn replay(&self, vm: &Vm) -> Rc<Function> {
        let source = &vm.frame().function.source;
        let compiled = || {
            compile::script("".into(), FunctionKind::Snippet, self.plan().replay.clone(), source)
        };
        self.replay.get_or_init(compiled).clone()
    }

    pub fn note_traffic(&self, values: usize, bytes: usize, iterations: usize) {
        self.overhead
            .set((values as f64 * VALUE_COST + bytes as f64 * BYTE_COST) / iterations as f64);
    }

    pub fn is_heavy(&self) -> bool {
        self.cost.get() > self.overhead.get()
    }

    pub fn is_worth_sharing(&self, iterations: usize) -> bool {
        self.is_heavy() && self.cost.get() * iterations as f64 > ROUND_COST + 2.0 * self.setup.get()
    }
}

fn plan_at(function: &Function, position: Position) -> Result<Plan, Refusal> {
    let found =
        statements(function.body()).into_iter().find_map(|statement| match &statement.kind {
            StatementKind::For { variable, values, body, .. } if statement.position == position => {
                Some(Plan::of(variable, values, body, position))
            }
            _ => None,
        });
    found.unwrap_or_else(|| Err("it is not a loop".into()))
}

/// loops = parfor_report ()
///
/// Tell how each `parfor` loop has run so far. LOOPS has the fields file, line, iterations, shared
/// (how many of them workers ran) and reason, which says why a loop last stayed with the caller.
#[builtin(inputs = 0..=0, outputs = 1)]
fn parfor_report(vm: &mut Vm, _: Args) -> Result<Value> {
    let sites = &vm.state::<Sites>().0;
    let fields = sites.iter().flat_map(|site| {
        let counts = [site.position.line as usize, site.iterations.get(), site.shared.get()]
            .map(Value::from);
        let reason = site.refusal.borrow().clone().unwrap_or_default();
        [site.file.as_str().into()].into_iter().chain(counts).chain([reason.into()])
    });
    let layout = Layout::of(["file", "line", "iterations", "shared", "reason"]);
    Ok(Struct::new(layout, Dims::column(sites.len()), fields.collect()).into())
}

/// A line for each loop that did not go to workers, or not all of it.
pub fn explanation(vm: &mut Vm) -> String {
    let line = |site: &Rc<Site>| {
        let reason = site.refusal.borrow().clone();
        let reason = reason.or_else(|| {
            (site.shared.get() == 0)
                .then(|| "it had too little work, or too few workers, to share".into())
        })?;
        let extent = if site.shared.get() == 0 { "serially" } else { "serially in part" };
        Some(format!(
            "{}:{}: parfor ran {extent}, because {reason}\n",
            site.file, site.position.line
        ))
    };
    vm.state::<Sites>().0.iter().filter_map(line).collect()
}
