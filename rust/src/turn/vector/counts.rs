//! A bag in one vector: a counter of four bits for each of 4 colours and 15 numbers, and jokers.

use super::frame::Row;
use super::lanes::{Avx2, Lanes};
use crate::rules::Rules;
use crate::tile::Tile;

const COLORS: u8 = 4;
const NUMBERS: u8 = 15;

#[repr(align(32))]
struct Aligned<T>(T);

/// For each byte, the bag of that tile alone. Breaks and all other bytes have an empty one.
///
/// A lane is a number of two colours: the first 16 lanes have black in their low half and orange
/// in their high half, the others blue and red. The joker takes black's unused number 0.
static ONE_TILE: Aligned<[[u8; 32]; 256]> = {
    let mut bags = [[0; 32]; 256];
    let mut index = 0;
    while index < COLORS * NUMBERS {
        let (color, number) = (index / NUMBERS, index % NUMBERS + 1);
        let lane = (color % 2 * 16 + number) as usize;
        bags[Tile::numbered(color, number).byte() as usize][lane] = 1 << (color / 2 * 4);
        index += 1;
    }
    bags[Tile::JOKER.byte() as usize][0] = 1;
    Aligned(bags)
};

#[derive(Clone, Copy)]
pub(super) struct Counts(Avx2, Lanes);

impl Counts {
    pub fn can_hold(rules: &Rules) -> bool {
        rules.colors() <= COLORS && rules.numbers() <= NUMBERS
    }

    #[inline(always)]
    pub fn none(cpu: Avx2) -> Self {
        Self(cpu, cpu.splat(0))
    }

    #[inline(always)]
    pub fn whole_box(cpu: Avx2, rules: &Rules) -> Self {
        const NUMBER_OF_LANE: &[u8] =
            [[127, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]; 2].as_flattened();
        const FIRST_HALF: &[u8] = [[0xFF; 16], [0; 16]].as_flattened();
        let copies = |color: u8| rules.copies_of(Tile::numbered(color, 1));
        let half = cpu.load(FIRST_HALF);
        let colors = half & cpu.splat(copies(0) | copies(2) << 4)
            | half.inverted_and(cpu.splat(copies(1) | copies(3) << 4));
        let numbers = cpu.splat(rules.numbers() + 1).signed_above(cpu.load(NUMBER_OF_LANE));
        let joker_lane =
            cpu.load(&ONE_TILE.0[usize::from(Tile::JOKER.byte())]).equals(cpu.splat(1));
        Self(cpu, colors & numbers | joker_lane & cpu.splat(rules.jokers()))
    }

    /// Adds a row's tiles. Counters may overflow, which [`Self::total`] shows.
    #[inline(always)]
    pub fn with<const N: usize>(self, row: &Row<N>) -> Self {
        let Self(cpu, mut sum) = self;
        for bytes in row.padded().as_chunks::<16>().0.iter().take(row.len() / 16 + 1) {
            let mut parts = [cpu.splat(0); 4];
            for (index, &byte) in bytes.iter().enumerate() {
                parts[index % 4] = parts[index % 4] + cpu.load(&ONE_TILE.0[usize::from(byte)]);
            }
            sum = sum + ((parts[0] + parts[1]) + (parts[2] + parts[3]));
        }
        Self(cpu, sum)
    }

    /// The sum of all the counters of two bags.
    #[inline(always)]
    pub fn total(first: Self, second: Self) -> u32 {
        let ([a, b], [c, d]) = (first.halves(), second.halves());
        (a + b + c + d).sum()
    }

    #[inline(always)]
    pub fn contains(self, other: Self) -> bool {
        let ([low, high], [other_low, other_high]) = (self.halves(), other.halves());
        (other_low.saturating_sub(low) | other_high.saturating_sub(high)).is_zero()
    }

    /// The counters, a lane each.
    #[inline(always)]
    fn halves(self) -> [Lanes; 2] {
        let Self(cpu, lanes) = self;
        [lanes & cpu.splat(15), lanes.shifted_by_nibble() & cpu.splat(15)]
    }
}
