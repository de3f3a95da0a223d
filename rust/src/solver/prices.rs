//! Losses with jokers priced in, at several prices at once.
//!
//! Colours compete for jokers. Charging each a price a joker, and crediting the jokers at hand,
//! makes the colours independent and gives a lower bound on the loss at any price. A lane holds
//! one price. The upper lanes repeat the prices and also charge for every tile kept out of the
//! groups, which is right when the groups are short; the lower lanes are right when they are not.

use super::runs::{MAX_COPIES, MAX_OPEN};

pub type Lanes = wide::i16x8;

/// Above every allowance. Sums saturate, so it stays so.
pub const IMPOSSIBLE: Lanes = Lanes::new([i16::MAX; 8]);

/// The loss for a tile when tiles are counted. It is near a mean tile's number, so that one set
/// of prices serves both goals.
pub const TILE: i16 = 6;

/// Free jokers, two likely prices, and one that forbids jokers that are not there.
const PRICES: [i16; 4] = [0, 2 * TILE, 4 * TILE, 100 * TILE];

const fn priced(lower: i16, upper: i16, shared_by: i16) -> Lanes {
    let (mut lanes, mut lane) = ([0; 8], 0);
    while lane < 4 {
        lanes[lane] = PRICES[lane] * lower / shared_by;
        lanes[lane + 4] = PRICES[lane] * upper / shared_by;
        lane += 1;
    }
    Lanes::new(lanes)
}

/// What may be spent in each lane, when the groups lack `shortfall` tiles even if all join them.
#[inline(always)]
pub fn allowance(budget: i16, jokers: u8, shortfall: i8) -> Lanes {
    Lanes::splat(budget) + priced(1, 1, 1) * i16::from(jokers)
        - priced(0, 1, 1) * i16::from(shortfall)
}

#[inline(always)]
pub fn exceeds(cost: Lanes, allowance: Lanes) -> bool {
    cost.simd_gt(allowance).any()
}

/// The price of `count` jokers.
#[inline(always)]
pub fn jokers(count: usize) -> Lanes {
    const JOKERS: [Lanes; MAX_OPEN + 1] = {
        let (mut table, mut count) = ([Lanes::ZERO; MAX_OPEN + 1], 0);
        while count <= MAX_OPEN {
            table[count] = priced(count as i16, count as i16, 1);
            count += 1;
        }
        table
    };
    JOKERS[count]
}

/// One tile's part, rounded down, of the `jokers` that groups of `tiles` numbered tiles need.
#[inline(always)]
pub fn share(jokers: usize, tiles: usize) -> Lanes {
    /// Short groups hold fewer tiles than this.
    const TILES: usize = 4 * MAX_COPIES;
    static ONE_JOKER: [Lanes; TILES] = {
        let (mut table, mut tiles) = ([Lanes::ZERO; TILES], 1);
        while tiles < TILES {
            table[tiles] = priced(1, 1, tiles as i16);
            tiles += 1;
        }
        table
    };
    ONE_JOKER[tiles % TILES] * jokers as i16
}

/// How the copies of one tile are used. Runs take them first, then groups.
#[derive(Clone, Copy)]
pub struct Usage {
    /// The jokers in the runs and, in the upper lanes, the copies that the groups go without.
    pub price: Lanes,
    /// How many runs cover the tile.
    pub cover: u8,
    /// How many of those have a joker for it.
    pub jokers: u8,
    /// How many copies go to groups.
    pub grouped: u8,
    /// How many copies are used in all.
    pub used: u8,
}

/// The ways to use `copies` of a tile beside so many `groups`, the most promising first: as many
/// copies in runs as there are, then fewer, then jokers too. A prefix never skips a `cover`.
#[inline(always)]
pub fn usages(copies: u8, groups: usize) -> &'static [Usage; MAX_OPEN + 1] {
    const fn usage(copies: u8, groups: u8, choice: u8) -> Usage {
        let cover = if choice <= copies { copies - choice } else { choice };
        let jokers = cover.saturating_sub(copies);
        let left = copies.saturating_sub(cover);
        let (grouped, wanted) = (least(left, groups), least(copies, groups));
        let price = priced(jokers as i16, (jokers + wanted - grouped) as i16, 1);
        Usage { price, cover, jokers, grouped, used: cover - jokers + grouped }
    }
    const fn least(a: u8, b: u8) -> u8 {
        if a < b { a } else { b }
    }
    const SIDE: usize = MAX_COPIES + 1;
    static USAGES: [[[Usage; MAX_OPEN + 1]; SIDE]; SIDE] = {
        let (mut table, mut index) = ([[[usage(0, 0, 0); MAX_OPEN + 1]; SIDE]; SIDE], 0);
        while index < SIDE * SIDE * (MAX_OPEN + 1) {
            let (choice, pair) = (index / (SIDE * SIDE), index % (SIDE * SIDE));
            let (copies, groups) = (pair / SIDE, pair % SIDE);
            table[copies][groups][choice] = usage(copies as u8, groups as u8, choice as u8);
            index += 1;
        }
        table
    };
    &USAGES[usize::from(copies)][groups.min(MAX_COPIES)]
}
