//! Saved games.

use rummicore::game::{Game, MAX_SNAPSHOT};

use super::rummi_game;
use crate::bytes::{rummi_buffer, rummi_span};
use crate::call::Call;
use crate::message::rummi_message;
use crate::status::{RUMMI_BAD_SNAPSHOT, rummi_status};

/// Room for any snapshot that this release writes.
pub const RUMMI_MAX_SNAPSHOT: usize = 512;

const _: () = assert!(RUMMI_MAX_SNAPSHOT >= MAX_SNAPSHOT);

/// Writes the whole game, seed and pool included, so keep it from the players. The bytes are the
/// same on every machine, and the same as those of Python's `Game.to_bytes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_game_save(
    game: *const rummi_game,
    snapshot: *mut rummi_buffer,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let snapshot = call.buffer("snapshot", snapshot)?;
        let game = call.stored::<Game>(game.cast())?;
        game.write_snapshot(snapshot.take(game.snapshot_len())?);
        Ok(())
    })
}

/// Checks all of a snapshot, and sets its game up in `size` bytes at `game`. A running clock has
/// kept running: pause before saving where it should not, or where the time restarts at boot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_game_load(
    game: *mut rummi_game,
    size: usize,
    snapshot: rummi_span,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let game = call.vacancy(game.cast(), size)?;
        let loaded = Game::from_snapshot(call.bytes("snapshot", snapshot)?);
        loaded
            .as_ref()
            .map(|loaded| game.fill(loaded))
            .map_err(|error| call.fail(RUMMI_BAD_SNAPSHOT, error))
    })
}
