#include "core/project/uses.h"

/* Any text counts, so that a new property or node that takes a file needs no word here. */
static bool data_names(const SwData *data, const char *path)
{
    const char *text = sw_data_as_text(data, "");
    size_t length = strlen(path);
    if (sw_str_starts_with(text, path) && (!text[length] || text[length] == '#')) return true;
    for (int i = 0; i < sw_data_count(data); i++)
        if (data_names(sw_data_at(data, i), path)) return true;
    return false;
}

static bool item_names(const SwItem *top, const char *path)
{
    for (const SwItem *item = top; item; item = sw_item_next(item, top))
        if (data_names(item->keys, path)) return true;
    return false;
}

const SwDocument *sw_project_find_user(SwProject *project, const char *path)
{
    const SwText *start_scene = sw_project_settings(project)->start_scene; /* It may be implied. */
    if (sw_str_equal(sw_text_chars(start_scene), path))
        return sw_project_document(project, SW_SETTINGS_PATH);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *other = sw_project_file_path(project, i);
        if (sw_str_equal(other, path) || sw_file_kind(other) == SW_FILE_PICTURE) continue;
        const SwDocument *document = sw_project_document(project, other);
        if (!document) continue;
        if (data_names(document->data, path)) return document;
        if (document->root && item_names(document->root, path)) return document;
    }
    return NULL;
}
