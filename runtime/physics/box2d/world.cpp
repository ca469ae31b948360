#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/private.hpp"

#include <utility>

using namespace engine;

SwB2World *sw_b2_world_new(const SwB2WorldDef *def)
{
    use_own_edge_contacts();
    SwArena *arena = sw_arena_new();
    InArena in(arena);
    auto *world = new (InArena::allocate(sizeof(SwB2World))) SwB2World(arena, *def);
    world->is_whole = in.has_served_box2d && !def->forgoes_images;
    /* The 100 kB in which a step keeps its own things. */
    sw_arena_leave_out(arena, &step_stack(world->world), sizeof(b2StackAllocator));
    world->world.SetContactFilter(&world->contacts);
    world->world.SetContactListener(&world->contacts);
    return world;
}

void sw_b2_world_free(SwB2World *world)
{
    if (!world) return;
    SwArena *arena = world->arena;
    if (!world->is_whole) world->~SwB2World();
    sw_arena_unref(arena);
}

SwArena *sw_b2_world_arena(const SwB2World *world)
{
    return world->is_whole ? world->arena : nullptr;
}

void sw_b2_world_set_gravity(SwB2World *world, SwVec2 gravity)
{
    b2Vec2 wanted = within(gravity, MAX_RATE);
    if (wanted == world->world.GetGravity()) return;
    world->world.SetGravity(wanted);
    for (b2Body *body = world->world.GetBodyList(); body; body = body->GetNext())
        body->SetAwake(true);
}

int sw_b2_world_body_count(const SwB2World *world)
{
    return world->world.GetBodyCount() - (world->rail_bed != nullptr);
}

/* Also those that fell asleep in this step, after a last move. */
static void note_moved(SwB2World *world)
{
    world->moved.clear();
    for (uint32_t index : world->mobile) {
        Body &record = world->bodies[index];
        bool is_awake = record.body->IsAwake();
        if (is_awake || record.was_awake) world->moved.push_back(record.user);
        record.was_awake = is_awake;
        if (is_awake) { /* Box2D clears them as a body falls asleep. */
            force(*record.body).SetZero();
            torque(*record.body) = 0;
        }
        record.force.SetZero();
        record.pull.SetZero();
        record.torque = 0;
        if (std::exchange(record.has_ballast, false)) record.body->SetMassData(&record.mass);
    }
}

SwB2Events sw_b2_world_step(SwB2World *world, double seconds, int substeps)
{
    InArena in(world->arena);
    substeps = std::max(substeps, 1);
    float length = within(seconds / substeps, 1e-6, 1);
    world->contacts.noted.clear();
    for (int i = 0; i < substeps; i++) {
        prepare_limits(world);
        world->contacts.prepare_uneven(world->world);
        take_substep(world, length);
        world->contacts.note_uneven();
        enforce_limits(world, length);
        weigh_joints(world, length, i == 0);
    }
    note_moved(world);
    bool keeps_resting = !world->contacts.note_idle(world->world);
    return {world->moved.data(),
            static_cast<int>(world->moved.size()),
            world->contacts.noted.data(),
            static_cast<int>(world->contacts.noted.size()),
            keeps_resting,
            world->weighed_joints.data(),
            static_cast<int>(world->weighed_joints.size())};
}
