//! Files and places in them, as the client names them: breakpoints and stack frames.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use ottava_session::{Call, Error, Inspector, LineBreakpoint, Result};
use serde_json::{Value as Json, json};

use crate::wire::Request;

#[derive(Default)]
pub struct Sources {
    /// 1 if the client counts from 0.
    line_shift: i64,
    column_shift: i64,
    /// The session follows symbolic links. An editor would open the result in a second tab.
    spellings: HashMap<PathBuf, String>,
    breakpoint_lines: HashMap<PathBuf, Vec<u32>>,
    /// Files of the standard library, which the client fetches by their position here, from 1.
    library_files: Vec<PathBuf>,
}

impl Sources {
    pub fn count_as_client_does(&mut self, request: &Request) {
        self.line_shift = (request.flag("linesStartAt1") == Some(false)).into();
        self.column_shift = (request.flag("columnsStartAt1") == Some(false)).into();
    }

    pub fn lines_before(&self, request: &Request) -> usize {
        request.number("line").map_or(0, |line| offset(line, self.line_shift))
    }

    pub fn columns_before(&self, request: &Request) -> usize {
        request.number("column").map_or(usize::MAX, |column| offset(column, self.column_shift))
    }

    /// The session's name for a file.
    pub fn file_named(&mut self, spelling: &str) -> PathBuf {
        let file = Path::new(spelling).canonicalize().unwrap_or_else(|_| spelling.into());
        if Path::new(spelling).is_absolute() {
            self.spellings.insert(file.clone(), spelling.into());
        }
        file
    }

    pub fn set_breakpoints(&mut self, program: &mut Inspector, request: &Request) -> Result<Json> {
        let source = &request.arguments["source"];
        let file = match source["path"].as_str() {
            Some(path) => self.file_named(path),
            None => self.library_file(request, &source["sourceReference"])?.into(),
        };
        let wanted = request.list("breakpoints").iter().map(|breakpoint| {
            let line = breakpoint["line"].as_u64().ok_or_else(|| request.lacks("line"))?;
            let line =
                u32::try_from(line).unwrap_or(u32::MAX).saturating_add(self.line_shift as u32);
            let condition = breakpoint["condition"].as_str().unwrap_or_default().trim().into();
            Ok(LineBreakpoint { line, condition })
        });
        let placed = program.set_breakpoints(&file, wanted.collect::<Result<_>>()?);
        self.breakpoint_lines.insert(file, placed.iter().flatten().copied().collect());
        let described = placed.iter().map(|outcome| match outcome {
            Ok(line) => json!({"verified": true, "line": i64::from(*line) - self.line_shift}),
            Err(error) => json!({"verified": false, "message": error.message}),
        });
        Ok(json!({"breakpoints": described.collect::<Json>()}))
    }

    pub fn is_at_breakpoint(&self, program: &Inspector) -> bool {
        program.calls().first().is_some_and(|Call { place, .. }| {
            let lines = self.breakpoint_lines.get(Path::new(&place.file));
            lines.is_some_and(|lines| lines.contains(&(place.line as u32)))
        })
    }

    /// A frame's identifier is its position, from 1 for the innermost.
    pub fn stack_trace(&mut self, program: &Inspector, request: &Request) -> Json {
        let calls = program.calls();
        let levels = request.number("levels").filter(|&levels| levels > 0).unwrap_or(usize::MAX);
        let wanted = (1..).zip(&calls).skip(request.number("startFrame").unwrap_or(0)).take(levels);
        let frames = wanted.map(|(id, call): (u32, _)| {
            let mut frame = json!({
                "id": id,
                "name": call.place.name,
                "line": (call.place.line - self.line_shift).max(0),
                "column": (call.place.column - self.column_shift).max(0),
            });
            if !call.place.file.is_empty() {
                frame["source"] = self.source(call);
            }
            frame
        });
        json!({"stackFrames": frames.collect::<Json>(), "totalFrames": calls.len()})
    }

    fn source(&mut self, call: &Call) -> Json {
        let file = Path::new(&call.place.file);
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if !call.is_in_library {
            return json!({"name": name, "path": self.spellings.get(file).unwrap_or(&call.place.file)});
        }
        let known = self.library_files.iter().position(|known| known == file);
        let index = known.unwrap_or_else(|| {
            self.library_files.push(file.into());
            self.library_files.len() - 1
        });
        json!({"name": name, "sourceReference": index + 1, "presentationHint": "deemphasize"})
    }

    pub fn text(&self, program: &Inspector, request: &Request) -> Result<Json> {
        let file = self.library_file(request, &request.arguments["sourceReference"])?;
        let text = program.source_text(file).map_err(|error| Error::new(error.to_string()))?;
        Ok(json!({"content": text}))
    }

    fn library_file(&self, request: &Request, reference: &Json) -> Result<&Path> {
        let index = reference.as_u64().and_then(|reference| reference.checked_sub(1));
        let file = index.and_then(|index| self.library_files.get(index as usize));
        file.map(PathBuf::as_path).ok_or_else(|| request.lacks("source"))
    }
}

fn offset(position: usize, shift: i64) -> usize {
    position.saturating_add(shift as usize).saturating_sub(1)
}
