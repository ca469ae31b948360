#include "runtime/motion/followers.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/motion/tweens.h"
#include "runtime/world/game_time.h"
#include "runtime/world/prefetch.h"

static const double SLACK = 1e-6; /* px, so that a sum that rounds does not arrive a step late. */

typedef struct {
    SwFollowDef def; /* Its object is none once it is over. */
    double distance; /* px from the start. Ping-pong counts on to twice the length. */
    int last_step;   /* The last whose time it has had. */
} Follower;

/* Of a path, at its `system_slot` less 1. */
typedef struct {
    SwObjectId path;
    SwPathLine line;
    bool is_anchored;
    SwObjectId ground;  /* Its follower's parent, */
    SwTransform anchor; /* in whose axes it lies so. */
} LivePath;

/* The arrays are stb_ds's. */
typedef struct SwFollowers {
    Follower *all; /* In the order in which they started. */
    int *places;   /* By an object's slot: where it may be in `all`. */
    LivePath *paths;
    int last_tried; /* In `paths`, for a place that is free. */
} SwFollowers;

static SwFollowers *followers_of(SwWorld *world)
{
    if (!world->followers) world->followers = sw_alloc(sizeof *world->followers);
    return world->followers;
}

/* A few tries for each newcomer keep the list within a small multiple of the paths that exist. */
static int free_place(SwWorld *world, SwFollowers *followers)
{
    enum { TRIES = 4 };
    int count = arrcount(followers->paths);
    for (int i = 0; i < TRIES && i < count; i++) {
        int place = followers->last_tried = (followers->last_tried + count - 1) % count;
        if (!sw_world_object(world, followers->paths[place].path)) return place;
    }
    arrput(followers->paths, (LivePath){0});
    return count;
}

static LivePath *live_path(SwWorld *world, SwObject *path)
{
    SwFollowers *followers = followers_of(world);
    if (path->system_slot) return &followers->paths[path->system_slot - 1];
    int index = free_place(world, followers);
    path->system_slot = (uint32_t)index + 1;
    followers->paths[index] = (LivePath){path->id, followers->paths[index].line};
    return &followers->paths[index];
}

SwTransform sw_path_transform(SwWorld *world, SwObject *path)
{
    const LivePath *live = live_path(world, path);
    if (!live->is_anchored) return *sw_object_transform(world, path);
    return sw_transform_combine(sw_object_transform(world, sw_world_object(world, live->ground)),
                                &live->anchor);
}

const SwPathLine *sw_path_line(SwWorld *world, SwObject *path)
{
    SwTransform to_world = sw_path_transform(world, path);
    SwPathLine *line = &live_path(world, path)->line;
    sw_path_line_update(line, &path->props.path, &to_world);
    return line;
}

static void anchor_if_within(SwWorld *world, SwObject *path, SwObject *follower)
{
    LivePath *live = live_path(world, path);
    SwObject *ground = sw_object_parent(world, follower);
    SwTransform to_ground;
    if (live->is_anchored || !sw_object_is_within(world, path, follower) ||
        !sw_transform_invert(sw_object_transform(world, ground), &to_ground))
        return;
    live->is_anchored = true;
    live->ground = ground ? ground->id : SW_NO_OBJECT;
    live->anchor = sw_transform_combine(&to_ground, sw_object_transform(world, path));
}

static Follower *follower_of(SwFollowers *followers, SwObjectId object)
{
    if (!followers || object.slot >= arrlenu(followers->places)) return NULL;
    int place = followers->places[object.slot];
    bool is_there = place < arrcount(followers->all) &&
                    sw_object_id_equal(followers->all[place].def.object, object);
    return is_there ? &followers->all[place] : NULL;
}

/* The nearest to `degrees` that points along `way`, since a whole turn would swing its riders. */
static double turned_toward(double degrees, SwVec2 way)
{
    double goal = sw_atan2(way.y, way.x);
    return goal - 360 * floor((goal - degrees) / 360 + 0.5);
}

static void put_on_path(SwWorld *world, SwObject *object, SwObject *path, const Follower *follower,
                        SwMoved how)
{
    const SwPathLine *line = sw_path_line(world, path);
    bool returns = follower->def.repeat == SW_FOLLOW_PING_PONG && follower->distance > line->length;
    SwPathSpot spot =
        sw_path_line_at(line, returns ? 2 * line->length - follower->distance : follower->distance);
    SwTransform to_world = sw_path_transform(world, path), to_parent;
    if (!sw_transform_invert(sw_object_transform(world, sw_object_parent(world, object)),
                             &to_parent))
        return;
    SwTransform axes = sw_transform_combine(&to_parent, &to_world);
    SwVec2 position = sw_transform_point(&axes, spot.point);
    SwVec2 way = sw_transform_vector(&axes, spot.direction);
    if (returns != (follower->def.speed < 0)) way = sw_vec2_negate(way);
    double rotation = object->props.rotation;
    if (follower->def.turns) rotation = turned_toward(rotation, way);
    bool moves = position.x != object->props.x || position.y != object->props.y ||
                 rotation != object->props.rotation;
    if (moves && isfinite(position.x + position.y + rotation))
        sw_object_place(world, object, position, rotation, how);
}

static void cancel(SwWorld *world, Follower *follower)
{
    sw_promise_drop(world, follower->def.done);
    follower->def.object = SW_NO_OBJECT;
}

void sw_follower_start(SwWorld *world, const SwFollowDef *def)
{
    SwFollowers *followers = followers_of(world);
    SwObject *object = sw_world_object(world, def->object),
             *path = sw_world_object(world, def->path);
    Follower *follower = follower_of(followers, def->object);
    bool goes_on =
        follower && sw_object_id_equal(follower->def.path, def->path) && isnan(def->start);
    if (follower) {
        sw_promise_drop(world, follower->def.done);
    } else {
        while (arrlenu(followers->places) <= def->object.slot) arrput(followers->places, 0);
        followers->places[def->object.slot] = arrcount(followers->all);
        follower = arraddnptr(followers->all, 1);
    }
    follower->def = *def;
    if (goes_on) return;
    sw_tween_stop(world, def->object, sw_props_find(SW_GROUP, "x"));
    sw_tween_stop(world, def->object, sw_props_find(SW_GROUP, "y"));
    anchor_if_within(world, path, object);
    double natural_start = def->speed < 0 ? sw_path_line(world, path)->length : 0;
    follower->distance = isnan(def->start) ? natural_start : def->start;
    follower->last_step = world->step;
    put_on_path(world, object, path, follower, SW_MOVED_BY_JUMP);
}

void sw_follower_stop(SwWorld *world, SwObjectId object)
{
    Follower *follower = object.slot ? follower_of(world->followers, object) : NULL;
    if (follower) cancel(world, follower);
}

/* Returns whether it has arrived. */
static bool advance(SwWorld *world, SwObject *object, SwObject *path, Follower *follower)
{
    const SwFollowDef *def = &follower->def;
    double length = sw_path_line(world, path)->length;
    follower->distance += def->speed * sw_object_dt(world, object);
    bool arrives = false, jumps = false;
    if (def->repeat == SW_FOLLOW_ONCE) {
        arrives =
            def->speed < 0 ? follower->distance <= SLACK : follower->distance >= length - SLACK;
        if (arrives) follower->distance = def->speed < 0 ? 0 : length;
    } else if (length > 0) {
        double round = def->repeat == SW_FOLLOW_LOOP ? length : 2 * length;
        double rounds = floor(follower->distance / round);
        follower->distance -= rounds * round;
        jumps = rounds != 0 && def->repeat == SW_FOLLOW_LOOP && !path->props.path.closed;
    }
    put_on_path(world, object, path, follower, jumps ? SW_MOVED_BY_JUMP : SW_MOVED_ALONG);
    return arrives;
}

static void close_gaps(SwFollowers *followers)
{
    int kept = 0;
    for (int i = 0; i < arrcount(followers->all); i++) {
        uint32_t slot = followers->all[i].def.object.slot;
        if (!slot) continue;
        followers->places[slot] = kept;
        followers->all[kept++] = followers->all[i];
    }
    arrtruncate(followers->all, kept);
}

/* Each stage reads what the one before it asked for in an earlier call. */
static SW_FETCHES void prefetch_after(SwWorld *world, int index)
{
    enum { NEAR = 3, MIDDLE = 6, FAR = 9 };
    const SwFollowers *followers = world->followers;
    if (arrcount(followers->all) < SW_PREFETCH_FROM || index + FAR >= arrcount(followers->all))
        return;
    const Follower *follower = &followers->all[index];
    sw_prefetch_pose(world, follower[FAR].def.object.slot);
    sw_prefetch_pose(world, follower[FAR].def.path.slot);
    sw_fetch(&sw_world_slots(world)[follower[FAR].def.path.slot].props.path, sizeof(SwPathObject));

    const SwObject *object = &sw_world_slots(world)[follower[MIDDLE].def.object.slot];
    sw_prefetch_pose(world, object->parent);
    sw_prefetch_links(world, object->first_child);

    SwObject *path = sw_world_object(world, follower[NEAR].def.path);
    if (!path || !path->system_slot) return;
    sw_path_line_prefetch(&followers->paths[path->system_slot - 1].line,
                          follower[NEAR].distance +
                              follower[NEAR].def.speed * sw_object_dt(world, path));
}

void sw_followers_step(SwWorld *world)
{
    SwFollowers *followers = world->followers;
    if (!followers) return;
    for (int i = 0; i < arrcount(followers->all); i++) {
        prefetch_after(world, i);
        Follower *follower = &followers->all[i];
        if (!follower->def.object.slot) continue;
        SwObject *object = sw_world_object(world, follower->def.object);
        SwObject *path = sw_world_object(world, follower->def.path);
        if (!object || !path) {
            cancel(world, follower);
            continue;
        }
        if (follower->last_step == world->step || !object->is_active) continue;
        follower->last_step = world->step;
        if (!advance(world, object, path, follower)) continue;
        follower->def.object = SW_NO_OBJECT;
        sw_promise_keep(world, follower->def.done);
    }
    close_gaps(followers);
}

uint64_t sw_followers_hash(const SwWorld *world, uint64_t hash)
{
    for (int i = 0; world->followers && i < arrcount(world->followers->all); i++) {
        const Follower *follower = &world->followers->all[i];
        const SwFollowDef *def = &follower->def;
        double numbers[] = {def->object.slot, def->path.slot, def->speed,
                            def->repeat,      def->turns,     follower->distance};
        for (int n = 0; n < SW_COUNT(numbers); n++) hash = sw_hash_number(hash, numbers[n]);
    }
    return hash;
}

void sw_followers_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->followers)) return;
    SwFollowers *followers = world->followers;
    sw_walk_array(walk, followers->all);
    sw_walk_array(walk, followers->places);
    sw_walk_array(walk, followers->paths);
    for (int i = 0; i < arrcount(followers->paths); i++)
        sw_path_line_walk(walk, &followers->paths[i].line);
}
