//! Which tiles go next, so that every row on the way still looks like a meld or a part of one.

use core::cmp::Reverse;
use core::ops::Range;

use super::StepKind;
use super::routes::{Board, RACK};
use crate::game::Place;
use crate::meld::Outline;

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

/// Why a step had better wait, the weightiest reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    /// All that lies in the target row is still to leave.
    is_blocked: bool,
    /// The target row would hold tiles that do not go together.
    mixes: bool,
    /// It takes a joker whose place is still to be filled, or frees one while another waits.
    hurries_joker: bool,
    /// It leaves a hole in a run.
    tears: bool,
    /// A larger piece could begin the row, or one that comes next to its tiles could go first.
    is_early: bool,
    ignores_freed_joker: bool,
    changes_row: bool,
    /// Rows that take tiles from the table come before those that only the rack feeds.
    is_from_rack: bool,
    count: Reverse<usize>,
}

pub fn next(board: &Board, last_row: Option<u8>, freed: Option<Place>) -> Option<Choice> {
    let weighed = pieces(board).map(|piece| {
        let choice = send(board, piece);
        (drawbacks(board, &choice, last_row, freed), choice)
    });
    let (drawbacks, choice) = weighed.min_by(|a, b| a.0.cmp(&b.0))?;
    // Rows that wait for each other in a circle: one steps aside.
    if drawbacks.is_blocked
        && let Some(row) = board.spare_row()
    {
        let Range { start, end } = board.span(choice.target.row);
        let (count, target) = (end - start, Place { row, index: 0 });
        return Some(Choice {
            kind: StepKind::Move,
            start,
            count,
            target,
            parks: true,
            frees: None,
        });
    }
    Some(choice)
}

/// The stretches of tiles that can each reach their goal in one step.
fn pieces(board: &Board) -> impl Iterator<Item = Range<usize>> {
    let goes_with_previous = |&tile: &usize| {
        let (left, right) = (board.goal(tile - 1), board.goal(tile));
        !board.is_settled(tile)
            && board.row_of(tile - 1) == board.row_of(tile)
            && left.row == right.row
            && left.index + 1 == right.index
    };
    let mut from = 0;
    core::iter::from_fn(move || {
        let start = (from..board.len()).find(|&tile| !board.is_settled(tile))?;
        from = start + 1 + (start + 1..board.len()).take_while(goes_with_previous).count();
        Some(start..from)
    })
}

/// The tiles of the goal's row between the settled ones that come before it and after it.
fn opening(board: &Board, goal: Place) -> Range<usize> {
    let row = board.span(goal.row);
    let mut settled = row.clone().filter(|&tile| board.is_settled(tile));
    let before = settled.clone().rfind(|&tile| board.goal(tile).index < goal.index);
    let after = settled.find(|&tile| board.goal(tile).index > goal.index);
    before.map_or(row.start, |tile| tile + 1)..after.unwrap_or(row.end)
}

/// The step that takes a piece to its goal.
fn send(board: &Board, piece: Range<usize>) -> Choice {
    let (goal, source) = (board.goal(piece.start), board.row_of(piece.start));
    let (from, onto, opening) = (board.span(source), board.span(goal.row), opening(board, goal));
    let place = if opening.start == onto.start { opening.end } else { opening.start };
    let lifted_ahead = if source == goal.row && piece.start < place { piece.len() } else { 0 };
    let target = Place { row: goal.row, index: (place - onto.start - lifted_ahead) as u8 };
    let frees = replaced_joker(board, &piece).map(|joker| board.goal(joker));
    let is_end = piece.start == from.start || piece.end == from.end;
    let kind = match (source == RACK, onto.is_empty()) {
        _ if frees.is_some() => StepKind::Replace,
        (true, true) => StepKind::Lay,
        (true, false) => StepKind::Add,
        (false, true) if is_end && (2..from.len()).contains(&piece.len()) => StepKind::Split,
        (false, false) if piece == from && piece.len() > 1 => StepKind::Join,
        (false, _) => StepKind::Move,
    };
    Choice { kind, start: piece.start, count: piece.len(), target, parks: false, frees }
}

/// The joker that lies where a piece is bound, if it is itself bound for another row.
fn replaced_joker(board: &Board, piece: &Range<usize>) -> Option<usize> {
    let goal = board.goal(piece.start);
    let (opening, row) = (opening(board, goal), board.span(goal.row));
    let is_lone_joker = matches!(board.tiles(opening.clone()), [tile] if tile.is_joker());
    let replaces = is_lone_joker
        && row.len() > 2
        && board.goal(opening.start).row != goal.row
        && board.row_of(piece.start) != goal.row
        && !board.tiles(piece.clone()).iter().any(|tile| tile.is_joker())
        && !is_apart(board, piece);
    replaces.then_some(opening.start)
}

/// Whether other tiles are still to come between a piece and all that is settled in its row.
fn is_apart(board: &Board, piece: &Range<usize>) -> bool {
    let (first, last) = (board.goal(piece.start), board.goal(piece.end - 1));
    let settled = board.span(first.row).filter(|&tile| board.is_settled(tile));
    let mut places = settled.map(|tile| board.goal(tile).index);
    !places.any(|index| index + 1 == first.index || index == last.index + 1)
}

fn drawbacks(
    board: &Board,
    choice: &Choice,
    last_row: Option<u8>,
    freed: Option<Place>,
) -> Drawbacks {
    let piece = choice.start..choice.start + choice.count;
    let (goal, source) = (board.goal(piece.start), board.row_of(piece.start));
    let (from, onto) = (board.span(source), board.span(goal.row));
    let is_freed = freed == Some(goal);
    let is_stranger = |tile| !board.is_settled(tile) && !piece.contains(&tile);
    let is_inside = source != RACK && from.start < piece.start && piece.end < from.end;
    let is_awaited =
        || pieces(board).any(|other| replaced_joker(board, &other) == Some(piece.start));
    let is_outdone = || {
        pieces(board)
            .any(|other| board.goal(other.start).row == goal.row && other.len() > piece.len())
    };
    Drawbacks {
        is_blocked: !onto.is_empty() && source != goal.row && onto.clone().all(is_stranger),
        mixes: choice.frees.is_none() && source != goal.row && onto.clone().any(is_stranger),
        hurries_joker: !is_freed && board.tiles(piece.clone())[0].is_joker() && is_awaited()
            || choice.frees.is_some() && freed.is_some() && !is_freed,
        tears: is_inside && !is_freed && !Outline::of(board.tiles(from)).has_one_number(),
        is_early: if onto.is_empty() { is_outdone() } else { is_apart(board, &piece) },
        ignores_freed_joker: freed.is_some_and(|joker| joker.row != goal.row),
        changes_row: last_row != Some(goal.row),
        is_from_rack: source == RACK,
        count: Reverse(piece.len()),
    }
}
