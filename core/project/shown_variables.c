#include "core/project/shown_variables.h"

#include "core/graph/hint.h"
#include "core/project/edit.h"
#include "core/project/resolve.h"
#include "core/properties/shown_text.h"

static bool check_name(const SwProject *project, const SwProp *prop, const SwData *value,
                       const char *name, SwError *err)
{
    const SwVariables *variables = &sw_project_settings(project)->variables;
    int index = sw_variables_find(variables, name);
    bool needs_number = prop->names == SW_NAMES_PROJECT_NUMBER;
    if (!*name ||
        (index >= 0 && (!needs_number || variables->items[index].prop.type == SW_TYPE_NUMBER)))
        return true;
    SwHint hint = {name};
    for (int i = 0; index < 0 && i < variables->count; i++)
        sw_hint_offer(&hint, variables->items[i].prop.key);
    sw_error_set(err, SW_ERROR_UNKNOWN, "", value->line, "\"%s\": the project has no %s \"%s\"%s",
                 prop->key, needs_number ? "number variable" : "variable", name, hint.text);
    err->is_warning = true;
    return false;
}

bool sw_check_shown_variables(const SwProject *project, const SwProp *prop, const SwData *value,
                              SwError *err)
{
    const char *text = sw_data_as_text(value, "");
    if (prop->names == SW_NAMES_PROJECT_NUMBER) return check_name(project, prop, value, text, err);
    if (!(prop->flags & SW_PROP_SHOWN_TEXT)) return true;
    for (SwShownPiece piece = {text}; sw_shown_piece_next(&piece);)
        if (!check_name(project, prop, value, piece.name, err)) return false;
    return true;
}

SwData *sw_shown_value_renamed(const SwProp *prop, const SwData *value, const char *name,
                               const char *new_name)
{
    const char *text = sw_data_as_text(value, "");
    if (prop->names == SW_NAMES_PROJECT_NUMBER)
        return sw_str_equal(text, name) ? sw_data_text(new_name) : NULL;
    if (!(prop->flags & SW_PROP_SHOWN_TEXT)) return NULL;
    char *renamed = sw_shown_text_renamed(text, name, new_name);
    SwData *result = sw_str_equal(renamed, text) ? NULL : sw_data_text(renamed);
    free(renamed);
    return result;
}

static void rename_in_item(SwProject *project, SwItem *item, const char *name, const char *new_name)
{
    SwPropTable table = sw_object_type(sw_item_kind(project, item))->own;
    for (int i = 0; i < table.count; i++) {
        const SwProp *prop = &table.rows[i];
        SwData *renamed =
            sw_shown_value_renamed(prop, sw_data_get(item->keys, prop->key), name, new_name);
        if (renamed) sw_edit_set(project, item, prop->key, renamed, NULL);
    }
}

void sw_edit_rename_shown_variable(SwProject *project, const char *name, const char *new_name)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        const SwItem *root = sw_project_document(project, path)->root;
        for (SwItem *item = sw_item_next(root, root); item; item = sw_item_next(item, root))
            rename_in_item(project, item, name, new_name);
    }
}
