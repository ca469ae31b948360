/* Away from its own scene a survivor counts as a copy of its own, as a spawned object does, so that
 * its references cannot be mistaken for the present scene's. Where that scene places a twin of it,
 * the twin is not made, and the twin's references lead to the survivor. */
#include "runtime/world/persistence.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/cameras.h"
#include "runtime/world/screen.h"
#include "runtime/world/spawn.h"
#include "runtime/world/world_private.h"

static void forget_aliases(SwWorld *world, SwSurvivors *survivors)
{
    for (int i = 0; i < arrcount(survivors->aliases); i++) {
        sw_world_alias_reference(world, survivors->aliases[i]->chars, NULL);
        sw_text_unref(survivors->aliases[i]);
    }
    arrclear(survivors->aliases);
}

void sw_survivors_walk(SwWalk *walk, SwSurvivors *survivors)
{
    sw_walk_array(walk, survivors->tops);
    sw_walk_array(walk, survivors->aliases);
    for (int i = 0; i < arrcount(survivors->aliases); i++)
        sw_walk_text(walk, survivors->aliases[i]);
}

static void find_survivors(SwWorld *world, const SwObject *parent, SwSurvivors *survivors)
{
    for (const SwObject *child = sw_object_first_child(world, parent); child;
         child = sw_object_next_sibling(world, child))
        if (child->props.persistent)
            arrput(survivors->tops, (SwSurvivor){child->id});
        else
            find_survivors(world, child, survivors);
}

static SwObject *top_at(SwWorld *world, const SwSurvivors *survivors, int index)
{
    return sw_world_object(world, survivors->tops[index].object);
}

static void set_row(SwWorld *world, SwObject *object, const char *key, SwValue value)
{
    const SwProp *row = sw_props_find(object->props.kind, key);
    if (!sw_value_equal(row->type, value, sw_prop_get(row, &object->props)))
        sw_object_set(world, object, row, value);
}

/* A group hands its anchor down; a panel gives its content anchors of their own. */
static SwAnchor anchor_in_effect(SwWorld *world, const SwObject *object)
{
    for (const SwObject *above; object->props.anchor == SW_ANCHOR_TOP_LEFT; object = above) {
        above = sw_object_carrier(world, object);
        if (!above || sw_props_box(&above->props)) break;
    }
    return object->props.anchor;
}

static void pin_to_screen(SwWorld *world, SwObject *object, SwVec2 place, SwAnchor anchor)
{
    SwVec2 size = sw_world_screen_size(world), share = sw_anchor_share(anchor);
    SwVec2 position = {place.x - size.x * share.x, place.y - size.y * share.y};
    set_row(world, object, "on_screen", (SwValue){.flag = true});
    set_row(world, object, "anchor", (SwValue){.index = (int)anchor});
    if (isfinite(position.x + position.y))
        sw_object_place(world, object, position, object->props.rotation, SW_MOVED_BY_JUMP);
}

/* To the top of the tree, taking as its own what it had from those above it. */
static void lift(SwWorld *world, SwObject *object)
{
    if (!object->parent) return;
    bool is_screen_part = sw_object_is_on_screen(world, sw_object_parent(world, object));
    SwVec2 place = sw_object_transform(world, object)->origin;
    SwAnchor anchor = anchor_in_effect(world, object);
    double z = 0;
    for (const SwObject *each = object; each; each = sw_object_parent(world, each))
        z += each->props.z;
    set_row(world, object, "runs_paused", (SwValue){.flag = object->runs_paused});
    sw_object_set_parent(world, object, NULL, true, NULL);
    if (!sw_props_find(object->props.kind, "visible")->applies(&object->props)) return;
    if (isfinite(z)) set_row(world, object, "z", (SwValue){.number = z});
    if (is_screen_part) pin_to_screen(world, object, place, anchor);
}

static void destroy_the_rest(SwWorld *world, const SwSurvivors *survivors)
{
    for (int i = 0; i < arrcount(survivors->tops); i++) lift(world, top_at(world, survivors, i));
    for (uint32_t slot = world->slots[0].last_child; slot;) {
        SwObject *object = &world->slots[slot];
        slot = object->previous_sibling;
        if (!object->props.persistent) sw_object_destroy(world, object);
    }
}

static void move_to_copy(SwWorld *world, const SwDocument *scene, uint32_t copy)
{
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));) {
        const SwOrigin *origin = &each->origin;
        if (origin->document == scene && origin->address)
            sw_object_set_address(world, each, origin->document, copy,
                                  sw_text_ref(origin->address));
    }
}

/* The prefab that an object is the top of, or NULL. */
static const SwItem *prefab_of(SwProject *project, const SwItem *item)
{
    return item == sw_document_asset(item->document) ? item : sw_item_asset(project, item);
}

typedef enum { BY_PREFAB_AND_NAME, BY_PREFAB } Likeness;

static bool are_twins(SwWorld *world, const SwObject *object, const SwPlaced *placed,
                      const SwProps *props, Likeness likeness)
{
    const SwItem *prefab = prefab_of(world->project, placed->item);
    if (object->props.kind != props->kind || prefab != prefab_of(world->project, object->item))
        return false;
    return likeness == BY_PREFAB
               ? prefab != NULL
               : sw_str_equal(sw_props_name(props), sw_props_name(&object->props));
}

static SwObject *child_like(SwWorld *world, const SwObject *parent, const SwPlaced *placed)
{
    SwObject *child = sw_object_first_child(world, parent);
    while (child && child->item != placed->item) child = sw_object_next_sibling(world, child);
    if (child) return child;
    SwProps props;
    sw_chain_resolve(world->project, &placed->layers, &props);
    child = sw_object_first_child(world, parent);
    while (child && !are_twins(world, child, placed, &props, BY_PREFAB_AND_NAME))
        child = sw_object_next_sibling(world, child);
    sw_props_clear(&props);
    return child;
}

static void stand_in(SwWorld *world, SwSurvivors *survivors, const SwObject *object,
                     const SwPlaced *twin)
{
    if (sw_world_find_reference(world, twin->reference->chars)) return;
    sw_world_alias_reference(world, twin->reference->chars, object);
    arrput(survivors->aliases, sw_text_ref(twin->reference));
    for (SwPlacedChildren each = {twin}; sw_placed_next_child(world->project, &each);) {
        const SwObject *child = child_like(world, object, &each.child);
        if (child) stand_in(world, survivors, child, &each.child);
    }
}

static void note_twin(SwWorld *world, SwSurvivor *survivor, const SwPlaced *twin)
{
    survivor->has_twin = true;
    survivor->place = sw_placed_transform(world->project, twin).origin;
}

/* Gives each persistent object under `parent` that would be made the first free survivor like it.
 */
static void match_twins(SwWorld *world, SwSurvivors *survivors, const SwPlaced *parent,
                        Likeness likeness)
{
    for (SwPlacedChildren each = {parent}; sw_placed_next_child(world->project, &each);) {
        const SwPlaced *placed = &each.child;
        if (sw_world_find_reference(world, placed->reference->chars)) continue;
        SwProps props;
        sw_chain_resolve(world->project, &placed->layers, &props);
        for (int i = 0; props.persistent && i < arrcount(survivors->tops); i++) {
            const SwObject *object = top_at(world, survivors, i);
            if (survivors->tops[i].has_twin || !are_twins(world, object, placed, &props, likeness))
                continue;
            note_twin(world, &survivors->tops[i], placed);
            stand_in(world, survivors, object, placed);
            break;
        }
        if (!props.persistent) match_twins(world, survivors, placed, likeness);
        sw_props_clear(&props);
    }
}

static bool any_lacks_twin(const SwSurvivors *survivors)
{
    for (int i = 0; i < arrcount(survivors->tops); i++)
        if (!survivors->tops[i].has_twin) return true;
    return false;
}

static void find_twins(SwWorld *world, SwSurvivors *survivors, const SwPlaced *root)
{
    for (int i = 0; i < arrcount(survivors->tops); i++) {
        const SwObject *object = top_at(world, survivors, i);
        SwPlaced own;
        if (!object->reference || !sw_object_placed(world, object, &own)) continue;
        note_twin(world, &survivors->tops[i], &own);
        sw_placed_clear(&own);
    }
    if (!sw_document_check_extent(world->project, world->scene, NULL)) return;
    if (any_lacks_twin(survivors)) match_twins(world, survivors, root, BY_PREFAB_AND_NAME);
    if (any_lacks_twin(survivors)) match_twins(world, survivors, root, BY_PREFAB);
}

static void list_tags(SwWorld *world, const SwSurvivors *survivors, bool is_listed)
{
    for (int i = 0; i < arrcount(survivors->tops); i++) {
        const SwObject *top = top_at(world, survivors, i);
        for (const SwObject *each = top; each; each = sw_object_next(world, each, top))
            sw_tags_list(world, each, is_listed);
    }
}

/* A survivor takes its twin's place in the tree, or else comes last, in front of the scenery. */
static void arrange(SwWorld *world, const SwSurvivors *survivors, const SwPlaced *root)
{
    list_tags(world, survivors, false);
    int unmoved = 0;
    for (const SwObject *each = sw_object_first_child(world, NULL); each;
         each = sw_object_next_sibling(world, each))
        unmoved++;
    for (SwPlacedChildren each = {root}; sw_placed_next_child(world->project, &each);) {
        SwObject *object = sw_world_find_reference(world, each.child.reference->chars);
        if (!object || object->parent) continue;
        sw_object_put_before(world, object, NULL);
        unmoved--;
    }
    for (; unmoved > 0; unmoved--)
        sw_object_put_before(world, sw_object_first_child(world, NULL), NULL);
    list_tags(world, survivors, true);
    sw_behaviors_reorder(world);
}

static void make_the_rest(SwWorld *world, SwSurvivors *survivors, const SwPlaced *root)
{
    find_twins(world, survivors, root);
    uint32_t last_survivor = world->slots[0].last_child;
    sw_world_build_scene(world, root);
    SwObjectId *made = NULL;
    for (const SwObject *each = &world->slots[last_survivor];
         (each = sw_object_next_sibling(world, each));)
        arrput(made, each->id);
    arrange(world, survivors, root);
    for (int i = 0; i < arrcount(made); i++) sw_object_announce(world, made[i]);
    arrfree(made);
    sw_links_mend(world);
    sw_cameras_begin(world);
}

void sw_world_replace_scene(SwWorld *world, SwDocument *scene, SwSurvivors *survivors)
{
    forget_aliases(world, survivors);
    arrclear(survivors->tops);
    find_survivors(world, NULL, survivors);
    destroy_the_rest(world, survivors);
    sw_behaviors_refresh(world);
    if (scene != world->scene) {
        move_to_copy(world, world->scene, ++world->last_copy);
        move_to_copy(world, scene, 0);
    }
    world->scene = scene;
    world->lacks_prefabs = false;
    world->has_reparented = arrcount(survivors->tops) > 0;
    SwPlaced root;
    if (!world->has_reparented)
        sw_world_instantiate_scene(world);
    else if (sw_placed_find(world->project, scene, "", &root))
        make_the_rest(world, survivors, &root);
}

SwVec2 sw_survivors_place(SwWorld *world, const SwSurvivors *survivors, SwObject *object)
{
    for (int i = 0; i < arrcount(survivors->tops); i++) {
        const SwSurvivor *survivor = &survivors->tops[i];
        if (survivor->has_twin && sw_object_id_equal(survivor->object, object->id))
            return survivor->place;
    }
    return sw_object_transform(world, object)->origin;
}
