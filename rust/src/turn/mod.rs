//! Whether a play is legal.

mod opening;
mod reason;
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
pub fn check(rules: &Rules, turn: &Turn<'_>) -> Reason {
    if let Err(reason) = check_tiles(rules, turn) {
        reason
    } else if !turn.after.melds().all(|meld| meld::is_valid(rules, meld)) {
        Reason::InvalidMeld
    } else if turn.opened {
        Reason::Ok
    } else {
        match Opening::of(rules, turn.before, turn.after) {
            Opening::Touches(_) => Reason::OpeningTouchesTable,
            Opening::Worth(points) if points < rules.opening_points() => Reason::OpeningTooLow,
            Opening::Worth(_) => Reason::Ok,
        }
    }
}

fn check_tiles(rules: &Rules, turn: &Turn<'_>) -> Result<(), Reason> {
    let (old, new) = (Bag::from(turn.before), Bag::from(turn.after));
    let mut at_hand = old.clone();
    at_hand.extend(turn.rack.iter().copied());
    if !Bag::whole_box(rules).contains(&at_hand) {
        Err(Reason::ImpossiblePosition)
    } else if !new.contains(&old) {
        Err(Reason::TableTileMissing)
    } else if !at_hand.contains(&new) {
        Err(Reason::TileNotInRack)
    } else if new == old {
        Err(Reason::NothingPlayed)
    } else {
        Ok(())
    }
}
