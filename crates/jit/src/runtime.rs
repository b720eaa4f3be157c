//! What native code calls, and what it leaves behind when it exits.
//!
//! Every helper trusts the code that the compiler generated for it: addresses are those of
//! registers or of things that the running unit keeps alive, and a tag matches its payload.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::{ptr, slice};

use ottava_fusion::{Fusion, Progress, Shortcut};
use ottava_value::{
    Array, Complex64, Dims, Element, Error, ErrorKind, Tag, Value, with_element_type,
};
use ottava_vm::bytecode::Pc;
use ottava_vm::native::{Activation, Suspended, Window};
use ottava_vm::{Args, Builtin, Function, Slots, Vm};

use crate::ir::{Call, Region, Repr};
use crate::kind::{Hold, Kind, Reference};
use crate::reason::Reason;
use crate::unit::{ExitPoint, Source, Versions};

/// A helper's result when the operation was not completed, and a unit's when it has exited.
pub const FAILED: i64 = -1;

const SMALLEST_GROWTH: usize = 64;

/// An operation that the interpreter or a built-in carries out.
pub struct Site {
    /// Outermost first.
    pub calls: Vec<Call>,
    /// The code after it assumes nothing about variables.
    pub expects_disturbance: bool,
    /// With the number of its results.
    pub leaf: Option<(&'static Builtin, usize)>,
}

/// Carries out an operation on borrowed operands, and writes the result over the first.
pub type Primitive = Box<dyn Fn(&mut [Value]) -> bool>;

/// A kernel whose operands the code has located.
pub struct PlannedShortcut {
    pub shortcut: Rc<Shortcut>,
    /// How many the code passes.
    pub words: usize,
    pub result: Tag,
}

/// What the exits of one run have left for the interpreter.
#[derive(Default)]
pub struct Aftermath {
    /// Innermost first, ending with the frame that was entered.
    pub calls: Vec<Suspended>,
    pub error: Option<Error>,
    /// The innermost operation was completed, and this one is next.
    pub next: Option<Pc>,
    /// Takes the place of the reason that the exit was compiled with.
    pub reason: Option<Reason>,
    pub exit: Option<Rc<ExitPoint>>,
}

#[repr(C)]
pub struct Runtime {
    /// Where helpers leave the results that do not fit their return value. Native code reads it.
    pub scratch: [Cell<u64>; 3],
    pub vm: Cell<*mut Vm>,
    pub aftermath: RefCell<Aftermath>,
    pub fusion: Fusion,
    random: Cell<u64>,
}

type HelperFunction = unsafe extern "C" fn(&Runtime, usize, usize, usize) -> i64;

macro_rules! helpers {
    ($($variant:ident $function:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Helper {
            $($variant,)*
        }

        impl Helper {
            pub fn address(self) -> usize {
                let functions: &[HelperFunction] = &[$($function,)*];
                functions[self as usize] as usize
            }
        }
    };
}

helpers! {
    Step step,
    StepWithFrames step_with_frames,
    TakeShortcut take_shortcut,
    RunPlanned run_planned,
    CallLeaf call_leaf,
    CallLeafForSeveral call_leaf_for_several,
    Apply apply,
    Free free,
    Unshare unshare,
    CopyObject copy_object,
    Grow grow,
    NewMatrix new_matrix,
    Settle settle,
    BoxComplex box_complex,
    UnboxComplex unbox_complex,
    StoreAnywhere store_anywhere,
    RangeElement range_element,
    LookUp look_up,
    Chance chance,
    Exit exit,
}

impl Helper {
    /// It changes nothing that the code or the interpreter could see, so it may run twice.
    pub fn is_unseen(self) -> bool {
        matches!(self, Self::RangeElement | Self::LookUp | Self::Chance)
    }

    pub fn may_change(self, region: Region) -> bool {
        match self {
            Self::NewMatrix => false,
            Self::CopyObject => matches!(region, Region::Count(_)),
            Self::Settle | Self::BoxComplex | Self::UnboxComplex => region == Region::Registers,
            // A leaf only borrows its arguments, but its result may share them.
            Self::CallLeaf | Self::CallLeafForSeveral | Self::Apply => {
                matches!(region, Region::Registers | Region::Count(_))
            }
            Self::RunPlanned => {
                matches!(region, Region::Registers | Region::Count(_) | Region::Elements)
            }
            _ => !self.is_unseen() && region != Region::Fixed,
        }
    }
}

impl Runtime {
    pub fn new() -> Self {
        Self {
            scratch: Default::default(),
            vm: Cell::new(ptr::null_mut()),
            aftermath: RefCell::default(),
            fusion: Fusion::default(),
            random: Cell::new(0x9e37_79b9_7f4a_7c15),
        }
    }

    /// The next number of a fixed xorshift sequence, so that a stress run can be repeated.
    pub fn random(&self) -> u64 {
        let mut state = self.random.get();
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        self.random.set(state);
        state
    }

    /// An operation failed without frames, so the interpreter will repeat it.
    fn abandon(&self, error: &Error) -> i64 {
        if error.kind != ErrorKind::NeedsFrames {
            self.aftermath.borrow_mut().reason = Some(Reason::Error);
        }
        FAILED
    }
}

/// # Safety
/// `payload` must be valid for `tag`. The value takes over whatever count the caller held.
unsafe fn assemble(tag: u64, payload: u64) -> Value {
    // SAFETY: a value is `repr(C, u64)`: these two words.
    unsafe { std::mem::transmute([tag, payload]) }
}

/// The payload of a counted value, whose count passes to the caller.
fn into_payload(value: Value) -> i64 {
    assert!(value.is_counted());
    // SAFETY: both words of a counted value are initialised.
    unsafe { std::mem::transmute::<Value, [i64; 2]>(value)[1] }
}

impl Call {
    /// # Safety
    /// `registers` must be the address of the running unit's first register.
    unsafe fn window(&self, registers: usize) -> Window {
        // SAFETY: entry was refused unless the stack had room for the unit's registers, and the
        // compiler brings every register that the interpreter will use into memory.
        unsafe { Window::at((registers as *mut Value).add(self.base), &self.function) }
    }

    /// # Safety
    /// As for `window`.
    unsafe fn suspend(&self, registers: usize) -> Suspended {
        let Self { pc, nargin, nargout, ignored_outputs, .. } = *self;
        // SAFETY: passed on from the caller.
        let window = unsafe { self.window(registers) };
        Suspended { function: self.function.clone(), window, pc, nargin, nargout, ignored_outputs }
    }
}

/// # Safety
/// For use in a helper, with the address of a site of the running unit.
unsafe fn context<'a>(runtime: &Runtime, site: usize) -> (&'a mut Vm, &'a Site, &'a Call) {
    // SAFETY: the machine was lent to the runtime for as long as native code runs.
    let (vm, site) = unsafe { (&mut *runtime.vm.get(), &*(site as *const Site)) };
    (vm, site, site.calls.last().expect("a site has a call"))
}

unsafe extern "C" fn step(runtime: &Runtime, site: usize, registers: usize, _: usize) -> i64 {
    // SAFETY: see the module's comment.
    let (vm, _, call) = unsafe { context(runtime, site) };
    // SAFETY: see the module's comment.
    let window = unsafe { call.window(registers) };
    let here = Activation { function: &call.function, window, nargout: call.nargout };
    vm.step_without_frames(here, call.pc).map_or_else(|error| runtime.abandon(&error), i64::from)
}

unsafe extern "C" fn step_with_frames(
    runtime: &Runtime,
    site: usize,
    registers: usize,
    _: usize,
) -> i64 {
    // SAFETY: see the module's comment.
    let (vm, site, _) = unsafe { context(runtime, site) };
    // SAFETY: see the module's comment.
    let inlined = site.calls[1..].iter().map(|call| unsafe { call.suspend(registers) });
    let epoch = vm.lookup_epoch();
    let (outcome, disturbed) = vm.step_with_frames(site.calls[0].pc, inlined);
    let reason = match outcome {
        Err(_) => Reason::Error,
        Ok(_) if disturbed && !site.expects_disturbance => Reason::Disturbed,
        Ok(_) if vm.attention().is_needed() || vm.lookup_epoch() != epoch => Reason::Attention,
        Ok(next) => return next.into(),
    };
    let (next, error) = outcome.map_or_else(|error| (None, Some(error)), |next| (Some(next), None));
    runtime.aftermath.replace(Aftermath {
        next,
        error,
        reason: Some(reason),
        ..Aftermath::default()
    });
    FAILED
}

/// Fails if it has run only a part of a loop.
unsafe extern "C" fn take_shortcut(
    runtime: &Runtime,
    site: usize,
    registers: usize,
    shortcut: usize,
) -> i64 {
    // SAFETY: see the module's comment.
    let (vm, _, call) = unsafe { context(runtime, site) };
    // SAFETY: see the module's comment.
    let (window, shortcut) =
        unsafe { (call.window(registers), &*(shortcut as *const Rc<Shortcut>)) };
    let here = Activation { function: &call.function, window, nargout: call.nargout };
    match runtime.fusion.take(shortcut, vm, here) {
        Progress::Begun => FAILED,
        progress => progress as i64,
    }
}

/// The spare array, if there is one, is borrowed. The result is written over the words.
unsafe extern "C" fn run_planned(
    runtime: &Runtime,
    planned: usize,
    words: usize,
    spare: usize,
) -> i64 {
    // SAFETY: see the module's comment. The code has checked all that the plan asks for.
    unsafe {
        let planned = &*(planned as *const PlannedShortcut);
        let tag = if spare == 0 { Tag::Undefined } else { planned.result };
        let mut spare = std::mem::ManuallyDrop::new(assemble(tag as u64, spare as u64));
        let mut formula = planned.shortcut.formula().expect("only a formula has a plan");
        let given = slice::from_raw_parts(words as *const u64, planned.words);
        let outcome = std::mem::ManuallyDrop::new(formula.run_planned(given, &mut spare));
        let Some(result) = &*outcome else { return FAILED };
        result.relocate(words as *mut Value);
    }
    runtime.fusion.fused.update(|count| count + 1);
    0
}

/// The arguments are borrowed, and the result is written over the first.
unsafe extern "C" fn call_leaf(
    runtime: &Runtime,
    site: usize,
    arguments: usize,
    count: usize,
) -> i64 {
    // SAFETY: see the module's comment.
    let (vm, site, call) = unsafe { context(runtime, site) };
    let (builtin, _) = site.leaf.expect("the site calls a built-in");
    // SAFETY: the code has just written that many values there, and keeps their payloads alive.
    let values = unsafe { slice::from_raw_parts(arguments as *const Value, count) };
    let args = Args { values, nargout: 1, builtin };
    let result = vm.without_frames(|vm| {
        let outcome = (builtin.run)(vm, args);
        let first = match &outcome {
            Ok(Value::List(all)) if all.len() > 1 && builtin.outputs != usize::MAX => &all[0],
            Ok(Value::Undefined | Value::List(_)) => return FAILED,
            Ok(only) => {
                // SAFETY: the place is above the live registers, and owns nothing.
                unsafe { only.relocate(arguments as *mut Value) };
                std::mem::forget(outcome);
                return 0;
            }
            Err(error) => return runtime.abandon(error),
        };
        // SAFETY: as above.
        unsafe { (arguments as *mut Value).write(first.clone()) };
        0
    });
    if result == 0 {
        // SAFETY: it has just been written.
        call.function.feedback[call.pc as usize]
            .result
            .record(unsafe { &*(arguments as *const Value) });
    }
    result
}

/// As `call_leaf`, with the results written from the first argument on.
unsafe extern "C" fn call_leaf_for_several(
    runtime: &Runtime,
    site: usize,
    arguments: usize,
    count: usize,
) -> i64 {
    // SAFETY: as in `call_leaf`.
    let ((vm, site, _), values) = unsafe {
        (context(runtime, site), slice::from_raw_parts(arguments as *const Value, count))
    };
    let (builtin, nargout) = site.leaf.expect("the site calls a built-in");
    let all = match vm.without_frames(|vm| builtin.call(vm, values, nargout)) {
        Ok(all) => all,
        Err(error) => return runtime.abandon(&error),
    };
    let Some(results) = all.members().get(..nargout).filter(|it| it.iter().all(Value::is_defined))
    else {
        return FAILED;
    };
    for (position, result) in results.iter().enumerate() {
        // SAFETY: the place is above the live registers, and owns nothing.
        unsafe { (arguments as *mut Value).add(position).write(result.clone()) };
    }
    0
}

/// As `call_leaf`.
unsafe extern "C" fn apply(_: &Runtime, primitive: usize, arguments: usize, count: usize) -> i64 {
    // SAFETY: as in `call_leaf`. A routine changes a value only in place, and only if the code is its
    // one owner and is about to release it.
    let (routine, values) = unsafe {
        (
            &*(primitive as *const Primitive),
            slice::from_raw_parts_mut(arguments as *mut Value, count),
        )
    };
    if routine(values) { 0 } else { FAILED }
}

unsafe extern "C" fn free(_: &Runtime, tag: usize, payload: usize, _: usize) -> i64 {
    // SAFETY: the code gives up its count.
    drop(unsafe { assemble(tag as u64, payload as u64) });
    0
}

/// Exchanges the code's count for one on a copy, or returns 0 and changes nothing.
unsafe extern "C" fn unshare(_: &Runtime, tag: usize, payload: usize, _: usize) -> i64 {
    // SAFETY: the code owns a count, which `into_payload` gives back.
    let mut value = unsafe { assemble(tag as u64, payload as u64) };
    let copied = match &mut value {
        Value::DoubleArray(reals) => reals.make_mut().is_ok(),
        Value::Struct(records) => records.make_mut().is_ok(),
        Value::Object(_) => Slots::of(&value).map(Slots::copy).map(|copy| value = copy).is_some(),
        array => with_element_type!(array.element_type(),
            T => T::stored_array_mut(array).is_some_and(|array| array.make_mut().is_ok()),
            _ => false),
    };
    let payload = into_payload(value);
    if copied { payload } else { 0 }
}

unsafe extern "C" fn copy_object(_: &Runtime, payload: usize, _: usize, _: usize) -> i64 {
    // SAFETY: the value is only borrowed, and is not dropped.
    let object =
        std::mem::ManuallyDrop::new(unsafe { assemble(Tag::Object as u64, payload as u64) });
    into_payload(Slots::of(&object).expect("its class has a blueprint").copy())
}

/// Adds an element to a vector, for the code to fill in, or returns 0 and changes nothing.
unsafe extern "C" fn grow(_: &Runtime, tag: usize, payload: usize, _: usize) -> i64 {
    fn extend<T: Element>(array: &mut Value) -> Option<()> {
        let push = |dims: &mut Dims, elements: &mut Vec<T>| {
            let shape = match (dims.is_row(), dims.is(elements.len(), 1)) {
                (true, _) => Dims::row,
                (_, true) => Dims::column,
                _ => return None,
            };
            elements.try_reserve(SMALLEST_GROWTH).ok()?;
            elements.push(T::padding());
            *dims = shape(elements.len());
            Some(())
        };
        T::stored_array_mut(array)?.edit(push).ok()?
    }
    // SAFETY: the code owns a count, which `into_payload` gives back.
    let mut array = unsafe { assemble(tag as u64, payload as u64) };
    let grown = with_element_type!(array.element_type(), T => extend::<T>(&mut array), _ => None);
    // The code overwrites the new element without releasing it.
    if let (Some(()), Value::Cell(cell)) = (grown, &mut array)
        && let Some([.., last]) = cell.get_unique()
    {
        last.set(Value::Undefined);
    }
    let payload = into_payload(array);
    grown.map_or(0, |()| payload)
}

/// The code fills in the elements.
unsafe extern "C" fn new_matrix(_: &Runtime, rows: usize, columns: usize, _: usize) -> i64 {
    let matrix = Array::filled(Dims::matrix(rows, columns), 0.0);
    into_payload(Value::DoubleArray(matrix.expect("there is memory for a few numbers")))
}

fn complex(re: u64, im: u64) -> Value {
    Complex64::new(f64::from_bits(re), f64::from_bits(im)).into()
}

unsafe extern "C" fn box_complex(_: &Runtime, place: usize, re: usize, im: usize) -> i64 {
    // SAFETY: the place is a register that owns nothing.
    unsafe { (place as *mut Value).write(complex(re as u64, im as u64)) };
    0
}

/// Fails for `complex (1, 0)`, which arithmetic does not treat as it treats 1.
unsafe extern "C" fn unbox_complex(runtime: &Runtime, tag: usize, payload: usize, _: usize) -> i64 {
    // SAFETY: the value is only borrowed, and is not dropped.
    let value = std::mem::ManuallyDrop::new(unsafe { assemble(tag as u64, payload as u64) });
    let z = match (&*value, value.elements::<Complex64>()) {
        (&Value::Double(real), _) => Complex64::new(real, 0.0),
        (_, Some(&[z])) if z.im != 0.0 => z,
        _ => return FAILED,
    };
    runtime.scratch[1].set(z.re.to_bits());
    runtime.scratch[2].set(z.im.to_bits());
    0
}

/// Assigns to a register that may hold a link.
unsafe extern "C" fn store_anywhere(
    _: &Runtime,
    register: usize,
    tag: usize,
    payload: usize,
) -> i64 {
    // SAFETY: the register holds a value, and the code gives up its count on the new one.
    let (register, value) =
        unsafe { (&mut *(register as *mut Value), assemble(tag as u64, payload as u64)) };
    match register {
        Value::Link(link) => drop(link.replace(value)),
        _ => register.set(value),
    }
    0
}

unsafe extern "C" fn range_element(_: &Runtime, payload: usize, index: usize, _: usize) -> i64 {
    // SAFETY: the value is only borrowed, and is not dropped.
    let value = std::mem::ManuallyDrop::new(unsafe { assemble(Tag::Range as u64, payload as u64) });
    let Value::Range(range) = &*value else { unreachable!("assembled as a range") };
    range.element(index).to_bits() as i64
}

/// Searches a function's versions for the address of one, as calls must without slots.
unsafe extern "C" fn look_up(_: &Runtime, function: usize, key: usize, _: usize) -> i64 {
    // SAFETY: see the module's comment.
    let versions = Versions::of(unsafe { &*(function as *const Function) }).direct.borrow();
    let mut units = versions.iter().filter_map(|unit| unit.upgrade());
    let callee = units.find(|unit| unit.slot.location() == key);
    callee.expect("a running unit keeps its callees").slot.address() as i64
}

/// False one time in `odds`.
unsafe extern "C" fn chance(runtime: &Runtime, odds: usize, _: usize, _: usize) -> i64 {
    (!runtime.random().is_multiple_of(odds as u64)).into()
}

/// Writes the registers of one unit's calls from the words that the exit has saved.
unsafe extern "C" fn exit(runtime: &Runtime, point: usize, registers: usize, saved: usize) -> i64 {
    // SAFETY: the unit keeps the `Rc` whose address this is.
    let point = unsafe {
        Rc::increment_strong_count(point as *const ExitPoint);
        Rc::from_raw(point as *const ExitPoint)
    };
    let mut words = point.recipe.sources.iter().map(|source| match *source {
        Source::Constant(bits) => bits as u64,
        Source::Saved { word, addend, converts } => {
            // SAFETY: the code has saved this word.
            let sum =
                unsafe { (saved as *const i64).add(word as usize).read() }.wrapping_add(addend);
            if converts { (sum as f64).to_bits() } else { sum as u64 }
        }
    });
    for (register, kind) in point.recipe.registers.iter() {
        // SAFETY: the words are the nodes of this kind, and the register's memory owns nothing.
        unsafe { restore((registers as *mut Value).add(*register), kind, &mut words) };
    }
    let mut aftermath = runtime.aftermath.borrow_mut();
    // SAFETY: see the module's comment.
    aftermath
        .calls
        .extend(point.recipe.calls.iter().rev().map(|call| unsafe { call.suspend(registers) }));
    aftermath.exit.get_or_insert(point);
    FAILED
}

/// Takes the nodes of a latent register, whose virtual kind is given.
unsafe extern "C" fn settle(_: &Runtime, register: usize, words: usize, kind: usize) -> i64 {
    // SAFETY: the code has just written the nodes there, and keeps the kind alive.
    unsafe {
        let mut words = (0..).map(|index| (words as *const u64).add(index).read());
        if words.next() == Some(1) {
            (register as *mut Value).write(rebuild(&*(kind as *const Kind), &mut words));
        }
    }
    0
}

/// # Safety
/// As for `rebuild`; and the register's memory must own nothing, unless the kind says that it does.
unsafe fn restore(register: *mut Value, kind: &Kind, words: &mut impl Iterator<Item = u64>) {
    let kind = match kind {
        Kind::Latent(kind, _) if words.next() == Some(1) => kind,
        Kind::Latent(kind, _) => return words.take(kind.parts().count()).for_each(drop),
        _ => kind,
    };
    // SAFETY: passed on from the caller.
    unsafe { register.write(rebuild(kind, words)) };
}

/// # Safety
/// `words` must start with the nodes of a value of this kind.
unsafe fn rebuild(kind: &Kind, words: &mut impl Iterator<Item = u64>) -> Value {
    let mut next = || words.next().expect("a word for each node");
    let (tag, payload) = match *kind {
        Kind::Undefined | Kind::Stored(_) | Kind::Latent(..) => return Value::Undefined,
        Kind::Scalar(Tag::Double, Repr::Int) => return Value::Double(next() as i64 as f64),
        Kind::Scalar(Tag::Single, _) => return Value::Single(f64::from_bits(next()) as f32),
        Kind::Complex => return complex(next(), next()),
        Kind::Small(rows, columns) => {
            let elements = (0..rows * columns).map(|_| f64::from_bits(next())).collect();
            return Array::new(Dims::matrix(rows.into(), columns.into()), elements).into();
        }
        Kind::Char => (Tag::Char as u64, next() | next() << 8),
        Kind::Scalar(tag, _) | Kind::Reference(Reference { tag, .. }) => (tag as u64, next()),
        Kind::Dynamic(_) => (next(), next()),
    };
    // SAFETY: passed on from the caller; a count that the code did not hold is added below.
    let value = unsafe { assemble(tag, payload) };
    if matches!(kind, Kind::Reference(reference) if reference.hold != Hold::Owned) {
        std::mem::forget(value.clone());
    }
    value
}
