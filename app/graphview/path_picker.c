#include "app/graphview/path_picker.h"

#include "app/ui/objects/object_icon.h"
#include "runtime/world/objects.h"

#include <glib/gi18n.h>

static bool runs_graph(const SwObject *object, const SwGraph *graph)
{
    return object->props.kind == SW_BEHAVIOR &&
           sw_str_equal(sw_text_chars(object->props.behavior.graph), graph->file);
}

GHashTable *sw_objects_meant(SwWorld *world, const SwGraph *graph, const SwGraphInput *input)
{
    GHashTable *meant = g_hash_table_new(NULL, NULL);
    const char *reference = sw_data_as_text(sw_data_get(input->data, "ref"), NULL);
    SwObject *named = sw_world_find_reference(world, reference);
    if (named) g_hash_table_add(meant, named);
    for (SwObject *each = NULL; !input->data && (each = sw_object_next(world, each, NULL));)
        if (runs_graph(each, graph)) g_hash_table_add(meant, sw_object_owner(world, each));
    return meant;
}

/* Each name or path once. With `parents` it takes the last part of the path, of their children or,
 * when there are no such parents, of anything's. */
static void add_objects(SwPicker *picker, SwWorld *world, GHashTable *parents)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    SwBuffer path = {0};
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));) {
        SwObject *parent = sw_object_parent(world, each);
        if (parents &&
            !(g_hash_table_size(parents) ? g_hash_table_contains(parents, parent) : parent != NULL))
            continue;
        sw_buffer_clear(&path);
        sw_object_path(world, each, &path);
        const char *text = parents ? strrchr(path.bytes, '/') + 1 : path.bytes;
        if (g_hash_table_add(seen, g_strdup(text)))
            sw_picker_add(picker,
                          &(SwPickerEntry){text, text, .icon = sw_props_icon_name(&each->props)});
    }
    sw_buffer_free(&path);
}

SwPicker *sw_path_picker_new(SwEditor *editor, const SwGraph *graph, const SwGraphNode *node,
                             const SwProp *port, SwPicked *picked)
{
    SwPicker *picker = sw_picker_new(editor, _("Search objects"), picked);
    SwWorld *world = sw_editor_world(editor);
    if (!world) return picker;
    g_autoptr(GHashTable) parents =
        port->flags & SW_PROP_CHILD_NAME ? sw_objects_meant(world, graph, node->inputs) : NULL;
    add_objects(picker, world, parents);
    return picker;
}
