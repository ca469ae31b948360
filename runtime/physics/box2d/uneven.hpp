/* Contacts in which the two bodies do not yield alike.
 *
 * Box2D 2.4 has no mass scale for one contact. Such a contact is switched off, and a joint of our
 * own between its bodies solves it instead, in the same iterations as everything else. So a crate
 * of any weight rests on a lift that never feels it. */
#pragma once

#include <box2d/box2d.h>

#include "runtime/physics/box2d/memory.hpp"

namespace engine
{

struct UnevenContact {
    b2Contact *contact; /* Its manifold keeps the impulses from step to step. */
    float gives[2];     /* Of fixtures A and B, from 0 to 1: factors for their inverse masses. */
    /* For the step under way. */
    b2Vec2 normal;
    b2Vec2 points[b2_maxManifoldPoints];
    float bounces[b2_maxManifoldPoints]; /* m/s at which they are to part. */
};

/* Two bodies that are near enough to have an uneven contact. */
struct UnevenPair {
    b2Body *a, *b;
    b2Joint *joint; /* Null once it has gone with a body. */
    bool is_needed;
    Vector<UnevenContact> touching;
};

class UnevenContacts
{
  public:
    /* Between steps: need() for each contact that may be uneven in the next, then drop the rest. */
    void need(b2Contact *contact);
    void drop_unneeded(b2World &world);

    /* False when it was not needed, and so has to be an ordinary contact. */
    bool hold(b2Contact *contact, float give_a, float give_b);
    void release(b2Contact *contact);

    Vector<std::shared_ptr<UnevenPair>> pairs;

  private:
    UnevenPair *pair_of(b2Contact *contact);
};

} // namespace engine
