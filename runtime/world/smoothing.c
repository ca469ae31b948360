#include "runtime/world/smoothing.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "runtime/collision/collisions.h"
#include "runtime/world/system.h"

/* The rotation is the x of its vector. */
enum { POSITION, ROTATION, SCALE, CHANNEL_COUNT };

/* By how much a change that is set may differ from the one before and still carry it on, beyond
 * half its own size: px, degrees and a factor. */
static const double SLACK[CHANNEL_COUNT] = {8, 15, 0.25};

enum { NEVER = -2 }; /* A step that is neither this one nor the one before. */

/* The last change of one of an object's values. */
typedef struct {
    int step; /* In which it came. */
    bool was_set, has_jumped;
    bool was_set_before; /* Its track's, as of that step. */
    SwVec2 from;
    SwVec2 last_change; /* In the step before that. */
    SwVec2 pace;        /* The last change that glided, which a motion keeps across a jump. */
} Channel;

/* What is kept for the object in one of the world's slots. A plain move touches only its start. */
typedef struct {
    int step;     /* The last in which it moved in its parent's axes. */
    int set_step; /* The last in which it was set somewhere. */
    bool was_set_before, is_active;
    SwVec2 values[CHANNEL_COUNT];
    Channel channels[CHANNEL_COUNT];

    uint64_t drawn_revision; /* What follows is good for that one. */
    bool is_exact;           /* Smoothing is off for it or above it. */
    bool is_stirred;         /* It or what carries it has moved in this step. */
    SwTransform drawn;
} Track;

typedef struct SwSmoothing {
    Track *tracks; /* An stb_ds array. */
    double share;
    int shown_step;    /* The one that `share` is about. */
    int stirred_step;  /* The last in which anything moved. */
    uint64_t revision; /* Rises whenever a drawn transform may change. */
} SwSmoothing;

static Track *track_of(const SwWorld *world, const SwObject *object)
{
    return &world->smoothing->tracks[object->id.slot];
}

static SwVec2 value_of(const SwProps *props, int channel)
{
    if (channel == POSITION) return (SwVec2){props->x, props->y};
    return channel == ROTATION ? (SwVec2){props->rotation, 0}
                               : (SwVec2){props->scale_x, props->scale_y};
}

static inline SwVec2 change_of(const Track *track, int index)
{
    SwVec2 change = sw_vec2_sub(track->values[index], track->channels[index].from);
    if (index == ROTATION) change.x -= 360 * floor(change.x / 360 + 0.5);
    return change;
}

static bool resembles(SwVec2 change, SwVec2 earlier, int channel)
{
    return sw_vec2_length(sw_vec2_sub(change, earlier)) <=
           sw_vec2_length(change) / 2 + SLACK[channel];
}

static inline bool glides(const Track *track, int index)
{
    const Channel *channel = &track->channels[index];
    SwVec2 change = change_of(track, index);
    if (channel->has_jumped || !isfinite(change.x + change.y)) return false;
    SwVec2 to = track->values[index];
    if (index == SCALE && (channel->from.x * to.x < 0 || channel->from.y * to.y < 0)) return false;
    if (!channel->was_set) return true;
    return channel->was_set_before && (resembles(change, channel->last_change, index) ||
                                       resembles(change, channel->pace, index));
}

static void bring_to_step(Track *track, int step)
{
    if (track->step == step) return;
    track->was_set_before = track->set_step == step - 1;
    track->step = step;
}

/* Ready for a change in its track's step. */
static inline Channel *current_channel(Track *track, int index)
{
    Channel *channel = &track->channels[index];
    if (channel->step == track->step) return channel;
    SwVec2 change = {0}, pace = {0};
    if (channel->step == track->step - 1) {
        change = change_of(track, index);
        pace = glides(track, index) ? change : channel->pace;
    }
    *channel = (Channel){track->step,          false,  false, track->was_set_before,
                         track->values[index], change, pace};
    return channel;
}

/* For one that was not to be seen before, or not in these axes. */
static void appear(SwWorld *world, SwObject *object)
{
    Track *track = track_of(world, object);
    bring_to_step(track, world->step);
    for (int i = 0; i < CHANNEL_COUNT; i++) current_channel(track, i)->has_jumped = true;
    world->smoothing->revision++;
}

static void on_added(SwWorld *world, SwObject *object)
{
    SwSmoothing *smoothing = world->smoothing;
    while (arrlenu(smoothing->tracks) <= object->id.slot) arrput(smoothing->tracks, (Track){0});
    Track *track = track_of(world, object);
    *track = (Track){.step = NEVER, .set_step = NEVER, .is_active = object->is_active};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        track->values[i] = value_of(&object->props, i);
        track->channels[i].step = NEVER;
    }
    appear(world, object);
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    world->smoothing->revision++;
    /* A sprite's followers may be told of it before they are announced. */
    if (object->id.slot >= arrlenu(world->smoothing->tracks)) return;
    Track *track = track_of(world, object);
    if (object->is_active && !track->is_active) appear(world, object);
    track->is_active = object->is_active;
}

static inline void follow(const SwWorld *world, Track *track, const SwProps *props, int index,
                          SwMoved how)
{
    SwVec2 value = value_of(props, index);
    if (value.x == track->values[index].x && value.y == track->values[index].y) return;
    Channel *channel = current_channel(track, index);
    track->values[index] = value;
    channel->was_set |= how == SW_MOVED_BY_JUMP;
    channel->has_jumped |= world->smoothing->shown_step == world->step;
}

void sw_smoothing_note_move(SwWorld *world, const SwObject *object, SwMoved how)
{
    SwSmoothing *smoothing = world->smoothing;
    if (object->id.slot >= arrlenu(smoothing->tracks)) return;
    Track *track = track_of(world, object);
    smoothing->stirred_step = world->step;
    smoothing->revision++;
    bring_to_step(track, world->step);
    if (how == SW_MOVED_BY_JUMP) track->set_step = world->step;
    follow(world, track, &object->props, POSITION, how);
    follow(world, track, &object->props, ROTATION, how);
    follow(world, track, &object->props, SCALE, how);
}

static const SwSystemHooks HOOKS = {
    .kinds = ~0U,
    .added = on_added,
    .changed = on_changed,
    .reparented = appear,
};

void sw_smoothing_attach(SwWorld *world)
{
    if (world->smoothing) return;
    world->smoothing = sw_alloc(sizeof *world->smoothing);
    *world->smoothing = (SwSmoothing){.share = 1, .shown_step = world->step};
    sw_world_add_hooks(world, &HOOKS);
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));)
        on_added(world, object);
}

void sw_smoothing_restored(SwWorld *world, SwWorld *left, bool carries_on)
{
    SwSmoothing *smoothing = world->smoothing = left->smoothing;
    if (!smoothing) return;
    if (!sw_world_has_hooks(world, &HOOKS)) sw_world_add_hooks(world, &HOOKS);
    if (!carries_on) {
        smoothing->share = 1;
        smoothing->shown_step = world->step;
        smoothing->stirred_step = NEVER;
    }
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        const SwObject *was = carries_on ? sw_world_object(left, object->id) : NULL;
        if (was && was->parent == object->parent) {
            on_changed(world, object, NULL);
            sw_smoothing_note_move(world, object, SW_MOVED_BY_JUMP);
        } else {
            on_added(world, object);
        }
    }
}

void sw_smoothing_free(SwWorld *world)
{
    if (world->smoothing) arrfree(world->smoothing->tracks);
    free(world->smoothing);
    world->smoothing = NULL;
}

void sw_smoothing_set_share(SwWorld *world, double share)
{
    SwSmoothing *smoothing = world->smoothing;
    if (!smoothing) return;
    smoothing->share = sw_fmax(share, smoothing->shown_step == world->step ? smoothing->share : 0);
    smoothing->shown_step = world->step;
    smoothing->revision++;
}

bool sw_smoothing_is_under_way(const SwWorld *world)
{
    const SwSmoothing *smoothing = world->smoothing;
    return smoothing && smoothing->share < 1 && smoothing->shown_step == world->step &&
           smoothing->stirred_step == world->step;
}

bool sw_smoothing_is_over(const SwWorld *world)
{
    return !world->smoothing ||
           (world->smoothing->shown_step == world->step && !sw_smoothing_is_under_way(world));
}

double sw_smoothing_share(const SwWorld *world)
{
    return sw_smoothing_is_under_way(world) ? world->smoothing->share : 1;
}

void sw_smoothing_stir(SwWorld *world)
{
    if (world->smoothing) world->smoothing->stirred_step = world->step;
}

static SwTransform own_drawn_transform(const SwWorld *world, const SwObject *object)
{
    const Track *track = track_of(world, object);
    if (track->step != world->step) return sw_props_transform(&object->props);
    SwVec2 values[CHANNEL_COUNT];
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        values[i] = track->values[i];
        if (track->channels[i].step == world->step && glides(track, i))
            values[i] = sw_vec2_along(values[i], change_of(track, i), world->smoothing->share - 1);
    }
    return sw_transform_make(values[POSITION], values[ROTATION].x, values[SCALE]);
}

static const Track *drawn_track(SwWorld *world, SwObject *object)
{
    Track *track = track_of(world, object);
    if (track->drawn_revision == world->smoothing->revision) return track;
    track->drawn_revision = world->smoothing->revision;
    SwObject *parent = sw_object_carrier(world, object);
    const Track *above = parent ? drawn_track(world, parent) : NULL;
    track->is_exact = !object->props.smooth || (above && above->is_exact);
    track->is_stirred = track->step == world->step || (above && above->is_stirred);
    if (track->is_exact || !track->is_stirred) {
        track->drawn = *sw_object_transform(world, object);
        return track;
    }
    SwTransform own = own_drawn_transform(world, object);
    own.origin = sw_object_anchored(object, own.origin);
    track->drawn = above ? sw_transform_combine(&above->drawn, &own) : own;
    return track;
}

static bool may_lag(const SwWorld *world, const SwObject *object)
{
    if (!object || !sw_smoothing_is_under_way(world)) return false;
    for (uint32_t slot = object->id.slot; slot; slot = world->slots[slot].parent)
        if (world->smoothing->tracks[slot].step == world->step) return true;
    return false;
}

const SwTransform *sw_object_drawn_transform(SwWorld *world, SwObject *object)
{
    return may_lag(world, object) ? &drawn_track(world, object)->drawn
                                  : sw_object_transform(world, object);
}

SwVec2 sw_object_drawn_point(SwWorld *world, SwObject *object, SwVec2 point)
{
    if (!may_lag(world, object) || !sw_object_point_from_world(world, object, point, &point))
        return point;
    return sw_transform_point(sw_object_drawn_transform(world, object), point);
}

double sw_object_drawn_share(SwWorld *world, SwObject *object)
{
    bool glides_now = sw_smoothing_is_under_way(world) && !drawn_track(world, object)->is_exact;
    return glides_now ? world->smoothing->share : 1;
}

SwShape sw_collider_drawn_shape(SwWorld *world, SwObject *collider)
{
    if (!may_lag(world, collider)) return *sw_collider_shape(world, collider);
    SwShape shape;
    sw_collider_shape_under(world, collider, sw_object_drawn_transform(world, collider), &shape);
    return shape;
}
