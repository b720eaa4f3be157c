//! Calling conventions, and calls of helpers, functions of doubles and other units.

use std::rc::Rc;

use cranelift_codegen::ir::types::{F64, I64};
use cranelift_codegen::ir::{self as clif, AbiParam, InstBuilder, Signature, Type};
use cranelift_codegen::isa::CallConv;
use cranelift_frontend::FunctionBuilder;

use super::{Lowering, TRUSTED, type_of};
use crate::ir::Node;
use crate::kind::Kind;
use crate::runtime::Helper;
use crate::unit::Convention;

/// The addresses that all code of one session shares.
#[derive(Clone, Copy)]
pub struct Environment {
    pub runtime: usize,
    pub attention: usize,
    /// Calls a helper without disturbing any register, so that a cold call costs the hot path
    /// nothing. It leaves the result in the runtime's first word.
    pub trampoline: usize,
    pub c_convention: CallConv,
    pub has_slots: bool,
}

fn signature(convention: CallConv, parameters: &[Type], results: &[Type]) -> Signature {
    let mut signature = Signature::new(convention);
    signature.params.extend(parameters.iter().copied().map(AbiParam::new));
    signature.returns.extend(results.iter().copied().map(AbiParam::new));
    signature
}

/// It takes its first register and its allowance of depth, and gives a status or the next pc.
pub fn unit_signature(convention: Option<&Convention>, environment: Environment) -> Signature {
    let Some(Convention { parameters, results }) = convention else {
        return signature(environment.c_convention, &[I64; 2], &[I64]);
    };
    let types = |fixed: usize, kinds: &[Kind]| -> Vec<Type> {
        let parts = kinds.iter().flat_map(Kind::parts).map(|(repr, _)| type_of(repr));
        std::iter::repeat_n(I64, fixed).chain(parts).collect()
    };
    signature(CallConv::Tail, &types(2, parameters), &types(1, results))
}

pub fn trampoline_signature() -> Signature {
    signature(CallConv::PreserveAll, &[I64; 4], &[])
}

pub fn trampoline(builder: &mut FunctionBuilder, environment: Environment) {
    let block = builder.create_block();
    builder.append_block_params_for_function_params(block);
    builder.switch_to_block(block);
    let &[helper, a, b, c] = builder.block_params(block) else { unreachable!("see its signature") };
    let runtime = builder.ins().iconst(I64, environment.runtime as i64);
    let helper_signature =
        builder.import_signature(signature(environment.c_convention, &[I64; 4], &[I64]));
    let call = builder.ins().call_indirect(helper_signature, helper, &[runtime, a, b, c]);
    let result = builder.inst_results(call)[0];
    builder.ins().store(TRUSTED, result, runtime, 0);
    builder.ins().return_(&[]);
}

impl Lowering<'_, '_> {
    fn call(
        &mut self,
        signature: Signature,
        address: clif::Value,
        arguments: &[clif::Value],
    ) -> clif::Inst {
        let imported = *self
            .signatures
            .entry(signature)
            .or_insert_with_key(|signature| self.builder.import_signature(signature.clone()));
        self.builder.ins().call_indirect(imported, address, arguments)
    }

    pub(super) fn call_helper(
        &mut self,
        helper: Helper,
        given: &[clif::Value],
        is_cold: bool,
    ) -> clif::Value {
        let (address, runtime) =
            (self.word(helper.address() as i64), self.word(self.environment.runtime as i64));
        let mut arguments = [if is_cold { address } else { runtime }; 4];
        arguments[1..=given.len()].copy_from_slice(given);
        if is_cold {
            let trampoline = self.word(self.environment.trampoline as i64);
            self.call(trampoline_signature(), trampoline, &arguments);
            return self.builder.ins().load(I64, TRUSTED, runtime, 0);
        }
        let call = self.call(
            signature(self.environment.c_convention, &[I64; 4], &[I64]),
            address,
            &arguments,
        );
        self.builder.inst_results(call)[0]
    }

    pub(super) fn call_math(&mut self, address: usize, arguments: &[clif::Value]) -> clif::Value {
        let (types, address) = (vec![F64; arguments.len()], self.word(address as i64));
        let call =
            self.call(signature(self.environment.c_convention, &types, &[F64]), address, arguments);
        self.builder.inst_results(call)[0]
    }

    pub(super) fn call_unit(
        &mut self,
        node: Node,
        number: u32,
        arguments: &[clif::Value],
    ) -> clif::Value {
        let callee = &self.callees[number as usize];
        let slot = self.word(callee.slot.location() as i64);
        let address = if self.environment.has_slots {
            self.builder.ins().load(I64, TRUSTED, slot, 0)
        } else {
            let function = self.word(Rc::as_ptr(&callee.call.function).expose_provenance() as i64);
            self.call_helper(Helper::LookUp, &[function, slot], false)
        };
        let call = self.call(
            unit_signature(callee.convention.as_ref(), self.environment),
            address,
            arguments,
        );
        self.calls.insert(node, call);
        self.builder.inst_results(call)[0]
    }
}
