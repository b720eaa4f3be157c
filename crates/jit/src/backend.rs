//! Cranelift, set up for this processor.

use std::rc::Rc;

use cranelift_codegen::Context;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::Signature;
use cranelift_codegen::isa::OwnedTargetIsa;
use cranelift_codegen::settings::{self, Configurable};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use crate::executable::Executable;
use crate::ir::Graph;
use crate::lower::{self, Environment};
use crate::unit::{ExitPoint, Unit};

pub struct Backend {
    isa: OwnedTargetIsa,
    context: Context,
    builder_context: FunctionBuilderContext,
    environment: Environment,
    trampoline: Option<Executable>,
}

impl Backend {
    pub fn new(runtime: usize, attention: usize, verifies: bool) -> Result<Self, String> {
        let mut flags = settings::builder();
        for (name, value) in [
            ("opt_level", "speed"),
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
        let environment = Environment {
            runtime,
            attention,
            trampoline: 0,
            c_convention: isa.default_call_conv(),
        };
        let mut backend = Self {
            isa,
            context: Context::new(),
            builder_context: FunctionBuilderContext::new(),
            environment,
            trampoline: None,
        };
        let (code, ()) = backend.generate(lower::trampoline_signature(), lower::trampoline)?;
        backend.environment.trampoline = backend.trampoline.insert(code).address();
        Ok(backend)
    }

    pub fn compile(
        &mut self,
        graph: &Graph,
        unit: &Rc<Unit>,
        callees: &[Rc<Unit>],
    ) -> Result<(Executable, Vec<Rc<ExitPoint>>), String> {
        let signature = lower::unit_signature(unit.convention.as_ref(), self.environment);
        self.generate(signature, |builder, environment| {
            lower::unit(builder, environment, graph, unit, callees)
        })
    }

    fn generate<R>(
        &mut self,
        signature: Signature,
        write: impl FnOnce(&mut FunctionBuilder, Environment) -> R,
    ) -> Result<(Executable, R), String> {
        self.context.clear();
        self.context.func.signature = signature;
        let mut builder = FunctionBuilder::new(&mut self.context.func, &mut self.builder_context);
        let written = write(&mut builder, self.environment);
        builder.seal_all_blocks();
        builder.finalize(self.isa.frontend_config());
        let compiled = self
            .context
            .compile(&*self.isa, &mut ControlPlane::default())
            .map_err(|error| format!("{:?}", error.inner))?;
        if !compiled.buffer.relocs().is_empty() {
            return Err("this processor lacks an instruction that the code needs".into());
        }
        Ok((Executable::new(compiled.code_buffer()).map_err(|error| error.to_string())?, written))
    }
}
