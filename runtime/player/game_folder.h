/* What an export writes and its player looks for. */
#pragma once

/* Beside the player. Its name is fixed, so that the player's may change. */
#define SW_GAME_PACK "game.swpack"
