//! Where the tiles of a new table came from.

use core::iter;

use rummicore::game::{Origins, Place};

use crate::bytes::{RUMMI_MAX_BOX, rummi_span, rummi_tile};
use crate::call::Call;
use crate::message::rummi_message;
use crate::status::{RUMMI_TOO_LARGE, rummi_status};

/// As the row of a `rummi_place`: the rack.
pub const RUMMI_RACK: u8 = 255;

/// A place on a table, both numbers from 0. Empty rows of a table that you give are not counted.
#[repr(C)]
pub struct rummi_place {
    /// The meld, or `RUMMI_RACK`.
    pub row: u8,
    /// The tile within the meld; 0 for the rack.
    pub index: u8,
}

/// One tile's way to its place.
#[repr(C)]
pub struct rummi_origin {
    pub tile: rummi_tile,
    pub source: rummi_place,
    pub target: rummi_place,
}

/// An origin for each tile of a table, as laid.
#[repr(C)]
pub struct rummi_origins {
    pub len: u8,
    pub data: [rummi_origin; RUMMI_MAX_BOX],
}

impl From<Option<Place>> for rummi_place {
    fn from(place: Option<Place>) -> Self {
        let Place { row, index } = place.unwrap_or(Place { row: RUMMI_RACK, index: 0 });
        Self { row, index }
    }
}

/// Tells where each tile of `after` was, on `before` or on the rack, so that a display can move it.
/// Among alike tiles it keeps whole melds whole. `RUMMI_TOO_LARGE` if a table has more than
/// `RUMMI_MAX_BOX` tiles, or a row more than `RUMMI_MAX_NUMBER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rummi_table_trace(
    before: rummi_span,
    after: rummi_span,
    origins: *mut rummi_origins,
    message: *mut rummi_message,
) -> rummi_status {
    Call::run(message, |call| {
        let origins = call.output("origins", origins)?;
        let Some(pairs) = Origins::of(call.table("before", before)?, call.table("after", after)?)
        else {
            let why = "a table has more tiles than any box, or a row more than any meld";
            return Err(call.fail(RUMMI_TOO_LARGE, &why));
        };
        let origins = origins.zeroed();
        for (slot, (tile, source, target)) in iter::zip(&mut origins.data, pairs.iter()) {
            let (source, target) = (source.into(), Some(target).into());
            *slot = rummi_origin { tile: tile.byte(), source, target };
            origins.len += 1;
        }
        Ok(())
    })
}
