//! Whether a play is legal.

mod opening;
mod reason;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
pub(crate) mod vector;
mod verdict;

pub use opening::{Opening, kept_melds};
pub use reason::Reason;
pub use verdict::{Surplus, Verdict};

use crate::bag::Bag;
use crate::meld;
use crate::rules::Rules;
use crate::table::Table;
use crate::tile::Tile;

/// A play to be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn<'a> {
    /// The table before the play. Its melds are not judged.
    pub before: Table<'a>,
    /// The player's rack before the play.
    pub rack: &'a [Tile],
    /// The table after the play.
    pub after: Table<'a>,
    /// Whether the player has opened in an earlier play.
    pub opened: bool,
}

/// The first rule that a play breaks, or [`Reason::Ok`]. [`Verdict`] has the details.
#[inline]
pub fn check(rules: &Rules, turn: &Turn<'_>) -> Reason {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(reason) = vector::Checker::new(rules).and_then(|checker| checker.check(turn)) {
        return reason;
    }
    check_portable(rules, turn)
}

/// [`check`] as a processor without vector instructions does it, for tests and benchmarks.
#[doc(hidden)]
pub fn check_portable(rules: &Rules, turn: &Turn<'_>) -> Reason {
    judge(TileFacts::of(rules, turn), turn.opened, &(rules, turn))
}

/// Whether every meld is valid, on a table of tiles that the box has.
pub(crate) fn melds_are_valid(rules: &Rules, table: Table<'_>) -> bool {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(valid) =
        vector::Checker::new(rules).and_then(|checker| checker.melds_are_valid(table))
    {
        return valid;
    }
    table.melds().all(|meld| meld::is_valid(rules, meld))
}

/// How the tiles of the old table, those at hand (with the rack), and the new table compare.
struct TileFacts {
    box_has_all_at_hand: bool,
    new_has_old: bool,
    at_hand_has_new: bool,
    new_is_old: bool,
}

impl TileFacts {
    // Out of line, so that its bags are off the stack while the melds are judged.
    #[inline(never)]
    fn of(rules: &Rules, turn: &Turn<'_>) -> Self {
        let (mut at_hand, new) = (Bag::from(turn.before), Bag::from(turn.after));
        let (new_has_old, new_is_old) = (new.contains(&at_hand), new == at_hand);
        at_hand.extend(turn.rack.iter().copied());
        Self {
            box_has_all_at_hand: Bag::whole_box(rules).contains(&at_hand),
            new_has_old,
            at_hand_has_new: at_hand.contains(&new),
            new_is_old,
        }
    }
}

/// What is asked about a play only once its tiles are accounted for.
trait Evidence {
    fn melds_are_valid(&self) -> bool;
    fn opening(&self) -> Reason;
}

impl Evidence for (&Rules, &Turn<'_>) {
    fn melds_are_valid(&self) -> bool {
        let (rules, turn) = *self;
        turn.after.melds().all(|meld| meld::is_valid(rules, meld))
    }

    fn opening(&self) -> Reason {
        let (rules, turn) = *self;
        judge_opening(rules, turn.before, turn.after)
    }
}

/// The rules of a play, in their order.
#[inline(always)]
fn judge(tiles: TileFacts, opened: bool, evidence: &impl Evidence) -> Reason {
    if !tiles.box_has_all_at_hand {
        Reason::ImpossiblePosition
    } else if !tiles.new_has_old {
        Reason::TableTileMissing
    } else if !tiles.at_hand_has_new {
        Reason::TileNotInRack
    } else if tiles.new_is_old {
        Reason::NothingPlayed
    } else if !evidence.melds_are_valid() {
        Reason::InvalidMeld
    } else if opened {
        Reason::Ok
    } else {
        evidence.opening()
    }
}

fn judge_opening(rules: &Rules, before: Table<'_>, after: Table<'_>) -> Reason {
    match Opening::of(rules, before, after) {
        Opening::Touches(_) => Reason::OpeningTouchesTable,
        Opening::Worth(points) => judge_worth(rules, points),
    }
}

#[inline]
fn judge_worth(rules: &Rules, points: u16) -> Reason {
    if points < rules.opening_points() { Reason::OpeningTooLow } else { Reason::Ok }
}
