/* Templates as prefabs. An instance is built whole, and then written as what differs. */
#include "core/import/tiled/objects.h"

#include "core/base/containers.h"
#include "core/properties/object_types.h"

struct SwTiledTemplate {
    SwData *data;
    SwTiledObject object;
    SwDraftFile *prefab;
};

static void read_gid(SwTiledObject *object, const SwTiledGids *gids, int count)
{
    if (!sw_tiled_has(object->own, "gid")) return;
    object->gid = (uint32_t)sw_tiled_within(object->own, "gid", 0, 0, UINT32_MAX);
    object->tile = object->gid ? sw_tiled_find_gid(gids, count, object->gid, object->own) : NULL;
}

static void read_template(SwTiledReading *reading, SwTiledTemplate *template, SwTiledPart file)
{
    SwDraft *draft = reading->draft;
    SwTiledPart part = sw_tiled_part(file, "object"), entry = sw_tiled_part(file, "tileset");
    if (!sw_tiled_require(file, "the template", "object")) return;
    if (sw_tiled_has(part, "template"))
        sw_tiled_refuse(part, SW_ERROR_CIRCLE, "a template's object cannot have a template itself");
    SwTiledGids gids = {(uint32_t)sw_tiled_whole(entry, "firstgid", 1, 1, SW_TILED_ID_BITS),
                        entry.data ? sw_tiled_tileset(reading, entry) : NULL};
    if (sw_draft_has_failed(draft)) return;
    const char *name = sw_draft_stem(draft, file.file);
    template->object = (SwTiledObject){part, sw_tiled_with(part, NULL), part,
                                       .tint = SW_TILED_WHITE, .default_class = name};
    read_gid(&template->object, &gids, gids.tileset != NULL);
    SwData *top = sw_tiled_build_object(reading, &template->object, "top");
    template->prefab = sw_draft_add(draft, SW_FILE_PREFAB, file.file, "", name);
    sw_data_unref(template->prefab->data);
    template->prefab->data = top;
}

/* NULL after a refusal. */
static const SwTiledTemplate *template_of(SwTiledReading *reading, SwTiledPart user,
                                          const char *written)
{
    const char *path = sw_draft_locate(reading->draft, user.file, written);
    SwTiledTemplate *template = shget(reading->templates, path);
    if (template) return template;
    template = sw_alloc(sizeof *template);
    shput(reading->templates, path, template);
    template->data = sw_tiled_open(reading->draft, path, &user);
    if (template->data)
        read_template(reading, template, (SwTiledPart){reading->draft, path, template->data});
    return sw_draft_has_failed(reading->draft) ? NULL : template;
}

void sw_tiled_template_free(SwTiledTemplate *template)
{
    sw_data_unref(template->data);
    free(template);
}

/* An instance with a shape of its own has none of its template's. */
static SwData *fields_over(const SwData *base, const SwData *own)
{
    static const char *const SHAPES[] = {"ellipse", "capsule", "point", "polygon", "polyline"};
    static const char *const FIELDS[] = {"name",    "width",   "height", "rotation",
                                         "opacity", "visible", "text"};
    SwData *fields = sw_data_map();
    fields->line = sw_data_line(own);
    const SwData *shaped = base;
    for (int i = 0; i < SW_COUNT(SHAPES); i++)
        if (sw_data_get(own, SHAPES[i])) shaped = own;
    for (int i = 0; i < SW_COUNT(SHAPES); i++)
        sw_data_put(&fields, SHAPES[i], sw_data_ref(sw_data_get(shaped, SHAPES[i])));
    for (int i = 0; i < SW_COUNT(FIELDS); i++) {
        const SwData *value = sw_data_get(own, FIELDS[i]);
        sw_data_put(&fields, FIELDS[i], sw_data_ref(value ? value : sw_data_get(base, FIELDS[i])));
    }
    return fields;
}

/* In a scene, ids must differ from those of other objects' children. */
static SwData *child_in_scene(SwDraft *draft, const SwData *child, const char *parent_id)
{
    SwData *copy = sw_data_ref(child);
    const char *id = sw_data_as_text(sw_data_get(child, "id"), "");
    sw_data_put(&copy, "id", sw_data_text(sw_draft_text(draft, "%s-%s", parent_id, id)));
    return copy;
}

static SwData *plain_object(SwDraft *draft, const SwData *whole, const char *id)
{
    SwData *object = sw_data_ref(whole);
    const SwData *children = sw_data_get(whole, "children");
    sw_data_put(&object, "children", NULL);
    for (int i = 0; i < sw_data_count(children); i++)
        sw_draft_add_child(&object, child_in_scene(draft, sw_data_at(children, i), id));
    return object;
}

static SwData *changed_variables(const SwData *base, const SwData *own)
{
    SwData *changes = NULL;
    for (int i = 0; i < sw_data_count(own); i++) {
        const char *name = sw_data_key_at(own, i);
        if (!sw_data_equal(sw_data_at(own, i), sw_data_get(base, name)))
            sw_data_put(&changes, name, sw_data_ref(sw_data_at(own, i)));
    }
    /* The instance has emptied a file, or given the property another type and so another variable.
     */
    for (int i = 0; i < sw_data_count(base); i++) {
        const char *name = sw_data_key_at(base, i),
                   *was = sw_data_as_text(sw_data_at(base, i), NULL);
        if (was && !sw_data_get(own, name) && !sw_color_parse(was, &(SwColor){0}))
            sw_data_put(&changes, name, sw_data_text(""));
    }
    return changes;
}

/* Of two objects of one type, without their children. NULL when they are alike. */
static SwData *changed_keys(const SwData *base, const SwData *own)
{
    SwObjectKind kind = SW_GROUP;
    sw_object_kind_find(sw_data_as_text(sw_data_get(own, "type"), ""), &kind);
    SwData *changes = NULL;
    for (int i = 0; i < sw_props_count(kind); i++) {
        const SwProp *row = sw_props_row(kind, i);
        const SwData *was = sw_data_get(base, row->key), *is = sw_data_get(own, row->key);
        if (sw_data_equal(was, is)) continue;
        SwValue initial = sw_prop_initial(row);
        sw_data_put(&changes, row->key, is ? sw_data_ref(is) : sw_prop_write(row, initial, NULL));
        sw_value_unref(row->type, initial);
    }
    sw_data_put(&changes, "variables",
                changed_variables(sw_data_get(base, "variables"), sw_data_get(own, "variables")));
    if (sw_data_count(changes)) return changes;
    sw_data_unref(changes);
    return NULL;
}

static bool same_key(const SwData *a, const SwData *b, const char *key)
{
    return sw_data_equal(sw_data_get(a, key), sw_data_get(b, key));
}

/* The child of `parent` that an override can turn into `child` or back, or NULL. */
static const SwData *counterpart(const SwData *parent, const SwData *child)
{
    const SwData *children = sw_data_get(parent, "children");
    for (int i = 0; i < sw_data_count(children); i++) {
        const SwData *other = sw_data_at(children, i);
        if (same_key(other, child, "id") && same_key(other, child, "graph")) return other;
    }
    return NULL;
}

static SwData *placement_of(SwDraft *draft, const SwDraftFile *prefab, const SwData *whole,
                            const char *id)
{
    SwData *placement = changed_keys(prefab->data, whole);
    sw_data_put(&placement, "asset", sw_data_text(prefab->path));
    sw_data_put(&placement, "id", sw_data_text(id));
    const SwData *inherited = sw_data_get(prefab->data, "children");
    for (int i = 0; i < sw_data_count(inherited); i++) {
        const SwData *base = sw_data_at(inherited, i), *own = counterpart(whole, base);
        SwData *override = own ? changed_keys(base, own) : NULL;
        if (!own) sw_data_put(&override, "removed", sw_data_bool(true));
        const char *reference = sw_data_as_text(sw_data_get(base, "id"), "");
        if (override) sw_data_put_in(&placement, SW_KEYS("overrides", reference), override);
    }
    const SwData *children = sw_data_get(whole, "children");
    for (int i = 0; i < sw_data_count(children); i++)
        if (!counterpart(prefab->data, sw_data_at(children, i)))
            sw_draft_add_child(&placement, child_in_scene(draft, sw_data_at(children, i), id));
    return placement;
}

SwData *sw_tiled_object(SwTiledReading *reading, SwTiledPart part, const char *id,
                        const char *layer_name, SwColor tint)
{
    SwDraft *draft = reading->draft;
    const char *written = sw_tiled_text(part, "template", "");
    const SwTiledTemplate *template = *written ? template_of(reading, part, written) : NULL;
    if (sw_draft_has_failed(draft)) return NULL;
    SwTiledObject object =
        template ? template->object : (SwTiledObject){.default_class = layer_name};
    object.base = template ? template->object.own : sw_tiled_with(part, NULL);
    SwData *fields = template ? fields_over(object.base.data, part.data) : sw_data_ref(part.data);
    object.fields = sw_tiled_with(part, fields);
    object.own = part;
    object.tint = tint;
    read_gid(&object, reading->gids, arrcount(reading->gids));

    SwData *whole = sw_tiled_build_object(reading, &object, id);
    SwData *made = template && same_key(template->prefab->data, whole, "type")
                       ? placement_of(draft, template->prefab, whole, id)
                       : plain_object(draft, whole, id);
    SwVec2 place = sw_tiled_point(part, "x", "y");
    sw_tiled_put_number(&made, "x", place.x, 0);
    sw_tiled_put_number(&made, "y", place.y, 0);
    sw_data_unref(whole);
    sw_data_unref(fields);
    return made;
}
