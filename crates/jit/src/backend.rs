//! Cranelift, set up for this processor.

use std::rc::Rc;

use cranelift_codegen::Context;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::{Function, Signature, SourceLoc};
use cranelift_codegen::isa::{CallConv, OwnedTargetIsa};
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

/// Turns units into machine code.
pub struct Backend {
    assembler: Assembler,
    environment: Environment,
    _trampoline: Code,
}

impl Backend {
    pub fn new(
        runtime: usize,
        attention: usize,
        options: &Options,
        cache: &CodeCache,
    ) -> Result<Self, String> {
        let mut assembler = Assembler::new(false, options.stress && cfg!(debug_assertions))?;
        let mut environment = Environment {
            runtime,
            attention,
            trampoline: 0,
            c_convention: assembler.c_convention(),
            has_slots: options.slots,
        };
        let (image, ()) = assembler.assemble(lower::trampoline_signature(), |builder| {
            lower::trampoline(builder, environment)
        })?;
        let trampoline = cache.install(&image.bytes).map_err(|error| error.to_string())?;
        environment.trampoline = trampoline.address();
        Ok(Self { assembler, environment, _trampoline: trampoline })
    }

    /// Fills the unit's slot.
    pub fn compile(
        &mut self,
        graph: &Graph,
        unit: &Rc<Unit>,
        callees: &[Rc<Unit>],
    ) -> Result<Vec<Rc<ExitPoint>>, String> {
        let signature = lower::unit_signature(unit.convention.as_ref(), self.environment);
        let (mut image, exits) = self.assembler.assemble(signature, |builder| {
            lower::unit(builder, self.environment, graph, unit, callees)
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
}

/// Turns Cranelift's IR into machine code that can lie anywhere.
pub struct Assembler {
    isa: OwnedTargetIsa,
    context: Context,
    builder_context: FunctionBuilderContext,
}

impl Assembler {
    pub fn new(optimises: bool, verifies: bool) -> Result<Self, String> {
        let mut flags = settings::builder();
        for (name, value) in [
            ("opt_level", if optimises { "speed" } else { "none" }),
            ("enable_verifier", if verifies { "true" } else { "false" }),
            ("enable_multi_ret_implicit_sret", "true"),
            ("preserve_frame_pointers", "true"),
            ("unwind_info", "false"),
        ] {
            flags.set(name, value).map_err(|error| error.to_string())?;
        }
        let isa = cranelift_native::builder()?
            .finish(settings::Flags::new(flags))
            .map_err(|error| error.to_string())?;
        Ok(Self { isa, context: Context::new(), builder_context: FunctionBuilderContext::new() })
    }

    pub fn c_convention(&self) -> CallConv {
        self.isa.default_call_conv()
    }

    pub fn assemble<R>(
        &mut self,
        signature: Signature,
        write: impl FnOnce(&mut FunctionBuilder) -> R,
    ) -> Result<(Image, R), String> {
        self.context.clear();
        self.context.func.signature = signature;
        // It is put back only once it is clean again.
        let mut scratch = std::mem::take(&mut self.builder_context);
        let mut builder = FunctionBuilder::new(&mut self.context.func, &mut scratch);
        let written = write(&mut builder);
        builder.seal_all_blocks();
        builder.finalize(self.isa.frontend_config());
        self.builder_context = scratch;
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
