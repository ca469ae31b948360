/* What an editor run did flows back into its scene. First the scene is given the world's tree, and
 * each object the reference that it has there; then their values are written by reference. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/project/placed_edits.h"
#include "runtime/motion/animations.h"
#include "runtime/world/behaviors_private.h"

/* A child that a prefab brings along, and its reference until an object claims it. */
typedef struct {
    const SwItem *key;
    SwText *value;
} Seat;

typedef struct {
    SwWorld *world;
    SwText **gone; /* Removed last, since what was under them may have been moved to safety. */
} Keeper;

/* Also notes which of the scene's own items under `parent` have lost their objects. */
static Seat *seats_under(Keeper *keeper, const char *parent)
{
    SwWorld *world = keeper->world;
    Seat *seats = NULL;
    SwPlaced placed;
    if (!sw_placed_find(world->project, world->scene, parent, &placed)) return NULL;
    for (SwPlacedChildren each = {&placed}; sw_placed_next_child(world->project, &each);) {
        SwText *reference = each.child.reference;
        if (each.child.item->document != world->scene)
            hmput(seats, each.child.item, sw_text_ref(reference));
        else if (!sw_world_find_reference(world, reference->chars))
            arrput(keeper->gone, sw_text_ref(reference));
    }
    sw_placed_clear(&placed);
    return seats;
}

static void keep_parent(SwWorld *world, SwItem *item, const char *parent)
{
    SwText *stored = sw_item_reference(item->parent);
    if (!sw_str_equal(sw_text_chars(stored), parent))
        sw_edit_move(world->project, item,
                     sw_edit_placed_item(world->project, world->scene, parent), -1, NULL);
    sw_text_unref(stored);
}

/* For what was spawned or has left its prefab: a placement where it can be, else a plain object. */
static SwText *add_item_for(SwWorld *world, const SwObject *object, const char *parent)
{
    const SwDocument *file = object->item->document;
    SwData *keys = NULL;
    sw_data_put(&keys, "asset",
                object->item == sw_document_asset(file)
                    ? sw_data_text(file->path)
                    : sw_data_ref(sw_data_get(object->item->keys, "asset")));
    if (!sw_data_count(keys))
        sw_data_put(&keys, "type", sw_data_text(sw_object_type(object->props.kind)->key));
    SwItem *holder = sw_edit_placed_item(world->project, world->scene, parent);
    const SwItem *item = sw_edit_insert(world->project, holder, -1, keys, NULL);
    return item ? sw_text_ref(item->id) : NULL;
}

/* The reference of an object that is not one of the scene's own items. NULL if there is no room. */
static SwText *take_seat(SwWorld *world, const SwObject *object, const char *parent, Seat *seats)
{
    ptrdiff_t seat = seats ? hmgeti(seats, object->item) : -1;
    bool has_stayed = sw_object_id_equal(object->origin.parent, world->slots[object->parent].id);
    if (seat < 0 || !has_stayed || !seats[seat].value) return add_item_for(world, object, parent);
    SwText *reference = seats[seat].value;
    seats[seat].value = NULL;
    return reference;
}

static void keep_tree(Keeper *keeper, const SwObject *parent)
{
    SwWorld *world = keeper->world;
    const char *reference = parent ? parent->reference->chars : "";
    Seat *seats = seats_under(keeper, reference);
    for (SwObject *child = sw_object_first_child(world, parent); child;
         child = sw_object_next_sibling(world, child)) {
        if (child->item->document == world->scene)
            keep_parent(world, child->item, reference);
        else
            sw_object_set_address(world, child, world->scene, 0,
                                  take_seat(world, child, reference, seats));
        if (child->reference) keep_tree(keeper, child);
    }
    for (int i = 0; i < hmlen(seats); i++)
        if (seats[i].value) arrput(keeper->gone, seats[i].value);
    hmfree(seats);
}

static void keep_key(SwWorld *world, const SwObject *object, const char *key, SwData *value)
{
    sw_edit_set_placed(world->project, world->scene, object->reference->chars, key, value, NULL);
}

/* One whose object the run destroyed goes on naming it, since emptied it would mean another. */
static void keep_link(SwWorld *world, const SwObject *object, const SwProp *prop)
{
    SwObjectId id = sw_prop_get(prop, &object->props).object;
    const SwObject *target = sw_world_object(world, id);
    if (sw_object_id_equal(id, sw_object_stored_link(world, object, prop))) return;
    if (target && target->reference)
        keep_key(world, object, prop->key, sw_data_text(target->reference->chars));
    else if (!id.slot)
        keep_key(world, object, prop->key, sw_data_null());
}

static void keep_rows(SwWorld *world, const SwObject *object, const SwProps *stored)
{
    const SwLayers *layers = &sw_project_settings(world->project)->layers;
    for (int i = 0; i < sw_props_count(stored->kind); i++) {
        const SwProp *prop = sw_props_row(stored->kind, i);
        SwValue now = sw_prop_get(prop, &object->props);
        if (prop->type == SW_TYPE_OBJECT)
            keep_link(world, object, prop);
        else if (!(prop->flags & SW_PROP_CELLS) &&
                 !sw_value_equal(prop->type, now, sw_prop_get(prop, stored)))
            keep_key(world, object, prop->key, sw_prop_write(prop, now, layers));
    }
}

static SwData *reference_to(SwWorld *world, SwObjectId id)
{
    const SwObject *object = sw_world_object(world, id);
    if (!object || !object->reference) return sw_data_null();
    SwData *data = NULL;
    sw_data_put(&data, "ref", sw_data_text(object->reference->chars));
    return data;
}

/* NULL for what a file cannot hold, such as a number that is not finite. */
static SwData *storable(SwWorld *world, const SwProp *prop, SwValue value, const SwLayers *layers)
{
    if (prop->type == SW_TYPE_OBJECT) return reference_to(world, value.object);
    if (prop->type == SW_TYPE_LIST && prop->of == SW_TYPE_OBJECT) {
        SwData *list = sw_data_list();
        for (int i = 0; i < sw_list_count(value.list); i++)
            sw_data_append(&list, reference_to(world, value.list->items[i].object));
        return list;
    }
    SwData *data = sw_prop_write(prop, value, layers);
    SwValue read;
    bool fits = sw_prop_read(prop, data, &(SwScope){layers}, &read, NULL);
    sw_value_unref(prop->type, read);
    if (fits) return data;
    sw_data_unref(data);
    return NULL;
}

/* What a variable holds, or NULL when it would start as that anyway with the values `given`. */
static SwData *changed_value(SwWorld *world, const SwObject *behavior, const SwInstance *instance,
                             int index, const SwData *given)
{
    const SwGraph *graph = instance->program->graph;
    const SwVariable *variable = &graph->variables.items[index];
    const SwProp *prop = &variable->prop;
    SwObjectScope scope;
    sw_object_scope(world, behavior, &scope);
    scope.scope.layers = &graph->layers;
    scope.variable = prop->key;
    SwValue start = sw_variable_start(variable, sw_data_get(given, prop->key), &scope.scope);
    SwData *before = storable(world, prop, start, &graph->layers);
    SwData *now = storable(world, prop, instance->values[index], &graph->layers);
    bool is_same = sw_data_equal(before, now);
    sw_value_unref(prop->type, start);
    sw_data_unref(before);
    if (!is_same) return now;
    sw_data_unref(now);
    return NULL;
}

/* The scene's own "variables" for a behavior, with what the run changed. NULL if it changed none.
 */
static SwData *changed_variables(SwWorld *world, const SwObject *behavior, const SwPlaced *placed)
{
    const SwInstance *instance = world->behaviors ? sw_behaviors_instance(world, behavior) : NULL;
    if (!instance) return NULL;
    const SwItem *outermost = placed->layers.items[0];
    const SwData *own =
        outermost->document == world->scene ? sw_data_get(outermost->keys, "variables") : NULL;
    const SwVariables *variables = &instance->program->graph->variables;
    SwData *given = sw_chain_variables(&placed->layers), *changed = NULL;
    for (int i = 0; i < variables->count; i++) {
        SwData *value = changed_value(world, behavior, instance, i, given);
        if (value && !changed) changed = sw_data_ref(own);
        if (value) sw_data_put(&changed, variables->items[i].prop.key, value);
    }
    sw_data_unref(given);
    return changed;
}

static void keep_values(SwWorld *world, const SwObject *object)
{
    SwPlaced placed;
    if (!object->reference || !sw_object_placed(world, object, &placed)) return;
    SwProps stored;
    sw_chain_resolve(world->project, &placed.layers, &stored);
    SwData *variables = changed_variables(world, object, &placed);
    sw_placed_clear(&placed);
    keep_rows(world, object, &stored);
    if (stored.kind == SW_TILEMAP) sw_tilemaps_keep(world, object, &stored.tilemap);
    if (variables) keep_key(world, object, "variables", variables);
    sw_props_clear(&stored);
}

static void remove_gone(SwWorld *world, const char *reference)
{
    const SwItem *item = sw_document_find(world->scene, reference);
    SwItem *holder = item ? item->parent : NULL;
    /* What was never made, since its prefab is at fault, was not destroyed either. */
    if (world->lacks_prefabs && (!holder || holder->target)) return;
    sw_edit_remove_placed(world->project, world->scene, reference);
}

void sw_world_keep_changes(SwWorld *world)
{
    sw_behaviors_refresh(world);
    if (!world->scene || !world->scene->root || world->scene->broken) return;
    sw_animations_put_back(world);
    Keeper keeper = {world};
    keep_tree(&keeper, NULL);
    for (int i = 0; i < arrcount(keeper.gone); i++) {
        remove_gone(world, keeper.gone[i]->chars);
        sw_text_unref(keeper.gone[i]);
    }
    arrfree(keeper.gone);
    for (const SwObject *each = NULL; (each = sw_object_next(world, each, NULL));)
        keep_values(world, each);
}
