//! Pieces that messages share.

use core::fmt;

use crate::tile::{MAX_NUMBER, Tile};

/// Tiles in a message. A list well past the longest meld is cut, to keep the message short.
pub(crate) struct Listed<I>(pub I);

impl<I: Iterator<Item = Tile> + Clone> fmt::Display for Listed<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tiles = self.0.clone();
        for (index, tile) in tiles.by_ref().take(usize::from(MAX_NUMBER) + 4).enumerate() {
            write!(f, "{}{tile}", if index == 0 { "" } else { " " })?;
        }
        match tiles.count() {
            0 => Ok(()),
            rest => write!(f, " and {rest} more"),
        }
    }
}

pub(crate) fn plural(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}
