//! Machine code for either width of vector, with jumps.

use iced_x86::{Code, Encoder, IcedError, Instruction, MemoryOperand, Register};

/// Appends one instruction.
macro_rules! put {
    ($assembler:expr, $code:expr, $a:expr) => {{
        let instruction = iced_x86::Instruction::with1($code, $a);
        $assembler.append(instruction);
    }};
    ($assembler:expr, $code:expr, $a:expr, $b:expr) => {{
        let instruction = iced_x86::Instruction::with2($code, $a, $b);
        $assembler.append(instruction);
    }};
    ($assembler:expr, $code:expr, $a:expr, $b:expr, $c:expr) => {{
        let instruction = iced_x86::Instruction::with3($code, $a, $b, $c);
        $assembler.append(instruction);
    }};
    ($assembler:expr, $code:expr, $a:expr, $b:expr, $c:expr, $d:expr) => {{
        let instruction = iced_x86::Instruction::with4($code, $a, $b, $c, $d);
        $assembler.append(instruction);
    }};
}
pub(super) use put;

/// The number of a vector register.
pub type Vector = u32;

pub fn xmm(vector: Vector) -> Register {
    Register::XMM0 + vector
}

pub fn ymm(vector: Vector) -> Register {
    Register::YMM0 + vector
}

pub fn at(base: Register, offset: usize) -> MemoryOperand {
    MemoryOperand::with_base_displ_size(base, offset as i64, u32::from(offset != 0))
}

pub fn indexed(base: Register, index: Register, scale: usize, offset: usize) -> MemoryOperand {
    MemoryOperand { index, scale: scale as u32, ..at(base, offset) }
}

pub fn further(memory: MemoryOperand, bytes: i64) -> MemoryOperand {
    MemoryOperand { displacement: memory.displacement + bytes, displ_size: 1, ..memory }
}

/// A jump whose target is not known yet, by the offset at which it ends.
#[must_use]
pub struct Forward(usize);

pub struct Assembler {
    encoder: Encoder,
    length: usize,
    jumps: Vec<(Forward, usize)>,
    /// For AVX-512, rather than AVX2.
    pub is_wide: bool,
}

impl Assembler {
    pub fn new(is_wide: bool) -> Self {
        Self { encoder: Encoder::new(64), length: 0, jumps: Vec::new(), is_wide }
    }

    pub fn append(&mut self, instruction: Result<Instruction, IcedError>) {
        let encode = |instruction| self.encoder.encode(&instruction, self.length as u64);
        self.length += instruction.and_then(encode).expect("the operands suit the instruction");
    }

    /// Moves only the lanes that the mask has bits for. A load zeroes the others.
    pub fn masked(&mut self, instruction: Result<Instruction, IcedError>, mask: Register) {
        self.append(instruction.map(|mut instruction| {
            instruction.set_op_mask(mask);
            instruction.set_zeroing_masking(instruction.op0_register() != Register::None);
            instruction
        }));
    }

    pub fn bare(&mut self, code: Code) {
        self.append(Ok(Instruction::with(code)));
    }

    /// How many doubles a vector holds.
    pub fn lanes(&self) -> usize {
        self.choose(4, 8)
    }

    pub fn choose<T>(&self, for_avx2: T, for_avx512: T) -> T {
        if self.is_wide { for_avx512 } else { for_avx2 }
    }

    pub fn whole(&self, vector: Vector) -> Register {
        self.choose(Register::YMM0, Register::ZMM0) + vector
    }

    /// It holds a single or a 32-bit integer for each lane.
    pub fn half(&self, vector: Vector) -> Register {
        self.choose(xmm(vector), ymm(vector))
    }

    /// Starts a loop where it will be fetched in the fewest blocks.
    pub fn aligned_label(&mut self) -> usize {
        const BLOCK: usize = 32;
        let padding = self.length.next_multiple_of(BLOCK) - self.length;
        let long_nop =
            MemoryOperand { displ_size: 8, ..indexed(Register::RAX, Register::RAX, 1, 0) };
        for _ in 0..padding / 8 {
            put!(self, Code::Nop_rm32, long_nop);
        }
        while !self.length.is_multiple_of(BLOCK) {
            self.bare(Code::Nopd);
        }
        self.length
    }

    pub fn label(&self) -> usize {
        self.length
    }

    /// `code` must have a 32-bit displacement.
    pub fn jump_forward(&mut self, code: Code) -> Forward {
        self.jump_back(code, self.length);
        Forward(self.length)
    }

    pub fn land(&mut self, jump: Forward) {
        self.jumps.push((jump, self.length));
    }

    pub fn jump_back(&mut self, code: Code, label: usize) {
        self.append(Instruction::with_branch(code, label as u64));
    }

    pub fn finish(mut self) -> Vec<u8> {
        let mut bytes = self.encoder.take_buffer();
        for (Forward(end), target) in self.jumps {
            bytes[end - 4..end].copy_from_slice(&((target - end) as u32).to_le_bytes());
        }
        bytes
    }
}
