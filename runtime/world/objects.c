/* The pool of objects and their tree. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/properties/collider.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/pairs.h"
#include "runtime/hud/hud.h"
#include "runtime/world/screen.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/triggers.h"

_Static_assert(offsetof(SwWorld, slots) == 0, "sw_world_slots() reads it there");

static SwObject *at(SwWorld *world, uint32_t slot) { return sw_object_in_slot(world, slot); }

int sw_world_object_count(const SwWorld *world)
{
    return arrcount(world->slots) - 1 - arrcount(world->free_slots);
}

SwObject *sw_object_next(SwWorld *world, const SwObject *object, const SwObject *top)
{
    SwObject *child = sw_object_first_child(world, object);
    if (child) return child;
    for (; object != top; object = at(world, object->parent))
        if (object->next_sibling) return at(world, object->next_sibling);
    return NULL;
}

bool sw_object_is_within(SwWorld *world, const SwObject *object, const SwObject *ancestor)
{
    while (object && object != ancestor) object = at(world, object->parent);
    return object == ancestor;
}

int sw_object_depth(SwWorld *world, const SwObject *object)
{
    int depth = 0;
    for (; object; object = at(world, object->parent)) depth++;
    return depth;
}

bool sw_object_comes_before(SwWorld *world, const SwObject *a, const SwObject *b)
{
    int deeper = sw_object_depth(world, a) - sw_object_depth(world, b);
    for (int i = deeper; i > 0; i--) a = &world->slots[a->parent];
    for (int i = deeper; i < 0; i++) b = &world->slots[b->parent];
    if (a == b) return deeper < 0;
    while (a->parent != b->parent) {
        a = &world->slots[a->parent];
        b = &world->slots[b->parent];
    }
    return a->rank < b->rank;
}

SwObject *sw_object_of_kind(SwWorld *world, SwObject *object, unsigned kinds)
{
    if (!object || kinds >> object->props.kind & 1) return object;
    if (!(object->child_kinds & kinds)) return NULL;
    SwObject *child = at(world, object->first_child);
    while (child && !(kinds >> child->props.kind & 1)) child = at(world, child->next_sibling);
    return child;
}

SwObject *sw_object_nearest_body(SwWorld *world, SwObject *object)
{
    const unsigned parts = SW_COLLIDING_KINDS | 1U << SW_RIGIDBODY;
    for (; object; object = at(world, object->parent)) {
        if (parts >> object->props.kind & 1) return sw_object_owner(world, object);
        if (object->props.kind == SW_TILEMAP || sw_object_of_kind(world, object, parts)) break;
    }
    return object;
}

static void join(SwWorld *world, uint32_t parent, uint32_t first, uint32_t second)
{
    *(first ? &world->slots[first].next_sibling : &world->slots[parent].first_child) = second;
    *(second ? &world->slots[second].previous_sibling : &world->slots[parent].last_child) = first;
}

static void link_before(SwWorld *world, SwObject *object, uint32_t next)
{
    uint32_t previous =
        next ? world->slots[next].previous_sibling : world->slots[object->parent].last_child;
    join(world, object->parent, previous, object->id.slot);
    join(world, object->parent, object->id.slot, next);
    object->name_repeat = 0;
    if (next) world->slots[object->parent].has_counted_names = false;
    object->rank = world->slots[previous].rank + 1;
    for (; object->next_sibling; object = &world->slots[object->next_sibling]) {
        SwObject *later = &world->slots[object->next_sibling];
        if (later->rank > object->rank) break;
        later->rank = object->rank + 1;
    }
}

static void unlink_from_siblings(SwWorld *world, const SwObject *object)
{
    join(world, object->parent, object->previous_sibling, object->next_sibling);
    if (object->next_sibling) world->slots[object->parent].has_counted_names = false;
}

void sw_object_put_before(SwWorld *world, SwObject *object, const SwObject *sibling)
{
    unlink_from_siblings(world, object);
    link_before(world, object, sibling ? sibling->id.slot : 0);
    world->rearrangements++;
    sw_hud_touch(world, object);
}

SwObject *sw_object_new(SwWorld *world, uint32_t parent)
{
    if (!arrlen(world->free_slots)) {
        uint32_t slot = (uint32_t)arrlen(world->slots);
        arrput(world->free_slots, slot);
        arrput(world->slots, ((SwObject){.id = {slot, 1}}));
    }
    SwObject *object = &world->slots[arrpop(world->free_slots)];
    *object = (SwObject){.id = object->id, .parent = parent, .transform_is_stale = true};
    link_before(world, object, 0);
    return object;
}

void sw_object_note_kinds(SwWorld *world, const SwObject *object, uint32_t kinds)
{
    for (uint32_t slot = object->id.slot; slot; slot = world->slots[slot].parent)
        world->slots[slot].kinds_within |= kinds;
}

static bool hears(const SwSystemHooks *hooks, const SwObject *object)
{
    return hooks->kinds >> object->props.kind & 1;
}

/* NULL unless `object` is a zone, whose parent's colliders depend on it. */
static SwObject *zone_holder(SwWorld *world, const SwObject *object)
{
    return object && object->props.kind == SW_ZONE ? at(world, object->parent) : NULL;
}

void sw_object_announce(SwWorld *world, SwObjectId top_id)
{
    SwObject *top = sw_world_object(world, top_id);
    SwObject *first = top ? top : sw_object_first_child(world, NULL);
    for (SwObject *object = first; object; object = sw_object_next(world, object, top))
        sw_links_add(world, object);
    for (SwObject *object = first; object; object = sw_object_next(world, object, top)) {
        sw_tags_list(world, object, true);
        for (int i = 0; i < world->hook_count; i++)
            if (hears(world->hooks[i], object) && world->hooks[i]->added)
                world->hooks[i]->added(world, object);
    }
    sw_object_recount_zones(world, zone_holder(world, top));
}

static bool shapes_picture(const SwProp *prop)
{
    return !prop || (prop->offset >= offsetof(SwProps, sprite) && prop->type != SW_TYPE_COLOR);
}

static void tell_followers(SwWorld *world, const SwObject *sprite)
{
    for (SwObject *child = at(world, sprite->first_child); child;
         child = at(world, child->next_sibling))
        if (child->props.kind == SW_COLLIDER && sw_collider_follows_sprite(&child->props.collider))
            sw_object_tell_changed(world, child, NULL);
}

void sw_object_tell_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (object->props.kind == SW_SPRITE && shapes_picture(prop)) tell_followers(world, object);
    for (uint32_t left = world->change_hooks[object->props.kind]; left; left &= left - 1)
        world->hooks[__builtin_ctz(left)]->changed(world, object, prop);
}

static void tell_removed(SwWorld *world, SwObject *object)
{
    for (SwObject *child = at(world, object->first_child); child;
         child = at(world, child->next_sibling))
        tell_removed(world, child);
    sw_tags_list(world, object, false);
    for (int i = 0; i < world->hook_count; i++)
        if (hears(world->hooks[i], object) && world->hooks[i]->removed)
            world->hooks[i]->removed(world, object);
}

static void release(SwWorld *world, SwObject *object)
{
    while (object->last_child) release(world, at(world, object->last_child));
    unlink_from_siblings(world, object);
    sw_links_remove(world, object);
    sw_object_set_address(world, object, NULL, 0, NULL);
    sw_data_unref(object->variables);
    sw_cells_unref(object->cells);
    sw_props_clear(&object->props);
    *object = (SwObject){.id = {object->id.slot, object->id.generation + 1}};
    arrput(world->free_slots, object->id.slot);
}

void sw_object_destroy(SwWorld *world, SwObject *object)
{
    SwObject *holder = zone_holder(world, object);
    tell_removed(world, object);
    release(world, object);
    sw_object_recount_zones(world, holder);
}

void sw_world_destroy_all(SwWorld *world)
{
    while (world->slots[0].last_child)
        sw_object_destroy(world, at(world, world->slots[0].last_child));
}

SwObject *sw_object_carrier(SwWorld *world, const SwObject *object)
{
    SwObject *parent = at(world, object->parent);
    return object->props.on_screen && !sw_object_is_on_screen(world, parent) ? NULL : parent;
}

const SwTransform *sw_object_transform(SwWorld *world, SwObject *object)
{
    if (!object) return &world->slots[0].transform;
    if (object->transform_is_stale) {
        SwTransform own = sw_props_transform(&object->props);
        own.origin = sw_object_anchored(object, own.origin);
        SwObject *parent = sw_object_carrier(world, object);
        object->transform =
            parent ? sw_transform_combine(sw_object_transform(world, parent), &own) : own;
        object->transform_is_stale = false;
    }
    return &object->transform;
}

bool sw_object_point_from_world(SwWorld *world, SwObject *object, SwVec2 point, SwVec2 *local)
{
    SwTransform inverse;
    if (!sw_transform_invert(sw_object_transform(world, object), &inverse)) return false;
    if (object) point = sw_transform_point(&inverse, point);
    if (!isfinite(point.x) || !isfinite(point.y)) return false;
    *local = point;
    return true;
}

double sw_object_world_rotation(SwWorld *world, const SwObject *object)
{
    double rotation = object->props.rotation;
    while ((object = sw_object_carrier(world, object))) {
        bool mirrors = (object->props.scale_x < 0) != (object->props.scale_y < 0);
        rotation = object->props.rotation + (mirrors ? -rotation : rotation);
    }
    return rotation;
}

/* For when what carries what may have changed, so that one stale object says nothing of others. */
static void outdate_all(SwWorld *world, SwObject *top)
{
    for (SwObject *object = top; object; object = sw_object_next(world, object, top))
        object->transform_is_stale = true;
}

/* False for a branch that is stale already, and that no system hears of. */
static bool needs_telling(const SwWorld *world, const SwObject *object)
{
    return !object->transform_is_stale || object->kinds_within & world->kinds_heard_moving;
}

static void tell_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    object->transform_is_stale = true;
    for (uint32_t left = world->move_hooks[object->props.kind]; left; left &= left - 1)
        world->hooks[__builtin_ctz(left)]->moved(world, object, top, how);
    for (SwObject *child = at(world, object->first_child); child;
         child = at(world, child->next_sibling))
        if (needs_telling(world, child)) tell_moved(world, child, top, how);
}

static void note_move(SwWorld *world, SwObject *object, SwMoved how)
{
    if (needs_telling(world, object)) tell_moved(world, object, object, how);
    if (object->parent) sw_hud_note_move(world, object);
    if (world->smoothing) sw_smoothing_note_move(world, object, how);
}

static bool may_concern_characters(const SwWorld *world, const SwObject *object)
{
    const unsigned kinds = SW_COLLIDING_KINDS | 1U << SW_TILEMAP | 1U << SW_CHARACTER;
    return object->kinds_within & kinds || world->has_unsure_characters;
}

static void set_pose(SwObject *object, SwVec2 position, double rotation)
{
    object->props.x = position.x;
    object->props.y = position.y;
    object->props.rotation = rotation;
}

/* Kept out of line, so that the moves which need none of this do not pay for its stack frame. */
__attribute__((noinline)) static void place_among_characters(SwWorld *world, SwObject *object,
                                                             double x, double y, double rotation,
                                                             SwMoved how)
{
    SwTransform before;
    bool concerns_characters = sw_characters_before_move(world, object, &before);
    set_pose(object, (SwVec2){x, y}, rotation);
    note_move(world, object, how);
    if (concerns_characters) sw_characters_after_move(world, object, &before, how);
}

void sw_object_place_at(SwWorld *world, SwObject *object, double x, double y, double rotation,
                        SwMoved how)
{
    if (may_concern_characters(world, object)) {
        place_among_characters(world, object, x, y, rotation, how);
        return;
    }
    set_pose(object, (SwVec2){x, y}, rotation);
    if (needs_telling(world, object) || object->parent || world->smoothing)
        note_move(world, object, how);
}

void sw_object_set_anchor_point(SwWorld *world, SwObject *object, SwVec2 point, bool is_lined_up)
{
    if (!isfinite(point.x + point.y)) point = (SwVec2){0, 0};
    if (point.x == object->anchor_point.x && point.y == object->anchor_point.y &&
        is_lined_up == object->is_lined_up)
        return;
    object->anchor_point = point;
    object->is_lined_up = is_lined_up;
    note_move(world, object, SW_MOVED_BY_JUMP);
}

static void update_activity(SwWorld *world, SwObject *object)
{
    bool is_active = object->props.enabled && world->slots[object->parent].is_active;
    if (is_active == object->is_active) return;
    object->is_active = is_active;
    sw_object_tell_changed(world, object, NULL);
    for (uint32_t child = object->first_child; child; child = world->slots[child].next_sibling)
        update_activity(world, &world->slots[child]);
}

static void update_runs_paused(SwWorld *world, SwObject *object)
{
    bool runs_paused = object->props.runs_paused || world->slots[object->parent].runs_paused;
    if (runs_paused == object->runs_paused) return;
    object->runs_paused = runs_paused;
    sw_collisions_note_runs_paused(world);
    if (object->props.kind == SW_BEHAVIOR) sw_object_tell_changed(world, object, NULL);
    for (uint32_t child = object->first_child; child; child = world->slots[child].next_sibling)
        update_runs_paused(world, &world->slots[child]);
}

static void leave_old_parent(SwWorld *world, SwObject *object)
{
    sw_tags_list(world, object, false);
    sw_object_tell_changed(world, object, NULL);
    for (uint32_t child = object->first_child; child; child = world->slots[child].next_sibling)
        leave_old_parent(world, &world->slots[child]);
}

static void join_new_parent(SwWorld *world, SwObject *object)
{
    object->is_active = object->props.enabled && world->slots[object->parent].is_active;
    sw_tags_list(world, object, true);
    for (int i = 0; i < world->hook_count; i++)
        if (hears(world->hooks[i], object) && world->hooks[i]->reparented)
            world->hooks[i]->reparented(world, object);
    sw_object_tell_changed(world, object, NULL);
    for (uint32_t child = object->first_child; child; child = world->slots[child].next_sibling)
        join_new_parent(world, &world->slots[child]);
}

void sw_object_relink(SwWorld *world, SwObject *object, SwObject *parent, const SwProps *pose)
{
    SwObject *old_holder = zone_holder(world, object);
    leave_old_parent(world, object);
    unlink_from_siblings(world, object);
    object->parent = parent ? parent->id.slot : 0;
    world->slots[object->parent].child_kinds |= 1U << object->props.kind;
    link_before(world, object, 0);
    sw_object_note_kinds(world, object, object->kinds_within);
    outdate_all(world, object);
    world->has_reparented = true;
    object->props.scale_x = pose->scale_x;
    object->props.scale_y = pose->scale_y;
    set_pose(object, (SwVec2){pose->x, pose->y}, pose->rotation);
    note_move(world, object, SW_MOVED_BY_JUMP);
    join_new_parent(world, object);
    update_runs_paused(world, object);
    sw_object_recount_zones(world, old_holder);
    sw_object_recount_zones(world, zone_holder(world, object));
}

static void set_transform(SwWorld *world, SwObject *object, const SwProp *prop, SwValue value)
{
    SwTransform before;
    bool concerns_characters =
        may_concern_characters(world, object) && sw_characters_before_move(world, object, &before);
    sw_prop_set(prop, &object->props, value);
    note_move(world, object, SW_MOVED_BY_JUMP);
    if (concerns_characters) sw_characters_after_move(world, object, &before, SW_MOVED_BY_JUMP);
}

void sw_object_set(SwWorld *world, SwObject *object, const SwProp *prop, SwValue value)
{
    if (prop->flags & SW_PROP_MOVES) {
        set_transform(world, object, prop, value);
        return;
    }
    bool sets_tags = prop->offset == offsetof(SwProps, tags);
    if (sets_tags) sw_tags_list(world, object, false);
    sw_prop_set(prop, &object->props, value);
    if (sets_tags) sw_tags_list(world, object, true);
    if (prop->type == SW_TYPE_OBJECT) sw_links_note_set(world, object, prop);
    if (prop->offset == offsetof(SwProps, on_screen)) {
        outdate_all(world, object);
        note_move(world, object, SW_MOVED_BY_JUMP);
    }
    if (prop->offset == offsetof(SwProps, name))
        world->slots[object->parent].has_counted_names = false;
    if (prop->offset == offsetof(SwProps, runs_paused)) update_runs_paused(world, object);
    if (prop->offset == offsetof(SwProps, runs_paused) ||
        prop->offset == offsetof(SwProps, visible))
        sw_hud_note_showing(world, object);
    if (prop->offset == offsetof(SwProps, enabled)) {
        update_activity(world, object);
        sw_object_recount_zones(world, zone_holder(world, object));
    }
    sw_object_tell_changed(world, object, prop);
}
