//! Best moves and partitions.

use core::slice;

use rummicore::rules::Rules;
use rummicore::solver::{self, Goal, Move, Position, SolveError, Solver};
use rummicore::table::Table;
use rummicore::turn;

use crate::bytes::{rummi_flag, rummi_span, rummi_table, rummi_tiles};
use crate::call::{Call, Result};
use crate::message::rummi_message;
use crate::options::{self, Options};
use crate::rules::rummi_rules;
use crate::status::*;

/// Scratch memory of your own, aligned to `rummi_workspace_align()`, as memory from `malloc` is.
/// It needs no set-up, and nothing carries over from one call to the next. Even a call that fails
/// may write to it.
pub struct rummi_workspace(());

/// What a workspace's address must be a multiple of. It is never more than `max_align_t` has.
#[unsafe(no_mangle)]
pub extern "C" fn rummi_workspace_align() -> usize {
    align_of::<u64>()
}

/// The `least` bytes of workspace for these rules, and how many are `ample`. Less than ample may
/// be slower, never wrong. Either output may be null. The sizes may differ between releases.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_workspace_size(
    rules: *const rummi_rules,
    least: *mut usize,
    ample: *mut usize,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let outputs =
            [call.optional_output("least", least)?, call.optional_output("ample", ample)?];
        let rules = call.rules(rules)?;
        let words = [solver::least_words(&rules), solver::ample_words(&rules)];
        for (output, words) in outputs.into_iter().zip(words) {
            if let Some(output) = output {
                output.set(words * size_of::<u64>());
            }
        }
        Ok(())
    })
}

/// What a best move is best at.
pub type rummi_goal = i32;

/// Playing the most tiles.
pub const RUMMI_GOAL_TILES: rummi_goal = 0;
/// Shedding the largest rack cost.
pub const RUMMI_GOAL_COST: rummi_goal = 1;

/// How to search. Start with `rummi_search_init`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct rummi_search {
    /// Set by `rummi_search_init`.
    pub size: u32,
    /// The default is `RUMMI_GOAL_TILES`.
    pub goal: rummi_goal,
    /// Among the best moves, take one that leaves the most old melds whole, and leave those in
    /// their places, as suits a hint. The default is not to.
    pub keep_table: rummi_flag,
    /// The budget. No position from the standard box is known to come near the default.
    pub max_nodes: u64,
}

// SAFETY: it holds only numbers, and ends with the widest of them.
unsafe impl Options for rummi_search {
    const DEFAULT: Self = Self {
        size: size_of::<Self>() as u32,
        goal: RUMMI_GOAL_TILES,
        keep_table: 0,
        max_nodes: solver::DEFAULT_MAX_NODES,
    };
}

/// Fills in the defaults. `size` is `sizeof(rummi_search)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_search_init(search: *mut rummi_search, size: usize) -> rummi_status {
    options::init(search, size)
}

/// What a player faces.
#[repr(C)]
pub struct rummi_position {
    pub table: rummi_span,
    pub rack: rummi_span,
    /// Whether the player has opened.
    pub opened: rummi_flag,
}

/// A legal play, or that there is none.
#[repr(C)]
pub struct rummi_move {
    /// If not, it is proved that nothing can be played, and the rest is zeros.
    pub found: bool,
    /// Whether the move is proved best. It is not if the search spent its budget.
    pub optimal: bool,
    /// How many old melds still stand with exactly their tiles.
    pub kept: u32,
    /// The tiles that it takes from the rack, sorted.
    pub played: rummi_tiles,
    /// The table after it, for `rummi_game_play` and `rummi_steps_list`.
    pub table: rummi_table,
    pub reserved: [u32; 8],
}

impl rummi_move {
    #[inline(never)]
    fn set(&mut self, rules: &Rules, before: Table<'_>, found: &Move) {
        let after = found.table.as_table();
        (self.found, self.optimal) = (true, found.optimal);
        self.kept = turn::kept_melds(rules, before, after) as u32;
        found.played.iter().for_each(|tile| self.played.push(tile));
        self.table.set(after);
    }
}

impl Call {
    /// The solver writes each word before it reads it, so the memory need not be initialised.
    #[allow(clippy::mut_from_ref)] // The reference is to the caller's memory, claimed just once.
    unsafe fn workspace(&self, start: *mut rummi_workspace, size: usize) -> Result<&mut [u64]> {
        self.claim("workspace", start.cast(), size, align_of::<u64>())?;
        Ok(slice::from_raw_parts_mut(start.cast(), size / size_of::<u64>()))
    }

    unsafe fn search(&self, search: *const rummi_search) -> Result<solver::Options> {
        let rummi_search { goal, keep_table, max_nodes, .. } = self.options("search", search)?;
        let goal = match goal {
            RUMMI_GOAL_TILES => Goal::Tiles,
            RUMMI_GOAL_COST => Goal::Cost,
            _ => return Err(self.bad_enum("goal", goal)),
        };
        Ok(solver::Options { goal, keep_table: keep_table != 0, max_nodes })
    }

    fn solver<'a>(&self, rules: &'a Rules, workspace: &'a mut [u64]) -> Result<Solver<'a>> {
        Solver::new(rules, workspace).map_err(|error| self.unsolved(error))
    }

    fn unsolved(&self, error: SolveError) -> rummi_status {
        let status = match error {
            SolveError::Impossible(_) | SolveError::InvalidTable => RUMMI_INVALID_POSITION,
            SolveError::SearchLimit => RUMMI_SEARCH_LIMIT,
            SolveError::MemoryTooSmall(_) => RUMMI_BUFFER_TOO_SMALL,
        };
        self.fail(status, &error)
    }
}

/// Finds the best legal play, working in `size` bytes at `workspace`. Its value is promised, but
/// not which of equal moves it is. With the budget spent, it is the best so far or, if there is
/// none, `RUMMI_SEARCH_LIMIT`. `RUMMI_INVALID_POSITION` if there are tiles that the box lacks, or
/// the table's own tiles form no valid table.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_move_find(
    workspace: *mut rummi_workspace,
    size: usize,
    rules: *const rummi_rules,
    position: *const rummi_position,
    search: *const rummi_search,
    best: *mut rummi_move,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let (workspace, best) = (call.workspace(workspace, size)?, call.output("best", best)?);
        let (rules, given) = (call.rules(rules)?, call.input("position", position)?);
        let position = Position {
            table: call.table("table", given.table)?,
            rack: call.tiles("rack", given.rack)?,
            opened: given.opened != 0,
        };
        match &call.solver(&rules, workspace)?.best_move(&position, &call.search(search)?) {
            Ok(Some(found)) => best.zeroed().set(&rules, position.table, found),
            Ok(None) => _ = best.zeroed(),
            Err(error) => return Err(call.unsolved(*error)),
        }
        Ok(())
    })
}

/// Lays all the tiles in valid melds. If that cannot be done, `found` is false and the table empty.
/// Of `search`, only `max_nodes` matters. Failures are as for `rummi_move_find`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_tiles_partition(
    workspace: *mut rummi_workspace,
    size: usize,
    rules: *const rummi_rules,
    tiles: rummi_span,
    search: *const rummi_search,
    found: *mut bool,
    table: *mut rummi_table,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let workspace = call.workspace(workspace, size)?;
        let (found, table) = (call.output("found", found)?, call.output("table", table)?);
        let (rules, tiles) = (call.rules(rules)?, call.tiles("tiles", tiles)?);
        let laid = call.solver(&rules, workspace)?.partition(tiles, call.search(search)?.max_nodes);
        let laid = laid.as_ref().map_err(|error| call.unsolved(*error))?;
        found.set(laid.is_some());
        table.zeroed().set(laid.as_ref().map(|laid| laid.as_table()).unwrap_or_default());
        Ok(())
    })
}
