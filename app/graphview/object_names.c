#include "app/graphview/object_names.h"

#include "core/base/containers.h"
#include "core/project/placed.h"
#include "core/project/uses.h"

#include <glib/gi18n.h>

SwObjectNames sw_object_names_new(SwObjectFinder finder, SwProject *project,
                                  const SwDocument *graph)
{
    return (SwObjectNames){finder, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           project, graph};
}

void sw_object_names_clear(SwObjectNames *names)
{
    g_hash_table_unref(names->given);
    g_clear_pointer(&names->users, g_ptr_array_unref);
}

static void find_users(SwObjectNames *names)
{
    if (names->users && names->users_revision == sw_project_revision(names->project)) return;
    g_clear_pointer(&names->users, g_ptr_array_unref);
    names->users = g_ptr_array_new();
    SwUse *uses = sw_project_uses(names->project, SW_USE_OF_ASSET, names->graph->path);
    for (int i = 0; i < arrcount(uses); i++)
        if (uses[i].item && !g_ptr_array_find(names->users, uses[i].document, NULL))
            g_ptr_array_add(names->users, uses[i].document);
    sw_uses_free(uses);
    names->users_revision = sw_project_revision(names->project);
}

static const char *name_among_users(SwObjectNames *names, const char *reference)
{
    find_users(names);
    const char *name = NULL;
    for (guint i = 0; !name && *reference && i < names->users->len; i++) {
        SwPlaced placed;
        if (!sw_placed_find(names->project, names->users->pdata[i], reference, &placed)) continue;
        if (sw_placed_is_present(names->project, &placed)) name = sw_chain_name(&placed.layers);
        sw_placed_clear(&placed);
    }
    return name;
}

static const char *present_name(SwObjectNames *names, const char *reference)
{
    const char *name = names->finder.find(reference, names->finder.user);
    if (!name) name = name_among_users(names, reference);
    return name ? name : _("Missing object");
}

const char *sw_object_names_get(SwObjectNames *names, const char *reference)
{
    if (!g_hash_table_contains(names->given, reference))
        g_hash_table_insert(names->given, g_strdup(reference),
                            g_strdup(present_name(names, reference)));
    return g_hash_table_lookup(names->given, reference);
}

static gboolean has_changed(gpointer reference, gpointer name, gpointer names)
{
    return !g_str_equal(name, present_name(names, reference));
}

bool sw_object_names_expire(SwObjectNames *names)
{
    return g_hash_table_foreach_remove(names->given, has_changed, names) > 0;
}
