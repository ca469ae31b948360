#include "runtime/physics/box2d/joint_drive.hpp"

#include <algorithm>

namespace engine
{

namespace
{

/* Radians of its swing in one step. No step can show a spring that is faster. */
constexpr double MAX_PHASE = SW_PI;
/* Radians that a hinge may lie past a stop, so that it comes to rest against it. */
constexpr double STOP_SLOP = 0.001;

void shift(b2Vec2 &linear, float &angular, const Side &side, SwVec2 direction, double lever,
           double impulse)
{
    linear.x += static_cast<float>(side.inverse_mass * direction.x * impulse);
    linear.y += static_cast<float>(side.inverse_mass * direction.y * impulse);
    angular += static_cast<float>(side.inverse_inertia * lever * impulse);
}

} // namespace

double mass_of(const Way &way)
{
    double inverse =
        (way.a.inverse_mass + way.b.inverse_mass) * sw_vec2_dot(way.direction, way.direction) +
        way.a.inverse_inertia * way.lever_a * way.lever_a +
        way.b.inverse_inertia * way.lever_b * way.lever_b;
    return inverse > 0 ? 1 / inverse : 0;
}

Way turn_about_pin(Side a, Side b, SwVec2 arm_a, SwVec2 arm_b, double angle)
{
    /* A unit of angular impulse would part the pin's halves at `slip`. `direction` is the impulse
     * at the pin that undoes this: the solution of [xx xy; xy yy] * direction = -slip. */
    SwVec2 swing_a = sw_vec2_turn(arm_a), swing_b = sw_vec2_turn(arm_b);
    SwVec2 part_a = sw_vec2_scale(swing_a, a.inverse_inertia);
    SwVec2 part_b = sw_vec2_scale(swing_b, b.inverse_inertia);
    SwVec2 slip = sw_vec2_add(part_a, part_b);
    double both = a.inverse_mass + b.inverse_mass;
    double xx = both + part_a.x * swing_a.x + part_b.x * swing_b.x;
    double xy = part_a.x * swing_a.y + part_b.x * swing_b.y;
    double yy = both + part_a.y * swing_a.y + part_b.y * swing_b.y;
    double determinant = xx * yy - xy * xy;
    SwVec2 direction = {0, 0};
    if (determinant > 0)
        direction = {(xy * slip.y - yy * slip.x) / determinant,
                     (xy * slip.x - xx * slip.y) / determinant};
    return {a,
            b,
            direction,
            1 + sw_vec2_cross(arm_a, direction),
            1 + sw_vec2_cross(arm_b, direction),
            angle,
            true};
}

void Drive::prepare_spring(double seconds)
{
    softness = 0;
    if (tuning.hertz == 0 || mass == 0) return;
    double swung = way.is_turn ? mass : 1 / (way.a.inverse_mass + way.b.inverse_mass);
    double phase = std::min(2 * SW_PI * tuning.hertz * seconds, MAX_PHASE);
    /* Damping times a step, for each unit of mass. The square of the phase makes any spring stable
     * but would soon still a slow one, which needs only a share of it. */
    double drag = std::max(2 * tuning.damping_ratio * phase,
                           phase * phase * std::min(4 * phase * phase, 1.0));
    softness = 1 / (swung * drag);
    spring_goal = (tuning.rest - way.position) * phase * phase / (drag * seconds);
}

void Drive::prepare(const b2SolverData &data, const Way &free_way)
{
    way = free_way;
    mass = mass_of(way);
    prepare_spring(data.step.dt);
    least_speed = -INFINITY;
    most_speed = INFINITY;
    if (tuning.has_limit) {
        least_speed = std::min(tuning.lower - way.position, 0.0) * data.step.inv_dt;
        most_speed = std::max(tuning.upper - way.position, 0.0) * data.step.inv_dt;
    }
    bool is_warm = data.step.warmStarting && mass > 0;
    spring = is_warm && softness > 0 ? spring * data.step.dtRatio : 0;
    motor = is_warm && tuning.has_motor ? motor * data.step.dtRatio : 0;
    lower_stop = is_warm && has_stops() ? lower_stop * data.step.dtRatio : 0;
    upper_stop = is_warm && has_stops() ? upper_stop * data.step.dtRatio : 0;
    push(data, total());
}

double Drive::speed(const b2SolverData &data) const
{
    const b2Velocity &a = data.velocities[way.a.index], &b = data.velocities[way.b.index];
    return way.direction.x * (b.v.x - a.v.x) + way.direction.y * (b.v.y - a.v.y) +
           way.lever_b * b.w - way.lever_a * a.w;
}

void Drive::push(const b2SolverData &data, double impulse) const
{
    b2Velocity &a = data.velocities[way.a.index], &b = data.velocities[way.b.index];
    shift(a.v, a.w, way.a, way.direction, way.lever_a, -impulse);
    shift(b.v, b.w, way.b, way.direction, way.lever_b, impulse);
}

/* Brings the speed as near to `goal` as an impulse from `low` to `high` can. */
void Drive::settle(const b2SolverData &data, double &impulse, double goal, double low, double high)
{
    double wanted = std::clamp(impulse + mass * (goal - speed(data)), low, high);
    push(data, wanted - impulse);
    impulse = wanted;
}

void Drive::solve(const b2SolverData &data)
{
    if (mass == 0) return;
    if (softness > 0) {
        double more = (spring_goal - speed(data) - softness * spring) / (1 / mass + softness);
        push(data, more);
        spring += more;
    }
    if (tuning.has_motor) {
        /* It stops at a limit by itself. Pressing on would wind both up, and the motor would take
         * as long again to come away. */
        double most = tuning.motor_strength * data.step.dt;
        settle(data, motor, std::clamp(tuning.motor_speed, least_speed, most_speed), -most, most);
    }
    if (has_stops()) {
        settle(data, lower_stop, least_speed, 0, INFINITY);
        settle(data, upper_stop, most_speed, -INFINITY, 0);
    }
}

bool Drive::correct(const b2SolverData &data, const Way &turn) const
{
    double inside = std::clamp(turn.position, tuning.lower - STOP_SLOP, tuning.upper + STOP_SLOP);
    double error = inside - turn.position;
    double impulse = mass_of(turn) *
                     std::clamp<double>(error, -b2_maxAngularCorrection, b2_maxAngularCorrection);
    b2Position &a = data.positions[turn.a.index], &b = data.positions[turn.b.index];
    shift(a.c, a.a, turn.a, turn.direction, turn.lever_a, -impulse);
    shift(b.c, b.a, turn.b, turn.direction, turn.lever_b, impulse);
    return impulse == 0 || fabs(error) <= b2_angularSlop;
}

} // namespace engine
