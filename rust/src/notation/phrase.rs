//! The inside of a meld: which colour goes with which numbers, and what a hyphen means.

use core::ops::{Range, RangeInclusive};

use super::error::{Cause, Mistake};
use super::output::Output;
use super::token::{Kind, Tokens};
use super::word::{Colors, Word, group_colors};
use crate::tile::{Color, MAX_NUMBER, Tile};

/// Which side of their numbers a meld's colours stand on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Before,
    After,
}

/// What a dash between two words does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    /// `k7-b7`
    Tiles,
    /// `r4-5`, which means the same as a range and as a list, and so may go on: `r4-5-6`.
    Step,
    /// `r4-7`
    Range,
}

/// A meld that is being read.
#[derive(Default)]
pub(super) struct Meld {
    /// Set by the first word other than a joker.
    side: Option<Side>,
    /// The colour that carries on to bare numbers.
    carried: Option<Color>,
    /// A colour that no number has taken yet.
    unused_color: Option<Range<usize>>,
    /// The first number that waits for a colour after it, and its place in the output.
    waiting: Option<(Range<usize>, usize)>,
}

impl Meld {
    /// Reads a word, and those that dashes tie to it.
    pub fn read_phrase(
        &mut self,
        tokens: &mut Tokens<'_>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake> {
        let is_first = self.side.is_none();
        let (mut left, mut span) = self.take_word(tokens)?;
        self.write(left, &span, out)?;
        let mut last_link = None;
        while matches!(tokens.next.kind, Kind::Hyphen | Kind::Through) {
            let dash = tokens.take();
            if !matches!(tokens.next.kind, Kind::Word(_)) {
                return Err(Cause::StrayDash.at(span.start..tokens.end_of_phrase(dash.span.end)));
            }
            let one_word_end = tokens.next.span.end;
            let (right, right_span) =
                self.take_word(tokens).map_err(|mistake| mistake.since(&span))?;
            let link = match (self.link(left, dash.kind, right), last_link) {
                (Ok(link), None) => Ok(link),
                (Ok(link), Some(last)) if link == last && link != Link::Range => Ok(link),
                (link, _) => link.and(Err(Cause::Chain)),
            };
            let link =
                link.map_err(|cause| cause.at(span.start..tokens.end_of_phrase(right_span.end)))?;
            match (whole_tile(left).and_then(Tile::color), number(left), number(right)) {
                (Some(color), Some(from), Some(to)) if link != Link::Tiles => {
                    write_numbers(color, from + 1..=to, &right_span, out)?;
                }
                (None, Some(from), Some(to)) => {
                    self.write_bare(from + 1..=to - 1, &right_span, out)?;
                    self.write(right, &right_span, out)?;
                }
                _ => self.write(right, &right_span, out)?,
            }
            // `4-6r` starts with a bare number, but is a whole, like `4r`.
            if is_first
                && self.waiting.is_none()
                && right_span.end == one_word_end
                && link != Link::Tiles
            {
                self.side = Some(Side::Before);
            }
            (left, span, last_link) = (right, right_span, Some(link));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<(), Mistake> {
        self.require_no_unused_color()?;
        self.require_no_waiting_number()
    }

    /// Takes a word, joining a colour and a number that belong together: `red 4`, `4 red`.
    fn take_word<'t>(
        &mut self,
        tokens: &mut Tokens<'t>,
    ) -> Result<(Word<'t>, Range<usize>), Mistake> {
        let token = tokens.take();
        let mut span = token.span;
        let word = if let Kind::Word(word) = token.kind { word } else { Err(Cause::StrayDash) };
        let word = word.map_err(|cause| cause.at(span.start..tokens.end_of_phrase(span.end)))?;
        self.side = self.side.or(match word {
            Word::Joker => None,
            Word::Number(_) => Some(Side::After),
            _ => Some(Side::Before),
        });
        let joined = match (self.side, word, tokens.next.kind) {
            (Some(Side::Before), Word::Colors(colors), Kind::Word(Ok(Word::Number(number)))) => {
                Word::ColorsNumber(colors, number)
            }
            (Some(Side::After), Word::Number(number), Kind::Word(Ok(Word::Colors(colors)))) => {
                Word::NumberColors(number, colors)
            }
            _ => word,
        };
        if joined != word {
            span.end = tokens.take().span.end;
        }
        if number(joined).is_some_and(|number| !(1..=MAX_NUMBER).contains(&number)) {
            return Err(Cause::Number.at(span.start..tokens.end_of_phrase(span.end)));
        }
        Ok((joined, span))
    }

    fn link(&self, left: Word<'_>, dash: Kind<'_>, right: Word<'_>) -> Result<Link, Cause> {
        use Colors::One;
        let (from, to) = match (left, right) {
            (Word::Number(from), Word::Number(to) | Word::NumberColors(to, One(_)))
                if self.side == Some(Side::After) =>
            {
                (from, to)
            }
            (Word::Number(from) | Word::ColorsNumber(One(_), from), Word::Number(to)) => (from, to),
            (Word::NumberColors(from, One(_)), Word::Number(to))
                if self.side == Some(Side::Before) =>
            {
                (from, to)
            }
            _ => return link_tiles(left, dash, right),
        };
        match to.saturating_sub(from) {
            0 => Err(Cause::Falling),
            1 => Ok(Link::Step),
            _ => Ok(Link::Range),
        }
    }

    fn write(
        &mut self,
        word: Word<'_>,
        span: &Range<usize>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake> {
        let full = |cause: Cause| cause.at(span.clone());
        let (colors, number) = match word {
            Word::Joker => return out.push(Tile::JOKER).map_err(full),
            Word::Number(number) => return self.write_bare(number..=number, span, out),
            Word::Colors(colors) => return self.write_color(colors, span, out),
            Word::ColorsNumber(colors, number) | Word::NumberColors(number, colors) => {
                (colors, number)
            }
        };
        self.require_no_unused_color()?;
        if let Word::NumberColors(_, Colors::One(color)) = word {
            self.paint_waiting(color, out);
        }
        self.require_no_waiting_number()?;
        let mut push = |color: Color| out.push(Tile::numbered(color as u8, number)).map_err(full);
        match colors {
            Colors::One(color) => push(*self.carried.insert(color)),
            Colors::Group(letters) => {
                self.carried = None;
                group_colors(letters).try_for_each(push)
            }
        }
    }

    fn write_bare(
        &mut self,
        numbers: RangeInclusive<u8>,
        span: &Range<usize>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake> {
        let color = match (self.side, self.carried) {
            (Some(Side::After), _) => {
                self.waiting.get_or_insert((span.clone(), out.len()));
                Color::Black
            }
            (_, Some(color)) => color,
            (_, None) => return Err(Cause::NoColor.at(span.clone())),
        };
        self.unused_color = None;
        write_numbers(color, numbers, span, out)
    }

    /// A colour with a joker or a comma between it and its numbers: `red J 5 6`, `4 5 J red`.
    fn write_color(
        &mut self,
        colors: Colors<'_>,
        span: &Range<usize>,
        out: &mut Output<'_>,
    ) -> Result<(), Mistake> {
        self.require_no_unused_color()?;
        match colors {
            Colors::One(color) if self.side == Some(Side::Before) => {
                (self.carried, self.unused_color) = (Some(color), Some(span.clone()));
            }
            Colors::One(color) if self.waiting.is_some() => self.paint_waiting(color, out),
            _ => return Err(Cause::NoNumber.at(span.clone())),
        }
        Ok(())
    }

    fn paint_waiting(&mut self, color: Color, out: &mut Output<'_>) {
        if let Some((_, start)) = self.waiting.take() {
            out.paint(start, color);
        }
    }

    fn require_no_unused_color(&self) -> Result<(), Mistake> {
        self.unused_color.clone().map_or(Ok(()), |span| Err(Cause::NoNumber.at(span)))
    }

    fn require_no_waiting_number(&self) -> Result<(), Mistake> {
        self.waiting.clone().map_or(Ok(()), |(span, _)| Err(Cause::NoColor.at(span)))
    }
}

fn write_numbers(
    color: Color,
    mut numbers: RangeInclusive<u8>,
    span: &Range<usize>,
    out: &mut Output<'_>,
) -> Result<(), Mistake> {
    let written = numbers.try_for_each(|number| out.push(Tile::numbered(color as u8, number)));
    written.map_err(|cause| cause.at(span.clone()))
}

fn link_tiles(left: Word<'_>, dash: Kind<'_>, right: Word<'_>) -> Result<Link, Cause> {
    let (left, right) = whole_tile(left).zip(whole_tile(right)).ok_or(Cause::StrayDash)?;
    let one_color = left.color().is_some() && left.color() == right.color();
    if one_color && left.byte().abs_diff(right.byte()) > 1 {
        Err(Cause::RangeOrTiles(left, right))
    } else if dash == Kind::Hyphen {
        Ok(Link::Tiles)
    } else {
        Err(Cause::StrayDash)
    }
}

fn whole_tile(word: Word<'_>) -> Option<Tile> {
    match word {
        Word::Joker => Some(Tile::JOKER),
        Word::ColorsNumber(Colors::One(color), number)
        | Word::NumberColors(number, Colors::One(color)) => Tile::new(color, number),
        _ => None,
    }
}

fn number(word: Word<'_>) -> Option<u8> {
    match word {
        Word::Number(number) | Word::ColorsNumber(_, number) | Word::NumberColors(number, _) => {
            Some(number)
        }
        Word::Joker | Word::Colors(_) => None,
    }
}
