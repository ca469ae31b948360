/* Takes one island after the other through a substep. */
#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/private.hpp"
#include "runtime/physics/box2d/solver.hpp"

namespace engine
{

namespace
{

/* A blow takes many passes to get through a tall pile, and one that is left half way sets the pile
 * swinging. So passes go on while they change a speed by more than a sleeping body may have. The
 * added ones overshoot, which gets there several times sooner, except for the very last. */
constexpr int MOST_PASSES = 64, LAST_EAGER_PASS = 60;
constexpr float EAGERNESS = 1.6F;

/* Each link of the way from a body to its shape is read once it has had time to arrive. */
SW_FETCHES void fetch_shapes_ahead(const Members &members, Range<const int> coming)
{
    if (coming.size() <= SW_FETCH_AHEAD) return;
    sw_fetch(members.all[coming[SW_FETCH_AHEAD]].body, sizeof(b2Body));
    if (b2Fixture *fixture = members.all[coming[SW_FETCH_AHEAD - 3]].body->GetFixtureList())
        sw_fetch(fixture, sizeof *fixture);
    if (b2Fixture *fixture = members.all[coming[SW_FETCH_AHEAD - 6]].body->GetFixtureList()) {
        sw_fetch(fixture->GetShape(), sizeof(b2PolygonShape));
        sw_fetch(proxies(*fixture), sizeof(b2FixtureProxy));
    }
}

class IslandSolver
{
  public:
    IslandSolver(SwB2World *home, Members &bodies, const Island &own, const b2TimeStep &taken)
        : world(home), step(taken), members(bodies), island(own), solver(bodies, own.links)
    {
    }

    void solve();

  private:
    void accelerate(int index);
    void solve_velocities(const b2SolverData &data);
    void advance(int index);
    bool solve_positions(const b2SolverData &data);
    void write_back(int index);
    void note_contacts();
    void sleep_if_still(bool is_solved);

    SwB2World *world;
    const b2TimeStep &step;
    Members &members;
    const Island &island;
    ContactSolver solver;
};

void IslandSolver::accelerate(int index)
{
    b2Body &body = *members.all[index].body;
    if (body.GetType() != b2_dynamicBody) return;
    b2Velocity &velocity = members.velocities[index];
    b2Vec2 weight = body.GetGravityScale() * body.GetMass() * world->world.GetGravity();
    velocity.v += step.dt * inverse_mass(body) * (weight + force(body));
    velocity.w += step.dt * inverse_inertia(body) * torque(body);
    velocity.v *= 1 / (1 + step.dt * body.GetLinearDamping());
    velocity.w *= 1 / (1 + step.dt * body.GetAngularDamping());
}

void IslandSolver::solve_velocities(const b2SolverData &data)
{
    for (int pass = 1; pass <= MOST_PASSES; pass++) {
        for (b2Joint *joint : island.joints) solve_joint(*joint, data);
        bool is_eager = pass > step.velocityIterations && pass <= LAST_EAGER_PASS;
        float change = solver.solve_velocities(is_eager ? EAGERNESS : 1);
        if (pass >= step.velocityIterations && change < b2_linearSleepTolerance) return;
    }
}

void IslandSolver::advance(int index)
{
    b2Velocity &velocity = members.velocities[index];
    b2Vec2 way = step.dt * velocity.v;
    float turn = fabsf(step.dt * velocity.w);
    if (way.LengthSquared() > b2_maxTranslationSquared)
        velocity.v *= b2_maxTranslation / way.Length();
    if (turn > b2_maxRotation) velocity.w *= b2_maxRotation / turn;
    b2Position &position = members.positions[index];
    position.c += step.dt * velocity.v;
    position.a += step.dt * velocity.w;
    if (island.links.size() > 0 && turn > 0) members.all[index].turn.Set(position.a);
}

bool IslandSolver::solve_positions(const b2SolverData &data)
{
    solver.measure_again();
    for (int pass = 0; pass < step.positionIterations; pass++) {
        bool is_solved = solver.solve_positions() <= 3 * b2_linearSlop;
        for (b2Joint *joint : island.joints) is_solved &= correct_joint(*joint, data);
        if (is_solved) return true;
    }
    return false;
}

void IslandSolver::write_back(int index)
{
    b2Body &body = *members.all[index].body;
    b2Sweep &path = sweep(body);
    b2Transform &place = transform(body), before = place;
    path.c = members.positions[index].c;
    path.a = members.positions[index].a;
    if (path.a != path.a0) place.q.Set(path.a);
    place.p = path.c - b2Mul(place.q, path.localCenter);
    linear_velocity(body) = members.velocities[index].v;
    angular_velocity(body) = members.velocities[index].w;
    move_bounds(&body, before);

    bool is_still =
        body.IsSleepingAllowed() && fabsf(angular_velocity(body)) <= b2_angularSleepTolerance &&
        linear_velocity(body).LengthSquared() <= b2_linearSleepTolerance * b2_linearSleepTolerance;
    rest_seconds(body) = is_still ? rest_seconds(body) + step.dt : 0;
}

void IslandSolver::sleep_if_still(bool is_solved)
{
    if (!is_solved) return;
    for (int index : island.movers)
        if (rest_seconds(*members.all[index].body) < b2_timeToSleep) return;
    for (int index : island.movers) members.all[index].body->SetAwake(false);
    world->contacts.retell_resting();
}

void IslandSolver::note_contacts()
{
    for (const Link &link : island.links) {
        fetch_contact_ahead(island.links, link);
        float impulse = solver.keep(link);
        if (!link.is_ahead || impulse > 0)
            world->contacts.note(link.contact, link.users, solver.touch(link), impulse);
    }
}

void IslandSolver::solve()
{
    b2SolverData data = {step, members.positions.first, members.velocities.first};
    for (int index : island.movers) accelerate(index);
    solver.begin(step);
    for (b2Joint *joint : island.joints) begin_joint(*joint, data);
    solve_velocities(data);
    for (int index : island.movers) advance(index);
    if (solver.land()) solve_velocities(data);
    bool is_solved = solve_positions(data);
    for (const int &index : island.movers) {
        fetch_shapes_ahead(members, {&index, island.movers.past});
        write_back(index);
    }
    note_contacts();
    sleep_if_still(is_solved);
}

} // namespace

void advance_islands(SwB2World *world, Islands &islands, const b2TimeStep &step)
{
    for (const Island &island : islands.all)
        IslandSolver(world, islands.members, island, step).solve();
}

} // namespace engine
