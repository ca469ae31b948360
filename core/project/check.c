#include "core/project/check_private.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/import_record.h"
#include "core/project/keep.h"
#include "core/project/material.h"
#include "core/project/replay.h"
#include "core/project/texture.h"

static void free_checker(SwProjectCheck *checker)
{
    for (int i = 0; i < shlen(checker->graphs); i++) sw_graph_free(checker->graphs[i].value);
    shfree(checker->graphs);
    shfree(checker->used);
}

const SwGraph *sw_check_graph_of(SwProjectCheck *checker, const SwDocument *document)
{
    SwGraph *graph = shget(checker->graphs, document->path);
    if (graph) return graph;
    graph = sw_project_graph(checker->project, document);
    shput(checker->graphs, document->path, graph);
    return graph;
}

static void note_use(SwProjectCheck *checker, const char *path)
{
    SwDocument *document = sw_project_document(checker->project, path);
    if (document) shput(checker->used, document->path, document);
}

/* A file that is there but broken reports itself, once, instead of at every use. */
bool sw_check_asset(SwProjectCheck *checker, const char *asset, SwError *err)
{
    const char *frame_name;
    char *path = sw_asset_split(asset, &frame_name);
    char *texture = sw_format("%s%s", path, sw_file_kind_suffix(SW_FILE_TEXTURE));
    const SwDocument *document = sw_project_document(checker->project, path);
    note_use(checker, path);
    if (frame_name) note_use(checker, texture);
    SwFrame frame;
    bool found = document || sw_project_require(checker->project, path, err);
    if (found && frame_name && !sw_project_frame(checker->project, asset, &frame, err))
        found = err->code != SW_ERROR_MISSING;
    free(texture);
    free(path);
    return found;
}

static void check_named_file(SwProjectCheck *checker, const char *file, const char *key,
                             const SwData *data, const SwText *asset)
{
    SwError err;
    if (!asset || sw_check_asset(checker, asset->chars, &err)) return;
    sw_str_copy(err.file, sizeof err.file, file);
    err.line = sw_data_line(sw_data_get(data, key));
    sw_error_prefix(&err, "\"%s\": ", key);
    sw_faults_add(checker->faults, &err);
}

/* Not followed as a use: a file that is there speaks for itself when the run reaches it. */
void sw_check_variable_files(SwProject *project, const char *file, const SwProp *prop,
                             const SwData *value, SwFaults *faults)
{
    bool is_list = prop->type == SW_TYPE_LIST;
    if ((is_list ? prop->of : prop->type) != SW_TYPE_ASSET) return;
    SwProjectCheck aside = {project};
    for (int i = 0; i < (is_list ? sw_data_count(value) : 1); i++) {
        const SwData *entry = is_list ? sw_data_at(value, i) : value;
        const char *asset = sw_data_as_text(entry, "");
        SwError err;
        if (!*asset || sw_path_fault(asset) || sw_check_asset(&aside, asset, &err)) continue;
        sw_str_copy(err.file, sizeof err.file, file);
        err.line = entry->line;
        sw_error_prefix(&err, "variable \"%s\": ", prop->key);
        sw_faults_add(faults, &err);
    }
    shfree(aside.used);
}

/* Only a warning, since the game plays without it. */
static void check_icon(SwProjectCheck *checker, const SwDocument *document, const SwText *icon)
{
    SwError err;
    if (!icon || sw_check_asset(checker, icon->chars, &err)) return;
    sw_str_copy(err.file, sizeof err.file, document->path);
    err.line = sw_data_line(sw_data_get(document->data, "icon"));
    err.is_warning = true;
    sw_error_prefix(&err, "\"icon\": ");
    sw_faults_add(checker->faults, &err);
}

static void check_settings(SwProjectCheck *checker, const SwDocument *document)
{
    SwSettings settings;
    sw_settings_read(&settings, document->data, checker->faults);
    /* Not followed as a use: a run of another scene does not need this one. */
    SwProjectCheck aside = {checker->project, checker->faults};
    check_named_file(&aside, document->path, "start_scene", document->data, settings.start_scene);
    check_icon(&aside, document, settings.icon);
    shfree(aside.used);
    for (int i = 0; i < settings.variables.count; i++) {
        const SwVariable *variable = &settings.variables.items[i];
        sw_check_variable_files(checker->project, document->path, &variable->prop, variable->value,
                                checker->faults);
    }
    sw_keep_check(checker->project, settings.keep, checker->faults);
    const SwData *start = sw_data_get(document->data, "start_scene");
    if (!start || sw_data_is(start, SW_DATA_NULL) ||
        sw_str_equal(sw_data_as_text(start, NULL), "")) {
        SwError err;
        sw_error_set(&err, SW_ERROR_MISSING, document->path, document->data->line,
                     "\"start_scene\" is missing: it names the scene that the game begins with");
        sw_faults_add(checker->faults, &err);
    }
    sw_settings_clear(&settings);
}

static void check_replay(SwProjectCheck *checker, const SwDocument *document)
{
    SwReplay replay;
    sw_replay_read(document->path, document->data, &checker->project->settings, &replay,
                   checker->faults);
    check_named_file(checker, document->path, "scene", document->data, replay.scene);
    sw_replay_check_expectations(checker->project, document->path, &replay, checker->faults);
    sw_replay_free(&replay);
}

static void check_graph(SwProjectCheck *checker, const SwDocument *document)
{
    const SwGraph *graph = sw_check_graph_of(checker, document);
    sw_faults_add_all(checker->faults, &graph->faults);
    SwGraphFile *files = sw_graph_files(graph);
    for (int i = 0; i < arrcount(files); i++) {
        SwError err;
        if (sw_check_asset(checker, files[i].asset, &err)) continue;
        sw_str_copy(err.file, sizeof err.file, document->path);
        err.line = files[i].line;
        sw_error_prefix(&err, "%s\"%s\": ", files[i].node ? "" : "variable ", files[i].key);
        if (files[i].node) {
            sw_str_copy(err.subject, sizeof err.subject, files[i].node);
            sw_error_prefix(&err, "node \"%s\": ", err.subject);
        }
        sw_faults_add(checker->faults, &err);
    }
    arrfree(files);
}

static void check_picture(SwProjectCheck *checker, const SwDocument *document)
{
    if (hmgeti(checker->project->sound_pictures, document->version) >= 0) return;
    SwPixels pixels;
    SwError err;
    if (sw_picture_decode(document->path, &document->bytes, &pixels, &err))
        hmputs(checker->project->sound_pictures, (SwVersionSet){document->version});
    else
        sw_faults_add(checker->faults, &err);
    free(pixels.rgba);
}

static void check_document(SwProjectCheck *checker, const SwDocument *document)
{
    if (document->broken) {
        sw_faults_add(checker->faults, document->broken);
        return;
    }
    switch (document->kind) {
    case SW_FILE_SETTINGS: check_settings(checker, document); break;
    case SW_FILE_SCENE:
    case SW_FILE_COLLIDER:
    case SW_FILE_PREFAB: sw_check_objects(checker, document); break;
    case SW_FILE_GRAPH: check_graph(checker, document); break;
    case SW_FILE_MATERIAL: sw_material_read(document, checker->faults); break;
    case SW_FILE_REPLAY: check_replay(checker, document); break;
    case SW_FILE_IMPORT: sw_import_record_check(document, checker->faults); break;
    case SW_FILE_PICTURE: check_picture(checker, document); break;
    case SW_FILE_TEXTURE: sw_texture_check(checker->project, document, checker->faults); break;
    default: break;
    }
}

void sw_document_check(SwProject *project, const SwDocument *document, SwFaults *faults)
{
    SwProjectCheck checker = {project, faults, .heeds_stamps = true};
    check_document(&checker, document);
    free_checker(&checker);
}

void sw_project_check(SwProject *project, SwFaults *faults)
{
    const SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    sw_document_check(project, settings, faults);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *document = sw_project_document(project, sw_project_file_path(project, i));
        /* Without the settings every layer, action and variable would seem unknown. */
        if (document != settings && (!settings->broken || document->broken))
            sw_document_check(project, document, faults);
    }
}

/* A scene that a graph may change to is checked when it does, and stops only that graph. */
static void check_used(SwProjectCheck *checker, const char *path)
{
    for (int i = 0; i < shlen(checker->used); i++) {
        const SwDocument *document = checker->used[i].value;
        if (document->kind != SW_FILE_SCENE || sw_str_equal(document->path, path))
            check_document(checker, document);
    }
}

void sw_project_check_with_uses(SwProject *project, const SwDocument *document, SwFaults *faults)
{
    SwProjectCheck checker = {project, faults};
    note_use(&checker, document->path);
    check_used(&checker, document->path);
    free_checker(&checker);
}

void sw_project_check_scene(SwProject *project, const char *scene, SwFaults *faults)
{
    SwProjectCheck checker = {project, faults};
    const SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    check_document(&checker, settings);
    if (settings->broken) return;
    SwError err;
    if (scene && sw_file_kind(scene) != SW_FILE_SCENE) {
        sw_error_set(&err, SW_ERROR_TYPE, scene, 0, "this is not a scene (NAME.scene.json)");
        sw_faults_add(faults, &err);
    } else if (scene && sw_path_fault(scene)) {
        sw_error_set(&err, SW_ERROR_PATH, "", 0, "the scene \"%s\" %s", scene,
                     sw_path_fault(scene));
        sw_faults_add(faults, &err);
    } else if (scene && !sw_check_asset(&checker, scene, &err)) {
        sw_faults_add(faults, &err);
    } else if (!scene) {
        note_use(&checker, sw_text_chars(project->settings.start_scene));
    }
    check_used(&checker, scene ? scene : sw_text_chars(project->settings.start_scene));
    free_checker(&checker);
}
