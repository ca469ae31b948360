#include "runtime/world/spawn.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "core/properties/keep_place.h"
#include "runtime/nodes/nodes.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/screen.h"
#include "runtime/world/world_private.h"

enum { MAX_HARMLESS_SPAWNS = 500 }; /* Even in one spot, their pairs are few enough to sort. */
enum { MAX_MATES = 16 };            /* Among so few, an address is found by looking at each. */

typedef struct {
    SwPart part;
    int depth; /* 0 for the top. */
} Piece;

/* What an asset amounts to, ready to be copied. */
typedef struct SwBlueprint {
    char *key; /* The document's path. */
    SwDocument *document;
    Piece *pieces; /* An stb_ds array, in tree order. */
    int height;
} Blueprint;

void sw_world_drop_blueprints(SwWorld *world)
{
    for (int i = 0; i < shlen(world->blueprints); i++) {
        Piece *pieces = world->blueprints[i].pieces;
        for (int k = 0; k < arrcount(pieces); k++) {
            sw_text_unref(pieces[k].part.address);
            sw_data_unref(pieces[k].part.variables);
            sw_props_clear(&pieces[k].part.props);
        }
        arrfree(pieces);
    }
    shfree(world->blueprints);
}

static void add_pieces(SwProject *project, const SwPlaced *placed, int depth, Blueprint *blueprint)
{
    arrput(blueprint->pieces, ((Piece){sw_part_of(project, placed), depth}));
    if (depth >= blueprint->height) blueprint->height = depth + 1;
    for (SwPlacedChildren each = {placed}; sw_placed_next_child(project, &each);)
        add_pieces(project, &each.child, depth + 1, blueprint);
}

/* A formula may name a file that the check before the run never saw. Once the project is being
 * edited under the run, though, a graph that is half done must not stop whoever spawns it. */
static bool is_sound(SwWorld *world, const SwDocument *document, SwError *err)
{
    SwProject *project = world->project;
    if (!sw_document_asset(document))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a prefab or a collider",
                            document->path);
    if (sw_project_revision(project) != world->first_revision)
        return sw_document_check_extent(project, document, err);
    SwFaults faults = {0};
    sw_project_check_with_uses(project, document, &faults);
    const SwError *first = faults.entries;
    while (faults.fault_count && first->is_warning) first++;
    bool sound = !faults.fault_count ||
                 sw_error_set(err, first->code, "", 0, "\"%s\" cannot be spawned: %s:%d: %s",
                              document->path, first->file, first->line, first->cause);
    sw_faults_free(&faults);
    return sound;
}

static const Blueprint *blueprint_of(SwWorld *world, const char *asset, SwError *err)
{
    uint64_t revision = sw_project_revision(world->project);
    if (world->blueprint_revision != revision) sw_world_drop_blueprints(world);
    world->blueprint_revision = revision;
    const Blueprint *known = shgetp_null(world->blueprints, asset);
    if (known) return known;
    SwDocument *document = sw_project_require(world->project, asset, err);
    SwPlaced top;
    if (!document || !is_sound(world, document, err)) return NULL;
    sw_item_placed(world->project, sw_document_asset(document), &top);
    Blueprint blueprint = {document->path, document};
    add_pieces(world->project, &top, 0, &blueprint);
    sw_placed_clear(&top);
    shputs(world->blueprints, blueprint);
    return &world->blueprints[shlen(world->blueprints) - 1];
}

static bool fits_under(SwWorld *world, const SwObject *parent, int height, SwError *err)
{
    return sw_object_depth(world, parent) + height <= SW_MAX_NESTING ||
           sw_error_set(err, SW_ERROR_LIMIT, "", 0, "objects would be nested past the limit of %d",
                        SW_MAX_NESTING);
}

static bool has_room(SwWorld *world, int count, SwError *err)
{
    return sw_world_object_count(world) + count <= SW_MAX_SCENE_OBJECTS ||
           sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                        "there would be more objects than the limit of %d", SW_MAX_SCENE_OBJECTS);
}

/* No system has heard of the result yet. */
static SwObject *copy_blueprint(SwWorld *world, const Blueprint *blueprint, uint32_t parent)
{
    uint32_t parents[SW_MAX_NESTING + 1] = {parent}, copy = ++world->last_copy;
    bool is_small = arrcount(blueprint->pieces) <= MAX_MATES;
    for (int i = 0; i < arrcount(blueprint->pieces); i++) {
        const Piece *piece = &blueprint->pieces[i];
        SwText *address = sw_text_ref(piece->part.address);
        SwPart part = {piece->part.item, is_small ? NULL : address,
                       sw_data_ref(piece->part.variables)};
        sw_props_copy(&part.props, &piece->part.props);
        SwObject *object =
            sw_object_from_part(world, &part, parents[piece->depth], blueprint->document, copy);
        parents[piece->depth + 1] = object->id.slot;
        if (is_small) sw_object_join_mates(world, object, address, &world->slots[parents[1]]);
    }
    return &world->slots[parents[1]];
}

SwObject *sw_world_spawn(SwWorld *world, const SwSpawn *spawn, SwError *err)
{
    const Blueprint *blueprint = blueprint_of(world, spawn->asset, err);
    SwObject *parent = sw_world_object(world, spawn->parent);
    if (!blueprint || !has_room(world, arrcount(blueprint->pieces), err) ||
        !fits_under(world, parent, blueprint->height, err))
        return NULL;
    SwVec2 position = {0, 0};
    sw_object_point_from_world(world, parent, spawn->position, &position);
    double rotation = spawn->rotation;
    if (parent) {
        bool mirrors = sw_transform_determinant(sw_object_transform(world, parent)) < 0;
        rotation = (rotation - sw_object_world_rotation(world, parent)) * (mirrors ? -1 : 1);
    }
    SwObject *object = copy_blueprint(world, blueprint, parent ? parent->id.slot : 0);
    object->props.x = position.x;
    object->props.y = position.y;
    if (isfinite(rotation)) object->props.rotation = rotation;
    sw_object_announce(world, object->id);
    arrput(world->births, ((SwBirth){spawn->maker, object->id}));
    return object;
}

/* So that every object has an item and a document. The document has no path, and no project has it.
 */
typedef struct SwBlanks {
    SwDocument document;
    SwItem items[SW_OBJECT_KIND_COUNT];
    char path[1];
} Blanks;

static SwItem *blank_item(SwWorld *world, SwObjectKind kind)
{
    if (!world->blanks) world->blanks = sw_alloc(sizeof *world->blanks);
    world->blanks->document.path = world->blanks->path;
    SwItem *item = &world->blanks->items[kind];
    if (item->keys) return item;
    item->document = &world->blanks->document;
    sw_data_put(&item->keys, "type", sw_data_text(sw_object_type(kind)->key));
    return item;
}

void sw_world_drop_blanks(SwWorld *world)
{
    for (int i = 0; world->blanks && i < SW_OBJECT_KIND_COUNT; i++)
        sw_data_unref(world->blanks->items[i].keys);
    free(world->blanks);
}

SwObject *sw_world_make(SwWorld *world, SwProps *props, SwError *err)
{
    if (!has_room(world, 1, err)) {
        sw_props_clear(props);
        return NULL;
    }
    SwPart part = {blank_item(world, props->kind), .props = *props};
    SwObject *object =
        sw_object_from_part(world, &part, 0, part.item->document, ++world->last_copy);
    sw_object_announce(world, object->id);
    return object;
}

void sw_object_disown(SwWorld *world, SwObject *object)
{
    object->item = blank_item(world, object->props.kind);
    sw_object_set_address(world, object, object->item->document, ++world->last_copy, NULL);
}

void sw_object_respawn(SwWorld *world, SwObjectId id)
{
    const SwObject *old = sw_world_object(world, id);
    const Blueprint *blueprint = blueprint_of(world, old->origin.document->path, NULL);
    if (!blueprint || !has_room(world, arrcount(blueprint->pieces), NULL) ||
        !fits_under(world, sw_object_parent(world, old), blueprint->height, NULL)) {
        sw_object_destroy(world, sw_world_object(world, id));
        return;
    }
    SwObject *object = copy_blueprint(world, blueprint, old->parent);
    old = sw_world_object(world, id);
    for (int i = 0; i < sw_props_count(SW_GROUP); i++) {
        const SwProp *row = sw_props_row(SW_GROUP, i);
        if (row->flags & SW_PROP_MOVES)
            sw_prop_set(row, &object->props, sw_prop_get(row, &old->props));
    }
    SwObjectId made = object->id;
    sw_object_put_before(world, object, old);
    sw_object_announce(world, made);
    sw_object_destroy(world, sw_world_object(world, id));
}

int sw_world_take_back_spawns(SwWorld *world, SwObjectId maker)
{
    int count = 0;
    for (int i = 0; i < arrcount(world->births); i++)
        count += sw_object_id_equal(world->births[i].maker, maker);
    if (count <= MAX_HARMLESS_SPAWNS) return 0;
    for (int i = arrcount(world->births) - 1; i >= 0; i--) {
        SwObject *object = sw_world_object(world, world->births[i].object);
        if (object && sw_object_id_equal(world->births[i].maker, maker))
            sw_object_destroy(world, object);
    }
    return count;
}

/* Adds the behaviors at and under `top`, which may be NULL, that have yet to hear of it. Returns
 * how many objects it looked at. */
static int gather_listeners(SwWorld *world, SwObject *top)
{
    int count = 0;
    for (SwObject *each = top; each; each = sw_object_next(world, each, top), count++)
        if (!each->has_heard_its_end && sw_behavior_listens(world, each, &sw_node_on_destroy))
            arrput(world->ending, each->id);
    return count;
}

/* A behavior may destroy, make or move anything as it hears, so the tree is asked afresh. */
static void tell_of_end(SwWorld *world, SwObjectId top_id, SwObjectId behavior_id)
{
    SwObject *top = sw_world_object(world, top_id), *behavior = sw_world_object(world, behavior_id);
    if (!top || !behavior || behavior->has_heard_its_end) return;
    if (!sw_object_is_within(world, behavior, top)) return;
    behavior->has_heard_its_end = true;
    sw_behavior_fire(world, behavior,
                     &(SwEvent){&sw_node_on_destroy, .when_paused = SW_PAUSED_HEARS});
}

void sw_world_destroy(SwWorld *world, SwObjectId id)
{
    SwObject *object = sw_world_object(world, id);
    if (!object || object->is_ending) return;
    object->is_ending = true;
    /* `ending` is a stack that the destroys within this one share. */
    int first = arrcount(world->ending), told = first;
    gather_listeners(world, object);
    while (told < arrcount(world->ending)) {
        for (; told < arrcount(world->ending); told++) tell_of_end(world, id, world->ending[told]);
        /* Those that hear may add more without end. */
        int looked_at = gather_listeners(world, sw_world_object(world, id));
        if (!sw_behaviors_charge_search(world, looked_at)) break;
    }
    if ((object = sw_world_object(world, id))) sw_object_destroy(world, object);
    /* One that was moved to safety has its own end still to come. */
    for (int i = first; i < told; i++) {
        SwObject *survivor = sw_world_object(world, world->ending[i]);
        if (survivor) survivor->has_heard_its_end = false;
    }
    arrtruncate(world->ending, first);
}

static int height_of(SwWorld *world, const SwObject *object)
{
    int below = 0;
    for (const SwObject *child = sw_object_first_child(world, object); child;
         child = sw_object_next_sibling(world, child)) {
        int height = height_of(world, child);
        if (height > below) below = height;
    }
    return below + 1;
}

bool sw_object_set_parent(SwWorld *world, SwObject *object, SwObject *parent, bool keeps_place,
                          SwError *err)
{
    SwObject *old_parent = sw_object_parent(world, object);
    if (parent == old_parent) return true;
    if (parent && sw_object_is_within(world, parent, object))
        return sw_error_set(err, SW_ERROR_CIRCLE, "", 0, "\"%s\" cannot go inside itself",
                            sw_props_name(&object->props));
    if (!fits_under(world, parent, height_of(world, object), err)) return false;
    SwProps pose = object->props; /* Only its numbers are used. */
    bool is_carried = !pose.on_screen || sw_object_is_on_screen(world, parent);
    if (keeps_place && sw_props_find(pose.kind, "x")->applies(&pose))
        sw_props_keep_place(&pose, sw_object_transform(world, sw_object_carrier(world, object)),
                            sw_object_transform(world, is_carried ? parent : NULL));
    sw_object_relink(world, object, parent, &pose);
    return true;
}
