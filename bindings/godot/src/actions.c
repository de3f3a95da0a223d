// The ways in which a game moves on. The answer is the event, and the new snapshot if there is one.

#include "game.h"
#include "methods.h"
#include "read.h"

typedef struct Action {
    rummi_millis now;
    rummi_seat seat;
    uint32_t expect;
    // The table before the action.
    rummi_table before;
    Bytes table;
    rummi_span span;
    // Null, or `span`.
    const rummi_span *restored;
    rummi_event event;
} Action;

static bool begin(Call *call, rummi_game *game, Action *action) {
    rummi_view view;
    if (!load_game(call, game) ||
        !read_int(call, "the clock's time", call->arguments[1], &action->now) ||
        !ok(call, rummi_game_view(game, RUMMI_NO_SEAT, action->now, &view, &call->message))) {
        return false;
    }
    action->before = view.table;
    return true;
}

static bool begin_for_seat(Call *call, rummi_game *game, Action *action) {
    int64_t expect;
    if (!begin(call, game, action) || !read_seat(call, call->arguments[2], &action->seat) ||
        !read_within(call, "the revision", call->arguments[3], -1, RUMMI_ANY_REVISION - 1,
                     RUMMI_STALE_ACTION, &expect)) {
        return false;
    }
    action->expect = expect < 0 ? RUMMI_ANY_REVISION : (uint32_t)expect;
    return true;
}

static bool read_restored(Call *call, const Variant *value, Action *action) {
    action->restored = NULL;
    if (type_of(value) == TYPE(NIL)) return true;
    if (!read_table(call, "restored", value, &action->table)) return false;
    action->span = RUMMI_SPAN(action->table);
    action->restored = &action->span;
    return true;
}

static bool put_origins(Call *call, const Action *action) {
    rummi_origins origins;
    if (!ok(call, rummi_table_trace(RUMMI_SPAN(action->before), RUMMI_SPAN(action->event.table),
                                    &origins, &call->message))) {
        return false;
    }
    Variant places = of_type(TYPE(ARRAY));
    for (size_t i = 0; i < origins.len; i++) array_push(&places, of_place(origins.data[i].source));
    put(call, "origins", places);
    return true;
}

static bool end(Call *call, const rummi_game *game, const Action *action, rummi_status status) {
    const rummi_event *event = &action->event;
    if (!ok(call, status)) return false;
    if (event->kind == RUMMI_EVENT_KIND_NONE) return true;
    put(call, "kind", of_name(rummi_event_kind_name(event->kind)));
    put(call, "seat", of_int(event->seat));
    put(call, "revision", of_int(event->revision));
    put(call, "time", of_int(event->time));
    put(call, "drawn", of_int(event->drawn));
    put(call, "played", of_tiles(&event->played));
    put(call, "table", of_table(RUMMI_SPAN(event->table)));
    return put_origins(call, action) && put_snapshot(call, game);
}

static bool play(Call *call, rummi_game *game) {
    Action a;
    return begin_for_seat(call, game, &a) &&
           read_table(call, "after", call->arguments[4], &a.table) &&
           end(call, game, &a,
               rummi_game_play(game, a.seat, a.expect, a.now, RUMMI_SPAN(a.table), &a.event,
                               &call->message));
}

static bool draw(Call *call, rummi_game *game) {
    Action a;
    return begin_for_seat(call, game, &a) &&
           end(call, game, &a,
               rummi_game_draw(game, a.seat, a.expect, a.now, &a.event, &call->message));
}

static bool give_up(Call *call, rummi_game *game) {
    Action a;
    return begin_for_seat(call, game, &a) && read_restored(call, call->arguments[4], &a) &&
           end(call, game, &a,
               rummi_game_give_up(game, a.seat, a.expect, a.now, a.restored, &a.event,
                                  &call->message));
}

static bool resign(Call *call, rummi_game *game) {
    Action a;
    return begin_for_seat(call, game, &a) &&
           end(call, game, &a,
               rummi_game_resign(game, a.seat, a.expect, a.now, &a.event, &call->message));
}

static bool tick(Call *call, rummi_game *game) {
    Action a;
    return begin(call, game, &a) && read_restored(call, call->arguments[2], &a) &&
           end(call, game, &a, rummi_game_tick(game, a.now, a.restored, &a.event, &call->message));
}

static bool stop_clock(Call *call, rummi_game *game) {
    Action a;
    return begin(call, game, &a) &&
           end(call, game, &a, rummi_game_pause(game, a.now, &a.event, &call->message));
}

static bool start_clock(Call *call, rummi_game *game) {
    Action a;
    return begin(call, game, &a) &&
           end(call, game, &a, rummi_game_resume(game, a.now, &a.event, &call->message));
}

bool game_play(Call *call) { return with_game(call, play); }
bool game_draw(Call *call) { return with_game(call, draw); }
bool game_give_up(Call *call) { return with_game(call, give_up); }
bool game_resign(Call *call) { return with_game(call, resign); }
bool game_tick(Call *call) { return with_game(call, tick); }
bool game_pause(Call *call) { return with_game(call, stop_clock); }
bool game_resume(Call *call) { return with_game(call, start_clock); }
