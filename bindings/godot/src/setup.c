// The start of a game.

#include <string.h>

#include "game.h"
#include "methods.h"
#include "read.h"
#include "rules.h"

// The first three arguments of both ways to start.
typedef struct Start {
    rummi_rules rules;
    rummi_seed seed;
    rummi_millis now;
} Start;

static bool read_seed(Call *call, const Variant *value, rummi_seed *seed) {
    if (type_of(value) == TYPE(INT)) {
        *seed = rummi_seed_expand((uint64_t)as_int(value));
        return true;
    }
    if (type_of(value) != TYPE(PACKED_BYTE_ARRAY)) {
        return wrong_type(call, "a seed", "an int or a PackedByteArray", value);
    }
    Bytes bytes;
    if (!read_bytes(call, "the seed", value, RUMMI_BAD_ENUM, &bytes)) return false;
    if (bytes.len != sizeof seed->bytes) {
        return fail(call, RUMMI_BAD_ENUM, "a seed has %zu bytes, not %zu", sizeof seed->bytes,
                    bytes.len);
    }
    memcpy(seed->bytes, bytes.data, bytes.len);
    return true;
}

static bool read_start(Call *call, Start *start) {
    return read_rules(call, call->arguments[0], &start->rules) &&
           read_seed(call, call->arguments[1], &start->seed) &&
           read_int(call, "the clock's time", call->arguments[2], &start->now);
}

static bool deal(Call *call, rummi_game *game) {
    Start start;
    int64_t players;
    rummi_seat first;
    return read_start(call, &start) &&
           read_within(call, "players", call->arguments[3], 0, UINT32_MAX, RUMMI_INVALID_PLAYERS,
                       &players) &&
           read_seat(call, call->arguments[4], &first) &&
           ok(call, rummi_game_deal(game, rummi_game_size(), &start.rules, (uint32_t)players, first,
                                    start.seed, start.now, &call->message)) &&
           put_snapshot(call, game);
}

bool game_deal(Call *call) { return with_game(call, deal); }

static bool read_racks(Call *call, const Variant *list, Bytes *racks, rummi_layout *layout) {
    if (type_of(list) != TYPE(ARRAY)) return wrong_type(call, "racks", "an Array", list);
    bool read = true;
    Variant rack;
    uint32_t seat = 0;
    for (; read && array_get(list, seat, &rack); seat++) {
        read = seat < RUMMI_MAX_PLAYERS
                   ? read_tiles(call, "a rack", &rack, &racks[seat])
                   : fail(call, RUMMI_INVALID_PLAYERS, "no game has more than %d players",
                          RUMMI_MAX_PLAYERS);
        if (read) layout->racks[seat] = RUMMI_SPAN(racks[seat]);
        variant_free(rack);
    }
    layout->players = seat;
    return read;
}

static bool read_opened(Call *call, const Variant *list, rummi_layout *layout) {
    if (type_of(list) != TYPE(ARRAY)) return wrong_type(call, "opened", "an Array", list);
    bool read = true;
    Variant flag;
    uint32_t seat = 0;
    for (; read && seat <= layout->players && array_get(list, seat, &flag); seat++) {
        if (seat < layout->players) read = read_flag(call, "opened", &flag, &layout->opened[seat]);
        variant_free(flag);
    }
    return read && (seat == layout->players ||
                    fail(call, RUMMI_INVALID_POSITION, "opened needs one bool for each rack"));
}

static bool arrange(Call *call, rummi_game *game) {
    Start start;
    rummi_layout layout;
    Bytes table, racks[RUMMI_MAX_PLAYERS], pool = {0};
    bool has_pool = type_of(call->arguments[7]) != TYPE(NIL);
    if (!read_start(call, &start) || !ok(call, rummi_layout_init(&layout, sizeof layout)) ||
        !read_table(call, "table", call->arguments[3], &table) ||
        !read_racks(call, call->arguments[4], racks, &layout) ||
        !read_opened(call, call->arguments[5], &layout) ||
        !read_seat(call, call->arguments[6], &layout.current) ||
        (has_pool && !read_tiles(call, "pool", call->arguments[7], &pool))) {
        return false;
    }
    layout.table = RUMMI_SPAN(table);
    layout.has_pool = has_pool;
    layout.pool = RUMMI_SPAN(pool);
    return ok(call, rummi_game_arrange(game, rummi_game_size(), &start.rules, &layout, start.seed,
                                       start.now, &call->message)) &&
           put_snapshot(call, game);
}

bool game_arrange(Call *call) { return with_game(call, arrange); }
