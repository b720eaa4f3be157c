//! The operations on lanes, flags, and reductions.

use iced_x86::Code::*;
use iced_x86::Register::K1;

use super::assembler::{Vector, put, xmm};
use super::{Emitter, FLAGS, LANE_TOTALS, MASKED_LANES, Part, TOTAL};
use crate::program::{Fold, Operation};

impl Emitter<'_> {
    pub(super) fn apply(&mut self, operation: Operation, to: Vector, arguments: [Vector; 3]) {
        let (result, [a, b, c]) = (self.code.whole(to), arguments.map(|v| self.code.whole(v)));
        let (avx2, avx512) = match operation {
            Operation::Add => (VEX_Vaddpd_ymm_ymm_ymmm256, EVEX_Vaddpd_zmm_k1z_zmm_zmmm512b64_er),
            Operation::Subtract => {
                (VEX_Vsubpd_ymm_ymm_ymmm256, EVEX_Vsubpd_zmm_k1z_zmm_zmmm512b64_er)
            }
            Operation::Multiply => {
                (VEX_Vmulpd_ymm_ymm_ymmm256, EVEX_Vmulpd_zmm_k1z_zmm_zmmm512b64_er)
            }
            Operation::Divide => {
                (VEX_Vdivpd_ymm_ymm_ymmm256, EVEX_Vdivpd_zmm_k1z_zmm_zmmm512b64_er)
            }
            Operation::Lesser => {
                (VEX_Vminpd_ymm_ymm_ymmm256, EVEX_Vminpd_zmm_k1z_zmm_zmmm512b64_sae)
            }
            Operation::Greater => {
                (VEX_Vmaxpd_ymm_ymm_ymmm256, EVEX_Vmaxpd_zmm_k1z_zmm_zmmm512b64_sae)
            }
            Operation::And => (VEX_Vandpd_ymm_ymm_ymmm256, EVEX_Vandpd_zmm_k1z_zmm_zmmm512b64),
            Operation::Or => (VEX_Vorpd_ymm_ymm_ymmm256, EVEX_Vorpd_zmm_k1z_zmm_zmmm512b64),
            Operation::Xor => (VEX_Vxorpd_ymm_ymm_ymmm256, EVEX_Vxorpd_zmm_k1z_zmm_zmmm512b64),
            Operation::AndNot => (VEX_Vandnpd_ymm_ymm_ymmm256, EVEX_Vandnpd_zmm_k1z_zmm_zmmm512b64),
            Operation::IsEqual => return self.compare(0, to, arguments),
            Operation::IsLess => return self.compare(1, to, arguments),
            Operation::IsLessEqual => return self.compare(2, to, arguments),
            Operation::IsNotEqual => return self.compare(4, to, arguments),
            Operation::Floor => return self.round(1, to, arguments[0]),
            Operation::Ceil => return self.round(2, to, arguments[0]),
            Operation::Truncate => return self.round(3, to, arguments[0]),
            Operation::Sqrt => {
                let code =
                    self.code.choose(VEX_Vsqrtpd_ymm_ymmm256, EVEX_Vsqrtpd_zmm_k1z_zmmm512b64_er);
                return put!(self.code, code, result, a);
            }
            Operation::ToSingle => {
                self.narrow_to_singles(to, arguments[0]);
                let widen = self
                    .code
                    .choose(VEX_Vcvtps2pd_ymm_xmmm128, EVEX_Vcvtps2pd_zmm_k1z_ymmm256b32_sae);
                return put!(self.code, widen, result, self.code.half(to));
            }
            Operation::Select if self.code.is_wide => {
                const FIRST_CHOOSES: i32 = 0xca;
                put!(self.code, EVEX_Vmovapd_zmm_k1z_zmmm512, result, a);
                return put!(
                    self.code,
                    EVEX_Vpternlogq_zmm_k1z_zmm_zmmm512b64_imm8,
                    result,
                    b,
                    c,
                    FIRST_CHOOSES
                );
            }
            Operation::Select => {
                return put!(self.code, VEX_Vblendvpd_ymm_ymm_ymmm256_ymm, result, c, b, a);
            }
            Operation::Call(..) | Operation::CallWithTwo(_) => unreachable!("calls run in tiles"),
        };
        put!(self.code, self.code.choose(avx2, avx512), result, a, b);
    }

    pub(super) fn narrow_to_singles(&mut self, to: Vector, from: Vector) {
        let code =
            self.code.choose(VEX_Vcvtpd2ps_xmm_ymmm256, EVEX_Vcvtpd2ps_ymm_k1z_zmmm512b64_er);
        put!(self.code, code, self.code.half(to), self.code.whole(from));
    }

    fn compare(&mut self, predicate: i32, to: Vector, [a, b, _]: [Vector; 3]) {
        let [to, a, b] = [to, a, b].map(|vector| self.code.whole(vector));
        if self.code.is_wide {
            put!(self.code, EVEX_Vcmppd_kr_k1_zmm_zmmm512b64_imm8_sae, K1, a, b, predicate);
            put!(self.code, EVEX_Vpmovm2q_zmm_kr, to, K1);
        } else {
            put!(self.code, VEX_Vcmppd_ymm_ymm_ymmm256_imm8, to, a, b, predicate);
        }
    }

    fn round(&mut self, mode: i32, to: Vector, from: Vector) {
        let code = self
            .code
            .choose(VEX_Vroundpd_ymm_ymmm256_imm8, EVEX_Vrndscalepd_zmm_k1z_zmmm512b64_imm8_sae);
        put!(self.code, code, self.code.whole(to), self.code.whole(from), mode);
    }

    pub(super) fn flag(&mut self, bit: u32, mask: Vector, part: Part) {
        let mask = self.code.whole(mask);
        if self.code.is_wide {
            put!(self.code, EVEX_Vpmovq2m_kr_zmm, K1, mask);
            let lanes = if matches!(part, Part::Masked) { MASKED_LANES } else { K1 };
            put!(self.code, VEX_Ktestb_kr_kr, K1, lanes);
        } else {
            put!(self.code, VEX_Vtestpd_ymm_ymmm256, mask, mask);
        }
        let none = self.code.jump_forward(Je_rel32_64);
        put!(self.code, Or_rm32_imm32, FLAGS, 1_u32 << bit);
        self.code.land(none);
    }

    pub(super) fn start_total(&mut self, view: usize, fold: Fold) {
        let total = self.element(view, Part::Element);
        put!(self.code, VEX_Vmovsd_xmm_m64, xmm(TOTAL), total);
        match fold {
            Fold::Sum | Fold::Product => {}
            Fold::Count => self.apply(Operation::Xor, LANE_TOTALS, [LANE_TOTALS; 3]),
            Fold::Least | Fold::Greatest => self.broadcast(LANE_TOTALS, total),
        }
    }

    pub(super) fn fold(&mut self, view: usize, fold: Fold, value: Vector, part: Part) {
        match part {
            _ if !self.is_same(view) => {
                self.load(1, view, false, part);
                self.apply(fold.operation(), 1, [value, 1, value]);
                self.store(view, [1; 2], part);
            }
            Part::Element => {
                self.extract_pair(value, 0);
                self.add_to_total(fold);
            }
            Part::Vector(_) if fold.is_ordered() => self.add_lanes_to_total(fold, value),
            Part::Masked => unreachable!("a reduction ends element by element"),
            Part::Vector(_) => {
                self.apply(fold.operation(), LANE_TOTALS, [value, LANE_TOTALS, value])
            }
        }
    }

    pub(super) fn finish_total(&mut self, view: usize, fold: Fold) {
        if !fold.is_ordered() {
            self.add_lanes_to_total(fold, LANE_TOTALS);
        }
        let total = self.element(view, Part::Element);
        put!(self.code, VEX_Vmovsd_m64_xmm, total, xmm(TOTAL));
    }

    fn add_lanes_to_total(&mut self, fold: Fold, lanes: Vector) {
        for pair in 0..self.code.lanes() / 2 {
            self.extract_pair(lanes, pair);
            self.add_to_total(fold);
            put!(self.code, VEX_Vunpckhpd_xmm_xmm_xmmm128, xmm(0), xmm(0), xmm(0));
            self.add_to_total(fold);
        }
    }

    /// Folds in the first lane of vector 0.
    fn add_to_total(&mut self, fold: Fold) {
        let code = match fold {
            Fold::Sum | Fold::Count => VEX_Vaddsd_xmm_xmm_xmmm64,
            Fold::Product => VEX_Vmulsd_xmm_xmm_xmmm64,
            Fold::Least => VEX_Vminsd_xmm_xmm_xmmm64,
            Fold::Greatest => VEX_Vmaxsd_xmm_xmm_xmmm64,
        };
        put!(self.code, code, xmm(TOTAL), xmm(0), xmm(TOTAL));
    }
}
