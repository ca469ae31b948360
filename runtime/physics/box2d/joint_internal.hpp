/* What the files behind joint.h share. */
#pragma once

#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/joint_drive.hpp"

namespace engine
{

/* Box2D's joint has its address as user data. */
struct Joint {
    b2Joint *joint; /* NULL once it is broken. */
    uint32_t index; /* In the pool. */
    SwB2JointKind kind;
    SwB2JointDef def; /* In range. Its `angle` is kept up to date. */
    Drive drive;
    bool collides = true;
    Vector<uint64_t> passed;

    /* What the solver found in the last step is its first guess in the next, unless this is off or
     * the masses have changed. */
    bool is_warm;
    b2Vec2 inverse_masses;
    Vector<uint32_t> *solved; /* The world's list, which it joins as the solver takes it up. */
    SwVec2 force;
    double torque;
};

/* NULL for the joints that stand for something else: a lock's rail has no user data, and the
 * friction joint of an uneven contact has its own. */
inline Joint *record_of(b2Joint *joint)
{
    if (joint->GetType() == e_frictionJoint) return nullptr;
    return reinterpret_cast<Joint *>(joint->GetUserData().pointer); // NOLINT(*-no-int-to-ptr)
}

/* Sets `record.joint`. */
void create_joint(Joint &record, b2Body *base, b2Body *mover);

/* Of the mover from the base. Box2D's angles lose whole turns when a body is placed. */
inline double angle_of(const Joint &record, double between)
{
    return record.def.angle +
           remainder(between - record.def.rest_angle - record.def.angle, 2 * SW_PI);
}

} // namespace engine
