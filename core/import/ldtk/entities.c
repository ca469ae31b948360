/* An entity's definition becomes a prefab: a sprite with a trigger for its bounds and a behavior
 * for its fields. Each entity places it, and overrides what differs. */
#include "core/import/classes.h"
#include "core/import/ldtk/ldtk.h"

#define BOUNDS_ID "bounds"
#define FIELDS_ID "fields"

enum { MAX_ENTITY_SIDE = 1000 * 1000 };

static const char *name_of(const SwData *def) { return sw_ldtk_text(def, "identifier", "Entity"); }

static const char *key_of(SwLdtk *ldtk, const SwData *def)
{
    return sw_draft_text(ldtk->draft, "entity %d", sw_ldtk_uid(ldtk, def, "uid"));
}

static SwVec2 size_of(SwLdtk *ldtk, const SwData *data)
{
    int width = sw_ldtk_whole(ldtk, data, "width", 1, MAX_ENTITY_SIDE);
    return (SwVec2){width, sw_ldtk_whole(ldtk, data, "height", 1, MAX_ENTITY_SIDE)};
}

/* A capsule is the nearest shape to an ellipse, and a circle when its sides are equal. */
static SwData *bounds_of(const SwData *def, SwVec2 size)
{
    SwData *bounds = NULL;
    if (sw_str_equal(sw_ldtk_text(def, "renderMode", ""), "Ellipse"))
        sw_data_put(&bounds, "shape", sw_data_text("capsule"));
    sw_ldtk_put_number(&bounds, "x", size.x * (0.5 - sw_ldtk_number(def, "pivotX", 0)));
    sw_ldtk_put_number(&bounds, "y", size.y * (0.5 - sw_ldtk_number(def, "pivotY", 0)));
    sw_ldtk_put_number(&bounds, "width", size.x);
    sw_ldtk_put_number(&bounds, "height", size.y);
    return bounds;
}

/* Takes `keys`. `usual` may be NULL. */
static void put_differences(SwData **object, SwData *keys, const SwData *usual)
{
    for (int i = 0; i < sw_data_count(keys); i++) {
        const char *key = sw_data_key_at(keys, i);
        if (!sw_data_equal(sw_data_at(keys, i), sw_data_get(usual, key)))
            sw_data_put(object, key, sw_data_ref(sw_data_at(keys, i)));
    }
    sw_data_unref(keys);
}

static void read_prefab(SwLdtk *ldtk, const SwData *def)
{
    SwDraft *draft = ldtk->draft;
    SwVec2 size = size_of(ldtk, def);
    const char *key = key_of(ldtk, def);
    SwData *top = sw_draft_object("sprite", "entity", name_of(def));
    put_differences(&top, sw_ldtk_look(ldtk, def, NULL, size), NULL);
    sw_ldtk_put_number(&top, "pivot_x", sw_ldtk_number(def, "pivotX", 0));
    sw_ldtk_put_number(&top, "pivot_y", sw_ldtk_number(def, "pivotY", 0));
    sw_draft_add_tag(&top, name_of(def));
    const SwData *tags = sw_ldtk_list(ldtk, def, "tags");
    for (int i = 0; i < sw_data_count(tags); i++)
        sw_draft_add_tag(&top, sw_data_as_text(sw_data_at(tags, i), NULL));

    SwData *bounds = sw_draft_object("collider", BOUNDS_ID, "Bounds");
    put_differences(&bounds, bounds_of(def, size), NULL);
    sw_data_put(&bounds, "trigger", sw_data_bool(true));
    sw_draft_add_child(&top, bounds);

    const SwData *fields = sw_ldtk_list(ldtk, def, "fieldDefs");
    if (sw_data_count(fields)) {
        SwDraftFile *graph = sw_draft_class(draft, ldtk->path, key, name_of(def));
        sw_ldtk_declare_fields(ldtk, graph, fields);
        sw_draft_add_child(&top, sw_class_behavior(graph, FIELDS_ID, NULL));
    }
    SwDraftFile *prefab = sw_draft_add(draft, SW_FILE_PREFAB, ldtk->path, key, name_of(def));
    sw_data_unref(prefab->data);
    prefab->data = top;
}

void sw_ldtk_read_prefabs(SwLdtk *ldtk)
{
    const SwData *defs = sw_ldtk_list(ldtk, sw_data_get(ldtk->root, "defs"), "entities");
    for (int i = 0; i < sw_data_count(defs) && !sw_draft_has_failed(ldtk->draft); i++)
        read_prefab(ldtk, sw_data_at(defs, i));
}

static void override_fields(SwLdtk *ldtk, const SwData *layer, const SwData *entity,
                            const char *key, SwData **object)
{
    SwDraftFile *graph = sw_draft_find(ldtk->draft, SW_FILE_GRAPH, ldtk->path, key);
    SwData *values = NULL;
    if (graph)
        sw_ldtk_read_fields(ldtk, graph, entity, layer, &values);
    else if (sw_data_count(sw_data_get(entity, "fieldInstances")))
        sw_ldtk_warn(ldtk, entity, "fields that the entity's definition lacks are left out");
    if (values) sw_data_put_in(object, SW_KEYS("overrides", FIELDS_ID, "variables"), values);
}

/* NULL after a refusal. */
static SwData *placement(SwLdtk *ldtk, const SwData *layer, const SwData *entity, const char *id)
{
    const SwData *def = sw_ldtk_def(ldtk, "entities", entity, "defUid");
    if (!def) return NULL;
    const char *key = key_of(ldtk, def);
    const SwDraftFile *prefab = sw_draft_find(ldtk->draft, SW_FILE_PREFAB, ldtk->path, key);
    SwVec2 at = sw_ldtk_pair(ldtk, entity, "px");
    SwVec2 size = size_of(ldtk, sw_ldtk_get(entity, "width") ? entity : def);
    SwData *object = NULL, *bounds = NULL, *usual_bounds = bounds_of(def, size_of(ldtk, def));
    sw_data_put(&object, "id", sw_data_text(id));
    sw_data_put(&object, "asset", sw_data_text(prefab->path));
    sw_ldtk_put_number(&object, "x", at.x);
    sw_ldtk_put_number(&object, "y", at.y);
    put_differences(&object, sw_ldtk_look(ldtk, def, sw_ldtk_get(entity, "__tile"), size),
                    prefab->data);
    put_differences(&bounds, bounds_of(def, size), usual_bounds);
    sw_data_unref(usual_bounds);
    if (bounds) sw_data_put_in(&object, SW_KEYS("overrides", BOUNDS_ID), bounds);
    override_fields(ldtk, layer, entity, key, &object);
    return object;
}

void sw_ldtk_add_entities(SwLdtk *ldtk, const SwData *layer, const char *id, SwData **group)
{
    sw_draft_add_tag(group, "objects");
    const SwData *entities = sw_ldtk_list(ldtk, layer, "entityInstances");
    for (int i = 0; i < sw_data_count(entities) && !sw_draft_has_failed(ldtk->draft); i++) {
        const SwData *entity = sw_data_at(entities, i);
        /* Before LDtk 1.0 an entity had only its place in the list. */
        const char *iid = sw_ldtk_text(entity, "iid", NULL);
        if (iid && (!*iid || strchr(iid, '/')))
            sw_ldtk_refuse(ldtk, SW_ERROR_RANGE, entity, "\"iid\": %s is no identifier",
                           sw_data_summary(sw_data_get(entity, "iid")).text);
        if (!iid) iid = sw_draft_text(ldtk->draft, "%s-%d", id, i + 1);
        sw_draft_add_child(group, placement(ldtk, layer, entity, iid));
    }
}
