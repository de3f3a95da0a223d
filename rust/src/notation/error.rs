//! What is wrong with a text, where, and what to write instead.

use core::fmt::{self, Write};
use core::ops::Range;

use super::MAX_TEXT_BYTES;
use super::chars::is_invisible;
use crate::table::MAX_TILES;
use crate::tile::{MAX_NUMBER, Tile};

const MAX_QUOTED_CHARS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    TextTooLong,
    TooManyTiles,
    NoRoom,
    NotOneTile,
    Unknown,
    TwoLetters,
    JokerFace,
    Number,
    NoColor,
    NoNumber,
    StrayDash,
    Falling,
    Chain,
    RangeOrTiles(Tile, Tile),
    TooDeep,
    NotOpened,
    /// With the bracket that is missing.
    NotClosed(u8),
    /// With the bracket that should stand here.
    Mismatched(u8),
}

impl Cause {
    pub fn at(self, span: Range<usize>) -> Mistake {
        Mistake { cause: self, start: span.start, end: span.end }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::TextTooLong => {
                return write!(
                    f,
                    "a table or rack has at most {} KiB of text",
                    MAX_TEXT_BYTES >> 10
                );
            }
            Self::TooManyTiles => {
                return write!(f, "a table or rack holds at most {MAX_TILES} tiles");
            }
            Self::NoRoom => "the buffer has no room for more tiles",
            Self::NotOneTile => "write exactly one tile, such as r7 or J",
            Self::Unknown => {
                "write a tile as a colour (k, b, o, r, g, m, w or c) and a number, such as r7, \
                 or J for a joker, with a space between tiles"
            }
            Self::TwoLetters => {
                "two letters may be one colour or two; write a letter a tile, such as k7 for \
                 black 7, or b7 k7 for two tiles"
            }
            Self::JokerFace => "write a joker as J alone, without the tile that it stands for",
            Self::Number => return write!(f, "write a number from 1 to {MAX_NUMBER}"),
            Self::NoColor => "this number has no colour; write r4, red 4 5 6 or 4 5 6 red",
            Self::NoNumber => "this colour has no number; write r4, red 4 5 6 or 4 5 6 red",
            Self::StrayDash => "write a range as r4-7, and other tiles with spaces between them",
            Self::Falling => "write a range from the lower number to the higher, such as r4-7",
            Self::Chain => "a range has only two ends; write it as r4-7, with a space after it",
            Self::RangeOrTiles(first, second) => {
                let (low, high) = (first.min(second), first.max(second).number_bits());
                return write!(
                    f,
                    "write {low}-{high} for a range, or {first} {second} for two tiles"
                );
            }
            Self::TooDeep => "brackets are nested too deeply; write [[r4 r5 r6], [k7 b7 o7]]",
            Self::NotOpened => "this bracket closes nothing; remove it, or open it before its meld",
            Self::NotClosed(closer) => {
                return write!(f, "this bracket is never closed; add {}", char::from(closer));
            }
            Self::Mismatched(closer) => {
                return write!(f, "the brackets do not match; write {}", char::from(closer));
            }
        })
    }
}

/// A cause, and the bytes of the text that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mistake {
    pub cause: Cause,
    start: usize,
    end: usize,
}

impl Mistake {
    /// Quotes an earlier piece as well.
    pub fn since(self, earlier: &Range<usize>) -> Self {
        Self { start: earlier.start, ..self }
    }

    pub fn within(self, text: &str) -> NotationError<'_> {
        NotationError { text, mistake: self }
    }
}

/// Why a text could not be read. It displays as a message for whoever typed the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NotationError<'t> {
    text: &'t str,
    pub(super) mistake: Mistake,
}

impl NotationError<'_> {
    /// Whether the text passes a limit or overfills the buffer, rather than being badly written.
    pub fn is_too_large(&self) -> bool {
        matches!(self.mistake.cause, Cause::TextTooLong | Cause::TooManyTiles | Cause::NoRoom)
    }

    /// The line and column at which the piece starts, each from 1.
    fn place(&self) -> (usize, usize) {
        let (mut line, mut column, mut previous) = (1, 1, ' ');
        for c in self.text[..self.mistake.start].chars().filter(|&c| !is_invisible(c)) {
            match (previous, c) {
                ('\r', '\n') => {}
                (_, '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}') => {
                    (line, column) = (line + 1, 1)
                }
                _ => column += 1,
            }
            previous = c;
        }
        (line, column)
    }

    fn write_piece(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = &self.text[self.mistake.start..self.mistake.end];
        let mut chars = piece.trim_start_matches(is_invisible).chars();
        for c in chars.by_ref().take(MAX_QUOTED_CHARS) {
            // These would move a terminal's cursor, or reorder the text around them.
            if c.is_control()
                || is_invisible(c)
                || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{61C}')
            {
                write!(f, "{}", c.escape_default())?;
            } else {
                f.write_char(c)?;
            }
        }
        f.write_str(if chars.next().is_some() { "..." } else { "" })
    }
}

impl fmt::Display for NotationError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = self.mistake.cause;
        if cause == Cause::TextTooLong {
            return write!(f, "{cause}, and this has {} bytes", self.text.len());
        }
        f.write_str("cannot read \"")?;
        self.write_piece(f)?;
        let (line, column) = self.place();
        write!(f, "\" at line {line}, column {column}: {cause}")
    }
}

impl fmt::Debug for NotationError<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NotationError({self})")
    }
}

impl core::error::Error for NotationError<'_> {}
