//! Runs generated programs in the interpreter, the JIT and the JIT under stress, which must print
//! the same and leave nothing allocated.
//!
//! `OTTAVA_SEEDS=FIRST..END` chooses the programs; see docs/testing.md.

mod allocations;
mod program;
mod shrink;

use std::cell::RefCell;
use std::io::{self, BufRead};
use std::rc::Rc;
use std::{env, thread};

use ottava_session::{Host, JitOptions, Options, Session, Stream};

use self::program::Program;

/// Low enough that a short program is compiled, and high enough that there is feedback first.
const SOON: &str = "jit_startcnt (3);";

struct Transcript(Rc<RefCell<Vec<u8>>>, io::Empty);

impl Host for Transcript {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn read_line(&mut self, _: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn input(&mut self) -> &mut dyn BufRead {
        &mut self.1
    }
}

/// What the program prints, and how many allocations outlive its session.
fn run(text: &str, jit: JitOptions) -> (String, isize) {
    let transcript = Rc::new(RefCell::new(Vec::with_capacity(1)));
    ottava_value::free_spares();
    let before = allocations::live();
    let host = Box::new(Transcript(transcript.clone(), io::empty()));
    let mut session =
        Session::new(host, Options { jit, ..Options::default() }).expect("the options are valid");
    let outcome = session.eval(SOON.as_bytes()).and_then(|()| session.eval(text.as_bytes()));
    let outcome =
        outcome.and_then(|()| session.eval(b"if jit_failcnt (), disp ('not compiled'); end"));
    session.finish(outcome);
    ottava_value::free_spares();
    let leaked = allocations::live() - before;
    (String::from_utf8_lossy(&transcript.borrow()).into_owned(), leaked)
}

fn fault(program: &Program) -> Option<String> {
    let text = program.to_string();
    let (expected, _) = run(&text, JitOptions { off: true, ..JitOptions::default() });
    [false, true].into_iter().find_map(|stress| {
        let options = JitOptions { stress, ..JitOptions::default() };
        let (printed, leaked) = run(&text, options.clone());
        let lines = |text: &str| {
            text.lines().map(str::to_owned).chain(["the end".into()]).collect::<Vec<_>>()
        };
        let difference = lines(&expected).into_iter().zip(lines(&printed)).find(|(a, b)| a != b);
        match difference {
            Some((a, b)) => {
                Some(format!("with stress {stress}:\n  interpreted: {a}\n  compiled:    {b}"))
            }
            // A first run may fill a table that the thread keeps.
            None => (leaked > 0 && run(&text, options).1 > 0)
                .then(|| format!("with stress {stress}: {leaked} allocations leak")),
        }
    })
}

fn check(seeds: impl Iterator<Item = u64>) -> usize {
    let report = |seed: &u64| {
        let program = Program::generate(*seed);
        if env::var_os("OTTAVA_SHOW").is_some() {
            eprintln!("% seed {seed}\n{SOON}\n{program}");
        }
        fault(&program).is_some_and(|_| {
            let smallest = shrink::shrink(program, |smaller| fault(smaller).is_some());
            eprintln!(
                "% seed {seed} fails {}\n{SOON}\n{smallest}",
                fault(&smallest).unwrap_or_default()
            );
            true
        })
    };
    seeds.filter(report).take(3).count()
}

#[test]
fn tiers_agree_in_concurrent_sessions() {
    let seeds = env::var("OTTAVA_SEEDS").unwrap_or("0..40".into());
    let (first, end) = seeds.split_once("..").expect("OTTAVA_SEEDS is FIRST..END");
    let [first, end] = [first, end].map(|seed| seed.parse::<u64>().expect("a seed is a number"));
    let count = thread::available_parallelism().map_or(2, |cores| cores.get().max(2));
    let start = |number: usize| {
        let builder = thread::Builder::new().stack_size(Session::STACK_BYTES);
        builder
            .spawn(move || check((first..end).skip(number).step_by(count)))
            .expect("a thread starts")
    };
    let threads: Vec<_> = (0..count).map(start).collect();
    let failures: usize =
        threads.into_iter().map(|thread| thread.join().expect("no session panics")).sum();
    assert_eq!(failures, 0, "the programs are printed above");
}
