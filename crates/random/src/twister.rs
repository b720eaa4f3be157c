//! MT19937, the Mersenne Twister of Matsumoto and Nishimura. It is written here because programs
//! read and restore its state word by word.

use std::hash::{BuildHasher, RandomState};

const WORDS: usize = 624;
const OFFSET: usize = 397;

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The output function of SplitMix64, by Steele, Lea and Flood.
pub fn scramble(bits: u64) -> u64 {
    let fold = |bits: u64, shift: u32| bits ^ (bits >> shift);
    let bits = fold(bits.wrapping_add(GOLDEN_RATIO), 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    fold(fold(bits, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
}

#[derive(Clone)]
pub struct Twister {
    words: [u32; WORDS],
    used: usize,
}

impl Default for Twister {
    /// A stream that differs from run to run.
    fn default() -> Self {
        let entropy = RandomState::new();
        Self::from_key(&[0, 1, 2, 3, 4, 5, 6, 7].map(|index| entropy.hash_one(index) as u32))
    }
}

impl Twister {
    /// A key that is a result of [`Self::state`] restores that state. Any other is mixed into one.
    pub fn from_key(key: &[u32]) -> Self {
        if let Some((words, &[left])) = key.split_first_chunk::<WORDS>()
            && (1..=WORDS as u32).contains(&left)
            && words[1..].iter().any(|&word| word != 0)
        {
            return Self { words: *words, used: WORDS + 1 - left as usize };
        }
        let spread = |word: u32, factor: u32| (word ^ (word >> 30)).wrapping_mul(factor);
        let mut words = [19_650_218u32; WORDS];
        for i in 1..WORDS {
            words[i] = spread(words[i - 1], 1_812_433_253).wrapping_add(i as u32);
        }
        let key = if key.is_empty() { &[0] } else { key };
        let keyed_steps = WORDS.max(key.len());
        for (step, i) in (1..WORDS).cycle().take(keyed_steps + WORDS - 1).enumerate() {
            let j = step % key.len();
            let (factor, addend) = match step < keyed_steps {
                true => (1_664_525, key[j].wrapping_add(j as u32)),
                false => (1_566_083_941, (i as u32).wrapping_neg()),
            };
            words[i] = (words[i] ^ spread(words[i - 1], factor)).wrapping_add(addend);
            if i == WORDS - 1 {
                words[0] = words[i];
            }
        }
        words[0] = 1 << 31;
        Self { words, used: WORDS }
    }

    /// A stream that is much quicker to start than one from [`Self::from_key`], and is not Octave's.
    pub fn scattered(seed: u64) -> Self {
        let mut words = [0; WORDS];
        for (pair, count) in words.chunks_exact_mut(2).zip(0u64..) {
            let bits = scramble(seed.wrapping_add(count.wrapping_mul(GOLDEN_RATIO)));
            pair.copy_from_slice(&[bits as u32, (bits >> 32) as u32]);
        }
        // A state always has a used word.
        Self { words, used: 1 }
    }

    /// The same for equal states, and hardly ever for others.
    pub fn digest(&self) -> u64 {
        let mixed = self
            .words
            .iter()
            .zip(0..)
            .map(|(&word, place)| scramble(place << 32 | u64::from(word)));
        mixed.fold(self.used as u64, u64::wrapping_add)
    }

    /// The words, and then one more than the number of them that are still unused.
    pub fn state(&self) -> Vec<u32> {
        self.words.iter().copied().chain([(WORDS + 1 - self.used) as u32]).collect()
    }

    #[inline]
    pub fn word(&mut self) -> u32 {
        if self.used >= WORDS {
            self.refill();
        }
        let mut word = self.words[self.used];
        self.used += 1;
        word ^= word >> 11;
        word ^= (word << 7) & 0x9d2c_5680;
        word ^= (word << 15) & 0xefc6_0000;
        word ^ (word >> 18)
    }

    #[cold]
    fn refill(&mut self) {
        let twist = |own: u32, next: u32, far: u32| {
            let joined = (own & (1 << 31)) | (next & !(1 << 31));
            far ^ (joined >> 1) ^ ((joined & 1).wrapping_neg() & 0x9908_b0df)
        };
        let words = &mut self.words;
        for i in 0..WORDS - OFFSET {
            words[i] = twist(words[i], words[i + 1], words[i + OFFSET]);
        }
        for i in WORDS - OFFSET..WORDS - 1 {
            words[i] = twist(words[i], words[i + 1], words[i + OFFSET - WORDS]);
        }
        words[WORDS - 1] = twist(words[WORDS - 1], words[0], words[OFFSET - 1]);
        self.used = 0;
    }

    #[inline]
    pub fn uniform(&mut self) -> f64 {
        loop {
            let bits = (i64::from(self.word() >> 5) << 26) | i64::from(self.word() >> 6);
            if bits != 0 {
                return bits as f64 / (1u64 << 53) as f64;
            }
        }
    }

    #[inline]
    pub fn uniform_single(&mut self) -> f32 {
        loop {
            let bits = self.word() % (1 << 24);
            if bits != 0 {
                return bits as f32 / (1 << 24) as f32;
            }
        }
    }
}
