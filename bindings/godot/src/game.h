// A game that lives for one call.

#ifndef GAME_H
#define GAME_H

#include "call.h"

// Does `work` on memory for a game.
bool with_game(Call *call, bool (*work)(Call *call, rummi_game *game));

// Sets the game up from the snapshot that is the call's first argument.
bool load_game(Call *call, rummi_game *game);

// Adds the game's `snapshot` to the answer.
bool put_snapshot(Call *call, const rummi_game *game);

#endif
