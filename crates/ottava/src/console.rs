//! The process's standard streams, as the host of a session.

use std::io::{self, BufRead, IsTerminal, StdinLock};
use std::rc::Rc;

use ottava_session::{Assistant, FigureFormat, FigureStage, Host, Stream};
use ottava_viewer::Viewer;

use crate::arguments::Arguments;
use crate::editor::Editor;
use crate::output::{Output, is_capable_terminal};

pub struct Console {
    output: Output,
    input: StdinLock<'static>,
    editor: Option<Editor>,
    viewer: Option<Viewer>,
}

impl Console {
    pub fn new(output: Output, arguments: &Arguments) -> io::Result<Self> {
        let at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let edits = !arguments.no_line_editing && at_terminal && is_capable_terminal();
        let keeps_history = arguments.ends_at_prompt() && !arguments.no_history;
        let editor = edits.then(|| Editor::new(keeps_history)).transpose()?;
        let viewer =
            if at_terminal { Viewer::for_terminal(cfg!(feature = "pictures"))? } else { None };
        Ok(Self { output, input: io::stdin().lock(), editor, viewer })
    }

    fn ask(
        &mut self,
        prompt: &str,
        assistant: Option<Rc<dyn Assistant>>,
    ) -> io::Result<Option<Vec<u8>>> {
        self.viewer.iter_mut().for_each(Viewer::note_output);
        if let Some(editor) = &mut self.editor {
            return editor.read(prompt, assistant);
        }
        self.output.write(Stream::Output, prompt.as_bytes())?;
        self.output.flush()?;
        self.plain_line()
    }

    /// Unlike `read_until`, this gives up when Ctrl-C interrupts the read.
    fn plain_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            let mut available = self.input.fill_buf()?;
            if available.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let length = available.read_until(b'\n', &mut line)?;
            self.input.consume(length);
        }
        line.pop();
        line.pop_if(|last| *last == b'\r');
        Ok(Some(line))
    }
}

impl Host for Console {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.viewer.iter_mut().for_each(Viewer::note_output);
        self.output.write(stream, bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    fn read_line(&mut self, prompt: &str) -> io::Result<Option<Vec<u8>>> {
        self.ask(prompt, None)
    }

    fn read_command(
        &mut self,
        prompt: &str,
        assistant: Rc<dyn Assistant>,
    ) -> io::Result<Option<Vec<u8>>> {
        self.ask(prompt, Some(assistant))
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.input
    }

    fn terminal_size(&self) -> Option<(usize, usize)> {
        let (columns, rows) = terminal_size::terminal_size_of(io::stdout())?;
        Some((rows.0.into(), columns.0.into()))
    }

    fn figure_format(&mut self, stage: FigureStage) -> Option<FigureFormat> {
        let viewer = self.viewer.as_mut()?;
        let format = if viewer.takes_bitmaps() { FigureFormat::Png } else { FigureFormat::Svg };
        viewer.wants_figures(stage == FigureStage::Finished).then_some(format)
    }

    fn show_figure(&mut self, number: u32, picture: Option<&[u8]>) -> io::Result<()> {
        let rows = self.terminal_size().map_or(usize::MAX, |(rows, _)| rows);
        let Some(viewer) = &mut self.viewer else { return Ok(()) };
        self.output.write(Stream::Output, viewer.show(number, picture, rows)?.as_bytes())
    }
}
