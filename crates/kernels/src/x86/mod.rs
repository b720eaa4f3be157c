//! Emits a program as one loop nest, for AVX2 or AVX-512.
//!
//! Each row runs three loops. The first takes several vectors in a pass, and does each operation
//! for all of them before the next, so that their loads, arithmetic and stores overlap. The second
//! takes one vector, and the third one element. That last loop fills every lane with its element,
//! so it differs from the others only in how it loads and stores, and never reads past the end.
//! For plain doubles, AVX-512 has one masked vector in its place, and another to start a long row.

mod arithmetic;
mod assembler;
mod memory;
mod spaced;

use std::mem::offset_of;

use iced_x86::Code::*;
use iced_x86::Register::{self, EAX, ECX, R8, R9, RAX, RCX, RDI, RDX, RSI, RSP};
use memmap2::{Mmap, MmapMut};

use self::assembler::{Assembler, Vector, at, put};
use crate::InstructionSet;
use crate::kernel::{Access, Entry, Pattern};
use crate::program::{Id, Op, Program, Storage};
use crate::view::View;

pub struct Code(Mmap);

impl Code {
    /// `None` if the program calls functions, needs too many registers or has a rare kind of access.
    pub fn emit(
        program: &Program,
        pattern: Pattern,
        set: InstructionSet,
        pipelined: bool,
    ) -> Option<Self> {
        let bytes = Emitter::new(program, pattern, set, pipelined)?.function();
        let mut pages = MmapMut::map_anon(bytes.len()).ok()?;
        pages.copy_from_slice(&bytes);
        pages.make_exec().ok().map(Self)
    }

    #[inline]
    pub fn entry(&self) -> Entry {
        // SAFETY: the pages hold a function of that signature.
        unsafe { std::mem::transmute(self.0.as_ptr()) }
    }
}

// `RAX` and `RDX` are for scratch. The first four arguments arrive in `RDI`, `RSI`, `RDX` and `RCX`.
const VIEWS: Register = RDI;
const NUMBERS: Register = RSI;
const INDEX: Register = RCX;
const LENGTH: Register = R8;
const LIMIT: Register = R9;
const FLAGS: Register = Register::R11D;
/// The lanes of a row's first or last vector, if that is not full.
const MASKED_LANES: Register = Register::K7;
/// Where the rows of the first views start. All but the first must be saved.
const BASES: [Register; 7] = {
    use Register::{R10, R12, R13, R14, R15, RBP, RBX};
    [R10, RBX, RBP, R12, R13, R14, R15]
};

// On the stack.
const ROWS_LEFT: usize = 0;
const FURTHER_BASES: usize = 8;

/// The vectors below this one are for scratch.
const SCRATCH_VECTORS: Vector = 3;
/// For a reduction along the row: the total in the first lane, and totals for each lane.
const TOTAL: Vector = 3;
const LANE_TOTALS: Vector = 4;

/// A longer body has enough work of its own to overlap.
const MOST_OPERATIONS_IN_A_PASS: usize = 64;

const SHORTEST_ALIGNED_ROW: i32 = 48;

/// The elements that an operation is emitted for.
#[derive(Clone, Copy)]
enum Part {
    /// The vector of this number within the pass.
    Vector(usize),
    /// The vector with `MASKED_LANES`.
    Masked,
    Element,
}

struct Emitter<'a> {
    code: Assembler,
    program: &'a Program,
    pattern: Pattern,
    /// How many vectors the first loop takes in a pass.
    depth: usize,
    first_temporary: Vector,
    first_scalar: Vector,
    vectors: Vector,
    /// The permutations that have registers, after those of the scalars.
    orders: Vec<&'static spaced::Order>,
}

impl<'a> Emitter<'a> {
    fn new(
        program: &'a Program,
        pattern: Pattern,
        set: InstructionSet,
        pipelined: bool,
    ) -> Option<Self> {
        let vectors = match set {
            InstructionSet::Portable => return None,
            InstructionSet::Avx2 => 16,
            InstructionSet::Avx512 => 32,
        };
        let first_temporary =
            if program.fold().is_some() { LANE_TOTALS + 1 } else { SCRATCH_VECTORS };
        let room = (vectors - first_temporary) as usize;
        let fits = |&depth: &usize| {
            depth * program.temporaries + program.scalars.min(room / 3) <= room
                && depth * (program.ops.len() - program.scalars) <= MOST_OPERATIONS_IN_A_PASS
        };
        let depth = [4, 2].into_iter().filter(|_| pipelined).find(fits).unwrap_or(1);
        let first_scalar = first_temporary + (depth * program.temporaries) as Vector;
        let code = Assembler::new(set == InstructionSet::Avx512);
        let orders = Vec::new();
        let emitter =
            Self { code, program, pattern, depth, first_temporary, first_scalar, vectors, orders };
        (first_scalar <= vectors && program.ops.iter().all(|op| emitter.can_emit(op)))
            .then_some(emitter)
    }

    fn can_emit(&self, op: &Op) -> bool {
        let view = match *op {
            Op::Scalar(_) | Op::Flag { .. } => return true,
            Op::Apply(operation, _) => return !operation.is_call(),
            Op::Load { view, .. } | Op::Store { view, .. } | Op::Fold { view, .. } => view,
        };
        match (op, self.program.storages[view], self.pattern.access(view)) {
            (Op::Fold { .. }, storage, access) => {
                storage == Storage::Double && access != Access::Strided
            }
            (Op::Store { .. }, _, Access::Same) | (_, Storage::SingleComplex, _) => false,
            (_, Storage::UInt32, _) if !self.code.is_wide => false,
            (_, storage, access) => storage == Storage::Double || access != Access::Strided,
        }
    }

    fn function(mut self) -> Vec<u8> {
        let views = self.program.storages.len();
        let saved = BASES[..views.min(BASES.len())].get(1..).unwrap_or_default();
        let frame = (FURTHER_BASES + 8 * views.saturating_sub(BASES.len())) as i32;
        for &register in saved {
            put!(self.code, Push_r64, register);
        }
        put!(self.code, Sub_rm64_imm32, RSP, frame);
        self.receive_arguments();
        self.hold_spacings();

        let row = self.code.label();
        self.row();
        put!(self.code, Dec_rm64, at(RSP, ROWS_LEFT));
        let done = self.code.jump_forward(Je_rel32_64);
        (0..views).for_each(|view| self.next_row(view));
        self.code.jump_back(Jmp_rel32_64, row);

        self.code.land(done);
        put!(self.code, Mov_r32_rm32, EAX, FLAGS);
        put!(self.code, Add_rm64_imm32, RSP, frame);
        for &register in saved.iter().rev() {
            put!(self.code, Pop_r64, register);
        }
        self.code.bare(VEX_Vzeroupper);
        self.code.bare(Retnq);
        self.code.finish()
    }

    fn receive_arguments(&mut self) {
        put!(self.code, Mov_r64_rm64, LENGTH, RDX);
        put!(self.code, Mov_rm64_r64, at(RSP, ROWS_LEFT), RCX);
        put!(self.code, Xor_r32_rm32, FLAGS, FLAGS);
        for view in 0..self.program.storages.len() {
            let address = at(VIEWS, view * size_of::<View>() + offset_of!(View, address));
            put!(self.code, Mov_r64_rm64, *BASES.get(view).unwrap_or(&RAX), address);
            if view >= BASES.len() {
                put!(self.code, Mov_rm64_r64, further_base(view), RAX);
            }
        }
        for (id, op) in self.program.ops.iter().enumerate() {
            if let (&Op::Scalar(slot), Some(vector)) = (op, self.home(id, Part::Element)) {
                self.broadcast(vector, at(NUMBERS, 8 * slot));
            }
        }
    }

    fn next_row(&mut self, view: usize) {
        put!(self.code, Mov_r64_rm64, RAX, stride(view, 1));
        match BASES.get(view) {
            Some(&base) => put!(self.code, Add_r64_rm64, base, RAX),
            None => put!(self.code, Add_rm64_r64, further_base(view), RAX),
        }
    }

    fn row(&mut self) {
        let along_row = self.program.fold().filter(|&(view, _)| self.is_same(view));
        along_row.into_iter().for_each(|(view, fold)| self.start_total(view, fold));
        put!(self.code, Xor_r32_rm32, ECX, ECX);
        let lanes = self.code.lanes();
        if self.can_mask() {
            self.align_stores();
        }
        if self.depth > 1 {
            let parts: Vec<_> = (0..self.depth).map(Part::Vector).collect();
            self.repeat(&parts, self.depth * lanes);
        }
        self.repeat(&[Part::Vector(0)], lanes);
        if self.can_mask() {
            self.masked_rest()
        } else {
            self.repeat(&[Part::Element], 1)
        }
        along_row.into_iter().for_each(|(view, fold)| self.finish_total(view, fold));
    }

    fn can_mask(&self) -> bool {
        let is_plain = |(view, &storage): (usize, &Storage)| match self.pattern.access(view) {
            Access::Same => true,
            access => access == Access::Contiguous && storage == Storage::Double,
        };
        self.code.is_wide
            && self.program.fold().is_none()
            && self.program.storages.iter().enumerate().all(is_plain)
    }

    fn masked_rest(&mut self) {
        put!(self.code, Mov_r64_rm64, RDX, LENGTH);
        put!(self.code, Sub_r64_rm64, RDX, INDEX);
        let done = self.code.jump_forward(Je_rel32_64);
        self.masked_vector();
        self.code.land(done);
    }

    /// Advances to where the output starts a cache line, or every store would straddle two.
    fn align_stores(&mut self) {
        let output = self.program.storages.len() - 1;
        put!(self.code, Cmp_rm64_imm8, LENGTH, SHORTEST_ALIGNED_ROW);
        let short = self.code.jump_forward(Jb_rel32_64);
        match BASES.get(output) {
            Some(&base) => put!(self.code, Mov_r64_rm64, RDX, base),
            None => put!(self.code, Mov_r64_rm64, RDX, further_base(output)),
        }
        put!(self.code, Neg_rm64, RDX);
        put!(self.code, Shr_rm64_imm8, RDX, size_of::<f64>().ilog2());
        put!(self.code, And_rm64_imm8, RDX, self.code.lanes() as i32 - 1);
        let aligned = self.code.jump_forward(Je_rel32_64);
        put!(self.code, Mov_r64_rm64, LIMIT, RDX);
        self.masked_vector();
        put!(self.code, Mov_r64_rm64, INDEX, LIMIT);
        self.code.land(short);
        self.code.land(aligned);
    }

    /// Takes as many elements as `RDX` says.
    fn masked_vector(&mut self) {
        put!(self.code, Xor_r32_rm32, EAX, EAX);
        put!(self.code, Bts_rm32_r32, EAX, Register::EDX);
        put!(self.code, Dec_rm32, EAX);
        put!(self.code, VEX_Kmovb_kr_r32, MASKED_LANES, EAX);
        (0..self.program.ops.len()).for_each(|id| self.operation(id, Part::Masked));
    }

    /// A loop that goes on while `step` elements remain.
    fn repeat(&mut self, parts: &[Part], step: usize) {
        put!(self.code, Mov_r64_rm64, LIMIT, LENGTH);
        put!(self.code, Sub_rm64_imm8, LIMIT, step as i32);
        put!(self.code, Cmp_r64_rm64, INDEX, LIMIT);
        let done = self.code.jump_forward(Jg_rel32_64);
        let is_main = step == self.depth * self.code.lanes();
        let pass = if is_main { self.code.aligned_label() } else { self.code.label() };
        for id in 0..self.program.ops.len() {
            parts.iter().for_each(|&part| self.operation(id, part));
        }
        put!(self.code, Add_rm64_imm8, INDEX, step as i32);
        put!(self.code, Cmp_r64_rm64, INDEX, LIMIT);
        self.code.jump_back(Jle_rel32_64, pass);
        self.code.land(done);
    }

    fn operation(&mut self, id: Id, part: Part) {
        let op = &self.program.ops[id];
        let mut arguments = [0; 3];
        for (position, &argument) in op.arguments().iter().enumerate() {
            arguments[position] =
                match op.arguments()[..position].iter().position(|&a| a == argument) {
                    Some(earlier) => arguments[earlier],
                    None => self.argument(argument, part, SCRATCH_VECTORS - 1 - position as Vector),
                };
        }
        let (to, [first, second, _]) = (self.home(id, part).unwrap_or_default(), arguments);
        match *op {
            Op::Scalar(_) => {}
            Op::Load { view, imaginary } => self.load(to, view, imaginary, part),
            Op::Apply(operation, _) => self.apply(operation, to, arguments),
            Op::Flag { bit, .. } => self.flag(bit, first, part),
            Op::Store { view, .. } => self.store(view, [first, second], part),
            Op::Fold { view, fold, .. } => self.fold(view, fold, first, part),
        }
    }

    /// The register that holds a result. Some scalars may have none.
    fn home(&self, id: Id, part: Part) -> Option<Vector> {
        let place = self.program.places[id];
        let vector = match (&self.program.ops[id], part) {
            (Op::Scalar(_), _) => self.first_scalar + place as Vector,
            (_, Part::Vector(number)) => {
                self.first_temporary + (place * self.depth + number) as Vector
            }
            (_, Part::Masked | Part::Element) => {
                self.first_temporary + (place * self.depth) as Vector
            }
        };
        (vector < self.vectors).then_some(vector)
    }

    fn argument(&mut self, id: Id, part: Part, scratch: Vector) -> Vector {
        self.home(id, part).unwrap_or_else(|| {
            let Op::Scalar(slot) = self.program.ops[id] else {
                unreachable!("every temporary has a register")
            };
            self.broadcast(scratch, at(NUMBERS, 8 * slot));
            scratch
        })
    }

    fn is_same(&self, view: usize) -> bool {
        self.pattern.access(view) == Access::Same
    }
}

fn further_base(view: usize) -> iced_x86::MemoryOperand {
    at(RSP, FURTHER_BASES + 8 * (view - BASES.len()))
}

fn stride(view: usize, axis: usize) -> iced_x86::MemoryOperand {
    at(VIEWS, view * size_of::<View>() + offset_of!(View, strides) + 8 * axis)
}
