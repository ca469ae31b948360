/* Carries and pushes characters, at once, as solids move.
 *
 * The solid has moved by the time that a character hears of it. So the character is put where it
 * would be had it moved along, and swept back: what it cannot make good is the push. */
#include "runtime/collision/character_state.h"

#include "core/base/sort.h"
#include "runtime/world/game_time.h"
#include "runtime/world/triggers.h"

/* px. A solid that is set this far or less is being animated. Set farther, it has jumped: it leaves
 * its riders behind, and pushes only those that it lands on. */
#define MAX_GLIDE 32.0
/* A push is turned along a surface that leaves it at least this share; less is a squeeze. */
#define LEAST_HEADWAY 0.25

enum { MAX_TURNS = 4 }; /* Surfaces that one push follows, and solids that it leaves in turn. */

/* A change of the transform of `top`, and so of all under it. */
typedef struct {
    SwWorld *world;
    const SwObject *top;
    SwTransform change, back; /* From where a point of it was to where it is, and the reverse. */
    double turn;              /* Degrees. */
    bool is_jump;
    bool pushes;
} Motion;

/* What a sweep heeds. `user` is the Motion's top, or NULL when nothing has moved. */

static bool has_moved(const SwMover *mover, const SwLiveCollider *other)
{
    SwWorld *world = mover->world;
    return mover->user &&
           sw_object_is_within(world, sw_world_object(world, other->object), mover->user);
}

static bool stands_still(const SwMover *mover, const SwLiveCollider *other)
{
    return !has_moved(mover, other);
}

static bool is_firm(const SwMover *mover, const SwLiveCollider *other)
{
    return !other->is_dynamic;
}

static bool is_pusher(const SwMover *mover, const SwLiveCollider *other)
{
    return !other->is_dynamic && (!mover->user || has_moved(mover, other));
}

/* Dynamic bodies and other characters are shoved along in turn, but for the one that it is on. */
static bool resists(const SwMover *mover, const SwLiveCollider *other)
{
    SwWorld *world = mover->world;
    if (has_moved(mover, other)) return false;
    SwObjectId floor = sw_live_character(world, mover->object->id)->stance.floor.collider;
    if (sw_object_id_equal(floor, other->object)) return true;
    const SwLiveCharacter *character = sw_live_character(world, other->body);
    return !other->is_dynamic &&
           !(character && !character->is_moving && sw_character_is_enabled(world, character));
}

/* A kerb that it could walk up is nothing to be crushed against. */
static bool is_pushed_up_step(SwCharacterWalk *walk, SwVec2 rest)
{
    double run = sw_vec2_dot(rest, walk->right);
    return sw_surface_is_there(walk->stance.floor) &&
           fabs(run) > fabs(sw_vec2_dot(rest, walk->up)) && sw_walk_step_up(walk, &run);
}

/* Goes along `way`, and on along what it meets. A push must be made good in full, in its own
 * direction, and returns whether it was; a carry keeps only what the surfaces leave of it. */
static bool give_way(SwCharacterWalk *walk, SwVec2 way, bool is_push)
{
    SwVec2 direction = sw_vec2_unit(way), goal = sw_vec2_add(walk->at, way);
    walk->route.mover.heeds = is_push ? resists : stands_still;
    for (int i = 0; i < MAX_TURNS; i++) {
        SwHit hit;
        SwVec2 end = sw_vec2_add(walk->at, way);
        bool is_hit = sw_walk_sweep(walk, walk->at, way, &hit);
        walk->at = hit.at;
        double owed = sw_vec2_dot(sw_vec2_sub(goal, hit.at), direction);
        if (!is_hit || owed <= SW_TOUCH) return true;
        sw_route_add(&walk->route, &hit.obstacle, hit.at);
        SwVec2 tangent = sw_vec2_turn(hit.obstacle.contact.normal);
        double headway = sw_vec2_dot(tangent, direction);
        if (is_push && fabs(headway) < LEAST_HEADWAY) {
            if (!is_pushed_up_step(walk, sw_vec2_scale(direction, owed))) return false;
            owed = sw_vec2_dot(sw_vec2_sub(goal, walk->at), direction);
            way = sw_vec2_scale(direction, sw_max(owed, 0));
            continue;
        }
        way = sw_vec2_scale(tangent, is_push ? owed / headway
                                             : sw_vec2_dot(sw_vec2_sub(end, hit.at), tangent));
        if (sw_vec2_dot(way, direction) <= 0) return false;
    }
    return false;
}

static bool find_way_out(SwCharacterWalk *walk, SwVec2 *way)
{
    walk->route.mover.heeds = is_pusher;
    return sw_find_way_out(&walk->route.mover, walk->at, way);
}

static bool leave_solids(SwCharacterWalk *walk)
{
    SwVec2 way;
    for (int i = 0; i < MAX_TURNS; i++) {
        if (!find_way_out(walk, &way)) return true;
        if (!give_way(walk, way, true)) return false;
    }
    return !find_way_out(walk, &way);
}

static void settle(SwCharacterWalk *walk, const SwLiveCharacter *character, double depth)
{
    walk->route.mover.heeds = NULL;
    if (!character->is_jumping) sw_walk_settle(walk, SW_FLUSH + depth);
}

void sw_character_free_itself(SwWorld *world, SwLiveCharacter *character)
{
    SwCharacterWalk walk;
    if (!sw_character_is_in_a_solid(world, character) ||
        !sw_character_begin_walk(world, character, &walk) || !leave_solids(&walk) ||
        (walk.at.x == 0 && walk.at.y == 0))
        return;
    settle(&walk, character, 0);
    if (character->last_move < 0) character->told.floor = walk.stance.floor;
    sw_character_take_walk(character, &walk, false);
}

bool sw_character_is_in_a_solid(SwWorld *world, const SwLiveCharacter *character)
{
    sw_collisions_fresh(world);
    SwMover mover = {world, sw_world_object(world, character->object), is_firm};
    return sw_find_way_out(&mover, (SwVec2){0}, &(SwVec2){0});
}

static void note_carried(SwLiveCharacter *character, const SwCharacterWalk *walk)
{
    character->carried =
        sw_vec2_add(character->carried, sw_transform_vector(&walk->route.inverse, walk->at));
    sw_character_make_busy(walk->route.mover.world, character);
}

void sw_character_ride_belt(SwWorld *world, SwLiveCharacter *character)
{
    SwObject *floor = sw_world_object(world, character->stance.floor.collider);
    SwCharacterWalk walk;
    if (!floor || !sw_kind_collides(floor->props.kind) || floor->props.collider.belt_speed == 0 ||
        !floor->is_active || !sw_character_is_enabled(world, character) ||
        !sw_character_begin_walk(world, character, &walk))
        return;
    double share = sw_vec2_dot(sw_vec2_turn(walk.stance.floor.normal), walk.right);
    sw_walk_along_floor(&walk,
                        floor->props.collider.belt_speed * sw_object_dt(world, floor) * share);
    note_carried(character, &walk);
    sw_character_take_walk(character, &walk, true);
}

static SwBounds solid_bounds(SwWorld *world, SwObject *object)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (SwObject *own = NULL; (own = sw_next_own_collider(world, object, own));) {
        const SwLiveCollider *live = sw_live_collider(world->collisions, own);
        if (live->is_active && !live->is_trigger)
            bounds = sw_bounds_union(bounds, live->shape.bounds);
    }
    return bounds;
}

static SwVec2 middle_of(SwBounds bounds)
{
    return sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5);
}

static SwVec2 feet_of(SwBounds bounds, SwVec2 up)
{
    SwVec2 half = sw_vec2_sub(bounds.max, middle_of(bounds));
    return sw_vec2_along(middle_of(bounds), up, -fabs(half.x * up.x) - fabs(half.y * up.y));
}

static SwVec2 shift_at(const Motion *motion, SwVec2 point)
{
    const SwTransform *change = &motion->change;
    /* Without the point's own digits, so that a plain shift is the same everywhere. */
    SwTransform less = {{change->x_axis.x - 1, change->x_axis.y},
                        {change->y_axis.x, change->y_axis.y - 1},
                        change->origin};
    return sw_transform_point(&less, point);
}

/* It stays upright, so a floor that tilts must be stood on anew: from above, since a one-way floor
 * lets go of whatever has sunk in. */
static void carry(SwCharacterWalk *walk, const Motion *motion, SwBounds bounds, SwVec2 shift)
{
    give_way(walk, shift, false);
    double clearance = sw_vec2_length(sw_vec2_sub(shift_at(motion, bounds.min), shift)) +
                       sw_vec2_length(sw_vec2_sub(shift_at(motion, bounds.max), shift));
    if (clearance <= SW_ROUNDING) return;
    SwHit top, floor;
    sw_walk_sweep(walk, walk->at, sw_vec2_scale(walk->up, clearance), &top);
    walk->route.mover.heeds = NULL;
    if (sw_walk_sweep(walk, top.at, sw_vec2_scale(walk->up, -2 * clearance), &floor))
        walk->at = floor.at;
}

/* `shift` is how far the solid has gone beyond the character. False when that is crushed. */
static bool push(SwCharacterWalk *walk, const SwLiveCharacter *character, SwVec2 shift,
                 SwSurface *pusher)
{
    SwVec2 start = walk->at;
    SwHit hit;
    walk->route.mover.heeds = is_pusher;
    bool gave_way = true;
    if (sw_vec2_length(shift) > SW_ROUNDING &&
        sw_walk_sweep(walk, sw_vec2_add(start, shift), sw_vec2_negate(shift), &hit)) {
        *pusher = sw_surface_of(&hit.obstacle);
        double depth = sw_vec2_dot(sw_vec2_sub(hit.at, start), pusher->normal);
        gave_way = give_way(walk, sw_vec2_scale(pusher->normal, depth), true);
    }
    if (gave_way && !character->is_crushed) return leave_solids(walk);
    /* A one-way solid passes through whoever cannot give way. */
    return !find_way_out(walk, &(SwVec2){0});
}

static void crush(SwWorld *world, SwLiveCharacter *character, SwSurface crusher)
{
    if (!character->is_crushed)
        sw_character_tell(world, character, &sw_node_on_crushed, crusher, (SwValue){0});
    character->is_crushed = character->was_crushed = true;
}

/* Carries a rider. Returns how far the solid has gone beyond the character. */
static SwVec2 take_along(SwCharacterWalk *walk, const Motion *motion, SwLiveCharacter *character,
                         bool rides)
{
    SwBounds bounds = solid_bounds(motion->world, walk->route.mover.object);
    if (sw_bounds_is_empty(bounds)) return (SwVec2){0};
    SwVec2 shift = shift_at(motion, rides ? feet_of(bounds, walk->up) : middle_of(bounds));
    bool is_mirrored = sw_transform_determinant(&motion->change) < 0;
    if (motion->is_jump && (sw_vec2_length(shift) > MAX_GLIDE || is_mirrored)) return (SwVec2){0};
    if (!rides) return shift;
    carry(walk, motion, bounds, shift);
    note_carried(character, walk);
    character->turned += motion->turn;
    return walk->route.count ? sw_vec2_sub(shift, walk->at) : (SwVec2){0};
}

static void follow(const Motion *motion, SwLiveCharacter *character, SwParty nearest)
{
    SwWorld *world = motion->world;
    sw_character_prefetch_after(world, character);
    bool stood = sw_surface_is_there(character->stance.floor);
    /* A floor that has crushed it must be able to back out again. */
    bool rides =
        !character->is_crushed && sw_character_rides_on(world, character->object, motion->top);
    SwCharacterWalk walk;
    if (!(rides || motion->pushes) || !sw_character_begin_walk(world, character, &walk)) return;
    walk.route.mover.user = motion->top;
    SwVec2 beyond = take_along(&walk, motion, character, rides), carried_to = walk.at;
    SwSurface pusher = {nearest.body, nearest.collider};
    if (!push(&walk, character, beyond, &pusher)) crush(world, character, pusher);
    double pushed = sw_vec2_length(sw_vec2_sub(walk.at, carried_to));
    if (rides || pushed > 0) {
        /* A wall may hold it back while a sloping floor slides on, and a push may lead downhill. */
        double astray = pushed + (rides ? fabs(sw_vec2_dot(beyond, walk.right)) : 0);
        double steepest = walk.max_slope.sin / sw_max(walk.max_slope.cos, 0.5);
        settle(&walk, character, stood ? astray * steepest : 0);
        sw_character_take_walk(character, &walk, pushed == 0);
    }
    if (character->is_crushed) character->is_crushed = sw_character_is_in_a_solid(world, character);
}

static int compare_slots(const void *first, const void *second)
{
    const SwNearCharacter *a = first, *b = second;
    return (a->object.slot > b->object.slot) - (a->object.slot < b->object.slot);
}

static int compare_leads(const void *first, const void *second)
{
    const SwNearCharacter *a = first, *b = second;
    return (a->lead < b->lead) - (a->lead > b->lead);
}

/* Each once, and those in front first, so that riders who stand side by side do not block one
 * another. Both sorts keep ties in order. */
static void sort_near(SwCharacters *characters, int first)
{
    int count = arrcount(characters->near) - first, kept = 1;
    if (count < 2) return;
    SwNearCharacter *near = characters->near + first;
    sw_sort(near, (size_t)count, sizeof *near, compare_slots);
    for (int i = 1; i < count; i++)
        if (near[i].object.slot != near[kept - 1].object.slot) near[kept++] = near[i];
    sw_sort(near, (size_t)kept, sizeof *near, compare_leads);
    arrtruncate(characters->near, first + kept);
}

static void find_near(const Motion *motion, const SwLiveCollider *solid)
{
    SwWorld *world = motion->world;
    SwCollisions *collisions = world->collisions;
    SwBounds now = solid->shape.bounds;
    if (!solid->is_active || solid->is_trigger || sw_bounds_is_empty(now)) return;
    SwBounds reach = sw_bounds_union(now, sw_transform_bounds(&motion->back, now));
    reach = sw_bounds_common(sw_bounds_grown(reach, 2 * SW_FLUSH),
                             sw_bounds_grown((SwBounds){0}, SW_MAX_REACH));
    sw_broad_phase_find(collisions->broad_phase, reach, solid->collides_with, &collisions->near);
    SwVec2 way = shift_at(motion, middle_of(now));
    for (int i = 0; i < arrcount(collisions->near); i++) {
        const SwLiveCollider *other = &collisions->colliders[collisions->near[i]];
        const SwLiveCharacter *character = sw_live_character(world, other->body);
        if (!character || character->is_moving || other->is_dynamic ||
            !sw_character_is_enabled(world, character))
            continue;
        SwObject *object = sw_world_object(world, other->body);
        if (sw_object_is_within(world, object, motion->top) ||
            sw_object_is_within(world, motion->top, object))
            continue;
        double lead = sw_vec2_dot(sw_object_transform(world, object)->origin, way);
        arrput(world->characters->near, ((SwNearCharacter){other->body, sw_party_of(solid), lead}));
    }
}

static bool is_solid_kind(const SwObject *object)
{
    return sw_kind_collides(object->props.kind) || object->props.kind == SW_TILEMAP;
}

/* Most moves concern nobody: a dynamic body, and a character on its own way, only carry. */
static bool may_concern(SwWorld *world, const SwObject *object, bool pushes)
{
    if (!is_solid_kind(object) || !object->is_active || !object->system_slot) return false;
    if (sw_solid_has_riders(world, object)) return true;
    if (sw_collider_is_trigger(world, object)) return false;
    return pushes && !sw_live_collider(world->collisions, object)->is_dynamic;
}

static bool pushes_others(const SwWorld *world, const SwObject *top)
{
    const SwLiveCharacter *character = sw_live_character(world, top->id);
    return !character || !character->is_swept;
}

bool sw_characters_before_move(SwWorld *world, SwObject *top, SwTransform *before)
{
    if (!world->characters || !arrcount(world->characters->list)) return false;
    sw_characters_settle(world);
    bool pushes = pushes_others(world, top), concerns = false;
    for (SwObject *object = top; object && !concerns; object = sw_object_next(world, object, top)) {
        const SwLiveCharacter *character = sw_live_character(world, object->id);
        concerns = (character && !character->is_moving) || may_concern(world, object, pushes);
    }
    if (concerns) *before = *sw_object_transform(world, top);
    return concerns;
}

static void unsettle_all_under(SwWorld *world, SwObject *top)
{
    for (SwObject *object = top; object; object = sw_object_next(world, object, top)) {
        SwLiveCharacter *character = sw_live_character(world, object->id);
        if (character && !character->is_moving) sw_character_unsettle(world, character);
    }
    SwLiveCharacter *owner = sw_live_character(world, sw_object_owner(world, top)->id);
    if (owner && !owner->is_moving && sw_kind_collides(top->props.kind))
        sw_character_unsettle(world, owner);
}

static bool is_finite(const SwTransform *transform)
{
    SwVec2 sum = sw_transform_point(transform, (SwVec2){SW_MAX_REACH, SW_MAX_REACH});
    return isfinite(sum.x) && isfinite(sum.y);
}

/* False when there is none, or none that can be followed. */
static bool measure(Motion *motion, const SwTransform *before, const SwTransform *after)
{
    SwVec2 across = sw_vec2_sub(after->x_axis, before->x_axis);
    SwVec2 down = sw_vec2_sub(after->y_axis, before->y_axis);
    SwTransform undo;
    if (across.x == 0 && across.y == 0 && down.x == 0 && down.y == 0) {
        SwVec2 shift = sw_vec2_sub(after->origin, before->origin);
        if (shift.x == 0 && shift.y == 0) return false;
        motion->change = (SwTransform){{1, 0}, {0, 1}, shift};
    } else if (sw_transform_invert(before, &undo)) {
        motion->change = sw_transform_combine(after, &undo);
        motion->turn = sw_atan2(sw_vec2_cross(before->x_axis, after->x_axis),
                                sw_vec2_dot(before->x_axis, after->x_axis));
    } else {
        motion->change = SW_TRANSFORM_IDENTITY;
    }
    return sw_transform_invert(&motion->change, &motion->back) && is_finite(&motion->change) &&
           is_finite(&motion->back);
}

static void follow_all(Motion *motion, SwObject *top)
{
    SwWorld *world = motion->world;
    SwCharacters *characters = world->characters;
    SwCollisions *collisions = sw_collisions_fresh(world);
    int first = arrcount(characters->near);
    for (SwObject *object = top; object; object = sw_object_next(world, object, top))
        if (may_concern(world, object, motion->pushes))
            find_near(motion, sw_live_collider(collisions, object));
    sort_near(characters, first);
    int end = arrcount(characters->near);
    characters->depth++;
    for (int i = first; i < end; i++) {
        SwNearCharacter near = characters->near[i];
        follow(motion, sw_live_character(world, near.object), near.solid);
    }
    characters->depth--;
    arrtruncate(characters->near, first);
}

void sw_characters_after_move(SwWorld *world, SwObject *top, const SwTransform *before, SwMoved how)
{
    Motion motion = {world, top, .is_jump = how == SW_MOVED_BY_JUMP,
                     .pushes = pushes_others(world, top)};
    if (!measure(&motion, before, sw_object_transform(world, top))) return;
    if (world->characters->depth < SW_MAX_CHARACTER_CHAIN) follow_all(&motion, top);
    unsettle_all_under(world, top);
}
