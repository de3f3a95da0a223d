// Solves positions with known values, and has the turn check judge each move.

#include "known.h"

static void solve(rummi_workspace *workspace, size_t size, const rummi_rules *rules,
                  const known_move *known, const rummi_search *search) {
    const rummi_position *position = &known->position;
    rummi_move move;
    OK(rummi_move_find(workspace, size, rules, position, search, &move, message));
    CHECK(move.found == (known->tiles > 0));
    if (!move.found) return;

    uint32_t cost;
    OK(rummi_rack_price(rules, RUMMI_SPAN(move.played), &cost, message));
    CHECK(move.optimal);
    CHECK(search->goal == RUMMI_GOAL_COST ? cost == known->cost : move.played.len == known->tiles);
    CHECK(!search->keep_table || move.kept == known->kept);

    const rummi_turn turn = {position->table, position->rack, RUMMI_SPAN(move.table),
                             position->opened};
    rummi_reason reason;
    OK(rummi_turn_check(rules, &turn, &reason, message));
    CHECK(reason == RUMMI_REASON_OK);
}

void test_solver(rummi_workspace *workspace, size_t size) {
    rummi_rules rules;
    rummi_search search;
    OK(rummi_rules_init(&rules, sizeof rules));
    for (size_t index = 0; index < known_move_count; index++) {
        OK(rummi_search_init(&search, sizeof search));
        solve(workspace, size, &rules, &known_moves[index], &search);
        search.goal = RUMMI_GOAL_COST;
        solve(workspace, size, &rules, &known_moves[index], &search);
        if (index % 4 != 0) continue; // Emulated, keep_table is slow.
        search.goal = RUMMI_GOAL_TILES;
        search.keep_table = true;
        solve(workspace, size, &rules, &known_moves[index], &search);
    }
    for (size_t index = 0; index < known_partition_count; index++) {
        const known_partition *known = &known_partitions[index];
        bool found;
        rummi_table table;
        OK(rummi_tiles_partition(workspace, size, &rules, known->tiles, &search, &found, &table,
                                 message));
        CHECK(found == known->splits && (found ? table.len >= known->tiles.len : table.len == 0));
    }
}
