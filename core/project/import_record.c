#include "core/project/import_record.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"

void sw_import_record_check(const SwDocument *record, SwFaults *faults)
{
    const char *file = record->path;
    const SwData *entries = sw_data_get(record->data, "files");
    sw_data_warn_unknown(record->data, SW_KEYS("format", "source", "files"), file, faults);
    sw_data_expect(sw_data_get(record->data, "source"), SW_DATA_TEXT, file, "source", faults);
    if (!sw_data_expect(entries, SW_DATA_LIST, file, "files", faults)) return;
    for (int i = 0; i < entries->count; i++)
        if (sw_data_expect(sw_data_at(entries, i), SW_DATA_MAP, file, "files", faults))
            sw_data_expect(sw_data_get(sw_data_at(entries, i), "path"), SW_DATA_TEXT, file, "path",
                           faults);
}

SwData *sw_data_with_texts(const SwData *data, SwTextMap *map, const void *user)
{
    if (sw_data_is(data, SW_DATA_TEXT)) {
        char *text = map(sw_text_chars(data->text), user);
        SwData *mapped = text ? sw_data_text(text) : sw_data_ref(data);
        free(text);
        return mapped;
    }
    SwData *copy = NULL;
    bool differs = false;
    for (int i = 0; i < sw_data_count(data); i++) {
        SwData *value = sw_data_with_texts(sw_data_at(data, i), map, user);
        differs |= value != sw_data_at(data, i);
        if (data->kind == SW_DATA_LIST)
            sw_data_append(&copy, value);
        else
            sw_data_put_new(&copy, sw_text_ref(data->members[i].key), value);
    }
    if (differs) return copy;
    sw_data_unref(copy);
    return sw_data_ref(data);
}

static char *renamed(const char *text, const void *renaming)
{
    return sw_renaming_apply(renaming, text);
}

/* The source and the origins are no assets, and stay where they are when a folder moves. */
static SwData *entries_after(const SwData *entries, const SwRenaming *renaming)
{
    SwData *after = sw_data_list();
    for (int i = 0; i < sw_data_count(entries); i++) {
        SwData *entry = sw_data_ref(sw_data_at(entries, i));
        for (const char *const *key = SW_KEYS("path", "made"); *key; key++)
            sw_data_put(&entry, *key,
                        sw_data_with_texts(sw_data_get(entry, *key), renamed, renaming));
        sw_data_append(&after, entry);
    }
    return after;
}

void sw_import_records_follow(SwProject *project, const SwRenaming *renaming, SwEdit **edits)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_IMPORT) continue;
        SwDocument *record = sw_project_document(project, path);
        const SwData *entries = sw_data_get(record->data, "files");
        if (!sw_data_is(entries, SW_DATA_LIST)) continue;
        SwData *data = sw_data_ref(record->data);
        sw_data_put(&data, "files", entries_after(entries, renaming));
        if (sw_data_equal(data, record->data))
            sw_data_unref(data);
        else
            arrput(*edits, ((SwEdit){SW_EDIT_DATA, record, .data = data}));
    }
}
