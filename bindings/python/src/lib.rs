//! `rummicore._core`: converts between Python and the core, and states no rule of its own.

mod batch;
mod convert;
mod enums;
mod errors;
mod game;
mod interrupt;
mod meld;
mod parallel;
mod picture;
mod play;
mod rules;
mod sequence;
mod solver;
mod table;
mod tile;
mod verdict;

use pyo3::prelude::*;

/// The native half of rummicore. It is private: import from `rummicore`.
#[pymodule(gil_used = false)]
mod _core {
    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::batch::{pack_turns, turn_codes};
    #[pymodule_export]
    use crate::game::draft::{opening_points, sort_by_number, tidy};
    #[pymodule_export]
    use crate::game::log::{origins, played};
    #[pymodule_export]
    use crate::game::referee::Referee;
    #[pymodule_export]
    use crate::game::score::{PyStandings, check_scores, expand_seed, score_racks};
    #[pymodule_export]
    use crate::meld::{PyMeld, PyReading, is_valid_meld, read_meld};
    #[pymodule_export]
    use crate::rules::PyRules;
    #[pymodule_export]
    use crate::solver::{PyMove, best_move, best_moves, partition};
    #[pymodule_export]
    use crate::table::PyTable;
    #[pymodule_export]
    use crate::tile::{PyTile, parse_tiles};
    #[pymodule_export]
    use crate::verdict::{PyVerdict, check_turn};
}
