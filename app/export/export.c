#include "app/export/export.h"

#include "app/export/archive.h"
#include "app/export/game.h"
#include "app/export/install.h"
#include "app/export/used_files.h"
#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/path.h"
#include "core/project/check.h"
#include "core/project/export_record.h"
#include "runtime/player/game_folder.h"

struct SwExport {
    char *folder;
    bool makes_zip;
    SwKit kit;
    SwGame game;
    SwFiles *pack;
    SwExportResult result;
};

static SwTargetFiles *const TARGET_FILES[SW_TARGET_COUNT] = {
    [SW_TARGET_LINUX] = sw_add_linux_files,
    [SW_TARGET_WEB] = sw_add_web_files,
    [SW_TARGET_WINDOWS] = sw_add_windows_files,
};

static bool is_sound(SwProject *project, SwFaults *faults)
{
    SwFaults found = {0};
    sw_project_check(project, &found);
    bool has_no_fault = found.fault_count == 0;
    sw_faults_add_all(faults, &found);
    sw_faults_free(&found);
    return has_no_fault;
}

static bool check_kit(const SwKit *kit, SwFaults *faults)
{
    if (kit->state == SW_KIT_READY) return true;
    bool can_export = sw_kit_can_export(kit);
    char *advice = sw_kit_advice(kit->target);
    SwError err;
    sw_error_set(&err, SW_ERROR_MISSING, "", 0, "the %s kit %s%s; %s", sw_target_label(kit->target),
                 kit->state == SW_KIT_MISSING ? "is missing"
                                              : "is from another version of Sparkwire",
                 can_export ? ", so this game runs only where SDL2 is installed" : "", advice);
    err.is_warning = can_export;
    sw_faults_add(faults, &err);
    free(advice);
    return can_export;
}

/* A safe name has no dot, so of an export's other files it can only clash with the folder lib. */
static char *file_name_for(const char *name)
{
    char *safe = sw_path_safe_name(name, "game");
    char *file_name =
        sw_format("%s%s", safe, sw_str_equal_ignoring_case(safe, "lib") ? " game" : "");
    free(safe);
    return file_name;
}

static SwGame describe_game(SwProject *project)
{
    const SwSettings *settings = sw_project_settings(project);
    SwGame game = {
        .name = sw_strdup(settings->name ? settings->name->chars : "Game"),
        .file_name = file_name_for(sw_text_chars(settings->name)),
        .version = sw_strdup(sw_text_chars(settings->version)),
        .width = (int)settings->width,
        .height = (int)settings->height,
        .background = settings->background,
        .fullscreen = settings->fullscreen,
    };
    sw_project_icon(project, &game.icon, NULL); /* The check has warned of a missing one. */
    return game;
}

static void gather_files(SwExport *export, SwProject *project, SwFaults *faults)
{
    bool *is_used = sw_used_files(project, faults);
    SwFiles *pack = export->pack = sw_pack_new();
    pack->write(pack, SW_EXPORT_MARK, "", 0, NULL);
    SwBuffer content = {0};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (is_used[i]) {
            sw_buffer_clear(&content);
            sw_project_write_document(project, sw_project_document(project, path), &content);
            pack->write(pack, path, content.bytes, content.size, NULL);
            export->result.used_count++;
        } else if (sw_file_kind(path) != SW_FILE_REPLAY && sw_file_kind(path) != SW_FILE_IMPORT) {
            arrput(export->result.left_out, sw_strdup(path));
        }
    }
    sw_buffer_free(&content);
    free(is_used);
}

SwExport *sw_export_new(SwProject *project, const SwExportDef *def, SwFaults *faults)
{
    SwKit kit = sw_kit_find(def->target);
    if (!is_sound(project, faults) || !check_kit(&kit, faults)) {
        sw_kit_clear(&kit);
        return NULL;
    }
    SwExport *export = sw_alloc(sizeof *export);
    *export = (SwExport){sw_strdup(def->folder), def->makes_zip, kit, describe_game(project)};
    gather_files(export, project, faults);
    return export;
}

static bool add_files(SwExport *export, SwBundle *bundle, SwError *err)
{
    const SwKit *kit = &export->kit;
    SwBuffer pack = {0};
    bool done = sw_pack_write(export->pack, &pack, err);
    export->game.pack_size = pack.size;
    export->game.pack_hash = sw_hash_bytes(SW_HASH_START, pack.bytes, pack.size);
    done = done && TARGET_FILES[kit->target](bundle, &export->game, kit, err);
    *sw_bundle_add(bundle, SW_GAME_PACK, SW_FILE_PLAIN) = pack;
    if (!done || kit->state != SW_KIT_READY) return done;
    return sw_kit_read(kit, "notices.txt", sw_bundle_add(bundle, SW_GAME_NOTICES, SW_FILE_PLAIN),
                       err);
}

static void note_result(SwExport *export, const SwBundle *bundle, const SwBuffer *zip)
{
    SwExportResult *result = &export->result;
    result->folder = realpath(export->folder, NULL);
    if (!result->folder) result->folder = sw_strdup(export->folder);
    result->start = sw_path_join(result->folder, bundle->files[0].path);
    result->zip = export->makes_zip ? sw_zip_path(result->folder) : NULL;
    result->size = sw_bundle_size(bundle);
    result->zip_size = zip->size;
}

SwExportOutcome sw_export_run(SwExport *export, SwExportProgress *progress, void *user,
                              SwError *err)
{
    SwProgress share = {progress, user};
    SwBundle bundle = {0};
    SwBuffer zip = {0};
    bool done = sw_progress_begin_part(&share, 0.1) && add_files(export, &bundle, err);
    if (done && export->makes_zip)
        done = sw_progress_begin_part(&share, 0.8) && sw_archive_write(&bundle, &zip, &share, err);
    done = done && sw_progress_begin_part(&share, 1) &&
           sw_install(&bundle, export->makes_zip ? &zip : NULL, export->folder, &share, err);
    if (done) note_result(export, &bundle, &zip);
    sw_buffer_free(&zip);
    sw_bundle_free(&bundle);
    if (done) return SW_EXPORT_DONE;
    return share.is_cancelled ? SW_EXPORT_CANCELLED : SW_EXPORT_FAILED;
}

const SwExportResult *sw_export_result(const SwExport *export) { return &export->result; }

void sw_export_free(SwExport *export)
{
    if (!export) return;
    free(export->folder);
    sw_kit_clear(&export->kit);
    free(export->game.name);
    free(export->game.file_name);
    free(export->game.version);
    sw_icon_clear(&export->game.icon);
    export->pack->close(export->pack);
    free(export->result.folder);
    free(export->result.start);
    free(export->result.zip);
    sw_paths_free(export->result.left_out);
    free(export);
}
