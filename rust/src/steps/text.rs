//! Steps in English.

use core::fmt;

use super::{Step, StepKind};
use crate::meld::Outline;
use crate::tile::Tile;

/// Tiles in the notation, with three or more that rise as a range: `r3-5 J r7`.
struct Short<'a>(&'a [Tile]);

impl fmt::Display for Short<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rises = |a: &Tile, b: &Tile| a.byte().checked_add(1) == Some(b.byte());
        for (nth, stretch) in self.0.chunk_by(rises).enumerate() {
            write!(f, "{}{}", if nth == 0 { "" } else { " " }, stretch[0])?;
            match stretch {
                [_, second] => write!(f, " {second}")?,
                [_, .., last] => write!(f, "-{}", last.number_bits())?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Step<'_> {
    /// The tiles and where they come from: `r6 from your rack`.
    fn write_tiles(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves_freed_joker {
            return f.write_str("the freed joker");
        }
        match self.tiles {
            [Tile::JOKER] if self.source.is_none() => f.write_str("a joker")?,
            [Tile::JOKER] if self.source_row.len() == 1 => f.write_str("the lone joker")?,
            [tile] if self.source_row.len() == 1 => write!(f, "the lone {tile}")?,
            [Tile::JOKER] => f.write_str("the joker")?,
            tiles => write!(f, "{}", Short(tiles))?,
        }
        match self.source {
            None => f.write_str(" from your rack"),
            Some(_) if self.tiles.len() == self.source_row.len() => Ok(()),
            Some(source) if source.row == self.target.row => Ok(()),
            Some(_) => write!(f, " from {}", Short(self.source_row)),
        }
    }

    fn write_target(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, index) = (Short(self.target_row), usize::from(self.target.index));
        let within = self.source.filter(|source| source.row == self.target.row);
        let rest = self.target_row.len() - within.map_or(0, |_| self.tiles.len());
        let outline = Outline::of(self.target_row);
        // Numbers show where they belong in a run, but a joker fits at either end.
        let is_open = self.tiles.iter().all(|tile| tile.is_joker()) && !outline.has_one_number();
        match within {
            _ if rest == 0 => f.write_str(" to a new row"),
            None if !is_open => write!(f, " to {row}"),
            _ if index == 0 => write!(f, " to the start of {row}"),
            _ if index == rest => write!(f, " to the end of {row}"),
            _ => {
                let is_past = within.is_some_and(|source| usize::from(source.index) < index);
                let left = self.target_row[index - 1 + if is_past { self.tiles.len() } else { 0 }];
                match within {
                    Some(_) => write!(f, " to just after {left} in {row}"),
                    None => write!(f, " to {row}, after {left}"),
                }
            }
        }
    }

    /// The tile that a split comes after, unless the row has it twice.
    fn last_before_split(&self) -> Option<Tile> {
        let start = usize::from(self.source?.index);
        let tile = self.source_row[if start == 0 { self.tiles.len() } else { start } - 1];
        (self.source_row.iter().filter(|&&other| other == tile).count() == 1).then_some(tile)
    }
}

impl fmt::Display for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (tiles, source, target) =
            (Short(self.tiles), Short(self.source_row), Short(self.target_row));
        match self.kind {
            StepKind::Lay => {
                f.write_str("lay ")?;
                self.write_tiles(f)
            }
            StepKind::Split => match self.last_before_split() {
                Some(tile) => write!(f, "split {source} after {tile}"),
                None => write!(f, "split {tiles} off {source}"),
            },
            StepKind::Join if self.target.index == 0 => write!(f, "join {source} and {target}"),
            StepKind::Join => write!(f, "join {target} and {source}"),
            StepKind::Replace => {
                write!(f, "replace the joker in {target} with ")?;
                self.write_tiles(f)
            }
            StepKind::Add | StepKind::Move => {
                write!(f, "{} ", self.kind.name())?;
                self.write_tiles(f)?;
                self.write_target(f)
            }
        }
    }
}
