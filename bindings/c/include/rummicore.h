/* rummicore: a Rummikub rules engine and exact solver. MIT licence.
 *
 * This file is generated from bindings/c/src by `make c-header`. It is C99 and C++11.
 *
 * Memory     is yours. The library allocates nothing, keeps no pointer to an argument, and has no
 *            global state. You give it the time and the seed.
 * Threads    may share whatever a function takes as const. A game that is being changed, or a
 *            workspace, is for one thread at a time.
 * Failure    is a status other than RUMMI_OK. A call that fails changes nothing but its message
 *            and, if a buffer is too small, that buffer's `needed`.
 * Messages   go to the last argument, which may be null. It gets the cause of a failure or the
 *            words of a verdict, and otherwise "".
 * Pointers   may be null only where that is said, or with a length of 0. No output may overlap
 *            another argument (RUMMI_OVERLAP); inputs may overlap each other.
 * Growth     only adds. A struct that starts with `size` is filled by its init function and may
 *            gain fields at its end, so a program keeps working with later libraries. Other
 *            structs keep their size; `reserved` is written as zeros and may gain a meaning.
 */

#ifndef RUMMICORE_H
#define RUMMICORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A numbered tile, and its parts. A joker has neither part. */
#define RUMMI_TILE(color, number) ((rummi_tile)(32 * (color) + (number)))
#define RUMMI_TILE_COLOR(tile) ((rummi_color)((tile) / 32))
#define RUMMI_TILE_NUMBER(tile) ((tile) % 32)

/* Initialises a rummi_buffer with an array, not a pointer. */
#define RUMMI_BUFFER(array) {(array), sizeof(array), 0, 0}

/* A rummi_span of what a rummi_buffer, rummi_tiles or rummi_table holds. */
#ifdef __cplusplus
#define RUMMI_SPAN(held) (rummi_span{static_cast<const uint8_t *>((held).data), (held).len})
#else
#define RUMMI_SPAN(held) ((rummi_span){(const uint8_t *)(held).data, (held).len})
#endif

/* As the length of text: up to its NUL. */
#define RUMMI_TO_NUL SIZE_MAX

#ifdef __cplusplus
extern "C" {
#endif

// ---- What a call returns ------------------------------------------------------------------------

// `RUMMI_OK`, or why a call failed. A number is never reused, and later releases may add more.
typedef int32_t rummi_status;

// The call succeeded.
#define RUMMI_OK 0
// A pointer is null.
#define RUMMI_NULL_POINTER 1
// A pointer is not aligned for its type.
#define RUMMI_MISALIGNED 2
// An output overlaps another argument.
#define RUMMI_OVERLAP 3
// A buffer, or the memory for a game or workspace, is too small.
#define RUMMI_BUFFER_TOO_SMALL 4
// A game or an option struct has not been set up.
#define RUMMI_UNINITIALIZED 5
// The size is not that of the struct in any header that this library knows.
#define RUMMI_BAD_SIZE 6
// A number is none of the constants for its type.
#define RUMMI_BAD_ENUM 7
// A byte stands for no tile.
#define RUMMI_BAD_TILE 8
// The input is past a limit.
#define RUMMI_TOO_LARGE 9
// The text is not UTF-8.
#define RUMMI_BAD_UTF8 10
// The text cannot be read as tiles.
#define RUMMI_BAD_NOTATION 11
// The rules make no game.
#define RUMMI_INVALID_RULES 12
// The rules cannot seat or deal to so many players.
#define RUMMI_INVALID_PLAYERS 13
// The position cannot occur under the rules.
#define RUMMI_INVALID_POSITION 14
// The scores are not those of a game.
#define RUMMI_INVALID_SCORES 15
// The bytes are not a sound snapshot.
#define RUMMI_BAD_SNAPSHOT 16
// The bytes are not packed turns.
#define RUMMI_BAD_PACKED_TURNS 17
// The game has no such seat.
#define RUMMI_NO_SUCH_SEAT 18
// The game is over.
#define RUMMI_GAME_OVER 19
// The action is for another revision.
#define RUMMI_STALE_ACTION 20
// It is another seat's turn, or this seat has resigned.
#define RUMMI_NOT_YOUR_TURN 21
// The turn's time has run out: call rummi_game_tick.
#define RUMMI_TIME_EXPIRED 22
// The rules do not allow this table.
#define RUMMI_ILLEGAL_MOVE 23
// The search spent its budget before it had an answer.
#define RUMMI_SEARCH_LIMIT 24
// The library has a bug. A game that the call was changing must be set up again.
#define RUMMI_INTERNAL_ERROR 25

// A status in English, for any number. The text is static. A `rummi_message` says more.
const char *rummi_status_message(rummi_status status);

// ---- Words for people ---------------------------------------------------------------------------

// The bytes in a `rummi_message`, its NUL included.
#define RUMMI_MESSAGE_SIZE 512

// English for a person to read. Its wording may change between releases. In a bare-metal
// library built without `MESSAGES=1`, it is always empty.
typedef struct rummi_message {
    // UTF-8, ended by a NUL.
    char text[RUMMI_MESSAGE_SIZE];
} rummi_message;

// ---- Tiles, and the memory that holds them ------------------------------------------------------

// A tile: `RUMMI_TILE(color, number)`, or `RUMMI_JOKER`. Sorted as bytes, tiles go by colour and
// then number, with jokers last.
typedef uint8_t rummi_tile;

// The joker.
#define RUMMI_JOKER 255

// The byte between two rows of a table.
#define RUMMI_BREAK 0

// A colour. A box has the first `rummi_rules.colors` of them.
typedef int32_t rummi_color;

#define RUMMI_COLOR_BLACK 0
#define RUMMI_COLOR_BLUE 1
#define RUMMI_COLOR_ORANGE 2
#define RUMMI_COLOR_RED 3
#define RUMMI_COLOR_GREEN 4
#define RUMMI_COLOR_MAGENTA 5
#define RUMMI_COLOR_WHITE 6
#define RUMMI_COLOR_CYAN 7

// The highest number on a tile, and so the most tiles in a meld.
#define RUMMI_MAX_NUMBER 26
// The most tiles in a box.
#define RUMMI_MAX_BOX 255
// The most bytes in a table of valid melds from one box.
#define RUMMI_MAX_LAID 382
// The most tiles in a table or rack that is given to the library.
#define RUMMI_MAX_TILES 1024
// The most bytes, tiles and breaks together, in a table that is given to the library.
#define RUMMI_MAX_TABLE_BYTES 2048

// A yes or no that the library reads: anything but 0 is yes.
typedef uint32_t rummi_flag;

// Bytes that the library reads during one call: a rack or meld (tiles), a table (tiles, with
// `RUMMI_BREAK` between rows, which may be empty), a snapshot or packed turns.
typedef struct rummi_span {
    // May be null if `len` is 0.
    const uint8_t *data;
    size_t len;
} rummi_span;

// Room for an output whose length depends on the input. Set `data` and `capacity`, as
// `RUMMI_BUFFER` does. `RUMMI_BUFFER_TOO_SMALL` sets `needed` and nothing else.
typedef struct rummi_buffer {
    // May be null if `capacity` is 0, to ask for the size.
    void *data;
    size_t capacity;
    // How many bytes were written, not counting the NUL after text.
    size_t len;
    // The least `capacity` that the output takes, counting that NUL.
    size_t needed;
} rummi_buffer;

// Tiles that the library gives. `RUMMI_SPAN` hands them back.
typedef struct rummi_tiles {
    uint8_t len;
    rummi_tile data[RUMMI_MAX_BOX];
} rummi_tiles;

// A table that the library gives, with no empty rows. `RUMMI_SPAN` hands it back.
typedef struct rummi_table {
    uint16_t len;
    // Tiles, with `RUMMI_BREAK` between melds.
    uint8_t data[RUMMI_MAX_LAID];
} rummi_table;

// ---- Rule sheets --------------------------------------------------------------------------------

// A published rule sheet.
typedef int32_t rummi_preset;

// The Korean sheet, with the box of 106 tiles.
#define RUMMI_PRESET_STANDARD 0
// The English sheet.
#define RUMMI_PRESET_CLASSIC 1
// The box of 160 tiles, for up to six players.
#define RUMMI_PRESET_XP 2

// The settings of a rule sheet. Start with `rummi_rules_init`.
typedef struct rummi_rules {
    // Set by `rummi_rules_init`.
    uint32_t size;
    // Tiles run from 1 to this.
    uint32_t numbers;
    // How many colours the box has.
    uint32_t colors;
    // Copies of each numbered tile.
    uint32_t copies;
    // Jokers in the box.
    uint32_t jokers;
    // The shortest meld.
    uint32_t min_meld;
    // The most players; the fewest is 2.
    uint32_t max_players;
    // Tiles dealt to each player.
    uint32_t rack_size;
    // The least value of a player's first play.
    uint32_t opening_points;
    // If not, the opener may play once more on the same clock.
    rummi_flag opening_ends_turn;
    // If so, a run must be laid rising or falling, each joker in the place it fills.
    rummi_flag strict_order;
    // What a joker left on a rack costs.
    uint32_t joker_penalty;
    // The milliseconds for a turn, or 0 for no clock.
    uint32_t turn_millis;
    // Tiles drawn when time runs out.
    uint32_t timeout_draw;
    // Tiles drawn on giving up a rearrangement.
    uint32_t failed_turn_draw;
} rummi_rules;

// Fills in the standard rules. `size` is `sizeof(rummi_rules)`.
rummi_status rummi_rules_init(rummi_rules *rules, size_t size);

// Changes every setting of initialised rules to that of a preset.
rummi_status rummi_rules_reset(rummi_rules *rules,
                               rummi_preset preset,
                               rummi_message *message);

// `RUMMI_INVALID_RULES` if the settings make no game; the message names the field. Every function
// that takes rules makes this check.
rummi_status rummi_rules_check(const rummi_rules *rules, rummi_message *message);

// ---- Tiles as text ------------------------------------------------------------------------------

// Reads a table, such as "r4 r5 J | k7 b7 o7" or "red 4-6, kbo7", from up to 64 KiB of UTF-8.
// `len` is in bytes, or `RUMMI_TO_NUL`. A buffer of `RUMMI_MAX_TABLE_BYTES` always suffices.
rummi_status rummi_table_parse(const char *text,
                               size_t len,
                               rummi_buffer *table,
                               rummi_message *message);

// Reads a rack or a meld in the same way, leaving out any breaks. A buffer of `RUMMI_MAX_TILES`
// always suffices.
rummi_status rummi_tiles_parse(const char *text,
                               size_t len,
                               rummi_buffer *tiles,
                               rummi_message *message);

// Writes a table, a rack or a meld in the notation, with a NUL after it. Four bytes of text for
// each byte of the table, and one more, always suffice.
rummi_status rummi_table_format(rummi_span table,
                                rummi_buffer *text,
                                rummi_message *message);

// ---- Runs and groups ----------------------------------------------------------------------------

// The kind of a meld.
typedef int32_t rummi_meld_kind;

// The tiles form no meld.
#define RUMMI_MELD_KIND_NONE -1
// Consecutive numbers in one colour.
#define RUMMI_MELD_KIND_RUN 0
// One number in different colours.
#define RUMMI_MELD_KIND_GROUP 1

// What is wrong with a meld.
typedef int32_t rummi_problem;

// The meld is valid.
#define RUMMI_PROBLEM_NONE 0
// It has fewer than `min_meld` tiles.
#define RUMMI_PROBLEM_TOO_SHORT 1
// It is longer than the box has colours, or numbers.
#define RUMMI_PROBLEM_TOO_LONG 2
// It has a tile of a kind that the box lacks.
#define RUMMI_PROBLEM_NOT_IN_BOX 3
// It has neither one number nor one colour.
#define RUMMI_PROBLEM_MIXED 4
// A group has a colour twice.
#define RUMMI_PROBLEM_REPEATED_COLOR 5
// A run has a number twice.
#define RUMMI_PROBLEM_REPEATED_NUMBER 6
// A run lacks more tiles than it has jokers.
#define RUMMI_PROBLEM_GAP 7
// Under `strict_order`, a run is laid neither rising nor falling.
#define RUMMI_PROBLEM_OUT_OF_ORDER 8

// How a meld reads.
typedef struct rummi_reading {
    // `RUMMI_PROBLEM_NONE` if the meld is valid.
    rummi_problem problem;
    rummi_meld_kind kind;
    // The sum of the faces' numbers, or 0 for an invalid meld.
    int32_t points;
    // What each tile of a valid meld stands for, in the meld's order; then zeros.
    rummi_tile faces[RUMMI_MAX_NUMBER];
    uint32_t reserved[4];
} rummi_reading;

// Gives a meld's best reading. An invalid meld is an answer, not a failure: the status is
// `RUMMI_OK`, the reading has its problem, and the message tells a player what is wrong.
rummi_status rummi_meld_read(const rummi_rules *rules,
                             rummi_span meld,
                             rummi_reading *reading,
                             rummi_message *message);

// ---- Judging one play ---------------------------------------------------------------------------

// The first rule that a play breaks.
typedef int32_t rummi_reason;

// The play is legal.
#define RUMMI_REASON_OK 0
// Table and rack together hold a tile, or more copies of one, than the box has.
#define RUMMI_REASON_IMPOSSIBLE_POSITION 1
// A tile left the table.
#define RUMMI_REASON_TABLE_TILE_MISSING 2
// A new tile on the table did not come from the rack.
#define RUMMI_REASON_TILE_NOT_IN_RACK 3
// No rack tile was added.
#define RUMMI_REASON_NOTHING_PLAYED 4
// A meld of the new table is neither run nor group.
#define RUMMI_REASON_INVALID_MELD 5
// The player has not opened, and an old meld no longer stands with exactly its tiles.
#define RUMMI_REASON_OPENING_TOUCHES_TABLE 6
// The player has not opened, and the new melds are worth too little.
#define RUMMI_REASON_OPENING_TOO_LOW 7
// Among packed turns only: the record could not be read.
#define RUMMI_REASON_MALFORMED 8

// A play to be judged.
typedef struct rummi_turn {
    // The table before the play. Its melds are not judged.
    rummi_span before;
    // The player's rack before the play.
    rummi_span rack;
    // The table after the play.
    rummi_span after;
    // Whether the player has opened in an earlier play.
    rummi_flag opened;
} rummi_turn;

// All that a display or a translation needs to know of a judged play.
typedef struct rummi_verdict {
    rummi_reason reason;
    // For `RUMMI_REASON_INVALID_MELD`, what is wrong with it; else `RUMMI_PROBLEM_NONE`.
    rummi_problem problem;
    // That meld's row in `after`, from 0 and counting empty rows; else -1.
    int32_t meld_index;
    // What an opening is worth, if it is legal or only too low; else -1.
    int32_t points;
    // The tiles at fault: a meld as it was laid, and other tiles sorted. Of more tiles than any
    // box holds, this and `played` have the first `RUMMI_MAX_BOX`.
    rummi_tiles tiles;
    // The tiles that `after` has and `before` lacks, sorted.
    rummi_tiles played;
    uint32_t reserved[8];
} rummi_verdict;

// Judges a play. An illegal one is an answer, not a failure: the status is `RUMMI_OK`, and the
// message is the verdict in words for the player. It is fastest with no message.
rummi_status rummi_turn_check(const rummi_rules *rules,
                              const rummi_turn *turn,
                              rummi_reason *reason,
                              rummi_message *message);

// As `rummi_turn_check`, with the details.
rummi_status rummi_turn_explain(const rummi_rules *rules,
                                const rummi_turn *turn,
                                rummi_verdict *verdict,
                                rummi_message *message);

// ---- Many turns in one buffer -------------------------------------------------------------------

// Packs `count` turns into one buffer, in the format of Python's `pack_turns`.
rummi_status rummi_turns_pack(const rummi_turn *turns,
                              size_t count,
                              rummi_buffer *packed,
                              rummi_message *message);

// Judges packed turns, and writes a `rummi_reason` for each as one byte. A bad record is
// `RUMMI_REASON_MALFORMED` and spoils no other; only a bad header is `RUMMI_BAD_PACKED_TURNS`.
rummi_status rummi_turns_check(const rummi_rules *rules,
                               rummi_span packed,
                               rummi_buffer *reasons,
                               rummi_message *message);

// ---- Best moves and partitions ------------------------------------------------------------------

// Scratch memory of your own, aligned to `rummi_workspace_align()`, as memory from `malloc` is.
// It needs no set-up, and nothing carries over from one call to the next. Even a call that fails
// may write to it.
typedef struct rummi_workspace rummi_workspace;

// What a workspace's address must be a multiple of. It is never more than `max_align_t` has.
size_t rummi_workspace_align(void);

// The `least` bytes of workspace for these rules, and how many are `ample`. Less than ample may
// be slower, never wrong. Either output may be null. The sizes may differ between releases.
rummi_status rummi_workspace_size(const rummi_rules *rules,
                                  size_t *least,
                                  size_t *ample,
                                  rummi_message *message);

// What a best move is best at.
typedef int32_t rummi_goal;

// Playing the most tiles.
#define RUMMI_GOAL_TILES 0
// Shedding the largest rack cost.
#define RUMMI_GOAL_COST 1

// How to search. Start with `rummi_search_init`.
typedef struct rummi_search {
    // Set by `rummi_search_init`.
    uint32_t size;
    // The default is `RUMMI_GOAL_TILES`.
    rummi_goal goal;
    // Among the best moves, take one that leaves the most old melds whole, and leave those in
    // their places, as suits a hint. The default is not to.
    rummi_flag keep_table;
    // The budget. No position from the standard box is known to come near the default.
    uint64_t max_nodes;
} rummi_search;

// Fills in the defaults. `size` is `sizeof(rummi_search)`.
rummi_status rummi_search_init(rummi_search *search, size_t size);

// What a player faces.
typedef struct rummi_position {
    rummi_span table;
    rummi_span rack;
    // Whether the player has opened.
    rummi_flag opened;
} rummi_position;

// A legal play, or that there is none.
typedef struct rummi_move {
    // If not, it is proved that nothing can be played, and the rest is zeros.
    bool found;
    // Whether the move is proved best. It is not if the search spent its budget.
    bool optimal;
    // How many old melds still stand with exactly their tiles.
    uint32_t kept;
    // The tiles that it takes from the rack, sorted.
    rummi_tiles played;
    // The table after it, for `rummi_game_play` and `rummi_steps_list`.
    rummi_table table;
    uint32_t reserved[8];
} rummi_move;

// Finds the best legal play, working in `size` bytes at `workspace`. Its value is promised, but
// not which of equal moves it is. With the budget spent, it is the best so far or, if there is
// none, `RUMMI_SEARCH_LIMIT`. `RUMMI_INVALID_POSITION` if there are tiles that the box lacks, or
// the table's own tiles form no valid table.
rummi_status rummi_move_find(rummi_workspace *workspace,
                             size_t size,
                             const rummi_rules *rules,
                             const rummi_position *position,
                             const rummi_search *search,
                             rummi_move *best,
                             rummi_message *message);

// Lays all the tiles in valid melds. If that cannot be done, `found` is false and the table empty.
// Of `search`, only `max_nodes` matters. Failures are as for `rummi_move_find`.
rummi_status rummi_tiles_partition(rummi_workspace *workspace,
                                   size_t size,
                                   const rummi_rules *rules,
                                   rummi_span tiles,
                                   const rummi_search *search,
                                   bool *found,
                                   rummi_table *table,
                                   rummi_message *message);

// ---- Whole games --------------------------------------------------------------------------------

// One game, as its referee knows it: `rummi_game_size()` bytes of your own, aligned to
// `rummi_game_align()`, as memory from `malloc` is. `rummi_game_deal`, `rummi_game_arrange` or
// `rummi_game_load` sets it up. It holds no pointers and needs no clean-up, so `memcpy` copies it.
// Store or send only its snapshot.
typedef struct rummi_game rummi_game;

// A seat, from 0.
typedef int32_t rummi_seat;

// In place of a seat: a spectator, or nobody in particular.
#define RUMMI_NO_SEAT -1

// The most players under any rules.
#define RUMMI_MAX_PLAYERS 8

// A time in milliseconds, from any origin that you keep to for the whole game.
typedef int64_t rummi_millis;

// How many bytes a game takes. It may differ between releases.
size_t rummi_game_size(void);

// What a game's address must be a multiple of. It is never more than `max_align_t` has.
size_t rummi_game_align(void);

// ---- Scores and ranks ---------------------------------------------------------------------------

// How a game ended.
typedef int32_t rummi_ending;

// The game is not over.
#define RUMMI_ENDING_NONE -1
// The winner emptied their rack.
#define RUMMI_ENDING_OUT 0
// Every active player passed in a row.
#define RUMMI_ENDING_BLOCKED 1
// Everyone but the winner resigned.
#define RUMMI_ENDING_RESIGNED 2

// What a match is ranked by.
typedef int32_t rummi_rank_by;

// The total score.
#define RUMMI_RANK_BY_POINTS 0
// Games won, and then the total score.
#define RUMMI_RANK_BY_WINS 1

// The result of a game.
typedef struct rummi_result {
    rummi_ending ending;
    // `RUMMI_NO_SEAT` until the game is over.
    rummi_seat winner;
    // By seat, and 0 past the last seat. They sum to zero.
    int32_t scores[RUMMI_MAX_PLAYERS];
    uint32_t reserved[4];
} rummi_result;

// The state of a match, by seat.
typedef struct rummi_standings {
    int64_t totals[RUMMI_MAX_PLAYERS];
    // Games won.
    uint32_t wins[RUMMI_MAX_PLAYERS];
    // From 1. Equal players share a rank: 1, 1, 3.
    uint32_t ranks[RUMMI_MAX_PLAYERS];
    uint32_t reserved[8];
} rummi_standings;

// What a rack costs if the game ends now: its numbers, plus `joker_penalty` for each joker.
rummi_status rummi_rack_price(const rummi_rules *rules,
                              rummi_span rack,
                              uint32_t *cost,
                              rummi_message *message);

// Scores the racks left at the end of a game, one a player. One empty rack went out; with none,
// the game was blocked.
rummi_status rummi_racks_score(const rummi_rules *rules,
                               const rummi_span *racks,
                               uint32_t players,
                               rummi_result *result,
                               rummi_message *message);

// Adds up the results of so many `games`, and ranks the players. For scores entered by hand, set
// `winner` to `RUMMI_NO_SEAT`, and the highest won. The result of a game that is not over is
// `RUMMI_INVALID_SCORES`.
rummi_status rummi_match_rank(const rummi_rules *rules,
                              uint32_t players,
                              const rummi_result *results,
                              size_t games,
                              rummi_rank_by rank_by,
                              rummi_standings *standings,
                              rummi_message *message);

// ---- Seeds, and the start of a game -------------------------------------------------------------

// What decides every shuffle of a game, the same in every language and release. Whoever knows it
// knows the pool, so for play between people fill it from the system's source of randomness.
typedef struct rummi_seed {
    uint8_t bytes[32];
} rummi_seed;

// The middle of a game, for `rummi_game_arrange`. Start with `rummi_layout_init`.
typedef struct rummi_layout {
    // Set by `rummi_layout_init`.
    uint32_t size;
    // How many seats there are. The default is 2.
    uint32_t players;
    // Whose turn it is. The default is 0.
    rummi_seat current;
    // If not, which is the default, the pool is the rest of the box, shuffled.
    rummi_flag has_pool;
    // Who has opened, by seat. The default is nobody.
    rummi_flag opened[RUMMI_MAX_PLAYERS];
    // Valid melds.
    rummi_span table;
    // A rack a seat, none of them empty.
    rummi_span racks[RUMMI_MAX_PLAYERS];
    // With `has_pool`: the pool in drawing order, the other tiles being out of play.
    rummi_span pool;
} rummi_layout;

// The seed that a number stands for, as in Python's `Game(seed=number)`. A player can guess it.
rummi_seed rummi_seed_expand(uint64_t number);

// The seed for a match's game of this index, from 0, as in Python's `Match`.
rummi_seed rummi_seed_derive(rummi_seed match_seed, uint32_t index);

// Shuffles and deals a game into `size` bytes at `game`, and starts its clock. If `first` is
// `RUMMI_NO_SEAT`, the seed picks who starts; the deal is the same.
rummi_status rummi_game_deal(rummi_game *game,
                             size_t size,
                             const rummi_rules *rules,
                             uint32_t players,
                             rummi_seat first,
                             rummi_seed seed,
                             rummi_millis now,
                             rummi_message *message);

// Fills in the defaults. `size` is `sizeof(rummi_layout)`.
rummi_status rummi_layout_init(rummi_layout *layout, size_t size);

// Sets a game up from a position, in `size` bytes at `game`, with a full turn on its clock.
rummi_status rummi_game_arrange(rummi_game *game,
                                size_t size,
                                const rummi_rules *rules,
                                const rummi_layout *layout,
                                rummi_seed seed,
                                rummi_millis now,
                                rummi_message *message);

// ---- The ways in which a game moves on ----------------------------------------------------------

// What happened in a game.
typedef int32_t rummi_event_kind;

// Nothing happened: no timeout was due, or the clock was already as asked.
#define RUMMI_EVENT_KIND_NONE -1
// A player laid tiles.
#define RUMMI_EVENT_KIND_PLAY 0
// A player drew: one tile, or none from an empty pool or straight after opening.
#define RUMMI_EVENT_KIND_DRAW 1
// A player gave up a rearrangement, and drew the penalty.
#define RUMMI_EVENT_KIND_GIVE_UP 2
// A player's time ran out, and they drew the penalty.
#define RUMMI_EVENT_KIND_TIMEOUT 3
// A player left the game.
#define RUMMI_EVENT_KIND_RESIGN 4
// The clock was stopped.
#define RUMMI_EVENT_KIND_PAUSE 5
// The clock was started again.
#define RUMMI_EVENT_KIND_RESUME 6

// As `expect`: act whatever the game's revision is.
#define RUMMI_ANY_REVISION 4294967295

// What an action did. It is safe to show to every player.
typedef struct rummi_event {
    rummi_event_kind kind;
    // Who acted or ran out of time. For a pause or resume, whose clock it is.
    rummi_seat seat;
    // The game's revision after the event.
    uint32_t revision;
    // How many tiles were drawn. They are the last so many of `rack` in that seat's view.
    uint32_t drawn;
    rummi_millis time;
    // The tiles laid from the rack, sorted.
    rummi_tiles played;
    // The table after the event. `rummi_table_trace` tells where its tiles came from.
    rummi_table table;
    uint32_t reserved[8];
} rummi_event;

// Lays `after` as the new table.
//
// For this and the other actions, `expect` is the revision that the action is meant for, so that
// a retry never acts twice, or `RUMMI_ANY_REVISION`; and `event` may be null. Refusals come in
// this order: `RUMMI_NO_SUCH_SEAT`, `RUMMI_GAME_OVER`, `RUMMI_STALE_ACTION`,
// `RUMMI_NOT_YOUR_TURN`, `RUMMI_TIME_EXPIRED`, `RUMMI_ILLEGAL_MOVE`. The last has the verdict as
// its message, and `rummi_turn_explain` has the details. The player may then try again.
rummi_status rummi_game_play(rummi_game *game,
                             rummi_seat seat,
                             uint32_t expect,
                             rummi_millis now,
                             rummi_span after,
                             rummi_event *event,
                             rummi_message *message);

// Draws a tile and ends the turn. A player who has just opened takes none.
rummi_status rummi_game_draw(rummi_game *game,
                             rummi_seat seat,
                             uint32_t expect,
                             rummi_millis now,
                             rummi_event *event,
                             rummi_message *message);

// Gives up a rearrangement: the table is put back, and the player draws `failed_turn_draw`.
//
// `restored` is null, or the table as far as the player could put it back. That is for a table of
// real tiles; never offer it to a remote player, who could wreck the game with it.
rummi_status rummi_game_give_up(rummi_game *game,
                                rummi_seat seat,
                                uint32_t expect,
                                rummi_millis now,
                                const rummi_span *restored,
                                rummi_event *event,
                                rummi_message *message);

// Leaves the game, on any player's turn and whatever the clock says.
rummi_status rummi_game_resign(rummi_game *game,
                               rummi_seat seat,
                               uint32_t expect,
                               rummi_millis now,
                               rummi_event *event,
                               rummi_message *message);

// Applies one timeout, if one is due; nothing else ever does. Otherwise the event's kind is
// `RUMMI_EVENT_KIND_NONE`. `restored` is as for `rummi_game_give_up`.
rummi_status rummi_game_tick(rummi_game *game,
                             rummi_millis now,
                             const rummi_span *restored,
                             rummi_event *event,
                             rummi_message *message);

// Stops the clock, if it is running. Players may still act.
rummi_status rummi_game_pause(rummi_game *game,
                              rummi_millis now,
                              rummi_event *event,
                              rummi_message *message);

// Starts the clock again, if it is paused.
rummi_status rummi_game_resume(rummi_game *game,
                               rummi_millis now,
                               rummi_event *event,
                               rummi_message *message);

// ---- What a seat may know -----------------------------------------------------------------------

// The state of a turn's clock.
typedef int32_t rummi_clock;

// The rules have no clock, or the game is over.
#define RUMMI_CLOCK_OFF 0
#define RUMMI_CLOCK_RUNNING 1
#define RUMMI_CLOCK_PAUSED 2

// A game as one seat or a spectator sees it: no seed, no pool and no other rack.
typedef struct rummi_view {
    // Whose view it is, or `RUMMI_NO_SEAT`.
    rummi_seat seat;
    uint32_t players;
    // Whose turn it is.
    rummi_seat current;
    // How many events there have been.
    uint32_t revision;
    uint32_t pool_size;
    rummi_clock clock;
    // While the clock runs, the last moment at which an action is in time; else 0.
    rummi_millis deadline;
    // Unless the clock is off, the time left for the turn; else 0.
    rummi_millis time_left;
    // How many tiles each seat holds.
    uint8_t rack_sizes[RUMMI_MAX_PLAYERS];
    // Who has opened, by seat.
    bool opened[RUMMI_MAX_PLAYERS];
    // Who has resigned, by seat.
    bool resigned[RUMMI_MAX_PLAYERS];
    // Its `ending` is `RUMMI_ENDING_NONE` until the game is over.
    rummi_result result;
    // The seat's tiles, in the order in which it got them; none for a spectator.
    rummi_tiles rack;
    // The melds, in the order in which they were laid.
    rummi_table table;
    uint32_t reserved[8];
} rummi_view;

// Copies out what `seat` may know at this time. `RUMMI_NO_SEAT` is a spectator.
rummi_status rummi_game_view(const rummi_game *game,
                             rummi_seat seat,
                             rummi_millis now,
                             rummi_view *view,
                             rummi_message *message);

// Changes every setting of initialised `rules` to that of the game.
rummi_status rummi_game_get_rules(const rummi_game *game,
                                  rummi_rules *rules,
                                  rummi_message *message);

// ---- Saved games --------------------------------------------------------------------------------

// Room for any snapshot that this release writes.
#define RUMMI_MAX_SNAPSHOT 512

// Writes the whole game, seed and pool included, so keep it from the players. The bytes are the
// same on every machine, and the same as those of Python's `Game.to_bytes`.
rummi_status rummi_game_save(const rummi_game *game,
                             rummi_buffer *snapshot,
                             rummi_message *message);

// Checks all of a snapshot, and sets its game up in `size` bytes at `game`. A running clock has
// kept running: pause before saving where it should not, or where the time restarts at boot.
rummi_status rummi_game_load(rummi_game *game,
                             size_t size,
                             rummi_span snapshot,
                             rummi_message *message);

// ---- Where the tiles of a new table came from ---------------------------------------------------

// As the row of a `rummi_place`: the rack.
#define RUMMI_RACK 255

// A place on a table, both numbers from 0. Empty rows of a table that you give are not counted.
typedef struct rummi_place {
    // The meld, or `RUMMI_RACK`.
    uint8_t row;
    // The tile within the meld; 0 for the rack.
    uint8_t index;
} rummi_place;

// One tile's way to its place.
typedef struct rummi_origin {
    rummi_tile tile;
    rummi_place source;
    rummi_place target;
} rummi_origin;

// An origin for each tile of a table, as laid.
typedef struct rummi_origins {
    uint8_t len;
    rummi_origin data[RUMMI_MAX_BOX];
} rummi_origins;

// Tells where each tile of `after` was, on `before` or on the rack, so that a display can move it.
// Among alike tiles it keeps whole melds whole. `RUMMI_TOO_LARGE` if a table has more than
// `RUMMI_MAX_BOX` tiles, or a row more than `RUMMI_MAX_NUMBER`.
rummi_status rummi_table_trace(rummi_span before,
                               rummi_span after,
                               rummi_origins *origins,
                               rummi_message *message);

// ---- A play as steps that a person can follow ---------------------------------------------------

// What a step does, as a player would put it.
typedef int32_t rummi_step_kind;

// Tiles from the rack begin a row.
#define RUMMI_STEP_KIND_LAY 0
// Tiles from the rack go into a row.
#define RUMMI_STEP_KIND_ADD 1
// One end of a row becomes a row of its own.
#define RUMMI_STEP_KIND_SPLIT 2
// A whole row goes into another.
#define RUMMI_STEP_KIND_JOIN 3
// Tiles of the table go elsewhere in any other way.
#define RUMMI_STEP_KIND_MOVE 4
// Tiles go next to a joker to take its place. A later step moves the joker.
#define RUMMI_STEP_KIND_REPLACE 5

// Lifts some neighbouring tiles from a row, or takes some from the rack, and puts them down
// together. Rows keep their numbers from step to step: one that is emptied stays, and a step may
// name a row past the last, which then exists with all before it.
typedef struct rummi_step {
    // The other fields mean the same for every kind.
    rummi_step_kind kind;
    // Where the first of the tiles lies.
    rummi_place source;
    // The place that it is to have, read once the tiles have been lifted.
    rummi_place target;
    // From left to right.
    rummi_tiles tiles;
    uint32_t reserved[4];
} rummi_step;

// Writes the steps from `before` to `after`, such as a move's table, as an array of `rummi_step`.
// There are `len / sizeof(rummi_step)` of them, and at most twice as many as `after` has tiles.
// `RUMMI_ILLEGAL_MOVE` if `after` lacks a tile of `before`, or is larger than a valid table.
rummi_status rummi_steps_list(rummi_span before,
                              rummi_span after,
                              rummi_buffer *steps,
                              rummi_message *message);

// Writes the same steps in English, such as "split r3-8 after r5". Each is a line that ends in
// '\n', and a NUL follows the last.
rummi_status rummi_steps_format(rummi_span before,
                                rummi_span after,
                                rummi_buffer *text,
                                rummi_message *message);

// ---- Names, and the library's version -----------------------------------------------------------

// The library's version, such as "1.2.3". The text is static.
const char *rummi_library_version(void);

// A colour's name, such as "red". Like every name below, it is static, it is the same in each
// language binding and release, and it is "" for a `_NONE` or an unknown number.
const char *rummi_color_name(rummi_color color);

// "run" or "group".
const char *rummi_meld_kind_name(rummi_meld_kind kind);

// A problem's name, such as "too_short".
const char *rummi_problem_name(rummi_problem problem);

// A reason's name, such as "ok" or "invalid_meld".
const char *rummi_reason_name(rummi_reason reason);

// The name of a kind of event, such as "give_up".
const char *rummi_event_kind_name(rummi_event_kind kind);

// "out", "blocked" or "resigned".
const char *rummi_ending_name(rummi_ending ending);

// The name of a kind of step, such as "split".
const char *rummi_step_kind_name(rummi_step_kind kind);

#ifdef __cplusplus
}
#endif

#endif /* RUMMICORE_H */
