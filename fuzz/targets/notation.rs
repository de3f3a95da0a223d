//! Any text is read or refused, and what is read survives being written and read again.

#![no_main]

use rummicore::notation::{self, MAX_TEXT_BYTES};
use rummicore::table::{MAX_TABLE_BYTES, MAX_TILES, Table};
use rummicore::tile::Tile;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let answer = read(&text);
    agrees_with_the_full_reader(&text, &answer);
    agrees_with_the_tile_readers(&text, &answer);
    match answer {
        Ok(table) => {
            reads_back(Table::from_bytes(&table).unwrap());
            needs_exactly_its_room(&text, &table);
        }
        // The message must fit a `rummi_message`, and be safe on a terminal.
        Err(message) => assert!(message.len() < 512 && !message.contains(char::is_control)),
    }
    if let Ok(table) = Table::from_bytes(bytes) {
        reads_back(table);
    }
    let text = nearly_as_written(bytes);
    agrees_with_the_full_reader(&text, &read(&text));
});

/// A word a byte. Changes to text seldom leave it close enough to try the fast path's edges.
fn nearly_as_written(bytes: &[u8]) -> String {
    let odd = ["|", "|", "|", "", "r0", "r27", "r01", "j", "||", "r", "r100", "J\0"];
    let word = |&byte: &u8| match Tile::from_byte(byte) {
        Some(tile) => tile.to_string(),
        None => odd[usize::from(byte) % odd.len()].to_owned(),
    };
    bytes.iter().map(word).collect::<Vec<_>>().join(" ")
}

type Answer = Result<Vec<u8>, String>;

fn read(text: &str) -> Answer {
    let mut out = [0; MAX_TABLE_BYTES];
    let table = notation::read_table(text, &mut out).map_err(|error| error.to_string())?;
    assert!(!table.has_empty_row());
    Ok(table.as_bytes().to_vec())
}

/// A byte-order mark means nothing, but only the full reader takes one.
fn agrees_with_the_full_reader(text: &str, answer: &Answer) {
    let marked = format!("\u{FEFF}{text}");
    if marked.len() <= MAX_TEXT_BYTES {
        assert_eq!(&read(&marked), answer);
    }
}

fn agrees_with_the_tile_readers(text: &str, answer: &Answer) {
    let tiles = answer.clone().map(|table| Table::from_bytes(&table).unwrap().tiles().collect());
    let mut out = [0; MAX_TILES];
    let flat = notation::read_tiles(text, &mut out).map_err(|error| error.to_string());
    assert_eq!(flat.map(<[_]>::to_vec), tiles);
    let only = tiles.ok().filter(|tiles| tiles.len() == 1).map(|tiles| tiles[0]);
    assert_eq!(notation::read_tile(text).map_err(|error| error.to_string()).ok(), only);
}

fn reads_back(table: Table<'_>) {
    let text = table.to_string();
    let answer = read(&text);
    agrees_with_the_full_reader(&text, &answer);
    assert!(Table::from_bytes(&answer.unwrap()).unwrap().melds().eq(table.melds()));
}

fn needs_exactly_its_room(text: &str, table: &[u8]) {
    let mut out = vec![0; table.len()];
    assert_eq!(notation::read_table(text, &mut out).unwrap().as_bytes(), table);
    if let Some((_, short)) = out.split_last_mut() {
        assert!(notation::read_table(text, short).unwrap_err().is_too_large());
    }
}
