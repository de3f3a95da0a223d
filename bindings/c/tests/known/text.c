// Takes each known turn through the notation, packing, tracing and steps.

#include "known.h"

static void write_and_read(rummi_span table) {
    static char letters[4 * RUMMI_MAX_LAID + 1];
    static uint8_t bytes[RUMMI_MAX_LAID];
    rummi_buffer text = RUMMI_BUFFER(letters), read = RUMMI_BUFFER(bytes);
    OK(rummi_table_format(table, &text, message));
    OK(rummi_table_parse(letters, RUMMI_TO_NUL, &read, message));
    CHECK(same_bytes(RUMMI_SPAN(read), table));
    CHECK(rummi_tiles_parse("r4 bk7", 6, &read, message) == RUMMI_BAD_NOTATION);
}

static void pack_and_check(const rummi_rules *rules, const known_turn *known) {
    static uint8_t bytes[2 * RUMMI_MAX_LAID];
    uint8_t reason[1];
    rummi_buffer packed = RUMMI_BUFFER(bytes), reasons = RUMMI_BUFFER(reason);
    OK(rummi_turns_pack(&known->turn, 1, &packed, message));
    OK(rummi_turns_check(rules, RUMMI_SPAN(packed), &reasons, message));
    CHECK(reasons.len == 1 && reason[0] == known->reason);
}

static void trace(const rummi_turn *turn) {
    static rummi_origins origins;
    OK(rummi_table_trace(turn->before, turn->after, &origins, message));
    size_t from_rack = 0;
    for (size_t index = 0; index < origins.len; index++) {
        from_rack += origins.data[index].source.row == RUMMI_RACK;
    }
    CHECK(from_rack > 0 && from_rack <= turn->rack.len);
}

static void list_steps(const rummi_turn *turn) {
    static rummi_step listed[64];
    static char letters[4096];
    rummi_buffer steps = RUMMI_BUFFER(listed), text = RUMMI_BUFFER(letters);
    OK(rummi_steps_list(turn->before, turn->after, &steps, message));
    OK(rummi_steps_format(turn->before, turn->after, &text, message));
    size_t lines = 0;
    for (const char *letter = letters; *letter; letter++) lines += *letter == '\n';
    CHECK(lines > 0 && lines * sizeof(rummi_step) == steps.len);
}

void test_text_and_batches(void) {
    rummi_rules rules;
    OK(rummi_rules_init(&rules, sizeof rules));
    for (const known_turn *known = known_turns; known < known_turns + known_turn_count; known++) {
        pack_and_check(&rules, known);
        if (known->reason == RUMMI_REASON_OK) {
            write_and_read(known->turn.after);
            trace(&known->turn);
            list_steps(&known->turn);
        }
    }
}
