#include "core/project/export_record.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/properties/file_kind.h"

SwChecksum sw_checksum(const void *bytes, size_t size)
{
    SwChecksum checksum = {0};
    uint64_t hash = sw_hash_bytes(SW_HASH_START, bytes, size);
    for (int i = 15; i >= 0; i--, hash >>= 4) checksum.text[i] = "0123456789abcdef"[hash & 15];
    return checksum;
}

SwData *sw_export_record_read(SwFiles *files, const char *folder)
{
    char *path = sw_path_join(folder, SW_EXPORT_RECORD);
    SwBuffer text = {0};
    SwError ignored;
    SwData *record = NULL;
    if (files->read(files, path, &text, &ignored))
        record = sw_json_parse(path, text.bytes, text.size, &ignored);
    sw_buffer_free(&text);
    free(path);
    if (sw_data_is(record, SW_DATA_MAP)) return record;
    sw_data_unref(record);
    return NULL;
}

void sw_export_record_add(SwData **record, const char *path, SwChecksum checksum)
{
    if (sw_export_record_has(*record, path, checksum)) return;
    const char *others = sw_data_as_text(sw_data_get(*record, path), "");
    char *all = sw_format("%s%s%s", others, *others ? " " : "", checksum.text);
    sw_data_put(record, path, sw_data_text(all));
    free(all);
}

bool sw_export_record_has(const SwData *record, const char *path, SwChecksum checksum)
{
    return strstr(sw_data_as_text(sw_data_get(record, path), ""), checksum.text) != NULL;
}

static bool is_as_recorded(SwFiles *files, const SwData *record, const char *path)
{
    const char *name = sw_path_name(path);
    SwBuffer content = {0};
    bool is_same = sw_data_get(record, name) && files->read(files, path, &content, NULL) &&
                   sw_export_record_has(record, name, sw_checksum(content.bytes, content.size));
    sw_buffer_free(&content);
    return is_same;
}

char **sw_files_list_own(SwFiles *files)
{
    char **paths = files->list(files), **own = NULL, *recorded_folder = NULL;
    SwData *record = NULL;
    for (int i = 0; i < arrcount(paths); i++) {
        bool is_binary = sw_file_kind_is_binary(sw_file_kind(paths[i]));
        char *folder = sw_strndup(paths[i], (size_t)(sw_path_name(paths[i]) - paths[i]));
        if (is_binary && !sw_str_equal(folder, recorded_folder)) {
            sw_data_unref(record);
            record = sw_export_record_read(files, folder);
            free(recorded_folder);
            recorded_folder = sw_strdup(folder);
        }
        if (!is_binary || !is_as_recorded(files, record, paths[i]))
            arrput(own, sw_strdup(paths[i]));
        free(folder);
    }
    sw_data_unref(record);
    free(recorded_folder);
    sw_paths_free(paths);
    return own;
}
