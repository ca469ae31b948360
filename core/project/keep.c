#include "core/project/keep.h"

#include "core/base/data_check.h"
#include "core/project/edit.h"
#include "core/project/renaming.h"

static const char *mark_at(const SwData *keep, int index)
{
    return sw_data_as_text(sw_data_at(keep, index), "");
}

static bool covers(const char *mark, const char *path)
{
    return *mark && sw_asset_is_within(path, mark);
}

const char *sw_project_keeper(const SwProject *project, const char *path)
{
    const SwData *keep = sw_project_settings(project)->keep;
    const char *keeper = NULL;
    for (int i = 0; i < sw_data_count(keep) && !sw_str_equal(keeper, path); i++)
        if (covers(mark_at(keep, i), path)) keeper = mark_at(keep, i);
    return keeper;
}

void sw_edit_keep(SwProject *project, const char *path, bool is_kept)
{
    if (sw_str_equal(sw_project_keeper(project, path), path) == is_kept) return;
    const SwData *old = sw_project_settings(project)->keep;
    SwData *keep = NULL;
    for (int i = 0; i < sw_data_count(old); i++)
        if (!sw_str_equal(mark_at(old, i), path))
            sw_data_append(&keep, sw_data_ref(sw_data_at(old, i)));
    if (is_kept) sw_data_append(&keep, sw_data_text(path));
    sw_edit_begin(project, is_kept ? "Keep %s" : "Stop keeping %s", path);
    sw_edit_put(project, sw_project_document(project, SW_SETTINGS_PATH), SW_KEYS(SW_KEEP_KEY),
                keep);
    sw_edit_end(project);
}

static bool covers_a_file(const SwProject *project, const char *mark)
{
    for (int i = 0; i < sw_project_file_count(project); i++)
        if (covers(mark, sw_project_file_path(project, i))) return true;
    return false;
}

static const char *advice_for(const SwProject *project, const char *mark)
{
    char *folder = sw_format("%s/", mark);
    bool is_folder = covers_a_file(project, folder);
    free(folder);
    return is_folder ? "; a folder's path ends in /" : "";
}

void sw_keep_check(SwProject *project, const SwData *keep, SwFaults *faults)
{
    for (int i = 0; i < sw_data_count(keep); i++) {
        const SwData *entry = sw_data_at(keep, i);
        const char *mark = mark_at(keep, i);
        if (!sw_data_expect(entry, SW_DATA_TEXT, SW_SETTINGS_PATH, SW_KEEP_KEY, faults) ||
            covers_a_file(project, mark))
            continue;
        SwError err;
        sw_error_set(&err, SW_ERROR_MISSING, SW_SETTINGS_PATH, entry->line,
                     "\"" SW_KEEP_KEY "\": there is no file %s\"%s\"%s",
                     sw_str_ends_with(mark, "/") ? "in " : "", mark, advice_for(project, mark));
        err.is_warning = true;
        sw_faults_add(faults, &err);
    }
}
