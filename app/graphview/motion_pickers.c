#include "app/graphview/motion_pickers.h"

#include "app/graphview/path_picker.h"
#include "app/ui/objects/object_icon.h"
#include "core/base/path.h"
#include "core/project/animation.h"
#include "core/properties/tweenable.h"

#include <glib/gi18n.h>

typedef struct {
    SwPicker *picker;
    GHashTable *seen;
} Offers;

static void offer(Offers *offers, const char *name, const char *detail, const char *icon)
{
    if (g_hash_table_add(offers->seen, (gpointer)name))
        sw_picker_add(offers->picker, &(SwPickerEntry){name, name, detail, icon});
}

/* Those that the node's object is known to be, and their children, in tree order. */
static GPtrArray *objects_concerned(SwEditor *editor, const SwGraphNode *node)
{
    GPtrArray *objects = g_ptr_array_new();
    SwWorld *world = sw_editor_world(editor);
    if (!world) return objects;
    int input = sw_node_find_input(node, "object");
    g_autoptr(GHashTable) meant =
        sw_objects_meant(world, node->graph, input < 0 ? &(SwGraphInput){0} : &node->inputs[input]);
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        if (g_hash_table_contains(meant, each) ||
            g_hash_table_contains(meant, sw_object_parent(world, each)))
            g_ptr_array_add(objects, each);
    return objects;
}

static void offer_animations(Offers *offers, const SwTexture *texture)
{
    g_autofree char *picture = texture ? sw_path_stem(texture->whole.picture->path) : NULL;
    for (int i = 0; texture && i < texture->animation_count; i++)
        offer(offers, texture->animations[i].name, picture, NULL);
}

SwPicker *sw_animation_picker_new(SwEditor *editor, const SwGraphNode *node, const SwProp *port,
                                  SwPicked *picked)
{
    SwProject *project = sw_editor_project(editor);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) objects = objects_concerned(editor, node);
    Offers offers = {sw_picker_new(editor, _("Search animations"), picked), seen};
    if (port->zero) sw_picker_add(offers.picker, &(SwPickerEntry){.label = _(port->zero)});
    for (guint i = 0; i < objects->len; i++) {
        const SwProps *props = &((SwObject *)objects->pdata[i])->props;
        if (props->kind == SW_SPRITE)
            offer_animations(&offers,
                             sw_asset_texture(project, sw_text_chars(props->sprite.picture)));
    }
    bool is_known = g_hash_table_size(seen);
    for (int i = 0; !is_known && i < sw_project_file_count(project); i++) {
        g_autofree char *path = g_strdup(sw_project_file_path(project, i));
        if (sw_file_kind(path) == SW_FILE_PICTURE)
            offer_animations(&offers, sw_project_texture(project, path));
    }
    if (!g_hash_table_size(seen))
        sw_picker_add(offers.picker,
                      &(SwPickerEntry){.label = _("Open a picture to add an animation"),
                                       .is_disabled = true});
    sw_picker_fit_labels(offers.picker);
    return offers.picker;
}

static void offer_rows(Offers *offers, SwObjectKind kind)
{
    for (int i = 0; i < sw_props_count(kind); i++) {
        const SwProp *row = sw_props_row(kind, i);
        if (!sw_prop_is_tweenable(row)) continue;
        if (row->offset == offsetof(SwProps, scale_x))
            offer(offers, SW_TWEEN_SCALE, _("both axes"), sw_object_icon_name(kind));
        offer(offers, row->key, kind == SW_GROUP ? NULL : _(sw_object_type(kind)->label),
              sw_object_icon_name(kind));
    }
}

SwPicker *sw_tweenable_picker_new(SwEditor *editor, const SwGraphNode *node, const SwProp *port,
                                  SwPicked *picked)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) objects = objects_concerned(editor, node);
    Offers offers = {sw_picker_new(editor, _("Search properties"), picked), seen};
    if (port->zero) {
        sw_picker_add(offers.picker, &(SwPickerEntry){.label = _(port->zero)});
        offer(&offers, SW_TWEEN_POSITION, _("both axes"), sw_object_icon_name(SW_GROUP));
    }
    offer_rows(&offers, SW_GROUP);
    for (guint i = 0; i < objects->len; i++)
        offer_rows(&offers, ((SwObject *)objects->pdata[i])->props.kind);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) offer_rows(&offers, kind);
    return offers.picker;
}
