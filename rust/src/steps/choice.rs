//! Which tiles go next, so that every row on the way still looks like a meld or a part of one.

use core::cmp::Reverse;

use super::StepKind;
use super::piece::{Piece, pieces};
use super::routes::Board;
use crate::game::Place;
use crate::meld::Outline;
use crate::tile::Tile;

#[derive(Clone, Copy)]
pub struct Choice {
    pub kind: StepKind,
    /// The first of the tiles, on the board.
    pub start: usize,
    pub count: usize,
    pub target: Place,
    /// Whether the tiles only get out of the way.
    pub parks: bool,
    /// Where the joker that they replace is bound.
    pub frees: Option<Place>,
}

/// Why a piece had better wait, the weightiest reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    clashes: bool,
    /// It is a joker whose place is still to be filled, or frees one that cannot go yet.
    hurries_joker: bool,
    tears_a_run: bool,
    /// A larger piece could begin its row, or in a run one that comes nearer could go first.
    is_early: bool,
    ignores_freed_joker: bool,
    changes_row: bool,
    /// Some piece of its row cannot come yet.
    cannot_finish_row: bool,
    /// Tiles are still to leave its row.
    crowds: bool,
    is_on_rack: bool,
    count: Reverse<usize>,
}

/// `freed` is the goal of a joker that has been replaced and not yet moved.
pub fn next(board: &Board, last_row: Option<u8>, freed: Option<Place>) -> Option<Choice> {
    let outlook = Outlook::of(board);
    let piece = pieces(board).min_by_key(|piece| outlook.drawbacks(piece, last_row, freed))?;
    Some(make_way(board, &piece).unwrap_or_else(|| send(board, &piece)))
}

fn send(board: &Board, piece: &Piece<'_>) -> Choice {
    let Piece { span, from, onto, .. } = piece;
    let frees = piece.replaced_joker().map(|joker| board.goal(joker));
    let is_end = span.start == from.start || span.end == from.end;
    let is_run = !Outline::of(board.tiles(from.clone())).has_one_number();
    let kind = match (piece.is_on_rack(), onto.is_empty()) {
        _ if frees.is_some() => StepKind::Replace,
        (true, true) => StepKind::Lay,
        (true, false) => StepKind::Add,
        (false, true) if is_run && is_end && (2..from.len()).contains(&span.len()) => {
            StepKind::Split
        }
        (false, false) if span == from && span.len() > 1 && is_at_an_end(piece) => StepKind::Join,
        (false, _) => StepKind::Move,
    };
    Choice {
        kind,
        start: span.start,
        count: span.len(),
        target: piece.target(),
        parks: false,
        frees,
    }
}

fn is_at_an_end(piece: &Piece<'_>) -> bool {
    [0, piece.onto.len()].contains(&piece.target().index.into())
}

/// When every piece clashes, rows wait for each other in a circle, and some tiles step aside.
fn make_way(board: &Board, piece: &Piece<'_>) -> Option<Choice> {
    let start = piece.strangers().next().filter(|_| piece.clashes())?;
    let count = piece.strangers().zip(start..).take_while(|(tile, next)| tile == next).count();
    let target = Place { row: board.spare_row()?, index: 0 };
    Some(Choice { kind: StepKind::Move, start, count, target, parks: true, frees: None })
}

/// What the pieces mean for each other.
struct Outlook<'a> {
    board: &'a Board,
    /// By row: the largest piece bound for it.
    largest: [u8; 256],
    /// By row: whether a piece bound for it clashes or is buried.
    must_wait: [bool; 256],
    /// By tile: whether it is a joker that a piece can replace.
    is_replaceable: [bool; 256],
}

impl<'a> Outlook<'a> {
    fn of(board: &'a Board) -> Self {
        let (mut largest, mut must_wait, mut is_replaceable) = ([0; _], [false; _], [false; _]);
        for piece in pieces(board) {
            let row = usize::from(piece.goal.row);
            largest[row] = u8::max(largest[row], piece.span.len() as u8);
            must_wait[row] |=
                piece.clashes() || piece.is_buried() && piece.tiles() != [Tile::JOKER];
            piece.replaced_joker().into_iter().for_each(|joker| is_replaceable[joker] = true);
        }
        Self { board, largest, must_wait, is_replaceable }
    }

    fn drawbacks(
        &self,
        piece: &Piece<'_>,
        last_row: Option<u8>,
        freed: Option<Place>,
    ) -> Drawbacks {
        let (row, is_freed) = (usize::from(piece.goal.row), freed == Some(piece.goal));
        let frees = piece.replaced_joker().map(|joker| usize::from(self.board.goal(joker).row));
        let onto = Outline::of(self.board.tiles(piece.onto.clone()));
        Drawbacks {
            clashes: piece.clashes(),
            hurries_joker: !is_freed
                && (self.is_replaceable[piece.span.clone()].contains(&true)
                    || frees.is_some_and(|row| freed.is_some() || self.must_wait[row])),
            tears_a_run: !is_freed && piece.is_buried(),
            is_early: if onto.len == 0 {
                usize::from(self.largest[row]) > piece.span.len() || piece.tiles() == [Tile::JOKER]
            } else {
                Outline::of(piece.tiles()).numbers != onto.numbers && piece.is_apart()
            },
            ignores_freed_joker: freed.is_some_and(|joker| joker.row != piece.goal.row),
            changes_row: last_row != Some(piece.goal.row),
            cannot_finish_row: self.must_wait[row],
            crowds: frees.is_none() && piece.strangers().next().is_some(),
            is_on_rack: piece.is_on_rack(),
            count: Reverse(piece.span.len()),
        }
    }
}
