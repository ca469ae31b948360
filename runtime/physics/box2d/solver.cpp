#include "runtime/physics/box2d/solver.hpp"

#include <utility>

namespace engine
{

namespace
{

constexpr int COLOUR_BITS = 32;
/* Two points that answer a push more nearly alike than this condition number count as one. */
constexpr float MOST_CONDITION = 1000;
constexpr Wide ZERO = {};

/* Inlined, these keep their numbers in registers. The web's build would rather be small. */
#ifdef __OPTIMIZE_SIZE__
#define LANEWISE inline
#else
#define LANEWISE inline __attribute__((always_inline))
#endif

LANEWISE Wide larger(Wide a, Wide b) { return a > b ? a : b; }
LANEWISE Wide smaller(Wide a, Wide b) { return a < b ? a : b; }
LANEWISE Wide size_of(Wide a) { return larger(a, -a); }
LANEWISE Wide inverse_or_zero(Wide a) { return a > 0 ? 1 / a : ZERO; }
float largest(Wide a) { return std::max({a[0], a[1], a[2], a[3]}); }

LANEWISE WideVec operator+(WideVec a, WideVec b) { return {a.x + b.x, a.y + b.y}; }
LANEWISE WideVec operator-(WideVec a, WideVec b) { return {a.x - b.x, a.y - b.y}; }
LANEWISE WideVec operator*(Wide factor, WideVec a) { return {factor * a.x, factor * a.y}; }
LANEWISE Wide dot(WideVec a, WideVec b) { return a.x * b.x + a.y * b.y; }
LANEWISE Wide cross(WideVec a, WideVec b) { return a.x * b.y - a.y * b.x; }
LANEWISE WideVec tangent_of(WideVec normal) { return {normal.y, -normal.x}; }

/* `turn` is a cosine and a sine. */
LANEWISE WideVec turned(WideVec turn, WideVec a)
{
    return {turn.x * a.x - turn.y * a.y, turn.y * a.x + turn.x * a.y};
}

void set_lane(WideVec &wide, unsigned lane, b2Vec2 value)
{
    wide.x[lane] = value.x;
    wide.y[lane] = value.y;
}

/* The velocities or the positions of four bodies. */
struct Motion {
    WideVec linear;
    Wide angular;
};

template <typename State> LANEWISE Motion gather(const Range<State> &states, const int *index)
{
    const auto &[linear0, angular0] = states[index[0]];
    const auto &[linear1, angular1] = states[index[1]];
    const auto &[linear2, angular2] = states[index[2]];
    const auto &[linear3, angular3] = states[index[3]];
    return {{Wide{linear0.x, linear1.x, linear2.x, linear3.x},
             Wide{linear0.y, linear1.y, linear2.y, linear3.y}},
            Wide{angular0, angular1, angular2, angular3}};
}

/* A body that is in several lanes has no inverse mass, so each gives back what it took. */
template <typename State>
LANEWISE void scatter(Range<State> &states, const int *index, const Motion &motion)
{
    State *all = states.first;
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++)
        all[index[lane]] = {{motion.linear.x[lane], motion.linear.y[lane]}, motion.angular[lane]};
}

WideVec gather_turns(const Range<Member> &all, const int *index)
{
    b2Rot turns[] = {all[index[0]].turn, all[index[1]].turn, all[index[2]].turn,
                     all[index[3]].turn};
    return {Wide{turns[0].c, turns[1].c, turns[2].c, turns[3].c},
            Wide{turns[0].s, turns[1].s, turns[2].s, turns[3].s}};
}

/* The two bodies of four contacts. Directions and impulses point from A to B. */
struct Pair {
    const Batch &batch;
    Motion a, b;

    LANEWISE Wide along(WideVec direction, const Lever &lever) const
    {
        return dot(b.linear - a.linear, direction) + (b.angular * lever.b - a.angular * lever.a);
    }

    LANEWISE void apply(WideVec direction, const Lever &lever, Wide impulse)
    {
        a.linear = a.linear - impulse * (batch.a.inverse_mass * direction);
        a.angular -= impulse * (batch.a.inverse_inertia * lever.a);
        b.linear = b.linear + impulse * (batch.b.inverse_mass * direction);
        b.angular += impulse * (batch.b.inverse_inertia * lever.b);
    }
};

template <typename State> LANEWISE Pair gather(const Range<State> &states, const Batch &batch)
{
    return {batch, gather(states, batch.a.index), gather(states, batch.b.index)};
}

template <typename State> LANEWISE void scatter(Range<State> &states, const Pair &pair)
{
    scatter(states, pair.batch.a.index, pair.a);
    scatter(states, pair.batch.b.index, pair.b);
}

/* The speed that a unit of impulse at one lever gives at the other. */
LANEWISE Wide response(const Batch &batch, const Lever &first, const Lever &second)
{
    return batch.a.inverse_mass + batch.b.inverse_mass +
           batch.a.inverse_inertia * first.a * second.a +
           batch.b.inverse_inertia * first.b * second.b;
}

/* The lowest that neither body has. Bodies that nothing moves may be shared. */
int take_colour(Member &a, Member &b)
{
    uint32_t taken = a.colours | b.colours;
    int colour = ~taken ? __builtin_ctz(~taken)
                        : std::max({a.last_colour, b.last_colour, COLOUR_BITS - 1}) + 1;
    for (Member *member : {&a, &b}) {
        if (member->inverse_mass == 0) continue;
        if (colour < COLOUR_BITS)
            member->colours |= 1U << colour;
        else
            member->last_colour = colour;
    }
    return colour;
}

bool is_swapped(const b2Contact *contact)
{
    return contact->GetManifold()->type == b2Manifold::e_faceB;
}

void fill_side(WideBody &side, unsigned lane, int index, const Member &member)
{
    side.index[lane] = index;
    side.inverse_mass[lane] = member.inverse_mass;
    side.inverse_inertia[lane] = member.inverse_inertia;
}

void fill(Batch &batch, Outline &outline, unsigned lane, const Link &link, const Range<Member> &all)
{
    const b2Contact *contact = link.contact;
    const b2Manifold &manifold = *contact->GetManifold();
    int face = is_swapped(contact), a = link.members[face], b = link.members[1 - face];
    fill_side(batch.a, lane, a, all[a]);
    fill_side(batch.b, lane, b, all[b]);
    batch.friction[lane] = contact->GetFriction();
    batch.belt_speed[lane] = contact->GetTangentSpeed();
    outline.restitution[lane] = contact->GetRestitution();
    outline.least_bounce[lane] = contact->GetRestitutionThreshold();
    outline.radius_a[lane] = link.radii[face];
    outline.radius_b[lane] = link.radii[1 - face];
    outline.is_round[lane] = manifold.type == b2Manifold::e_circles;
    outline.is_ahead[lane] = link.is_ahead;
    outline.has_second[lane] = link.point_count == 2;
    set_lane(outline.local_normal, lane, manifold.localNormal);
    set_lane(outline.local_origin, lane, manifold.localPoint - all[a].local_centre);
    for (int i = 0; i < 2; i++)
        set_lane(outline.local_points[i], lane,
                 manifold.points[std::min(i, link.point_count - 1)].localPoint -
                     all[b].local_centre);
    for (int i = 0; i < link.point_count && !link.is_ahead; i++) {
        batch.points[i].push[lane] = manifold.points[i].normalImpulse;
        batch.points[i].drag[lane] = manifold.points[i].tangentImpulse;
    }
}

/* Between two round shapes the normal follows their centres. */
void aim_round_normals(Outline &outline, WideVec between)
{
    for (int lane = 0; lane < LANES; lane++) {
        if (outline.is_round[lane] == 0) continue;
        b2Vec2 normal = {between.x[lane], between.y[lane]};
        set_lane(outline.normal, lane, normal.Normalize() > 0 ? normal : b2Vec2(1, 0));
    }
}

void measure(const Members &members, const Batch &batch, Outline &outline)
{
    Pair pair = gather(members.positions, batch);
    WideVec turn_a = gather_turns(members.all, batch.a.index);
    WideVec turn_b = gather_turns(members.all, batch.b.index);
    outline.apart = pair.b.linear - pair.a.linear;
    outline.angle_a = pair.a.angular;
    outline.angle_b = pair.b.angular;
    outline.normal = turned(turn_a, outline.local_normal);
    /* From the centre of A, which keeps the digits that a far position would take. */
    WideVec origin = turned(turn_a, outline.local_origin), arms[2];
    for (int i = 0; i < 2; i++) {
        WideVec corner = outline.apart + turned(turn_b, outline.local_points[i]);
        if (i == 0) aim_round_normals(outline, corner - origin);
        Wide gap = dot(corner - origin, outline.normal) - outline.radius_a - outline.radius_b;
        outline.gaps[i] = gap;
        arms[i] = outline.arms[i] = corner - (outline.radius_b + 0.5F * gap) * outline.normal;
    }
    outline.middle = pair.a.linear + (ZERO + 0.5F) * (arms[0] + arms[1]);
}

LANEWISE Lever lever_at(const Batch &batch, const Outline &outline, int point, WideVec direction)
{
    Lever lever = {cross(outline.arms[point], direction),
                   cross(outline.arms[point] - outline.apart, direction)};
    lever.mass = inverse_or_zero(response(batch, lever, lever));
    return lever;
}

/* A point without mass takes no impulse, which is how a lane comes to have only one. */
void couple_points(Batch &batch, const Outline &outline)
{
    WidePoint &first = batch.points[0], &second = batch.points[1];
    Wide own0 = response(batch, first.normal, first.normal);
    Wide own1 = response(batch, second.normal, second.normal);
    Wide mutual = response(batch, first.normal, second.normal);
    Wide determinant = own0 * own1 - mutual * mutual;
    auto are_two = (outline.has_second > 0) & (own0 * own0 < MOST_CONDITION * determinant);
    Wide scale = inverse_or_zero(determinant);
    batch.own[0] = own0;
    batch.own[1] = own1;
    batch.mutual = are_two ? mutual : ZERO;
    batch.inverse_own[0] = are_two ? scale * own1 : first.normal.mass;
    batch.inverse_own[1] = are_two ? scale * own0 : ZERO;
    batch.inverse_mutual = are_two ? -scale * mutual : ZERO;
    for (Wide *each : {&second.normal.mass, &second.tangent.mass, &second.push, &second.drag})
        *each = are_two ? *each : ZERO;
}

void prepare(const Members &members, Batch &batch, Outline &outline, const b2TimeStep &step)
{
    measure(members, batch, outline);
    Pair pair = gather(members.velocities, batch);
    batch.normal = outline.normal;
    for (int i = 0; i < 2; i++) {
        WidePoint &point = batch.points[i];
        point.normal = lever_at(batch, outline, i, batch.normal);
        point.tangent = lever_at(batch, outline, i, tangent_of(batch.normal));
        point.push *= step.dtRatio;
        point.drag *= step.dtRatio;
        Wide closing = -pair.along(batch.normal, point.normal);
        outline.bounces[i] = closing > outline.least_bounce ? outline.restitution * closing : ZERO;
        Wide room = larger(outline.gaps[i] + b2_linearSlop, ZERO);
        point.wanted = outline.is_ahead > 0 ? -step.inv_dt * room : outline.bounces[i];
    }
    couple_points(batch, outline);
}

LANEWISE void solve_friction(Pair &pair, WidePoint &point)
{
    WideVec tangent = tangent_of(pair.batch.normal);
    Wide slip = pair.along(tangent, point.tangent) - pair.batch.belt_speed;
    Wide grip = pair.batch.friction * point.push;
    Wide drag = larger(-grip, smaller(point.drag - point.tangent.mass * slip, grip));
    pair.apply(tangent, point.tangent, drag - point.drag);
    point.drag = drag;
}

/* Both points at once, or a stack would rock. Of both pushing, either and neither, one way leaves
 * no push negative and no free point closing. Returns the change of speed. */
LANEWISE Wide solve_pushes(Pair &pair, Batch &batch, float eagerness)
{
    WidePoint &first = batch.points[0], &second = batch.points[1];
    /* What each would lack without any push. */
    Wide lack0 = (batch.own[0] * first.push + batch.mutual * second.push) +
                 eagerness * (first.wanted - pair.along(batch.normal, first.normal));
    Wide lack1 = (batch.mutual * first.push + batch.own[1] * second.push) +
                 eagerness * (second.wanted - pair.along(batch.normal, second.normal));
    Wide both0 = batch.inverse_own[0] * lack0 + batch.inverse_mutual * lack1;
    Wide both1 = batch.inverse_mutual * lack0 + batch.inverse_own[1] * lack1;
    Wide only0 = larger(first.normal.mass * lack0, ZERO);
    Wide only1 = larger(second.normal.mass * lack1, ZERO);
    auto takes_both = (both0 >= 0) & (both1 >= 0);
    auto takes_first = (only0 > 0) & (batch.mutual * only0 >= lack1);
    auto takes_second = ~takes_first & (batch.mutual * only1 >= lack0);
    Wide push0 = takes_both ? both0 : takes_second ? ZERO : only0;
    Wide push1 = takes_both ? both1 : takes_second ? only1 : ZERO;
    Wide more0 = push0 - first.push, more1 = push1 - second.push;
    pair.apply(batch.normal, first.normal, more0);
    pair.apply(batch.normal, second.normal, more1);
    first.push = push0;
    second.push = push1;
    return size_of(more0 + more1) * (batch.a.inverse_mass + batch.b.inverse_mass);
}

/* Gives each link its place: colour by colour, each in batches of its own. Returns how many. */
size_t lay_out(Range<Member> members, Range<Link> links)
{
    Scratch<unsigned> lanes(links.size()); /* For each colour: how many, and then its next. */
    for (Link &link : links) {
        link.colour = take_colour(members[link.members[0]], members[link.members[1]]);
        if (link.colour == static_cast<int>(lanes.size())) lanes.add(0);
        lanes[link.colour]++;
    }
    unsigned count = 0;
    for (unsigned &each : lanes) count += (std::exchange(each, count * LANES) + LANES - 1) / LANES;
    for (Link &link : links) link.place = lanes[link.colour]++;
    return count;
}

} // namespace

ContactSolver::ContactSolver(Members &bodies, Range<Link> links)
    : members(bodies), batches(lay_out(bodies.all, links)), outlines(batches.room)
{
    batches.fill_with_zeros();
    outlines.fill_with_zeros();
    for (const Link &link : links) {
        fetch_contact_ahead(links, link);
        unsigned place = link.place / LANES, lane = link.place % LANES;
        fill(batches[place], outlines[place], lane, link, members.all);
    }
}

void ContactSolver::begin(const b2TimeStep &step)
{
    for (size_t i = 0; i < batches.size(); i++) prepare(members, batches[i], outlines[i], step);
    for (const Batch &batch : batches) {
        Pair pair = gather(members.velocities, batch);
        for (const WidePoint &point : batch.points) {
            pair.apply(batch.normal, point.normal, point.push);
            pair.apply(tangent_of(batch.normal), point.tangent, point.drag);
        }
        scatter(members.velocities, pair);
    }
}

float ContactSolver::solve_velocities(float eagerness)
{
    Wide change = {};
    for (Batch &batch : batches) {
        Pair pair = gather(members.velocities, batch);
        solve_friction(pair, batch.points[0]);
        solve_friction(pair, batch.points[1]);
        change = larger(change, solve_pushes(pair, batch, eagerness));
        scatter(members.velocities, pair);
    }
    return largest(change);
}

bool ContactSolver::land()
{
    Wide hardest = {};
    for (size_t i = 0; i < batches.size(); i++)
        for (int j = 0; j < 2; j++) {
            WidePoint &point = batches[i].points[j];
            Wide blow = outlines[i].is_ahead * point.push;
            point.wanted = blow > 0 ? outlines[i].bounces[j] : point.wanted;
            hardest = larger(hardest, blow);
        }
    return largest(hardest) > 0;
}

void ContactSolver::measure_again()
{
    for (size_t i = 0; i < batches.size(); i++) measure(members, batches[i], outlines[i]);
}

/* The pushes are small, so a gap follows from how far the two have come since it was measured. */
float ContactSolver::solve_positions()
{
    Wide deepest = {};
    for (size_t i = 0; i < batches.size(); i++) {
        const Batch &batch = batches[i];
        const Outline &outline = outlines[i];
        Pair pair = gather(members.positions, batch);
        Pair since = {batch,
                      {outline.apart, pair.a.angular - outline.angle_a},
                      {pair.b.linear - pair.a.linear, pair.b.angular - outline.angle_b}};
        for (int j = 0; j < 2; j++) {
            Lever lever = lever_at(batch, outline, j, outline.normal);
            Wide depth = -(outline.gaps[j] + since.along(outline.normal, lever));
            deepest = larger(deepest, depth);
            Wide way = smaller(larger(b2_baumgarte * (depth - b2_linearSlop), ZERO),
                               ZERO + b2_maxLinearCorrection);
            Wide impulse = way * lever.mass;
            if (j == 1) impulse *= outline.has_second;
            since.apply(outline.normal, lever, impulse);
            pair.apply(outline.normal, lever, impulse);
        }
        scatter(members.positions, pair);
    }
    return largest(deepest);
}

float ContactSolver::keep(const Link &link) const
{
    const WidePoint *points = batches[link.place / LANES].points;
    unsigned lane = link.place % LANES;
    b2Manifold &manifold = *link.contact->GetManifold();
    for (int i = 0; i < link.point_count; i++) {
        manifold.points[i].normalImpulse = points[i].push[lane];
        manifold.points[i].tangentImpulse = points[i].drag[lane];
    }
    return points[0].push[lane] + points[1].push[lane];
}

Touch ContactSolver::touch(const Link &link) const
{
    const Outline &outline = outlines[link.place / LANES];
    unsigned lane = link.place % LANES;
    b2Vec2 normal = {outline.normal.x[lane], outline.normal.y[lane]};
    return {is_swapped(link.contact) ? -normal : normal,
            {outline.middle.x[lane], outline.middle.y[lane]},
            -std::min(outline.gaps[0][lane], outline.gaps[1][lane])};
}

} // namespace engine
