//! Losses with jokers priced in, at several prices at once.
//!
//! Colours compete for jokers. Charging each a price a joker, and crediting the jokers at hand,
//! makes the colours independent and gives a lower bound on the loss at any price. A lane holds
//! one price. The upper lanes repeat the prices and also charge for every tile kept out of the
//! groups, which is right when the groups are short; the lower lanes are right when they are not.

use super::runs::{MAX_COPIES, MAX_OPEN};

pub type Lanes = wide::i16x8;

/// Above every allowance. Sums saturate, so it stays so.
pub const IMPOSSIBLE: Lanes = Lanes::from_array([i16::MAX; 8]);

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
    Lanes::from_array(lanes)
}

/// The price of groups that lack `tiles` even if every copy joins them. A surplus is negative.
#[inline(always)]
pub fn shortfall(tiles: i8) -> Lanes {
    Lanes::splat(tiles.into()) * const { priced(0, 1, 1) }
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

/// What follows from having so many copies of a tile. Runs take them first, then groups.
pub struct Supply {
    /// By count wanted: how many copies are left over.
    pub left_over: [Lanes; MAX_COPIES + 1],
    /// By count wanted: [`IMPOSSIBLE`] if that is fewer than the copies, else zero.
    pub bar_fewer: [Lanes; MAX_COPIES + 1],
    /// By count wanted: [`IMPOSSIBLE`] if that is more than the copies, else zero.
    pub bar_more: [Lanes; MAX_COPIES + 1],
    /// By groups and cover: the jokers in the runs and, in the upper lanes, the copies that the
    /// groups go without.
    pub price: [[Lanes; MAX_COPIES + 1]; MAX_COPIES + 1],
    /// By groups and cover.
    pub tally: [[Tally; MAX_OPEN + 1]; MAX_COPIES + 1],
}

/// Three counts, a byte each, so that one addition sums them over the colours.
#[derive(Clone, Copy, Default)]
pub struct Tally(pub u32);

impl Tally {
    /// The jokers in runs, the tiles in groups, and the tiles left out.
    #[inline(always)]
    pub fn counts(self) -> [u8; 3] {
        let [jokers, grouped, left_out, _] = self.0.to_le_bytes();
        [jokers, grouped, left_out]
    }
}

impl Supply {
    #[inline(always)]
    pub fn of(copies: u8) -> &'static Self {
        static SUPPLIES: [Supply; MAX_COPIES + 1] =
            [Supply::new(0), Supply::new(1), Supply::new(2), Supply::new(3), Supply::new(4)];
        &SUPPLIES[usize::from(copies)]
    }

    const fn new(copies: usize) -> Self {
        let zeros = [Lanes::ZERO; MAX_COPIES + 1];
        let (mut left_over, mut bar_fewer, mut bar_more) = (zeros, zeros, zeros);
        let (mut price, mut tally) = ([zeros; _], [[Tally(0); _]; _]);
        let mut count = 0;
        while count <= MAX_COPIES {
            left_over[count] = Lanes::from_array([copies.saturating_sub(count) as i16; 8]);
            bar_fewer[count] = if count < copies { IMPOSSIBLE } else { Lanes::ZERO };
            bar_more[count] = if count > copies { IMPOSSIBLE } else { Lanes::ZERO };
            let (groups, mut cover) = (count, 0);
            while cover <= MAX_OPEN {
                let jokers = cover.saturating_sub(copies);
                let left_out = copies.saturating_sub(cover + groups);
                let grouped = copies.saturating_sub(cover) - left_out;
                tally[groups][cover] = Tally((jokers | grouped << 8 | left_out << 16) as u32);
                if cover <= MAX_COPIES {
                    let kept_out = copies - copies.saturating_sub(groups) - grouped;
                    price[groups][cover] = priced(jokers as i16, (jokers + kept_out) as i16, 1);
                }
                cover += 1;
            }
            count += 1;
        }
        Self { left_over, bar_fewer, bar_more, price, tally }
    }
}
