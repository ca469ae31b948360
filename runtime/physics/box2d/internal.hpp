/* What the files behind engine.h share. */
#pragma once

#include <box2d/box2d.h>

#include <algorithm>
#include <array>

#include "runtime/physics/box2d/arrivals.hpp"
#include "runtime/physics/box2d/engine.h"
#include "runtime/physics/box2d/joint.h"
#include "runtime/physics/box2d/memory.hpp"
#include "runtime/physics/box2d/uneven.hpp"

namespace engine
{

/* Far past any game, and small enough that Box2D's floats hold the products of its solver. An
 * overflow there would turn into NaN, on which it aborts. */
constexpr double MAX_DISTANCE = 1e5; /* m */
constexpr double MAX_RATE = 1e5;     /* Speeds, accelerations, damping, friction and factors. */

/* NaN counts as 0. */
inline float within(double value, double low, double high)
{
    return static_cast<float>(std::clamp(isnan(value) ? 0 : value, low, high));
}

inline b2Vec2 within(SwVec2 vector, double limit)
{
    return {within(vector.x, -limit, limit), within(vector.y, -limit, limit)};
}

inline SwVec2 widen(b2Vec2 vector) { return {vector.x, vector.y}; }

/* Records behind ids. Index 0 is never used, and a generation is odd while its record lives. */
template <typename Id, typename Record> class Pool
{
  public:
    Id add(const Record &record)
    {
        if (vacant.empty()) {
            vacant.push_back(static_cast<uint32_t>(slots.size()));
            slots.emplace_back();
        }
        uint32_t index = vacant.back();
        vacant.pop_back();
        slots[index].record = record;
        return {index, ++slots[index].generation};
    }

    void remove(uint32_t index)
    {
        slots[index] = {Record{}, slots[index].generation + 1};
        vacant.push_back(index);
    }

    bool has(Id id) const
    {
        return id.generation % 2 == 1 && id.index < slots.size() &&
               slots[id.index].generation == id.generation;
    }

    Record *find(Id id) { return has(id) ? &slots[id.index].record : nullptr; }
    const Record *find(Id id) const { return has(id) ? &slots[id.index].record : nullptr; }
    /* A vacant one is all zero. */
    Record &operator[](size_t index) { return slots[index].record; }
    const Record &operator[](size_t index) const { return slots[index].record; }
    size_t size() const { return slots.size(); }

  private:
    struct Slot {
        Record record{};
        uint32_t generation = 0;
    };
    Vector<Slot> slots{1};
    Vector<uint32_t> vacant;
};

struct Body {
    b2Body *body;
    uint64_t user;
    b2MassData mass; /* Box2D forgets it whenever a fixture goes or the type changes. */
    bool was_awake;
    uint8_t reached;  /* Scratch of step.cpp, and 0 outside it. */
    uint32_t limited; /* Its place in the world's `limited`, plus one; or 0. */
    /* For the next step. Box2D does not tell them. */
    b2Vec2 force, pull;
    float torque;
    bool has_ballast; /* Until the next step ends, Box2D has more than `mass`. */
    bool holds_reach; /* It has slept since its reach was listed. */
};

/* A dynamic body with a lock or a cap. The pairs are for x and y. */
struct Limited {
    b2Body *body;
    bool locks[2];
    b2Joint *rails[2];
    b2Vec2 held;               /* Where the rails keep its centre. */
    float max_speed, max_spin; /* Infinite for none. */
    b2Vec2 from;               /* Its centre before the substep under way. */
    float from_angle;
};

struct Shape {
    b2Fixture *fixture;
    SwB2ShapeDef def;
    unsigned hidden_edges;
    b2Vec2 ends[2]; /* Of an edge, on the true outline. */
};

using Shapes = Pool<SwB2ShapeId, Shape>;

/* Decides which contacts hold, and notes them. */
class Contacts : public b2ContactFilter, public b2ContactListener
{
  public:
    Contacts(const SwB2WorldDef &world_def, Shapes &pool) : def(world_def), shapes(pool) {}

    /* Adds those that the solver has not seen: the sleeping and the passing. False where that
     * would only repeat what rests, and is left undone. */
    bool note_idle(b2World &world);
    /* For two steps, since a body that falls asleep has an impulse in the first. */
    void retell_resting() { retellings = 2; }
    using Users = std::array<uint64_t, 2>; /* Of fixtures A and B. */
    Users users_of(b2Contact *contact)
    {
        return {shape_of(contact->GetFixtureA()).def.user,
                shape_of(contact->GetFixtureB()).def.user};
    }
    void note(const b2Contact *contact, Users users, const Touch &now, double impulse);
    /* Readies a contact whose shapes are yet to touch. False where more than their surfaces decide
     * what happens when they do. */
    bool prepare_ahead(b2Contact *contact);
    bool always_blocks(b2Contact *contact)
    {
        return !has_one_way(contact) && !rule_of(contact).ignore;
    }

    /* No step looks at a contact of two sleepers, so those that have come apart end here. */
    void end_parted(b2Body *sleeper);

    /* Around each of the world's steps. */
    void prepare_uneven(b2World &world);
    void note_uneven();

    Vector<SwB2Contact> noted;
    bool uses_rules = false;

  private:
    bool ShouldCollide(b2Fixture *a, b2Fixture *b) override;
    void EndContact(b2Contact *contact) override;
    void PreSolve(b2Contact *contact, const b2Manifold *old) override;
    void PostSolve(b2Contact *contact, const b2ContactImpulse *impulse) override;

    const Shape &shape_of(b2Fixture *fixture) { return shapes[fixture->GetUserData().pointer]; }
    void disturb(b2Contact *contact);
    bool has_one_way(b2Contact *contact);
    bool follows_passing(b2Contact *contact);
    bool is_passing(b2Contact *contact, const b2Manifold *old, bool is_hidden);
    SwB2Rule rule_of(b2Contact *contact);
    void mix_surfaces(b2Contact *contact, const SwB2Rule &rule);
    using Stop = std::array<uint64_t, 3>; /* A one-way shape's user and part, and another's user. */
    Stop stop_of(b2Fixture *one_way, b2Fixture *other);
    bool lets_pass(b2Contact *contact, b2Fixture *one_way, bool is_new);
    bool is_on_hidden_edge(b2Contact *contact);
    void note(b2Contact *contact, double impulse);

    SwB2WorldDef def;
    Shapes &shapes;
    /* Contacts with a one-way shape that it let through, and those that so far have only grazed it
     * or met a hidden edge, whose normal says nothing. */
    Vector<b2Contact *> passing, undecided;
    /* Those that held until their shapes were made anew, since the last step. */
    Vector<Stop> interrupted;
    UnevenContacts uneven;
    Arrivals arrivals;
    int retellings = 2; /* Steps that are yet to note the idle contacts. */
};

/* Box2D wakes nothing when a static or kinematic shape appears or jumps. */
void wake_around(b2Fixture *fixture);
void wake_with_neighbours(b2Body *body);
bool overlap(b2Fixture *a, b2Fixture *b);
void restore_mass(const Body &record);

/* Of a circle or a polygon, in its body's axes. */
inline b2Vec2 middle_of(const b2Shape *shape)
{
    return shape->GetType() == b2Shape::e_circle
               ? static_cast<const b2CircleShape *>(shape)->m_p
               : static_cast<const b2PolygonShape *>(shape)->m_centroid;
}

inline b2ContactManager &contact_manager(b2World &world)
{
    return const_cast<b2ContactManager &>(world.GetContactManager());
}

/* step.cpp. In place of b2World::Step(). */
void take_substep(SwB2World *world, float seconds);

/* bounds.cpp. Tells the broad phase that a body has come from `before`. */
void move_bounds(b2Body *body, const b2Transform &before);

/* ahead.cpp. For a contact whose shapes do not touch, but may within `seconds`: fills its manifold
 * but for the count of points, which it returns. Otherwise 0. */
int look_ahead(Contacts &contacts, b2Contact *contact, float seconds);

/* breaches.cpp. After the search for impacts, for the contacts that it was given. */
void prevent_breaches(Contacts &contacts, b2Contact *first);

/* faces.cpp. Takes the normal from the body that is not dynamic, where either face would do. */
void prefer_firm_face(b2Contact *contact, const b2Manifold &old);

/* gaps.cpp. For a contact that has stopped its bodies once already, and has its bounce set. */
void close_gap(b2Contact *contact);

/* joins.cpp. Mends a contact that has caught on the join of two solids. */
void smooth_join(Shapes &shapes, b2Contact *contact);

/* wedges.cpp. For all worlds, before any has a contact. */
void use_own_edge_contacts();

/* limits.cpp. The last two go before and after each substep. */
void set_limits(SwB2World *world, Body &record, const SwB2BodyDef &def);
void drop_limits(SwB2World *world, Body &record);
void prepare_limits(SwB2World *world);
void enforce_limits(SwB2World *world, float seconds);

/* joint.cpp */
struct Joint;
void free_joints(SwB2World *world, b2Body *body);
/* Whether a joint of `body` keeps it from meeting a shape of `other`. */
bool joints_part(b2Body *body, const b2Body *other, uint64_t other_user);
/* After each substep: notes their loads, and breaks those that bore too much. */
void weigh_joints(SwB2World *world, float seconds, bool is_first);

} // namespace engine

struct SwB2World {
    SwB2World(SwArena *home, const SwB2WorldDef &def)
        : arena(home), contacts(def, shapes), world({0, 0})
    {
    }

    SwArena *arena;        /* It lies in there itself. */
    bool is_whole = false; /* Box2D's memory does too. */
    engine::Pool<SwB2BodyId, engine::Body> bodies;
    engine::Shapes shapes;
    engine::Pool<SwB2JointId, std::shared_ptr<engine::Joint>> joints; /* Records that stay put. */
    engine::Contacts contacts;
    /* The places in `bodies` of those that are not static, in rising order. */
    engine::Vector<uint32_t> mobile;
    engine::Vector<uint64_t> moved, weighed_joints;
    engine::Vector<uint32_t> solved_joints; /* Places in `joints`, in the substep under way. */
    engine::Vector<SwBounds> reaches;
    engine::Vector<b2Body *> reached; /* Scratch. */
    engine::Vector<engine::Limited> limited;
    b2Body *rail_bed = nullptr;
    float last_rate = 0; /* Substeps in a second, at the length of the last. */
    b2World world;
};
