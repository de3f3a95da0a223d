//! Seeds and shuffles. All of this is fixed for ever, so that a seed always deals the same game.

use core::fmt;

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Streams below this one are a game's shuffles, and those from it on are a match's seeds.
const FIRST_MATCH_STREAM: u64 = 1 << 32;

/// The ChaCha20 key that decides every shuffle of a game. Whoever knows it knows the pool.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// The number's eight bytes, least first, and then zeros. A player can guess such a seed.
    pub fn from_u64(number: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&number.to_le_bytes());
        Self(key)
    }

    /// Takes this as a match's seed, and gives that of its game of this index, from 0.
    pub fn for_game(&self, index: u32) -> Self {
        let mut key = [0; 32];
        Dice::new(self, FIRST_MATCH_STREAM + u64::from(index)).0.fill_bytes(&mut key);
        Self(key)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// A game's chance: each shuffle reads a ChaCha20 stream of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chance {
    /// The key.
    pub seed: Seed,
    /// How many shuffles there have been, which is the number of the next one's stream.
    pub shuffles: u32,
}

impl Chance {
    pub(super) const fn new(seed: Seed) -> Self {
        Self { seed, shuffles: 0 }
    }

    /// Shuffles by Fisher and Yates from the last place down, then picks one of `seats`.
    // Out of line, so that the generator is on the stack only while it is in use.
    #[inline(never)]
    pub(super) fn shuffle(&mut self, tiles: &mut [u8], seats: u8) -> u8 {
        let mut dice = Dice::new(&self.seed, self.shuffles.into());
        self.shuffles = self.shuffles.wrapping_add(1);
        for last in (1..tiles.len()).rev() {
            tiles.swap(last, dice.below(last as u32 + 1) as usize);
        }
        dice.below(seats.into()) as u8
    }
}

struct Dice(ChaCha20Rng);

impl Dice {
    // In line, so that the generator is built in place and not copied down the stack.
    #[inline(always)]
    fn new(seed: &Seed, stream: u64) -> Self {
        let mut generator = ChaCha20Rng::from_seed(seed.0);
        generator.set_stream(stream);
        Self(generator)
    }

    /// Words past the last whole multiple of `bound` are dropped, as they would favour low results.
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let word = self.0.next_u32();
            if word < u32::MAX - u32::MAX % bound {
                return word % bound;
            }
        }
    }
}
