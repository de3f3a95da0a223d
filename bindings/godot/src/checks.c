// Notation, melds and the turn check.

#include "methods.h"
#include "read.h"
#include "rules.h"

bool table_parse(Call *call) {
    Bytes table;
    if (!read_table(call, "table", call->arguments[0], &table)) return false;
    put(call, "rows", of_table(RUMMI_SPAN(table)));
    return true;
}

bool table_format(Call *call) {
    Bytes table;
    char room[4 * RUMMI_MAX_TABLE_BYTES + 1];
    rummi_buffer text = RUMMI_BUFFER(room);
    if (!read_table(call, "tiles", call->arguments[0], &table) ||
        !ok(call, rummi_table_format(RUMMI_SPAN(table), &text, &call->message))) {
        return false;
    }
    put(call, "text", of_text(room));
    return true;
}

bool meld_read(Call *call) {
    rummi_rules rules;
    Bytes meld;
    rummi_reading reading;
    if (!read_rules(call, call->arguments[0], &rules) ||
        !read_tiles(call, "meld", call->arguments[1], &meld) ||
        !ok(call, rummi_meld_read(&rules, RUMMI_SPAN(meld), &reading, &call->message))) {
        return false;
    }
    bool valid = reading.problem == RUMMI_PROBLEM_NONE;
    put(call, "valid", of_bool(valid));
    put(call, "problem", of_name(rummi_problem_name(reading.problem)));
    put(call, "kind", of_name(rummi_meld_kind_name(reading.kind)));
    put(call, "points", of_int(reading.points));
    put(call, "faces", of_bytes(reading.faces, valid ? meld.len : 0));
    return true;
}

bool turn_check(Call *call) {
    rummi_rules rules;
    Bytes before, rack, after;
    rummi_flag opened;
    if (!read_rules(call, call->arguments[0], &rules) ||
        !read_table(call, "before", call->arguments[1], &before) ||
        !read_tiles(call, "rack", call->arguments[2], &rack) ||
        !read_table(call, "after", call->arguments[3], &after) ||
        !read_flag(call, "opened", call->arguments[4], &opened)) {
        return false;
    }
    rummi_turn turn = {RUMMI_SPAN(before), RUMMI_SPAN(rack), RUMMI_SPAN(after), opened};
    rummi_verdict verdict;
    if (!ok(call, rummi_turn_explain(&rules, &turn, &verdict, &call->message))) return false;
    put(call, "legal", of_bool(verdict.reason == RUMMI_REASON_OK));
    put(call, "reason", of_name(rummi_reason_name(verdict.reason)));
    put(call, "problem", of_name(rummi_problem_name(verdict.problem)));
    put(call, "meld_index", of_int(verdict.meld_index));
    put(call, "points", of_int(verdict.points));
    put(call, "tiles", of_tiles(&verdict.tiles));
    put(call, "played", of_tiles(&verdict.played));
    return true;
}
