//! The core's refusals as the package's exceptions.

use pyo3::prelude::*;
use rummicore::game::{Game, Refusal, Restoration, StateError};
use rummicore::meld;
use rummicore::rules::Rules;
use rummicore::table::Table;
use rummicore::tile::Spaced;
use rummicore::turn::Verdict;

use crate::errors::{GameOver, IllegalMove, InvalidValue, NotYourTurn, StaleAction, TimeExpired};
use crate::verdict::PyVerdict;

/// `table` is the one that the action named. No Python code runs here, so a lock may be held.
#[cold]
pub fn to_error(refusal: Refusal, game: &Game, table: Option<Table<'_>>) -> PyErr {
    let (message, table) = (refusal.to_string(), table.unwrap_or_default());
    match refusal {
        Refusal::NoSuchSeat { .. } => InvalidValue::new_err(message),
        Refusal::GameOver => GameOver::new_err(message),
        Refusal::Stale { .. } => StaleAction::new_err(message),
        Refusal::Resigned | Refusal::NotYourTurn { .. } => NotYourTurn::new_err(message),
        Refusal::TimeExpired => TimeExpired::new_err(message),
        Refusal::Illegal(_) => {
            IllegalMove::new_err((PyVerdict::of(game.rules(), &game.turn(table)),))
        }
        Refusal::BadRestoration(_) => {
            let restoration = Restoration::of(game.table());
            let turn = restoration.turn(table);
            let mut at_fault = Vec::new();
            Verdict::of(game.rules(), turn).for_each_tile(|tile| at_fault.push(tile));
            let message = format!("{message}, not {}", Spaced(&at_fault));
            IllegalMove::new_err((PyVerdict::of(game.rules(), &turn), message))
        }
    }
}

/// The error's message, with what is wrong with an invalid meld.
#[cold]
pub fn explain(error: StateError, rules: &Rules, table: Table<'_>) -> String {
    if let StateError::InvalidMeld(row) = error
        && let Some(Err(fault)) = table.rows().nth(row).map(|row| meld::read(rules, row))
    {
        return format!("on the table, {fault}");
    }
    error.to_string()
}
