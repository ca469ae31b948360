#include "core/base/data_check.h"

#include "core/base/sort.h"

bool sw_data_expect(const SwData *data, SwDataKind kind, const char *file, const char *key,
                    SwFaults *faults)
{
    static const char *const names[] = {
        [SW_DATA_NULL] = "null",          [SW_DATA_BOOL] = "true or false",
        [SW_DATA_NUMBER] = "a number",    [SW_DATA_TEXT] = "text in quotes",
        [SW_DATA_LIST] = "a list in [ ]", [SW_DATA_MAP] = "keys and values in { }",
    };
    if (!data || data->kind == kind) return data != NULL;
    SwError err;
    sw_error_set(&err, SW_ERROR_TYPE, file, data->line, "\"%s\": expected %s, found %s", key,
                 names[kind], sw_data_summary(data).text);
    sw_faults_add(faults, &err);
    return false;
}

SwError sw_unknown_key_warning(const char *file, int line, const char *key, const char *meant)
{
    SwError err;
    if (meant)
        sw_error_set(&err, SW_ERROR_UNKNOWN, file, line,
                     "the key \"%s\" is unknown; did you mean \"%s\"?", key, meant);
    else
        sw_error_set(&err, SW_ERROR_UNKNOWN, file, line,
                     "the key \"%s\" is unknown; it is kept and does nothing", key);
    err.is_warning = true;
    return err;
}

void sw_data_warn_unknown(const SwData *map, const char *const *known, const char *file,
                          SwFaults *faults)
{
    for (int i = 0; sw_data_is(map, SW_DATA_MAP) && i < map->count; i++) {
        const char *key = sw_data_key_at(map, i);
        if (sw_str_index(known, key) >= 0) continue;
        const char *const *meant = known;
        while (*meant && !sw_str_resembles(key, *meant)) meant++;
        SwError warning = sw_unknown_key_warning(file, sw_data_at(map, i)->line, key, *meant);
        sw_faults_add(faults, &warning);
    }
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(sw_text_chars(((const SwMember *)a)->key),
                  sw_text_chars(((const SwMember *)b)->key));
}

static void copy_member(SwData **copy, const SwData *map, int index)
{
    sw_data_put_new(copy, sw_text_ref(map->members[index].key),
                    sw_data_ref(map->members[index].value));
}

SwData *sw_data_ordered(const SwData *map, const char *const *first)
{
    if (!sw_data_is(map, SW_DATA_MAP)) return sw_data_ref(map);
    SwData *copy = sw_data_map();
    for (const char *const *key = first; key && *key; key++) {
        int index = sw_data_index_of(map, *key);
        if (index >= 0) copy_member(&copy, map, index);
    }
    int placed = copy->count;
    for (int i = 0; i < map->count; i++)
        if (sw_str_index(first, sw_data_key_at(map, i)) < 0) copy_member(&copy, map, i);
    if (copy->count > placed)
        sw_sort(copy->members + placed, (size_t)(copy->count - placed), sizeof(SwMember),
                compare_keys);
    return copy;
}
