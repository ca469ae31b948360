#include "app/export/export.h"

#include "app/export/libraries.h"
#include "core/base/path.h"
#include "core/project/check.h"
#include "runtime/player/game_folder.h"

#define PLAYER "sparkwire-player"

/* From the running program's folder: in the build tree, and installed. */
static const char *const PLAYER_PLACES[] = {"../runtime/player/" PLAYER,
                                            SW_INSTALLED_PLAYER_FOLDER "/" PLAYER};

static char *find_player(SwError *err)
{
    char *program = realpath("/proc/self/exe", NULL);
    char *folder = sw_path_folder(program ? program : "");
    char *player = NULL;
    for (int i = 0; !player && i < SW_COUNT(PLAYER_PLACES); i++) {
        char *place = sw_path_join(folder, PLAYER_PLACES[i]);
        player = realpath(place, NULL);
        free(place);
    }
    if (!player)
        sw_error_set(err, SW_ERROR_MISSING, "", 0,
                     "the program that plays exported games is missing; from %s it is neither at "
                     "%s nor at %s. Build or install Sparkwire again",
                     folder, PLAYER_PLACES[0], PLAYER_PLACES[1]);
    free(folder);
    free(program);
    return player;
}

static bool add_pack(SwBundle *bundle, SwProject *project, SwError *err)
{
    SwFiles *pack = sw_pack_new();
    SwBuffer content = {0};
    bool done = true;
    for (int i = 0; done && i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) == SW_FILE_REPLAY) continue;
        sw_buffer_clear(&content);
        sw_project_write_document(project, sw_project_document(project, path), &content);
        done = pack->write(pack, path, content.bytes, content.size, err);
    }
    done = done && sw_pack_write(pack, sw_bundle_add(bundle, SW_GAME_PACK, SW_FILE_PLAIN), err);
    sw_buffer_free(&content);
    pack->close(pack);
    return done;
}

/* A safe name has no dot, so of the other files it can only clash with the libraries' folder. */
static char *program_name(const SwProject *project)
{
    char *name = sw_path_safe_name(sw_text_chars(sw_project_settings(project)->name), "game");
    if (!sw_str_equal_ignoring_case(name, "lib")) return name;
    free(name);
    return sw_strdup("lib game");
}

static char *write_game(SwProject *project, const char *folder, const char *player, SwError *err)
{
    char *name = program_name(project);
    SwBundle bundle = {0};
    bool done =
        sw_file_read(player, SIZE_MAX, sw_bundle_add(&bundle, name, SW_FILE_PROGRAM), err) &&
        add_pack(&bundle, project, err) && sw_bundle_add_libraries(&bundle, err) &&
        sw_bundle_install(&bundle, folder, err);
    char *absolute = realpath(folder, NULL);
    char *start = done ? sw_path_join(absolute ? absolute : folder, name) : NULL;
    free(absolute);
    sw_bundle_free(&bundle);
    free(name);
    return start;
}

static bool is_sound(SwProject *project, SwFaults *faults)
{
    SwFaults found = {0};
    sw_project_check(project, &found);
    bool has_no_fault = found.fault_count == 0;
    sw_faults_add_all(faults, &found);
    sw_faults_free(&found);
    return has_no_fault;
}

char *sw_export_linux_with(SwProject *project, const char *folder, const char *player,
                           SwFaults *faults)
{
    if (!is_sound(project, faults)) return NULL;
    SwError err;
    char *start = write_game(project, folder, player, &err);
    if (!start) sw_faults_add(faults, &err);
    return start;
}

char *sw_export_linux(SwProject *project, const char *folder, SwFaults *faults)
{
    SwError err;
    char *player = find_player(&err);
    if (!player) sw_faults_add(faults, &err);
    char *start = player ? sw_export_linux_with(project, folder, player, faults) : NULL;
    free(player);
    return start;
}
