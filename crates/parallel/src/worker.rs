//! A session that runs tasks for another.

use std::cell::RefCell;
use std::io::{self, BufRead};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use ottava_math::Fork;
use ottava_value::{Error, Result, Value, bail};
use ottava_vm::{Attention, Function, Host, Signal, Stream, Vm};

use crate::confinement::{Confinement, confine};
use crate::message::{Failure, Job, Order, Printed, Reply, Report, Task};
use crate::parcel::{Packer, Unpacker};
use crate::schedule::Share;
use crate::{NewMachine, surroundings};

pub fn serve(
    new_machine: &NewMachine,
    attention: &OnceLock<Attention>,
    orders: &Receiver<Order>,
    reply: &dyn Fn(Reply),
) -> Result<()> {
    let console = Rc::<RefCell<Console>>::default();
    let mut vm = new_machine(Box::new(Recorder(console.clone(), io::empty())))?;
    attention.get_or_init(|| vm.attention().clone());
    confine(&mut vm);
    while let Ok(Order::Begin(job)) = orders.recv() {
        console.borrow_mut().terminal_size = job.surroundings.terminal_size;
        let mut unpacker = Unpacker::default();
        let mut work = Work::prepare(&mut vm, &job, &mut unpacker);
        while let Ok(Order::Run(task)) = orders.recv() {
            reply(Reply::Done(Box::new(report(&mut vm, &mut work, &task, &console))));
        }
        vm.attention().lower(Signal::Interrupt);
        drop(work);
        surroundings::release(&mut vm);
        drop((unpacker, job));
        reply(Reply::Ended);
    }
    Ok(())
}

fn report(vm: &mut Vm, work: &mut Result<Work>, task: &Task, console: &RefCell<Console>) -> Report {
    let started = Instant::now();
    let outcome = work.as_mut().map_err(|error| error.clone()).and_then(|work| work.run(vm, task));
    let (console, confinement) = (&mut *console.borrow_mut(), vm.state::<Confinement>());
    let asked = std::mem::take(&mut console.was_asked).then(|| "it reads input".into());
    let mut report = outcome.unwrap_or_else(|error| {
        let reason =
            if error.is_catchable() { error.to_string() } else { "it ends the program".into() };
        Report { handed_over: Some(reason), ..Report::default() }
    });
    report.handed_over = confinement.handed_over.take().or(asked).or(report.handed_over);
    report.has_side_effects = std::mem::take(&mut confinement.has_side_effects);
    report.output = std::mem::take(&mut console.output);
    report.bytes += report.output.iter().map(|printed| printed.text.len()).sum::<usize>();
    Report {
        first: task.first,
        count: task.count,
        seconds: started.elapsed().as_secs_f64(),
        ..report
    }
}

struct Work {
    job: Arc<Job>,
    function: Rc<Function>,
    inputs: Vec<Value>,
    sliced: Vec<Value>,
}

/// What a slice of the value depends on, besides its own elements.
fn outline(value: &Value) -> impl PartialEq + use<> {
    let fields = value.as_struct().map(|records| records.layout().names().to_vec());
    (value.dims(), value.class(), fields)
}

impl Work {
    fn prepare(vm: &mut Vm, job: &Arc<Job>, unpacker: &mut Unpacker) -> Result<Self> {
        job.surroundings.install(vm, unpacker)?;
        let function = job.function.function(vm)?;
        let (inputs, sliced) = (unpacker.all(vm, &job.inputs)?, unpacker.all(vm, &job.sliced)?);
        Ok(Self { job: job.clone(), function, inputs, sliced })
    }

    /// An error is a reason to hand the task over.
    fn run(&mut self, vm: &mut Vm, task: &Task) -> Result<Report> {
        let outlines: Vec<_> = self.sliced.iter().map(outline).collect();
        let bounds = Unpacker::default().all(vm, &task.bounds)?;
        let mut arguments: Vec<_> =
            self.inputs.iter().cloned().chain(self.sliced.drain(..)).chain(bounds).collect();
        let random = self.job.random.map(|(block, key)| (block, Fork::from_key(vm, key)));
        *vm.state() = Some(Share {
            variable: self.job.variable.as_str().into(),
            first: task.first,
            random: random.clone(),
        });
        vm.last_error = None;
        vm.warnings.last_message.clear();

        let wanted = self.function.signature.outputs.len();
        let (outcome, has_looked) = vm.with_sealed_variables(|vm| {
            vm.call_function(&self.function, &[], &mut arguments, wanted)
        });
        if has_looked {
            bail!("it reaches variables by name, as eval, load and scripts do");
        }
        let mut results = outcome?.members().to_vec();
        let has_failed = results.pop().is_some_and(|failed| failed.is_defined());
        self.sliced = results.split_off(results.len() - outlines.len());
        if let Some(changed) =
            self.sliced.iter().zip(outlines).position(|(now, before)| outline(now) != before)
        {
            bail!("it changes the size, class or fields of '{}'", self.job.sliced_names[changed]);
        }
        let warning = (vm.warnings.last_message.clone(), vm.warnings.last_identifier.clone());
        let last_error = vm.last_error.take().as_ref().map(Failure::of);
        if let Some(change) = surroundings::change(vm)? {
            return Err(Error::new(change));
        }

        let [Value::Cell(log), Value::Double(logged), temporaries @ ..] = &mut results[..] else {
            unreachable!("the function starts by making its log")
        };
        if !task.is_last && !has_failed {
            temporaries[..self.job.always_assigned].fill(Value::Undefined);
        }
        let mut packer = Packer::default();
        let mut pack = |values: &[Value]| {
            packer
                .all(vm, values)
                .map_err(|cause| Error::new(format!("a worker cannot return {cause}")))
        };
        let (log, temporaries) = (pack(&log[..*logged as usize])?, pack(temporaries)?);
        Ok(Report {
            log,
            temporaries,
            bytes: packer.bytes,
            random: random.and_then(|(_, fork)| fork.used_streams(vm)),
            last_warning: Some(warning).filter(|warning| !warning.0.is_empty()),
            last_error,
            has_failed,
            ..Report::default()
        })
    }
}

#[derive(Default)]
struct Console {
    output: Vec<Printed>,
    terminal_size: Option<(usize, usize)>,
    was_asked: bool,
}

struct Recorder(Rc<RefCell<Console>>, io::Empty);

impl Host for Recorder {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let (output, is_error) = (&mut self.0.borrow_mut().output, stream == Stream::Error);
        match output.last_mut().filter(|last| last.is_error == is_error) {
            Some(last) => {
                last.text.try_reserve(bytes.len())?;
                last.text.extend_from_slice(bytes);
            }
            None => output.push(Printed { is_error, text: bytes.into() }),
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn read_line(&mut self, _: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.borrow_mut().was_asked = true;
        Err(io::ErrorKind::Interrupted.into())
    }

    fn input(&mut self) -> &mut dyn BufRead {
        self.0.borrow_mut().was_asked = true;
        &mut self.1
    }

    fn terminal_size(&self) -> Option<(usize, usize)> {
        self.0.borrow().terminal_size
    }
}
