#include "runtime/physics/soft/couplings.h"

#include "runtime/physics/soft/inner.h"
#include "runtime/physics/soft/proxies_private.h"

/* px/s and radians/s at which a joint that a step finds apart is drawn together. What the game
 * moves one end by in a step is followed, and a jump flings nothing. */
static const double MENDING_SPEED = 1500, MENDING_SPIN = 15;
/* The share of that between two bodies that give way, which only have to find each other. */
static const double GENTLE = 0.25;
/* What is left of a way's give once the fixed ways are kept, below which it has none. */
static const double LEAST_GIVE = 1e-9;
/* Radians for one push. Points go along their tangents, so a greater turn would blow them apart. */
static const double MOST_TURN = 0.1;
enum { ROUNDS = 2 }; /* One is exact unless a rigid body lies on something. */

/* A way, as the substep under way has it. */
typedef struct {
    SwTwist on[SW_PIN_ENDS]; /* The push on each end that makes it read more. */
    double found, before;    /* What it read when opened, and before the substep. */
    double lower, upper;
    /* With as much of the fixed ways added as leaves those alone. So a small body on a long arm is
     * held as firmly as any. */
    SwTwist shape[SW_PIN_ENDS];
    double mix[SW_WAYS];
    double free_give; /* Of `shape`; 0 if it cannot move. */
    double stop_load, spring_load, motor_load;
} Way;

typedef struct {
    SwSofts *softs;
    SwCoupling *coupling;
    Way ways[SW_WAYS];
} Solver;

static double clamp(double value, double low, double high)
{
    return sw_max(low, sw_min(value, high));
}

static bool is_fixed(const SwFreedom *freedom)
{
    return freedom->has_stops && freedom->lower == freedom->upper;
}

static bool has_spring(const SwFreedom *freedom) { return freedom->stiffness > 0; }

static bool is_free(const SwFreedom *freedom)
{
    return !freedom->has_stops && !has_spring(freedom) && !(freedom->motor_strength > 0);
}

/* Returns the axis. */
static SwVec2 read_ways(const SwCoupling *coupling, const SwEndPose *base, const SwEndPose *mover,
                        double reads[SW_WAYS])
{
    SwVec2 gap = sw_vec2_sub(mover->anchor, base->anchor), axis = coupling->axis;
    if (coupling->axis_kind == SW_AXIS_OF_GAP && sw_vec2_length(gap) > 0) axis = sw_vec2_unit(gap);
    if (coupling->axis_kind == SW_AXIS_OF_BASE) {
        SwSinCos turn = sw_sin_cos(base->angle * (180 / SW_PI));
        axis = sw_vec2_along(sw_vec2_scale(axis, turn.cos), sw_vec2_turn(axis), turn.sin);
    }
    reads[SW_WAY_ALONG] = sw_vec2_dot(gap, axis);
    reads[SW_WAY_ACROSS] = sw_vec2_cross(axis, gap);
    reads[SW_WAY_TURN] = coupling->angle + mover->angle - base->angle;
    return axis;
}

void sw_coupling_begin(SwCoupling *coupling, const double strains[SW_WAYS])
{
    read_ways(coupling, &coupling->ends[SW_PIN_BASE].first, &coupling->ends[SW_PIN_MOVER].first,
              coupling->reads);
    for (int i = 0; i < SW_WAYS; i++) {
        SwFreedom *freedom = &coupling->freedoms[i];
        if (!freedom->has_stops) continue;
        double past =
            coupling->reads[i] - clamp(coupling->reads[i], freedom->lower, freedom->upper);
        freedom->overrun = past - clamp(strains[i], sw_min(past, 0), sw_max(past, 0));
    }
}

static double mending_rate(int way) { return way == SW_WAY_TURN ? MENDING_SPIN : MENDING_SPEED; }

/* For this substep, it may stay by `left` past its stops. */
static void ease_stops(const SwFreedom *freedom, Way *way, double left)
{
    way->lower += is_fixed(freedom) ? left : sw_min(left, 0);
    way->upper += is_fixed(freedom) ? left : sw_max(left, 0);
}

static void set_stops(const SwSofts *softs, const SwCoupling *coupling, int index, Way *way)
{
    const SwFreedom *freedom = &coupling->freedoms[index];
    double most = mending_rate(index) * softs->dt;
    if (isfinite(coupling->ends[0].mass + coupling->ends[1].mass)) most *= GENTLE;
    double share = sw_min((softs->substep + 1.0) / softs->substeps, 1);
    double left = freedom->overrun - share * clamp(freedom->overrun, -most, most);
    way->lower = freedom->lower;
    way->upper = freedom->upper;
    ease_stops(freedom, way, left);
}

static SwTwist push_at(const SwJointEnd *end, SwVec2 point, SwVec2 linear)
{
    return (SwTwist){linear, sw_vec2_cross(sw_vec2_sub(point, end->now.center), linear)};
}

static void open_ways(Solver *solver)
{
    const SwCoupling *coupling = solver->coupling;
    const SwJointEnd *base = &coupling->ends[SW_PIN_BASE], *mover = &coupling->ends[SW_PIN_MOVER];
    double found[SW_WAYS], before[SW_WAYS];
    read_ways(coupling, &base->previous, &mover->previous, before);
    SwVec2 axis = read_ways(coupling, &base->now, &mover->now, found);
    SwVec2 at_base = coupling->axis_kind == SW_AXIS_OF_BASE ? mover->now.anchor : base->now.anchor;
    for (int i = 0; i < SW_WAYS; i++) {
        Way *way = &solver->ways[i];
        *way = (Way){{{.angular = -1}, {.angular = 1}}, found[i], before[i]};
        set_stops(solver->softs, coupling, i, way);
        /* Shut at once, a gap that earlier substeps have left would fling the ends. */
        double gap = before[i] - clamp(before[i], way->lower, way->upper);
        double most = mending_rate(i) * solver->softs->h;
        if (coupling->freedoms[i].has_stops)
            ease_stops(&coupling->freedoms[i], way, gap - clamp(gap, -most, most));
        if (i == SW_WAY_TURN) continue;
        SwVec2 direction = i == SW_WAY_ALONG ? axis : sw_vec2_turn(axis);
        way->on[SW_PIN_BASE] = push_at(base, at_base, sw_vec2_negate(direction));
        way->on[SW_PIN_MOVER] = push_at(mover, mover->now.anchor, direction);
    }
}

/* How far a unit push of one shape moves the ends along another. */
static double carry_over(const SwCoupling *coupling, const SwTwist *push, const SwTwist *onto)
{
    double sum = 0;
    for (int i = 0; i < SW_PIN_ENDS; i++)
        sum += sw_twist_dot(onto[i], sw_joint_end_free_move(&coupling->ends[i], push[i]));
    return sum;
}

static void shape_way(Solver *solver, int index)
{
    const SwCoupling *coupling = solver->coupling;
    Way *way = &solver->ways[index];
    for (int i = 0; i < SW_PIN_ENDS; i++) way->shape[i] = way->on[i];
    way->mix[index] = 1;
    for (int k = 0; k < SW_WAYS; k++) {
        const Way *fixed = &solver->ways[k];
        if (!is_fixed(&coupling->freedoms[k]) || fixed->free_give == 0) continue;
        double by = -carry_over(coupling, way->shape, fixed->shape) / fixed->free_give;
        for (int i = 0; i < SW_PIN_ENDS; i++)
            way->shape[i] = sw_twist_along(way->shape[i], fixed->shape[i], by);
        for (int i = 0; i < SW_WAYS; i++) way->mix[i] += by * fixed->mix[i];
    }
    double give = carry_over(coupling, way->shape, way->shape);
    way->free_give = give > LEAST_GIVE * carry_over(coupling, way->on, way->on) ? give : 0;
}

static double plain_read(const Solver *solver, const Way *way)
{
    const SwJointEnd *ends = solver->coupling->ends;
    return way->found + sw_twist_dot(way->on[SW_PIN_BASE], ends[SW_PIN_BASE].moved) +
           sw_twist_dot(way->on[SW_PIN_MOVER], ends[SW_PIN_MOVER].moved);
}

/* What it will read once the fixed ways are kept. */
static double read_way(const Solver *solver, const Way *way)
{
    double sum = 0;
    for (int i = 0; i < SW_WAYS; i++) {
        const Way *each = &solver->ways[i];
        if (way->mix[i] != 0)
            sum += way->mix[i] * (plain_read(solver, each) - (each == way ? 0 : each->lower));
    }
    return sum;
}

/* For a push that makes it read more if `sign` is positive, else less. */
static double give_of(const Solver *solver, const Way *way, double sign)
{
    double give = 0;
    for (int i = 0; i < SW_PIN_ENDS; i++)
        give += sw_joint_end_give(solver->softs, &solver->coupling->ends[i],
                                  sw_twist_along((SwTwist){0}, way->shape[i], sign < 0 ? -1 : 1));
    return give > LEAST_GIVE * way->free_give ? give : INFINITY;
}

static void set_load(Solver *solver, const Way *way, double *load, double wanted)
{
    double more = wanted - *load;
    if (more == 0 || !isfinite(more)) return;
    SwCoupling *coupling = solver->coupling;
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        SwTwist move = sw_joint_end_free_move(&coupling->ends[i], way->shape[i]);
        double most = SW_SOFT_TOP_SPEED * solver->softs->h / sw_vec2_length(move.linear);
        if (coupling->ends[i].soft) most = sw_min(most, MOST_TURN / fabs(move.angular));
        more = clamp(more, -most, most);
    }
    *load += more;
    for (int i = 0; i < SW_PIN_ENDS; i++)
        sw_joint_end_push(solver->softs, &coupling->ends[i],
                          sw_twist_along((SwTwist){0}, way->shape[i], more));
    SwTwist felt = {way->shape[SW_PIN_MOVER].linear, way->mix[SW_WAY_TURN]};
    coupling->impulse = sw_twist_along(coupling->impulse, felt, more / solver->softs->h);
}

static void solve_spring(Solver *solver, const SwFreedom *freedom, Way *way)
{
    double h = solver->softs->h, reads = read_way(solver, way);
    double rest = clamp(way->found, freedom->rest_lower, freedom->rest_upper);
    bool has_range = freedom->rest_lower < freedom->rest_upper;
    if (has_range && rest == way->found) return;
    double stiffness = freedom->stiffness * h * h, drag = freedom->drag * h;
    double lack = -stiffness * (reads - rest) - drag * (reads - way->before) - way->spring_load;
    double load = way->spring_load + lack / (1 + give_of(solver, way, lack) * (stiffness + drag));
    if (has_range) load = way->found > rest ? sw_min(load, 0) : sw_max(load, 0);
    double most = freedom->most_pull > 0 ? freedom->most_pull * h * h : INFINITY;
    set_load(solver, way, &way->spring_load, clamp(load, -most, most));
}

static void solve_motor(Solver *solver, const SwFreedom *freedom, Way *way)
{
    double h = solver->softs->h, goal = way->before + freedom->motor_speed * h;
    if (freedom->has_stops) goal = clamp(goal, way->lower, way->upper);
    double lack = goal - read_way(solver, way), most = freedom->motor_strength * h * h;
    set_load(solver, way, &way->motor_load,
             clamp(way->motor_load + lack / give_of(solver, way, lack), -most, most));
}

static void solve_stops(Solver *solver, Way *way)
{
    double reads = read_way(solver, way), lack = clamp(reads, way->lower, way->upper) - reads;
    if (lack != 0)
        set_load(solver, way, &way->stop_load, way->stop_load + lack / give_of(solver, way, lack));
}

static void solve_way(Solver *solver, int index)
{
    const SwFreedom *freedom = &solver->coupling->freedoms[index];
    Way *way = &solver->ways[index];
    if (way->free_give == 0) return;
    if (has_spring(freedom) && !is_fixed(freedom)) solve_spring(solver, freedom, way);
    if (freedom->motor_strength > 0 && !is_fixed(freedom)) solve_motor(solver, freedom, way);
    if (freedom->has_stops) solve_stops(solver, way);
}

void sw_coupling_solve(SwSofts *softs, SwCoupling *coupling)
{
    Solver solver = {softs, coupling};
    for (int i = 0; i < SW_PIN_ENDS; i++) sw_joint_end_open(softs, &coupling->ends[i]);
    open_ways(&solver);

    int order[SW_WAYS], count = 0;
    for (int i = 0; i < SW_WAYS; i++)
        if (is_fixed(&coupling->freedoms[i])) order[count++] = i;
    for (int i = 0; i < SW_WAYS; i++)
        if (!is_fixed(&coupling->freedoms[i]) && !is_free(&coupling->freedoms[i]))
            order[count++] = i;
    for (int i = 0; i < count; i++) shape_way(&solver, order[i]);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < count; i++) solve_way(&solver, order[i]);

    for (int i = 0; i < SW_WAYS; i++) {
        coupling->reads[i] = plain_read(&solver, &solver.ways[i]);
        coupling->rates[i] = (coupling->reads[i] - solver.ways[i].before) / softs->h;
    }
    for (int i = 0; i < SW_PIN_ENDS; i++) sw_joint_end_close(&coupling->ends[i]);
}

void sw_coupling_end(SwSofts *softs, SwCoupling *coupling, double strains[SW_WAYS])
{
    for (int i = 0; i < SW_PIN_ENDS; i++) sw_joint_end_open(softs, &coupling->ends[i]);
    read_ways(coupling, &coupling->ends[SW_PIN_BASE].now, &coupling->ends[SW_PIN_MOVER].now,
              coupling->reads);
    for (int i = 0; i < SW_WAYS; i++) {
        Way way;
        set_stops(softs, coupling, i, &way);
        strains[i] = coupling->reads[i] - clamp(coupling->reads[i], way.lower, way.upper);
    }
}
