#include "runtime/collision/character_walk.h"

/* Of a cosine. A crate at rest is level only as nearly as floats can tell. */
#define SLOPE_TOLERANCE 1e-6
/* A surface is a ceiling when it faces within 45 degrees of down. */
#define CEILING_COS (0.70710678118654752 - SLOPE_TOLERANCE)

enum {
    MAX_CONTACTS = 32,
    MAX_STALLS = 3,   /* Contacts in a row without headway: it is between two surfaces. */
    TREAD_TRIES = 16, /* Places at which it looks for the other floor of a step. */
};

static const SwSurface NO_SURFACE = {0};

bool sw_walk_begin(SwCharacterWalk *walk, SwWorld *world, SwObject *object,
                   const SwCharacter *settings, SwStance stance)
{
    if (!sw_route_begin(&walk->route, world, object)) return false;
    SwVec2 down = walk->route.axes.y_axis;
    walk->up = sw_vec2_negate(sw_vec2_unit(down));
    walk->right = sw_vec2_turn(walk->up);
    walk->max_slope = sw_sin_cos(settings->max_slope);
    walk->step_height = sw_min(settings->step_height * sw_vec2_length(down), SW_MAX_REACH);
    walk->at = (SwVec2){0};
    walk->stance = stance;
    walk->wall = walk->ceiling = NO_SURFACE;
    walk->has_landed = walk->presses_down = false;
    return true;
}

bool sw_walk_sweep(const SwCharacterWalk *walk, SwVec2 from, SwVec2 way, SwHit *hit)
{
    SwCourse path = sw_path_of(from, way);
    bool is_hit = path.length > 0 && sw_find_obstacle(&walk->route.mover, &path, &hit->obstacle);
    hit->at = is_hit ? sw_vec2_along(from, path.direction, hit->obstacle.contact.distance)
                     : sw_vec2_add(from, way);
    return is_hit;
}

SwSurface sw_surface_of(const SwObstacle *obstacle)
{
    return (SwSurface){obstacle->other->body, obstacle->other->object, obstacle->contact.normal};
}

static double upward(const SwCharacterWalk *walk, SwVec2 vector)
{
    return sw_vec2_dot(vector, walk->up);
}

static double rightward(const SwCharacterWalk *walk, SwVec2 vector)
{
    return sw_vec2_dot(vector, walk->right);
}

static SwVec2 way_of(const SwCharacterWalk *walk, double run, double rise)
{
    return sw_vec2_along(sw_vec2_scale(walk->right, run), walk->up, rise);
}

static SwVec2 normal_of(const SwHit *hit) { return hit->obstacle.contact.normal; }

bool sw_walk_is_floor(const SwCharacterWalk *walk, SwVec2 normal)
{
    return upward(walk, normal) >= walk->max_slope.cos - SLOPE_TOLERANCE;
}

static bool is_ceiling(const SwCharacterWalk *walk, SwVec2 normal)
{
    return upward(walk, normal) <= -CEILING_COS;
}

/* px that a floor or ceiling rises for each px to the right. */
static double gradient(const SwCharacterWalk *walk, SwVec2 normal)
{
    return -rightward(walk, normal) / upward(walk, normal);
}

static SwVec2 along_by_run(const SwCharacterWalk *walk, SwVec2 normal, double run)
{
    return way_of(walk, run, run * gradient(walk, normal));
}

static SwVec2 along_by_rise(const SwCharacterWalk *walk, SwVec2 normal, double rise)
{
    return way_of(walk, -rise * upward(walk, normal) / rightward(walk, normal), rise);
}

SwVec2 sw_walk_heading(const SwCharacterWalk *walk, SwVec2 across)
{
    SwSurface floor = walk->stance.floor;
    return sw_surface_is_there(floor) ? along_by_run(walk, floor.normal, rightward(walk, across))
                                      : across;
}

/* Floors */

/* px above its feet at which a shape touches a floor. A round one meets a slope with its side. */
static double touch_height(const SwCharacterWalk *walk, const SwHit *hit)
{
    const SwShape *shape = &hit->obstacle.own->shape;
    return shape->is_convex ? shape->piece.radius * (1 - upward(walk, normal_of(hit))) : 0;
}

static void go_to(SwCharacterWalk *walk, const SwHit *hit)
{
    walk->at = hit->at;
    sw_route_add(&walk->route, &hit->obstacle, hit->at);
}

static void stand(SwCharacterWalk *walk, const SwHit *hit)
{
    walk->at = hit->at;
    walk->stance = (SwStance){sw_surface_of(&hit->obstacle), false, touch_height(walk, hit)};
}

/* On something steep that holds it all the same, and so counts as level. */
static void perch(SwCharacterWalk *walk, const SwHit *hit, bool is_on_step)
{
    double climbed = upward(walk, sw_vec2_sub(hit->at, walk->at));
    double last_tread = is_on_step ? walk->stance.last_tread - climbed : 0;
    walk->at = hit->at;
    walk->stance = (SwStance){sw_surface_of(&hit->obstacle), is_on_step, last_tread};
    walk->stance.floor.normal = walk->up;
}

/* Whether it is a floor no more than a step above or below the last. */
static bool is_tread(const SwCharacterWalk *walk, const SwHit *hit)
{
    double height = upward(walk, sw_vec2_sub(hit->at, walk->at)) + touch_height(walk, hit);
    return sw_walk_is_floor(walk, normal_of(hit)) &&
           fabs(height - walk->stance.last_tread) <= walk->step_height + SW_TOUCH;
}

/* Whether the steep place `edge` is part of a step: going on from `from`, a tread lies below. */
static bool leads_to_tread(const SwCharacterWalk *walk, SwVec2 from, double run, const SwHit *edge)
{
    const SwShape *shape = &edge->obstacle.own->shape;
    double reach = (shape->is_convex ? shape->piece.radius : 0) + 2 * walk->step_height;
    SwHit end, below;
    sw_walk_sweep(walk, from, way_of(walk, copysign(reach, run), 0), &end);
    SwVec2 room = sw_vec2_sub(end.at, from);
    int tries = (int)ceil(TREAD_TRIES * sw_vec2_length(room) / reach);
    for (int i = 1; i <= tries; i++)
        if (sw_walk_sweep(walk, sw_vec2_along(from, room, (double)i / tries),
                          way_of(walk, 0, -reach), &below) &&
            is_tread(walk, &below))
            return true;
    return false;
}

/* A steep place holds it when it is part of a step or a hollow, or ends on a floor right there. */
static bool settle_on_steep(SwCharacterWalk *walk, const SwHit *steep, double depth, double run)
{
    if (walk->stance.is_on_step && steep->obstacle.contact.distance <= SW_FLUSH) {
        perch(walk, steep, true);
        return true;
    }
    double downhill = rightward(walk, normal_of(steep));
    bool goes_downhill = downhill * run > 0;
    double left = goes_downhill ? 0 : sw_max(depth - steep->obstacle.contact.distance, 0);
    SwHit foot;
    if (sw_walk_sweep(walk, steep->at, along_by_rise(walk, normal_of(steep), -left - SW_FLUSH),
                      &foot)) {
        if (sw_walk_is_floor(walk, normal_of(&foot))) {
            stand(walk, &foot);
            return true;
        }
        if (rightward(walk, normal_of(&foot)) * downhill < 0) {
            perch(walk, &(SwHit){foot.at, steep->obstacle}, false);
            return true;
        }
    }
    if (!goes_downhill || !(walk->step_height > 0) || !leads_to_tread(walk, walk->at, run, steep))
        return false;
    perch(walk, steep, true);
    return true;
}

/* px that the ground may fall away under a run, by a slope of that gradient or by a step. */
static double drop_within(const SwCharacterWalk *walk, double run, double gradient)
{
    double by_slope = fabs(run * gradient), step = walk->step_height;
    return fabs(run) > step ? by_slope + step : sw_max(by_slope, step);
}

/* How it came to be where it settles from. */
typedef struct {
    double run;      /* px to the right. */
    double slack;    /* px that it may sink in any case. */
    double gradient; /* The steepest that it has reason to expect; not negative. */
} Stride;

static bool find_floor(SwCharacterWalk *walk, Stride stride)
{
    double steepest = walk->max_slope.sin / walk->max_slope.cos;
    double depth = stride.slack + (stride.run != 0 ? drop_within(walk, stride.run, steepest) : 0);
    SwHit hit;
    if (!sw_walk_sweep(walk, walk->at, way_of(walk, 0, -depth), &hit)) return false;
    if (sw_walk_is_floor(walk, normal_of(&hit))) {
        /* A character that could walk down a cliff must still fall off a ledge. */
        double seen = sw_max(stride.gradient, fabs(gradient(walk, normal_of(&hit))));
        if (hit.obstacle.contact.distance > stride.slack + drop_within(walk, stride.run, seen))
            return false;
        stand(walk, &hit);
    } else if (!settle_on_steep(walk, &hit, depth, stride.run)) {
        return false;
    }
    if (walk->presses_down) sw_route_add(&walk->route, &hit.obstacle, walk->at);
    return true;
}

static bool settle(SwCharacterWalk *walk, Stride stride)
{
    bool is_on_floor = find_floor(walk, stride);
    if (!is_on_floor) walk->stance = (SwStance){0};
    return is_on_floor;
}

bool sw_walk_settle(SwCharacterWalk *walk, double depth)
{
    return settle(walk, (Stride){.slack = depth});
}

/* Up, across and down again. */
bool sw_walk_step_up(SwCharacterWalk *walk, double *run)
{
    if (!(walk->step_height > 0)) return false;
    SwHit top, across, down;
    double lift = walk->step_height + sw_max(walk->stance.last_tread, 0);
    sw_walk_sweep(walk, walk->at, way_of(walk, 0, lift), &top);
    bool is_cut_short = sw_walk_sweep(walk, top.at, way_of(walk, *run, 0), &across);
    if (is_cut_short && across.obstacle.contact.distance <= SW_TOUCH) {
        /* A slope may begin at the very edge. */
        if (!is_tread(walk, &across)) return false;
        stand(walk, &across);
        return true;
    }

    if (!sw_walk_sweep(walk, across.at, sw_vec2_sub(walk->at, top.at), &down))
        walk->at = down.at;
    else if (!is_tread(walk, &down) && !leads_to_tread(walk, top.at, *run, &down))
        return false;
    else if (sw_walk_is_floor(walk, normal_of(&down)))
        stand(walk, &down);
    else
        perch(walk, &down, true);
    *run = is_cut_short ? *run - copysign(across.obstacle.contact.distance, *run) : 0;
    return true;
}

typedef struct {
    double left; /* The share of the way that lay past the last contact. */
    int stalls;
} Progress;

/* Goes until something stops it, and returns whether anything did. */
static bool advance(SwCharacterWalk *walk, SwVec2 way, SwHit *hit, Progress *progress)
{
    bool is_hit = sw_walk_sweep(walk, walk->at, way, hit);
    walk->at = hit->at;
    if (!is_hit) return false;
    double distance = hit->obstacle.contact.distance;
    progress->stalls = distance > SW_TOUCH ? 0 : progress->stalls + 1;
    progress->left = 1 - distance / sw_vec2_length(way);
    return true;
}

/* It follows the last floor or ceiling that it met, so it may overshoot a crest. */
static void follow_floors(SwCharacterWalk *walk, double run)
{
    SwVec2 guide = walk->stance.floor.normal;
    SwSurface overhead = NO_SURFACE;
    Progress progress = {0};
    for (int i = 0; i < MAX_CONTACTS && run != 0; i++) {
        SwHit hit;
        if (!advance(walk, along_by_run(walk, guide, run), &hit, &progress)) return;
        run *= progress.left;
        guide = normal_of(&hit);
        if (sw_walk_is_floor(walk, guide)) {
            stand(walk, &hit);
        } else if (is_ceiling(walk, guide)) {
            overhead = sw_surface_of(&hit.obstacle);
        } else if (sw_walk_step_up(walk, &run)) {
            guide = walk->stance.floor.normal;
            progress.stalls = 0;
            continue;
        } else {
            walk->wall = sw_surface_of(&hit.obstacle);
            run = 0;
        }
        go_to(walk, &hit);
        if (progress.stalls < MAX_STALLS || run == 0) continue;
        walk->wall = overhead;
        return;
    }
}

static bool take_stride(SwCharacterWalk *walk, double run)
{
    SwVec2 start = walk->at;
    /* A bevel may be so short that a stride begins before it and ends past it. */
    double expected = sw_max(fabs(gradient(walk, walk->stance.floor.normal)),
                             sw_min(walk->max_slope.sin / walk->max_slope.cos, 1));
    follow_floors(walk, run);
    SwVec2 gone = sw_vec2_sub(walk->at, start);
    return settle(
        walk, (Stride){rightward(walk, gone), SW_FLUSH + sw_max(upward(walk, gone), 0), expected});
}

/* From past a crest it may come down on something steep and slip back, and then goes on afoot. */
bool sw_walk_along_floor(SwCharacterWalk *walk, double run)
{
    double goal = rightward(walk, walk->at) + run;
    if (!take_stride(walk, run)) return false;
    double left = goal - rightward(walk, walk->at);
    return sw_surface_is_there(walk->wall) || fabs(left) <= SW_TOUCH || take_stride(walk, left);
}

/* The air */

/* What is left of a flight, in px. */
typedef struct {
    double run, rise;
} Flight;

/* Returns the way on, and takes from the flight what the surface stops. */
static SwVec2 glance_off(SwCharacterWalk *walk, const SwHit *hit, Flight *flight)
{
    SwVec2 normal = normal_of(hit);
    bool is_overhead = is_ceiling(walk, normal);
    bool is_wall = !is_overhead && !sw_walk_is_floor(walk, normal);
    if (is_overhead) {
        walk->ceiling = sw_surface_of(&hit->obstacle);
        flight->rise = sw_min(flight->rise, 0);
    }
    SwVec2 way = way_of(walk, flight->run, flight->rise);
    if (sw_vec2_dot(way, normal) < 0)
        way = is_wall ? along_by_rise(walk, normal, flight->rise)
                      : along_by_run(walk, normal, flight->run);
    if (is_wall) {
        walk->wall = sw_surface_of(&hit->obstacle);
        if (flight->run * rightward(walk, normal) < 0) flight->run = 0;
    }
    return way;
}

/* A jump that a slope catches up with goes on along it, and lands only once it no longer rises. */
static void fly(SwCharacterWalk *walk, Flight flight)
{
    SwVec2 way = way_of(walk, flight.run, flight.rise);
    Progress progress = {0};
    for (int i = 0; i < MAX_CONTACTS; i++) {
        SwHit hit;
        if (!advance(walk, way, &hit, &progress)) return;
        go_to(walk, &hit);
        flight = (Flight){flight.run * progress.left, flight.rise * progress.left};
        if (flight.rise <= 0 && sw_walk_is_floor(walk, normal_of(&hit))) {
            stand(walk, &hit);
            walk->has_landed = true;
            if (flight.run != 0) sw_walk_along_floor(walk, flight.run);
            return;
        }
        way = glance_off(walk, &hit, &flight);
        if (progress.stalls < MAX_STALLS) continue;
        /* Two walls that close in above it stop a jump as a ceiling does. */
        if (flight.rise > 0) walk->ceiling = walk->wall;
        return;
    }
}

void sw_walk_move(SwCharacterWalk *walk, SwVec2 way, bool jumps)
{
    Flight flight = {rightward(walk, way), upward(walk, way)};
    walk->presses_down = flight.rise < 0;
    if (!jumps && sw_surface_is_there(walk->stance.floor)) {
        if (sw_walk_along_floor(walk, flight.run)) return;
        flight = (Flight){0, sw_min(flight.rise, 0)};
    }
    walk->stance = (SwStance){0};
    fly(walk, flight);
    if (!jumps && !walk->has_landed) sw_walk_settle(walk, SW_FLUSH);
}
