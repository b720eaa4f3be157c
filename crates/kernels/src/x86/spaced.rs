//! Doubles that lie two, three or four apart, which AVX-512 moves in whole vectors and permutes.
//!
//! Masks keep a load within the array, and a store off the elements in between.

use iced_x86::Code::*;
use iced_x86::Instruction;
use iced_x86::Register::{self, EAX, K2, RAX};

use super::Emitter;
use super::assembler::{Vector, at, put};
use crate::program::Op;

pub type Order = [u64; 8];

static SPACED: [Spaced; 3] = [Spaced::by(2), Spaced::by(3), Spaced::by(4)];
/// All that occur. Each has a mask register, from `K2` on.
const MASKS: [u8; 5] = [0x55, 0x49, 0x92, 0x24, 0x11];

/// For eight doubles, something for each vector of memory that holds some of them.
#[repr(C, align(64))]
struct Spaced {
    /// The permutation that merges it with those before.
    merges: [Order; 4],
    /// The permutation that brings the doubles to their places in it.
    spreads: [Order; 4],
    /// Those places.
    masks: [u8; 4],
}

impl Spaced {
    const fn by(spacing: usize) -> Self {
        let (mut merges, mut spreads, mut masks) =
            ([[0, 1, 2, 3, 4, 5, 6, 7]; 4], [[0; 8]; 4], [0; 4]);
        let mut lane = 0;
        while lane < 8 {
            let (number, place) = (lane * spacing / 8, lane * spacing % 8);
            match number {
                0 => merges[1][lane] = place as u64,
                _ => merges[number][lane] = 8 + place as u64,
            }
            spreads[number][place] = lane as u64;
            masks[number] |= 1 << place;
            lane += 1;
        }
        Self { merges, spreads, masks }
    }
}

fn mask_register(mask: u8) -> Register {
    K2 + MASKS.iter().position(|&known| known == mask).expect("all are listed") as u32
}

impl Emitter<'_> {
    /// Loads the masks that the program needs, and as many of its permutations as there is room for.
    pub(super) fn hold_spacings(&mut self) {
        let mut masks = Vec::new();
        for op in self.program.ops.iter().filter(|_| self.code.is_wide).collect::<Vec<_>>() {
            let (Op::Load { view, .. } | Op::Store { view, .. }) = *op else { continue };
            let Some(spacing @ 2..) = self.pattern.spacing(view) else { continue };
            let spaced = &SPACED[spacing - 2];
            masks.extend(&spaced.masks[..spacing]);
            let orders = match op {
                Op::Load { .. } => &spaced.merges[1..spacing],
                _ => &spaced.spreads[..spacing],
            };
            for order in orders {
                let free = self.first_order() + self.orders.len() as Vector;
                if free < self.vectors && !self.orders.contains(&order) {
                    self.load_order(free, order);
                    self.orders.push(order);
                }
            }
        }
        for mask in MASKS.into_iter().filter(|mask| masks.contains(mask)) {
            put!(self.code, Mov_r32_imm32, EAX, u32::from(mask));
            put!(self.code, VEX_Kmovb_kr_r32, mask_register(mask), EAX);
        }
    }

    fn first_order(&self) -> Vector {
        self.first_scalar + self.program.scalars as Vector
    }

    fn load_order(&mut self, to: Vector, order: &'static Order) {
        let table = self.table(order);
        put!(self.code, EVEX_Vmovupd_zmm_k1z_zmmm512, self.code.whole(to), table);
    }

    /// It may use vector 0.
    fn order(&mut self, order: &'static Order) -> Register {
        let held = self.orders.iter().position(|&held| held == order);
        held.is_none().then(|| self.load_order(0, order));
        self.code.whole(held.map_or(0, |held| self.first_order() + held as Vector))
    }

    /// From `RAX` on.
    pub(super) fn load_spaced(&mut self, to: Vector, spacing: usize) {
        let (spaced, [to, last]) = (&SPACED[spacing - 2], [to, 1].map(|it| self.code.whole(it)));
        put!(self.code, EVEX_Vmovupd_zmm_k1z_zmmm512, to, at(RAX, 0));
        for number in 1..spacing {
            let (order, from) = (self.order(&spaced.merges[number]), at(RAX, 64 * number));
            if number + 1 < spacing {
                put!(self.code, EVEX_Vpermt2pd_zmm_k1z_zmm_zmmm512b64, to, order, from);
            } else {
                let load = Instruction::with2(EVEX_Vmovupd_zmm_k1z_zmmm512, last, from);
                self.code.masked(load, mask_register(spaced.masks[number]));
                put!(self.code, EVEX_Vpermt2pd_zmm_k1z_zmm_zmmm512b64, to, order, last);
            }
        }
    }

    /// From `RAX` on.
    pub(super) fn store_spaced(&mut self, from: Vector, spacing: usize) {
        let (spaced, [from, spread]) =
            (&SPACED[spacing - 2], [from, 0].map(|it| self.code.whole(it)));
        for number in 0..spacing {
            let order = self.order(&spaced.spreads[number]);
            put!(self.code, EVEX_Vpermpd_zmm_k1z_zmm_zmmm512b64, spread, order, from);
            let store =
                Instruction::with2(EVEX_Vmovupd_zmmm512_k1z_zmm, at(RAX, 64 * number), spread);
            self.code.masked(store, mask_register(spaced.masks[number]));
        }
    }
}
