#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/supports.h"

using namespace engine;

/* A body that bounces off a heavier one leaves at up to its own speed plus twice the other's. */
constexpr double KNOCK = 3;
/* m. What pushing overlapping shapes apart can add. */
constexpr double PUSH = 3 * b2_maxLinearCorrection;
/* So that a body that gathers speed does not have all sleepers listed in each step. */
constexpr double HEADROOM = 1.5;

static SwBounds bounds_of(b2Body *body)
{
    SwBounds all = {widen(body->GetWorldCenter()), widen(body->GetWorldCenter())};
    for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext())
        all = sw_bounds_union(
            all, {widen(fixture->GetAABB(0).lowerBound), widen(fixture->GetAABB(0).upperBound)});
    return all;
}

/* m/s of its fastest point by the end of the step, at most. */
static double speed_of(const Body &record, double seconds)
{
    b2Body *body = record.body;
    double speed = body->GetLinearVelocity().Length();
    if (body->GetType() == b2_dynamicBody)
        speed +=
            seconds * (fabs(body->GetGravityScale() * body->GetWorld()->GetGravity().Length()) +
                       sw_vec2_length(widen(record.force)) / record.mass.mass);
    if (body->GetAngularVelocity() == 0) return speed;
    SwBounds bounds = bounds_of(body);
    return speed +
           fabs(body->GetAngularVelocity()) * sw_vec2_length(sw_vec2_sub(bounds.max, bounds.min));
}

SwB2Reaches sw_b2_world_reaches(SwB2World *world, double seconds, int substeps, double *held)
{
    InArena in(world->arena);
    double fastest = 0;
    for (uint32_t index : world->mobile) {
        Body &record = world->bodies[index];
        if (!record.body->IsAwake()) continue;
        fastest = std::max(fastest, speed_of(record, seconds));
        record.holds_reach = false;
    }
    double farthest = b2_maxTranslation * static_cast<double>(std::max(substeps, 1));
    double reach = std::min(KNOCK * fastest * seconds, farthest) + PUSH;
    bool lists_all = !held || *held < reach;
    if (held && lists_all) *held = HEADROOM * reach;

    world->reaches.clear();
    for (uint32_t index : world->mobile) {
        Body &record = world->bodies[index];
        if (record.holds_reach && !lists_all) continue;
        b2Body *body = record.body;
        if (body->GetType() != b2_dynamicBody || !body->GetFixtureList()) continue;
        record.holds_reach = held && !body->IsAwake();
        world->reaches.push_back(
            sw_bounds_grown(bounds_of(body), record.holds_reach ? *held : reach));
    }
    return {world->reaches.data(), static_cast<int>(world->reaches.size())};
}

SwB2Movers sw_b2_world_movers(SwB2World *world, double seconds)
{
    InArena in(world->arena);
    double farthest = 0;
    world->reaches.clear();
    for (size_t i = 1; i < world->bodies.size(); i++) {
        b2Body *body = world->bodies[i].body;
        if (!body || body->GetType() != b2_dynamicBody || !body->IsAwake() ||
            !body->GetFixtureList())
            continue;
        double travel = speed_of(world->bodies[i], seconds) * seconds;
        farthest = std::max(farthest, travel);
        world->reaches.push_back(sw_bounds_grown(bounds_of(body), travel));
    }
    return {{world->reaches.data(), static_cast<int>(world->reaches.size())}, farthest};
}
