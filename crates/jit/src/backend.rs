//! Cranelift, set up for this processor.

use std::rc::Rc;

use cranelift_codegen::Context;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::{Function, Signature, SourceLoc};
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use ottava_code_cache::{Code, CodeCache, Image};

use crate::Options;
use crate::ir::Graph;
use crate::lower::{self, Environment};
use crate::unit::{ExitPoint, Unit};

/// A unit that the interpreter enters is mostly a loop, whose speed depends on where its lines fall.
const ENTRY_ALIGNMENT: usize = 64;
const CALLEE_ALIGNMENT: usize = 32;

pub struct Backend {
    isa: OwnedTargetIsa,
    context: Context,
    builder_context: FunctionBuilderContext,
    environment: Environment,
    trampoline: Option<Code>,
}

impl Backend {
    pub fn new(
        runtime: usize,
        attention: usize,
        options: &Options,
        cache: &CodeCache,
    ) -> Result<Self, String> {
        let mut flags = settings::builder();
        for (name, value) in [
            ("opt_level", "speed"),
            ("enable_verifier", if options.stress { "true" } else { "false" }),
            ("enable_multi_ret_implicit_sret", "true"),
            ("preserve_frame_pointers", "true"),
            ("unwind_info", "false"),
        ] {
            flags.set(name, value).map_err(|error| error.to_string())?;
        }
        let isa = cranelift_native::builder()?
            .finish(settings::Flags::new(flags))
            .map_err(|error| error.to_string())?;
        let environment = Environment {
            runtime,
            attention,
            trampoline: 0,
            c_convention: isa.default_call_conv(),
            has_slots: options.slots,
        };
        let mut backend = Self {
            isa,
            context: Context::new(),
            builder_context: FunctionBuilderContext::new(),
            environment,
            trampoline: None,
        };
        let (image, ()) = backend.generate(lower::trampoline_signature(), lower::trampoline)?;
        let code = cache.install(&image.bytes).map_err(|error| error.to_string())?;
        backend.environment.trampoline = backend.trampoline.insert(code).address();
        Ok(backend)
    }

    /// Fills the unit's slot.
    pub fn compile(
        &mut self,
        graph: &Graph,
        unit: &Rc<Unit>,
        callees: &[Rc<Unit>],
    ) -> Result<Vec<Rc<ExitPoint>>, String> {
        let signature = lower::unit_signature(unit.convention.as_ref(), self.environment);
        let (mut image, exits) = self.generate(signature, |builder, environment| {
            lower::unit(builder, environment, graph, unit, callees)
        })?;
        if unit.convention.is_none() {
            image.alignment = ENTRY_ALIGNMENT;
        }
        // The interpreter's counts serve as the profile, so native calls count nothing.
        let runs = |unit: &Unit| u64::from(unit.call.function.calls.get());
        image.runs = runs(unit);
        image.calls = callees.iter().map(|callee| (callee.slot.location(), runs(callee))).collect();
        unit.slot.fill(image);
        Ok(exits)
    }

    fn generate<R>(
        &mut self,
        signature: Signature,
        write: impl FnOnce(&mut FunctionBuilder, Environment) -> R,
    ) -> Result<(Image, R), String> {
        self.context.clear();
        self.context.func.signature = signature;
        let mut builder = FunctionBuilder::new(&mut self.context.func, &mut self.builder_context);
        let written = write(&mut builder, self.environment);
        builder.seal_all_blocks();
        builder.finalize(self.isa.frontend_config());
        mark_hot_blocks(&mut self.context.func);
        let compiled = self
            .context
            .compile(&*self.isa, &mut ControlPlane::default())
            .map_err(|error| format!("{:?}", error.inner))?;
        if !compiled.buffer.relocs().is_empty() {
            return Err("this processor lacks an instruction that the code needs".into());
        }
        let marked = compiled.buffer.get_srclocs_sorted().iter().filter(|it| !it.loc.is_default());
        let image = Image {
            bytes: compiled.code_buffer().to_vec(),
            alignment: CALLEE_ALIGNMENT.max(compiled.buffer.alignment as usize),
            hot_bytes: marked.map(|marked| marked.end as usize).max().unwrap_or(0),
            runs: 0,
            calls: Vec::new(),
        };
        Ok((image, written))
    }
}

/// Cranelift puts cold blocks last but does not say where they start, and it does say where the
/// instructions lie that have a source location.
fn mark_hot_blocks(function: &mut Function) {
    let layout = &function.layout;
    let hot = layout.blocks().filter(|&block| !layout.is_cold(block));
    let ends: Vec<_> = hot.filter_map(|block| layout.last_inst(block)).collect();
    ends.into_iter().for_each(|end| function.set_srcloc(end, SourceLoc::new(0)));
}
