// The static methods of RummiNative, with their arguments. Only the add-on's scripts call them.
//
// They keep no state. A game goes in and comes out as its snapshot, which the library checks, so
// nothing that a script holds can break the extension, and any thread may call.

#ifndef METHODS_H
#define METHODS_H

#include "call.h"

#define METHODS(X)                                                                                 \
    X(rules_classic, 0)                                                                            \
    X(rules_xp, 0)                                                                                 \
    X(rules_check, 1)  /* rules */                                                                 \
    X(table_parse, 1)  /* table */                                                                 \
    X(table_format, 1) /* table */                                                                 \
    X(meld_read, 2)    /* rules, meld */                                                           \
    X(turn_check, 5)   /* rules, before, rack, after, opened */                                    \
    X(move_find, 7)    /* rules, table, rack, opened, goal, keep_table, max_nodes */               \
    X(game_deal, 5)    /* rules, seed, now, players, first */                                      \
    X(game_arrange, 8) /* rules, seed, now, table, racks, opened, current, pool */                 \
    X(game_rules, 1)   /* snapshot */                                                              \
    X(game_view, 3)    /* snapshot, now, seat */                                                   \
    X(game_play, 5)    /* snapshot, now, seat, expect, after */                                    \
    X(game_draw, 4)    /* snapshot, now, seat, expect */                                           \
    X(game_give_up, 5) /* snapshot, now, seat, expect, restored */                                 \
    X(game_resign, 4)  /* snapshot, now, seat, expect */                                           \
    X(game_tick, 3)    /* snapshot, now, restored */                                               \
    X(game_pause, 2)   /* snapshot, now */                                                         \
    X(game_resume, 2)  /* snapshot, now */

#define X(name, argument_count) bool name(Call *call);
METHODS(X)
#undef X

#endif
