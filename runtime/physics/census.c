#include "runtime/physics/census.h"

#include "runtime/physics/box2d/touches.h"
#include "runtime/physics/controls.h"
#include "runtime/physics/joints.h"
#include "runtime/physics/soft/meetings.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/physics/state.h"
#include "runtime/world/triggers.h"

typedef struct {
    SwWorld *world;
    SwCensusVisitor visitor;
    SwCensus counts;
} Walk;

/* What the colliders at a place in the tree belong to. */
typedef struct {
    bool has_body, is_zone;
    SwRole role;
} Place;

static bool has_part(SwWorld *world, const SwObject *owner, SwObjectKind kind)
{
    for (SwObject *child = sw_object_first_child(world, owner); child;
         child = sw_object_next_sibling(world, child))
        if (child->props.kind == kind && child->is_active) return true;
    return false;
}

static SwRole role_of_rigidbody(SwWorld *world, SwObject *rigidbody)
{
    SwMotion motion = rigidbody->props.rigidbody.motion;
    if (motion == SW_MOTION_STATIC) return SW_ROLE_STATIC;
    if (motion == SW_MOTION_KINEMATIC) return SW_ROLE_KINEMATIC;
    return sw_rigidbody_is_asleep(world, rigidbody) ? SW_ROLE_ASLEEP : SW_ROLE_DYNAMIC;
}

static void count_body(Walk *walk, SwRole role)
{
    walk->counts.of[role]++;
    if (role == SW_ROLE_ASLEEP) walk->counts.of[SW_ROLE_DYNAMIC]++;
}

static Place place_under(Walk *walk, SwObject *owner, Place above)
{
    SwObject *rigidbody = sw_object_own_rigidbody(walk->world, owner);
    bool is_character = has_part(walk->world, owner, SW_CHARACTER);
    above.is_zone = has_part(walk->world, owner, SW_ZONE);
    if (!rigidbody && !is_character) return above;
    SwRole role = is_character ? SW_ROLE_CHARACTER : role_of_rigidbody(walk->world, rigidbody);
    count_body(walk, role);
    return (Place){true, above.is_zone, role};
}

static void count_shape(Walk *walk, SwObject *object, Place place)
{
    SwRole role = place.role;
    if (sw_collider_is_trigger(walk->world, object)) {
        role = place.is_zone ? SW_ROLE_ZONE : SW_ROLE_TRIGGER;
        walk->counts.of[SW_ROLE_TRIGGER]++;
    } else if (!place.has_body) {
        walk->counts.of[SW_ROLE_STATIC]++;
    }
    if (walk->visitor.shape) walk->visitor.shape(walk->visitor.user, object, role);
}

static void count_soft_body(Walk *walk, SwObject *body)
{
    SwRole role = sw_soft_is_asleep(walk->world, body) ? SW_ROLE_ASLEEP : SW_ROLE_DYNAMIC;
    if (body->props.softbody.motion == SW_SOFT_KINEMATIC) role = SW_ROLE_KINEMATIC;
    count_body(walk, role);
    if (walk->visitor.shape) walk->visitor.shape(walk->visitor.user, body, role);
}

static void count_joint(Walk *walk, SwObject *joint)
{
    SwJointState state = sw_joint_state(walk->world, joint);
    if (!state.is_active || state.is_broken) return;
    walk->counts.joints++;
    if (walk->visitor.joint) walk->visitor.joint(walk->visitor.user, joint);
}

static void count_children(Walk *walk, const SwObject *parent, Place place)
{
    for (SwObject *child = sw_object_first_child(walk->world, parent); child;
         child = sw_object_next_sibling(walk->world, child)) {
        if (!child->is_active) continue;
        SwObjectKind kind = child->props.kind;
        if (kind == SW_COLLIDER) count_shape(walk, child, place);
        if (kind == SW_SOFTBODY) count_soft_body(walk, child);
        if (kind == SW_TILEMAP) count_shape(walk, child, (Place){0});
        if (kind == SW_JOINT) count_joint(walk, child);
        if (kind == SW_ZONE) walk->counts.of[SW_ROLE_ZONE]++;
        if (kind == SW_PAIR_RULE) walk->counts.pair_rules++;
        count_children(walk, child, place_under(walk, child, place));
    }
}

static void count_touch(void *user, const SwB2Touch *touch)
{
    Walk *walk = user;
    walk->counts.contacts += touch->is_first_of_pair;
    walk->counts.contact_points++;
    if (!walk->visitor.contact) return;
    walk->visitor.contact(
        walk->visitor.user, sw_world_object(walk->world, sw_physics_unpack_id(touch->moving)),
        sw_vec2_scale(touch->point, walk->world->physics->pixels_per_meter), touch->normal);
}

static void count_soft_touches(Walk *walk, const SwSoftContacts *contacts)
{
    for (int i = 0; i < arrcount(contacts->pairs); i++) {
        const SwSoftPair *pair = &contacts->pairs[i];
        SwObject *soft = sw_world_object(walk->world, pair->soft);
        if (!pair->touches || !soft || !sw_world_object(walk->world, pair->other)) continue;
        walk->counts.contacts++;
        walk->counts.contact_points++;
        if (walk->visitor.contact)
            walk->visitor.contact(walk->visitor.user, soft, pair->touch.point, pair->touch.normal);
    }
}

SwCensus sw_physics_census(SwWorld *world, const SwCensusVisitor *visitor)
{
    Walk walk = {world, visitor ? *visitor : (SwCensusVisitor){0}};
    count_children(&walk, NULL, (Place){0});
    if (world->physics && world->physics->engine)
        sw_b2_world_visit_touches(world->physics->engine, count_touch, &walk);
    if (world->physics) count_soft_touches(&walk, sw_world_softs(world)->contacts);
    return walk.counts;
}
