/* How a joint stands in the world. */
#include "runtime/physics/joints_private.h"

static void add_loads(const SwPhysics *physics, const SwLiveJoint *live, SwJointState *state)
{
    double pixels = physics->pixels_per_meter;
    if (!state->is_active && !live->is_broken) return;
    state->force = sw_vec2_scale(live->last.force, pixels);
    state->torque = state->sense * live->last.torque * pixels * pixels;
    SwB2JointRates rates = sw_b2_joint_rates(physics->engine, live->id);
    state->spin = state->sense * rates.spin * (180 / SW_PI);
    state->speed = state->scale > 0 ? rates.speed * pixels / state->scale : 0;
}

static void add_tie(SwWorld *world, const SwLiveJoint *live, const SwPin *pin, const SwJoint *rows,
                    SwJointState *state)
{
    SwTie tie = live ? live->tie : (SwTie){0};
    if (!sw_tie_fits(world, pin, &tie)) sw_tie_make(world, pin, rows, &tie);
    sw_tie_measure(world, pin, rows, &tie, state);
    if (!state->is_active && !state->is_broken) return;
    state->force = tie.force;
    state->torque = state->sense * tie.torque;
    if (!state->is_active) return;
    state->spin = state->sense * tie.spin;
    state->speed = state->scale > 0 ? tie.speed / state->scale : 0;
}

SwJointState sw_joint_state(SwWorld *world, SwObject *joint)
{
    const SwLiveJoint *live =
        world->physics ? &world->physics->joints->all[joint->system_slot] : NULL;
    SwHeldBodies held = sw_held_bodies(world, joint);
    SwPin pin = live ? live->pin : (SwPin){0};
    bool is_made = live && live->is_pinned && sw_pin_keep(world, joint, held, &pin);
    if (is_made)
        sw_pin_follow(world, joint, &pin);
    else
        sw_pin_make(world, joint, held, &pin);

    SwJointState state = sw_pin_measure(world, &pin, &joint->props.joint);
    state.is_active = sw_joint_can_hold(joint, held);
    state.is_broken = live && live->is_broken;
    if (sw_pin_holds_soft_body(world, &pin))
        add_tie(world, is_made ? live : NULL, &pin, &joint->props.joint, &state);
    else if (is_made && world->physics->engine)
        add_loads(world->physics, live, &state);
    return state;
}
