//! The JIT, which a build without the `jit` feature leaves out.

use ottava_value::Result;
use ottava_vm::Vm;

use crate::JitOptions;

#[cfg(feature = "jit")]
pub struct Compiler {
    jit: std::rc::Rc<ottava_jit::Jit>,
    options: JitOptions,
}

#[cfg(feature = "jit")]
impl Compiler {
    pub fn install(vm: &mut Vm, options: JitOptions) -> Result<Self> {
        let JitOptions { off, stress, explain: explains, .. } = options;
        let mut settings =
            ottava_jit::Options { enabled: !off, stress, explains, ..Default::default() };
        settings.code_cache = options.code_cache.unwrap_or(settings.code_cache);
        settings.strategy = options.placement.unwrap_or(settings.strategy);
        for name in &options.disabled {
            settings.disable(name).map_err(ottava_value::Error::new)?;
        }
        Ok(Self { jit: ottava_jit::Jit::install(vm, settings), options })
    }

    /// What the options have asked to be told at the end.
    pub fn report(&self) -> String {
        let statistics = self.options.stats.then(|| self.jit.statistics().to_string());
        statistics.unwrap_or_default() + &self.jit.findings().to_string()
    }
}

#[cfg(not(feature = "jit"))]
pub struct Compiler;

#[cfg(not(feature = "jit"))]
impl Compiler {
    pub fn install(_: &mut Vm, _: JitOptions) -> Result<Self> {
        Ok(Self)
    }

    pub fn report(&self) -> String {
        String::new()
    }
}
