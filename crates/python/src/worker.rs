//! The thread that owns a session, and what it can be asked to do.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender};

use ottava_session::value::{Array, bail};
use ottava_session::{
    Attention, Error, ErrorKind, FigureFormat, Options, Result, Session, StackFrame, Value,
    is_identifier,
};

use crate::data::{Data, Store};
use crate::host::{Album, Caller, Printed};

pub enum Job {
    Eval {
        code: Vec<u8>,
        nargout: usize,
    },
    Call {
        function: Data,
        arguments: Vec<Data>,
        nargout: Nargout,
    },
    Push(Vec<String>, Vec<Data>),
    Pull(Vec<String>),
    /// Gives each figure's number, then its picture.
    Figures(FigureFormat),
    Close,
}

#[derive(Clone, Copy)]
pub enum Nargout {
    Exactly(usize),
    /// One, unless the function has no results.
    Natural,
    All,
}

pub enum Event {
    Started(Attention),
    /// The program waits until the sender is dropped, by when its output must have been shown.
    Flush(#[expect(dead_code, reason = "it is only dropped")] Sender<()>),
    Question(String, Sender<Option<Vec<u8>>>),
    Done(Result<Vec<Data>, Failure>),
}

/// What can leave the thread of an [`Error`].
pub struct Failure {
    pub kind: ErrorKind,
    pub identifier: String,
    pub message: String,
    pub stack: Vec<StackFrame>,
    /// What the prompt would print.
    pub report: String,
}

impl Failure {
    fn new(error: &Error, report: String) -> Self {
        let (identifier, message) = (error.identifier.clone(), error.message.clone());
        let stack = error.stack.clone().unwrap_or_default();
        Self { kind: error.kind, identifier, message, stack, report }
    }
}

struct Worker {
    session: Session,
    store: Store,
    album: Rc<RefCell<Album>>,
}

/// Answers each job with one [`Event::Done`], until the session ends.
pub fn run(options: Options, printed: Printed, jobs: &Receiver<Job>, events: &Sender<Event>) {
    // With nobody to receive an event there are no more jobs either.
    let send = |event| drop(events.send(event));
    let album = Rc::<RefCell<Album>>::default();
    let host = Caller::new(printed, events.clone(), album.clone());
    let mut worker = match Session::new(Box::new(host), options) {
        Ok(session) => Worker { session, store: Store::new(), album },
        Err(error) => return send(Event::Done(Err(Failure::new(&error, String::new())))),
    };
    send(Event::Started(worker.session.attention()));
    let mut ending = Ok(());
    for job in jobs.iter().take_while(|job| !matches!(job, Job::Close)) {
        match worker.perform(job) {
            Err(error) if matches!(error.kind, ErrorKind::Exit(_)) => {
                ending = Err(error);
                break;
            }
            outcome => {
                send(Event::Done(outcome.map_err(|error| {
                    Failure::new(&error, worker.session.inspector().report(&error))
                })))
            }
        }
    }
    drop(worker.store);
    worker.session.finish(ending.clone());
    let ending = ending.map_err(|error| Failure::new(&error, String::new()));
    send(Event::Done(ending.map(|()| Vec::new())));
}

impl Worker {
    fn perform(&mut self, job: Job) -> Result<Vec<Data>> {
        self.store.forget_released();
        self.session.run_start_up_files()?;
        let results = match job {
            Job::Eval { code, nargout: 0 } => Vec::from_iter(self.answer_of(&code)?),
            Job::Eval { code, nargout } => {
                exactly(nargout, self.session.results_of(&code, nargout)?)?
            }
            Job::Call { function, arguments, nargout } => {
                self.call(function, arguments, nargout)?
            }
            Job::Push(names, values) => self.push(&names, values).map(|()| Vec::new())?,
            Job::Pull(names) => names.iter().map(|name| self.pull(name)).collect::<Result<_>>()?,
            Job::Figures(format) => self.figures(format)?,
            Job::Close => Vec::new(),
        };
        self.store.export(results, 0)
    }

    /// Runs the code, and gives `ans` if it sets that. To tell, the old one is cleared first,
    /// unless the code mentions it.
    fn answer_of(&mut self, code: &[u8]) -> Result<Option<Value>> {
        let mut words = code.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
        if !words.any(|word| word == b"ans") {
            self.session.clear_variable("ans");
        }
        self.session.eval(code).map(|()| self.session.variable("ans"))
    }

    fn call(
        &mut self,
        function: Data,
        arguments: Vec<Data>,
        wanted: Nargout,
    ) -> Result<Vec<Value>> {
        let (function, arguments) =
            (self.store.import_one(function)?, self.store.import(arguments)?);
        let mut results = self.session.feval(&function, &arguments, |most| match wanted {
            Nargout::Exactly(count) => count,
            Nargout::Natural => most.unwrap_or(1).min(1),
            Nargout::All => most.unwrap_or(1),
        })?;
        match wanted {
            Nargout::Exactly(count) => return exactly(count, results),
            Nargout::Natural => results.truncate(1),
            Nargout::All => {}
        }
        Ok(results)
    }

    fn push(&mut self, names: &[String], values: Vec<Data>) -> Result<()> {
        if let Some(name) = names.iter().find(|name| !is_identifier(name)) {
            bail!("'{name}' is not a valid name for a variable");
        }
        for (name, value) in names.iter().zip(self.store.import(values)?) {
            self.session.set_variable(name, value);
        }
        Ok(())
    }

    fn pull(&self, name: &str) -> Result<Value> {
        let undefined = || Error::with_id(Error::UNDEFINED, format!("'{name}' undefined"));
        self.session.variable(name).ok_or_else(undefined)
    }

    fn figures(&mut self, format: FigureFormat) -> Result<Vec<Value>> {
        self.album.borrow_mut().format = Some(format);
        let outcome = self.session.show_figures();
        let pair =
            |(number, file): (u32, Vec<u8>)| [f64::from(number).into(), Array::row(file).into()];
        let pictures = self.album.take().pictures;
        outcome.map(|()| pictures.into_iter().flat_map(pair).collect())
    }
}

fn exactly(count: usize, mut results: Vec<Value>) -> Result<Vec<Value>> {
    if results.len() < count {
        bail!("asked for {count} results, but got {}", results.len());
    }
    results.truncate(count);
    Ok(results)
}
