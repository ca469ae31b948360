#include "app/graphview/object_names.h"

#include <glib/gi18n.h>

SwObjectNames sw_object_names_new(SwObjectFinder finder)
{
    return (SwObjectNames){finder, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void sw_object_names_clear(SwObjectNames *names) { g_hash_table_unref(names->given); }

static const char *present_name(const SwObjectNames *names, const char *reference)
{
    const char *name = names->finder.find(reference, names->finder.user);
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
