//! Cutting text into words and punctuation.

use core::ops::Range;

use super::chars::Folded;
use super::error::Cause;
use super::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'t> {
    Word(Result<Word<'t>, Cause>),
    /// `-`, which makes a range or stands between tiles.
    Hyphen,
    /// `~` or `..`, which only makes a range.
    Through,
    Comma,
    /// `|`, `;` or `/`.
    Bar,
    LineBreak,
    /// An opening bracket, with the bracket that closes it.
    Open(u8),
    Close(u8),
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token<'t> {
    pub kind: Kind<'t>,
    pub span: Range<usize>,
}

/// The tokens of a text, with one of look-ahead.
#[derive(Clone)]
pub(super) struct Tokens<'t> {
    text: &'t str,
    chars: Folded<'t>,
    pub next: Token<'t>,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Self {
        let next = Token { kind: Kind::End, span: 0..0 };
        let mut tokens = Self { text, chars: Folded::new(text), next };
        tokens.take();
        tokens
    }

    pub fn take(&mut self) -> Token<'t> {
        let following = self.scan();
        core::mem::replace(&mut self.next, following)
    }

    /// Moves `end` past the words and dashes that touch it, so that an error quotes them too.
    pub fn end_of_phrase(&mut self, mut end: usize) -> usize {
        while self.next.span.start == end
            && matches!(self.next.kind, Kind::Word(_) | Kind::Hyphen | Kind::Through)
        {
            end = self.take().span.end;
        }
        end
    }

    fn scan(&mut self) -> Token<'t> {
        let mut start = self.chars.offset();
        loop {
            let kind = match Piece::take(&mut self.chars) {
                Piece::Space => {
                    start = self.chars.offset();
                    continue;
                }
                Piece::Mark(kind) => kind,
                Piece::Letter => self.rest_of_word(start),
            };
            return Token { kind, span: start..self.chars.offset() };
        }
    }

    fn rest_of_word(&mut self, start: usize) -> Kind<'t> {
        let mut ahead = self.chars.clone();
        while let Piece::Letter = Piece::take(&mut ahead) {
            self.chars = ahead.clone();
        }
        Kind::Word(match Word::read(&self.text[start..self.chars.offset()]) {
            Ok(Word::Joker) if self.chars.peek() == Some('(') => Err(Cause::JokerFace),
            word => word,
        })
    }
}

enum Piece {
    Space,
    Mark(Kind<'static>),
    /// Any other character, known or not.
    Letter,
}

impl Piece {
    #[inline]
    fn take(chars: &mut Folded<'_>) -> Self {
        Self::Mark(match chars.next() {
            None => Kind::End,
            Some(' ') => return Self::Space,
            Some('-') => Kind::Hyphen,
            Some('~') => Kind::Through,
            Some('.') if chars.peek() == Some('.') => {
                chars.next();
                Kind::Through
            }
            Some(',') => Kind::Comma,
            Some('|' | ';' | '/') => Kind::Bar,
            Some('\n') => Kind::LineBreak,
            Some('(') => Kind::Open(b')'),
            Some('[') => Kind::Open(b']'),
            Some('{') => Kind::Open(b'}'),
            Some(bracket @ (')' | ']' | '}')) => Kind::Close(bracket as u8),
            Some(_) => return Self::Letter,
        })
    }
}
