//! Sessions as a program that embeds them sees them.

use std::cell::RefCell;
use std::collections::HashSet;
use std::io::{self, BufRead};
use std::rc::Rc;
use std::thread;

use ottava_session::{Assistant, ErrorKind, Host, Options, Session, Signal, Stream, Value};
use ottava_vm::Builtin;

/// Collects output, and at a prompt writes down the completions of `record.w` and `linsp`.
struct Recorder {
    output: Rc<RefCell<Vec<u8>>>,
    input: io::Empty,
}

impl Host for Recorder {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        self.output.borrow_mut().extend(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn read_line(&mut self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn read_command(
        &mut self,
        _: &str,
        assistant: Rc<dyn Assistant>,
    ) -> io::Result<Option<Vec<u8>>> {
        let offers = ["record.w", "linsp"].map(|word| assistant.completions(word)).concat();
        self.write(Stream::Output, offers.join(" ").as_bytes()).map(|()| None)
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.input
    }
}

fn session() -> (Session, Rc<RefCell<Vec<u8>>>) {
    let output = Rc::<RefCell<_>>::default();
    let host = Box::new(Recorder { output: output.clone(), input: io::empty() });
    (Session::new(host, Options::default()).unwrap(), output)
}

#[test]
fn concurrent_sessions_share_nothing() {
    let run = |step: f64| {
        let (mut session, output) = session();
        session.set_variable("step", step.into());
        session.eval(b"global n = 0; for k = 1:5000, n += step; end, disp (n)").unwrap();
        output.take()
    };
    let workers = [1.0, 3.0].map(|step| thread::spawn(move || run(step)));
    assert_eq!(workers.map(|worker| worker.join().unwrap()), [&b"5000\n"[..], b"15000\n"]);
}

#[test]
fn values_pass_in_and_out() {
    let (mut session, _) = session();
    let results = session.call("deal", &[2.0.into(), "b".into()], 2).unwrap();
    assert_eq!((results[0].as_real(), results[1].as_text()), (Some(2.0), Some(&b"b"[..])));
    assert_eq!(session.eval(b"x = 1; error ('my:id', 'no')").unwrap_err().identifier, "my:id");
    assert_eq!(session.variable("x").as_ref().and_then(Value::as_real), Some(1.0));
}

#[test]
fn another_thread_can_interrupt() {
    let (mut session, _) = session();
    let attention = session.attention();
    thread::spawn(move || attention.raise(Signal::Interrupt));
    let outcome = session.eval(b"while true, try, catch, end, end");
    assert_eq!(outcome.unwrap_err().kind, ErrorKind::Interrupt);
}

#[test]
fn the_prompt_completes_fields_and_functions() {
    let (mut session, output) = session();
    session.eval(b"record = struct ('width', 1, 'height', 2);").unwrap();
    session.read_commands(true).unwrap();
    assert_eq!(output.take(), b"record.width linspace\n");
}

#[test]
fn every_standard_function_is_defined_once_and_has_help() {
    let files = ottava_library::FILES.iter().filter(|(path, _)| path.matches('/').count() == 1);
    let in_library = files.map(|(path, text)| {
        let name = path.rsplit('/').next().unwrap().trim_end_matches(".m");
        (name, ottava_syntax::help_text(text))
    });
    let built_in = Builtin::all().map(|builtin| (builtin.name, builtin.help.to_owned()));
    let mut seen = HashSet::new();
    let faulty =
        built_in.chain(in_library).filter(|(name, help)| !seen.insert(*name) || help.is_empty());
    assert_eq!(faulty.map(|(name, _)| name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_whole_library_parses() {
    for (path, text) in ottava_library::FILES {
        assert_eq!(ottava_syntax::parse_file(text).err(), None, "in {path}");
    }
}
