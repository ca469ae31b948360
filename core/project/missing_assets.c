#include "core/project/missing_assets.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/check.h"
#include "core/project/name_walk.h"
#include "core/project/renaming.h"
#include "core/project/texture.h"

bool sw_asset_is_missing(SwProject *project, const char *asset)
{
    if (!*asset) return false;
    const char *frame_name;
    sw_asset_path_length(asset, &frame_name);
    if (!frame_name) return !sw_project_has_file(project, asset);
    SwFrame frame;
    SwError err;
    return !sw_project_frame(project, asset, &frame, &err) && err.code == SW_ERROR_MISSING;
}

static const char *if_missing(SwProject *project, const char *asset)
{
    return sw_asset_is_missing(project, asset) ? asset : NULL;
}

static const char *missing_in_row(SwProject *project, const SwProp *prop, const SwProps *props)
{
    if (prop->type == SW_TYPE_ASSET)
        return if_missing(project, sw_text_chars(sw_prop_get(prop, props).text));
    if (prop->type != SW_TYPE_LIST || prop->of != SW_TYPE_ASSET) return NULL;
    const SwList *list = sw_prop_get(prop, props).list;
    const char *missing = NULL;
    for (int i = 0; !missing && i < sw_list_count(list); i++)
        missing = if_missing(project, sw_text_chars(list->items[i].text));
    return missing;
}

static const char *missing_in_value(SwProject *project, const SwData *value)
{
    const char *missing = if_missing(project, sw_data_as_text(value, ""));
    for (int i = 0; !missing && i < sw_data_count(value); i++)
        missing = if_missing(project, sw_data_as_text(sw_data_at(value, i), ""));
    return missing;
}

/* Reads the declarations as written, since this is asked too often to check a whole graph. */
static const char *missing_in_variables(SwProject *project, const SwItem *item, const char *path)
{
    const SwDocument *graph = sw_project_document(project, path);
    const SwData *declared = graph ? sw_data_get(graph->data, "variables") : NULL;
    const char *missing = NULL;
    for (int i = 0; !missing && sw_data_is(declared, SW_DATA_MAP) && i < declared->count; i++) {
        const SwData *declaration = sw_data_at(declared, i), *of = sw_data_get(declaration, "of");
        if (!sw_str_equal(sw_data_as_text(of ? of : sw_data_get(declaration, "type"), ""), "asset"))
            continue;
        SwItemChain chain = sw_item_chain(project, item);
        const SwData *value = NULL;
        for (int k = 0; !value && k < chain.count; k++)
            value = sw_data_get_in(chain.items[k]->keys,
                                   SW_KEYS("variables", sw_data_key_at(declared, i)));
        missing = missing_in_value(project, value ? value : sw_data_get(declaration, "value"));
    }
    return missing;
}

const char *sw_object_missing_asset(SwProject *project, const SwItem *item, const SwProps *props)
{
    const char *missing = NULL;
    if (item && sw_data_get(item->keys, "asset")) {
        SwItemChain chain = sw_item_chain(project, item);
        const SwData *innermost = sw_data_get(chain.items[chain.count - 1]->keys, "asset");
        missing = if_missing(project, sw_data_as_text(innermost, ""));
    }
    SwPropTable table = sw_object_type(props->kind)->own;
    for (int i = 0; !missing && i < table.count; i++)
        missing = missing_in_row(project, &table.rows[i], props);
    if (!missing && item && props->kind == SW_BEHAVIOR)
        missing = missing_in_variables(project, item, sw_text_chars(props->behavior.graph));
    return missing;
}

char *sw_asset_missing_part(SwProject *project, const char *asset)
{
    char *file = sw_asset_split(asset, NULL);
    if (!sw_project_has_file(project, file)) return file;
    free(file);
    return sw_strdup(asset);
}

static bool can_stand_in(SwProject *project, const char *missing, const char *replacement,
                         SwError *err)
{
    const char *old_frame, *new_frame;
    char *old_file = sw_asset_split(missing, &old_frame);
    char *new_file = sw_asset_split(replacement, &new_frame);
    bool is_alike = sw_file_kind(old_file) == sw_file_kind(new_file) && (old_frame || !new_frame);
    bool fits = is_alike ? sw_project_require(project, new_file, err) != NULL
                         : sw_error_set(err, SW_ERROR_TYPE, "", 0,
                                        "\"%s\" is another kind of asset than \"%s\"", replacement,
                                        missing);
    free(old_file);
    free(new_file);
    return fits && (!new_frame || sw_project_frame(project, replacement, &(SwFrame){0}, err));
}

static char *replace_use(const char *name, const SwUse *use, void *renaming)
{
    return sw_renaming_apply(renaming, name);
}

bool sw_edit_replace_missing(SwProject *project, const char *missing, const char *replacement,
                             SwError *err)
{
    if (!can_stand_in(project, missing, replacement, err)) return false;
    SwEdit *edits =
        sw_walk_names(project, SW_USE_OF_ASSET, replace_use, &(SwRenaming){missing, replacement});
    if (!edits) return sw_error_set(err, SW_ERROR_MISSING, "", 0, "nothing uses \"%s\"", missing);
    sw_edit_begin(project, "Replace %s", sw_path_name(missing));
    /* With project.json to show, an undo leaves the view as it is. */
    sw_history_do_together(project, sw_project_document(project, SW_SETTINGS_PATH), edits, NULL);
    /* A prefab that used the missing one would now hold itself. */
    bool is_sound =
        sw_file_kind(replacement) != SW_FILE_PREFAB ||
        sw_document_check_extent(project, sw_project_document(project, replacement), err);
    (is_sound ? sw_edit_end : sw_edit_cancel)(project);
    return is_sound;
}
