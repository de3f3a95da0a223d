// The best move.

#include "methods.h"
#include "read.h"
#include "rules.h"
#include "steps.h"

static bool read_search(Call *call, rummi_search *search) {
    int64_t goal, max_nodes;
    if (!ok(call, rummi_search_init(search, sizeof *search)) ||
        !read_within(call, "goal", call->arguments[4], 0, INT32_MAX, RUMMI_BAD_ENUM, &goal) ||
        !read_flag(call, "keep_table", call->arguments[5], &search->keep_table) ||
        !read_within(call, "max_nodes", call->arguments[6], 0, INT64_MAX, RUMMI_BAD_ENUM,
                     &max_nodes)) {
        return false;
    }
    search->goal = (rummi_goal)goal;
    if (max_nodes > 0) search->max_nodes = (uint64_t)max_nodes;
    return true;
}

static bool solve(Call *call, const rummi_rules *rules, const rummi_position *position,
                  const rummi_search *search, rummi_move *best) {
    size_t size;
    if (!ok(call, rummi_workspace_size(rules, NULL, &size, &call->message))) return false;
    rummi_workspace *workspace = allocate(call, size);
    if (!workspace) return false;
    rummi_status status =
        rummi_move_find(workspace, size, rules, position, search, best, &call->message);
    engine.mem_free(workspace);
    return ok(call, status);
}

bool move_find(Call *call) {
    rummi_rules rules;
    Bytes table, rack;
    rummi_flag opened;
    rummi_search search;
    if (!read_rules(call, call->arguments[0], &rules) ||
        !read_table(call, "table", call->arguments[1], &table) ||
        !read_tiles(call, "rack", call->arguments[2], &rack) ||
        !read_flag(call, "opened", call->arguments[3], &opened) || !read_search(call, &search)) {
        return false;
    }
    rummi_position position = {RUMMI_SPAN(table), RUMMI_SPAN(rack), opened};
    rummi_move best;
    if (!solve(call, &rules, &position, &search, &best)) return false;
    put(call, "found", of_bool(best.found));
    put(call, "optimal", of_bool(best.optimal));
    put(call, "kept", of_int(best.kept));
    put(call, "played", of_tiles(&best.played));
    put(call, "table", of_table(RUMMI_SPAN(best.table)));
    return !best.found || put_steps(call, position.table, RUMMI_SPAN(best.table));
}
