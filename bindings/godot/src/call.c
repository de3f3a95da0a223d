#include "call.h"

#include <stdarg.h>
#include <stdio.h>

// The statuses that GDScript can cause. Any other is a bug.
static const char *const ERRORS[] = {
    [RUMMI_BAD_ENUM] = "bad_value",
    [RUMMI_BAD_TILE] = "bad_tile",
    [RUMMI_TOO_LARGE] = "too_large",
    [RUMMI_BAD_UTF8] = "bad_notation",
    [RUMMI_BAD_NOTATION] = "bad_notation",
    [RUMMI_INVALID_RULES] = "invalid_rules",
    [RUMMI_INVALID_PLAYERS] = "invalid_players",
    [RUMMI_INVALID_POSITION] = "invalid_position",
    [RUMMI_BAD_SNAPSHOT] = "bad_snapshot",
    [RUMMI_NO_SUCH_SEAT] = "no_such_seat",
    [RUMMI_GAME_OVER] = "game_over",
    [RUMMI_STALE_ACTION] = "stale_action",
    [RUMMI_NOT_YOUR_TURN] = "not_your_turn",
    [RUMMI_TIME_EXPIRED] = "time_expired",
    [RUMMI_ILLEGAL_MOVE] = "illegal_move",
    [RUMMI_SEARCH_LIMIT] = "search_limit",
};

bool ok(Call *call, rummi_status status) {
    if (status == RUMMI_OK) return true;
    bool named = (size_t)status < sizeof ERRORS / sizeof *ERRORS && ERRORS[status];
    call->error = named ? ERRORS[status] : "internal_error";
    return false;
}

bool fail(Call *call, rummi_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(call->message.text, sizeof call->message.text, format, values);
    va_end(values);
    return ok(call, status);
}

bool wrong_type(Call *call, const char *what, const char *wanted, const Variant *value) {
    char given[32];
    type_name(value, given, sizeof given);
    fail(call, RUMMI_BAD_ENUM, "%s must be %s, not %s", what, wanted, given);
    call->error = "wrong_type";
    return false;
}

void *allocate(Call *call, size_t size) {
    void *memory = engine.mem_alloc(size);
    if (!memory) fail(call, RUMMI_TOO_LARGE, "there is no memory for %zu bytes", size);
    return memory;
}

void put(Call *call, const char *key, Variant value) { dictionary_put(&call->answer, key, value); }

Variant finish(Call *call) {
    if (call->error) {
        variant_free(call->answer);
        call->answer = of_type(TYPE(DICTIONARY));
        put(call, "error", of_name(call->error));
    }
    put(call, "message", of_text(call->message.text));
    return call->answer;
}

Variant of_tiles(const rummi_tiles *tiles) { return of_bytes(tiles->data, tiles->len); }

Variant of_table(rummi_span table) {
    Variant rows = of_type(TYPE(ARRAY));
    for (size_t start = 0, end = 0; table.len > 0 && end <= table.len; end++) {
        if (end < table.len && table.data[end] != RUMMI_BREAK) continue;
        array_push(&rows, of_bytes(table.data + start, end - start));
        start = end + 1;
    }
    return rows;
}

Variant of_place(rummi_place place) {
    return of_vector2i(place.row == RUMMI_RACK ? -1 : place.row, place.index);
}
