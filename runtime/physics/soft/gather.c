/* What each awake soft body may meet in a step. */
#include "runtime/physics/soft/meetings.h"

#include "core/project/material.h"
#include "core/properties/object_types.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/soft/joints.h"

/* px around a body's reach, so that a nudge does not take it out of its region. */
static const double MARGIN = 2;
/* px. A body that goes farther in a step gathers again on its way, so that a fast one does not
 * take in a whole level's tiles. */
static const double LONGEST_LOOK = 256;

/* What is sticky is harder to shear off than to peel off, by so many times its friction. Otherwise
 * a ball could not roll out of a corner, where both sides hold it. */
static const double TACK = 8;

/* Steps between two looks for a thin solid that has grown or been painted across a body, which
 * makes no contact. */
enum { CHECKUP = 16 };

static int compare_ids(SwObjectId a, SwObjectId b)
{
    if (a.slot != b.slot) return a.slot < b.slot ? -1 : 1;
    return (a.generation > b.generation) - (a.generation < b.generation);
}

int sw_soft_pair_compare(const void *first, const void *second)
{
    const SwSoftPair *a = first, *b = second;
    int order = compare_ids(a->soft, b->soft);
    return order ? order : compare_ids(a->other, b->other);
}

static const SwSoftPair *recall(const SwSoftContacts *contacts, const SwSoftPair *key)
{
    for (int low = 0, high = arrcount(contacts->pairs); low < high;) {
        int middle = low + (high - low) / 2;
        int order = sw_soft_pair_compare(key, &contacts->pairs[middle]);
        if (order == 0) return &contacts->pairs[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

static double most_beyond(SwBounds inner, SwBounds outer)
{
    return sw_max(sw_max(inner.min.x - outer.min.x, inner.min.y - outer.min.y),
                  sw_max(outer.max.x - inner.max.x, outer.max.y - inner.max.y));
}

static SwBounds with_rays(const SwSofts *softs, const SwSoft *soft, SwBounds bounds)
{
    return sw_bounds_grown(bounds, sw_soft_rows(softs, soft)->sticky_length);
}

static bool may_meet(SwSofts *softs, const SwSoft *soft, SwObjectId other)
{
    return !sw_soft_joints_part(softs, soft, other);
}

static double mixed_friction(SwPairRule rule, double a, double b)
{
    return isnan(rule.friction) ? (a + b) / 2 : rule.friction;
}

static double mixed_bounciness(SwPairRule rule, double a, double b)
{
    return isnan(rule.bounciness) ? sw_max(a, b) : rule.bounciness;
}

static SwMaterial material_of(SwWorld *world, SwObjectId collider)
{
    const SwProps *props = &sw_world_object(world, collider)->props;
    SwMaterial material = sw_collider_material(world->project, &props->collider);
    if (props->kind == SW_SOFTBODY && props->softbody.sticky_length > 0)
        material.friction *= 1 + TACK * props->softbody.sticky_strength;
    return material;
}

static void mix_materials(SwWorld *world, SwMeeting *meeting, SwPairRule rule)
{
    SwMaterial own = material_of(world, meeting->pair.soft);
    SwMaterial other = material_of(world, meeting->pair.other);
    meeting->friction = mixed_friction(rule, own.friction, other.friction);
    meeting->bounciness = mixed_bounciness(rule, own.bounciness, other.bounciness);
}

/* Returns whether the last step knew the two. */
static bool begin_meeting(SwSofts *softs, SwMeeting *meeting)
{
    const SwSoftPair *known = recall(softs->contacts, &meeting->pair);
    if (known) meeting->pair = *known;
    meeting->did_ride = meeting->pair.rides;
    meeting->pair.touches = meeting->pair.rides = false;
    meeting->pair.touch.strength = 0;
    int step = softs->step;
    meeting->is_new = !known || meeting->soft->jump_step == step ||
                      (meeting->other_soft && meeting->other_soft->jump_step == step);
    return known != NULL;
}

static void meet_soft(SwSofts *softs, SwSoft *soft, SwSoft *other, SwPairRule rule)
{
    if (sw_surroundings_of(softs, other)->is_gathered) return;
    if (!sw_bounds_meet(with_rays(softs, soft, soft->reach), with_rays(softs, other, other->reach)))
        return;
    if (!may_meet(softs, soft, other->object)) return;
    if (other->is_asleep) sw_softs_wake(softs, other);
    bool leads = soft < other;
    SwMeeting meeting = {
        .kind = SW_MEETS_SOFT, .soft = leads ? soft : other, .other_soft = leads ? other : soft};
    meeting.give[!leads] = rule.give_a;
    meeting.give[leads] = rule.give_b;
    meeting.pair.soft = meeting.soft->object;
    meeting.pair.other = meeting.other_soft->object;
    begin_meeting(softs, &meeting);
    mix_materials(softs->world, &meeting, rule);
    sw_meeting_check_soft_tangle(&meeting);
    arrput(softs->contacts->meetings, meeting);
}

static int new_solid_meeting(SwSofts *softs, SwSoft *soft, const SwNearSolid *solid)
{
    /* What cannot give way itself is given way to, whatever a rule says. */
    SwMeeting meeting = {{soft->object, solid->object}, .soft = soft, .give = {1, 0}};
    bool was_seen = begin_meeting(softs, &meeting);
    meeting.mover = solid->is_dynamic ? sw_proxy_find(softs, solid->object) : SW_NO_PROXY;
    if (meeting.mover == SW_NO_PROXY) {
        sw_meeting_track(softs, &meeting, solid, was_seen);
    } else {
        meeting.kind = SW_MEETS_DYNAMIC;
        meeting.is_new |= solid->has_jumped;
        meeting.give[0] = solid->rule.give_a;
        meeting.give[1] = solid->rule.give_b;
    }
    const SwObject *object = sw_world_object(softs->world, solid->object);
    if (object->props.kind != SW_TILEMAP) {
        mix_materials(softs->world, &meeting, solid->rule);
        meeting.belt_speed = object->props.collider.belt_speed;
    }
    arrput(softs->contacts->meetings, meeting);
    return arrcount(softs->contacts->meetings) - 1;
}

/* px by which the step may bring a part of a mover nearer to `region`. */
static double mover_travel(const SwSofts *softs, const SwProxy *mover, SwBounds region)
{
    SwBounds arms = sw_bounds_shifted(region, sw_vec2_negate(mover->start));
    double arm = sw_max(-arms.min.x, arms.max.x) + sw_max(-arms.min.y, arms.max.y);
    double placed = sw_vec2_length(sw_vec2_sub(mover->now.center, mover->start)) +
                    sw_min(fabs(mover->now.angle), 2) * arm;
    double way = sw_vec2_length(mover->velocity.linear) * softs->dt +
                 sw_min(fabs(mover->velocity.angular) * softs->dt, 2) * arm;
    return placed + way + MARGIN;
}

static void add_obstacles(SwSofts *softs, int index, const SwNearSolid *solid)
{
    SwSoftContacts *contacts = softs->contacts;
    SwMeeting *meeting = &contacts->meetings[index];
    const SwSoft *soft = meeting->soft;
    const SwProxy *mover = sw_meeting_mover(softs, meeting);
    SwBounds region = sw_surroundings_of(softs, soft)->region;
    if (mover) region = sw_bounds_grown(region, mover_travel(softs, mover, region));
    sw_solid_pieces_near(softs->world, sw_world_object(softs->world, solid->object), region,
                         &contacts->pieces);
    SwMaterial own = material_of(softs->world, soft->object);
    int first = arrcount(contacts->obstacles);
    bool has_one_way = false;
    for (int i = 0; i < arrcount(contacts->pieces); i++) {
        const SwNearPiece *near = &contacts->pieces[i];
        SwSoftObstacle obstacle = {near->piece,
                                   sw_piece_bounds(&near->piece),
                                   index,
                                   meeting->kind,
                                   near->is_one_way,
                                   near->one_way,
                                   meeting->friction,
                                   meeting->bounciness};
        if (!sw_bounds_meet(obstacle.bounds, region)) continue;
        if (near->tile) {
            obstacle.friction = mixed_friction(solid->rule, own.friction, near->tile->friction);
            obstacle.bounciness =
                mixed_bounciness(solid->rule, own.bounciness, near->tile->bounciness);
        }
        if (near->is_one_way) {
            SwVec2 side = near->one_way.side;
            obstacle.level = sw_piece_reach(&near->piece, side) - sw_vec2_dot(solid->origin, side);
            has_one_way = true;
        }
        arrput(contacts->obstacles, obstacle);
    }
    bool may_be_tangled = meeting->is_new || meeting->pair.is_deep || meeting->pair.is_tangled ||
                          (meeting->kind != SW_MEETS_DYNAMIC && softs->step % CHECKUP == 0);
    if (!has_one_way && !may_be_tangled) return;

    SwVec2 outline[SW_MAX_SOFT_POINTS];
    for (int i = 0; i < soft->count; i++) {
        outline[i] = soft->points[i].previous;
        if (mover) outline[i] = sw_proxy_unplace(mover, &mover->previous, outline[i]);
    }
    if (has_one_way) sw_meeting_drop_passed(softs, meeting, outline, first);
    if (may_be_tangled) sw_meeting_drop_tangled(softs, meeting, outline, first);
}

/* `lookout` is how many px other things may come toward it. */
static void gather(SwSofts *softs, SwSoft *soft, double lookout)
{
    SwSoftContacts *contacts = softs->contacts;
    SwWorld *world = softs->world;
    SwSurroundings *around = sw_surroundings_of(softs, soft);
    SwBounds reach = sw_bounds_common(soft->reach, sw_bounds_grown(soft->bounds, LONGEST_LOOK));
    *around = (SwSurroundings){true, arrcount(contacts->obstacles),
                               .region = with_rays(softs, soft, sw_bounds_grown(reach, MARGIN))};
    SwBounds sight = sw_bounds_grown(with_rays(softs, soft, soft->reach), MARGIN + lookout);
    sw_solids_near(world, sw_world_object(world, soft->object), sight, &contacts->solids);
    double travel = sw_proxies_most_travel(softs);
    for (int i = 0; i < arrcount(contacts->solids); i++) {
        const SwNearSolid *solid = &contacts->solids[i];
        SwSoft *other = sw_softs_find(softs, solid->object);
        if (other) {
            meet_soft(softs, soft, other, solid->rule);
        } else if (sw_world_object(world, solid->object)->props.kind != SW_SOFTBODY &&
                   (!solid->is_dynamic ||
                    sw_bounds_meet(sw_bounds_grown(solid->bounds, travel), around->region)) &&
                   may_meet(softs, soft, solid->object)) {
            add_obstacles(softs, new_solid_meeting(softs, soft, solid), solid);
        }
    }
    around->count = arrcount(contacts->obstacles) - around->first;
}

void sw_meetings_gather(SwSofts *softs)
{
    SwSoftContacts *contacts = softs->contacts;
    arrclear(contacts->surroundings);
    double lookout = sw_proxies_most_travel(softs);
    for (int i = 0; i < arrcount(softs->bodies); i++) {
        const SwSoft *soft = &softs->bodies[i];
        arrput(contacts->surroundings, ((SwSurroundings){0}));
        lookout = sw_max(lookout, most_beyond(soft->bounds, with_rays(softs, soft, soft->reach)));
    }
    for (int i = 0; i < arrcount(softs->awake); i++)
        gather(softs, &softs->bodies[softs->awake[i]], lookout);
}

static int find_meeting(const SwSoftContacts *contacts, const SwSoft *soft, SwObjectId other)
{
    for (int i = 0; i < arrcount(contacts->meetings); i++)
        if (contacts->meetings[i].soft == soft &&
            sw_object_id_equal(contacts->meetings[i].pair.other, other))
            return i;
    return -1;
}

void sw_meetings_gather_again(SwSofts *softs, SwSoft *soft)
{
    SwSoftContacts *contacts = softs->contacts;
    SwWorld *world = softs->world;
    SwSurroundings *around = sw_surroundings_of(softs, soft);
    double way = most_beyond((SwBounds){0}, around->moves) * (softs->substeps - softs->substep);
    around->region = sw_bounds_grown(around->swept, sw_min(way, LONGEST_LOOK) + MARGIN);
    around->first = arrcount(contacts->obstacles);
    sw_solids_near(world, sw_world_object(world, soft->object), around->region, &contacts->solids);
    for (int i = 0; i < arrcount(contacts->solids); i++) {
        const SwNearSolid *solid = &contacts->solids[i];
        if (sw_world_object(world, solid->object)->props.kind == SW_SOFTBODY) continue;
        int meeting = find_meeting(contacts, soft, solid->object);
        if (meeting < 0 && !solid->is_dynamic && may_meet(softs, soft, solid->object)) {
            meeting = new_solid_meeting(softs, soft, solid);
            sw_carriers_advance(softs);
        }
        if (meeting >= 0) add_obstacles(softs, meeting, solid);
    }
    around->count = arrcount(contacts->obstacles) - around->first;
}
