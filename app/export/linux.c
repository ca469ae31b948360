/* A Linux game: the kit's player, or without one the player that was built with the editor. */
#include "app/export/game.h"

#include "app/export/libraries.h"

#define PLAYER "sparkwire-player"

enum { ICON_SIDE = 256 };

/* From the running program's folder: in the build tree, and installed. */
static const char *const PLAYER_PLACES[] = {"../runtime/player/" PLAYER,
                                            SW_INSTALLED_PLAYER_FOLDER "/" PLAYER};

static bool read_own_player(SwBuffer *content, SwError *err)
{
    char *player = NULL;
    for (int i = 0; !player && i < SW_COUNT(PLAYER_PLACES); i++)
        player = sw_find_beside_program(PLAYER_PLACES[i]);
    bool done = player ? sw_file_read(player, SIZE_MAX, content, err)
                       : sw_error_set(err, SW_ERROR_MISSING, "", 0,
                                      "the program that plays exported games is missing; from "
                                      "Sparkwire's folder it is neither at %s nor at %s. Build or "
                                      "install Sparkwire again",
                                      PLAYER_PLACES[0], PLAYER_PLACES[1]);
    free(player);
    return done;
}

bool sw_add_linux_files(SwBundle *bundle, const SwGame *game, const SwKit *kit, SwError *err)
{
    SwBuffer *program = sw_bundle_add(bundle, game->file_name, SW_FILE_PROGRAM);
    bool done = kit->state == SW_KIT_READY
                    ? sw_kit_read(kit, "player", program, err)
                    : read_own_player(program, err) && sw_bundle_add_libraries(bundle, err);
    /* For launchers: a Linux program has no place for one inside. */
    char *icon = sw_format("%s-icon.png", game->file_name);
    sw_icon_write_png(&game->icon, ICON_SIDE, sw_bundle_add(bundle, icon, SW_FILE_PLAIN));
    free(icon);
    return done;
}
