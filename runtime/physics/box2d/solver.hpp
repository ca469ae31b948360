/* Solves the contacts of one island by sequential impulses, four at a time.
 *
 * Contacts that share no dynamic body cannot see each other within a pass, so they lie side by side
 * in the lanes of a batch. A lane does plain float arithmetic, and gives the same bits with vector
 * instructions and without. */
#pragma once

#include <box2d/box2d.h>

#include "runtime/physics/box2d/arrivals.hpp"
#include "runtime/physics/box2d/islands.hpp"

namespace engine
{

constexpr int LANES = 4;
using Wide = float __attribute__((vector_size(LANES * sizeof(float))));

struct WideVec {
    Wide x, y;
};

/* One body of each contact. A has the face that gives the normal. */
struct WideBody {
    int index[LANES];
    Wide inverse_mass, inverse_inertia;
};

/* The arms of an impulse about the two centres, and the mass that it meets. */
struct Lever {
    Wide a, b, mass;
};

struct WidePoint {
    Lever normal, tangent;
    Wide push, drag; /* The impulses along those so far. */
    Wide wanted;     /* m/s at which the two are to part, at least. */
};

/* What each pass over the velocities reads of four contacts. */
struct Batch {
    WideBody a, b;
    WideVec normal;
    Wide friction, belt_speed;
    WidePoint points[2];
    /* How the speed at each point answers a push at each, and the inverse of that. */
    Wide own[2], mutual, inverse_own[2], inverse_mutual;
};

/* The rest of them. */
struct Outline {
    WideVec local_normal, local_origin, local_points[2]; /* From the centres of mass. */
    Wide radius_a, radius_b;
    Wide is_round, is_ahead, has_second; /* 1 or 0. */
    Wide restitution, least_bounce, bounces[2];
    /* As last measured. `apart` and `arms` lead from the centre of A. */
    WideVec normal, middle, apart, arms[2];
    Wide angle_a, angle_b, gaps[2];
};

class ContactSolver
{
  public:
    ContactSolver(Members &bodies, Range<Link> links);

    /* Applies the impulses of the step before. */
    void begin(const b2TimeStep &step);
    /* One pass, in which each push changes by `eagerness` times what it lacks. Returns the largest
     * change of a speed along a normal, in m/s. */
    float solve_velocities(float eagerness);
    /* After the bodies have moved. Whether any closed a gap: those now count as touching, and have
     * their speed yet to lose. */
    bool land();
    /* Takes the contacts as the bodies now lie. */
    void measure_again();
    /* Pushes apart what overlaps. Returns how deep the deepest was. */
    float solve_positions();

    /* Keeps a contact's impulses for the next step, and returns their sum along the normal. */
    float keep(const Link &link) const;
    Touch touch(const Link &link) const; /* As last measured. */

  private:
    Members &members;
    Scratch<Batch> batches;
    Scratch<Outline> outlines; /* One for each batch. */
};

} // namespace engine
