//! What the compiler has done.

use std::fmt;
use std::time::Duration;

use ottava_code_cache::Counts;
use ottava_value::{Struct, Value};

use crate::reason::Reason;

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub functions: usize,
    pub loops: usize,
    pub record_routines: usize,
    /// How often the interpreter has passed control to native code.
    pub entries: usize,
    /// Units that were thrown away because their speculation kept failing.
    pub discarded: usize,
    /// Hot places for which no code could be generated.
    pub failures: usize,
    /// How often an expression has run as a vector kernel, and how often a loop has.
    pub fused: usize,
    pub vectorized: usize,
    pub code_bytes: usize,
    pub cache: Counts,
    pub compile_time: Duration,
    pub(crate) exits: [usize; Reason::ALL.len()],
}

impl Statistics {
    /// The number of exits for each reason.
    pub fn exits(&self) -> impl Iterator<Item = (&'static str, usize)> {
        Reason::ALL
            .iter()
            .filter(|&&reason| reason != Reason::Callee)
            .map(|&reason| (reason.name(), self.exits[reason as usize]))
    }

    fn counts(&self) -> [(&'static str, usize); 12] {
        [
            ("functions", self.functions),
            ("loops", self.loops),
            ("record_routines", self.record_routines),
            ("entries", self.entries),
            ("discarded", self.discarded),
            ("failures", self.failures),
            ("fused", self.fused),
            ("vectorized", self.vectorized),
            ("code_bytes", self.code_bytes),
            ("evictions", self.cache.evictions),
            ("refusals", self.cache.refusals),
            ("compactions", self.cache.compactions),
        ]
    }

    pub(crate) fn to_value(&self) -> Value {
        let field = |(name, count): (&'static str, usize)| (name, Value::from(count));
        let others = [
            ("compile_seconds", self.compile_time.as_secs_f64().into()),
            ("exits", Struct::scalar(self.exits().map(field)).into()),
        ];
        Struct::scalar(self.counts().into_iter().map(field).chain(others)).into()
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counts()
            .iter()
            .try_for_each(|(name, count)| writeln!(formatter, "jit: {name:<18}{count}"))?;
        writeln!(
            formatter,
            "jit: {:<18}{:.6}",
            "compile_seconds",
            self.compile_time.as_secs_f64()
        )?;
        let mut taken = self.exits().filter(|&(_, count)| count > 0);
        taken.try_for_each(|(reason, count)| writeln!(formatter, "jit: exits.{reason:<12}{count}"))
    }
}
