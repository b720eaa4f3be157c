//! Python's end of a session: it hands over a job, and serves the program until that is done.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, process, thread};

use ottava_session::{
    Attention, ErrorKind, FigureFormat, JitOptions, Options, Session, Signal, Stream,
};
use pyo3::exceptions::{PyKeyboardInterrupt, PyRuntimeError, PyTimeoutError};
use pyo3::prelude::*;

use crate::data::Data;
use crate::host::Printed;
use crate::objects;
use crate::worker::{self, Event, Failure, Job, Nargout};

pyo3::import_exception!(ottava._errors, OctaveError);
pyo3::import_exception!(ottava._errors, OctaveExit);

/// How often a waiting caller shows output and runs Python's signal handlers.
const POLL_PERIOD: Duration = Duration::from_millis(20);

type Object<'py> = Bound<'py, PyAny>;

/// Each method takes an `ottava._console.Console`, which stands for the user during that call.
#[pyclass(frozen, module = "ottava._native")]
pub struct Engine {
    line: Mutex<Line>,
    attention: Attention,
    printed: Printed,
    /// After a fork, the session's thread exists only in this process.
    process: u32,
}

struct Line {
    /// `None` once the session has ended.
    jobs: Option<Sender<Job>>,
    events: Receiver<Event>,
    /// A job is under way. Between calls, that means that its caller gave up waiting.
    is_busy: bool,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python, path: Vec<PathBuf>, runs_start_up_files: bool, jit: bool) -> PyResult<Self> {
        let inherited = env::var_os("OCTAVE_PATH");
        let options = Options {
            command_line: vec!["ottava".into()],
            path: path.into_iter().chain(inherited.iter().flat_map(env::split_paths)).collect(),
            skips_start_up_files: !runs_start_up_files,
            jit: JitOptions { off: !jit, ..JitOptions::default() },
            ..Options::default()
        };
        let ((jobs, inbox), (outbox, mut events)) = (mpsc::channel(), mpsc::channel());
        let printed = Printed::default();
        let for_worker = printed.clone();
        let builder = thread::Builder::new().name("ottava".into()).stack_size(Session::STACK_BYTES);
        builder.spawn(move || worker::run(options, for_worker, &inbox, &outbox))?;
        let attention = loop {
            match receive(py, &mut events)? {
                Some(Event::Started(attention)) => break attention,
                Some(Event::Done(Err(failure))) => return Err(exception(failure)),
                _ => {}
            }
        };
        let line = Mutex::new(Line { jobs: Some(jobs), events, is_busy: false });
        Ok(Self { line, attention, printed, process: process::id() })
    }

    fn eval<'py>(
        &self,
        console: &Object<'py>,
        code: &[u8],
        nargout: usize,
    ) -> PyResult<Vec<Object<'py>>> {
        self.perform(console, Job::Eval { code: code.into(), nargout })
    }

    /// `nargout` is `None` for the natural number of results, and negative for all of them.
    fn call<'py>(
        &self,
        console: &Object<'py>,
        function: &Object,
        arguments: &Object,
        nargout: Option<isize>,
    ) -> PyResult<Vec<Object<'py>>> {
        let nargout = nargout.map_or(Nargout::Natural, |count| {
            count.try_into().map_or(Nargout::All, Nargout::Exactly)
        });
        let (function, arguments) = (objects::read(function)?, objects::read_all(arguments)?);
        self.perform(console, Job::Call { function, arguments, nargout })
    }

    fn push(&self, console: &Object, names: Vec<String>, values: &Object) -> PyResult<()> {
        self.perform(console, Job::Push(names, objects::read_all(values)?)).map(drop)
    }

    fn pull<'py>(&self, console: &Object<'py>, names: Vec<String>) -> PyResult<Vec<Object<'py>>> {
        self.perform(console, Job::Pull(names))
    }

    fn figures<'py>(&self, console: &Object<'py>, as_svg: bool) -> PyResult<Vec<Object<'py>>> {
        self.perform(
            console,
            Job::Figures(if as_svg { FigureFormat::Svg } else { FigureFormat::Png }),
        )
    }

    fn interrupt(&self) {
        self.attention.raise(Signal::Interrupt);
    }

    fn close(&self, console: &Object) -> PyResult<()> {
        let is_over = |line: &Line| line.jobs.is_none() || line.is_busy;
        if process::id() != self.process {
            return Ok(());
        }
        if let Ok(mut line) = self.line.try_lock()
            && is_over(&line)
        {
            // A job that was abandoned may never end. If it does, the session closes by itself.
            line.jobs = None;
            return Ok(());
        }
        self.perform(console, Job::Close).map(drop)
    }
}

impl Engine {
    fn perform<'py>(&self, console: &Object<'py>, job: Job) -> PyResult<Vec<Object<'py>>> {
        if process::id() != self.process {
            return Err(PyRuntimeError::new_err(
                "a session does not survive a fork: make a new one",
            ));
        }
        let busy = |_| PyRuntimeError::new_err("the session is in the middle of another call");
        let mut line = self.line.try_lock().map_err(busy)?;
        let closed = || PyRuntimeError::new_err("the session is closed");
        if line.is_busy && line.jobs.is_some() {
            drop(self.wait(&mut line, console)?);
        }
        let jobs = if let Job::Close = job { line.jobs.take() } else { line.jobs.clone() };
        // An interrupt that came late was not meant for this job.
        self.attention.lower(Signal::Interrupt);
        jobs.ok_or_else(closed)?.send(job).map_err(|_| closed())?;
        line.is_busy = true;
        let results = self.wait(&mut line, console)?.map_err(exception)?;
        objects::write_all(console.py(), results)
    }

    /// The first exception on Python's side, such as that of Ctrl-C, interrupts the program and is
    /// raised once it has stopped. A second signal ends the wait, for code that never polls.
    fn wait(&self, line: &mut Line, console: &Object) -> PyResult<Result<Vec<Data>, Failure>> {
        let py = console.py();
        let (start, limit) =
            (Instant::now(), console.getattr("timeout")?.extract::<Option<f64>>()?);
        let mut pending = None;
        loop {
            let event = receive(py, &mut line.events).inspect_err(|_| line.jobs = None)?;
            let mut served = self.show_output(console);
            match &event {
                Some(Event::Done(_)) => {}
                Some(Event::Question(prompt, answer)) if pending.is_none() => {
                    let line = served.and_then(|()| console.call_method1("read_line", (prompt,)));
                    served =
                        line.and_then(|line| line.extract()).map(|line| drop(answer.send(line)));
                }
                _ if pending.is_some() => py.check_signals()?,
                _ if limit.is_some_and(|limit| start.elapsed().as_secs_f64() > limit) => {
                    served =
                        Err(PyTimeoutError::new_err("the call took too long, and was interrupted"));
                }
                _ => served = served.and_then(|()| py.check_signals()),
            }
            if let (Err(error), None) = (served, &pending) {
                self.interrupt();
                pending = Some(error);
            }
            if let Some(Event::Done(outcome)) = event {
                line.is_busy = false;
                if let Err(Failure { kind: ErrorKind::Exit(_), .. }) = outcome {
                    line.jobs = None;
                }
                return pending.map_or(Ok(outcome), Err);
            }
        }
    }

    fn show_output(&self, console: &Object) -> PyResult<()> {
        self.printed.take().into_iter().try_for_each(|(stream, bytes)| {
            console.call_method1("write", (stream == Stream::Error, bytes)).map(drop)
        })
    }
}

/// Lets other Python threads run meanwhile.
fn receive(py: Python, events: &mut Receiver<Event>) -> PyResult<Option<Event>> {
    match py.detach(move || events.recv_timeout(POLL_PERIOD)) {
        Err(RecvTimeoutError::Disconnected) => {
            Err(PyRuntimeError::new_err("the session has crashed"))
        }
        received => Ok(received.ok()),
    }
}

fn exception(Failure { kind, identifier, message, stack, report }: Failure) -> PyErr {
    let frames = stack.into_iter().map(|frame| (frame.name, frame.file, frame.line, frame.column));
    match kind {
        ErrorKind::Interrupt => PyKeyboardInterrupt::new_err(()),
        ErrorKind::Exit(status) => OctaveExit::new_err(status),
        _ => OctaveError::new_err((message, identifier, frames.collect::<Vec<_>>(), report)),
    }
}
