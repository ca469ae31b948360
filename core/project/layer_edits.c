#include "core/project/layer_edits.h"

#include "core/base/wording.h"
#include "core/project/layer_rewrite.h"

#include <assert.h>

static const SwLayers *layers_of(const SwProject *project)
{
    return &sw_project_settings(project)->layers;
}

/* Writing the list anew would lose the entries that could not be read. */
static bool list_is_sound(SwProject *project, SwError *err)
{
    const SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, err);
    if (!settings) return false;
    const SwData *list = sw_data_get(settings->data, "layers");
    return !sw_data_count(list) || list->count == layers_of(project)->count ||
           sw_error_set(err, SW_ERROR_TYPE, SW_SETTINGS_PATH, list->line,
                        "\"layers\" has a fault; mend that first");
}

static bool every_use_can_be_read(SwProject *project, SwError *err)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwFileKind kind = sw_file_kind(path);
        if (kind != SW_FILE_GRAPH && !sw_file_kind_holds_objects(kind)) continue;
        const SwError *broken = sw_project_document(project, path)->broken;
        if (broken)
            return sw_error_set(err, broken->code, path, broken->line,
                                "this file may use the layer and cannot be read; mend it first");
    }
    return true;
}

static bool name_is_free(const SwLayers *layers, const char *name, SwError *err)
{
    if (!name[0]) return sw_error_set(err, SW_ERROR_RANGE, "", 0, "a layer needs a name");
    return sw_layers_find(layers, name) < 0 ||
           sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a layer \"%s\" already", name);
}

static bool has_room(const SwLayers *layers, const char *name, SwError *err)
{
    return layers->count < SW_MAX_LAYERS ||
           sw_error_set(err, SW_ERROR_LIMIT, "", 0, "\"%s\" is past the limit of %d layers", name,
                        SW_MAX_LAYERS);
}

static void carry_out(SwProject *project, const char *step, const char *name,
                      const SwLayerChange *change)
{
    SwLayerRewrite rewrite = sw_layer_rewrite_plan(project, change);
    sw_edit_begin(project, step, name);
    sw_layer_rewrite_apply(project, &rewrite);
    sw_edit_end(project);
}

bool sw_edit_add_layer(SwProject *project, const char *name, SwError *err)
{
    SwLayerChange change = {*layers_of(project)};
    char *new_name = sw_name_trimmed(name);
    bool is_allowed = list_is_sound(project, err) && name_is_free(&change.after, new_name, err) &&
                      has_room(&change.after, new_name, err);
    if (is_allowed) {
        change.after.names[change.after.count++] = new_name;
        carry_out(project, SW_N_("Add layer %s"), new_name, &change);
    }
    free(new_name);
    return is_allowed;
}

bool sw_edit_rename_layer(SwProject *project, int layer, const char *name, SwError *err)
{
    const SwLayers *layers = layers_of(project);
    assert(layer >= 0 && layer < layers->count);
    char *new_name = sw_name_trimmed(name);
    bool is_same = sw_str_equal(new_name, layers->names[layer]);
    bool is_allowed = !is_same && list_is_sound(project, err) &&
                      name_is_free(layers, new_name, err) && every_use_can_be_read(project, err);
    if (is_allowed) {
        SwLayerChange change = {*layers, layers->names[layer], new_name};
        change.after.names[layer] = new_name;
        carry_out(project, SW_N_("Rename layer %s"), change.name, &change);
    }
    free(new_name);
    return is_same || is_allowed;
}

static void move_name(SwLayers *layers, int from, int to)
{
    const char *name = layers->names[from];
    for (int by = from < to ? 1 : -1; from != to; from += by)
        layers->names[from] = layers->names[from + by];
    layers->names[to] = name;
}

bool sw_edit_move_layer(SwProject *project, int layer, int place, SwError *err)
{
    SwLayerChange change = {*layers_of(project)};
    assert(layer >= 0 && layer < change.after.count && place >= 0 && place < change.after.count);
    if (layer == place) return true;
    if (!list_is_sound(project, err)) return false;
    if ((layer == 0 || place == 0) && !every_use_can_be_read(project, err)) return false;
    move_name(&change.after, layer, place);
    carry_out(project, SW_N_("Move layer %s"), change.after.names[place], &change);
    return true;
}

bool sw_project_can_remove_layer(SwProject *project, SwError *err)
{
    if (layers_of(project)->count == 1)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0, "a project needs at least one layer");
    return list_is_sound(project, err) && every_use_can_be_read(project, err);
}

bool sw_edit_remove_layer(SwProject *project, int layer, int heir, SwError *err)
{
    if (!sw_project_can_remove_layer(project, err)) return false;
    const SwLayers *layers = layers_of(project);
    assert(layer >= 0 && layer < layers->count);
    assert(heir >= 0 && heir < layers->count && heir != layer);
    SwLayerChange change = {*layers, layers->names[layer], layers->names[heir], .removes = true};
    move_name(&change.after, layer, --change.after.count);
    carry_out(project, SW_N_("Remove layer %s"), change.name, &change);
    return true;
}

SwLayerUses sw_project_layer_uses(SwProject *project, int layer)
{
    const SwLayers *layers = layers_of(project);
    SwLayerChange none = {*layers, layers->names[layer], layers->names[layer]};
    SwLayerRewrite rewrite = sw_layer_rewrite_plan(project, &none);
    sw_layer_rewrite_drop(&rewrite);
    return rewrite.uses;
}
