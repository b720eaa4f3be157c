//! Scripts and source text, run in an existing workspace.

use std::rc::Rc;

use ottava_syntax::ast::{Block, Name};
use ottava_value::{Error, Result, Value};

use crate::native::Activation;
use crate::{Function, FunctionKind, Source, Vm, Workspace, compile};

impl Vm {
    /// Runs a script or a snippet.
    pub fn run_in(
        &mut self,
        workspace: Workspace,
        code: &Rc<Function>,
        nargout: usize,
    ) -> Result<Value> {
        let window = self.push_frame(code, 0, nargout)?;
        self.move_in(workspace);
        let here = Activation { function: code, window, nargout };
        let outcome = self.execute_from_start(here);
        self.move_out();
        self.finish_call(here, outcome)
    }

    /// As `eval`. With `nargout`, the results are those of the last statement.
    pub fn evaluate(&mut self, workspace: Workspace, text: &[u8], nargout: usize) -> Result<Value> {
        self.require_frames()?;
        // A command has no results, so `a -1` must then be a difference.
        let is_variable = |name: &str| nargout > 0 || self.variable(workspace, name).is_some();
        let body = ottava_syntax::parse_statements(text, &is_variable)
            .map_err(|error| Error::with_id("Octave:parse-error", error.render(text, None)))?;
        self.run_statements(workspace, body, nargout)
    }

    pub fn run_statements(
        &mut self,
        workspace: Workspace,
        body: Block,
        nargout: usize,
    ) -> Result<Value> {
        let source = self.source_of(workspace);
        let code = match nargout {
            0 => compile::script("".into(), FunctionKind::Snippet, body, &source),
            _ => compile::snippet_with_results(body, &source),
        };
        self.run_in(workspace, &code, nargout)
    }

    /// The value of an expression that can see only `variables`.
    pub fn evaluate_in_isolation(
        &mut self,
        text: &[u8],
        variables: Vec<(Name, Value)>,
    ) -> Result<Value> {
        let source = self.source_of(self.workspace());
        let empty = compile::script("".into(), FunctionKind::Snippet, Vec::new(), &source);
        self.push_frame(&empty, 0, 0)?;
        for (name, value) in variables {
            self.rebind(self.workspace(), &name, value);
        }
        let result = self.evaluate(self.workspace(), text, 1);
        self.pop_frame();
        result
    }

    /// Text that is evaluated in a workspace sees the subfunctions that its own code sees.
    fn source_of(&self, workspace: Workspace) -> Rc<Source> {
        self.frames[self.frames[workspace.0].guest].function.source.clone()
    }
}
