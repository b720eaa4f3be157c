//! The answer to each request.

use std::mem;

use ottava_session::{Error, Inspector, Result, Resumption, Workspace};
use serde_json::{Value as Json, json};

use crate::launch::Launch;
use crate::sources::Sources;
use crate::variables::Variables;
use crate::wire::Request;

#[derive(Default)]
pub struct State {
    pub launch: Option<Launch>,
    pub is_configured: bool,
    pub wants_pause: bool,
    pub is_ending: bool,
    /// The `disconnect` request, which is answered once the program has cleaned up.
    pub farewell: Option<Request>,
    pub stop: Option<Stop>,
    /// Why the program will stop next, unless something comes first.
    expected_reason: Option<&'static str>,
    sources: Sources,
}

pub struct Stop {
    pub error: Option<Error>,
    pub variables: Variables,
}

impl State {
    pub fn answer(&mut self, program: &mut Inspector, request: &Request) -> Result<Json> {
        match &*request.command {
            "initialize" => {
                self.sources.count_as_client_does(request);
                return Ok(capabilities());
            }
            "launch" if self.launch.is_none() => self.prepare(request)?,
            "configurationDone" => self.is_configured = true,
            "setBreakpoints" => return self.sources.set_breakpoints(program, request),
            "setExceptionBreakpoints" => {
                let has = |filter: &str| request.list("filters").iter().any(|each| each == filter);
                program.stop_on_errors(has("uncaught"), has("caught"))?;
            }
            "pause" => self.wants_pause = self.stop.is_none(),
            "terminate" => self.is_ending = true,
            "continue" => self.resume(program, Resumption::Continue)?,
            "next" => self.resume(program, Resumption::StepOver)?,
            "stepIn" => self.resume(program, Resumption::StepIn)?,
            "stepOut" => self.resume(program, Resumption::StepOut)?,
            "stackTrace" => {
                self.stop()?;
                return Ok(self.sources.stack_trace(program, request));
            }
            "source" => return self.sources.text(program, request),
            "scopes" => return Ok(self.stop()?.variables.scopes(workspace(program, request)?)),
            "variables" => return self.stop()?.variables.list(program, request),
            "setVariable" => return self.stop()?.variables.set(program, request),
            "evaluate" => return self.evaluate(program, request),
            "completions" => return self.completions(program, request),
            "exceptionInfo" => return self.exception(),
            other => return Err(Error::new(format!("the request \"{other}\" is not supported"))),
        }
        Ok(json!({}))
    }

    pub fn take_reason(&mut self, program: &Inspector, error: Option<&Error>) -> &'static str {
        let is_paused = mem::take(&mut self.wants_pause);
        match self.expected_reason.take() {
            _ if error.is_some() => "exception",
            _ if is_paused => "pause",
            Some("step") if self.sources.is_at_breakpoint(program) => "breakpoint",
            reason => reason.unwrap_or("breakpoint"),
        }
    }

    fn prepare(&mut self, request: &Request) -> Result<()> {
        let launch = Launch::prepare(request)?;
        self.sources.file_named(request.text("program")?);
        self.expected_reason = launch.stops_on_entry.then_some("entry");
        self.launch = Some(launch);
        Ok(())
    }

    fn stop(&mut self) -> Result<&mut Stop> {
        self.stop.as_mut().ok_or_else(|| Error::new("the program is not stopped"))
    }

    fn resume(&mut self, program: &mut Inspector, how: Resumption) -> Result<()> {
        self.stop()?;
        self.expected_reason = (how != Resumption::Continue).then_some("step");
        program.resume(how)
    }

    fn evaluate(&mut self, program: &mut Inspector, request: &Request) -> Result<Json> {
        let variables = &mut self.stop()?.variables;
        let (workspace, code) = (workspace(program, request)?, request.text("expression")?);
        match request.text("context") {
            Ok("repl") => {
                let (outcome, printed) = program.capture(|program| program.run(workspace, code));
                outcome.map_err(|mut error| {
                    error.message.insert_str(0, &printed);
                    error
                })?;
                Ok(json!({"result": printed.trim_end(), "variablesReference": 0}))
            }
            Ok("hover") => variables.look_up(program, workspace, code),
            _ => variables.evaluate(program, workspace, code),
        }
    }

    fn completions(&mut self, program: &Inspector, request: &Request) -> Result<Json> {
        self.stop()?;
        let line = request.text("text")?.lines().nth(self.sources.lines_before(request));
        let typed: Vec<_> = line.unwrap_or_default().encode_utf16().collect();
        let cursor = self.sources.columns_before(request).min(typed.len());
        let typed = String::from_utf16_lossy(&typed[..cursor]);
        let (word, names) = program.completions(workspace(program, request)?, &typed);
        let target = |name| json!({"label": name, "length": word.len()});
        Ok(json!({"targets": names.into_iter().map(target).collect::<Json>()}))
    }

    fn exception(&mut self) -> Result<Json> {
        let error = self.stop()?.error.as_ref();
        let error = error.ok_or_else(|| Error::new("the program has not stopped at an error"))?;
        let name = if error.identifier.is_empty() { "error" } else { &error.identifier };
        Ok(json!({"exceptionId": name, "description": error.message, "breakMode": "always"}))
    }
}

/// That of the request's frame, or else of the innermost.
fn workspace(program: &Inspector, request: &Request) -> Result<Workspace> {
    let index = request.number("frameId").map_or(Some(0), |id| id.checked_sub(1));
    let call = index.and_then(|index| program.calls().into_iter().nth(index));
    call.map(|call| call.workspace).ok_or_else(|| request.lacks("frameId"))
}

fn capabilities() -> Json {
    json!({
        "supportsConfigurationDoneRequest": true,
        "supportsConditionalBreakpoints": true,
        "supportsEvaluateForHovers": true,
        "supportsSetVariable": true,
        "supportsCompletionsRequest": true,
        "supportsExceptionInfoRequest": true,
        "supportsTerminateRequest": true,
        "exceptionBreakpointFilters": [
            {"filter": "uncaught", "label": "Uncaught errors", "default": true},
            {"filter": "caught", "label": "Caught errors"},
        ],
    })
}
