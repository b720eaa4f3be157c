//! Where a function can be cut into a hot part and a cold one.
//!
//! A compiler puts cold blocks last, but they still fill half of the lines between one hot function
//! and the next. It does not say which displacements reach them, so those are found by following
//! the code from its entry. Only x86-64 code is cut: ARM's conditional branches reach too short a way.

pub struct Seam {
    /// Of the first cold byte. Control does not fall through to it.
    pub offset: usize,
    /// The offsets of the 32-bit displacements that reach across.
    crossings: Vec<usize>,
}

impl Seam {
    /// Mends a function whose cold part now starts `gap` bytes after the end of its hot part.
    pub fn widen(&self, function: &mut [u8], gap: usize) {
        for &crossing in &self.crossings {
            let (offset, change) = match crossing < self.offset {
                true => (crossing, gap as i32),
                false => (crossing + gap, -(gap as i32)),
            };
            let field = function[offset..].first_chunk_mut().expect("it lies in the function");
            *field = (i32::from_le_bytes(*field) + change).to_le_bytes();
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn find(_: &[u8], _: usize) -> Option<Self> {
        None
    }

    /// The first place after `hot_bytes` at which the code can be cut, if there is one.
    #[cfg(target_arch = "x86_64")]
    pub fn find(code: &[u8], hot_bytes: usize) -> Option<Self> {
        let survey = x86::Survey::of(code)?;
        let offset = survey.ends.into_iter().filter(|&end| end >= hot_bytes).min()?;
        let crossings =
            survey.references.iter().filter(|it| (it.field < offset) != (it.target < offset));
        let crossings: Option<_> =
            crossings.map(|it| (it.width == 4).then_some(it.field)).collect();
        (offset < code.len()).then_some(Self { offset, crossings: crossings? })
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use iced_x86::{Decoder, DecoderOptions, FlowControl, OpKind};

    /// A displacement from the instruction pointer.
    pub struct Reference {
        pub field: usize,
        pub width: usize,
        pub target: usize,
    }

    #[derive(Default)]
    pub struct Survey {
        pub references: Vec<Reference>,
        /// The offsets after the instructions from which control does not go on to the next.
        pub ends: Vec<usize>,
    }

    impl Survey {
        /// Fails at a jump through a table, whose targets cannot be followed.
        pub fn of(code: &[u8]) -> Option<Self> {
            let mut decoder = Decoder::new(64, code, DecoderOptions::NONE);
            let (mut survey, mut is_seen) = (Self::default(), vec![false; code.len()]);
            let mut pending = vec![0];
            while let Some(start) = pending.pop() {
                if std::mem::replace(is_seen.get_mut(start)?, true) {
                    continue;
                }
                decoder.set_position(start).ok()?;
                decoder.set_ip(start as u64);
                let instruction = decoder.decode();
                let fields = decoder.get_constant_offsets(&instruction);
                let mut refer = |field: usize, width: usize, target: u64| {
                    let (field, target) = (start + field, target as usize);
                    survey.references.push(Reference { field, width, target });
                };
                if instruction.is_ip_rel_memory_operand() {
                    refer(fields.displacement_offset(), 4, instruction.ip_rel_memory_address());
                }
                if instruction.op0_kind() == OpKind::NearBranch64 {
                    let target = instruction.near_branch64();
                    refer(fields.immediate_offset(), fields.immediate_size(), target);
                    pending.push(target as usize);
                }
                match instruction.flow_control() {
                    _ if instruction.is_invalid() => return None,
                    FlowControl::IndirectBranch => return None,
                    FlowControl::UnconditionalBranch
                    | FlowControl::Return
                    | FlowControl::Exception => survey.ends.push(decoder.position()),
                    _ => pending.push(decoder.position()),
                }
            }
            Some(survey)
        }
    }
}
