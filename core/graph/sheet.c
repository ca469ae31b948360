#include "core/graph/sheet.h"

#include "core/base/memory.h"

#include <string.h>

const char *sw_node_local_id(const char *id)
{
    const char *slash = strchr(id, '/');
    return slash ? slash + 1 : id;
}

static size_t sheet_length(const char *id)
{
    const char *slash = strchr(id, '/');
    return slash ? (size_t)(slash - id) : 0;
}

char *sw_node_sheet(const char *id) { return sw_strndup(id, sheet_length(id)); }

char *sw_node_id(const char *sheet, const char *local_id)
{
    return *sheet ? sw_format("%s/%s", sheet, local_id) : sw_strdup(local_id);
}

bool sw_node_is_in_sheet(const char *id, const char *sheet)
{
    size_t length = sheet_length(id);
    return strlen(sheet) == length && strncmp(id, sheet, length) == 0;
}

const SwData *sw_sheet_data(const SwData *graph, const char *sheet)
{
    return *sheet ? sw_data_get_in(graph, SW_KEYS("functions", sheet)) : graph;
}

const SwData *sw_node_data(const SwData *graph, const char *id)
{
    char *sheet = sw_node_sheet(id);
    const SwData *node =
        sw_data_get_in(sw_sheet_data(graph, sheet), SW_KEYS("nodes", sw_node_local_id(id)));
    free(sheet);
    return node;
}

void sw_sheet_put(SwData **graph, const char *sheet, const char *const *keys, SwData *value)
{
    if (!*sheet) {
        sw_data_put_in(graph, keys, value);
        return;
    }
    SwData *function = sw_data_ref(sw_sheet_data(*graph, sheet));
    sw_data_put_in(&function, keys, value);
    sw_data_put_in(graph, SW_KEYS("functions", sheet), function ? function : sw_data_map());
}

void sw_node_put(SwData **graph, const char *id, const char *const *keys, SwData *value)
{
    char *sheet = sw_node_sheet(id);
    SwData *node = sw_data_ref(sw_node_data(*graph, id));
    sw_data_put_in(&node, keys, value);
    sw_sheet_put(graph, sheet, SW_KEYS("nodes", sw_node_local_id(id)), node);
    free(sheet);
}
