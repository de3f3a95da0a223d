// Judges turns with known reasons, in full and with their messages.

#include "known.h"

void test_turns(void) {
    rummi_rules rules;
    OK(rummi_rules_init(&rules, sizeof rules));
    for (const known_turn *known = known_turns; known < known_turns + known_turn_count; known++) {
        rummi_reason reason;
        OK(rummi_turn_check(&rules, &known->turn, &reason, NULL));
        CHECK(reason == known->reason);

        rummi_verdict verdict;
        OK(rummi_turn_explain(&rules, &known->turn, &verdict, message));
        CHECK(verdict.reason == known->reason && (!message || message->text[0]));
        if (reason == RUMMI_REASON_INVALID_MELD) {
            rummi_reading reading;
            OK(rummi_meld_read(&rules, RUMMI_SPAN(verdict.tiles), &reading, message));
            CHECK(reading.problem == verdict.problem && reading.problem != RUMMI_PROBLEM_NONE);
        }
    }
}
