/* An island is all that contacts and joints tie to a body that is awake. Each is solved by itself,
 * with as many passes as it needs, and sleeps as one. */
#pragma once

#include <box2d/box2d.h>

#include <array>

#include "core/base/fetch.h"
#include "runtime/physics/box2d/scratch.hpp"

struct SwB2World;

namespace engine
{

/* A body in the substep under way. */
struct Member {
    b2Body *body;
    b2Rot turn;
    b2Vec2 local_centre;
    float inverse_mass, inverse_inertia;
    uint32_t colours; /* A bit for each that its contacts have taken. */
    int last_colour;  /* Of those past the bits. */
    bool is_visited;
};

/* By the index that Box2D's joints read from a body. The first is no body, and fills spare lanes.
 */
struct Members {
    explicit Members(size_t most) : all(most), positions(most), velocities(most) {}

    Scratch<Member> all;
    Scratch<b2Position> positions;
    Scratch<b2Velocity> velocities;
};

/* A contact to solve. The pairs are for its fixtures A and B. */
struct Link {
    b2Contact *contact;
    std::array<uint64_t, 2> users;
    int members[2];
    float radii[2];
    int point_count;
    bool is_ahead;  /* They do not touch yet, and may only close the gap. */
    int colour;     /* Contacts of one colour share no dynamic body. */
    unsigned place; /* Its lane, counted through all the solver's batches. */
};

static SW_FETCHES void fetch_contact_ahead(Range<Link> links, const Link &link)
{
    if (links.past - &link > SW_FETCH_AHEAD)
        sw_fetch((&link)[SW_FETCH_AHEAD].contact, sizeof(b2Contact));
}

struct Island {
    Range<int> movers; /* Its members that are not static. */
    Range<Link> links;
    Range<b2Joint *> joints;
};

class Islands
{
  public:
    /* Brings the contacts of their bodies up to date on the way, and looks at no others. */
    Islands(SwB2World *home, float substep_seconds);

    Members members;
    Scratch<Island> all;

  private:
    bool has(b2Body *body) const;
    bool is_visited(b2Body *body) const;
    int enter(b2Body *body);
    bool refresh(b2Contact *contact);
    void meet(int index, const b2ContactEdge &edge);
    void visit(int index);

    SwB2World *world;
    float seconds;
    Scratch<b2Body *> awake;
    Scratch<int> movers;
    Scratch<Link> links;
    Scratch<b2Joint *> joints;
};

/* advance.cpp. Moves their bodies on, and notes their contacts. */
void advance_islands(SwB2World *world, Islands &islands, const b2TimeStep &step);

} // namespace engine
