//! What passes between a caller and its workers.

use std::path::PathBuf;
use std::sync::Arc;

use ottava_value::{Error, ErrorData, StackFrame};
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::code::Syntax;
use crate::parcel::Parcel;
use crate::surroundings::Surroundings;

pub enum Order {
    Begin(Arc<Job>),
    Run(Task),
    /// Breaks off the task, if there is one, and releases all that the job has lent.
    End,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Done(Box<Report>),
    Ended,
    /// The worker has stopped for good.
    Lost(String),
}

/// What every task of a loop needs.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub function: Syntax,
    pub variable: String,
    pub inputs: Vec<Parcel>,
    pub sliced: Vec<Parcel>,
    pub sliced_names: Vec<String>,
    /// This many temporaries are wanted only from the task that ends the loop.
    pub always_assigned: usize,
    /// How many iterations share random streams, and where the streams come from.
    pub random: Option<(usize, ForkKey)>,
    pub surroundings: Surroundings,
    pub folder: Option<PathBuf>,
}

pub type ForkKey = ([u64; 5], bool);

#[derive(Serialize, Deserialize)]
pub struct Task {
    /// How many iterations of the loop come before it.
    pub first: usize,
    pub count: usize,
    pub bounds: [Parcel; 3],
    pub is_last: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub first: usize,
    pub count: usize,
    pub seconds: f64,
    /// About how much memory the report takes.
    pub bytes: usize,
    /// The task has done nothing that counts, and the caller must run it.
    pub handed_over: Option<Refusal>,
    pub has_side_effects: bool,
    pub log: Vec<Parcel>,
    pub temporaries: Vec<Parcel>,
    pub output: Vec<Printed>,
    pub random: Option<(Vec<StreamState>, bool)>,
    pub last_warning: Option<(String, String)>,
    pub last_error: Option<Failure>,
    /// The last error was not caught, and ended the task.
    pub has_failed: bool,
}

pub type StreamState = (usize, Vec<u32>, u64);

#[derive(Serialize, Deserialize)]
pub struct Printed {
    pub is_error: bool,
    #[serde(with = "serde_bytes")]
    pub text: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Failure {
    identifier: String,
    message: String,
    quiet: bool,
    stack: Vec<(String, String, i64, i64)>,
}

impl Failure {
    pub fn of(error: &Error) -> Self {
        let ErrorData { identifier, message, quiet, stack, .. } = (**error).clone();
        // A loop at the prompt has no frame to show.
        let frames = stack.into_iter().flatten().filter(|frame| !frame.name.is_empty());
        let stack =
            frames.map(|frame| (frame.file, frame.name, frame.line, frame.column)).collect();
        Self { identifier, message, quiet, stack }
    }

    /// `callers` are the frames around the one that has the loop.
    pub fn into_error(self, callers: Vec<StackFrame>) -> Error {
        let frames = self.stack.into_iter().map(|(file, name, line, column)| StackFrame {
            file,
            name,
            line,
            column,
        });
        let mut error = Error::with_id(self.identifier, self.message);
        (error.quiet, error.stack) = (self.quiet, Some(frames.chain(callers).collect()));
        error
    }
}
