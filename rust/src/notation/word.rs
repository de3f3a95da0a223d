//! Words: a colour, a number, both together, or a joker.

use super::chars::Folded;
use super::error::Cause;
use crate::tile::Color;

const JOKERS: [&str; 4] = ["j", "*", "joker", "조커"];

/// The names that are not [`Color::name`].
const OTHER_NAMES: [(Color, &[&str]); 4] = [
    (Color::Black, &["검정", "검은색", "검정색"]),
    (Color::Blue, &["파랑", "파란색", "파랑색"]),
    (Color::Orange, &["yellow", "주황", "주황색", "노랑", "노란색", "노랑색"]),
    (Color::Red, &["빨강", "빨간색", "빨강색"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colors<'t> {
    One(Color),
    /// Three or more colour letters.
    Group(&'t str),
}

/// Numbers stop at 255, and are not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'t> {
    Joker,
    Number(u8),
    Colors(Colors<'t>),
    ColorsNumber(Colors<'t>, u8),
    NumberColors(u8, Colors<'t>),
}

impl<'t> Word<'t> {
    pub fn read(text: &'t str) -> Result<Self, Cause> {
        if let Some(tile) = super::written::tile(text.as_bytes()) {
            let numbered = |color| Self::ColorsNumber(Colors::One(color), tile.number_bits());
            return Ok(tile.color().map_or(Self::Joker, numbered));
        }
        let (first, starts_with_digits, rest) = split_stretch(text);
        let (second, _, rest) = split_stretch(rest);
        match (starts_with_digits, second.is_empty()) {
            _ if !rest.is_empty() => Err(Cause::Unknown),
            (true, true) => Ok(Self::Number(number(first))),
            (true, false) => Ok(Self::NumberColors(number(first), colors(second)?)),
            (false, true) if is_any(first, &JOKERS) => Ok(Self::Joker),
            (false, true) => colors(first).map(Self::Colors),
            (false, false) => Ok(Self::ColorsNumber(colors(first)?, number(second))),
        }
    }
}

/// The colours of a [`Colors::Group`].
pub(super) fn group_colors(letters: &str) -> impl Iterator<Item = Color> {
    Folded::new(letters).filter_map(color_of_letter)
}

/// Splits off the leading digits, or all that comes before the first digit.
fn split_stretch(text: &str) -> (&str, bool, &str) {
    let mut chars = Folded::new(text);
    let digits = chars.peek().is_some_and(|c| c.is_ascii_digit());
    let mut end = 0;
    while chars.next().is_some_and(|c| c.is_ascii_digit() == digits) {
        end = chars.offset();
    }
    (&text[..end], digits, &text[end..])
}

fn number(digits: &str) -> u8 {
    Folded::new(digits)
        .fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit as u8 - b'0'))
}

fn colors(text: &str) -> Result<Colors<'_>, Cause> {
    if !Folded::new(text).all(|letter| color_of_letter(letter).is_some()) {
        return color_of_name(text).map(Colors::One).ok_or(Cause::Unknown);
    }
    let mut letters = group_colors(text);
    match (letters.next(), letters.count()) {
        (Some(color), 0) => Ok(Colors::One(color)),
        (_, 2..) => Ok(Colors::Group(text)),
        _ => Err(Cause::TwoLetters),
    }
}

fn color_of_letter(letter: char) -> Option<Color> {
    let letter = if letter == 'y' { Color::Orange.letter() } else { letter };
    Color::ALL.into_iter().find(|color| color.letter() == letter)
}

fn color_of_name(text: &str) -> Option<Color> {
    let english = Color::ALL.into_iter().find(|color| is_any(text, &[color.name()]));
    english.or_else(|| Some(OTHER_NAMES.iter().find(|(_, names)| is_any(text, names))?.0))
}

fn is_any(text: &str, names: &[&str]) -> bool {
    names.iter().any(|name| Folded::new(text).eq(name.chars()))
}
