#include "core/import/record_sources.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/import/merge.h"
#include "core/import/source_paths.h"

static const char *folder_of(const SwProject *project)
{
    return sw_project_folder(project) ? sw_project_folder(project) : "";
}

char *sw_record_source(const SwProject *project, const SwDocument *record)
{
    const char *source = sw_record_text(record->data, "source");
    return *source ? sw_path_follow(folder_of(project), source) : NULL;
}

SwData *sw_source_as_recorded(const SwProject *project, const char *source)
{
    char *way = sw_path_from(folder_of(project), source);
    SwData *text = sw_data_text(way);
    free(way);
    return text;
}

/* An stb_ds array of those that name a source. */
static SwDocument **records_of(SwProject *project)
{
    SwDocument **records = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_IMPORT) continue;
        SwDocument *record = sw_project_document(project, path);
        if (*sw_record_text(record->data, "source")) arrput(records, record);
    }
    return records;
}

static bool tells_of(const SwDocument *record, const char *path)
{
    const SwData *entries = sw_data_get(record->data, "files");
    for (int i = 0; i < sw_data_count(entries); i++)
        if (sw_str_equal(sw_record_text(sw_data_at(entries, i), "path"), path)) return true;
    return sw_str_equal(record->path, path);
}

static SwDocument *record_of(SwProject *project, const char *path)
{
    SwDocument **records = records_of(project), *found = NULL;
    for (int i = 0; !found && i < arrcount(records); i++)
        if (tells_of(records[i], path)) found = records[i];
    arrfree(records);
    return found;
}

char *sw_import_source_of(SwProject *project, const char *path)
{
    const SwDocument *record = record_of(project, path);
    return record ? sw_record_source(project, record) : NULL;
}

void sw_warn_of_lost_namesakes(SwProject *project, const SwDraft *draft, SwFaults *warnings)
{
    SwDocument **records = sw_project_folder(project) ? records_of(project) : NULL;
    for (int i = 0; i < arrcount(records); i++) {
        char *source = sw_record_source(project, records[i]);
        if (sw_str_equal(sw_path_name(source), sw_path_name(draft->source)) &&
            !sw_file_exists(source))
            sw_merge_warn((SwMergePlace){records[i]->path, warnings},
                          "its source %s is gone; if that has only moved here, take back this "
                          "import and use Import again, or --again, on what it made",
                          source);
        free(source);
    }
    arrfree(records);
}

static char *way_between(const char *file, const char *other)
{
    char *folder = sw_path_folder(file), *way = sw_path_from(folder, other);
    free(folder);
    return way;
}

/* A neighbour has moved along with the source, unless it is found only where it was. */
static SwData *neighbour_after(const char *way, const char *before, const char *after)
{
    char *was = sw_path_beside(before, way), *along = sw_path_beside(after, way);
    const char *now = sw_file_exists(was) && !sw_file_exists(along) ? was : along;
    char *new_way = way_between(after, sw_str_equal(was, before) ? after : now);
    SwData *text = sw_data_text(new_way);
    free(new_way);
    free(along);
    free(was);
    return text;
}

static void move(SwProject *project, SwDocument *record, const char *before, const char *after)
{
    const SwData *entries = sw_data_get(record->data, "files");
    SwData *moved = sw_data_list();
    for (int i = 0; i < sw_data_count(entries); i++) {
        SwData *entry = sw_data_ref(sw_data_at(entries, i));
        for (const char *const *key = SW_KEYS("origin", "copy_of"); *key; key++)
            if (*sw_record_text(entry, *key))
                sw_data_put(&entry, *key,
                            neighbour_after(sw_record_text(entry, *key), before, after));
        sw_data_append(&moved, entry);
    }
    sw_edit_put(project, record, SW_KEYS("files"), moved);
    sw_edit_put(project, record, SW_KEYS("source"), sw_source_as_recorded(project, after));
}

static bool is_recorded(SwProject *project, SwDocument **records, const char *source)
{
    bool is = false;
    for (int i = 0; !is && i < arrcount(records); i++) {
        char *each = sw_record_source(project, records[i]);
        is = sw_str_equal(each, source);
        free(each);
    }
    return is;
}

/* Left behind, they would no longer share their tilesets with the one that moved. */
static void move_companions(SwProject *project, SwDocument **records, const char *before,
                            const char *after)
{
    for (int i = 0; i < arrcount(records); i++) {
        char *was = sw_record_source(project, records[i]), *way = way_between(before, was);
        char *along = sw_path_beside(after, way);
        if (!sw_file_exists(was) && sw_file_exists(along) && !is_recorded(project, records, along))
            move(project, records[i], was, along);
        free(along);
        free(way);
        free(was);
    }
}

bool sw_import_move_source(SwProject *project, const char *path, const char *source, SwError *err)
{
    SwDocument *record = record_of(project, path);
    if (!record) return sw_error_set(err, SW_ERROR_MISSING, path, 0, "no import made this file");
    SwDocument **records = records_of(project);
    char *before = sw_record_source(project, record), *after = sw_source_anchored(source);
    bool is_taken = !sw_str_equal(before, after) && is_recorded(project, records, after);
    if (!is_taken) {
        sw_edit_begin(project, "Find %s", sw_path_name(after));
        move(project, record, before, after);
        move_companions(project, records, before, after);
        sw_edit_end(project);
    }
    free(after);
    free(before);
    arrfree(records);
    return !is_taken || sw_error_set(err, SW_ERROR_TAKEN, source, 0,
                                     "it is the source of another import already; delete that "
                                     "one's record in imports first");
}
