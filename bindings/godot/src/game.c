// Games to and from their snapshots, and what a seat may know of one.

#include "game.h"

#include "methods.h"
#include "read.h"
#include "rules.h"

bool with_game(Call *call, bool (*work)(Call *call, rummi_game *game)) {
    rummi_game *game = allocate(call, rummi_game_size());
    if (!game) return false;
    bool done = work(call, game);
    engine.mem_free(game);
    return done;
}

bool load_game(Call *call, rummi_game *game) {
    Bytes saved;
    return read_bytes(call, "the saved game", call->arguments[0], RUMMI_BAD_SNAPSHOT, &saved) &&
           ok(call, rummi_game_load(game, rummi_game_size(), RUMMI_SPAN(saved), &call->message));
}

bool put_snapshot(Call *call, const rummi_game *game) {
    uint8_t room[RUMMI_MAX_SNAPSHOT];
    rummi_buffer snapshot = RUMMI_BUFFER(room);
    if (!ok(call, rummi_game_save(game, &snapshot, &call->message))) return false;
    put(call, "snapshot", of_bytes(room, snapshot.len));
    return true;
}

static bool put_rules(Call *call, rummi_game *game) {
    rummi_rules rules;
    if (!load_game(call, game) || !ok(call, rummi_rules_init(&rules, sizeof rules)) ||
        !ok(call, rummi_game_get_rules(game, &rules, &call->message))) {
        return false;
    }
    put(call, "rules", of_rules(&rules));
    return true;
}

bool game_rules(Call *call) { return with_game(call, put_rules); }

static void put_seats(Call *call, const rummi_view *view) {
    Variant rack_sizes = of_type(TYPE(PACKED_INT32_ARRAY));
    Variant scores = of_type(TYPE(PACKED_INT32_ARRAY));
    Variant opened = of_type(TYPE(ARRAY)), resigned = of_type(TYPE(ARRAY));
    for (uint32_t seat = 0; seat < view->players; seat++) {
        array_push(&rack_sizes, of_int(view->rack_sizes[seat]));
        array_push(&scores, of_int(view->result.scores[seat]));
        array_push(&opened, of_bool(view->opened[seat]));
        array_push(&resigned, of_bool(view->resigned[seat]));
    }
    put(call, "rack_sizes", rack_sizes);
    put(call, "scores", scores);
    put(call, "opened", opened);
    put(call, "resigned", resigned);
}

static bool put_view(Call *call, rummi_game *game) {
    rummi_millis now;
    rummi_seat seat;
    rummi_view view;
    if (!load_game(call, game) || !read_int(call, "the clock's time", call->arguments[1], &now) ||
        !read_seat(call, call->arguments[2], &seat) ||
        !ok(call, rummi_game_view(game, seat, now, &view, &call->message))) {
        return false;
    }
    put(call, "seat", of_int(view.seat));
    put(call, "current", of_int(view.current));
    put(call, "revision", of_int(view.revision));
    put(call, "pool_size", of_int(view.pool_size));
    put(call, "paused", of_bool(view.clock == RUMMI_CLOCK_PAUSED));
    if (view.clock != RUMMI_CLOCK_OFF) {
        put(call, "time_left", of_float((double)view.time_left / 1000));
    }
    put(call, "rack", of_tiles(&view.rack));
    put(call, "table", of_table(RUMMI_SPAN(view.table)));
    put(call, "is_over", of_bool(view.result.ending != RUMMI_ENDING_NONE));
    put(call, "ending", of_name(rummi_ending_name(view.result.ending)));
    put(call, "winner", of_int(view.result.winner));
    put_seats(call, &view);
    return true;
}

bool game_view(Call *call) { return with_game(call, put_view); }
