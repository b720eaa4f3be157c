//! How the compiler is asked to work.

use ottava_code_cache::{DEFAULT_LIMIT, Strategy};

#[derive(Clone, Debug)]
pub struct Options {
    pub enabled: bool,
    /// Compiles at once, and fails guards at seeded random.
    pub stress: bool,
    /// How many calls, or passes round a loop, make code hot.
    pub threshold: u32,
    pub prints_ir: bool,
    /// Keeps what [`crate::Jit::findings`] reports.
    pub explains: bool,
    pub inline: bool,
    /// Removes and hoists checks.
    pub checks: bool,
    /// Keeps small matrices in machine registers.
    pub small_arrays: bool,
    /// Calls a unit through its slot, without looking it up.
    pub slots: bool,
    /// Lays code out by `strategy`, with the cold parts out of line.
    pub placement: bool,
    pub strategy: Strategy,
    /// Generates the routines of hot record layouts.
    pub records: bool,
    pub kernels: ottava_fusion::Options,
    /// The most bytes of code.
    pub code_cache: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            enabled: true,
            stress: false,
            threshold: 1000,
            prints_ir: false,
            explains: false,
            inline: true,
            checks: true,
            small_arrays: true,
            slots: true,
            placement: true,
            strategy: Strategy::Typical,
            records: true,
            kernels: Default::default(),
            code_cache: DEFAULT_LIMIT,
        }
    }
}

impl Options {
    /// The optimisations that can be turned off.
    pub const SWITCHES: &[&str] = &[
        "inline",
        "checks",
        "small-arrays",
        "slots",
        "placement",
        "records",
        "kernels",
        "vectorize",
        "avx512",
        "avx2",
        "pipelining",
        "threads",
    ];

    pub(crate) fn placement(&self) -> Option<Strategy> {
        self.placement.then_some(self.strategy)
    }

    pub fn disable(&mut self, name: &str) -> Result<(), String> {
        let switches = [
            &mut self.inline,
            &mut self.checks,
            &mut self.small_arrays,
            &mut self.slots,
            &mut self.placement,
            &mut self.records,
            &mut self.kernels.expressions,
            &mut self.kernels.loops,
            &mut self.kernels.avx512,
            &mut self.kernels.avx2,
            &mut self.kernels.pipelining,
            &mut self.kernels.threads,
        ];
        let found = Self::SWITCHES.iter().zip(switches).find(|(known, _)| **known == name);
        let unknown = || {
            format!("no optimisation is called '{name}'; there are {}", Self::SWITCHES.join(", "))
        };
        *found.ok_or_else(unknown)?.1 = false;
        Ok(())
    }
}
