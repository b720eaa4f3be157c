//! Loads and stores, for each storage and each kind of access.

use iced_x86::Code::*;
use iced_x86::Register::{self, DL, DX, EDX, RAX, RDX};
use iced_x86::{Instruction, MemoryOperand};

use super::assembler::{Vector, at, further, indexed, put, xmm, ymm};
use super::{BASES, Emitter, INDEX, MASKED_LANES, Part, further_base, stride};
use crate::kernel::Access;
use crate::program::Storage;

static LANE_NUMBERS: [f64; 8] = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];
/// Permutations of two vectors: to the real and the imaginary parts, and from those to pairs.
static PARTS: [[u64; 8]; 2] = [[0, 2, 4, 6, 8, 10, 12, 14], [1, 3, 5, 7, 9, 11, 13, 15]];
static PAIRS: [[u64; 8]; 2] = [[0, 8, 1, 9, 2, 10, 3, 11], [4, 12, 5, 13, 6, 14, 7, 15]];

impl Emitter<'_> {
    /// Where the part starts. It may use `RAX`; if the access has no spacing, `RDX` holds the stride.
    pub(super) fn element(&mut self, view: usize, part: Part) -> MemoryOperand {
        let size = self.program.storages[view].size() as usize;
        let ahead = match part {
            Part::Vector(number) => number * self.code.lanes(),
            Part::Masked | Part::Element => 0,
        };
        match self.pattern.access(view) {
            Access::Same => at(self.base(view), 0),
            Access::Contiguous if size <= 8 => indexed(self.base(view), INDEX, size, ahead * size),
            Access::Contiguous => {
                let base = self.base(view);
                put!(self.code, Lea_r64_m, RAX, indexed(base, INDEX, 8, 0));
                indexed(RAX, INDEX, size - 8, ahead * size)
            }
            Access::Strided if let Some(spacing) = self.pattern.spacing(view) => {
                let (base, bytes) = (self.base(view), spacing * size);
                put!(self.code, Imul_r64_rm64_imm8, RDX, INDEX, bytes as i32);
                put!(self.code, Lea_r64_m, RAX, indexed(base, RDX, 1, ahead * bytes));
                at(RAX, 0)
            }
            Access::Strided => {
                put!(self.code, Mov_r64_rm64, RDX, stride(view, 0));
                put!(self.code, Lea_r64_m, RAX, at(INDEX, ahead));
                put!(self.code, Imul_r64_rm64, RAX, RDX);
                match BASES.get(view) {
                    Some(&base) => put!(self.code, Add_r64_rm64, RAX, base),
                    None => put!(self.code, Add_r64_rm64, RAX, further_base(view)),
                }
                at(RAX, 0)
            }
        }
    }

    fn base(&mut self, view: usize) -> Register {
        BASES.get(view).copied().unwrap_or_else(|| {
            put!(self.code, Mov_r64_rm64, RAX, further_base(view));
            RAX
        })
    }

    /// It uses `RDX`.
    pub(super) fn table<T>(&mut self, table: &'static T) -> MemoryOperand {
        let address = std::ptr::from_ref(table).expose_provenance();
        put!(self.code, Mov_r64_imm64, RDX, address as u64);
        at(RDX, 0)
    }

    pub(super) fn broadcast(&mut self, to: Vector, from: MemoryOperand) {
        let code = self.code.choose(VEX_Vbroadcastsd_ymm_m64, EVEX_Vbroadcastsd_zmm_k1z_xmmm64);
        put!(self.code, code, self.code.whole(to), from);
    }

    /// Copies two lanes to vector 0.
    pub(super) fn extract_pair(&mut self, from: Vector, pair: usize) {
        if pair == 0 && from < 16 {
            return put!(self.code, VEX_Vmovapd_xmm_xmmm128, xmm(0), xmm(from));
        }
        let code = self
            .code
            .choose(VEX_Vextractf128_xmmm128_ymm_imm8, EVEX_Vextractf64x2_xmmm128_k1z_zmm_imm8);
        put!(self.code, code, xmm(0), self.code.whole(from), pair as i32);
    }

    pub(super) fn load(&mut self, to: Vector, view: usize, imaginary: bool, part: Part) {
        let (storage, from) = (self.program.storages[view], self.element(view, part));
        match (self.pattern.access(view), part) {
            (Access::Same, _) | (_, Part::Element) => {
                self.load_element(to, storage, from, imaginary)
            }
            (_, Part::Masked) => {
                let load =
                    Instruction::with2(EVEX_Vmovupd_zmm_k1z_zmmm512, self.code.whole(to), from);
                self.code.masked(load, MASKED_LANES)
            }
            (Access::Contiguous, _) => self.load_vector(to, storage, from, imaginary),
            (Access::Strided, _) => match self.pattern.spacing(view) {
                Some(spacing) if self.code.is_wide => self.load_spaced(to, spacing),
                spacing => self.gather(to, spacing),
            },
        }
    }

    fn load_element(&mut self, to: Vector, storage: Storage, from: MemoryOperand, imaginary: bool) {
        match storage {
            Storage::Double | Storage::Complex => {
                return self.broadcast(to, further(from, 8 * i64::from(imaginary)));
            }
            Storage::Int8 => put!(self.code, Movsx_r64_rm8, RDX, from),
            Storage::Int16 => put!(self.code, Movsx_r64_rm16, RDX, from),
            Storage::Int32 => put!(self.code, Movsxd_r64_rm32, RDX, from),
            Storage::UInt8 => put!(self.code, Movzx_r32_rm8, EDX, from),
            Storage::UInt16 => put!(self.code, Movzx_r32_rm16, EDX, from),
            Storage::UInt32 => put!(self.code, Mov_r32_rm32, EDX, from),
            Storage::Position => put!(self.code, Lea_r64_m, RDX, from),
            Storage::Single | Storage::SingleComplex => {}
        }
        // A conversion keeps part of its target, and so would wait for the last value there.
        put!(self.code, VEX_Vxorpd_xmm_xmm_xmmm128, xmm(0), xmm(0), xmm(0));
        match storage {
            Storage::Single => put!(self.code, VEX_Vcvtss2sd_xmm_xmm_xmmm32, xmm(0), xmm(0), from),
            _ => put!(self.code, VEX_Vcvtsi2sd_xmm_xmm_rm64, xmm(0), xmm(0), RDX),
        }
        let code = self.code.choose(VEX_Vbroadcastsd_ymm_xmm, EVEX_Vbroadcastsd_zmm_k1z_xmmm64);
        put!(self.code, code, self.code.whole(to), xmm(0));
    }

    fn load_vector(&mut self, to: Vector, storage: Storage, from: MemoryOperand, imaginary: bool) {
        let from_integers = (VEX_Vcvtdq2pd_ymm_xmmm128, EVEX_Vcvtdq2pd_zmm_k1z_ymmm256b32_er);
        let (avx2, avx512) = match storage {
            Storage::Double => (VEX_Vmovupd_ymm_ymmm256, EVEX_Vmovupd_zmm_k1z_zmmm512),
            Storage::Single => (VEX_Vcvtps2pd_ymm_xmmm128, EVEX_Vcvtps2pd_zmm_k1z_ymmm256b32_sae),
            Storage::Int32 => from_integers,
            Storage::UInt32 => (INVALID, EVEX_Vcvtudq2pd_zmm_k1z_ymmm256b32_er),
            Storage::Int8 => (VEX_Vpmovsxbd_xmm_xmmm32, VEX_Vpmovsxbd_ymm_xmmm64),
            Storage::Int16 => (VEX_Vpmovsxwd_xmm_xmmm64, VEX_Vpmovsxwd_ymm_xmmm128),
            Storage::UInt8 => (VEX_Vpmovzxbd_xmm_xmmm32, VEX_Vpmovzxbd_ymm_xmmm64),
            Storage::UInt16 => (VEX_Vpmovzxwd_xmm_xmmm64, VEX_Vpmovzxwd_ymm_xmmm128),
            Storage::Complex | Storage::SingleComplex => {
                return self.load_parts(to, from, imaginary);
            }
            Storage::Position => {
                self.load_element(to, storage, from, false);
                let (to, numbers) = (self.code.whole(to), self.table(&LANE_NUMBERS));
                let add = self
                    .code
                    .choose(VEX_Vaddpd_ymm_ymm_ymmm256, EVEX_Vaddpd_zmm_k1z_zmm_zmmm512b64_er);
                return put!(self.code, add, to, to, numbers);
            }
        };
        let (code, to) = (self.code.choose(avx2, avx512), self.code.whole(to));
        if storage.size() >= 4 {
            return put!(self.code, code, to, from);
        }
        put!(self.code, code, self.code.half(0), from);
        put!(self.code, self.code.choose(from_integers.0, from_integers.1), to, self.code.half(0));
    }

    fn load_parts(&mut self, to: Vector, from: MemoryOperand, imaginary: bool) {
        let (to, first) = (self.code.whole(to), self.code.whole(0));
        if self.code.is_wide {
            let order = self.table(&PARTS[usize::from(imaginary)]);
            put!(self.code, EVEX_Vmovupd_zmm_k1z_zmmm512, to, order);
            put!(self.code, EVEX_Vmovupd_zmm_k1z_zmmm512, first, from);
            put!(self.code, EVEX_Vpermi2pd_zmm_k1z_zmm_zmmm512b64, to, first, further(from, 64));
        } else {
            const MIDDLE_SWAPPED: i32 = 0b11_01_10_00;
            let unpack = if imaginary {
                VEX_Vunpckhpd_ymm_ymm_ymmm256
            } else {
                VEX_Vunpcklpd_ymm_ymm_ymmm256
            };
            put!(self.code, VEX_Vmovupd_ymm_ymmm256, first, from);
            put!(self.code, unpack, first, first, further(from, 32));
            put!(self.code, VEX_Vpermpd_ymm_ymmm256_imm8, to, first, MIDDLE_SWAPPED);
        }
    }

    /// Doubles from `RAX` on, `RDX` apart. Plain loads beat the gather instructions on most processors.
    fn gather(&mut self, to: Vector, spacing: Option<usize>) {
        if let Some(spacing) = spacing {
            put!(self.code, Mov_r32_imm32, EDX, 8 * spacing as u32);
        }
        if !self.code.is_wide {
            return self.gather_four(to);
        }
        self.gather_four(1);
        self.gather_four(2);
        let (to, low) = (self.code.whole(to), self.code.whole(1));
        put!(self.code, EVEX_Vinsertf64x4_zmm_k1z_zmm_ymmm256_imm8, to, low, ymm(2), 1);
    }

    fn gather_four(&mut self, to: Vector) {
        for pair in [xmm(to), xmm(0)] {
            put!(self.code, VEX_Vmovsd_xmm_m64, pair, at(RAX, 0));
            put!(self.code, VEX_Vmovhpd_xmm_xmm_m64, pair, pair, indexed(RAX, RDX, 1, 0));
            put!(self.code, Lea_r64_m, RAX, indexed(RAX, RDX, 2, 0));
        }
        put!(self.code, VEX_Vinsertf128_ymm_ymm_xmmm128_imm8, ymm(to), ymm(to), xmm(0), 1);
    }

    /// Of the scratch vectors it uses only 0, so the parts may be in the others.
    pub(super) fn store(&mut self, view: usize, parts: [Vector; 2], part: Part) {
        let (storage, to) = (self.program.storages[view], self.element(view, part));
        match (part, storage) {
            (Part::Element, Storage::Complex) => {
                self.store_element(Storage::Double, to, parts[0]);
                self.store_element(Storage::Double, further(to, 8), parts[1]);
            }
            (Part::Element, _) => self.store_element(storage, to, parts[0]),
            (Part::Masked, _) => {
                let from = self.code.whole(parts[0]);
                self.code.masked(
                    Instruction::with2(EVEX_Vmovupd_zmmm512_k1z_zmm, to, from),
                    MASKED_LANES,
                )
            }
            (_, Storage::Complex) => self.store_pairs(to, parts),
            _ if self.pattern.access(view) == Access::Strided => match self.pattern.spacing(view) {
                Some(spacing) if self.code.is_wide => self.store_spaced(parts[0], spacing),
                spacing => self.scatter(parts[0], spacing),
            },
            _ => self.store_vector(storage, to, parts[0]),
        }
    }

    fn store_element(&mut self, storage: Storage, to: MemoryOperand, from: Vector) {
        self.extract_pair(from, 0);
        let (code, integer) = match storage {
            Storage::Double => return put!(self.code, VEX_Vmovsd_m64_xmm, to, xmm(0)),
            Storage::Single => {
                put!(self.code, VEX_Vcvtsd2ss_xmm_xmm_xmmm64, xmm(0), xmm(0), xmm(0));
                return put!(self.code, VEX_Vmovss_m32_xmm, to, xmm(0));
            }
            Storage::Int8 | Storage::UInt8 => (Mov_rm8_r8, DL),
            Storage::Int16 | Storage::UInt16 => (Mov_rm16_r16, DX),
            _ => (Mov_rm32_r32, EDX),
        };
        put!(self.code, VEX_Vcvttsd2si_r64_xmmm64, RDX, xmm(0));
        put!(self.code, code, to, integer);
    }

    fn store_vector(&mut self, storage: Storage, to: MemoryOperand, from: Vector) {
        let (whole, half) = (self.code.whole(from), self.code.half(0));
        match storage {
            Storage::Double => {
                let code = self.code.choose(VEX_Vmovupd_ymmm256_ymm, EVEX_Vmovupd_zmmm512_k1z_zmm);
                return put!(self.code, code, to, whole);
            }
            Storage::Single => self.narrow_to_singles(0, from),
            Storage::UInt32 => {
                put!(self.code, EVEX_Vcvttpd2udq_ymm_k1z_zmmm512b64_sae, half, whole)
            }
            _ => {
                let code = self
                    .code
                    .choose(VEX_Vcvttpd2dq_xmm_ymmm256, EVEX_Vcvttpd2dq_ymm_k1z_zmmm512b64_sae);
                put!(self.code, code, half, whole);
            }
        }
        let (to_words, to_bytes) = match storage {
            Storage::Int8 | Storage::Int16 => {
                (VEX_Vpackssdw_xmm_xmm_xmmm128, VEX_Vpacksswb_xmm_xmm_xmmm128)
            }
            _ => (VEX_Vpackusdw_xmm_xmm_xmmm128, VEX_Vpackuswb_xmm_xmm_xmmm128),
        };
        match (storage.size(), self.code.is_wide) {
            (1, true) => put!(self.code, EVEX_Vpmovdb_xmmm64_k1z_ymm, to, half),
            (2, true) => put!(self.code, EVEX_Vpmovdw_xmmm128_k1z_ymm, to, half),
            (_, true) => put!(self.code, VEX_Vmovups_ymmm256_ymm, to, half),
            (1, false) => {
                put!(self.code, to_words, half, half, half);
                put!(self.code, to_bytes, half, half, half);
                put!(self.code, VEX_Vmovd_rm32_xmm, to, half);
            }
            (2, false) => {
                put!(self.code, to_words, half, half, half);
                put!(self.code, VEX_Vmovq_xmmm64_xmm, to, half);
            }
            (_, false) => put!(self.code, VEX_Vmovups_xmmm128_xmm, to, half),
        }
    }

    fn store_pairs(&mut self, to: MemoryOperand, parts: [Vector; 2]) {
        let (pairs, [real, imaginary]) = (self.code.whole(0), parts.map(|v| self.code.whole(v)));
        let unpacks = [VEX_Vunpcklpd_ymm_ymm_ymmm256, VEX_Vunpckhpd_ymm_ymm_ymmm256];
        for ((order, unpack), number) in PAIRS.iter().zip(unpacks).zip(0..) {
            if self.code.is_wide {
                let order = self.table(order);
                put!(self.code, EVEX_Vmovupd_zmm_k1z_zmmm512, pairs, order);
                put!(self.code, EVEX_Vpermi2pd_zmm_k1z_zmm_zmmm512b64, pairs, real, imaginary);
                put!(self.code, EVEX_Vmovupd_zmmm512_k1z_zmm, further(to, 64 * number), pairs);
            } else {
                put!(self.code, unpack, pairs, real, imaginary);
                put!(self.code, VEX_Vmovupd_xmmm128_xmm, further(to, 16 * number), xmm(0));
                put!(
                    self.code,
                    VEX_Vextractf128_xmmm128_ymm_imm8,
                    further(to, 16 * number + 32),
                    pairs,
                    1
                );
            }
        }
    }

    /// Doubles from `RAX` on, `RDX` apart.
    fn scatter(&mut self, from: Vector, spacing: Option<usize>) {
        for pair in 0..self.code.lanes() / 2 {
            self.extract_pair(from, pair);
            if let Some(spacing) = spacing {
                put!(self.code, VEX_Vmovlpd_m64_xmm, at(RAX, 16 * pair * spacing), xmm(0));
                put!(self.code, VEX_Vmovhpd_m64_xmm, at(RAX, (16 * pair + 8) * spacing), xmm(0));
                continue;
            }
            put!(self.code, VEX_Vmovlpd_m64_xmm, at(RAX, 0), xmm(0));
            put!(self.code, VEX_Vmovhpd_m64_xmm, indexed(RAX, RDX, 1, 0), xmm(0));
            put!(self.code, Lea_r64_m, RAX, indexed(RAX, RDX, 2, 0));
        }
    }
}
