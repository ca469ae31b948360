#include "app/graphview/sheet_changes.h"

#include "core/project/function_edits.h"

#include <glib.h>

static const SwData *functions_of(const SwData *graph)
{
    const SwData *functions = sw_data_get(graph, "functions");
    return sw_data_is(functions, SW_DATA_MAP) ? functions : NULL;
}

const char *sw_sheet_after(const SwData *before, const SwData *after, const char *sheet)
{
    return g_intern_string(sw_function_name_after(before, after, sheet));
}

static bool differs(const SwData *before, const SwData *after, const char *sheet)
{
    static const char *const keys[] = {"nodes",  "layout", "comments",
                                       "routes", "inputs", "outputs"};
    const SwData *old = sw_sheet_data(before, sheet), *new = sw_sheet_data(after, sheet);
    for (gsize i = 0; new &&i < G_N_ELEMENTS(keys); i++)
        if (!sw_data_equal(sw_data_get(old, keys[i]), sw_data_get(new, keys[i]))) return true;
    return false;
}

const char *sw_sheet_changed(const SwData *before, const SwData *after, const char *sheet)
{
    if (differs(before, after, sheet)) return g_intern_string(sheet);
    const SwData *functions = functions_of(after);
    for (int i = 0; i < sw_data_count(functions); i++) {
        const char *name = sw_data_key_at(functions, i);
        if (sw_sheet_data(before, name) && differs(before, after, name))
            return g_intern_string(name);
    }
    return g_intern_string(differs(before, after, SW_TOP_SHEET) ? SW_TOP_SHEET : sheet);
}
