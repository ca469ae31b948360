/* One Move character: the walk, what is left of the velocity, the push and the events. */
#include "runtime/collision/character_state.h"

#include "runtime/collision/collider_prefetch.h"
#include "runtime/physics/pushable.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"

/* px. A body that it pushes gets this far ahead before it has to be caught up with again. */
#define SHOVE_REACH 1.0

static const SwTimeline *time_of(SwWorld *world, const SwLiveCharacter *character)
{
    return sw_object_timeline(world, sw_world_object(world, character->object));
}

void sw_character_tell_carrying(SwWorld *world, SwLiveCharacter *character)
{
    double dt = time_of(world, character)->dt;
    character->told.carried = sw_vec2_scale(character->carried, 1 / dt);
    character->told.turning = character->turned / dt;
    character->carried = (SwVec2){0};
    character->turned = 0;
}

static SwObject *dynamic_body_of(SwWorld *world, SwSurface surface)
{
    SwObject *collider = sw_world_object(world, surface.collider);
    bool is_dynamic = collider && sw_live_collider(world->collisions, collider)->is_dynamic;
    return is_dynamic ? sw_object_pushable(world, collider) : NULL;
}

/* The force that brings the body to `wanted` px/s in one step, on top of what held it back in the
 * last: without that, friction would keep it below the walking speed. Returns its speed now. */
static double shove(SwWorld *world, SwLiveCharacter *character, SwSurface surface, double wanted)
{
    SwObject *body = dynamic_body_of(world, surface);
    if (!body) return 0;
    SwVec2 inward = sw_vec2_negate(surface.normal);
    double speed = sw_vec2_dot(sw_pushable_velocity(world, body).linear, inward);
    const SwShove *last = &character->shove;
    const SwTimeline *time = time_of(world, character);
    if (last->step == time->step) return speed;

    double per_speed = sw_pushable_weight(world, body).mass / time->dt;
    bool goes_on =
        last->step == time->step - 1 && sw_object_id_equal(last->collider, surface.collider);
    double resistance = goes_on ? sw_max(last->force - (speed - last->speed) * per_speed, 0) : 0;
    double strength =
        sw_character_settings(world, sw_world_object(world, character->object))->push_strength;
    double force = sw_min(sw_max(resistance + (wanted - speed) * per_speed, 0), strength);
    character->shove = (SwShove){surface.collider, time->step, force, speed};
    sw_pushable_apply_force(world, body, (SwPush){sw_vec2_scale(inward, force)});
    return speed;
}

/* A body that keeps pace is never quite run into. Returns the px to it, and makes it the wall. */
static double keep_touch(SwCharacterWalk *walk, const SwLiveCharacter *character, SwVec2 across)
{
    SwHit hit;
    if (character->shove.step != time_of(walk->route.mover.world, character)->step - 1 ||
        !sw_walk_sweep(walk, walk->at, sw_vec2_scale(sw_vec2_unit(across), SHOVE_REACH), &hit) ||
        !sw_object_id_equal(hit.obstacle.other->object, character->shove.collider) ||
        sw_walk_is_floor(walk, hit.obstacle.contact.normal))
        return 0;
    walk->wall = sw_surface_of(&hit.obstacle);
    return hit.obstacle.contact.distance;
}

/* Returns the share of its sideways velocity that the wall leaves it. */
static double press_on_wall(SwCharacterWalk *walk, SwLiveCharacter *character, SwVec2 across)
{
    SwWorld *world = walk->route.mover.world;
    double gap = sw_surface_is_there(walk->wall) ? 0 : keep_touch(walk, character, across);
    double into = -sw_vec2_dot(across, walk->wall.normal);
    if (!(into > 0)) return 1;
    /* Half of the gap, so that it closes without overshooting. */
    double given =
        shove(world, character, walk->wall, into - gap / 2 / time_of(world, character)->dt);
    return sw_min(sw_max(given / into, 0), 1);
}

static SwVec2 velocity_left(SwCharacterWalk *walk, SwLiveCharacter *character, SwVec2 velocity)
{
    const SwTransform *axes = &walk->route.axes;
    SwVec2 left = velocity;
    SwVec2 across = sw_walk_heading(walk, sw_vec2_scale(axes->x_axis, velocity.x));
    left.x *= press_on_wall(walk, character, across);
    if (velocity.y < 0 && sw_surface_is_there(walk->ceiling)) {
        shove(walk->route.mover.world, character, walk->ceiling,
              -sw_vec2_dot(sw_transform_vector(axes, velocity), walk->ceiling.normal));
        left.y = 0;
    }
    if (walk->has_landed || sw_surface_is_there(walk->stance.floor)) left.y = 0;
    return left;
}

static bool is_reached(SwSurface before, SwSurface now)
{
    return !sw_surface_is_there(before) && sw_surface_is_there(now);
}

static void tell_changes(SwWorld *world, const SwLiveCharacter *character,
                         const SwCharacterWalk *walk, SwVec2 velocity)
{
    const SwFooting *told = &character->told;
    SwSurface floor = walk->stance.floor;
    if (is_reached(floor, told->floor))
        sw_character_tell(world, character, &sw_node_on_leave_floor, told->floor,
                          (SwValue){.flag = velocity.y < 0});
    if (is_reached(told->wall, walk->wall))
        sw_character_tell(world, character, &sw_node_on_hit_wall, walk->wall,
                          (SwValue){.number = fabs(velocity.x)});
    if (is_reached(told->ceiling, walk->ceiling))
        sw_character_tell(world, character, &sw_node_on_hit_ceiling, walk->ceiling,
                          (SwValue){.number = sw_max(-velocity.y, 0)});
    if (is_reached(told->floor, floor))
        sw_character_tell(world, character, &sw_node_on_land, floor,
                          (SwValue){.number = sw_max(velocity.y, 0)});
}

/* Takes up what has happened to it since its last move. A solid may have appeared or grown around
 * it without moving. */
static void catch_up(SwWorld *world, SwLiveCharacter *character)
{
    sw_characters_settle(world);
    if (character->is_crushed)
        character->is_crushed = sw_character_is_in_a_solid(world, character);
    else
        sw_character_free_itself(world, character);
    int step = time_of(world, character)->step;
    if (character->last_move != step) sw_character_tell_carrying(world, character);
    character->told.is_crushed = character->is_crushed || character->was_crushed;
    character->was_crushed = false;
    character->is_walked = true;
    character->last_move = step;
}

static bool has_riders(SwWorld *world, SwObject *object)
{
    for (SwObject *own = NULL; (own = sw_next_own_collider(world, object, own));)
        if (sw_solid_has_riders(world, own)) return true;
    return false;
}

/* Shortens `*rise` to what the stack of characters on `carrier` has room for. Returns the rider
 * that takes the least, if one does. */
static SwSurface limit_by_riders(const SwCharacterWalk *walk, SwObject *carrier, double *rise,
                                 int *budget)
{
    SwWorld *world = walk->route.mover.world;
    SwSurface tightest = {0};
    if (!has_riders(world, carrier)) return tightest;
    for (const SwLiveCharacter *each = NULL;
         *budget > 0 && (each = sw_next_rider(world, carrier, each));) {
        SwObjectId id = each->object;
        --*budget;
        SwObject *rider = sw_world_object(world, id);
        double wanted = *rise;
        SwObstacle roof;
        if (*rise > 0 &&
            sw_find_obstacle(&(SwMover){world, rider}, &(SwCourse){{0}, walk->up, *rise}, &roof))
            *rise = roof.contact.distance;
        limit_by_riders(walk, rider, rise, budget);
        if (*rise < wanted)
            tightest = (SwSurface){id, sw_object_first_collider(world, rider)->id,
                                   sw_vec2_negate(walk->up)};
    }
    return tightest;
}

/* Riders go up with a jump, and are a ceiling once they meet one. */
static void move_under_riders(SwCharacterWalk *walk, SwVec2 way, bool jumps)
{
    double wanted = sw_vec2_dot(way, walk->up), rise = wanted;
    SwSurface rider = {0};
    if (jumps)
        rider =
            limit_by_riders(walk, walk->route.mover.object, &rise, &(int){SW_MAX_CHARACTER_CHAIN});
    sw_walk_move(walk, sw_vec2_along(way, walk->up, rise - wanted), jumps);
    if (sw_surface_is_there(rider)) walk->ceiling = rider;
}

/* Each stage reads what the one before it asked for in an earlier call. */
void sw_character_prefetch_after(SwWorld *world, const SwLiveCharacter *character)
{
    enum { NEAR = 1, MIDDLE = 2, FAR = 3, FARTHEST = 4 };
    const SwLiveCharacter *list = world->characters->list;
    if (arrcount(list) < SW_PREFETCH_FROM || character - list + FARTHEST >= arrcount(list)) return;
    const SwObject *slots = sw_world_slots(world);
    sw_fetch(&character[FARTHEST], sizeof *character);

    sw_prefetch_pose(world, character[FAR].object.slot);
    sw_prefetch_pose(world, character[FAR].stance.floor.collider.slot);

    const SwObject *object = &slots[character[MIDDLE].object.slot];
    const SwObject *floor = &slots[character[MIDDLE].stance.floor.collider.slot];
    sw_prefetch_pose(world, object->parent);
    sw_prefetch_pose(world, object->first_child);
    sw_prefetch_links(world, object->last_child);
    sw_prefetch_pose(world, floor->parent);
    sw_prefetch_links(world, floor->next_sibling);
    __builtin_prefetch(&floor->props.collider.trigger);
    sw_fetch(&slots[object->last_child].props.character, sizeof(SwCharacter));
    sw_collider_prefetch(world, character[MIDDLE].stance.floor.collider.slot);

    const SwObject *next = &slots[character[NEAR].object.slot];
    sw_collider_prefetch(world, next->first_child);
    sw_collider_prefetch(world, next->last_child);
}

SwFooting sw_move_character(SwWorld *world, SwObject *object, SwVec2 velocity)
{
    if (sw_object_is_paused(world, object)) {
        SwFooting footing = sw_character_footing(world, object);
        footing.velocity = velocity;
        return footing;
    }
    SwLiveCharacter *character = sw_character_admit(world, object);
    sw_character_prefetch_after(world, character);
    catch_up(world, character);
    SwCharacterWalk walk;
    if (!sw_character_begin_walk(world, character, &walk)) return (SwFooting){velocity};
    SwVec2 delta = sw_vec2_scale(velocity, sw_object_dt(world, object));
    move_under_riders(&walk, sw_transform_vector(&walk.route.axes, delta), velocity.y < 0);

    SwFooting *told = &character->told;
    told->velocity = velocity_left(&walk, character, velocity);
    tell_changes(world, character, &walk, velocity);
    told->floor = walk.stance.floor;
    told->wall = walk.wall;
    told->ceiling = walk.ceiling;
    character->is_jumping = told->velocity.y < 0;
    sw_route_tell_bumps(&walk.route);
    sw_character_take_walk(character, &walk, true);
    return *told;
}

SwFooting sw_character_footing(SwWorld *world, SwObject *object)
{
    const SwLiveCharacter stranger = {object->id},
                          *character = sw_live_character(world, object->id);
    if (!character) character = &stranger;
    SwFooting footing = character->told;
    footing.floor = sw_character_find_stance(world, character).floor;
    footing.is_crushed |= character->was_crushed;
    return footing;
}
