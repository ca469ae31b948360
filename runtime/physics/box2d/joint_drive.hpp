/* The spring, motor and stops on the way that a joint leaves free. Box2D 2.4 has no spring for a
 * hinge or slider and no motor for a distance joint. These are solved in its own iterations, so
 * they are stable under any load and count toward the joint's force. */
#pragma once

#include <box2d/box2d.h>

#include "runtime/physics/box2d/joint.h"

namespace engine
{

/* One of a joint's bodies, as the solver has it. */
struct Side {
    int index;
    double inverse_mass, inverse_inertia;
};

/* A way of moving. Its speed is direction . (vb - va) + lever_b * wb - lever_a * wa. */
struct Way {
    Side a, b;
    SwVec2 direction;
    double lever_a, lever_b;
    double position;
    bool is_turn;
};

double mass_of(const Way &way); /* 0 where nothing can move. */

/* The turn about a pin that lies at these arms from the two centres of mass. It includes the swing
 * that the pin forces, so that a small bob on a long arm is held as firmly as a door. */
Way turn_about_pin(Side a, Side b, SwVec2 arm_a, SwVec2 arm_b, double angle);

class Drive
{
  public:
    SwB2JointTuning tuning{}; /* In range, with `lower` no more than `upper`. */

    void prepare(const b2SolverData &data, const Way &free_way);
    void solve(const b2SolverData &data);
    /* Moves a turn back between its stops, and says whether it was near enough already. */
    bool correct(const b2SolverData &data, const Way &turn) const;

    SwVec2 linear_impulse() const { return sw_vec2_scale(way.direction, total()); }
    double angular_impulse() const { return way.is_turn ? total() : 0; }

  private:
    double total() const { return spring + motor + lower_stop + upper_stop; }
    bool has_stops() const { return tuning.has_limit && way.is_turn; } /* The rest are Box2D's. */
    void prepare_spring(double seconds);
    double speed(const b2SolverData &data) const;
    void push(const b2SolverData &data, double impulse) const;
    void settle(const b2SolverData &data, double &impulse, double goal, double low, double high);

    Way way{};
    double mass = 0;
    double softness = 0, spring_goal = 0;   /* The spring is off while `softness` is 0. */
    double least_speed = 0, most_speed = 0; /* What would take it to a limit in this step. */
    double spring = 0, motor = 0, lower_stop = 0, upper_stop = 0; /* Impulses. */
};

} // namespace engine
