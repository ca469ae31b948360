/* Box2D's joints, with a drive added and kept finite.
 *
 * Box2D makes joints only of its own classes, so each is replaced where it lies by one of a derived
 * class of the same size. That takes all its settings from our record as each step begins. */
#include "runtime/physics/box2d/joint_internal.hpp"

#include <new>
#include <type_traits>

namespace engine
{

namespace
{

/* m, radians, or either in a second. Only a solver that has gone astray, as between masses too far
 * apart for a float, comes to more; NaN would follow, on which Box2D aborts. */
constexpr float ASTRAY = 1e8;

bool is_sound(b2Vec2 linear, float angular)
{
    return fabsf(linear.x) + fabsf(linear.y) + fabsf(angular) < ASTRAY;
}

b2Vec2 narrow(SwVec2 vector) { return within(vector, MAX_DISTANCE); }

template <typename Stock> class Driven final : public Stock
{
  public:
    explicit Driven(const Stock &stock) : Stock(stock) {}

  private:
    template <typename Other> static constexpr bool is = std::is_same_v<Stock, Other>;
    static constexpr bool has_drive = !is<b2WeldJoint> && !is<b2MouseJoint>;

    Joint &record() { return *record_of(this); }
    Side side_a() const { return {this->m_indexA, this->m_invMassA, this->m_invIA}; }
    Side side_b() const { return {this->m_indexB, this->m_invMassB, this->m_invIB}; }
    float reference_angle();
    void take_anchors(const SwB2JointDef &def);
    void take(const SwB2JointDef &def);
    Way free_way(const b2SolverData &data);

    void keep_sound(const b2SolverData &data)
    {
        b2Velocity &a = data.velocities[this->m_indexA], &b = data.velocities[this->m_indexB];
        if (is_sound(a.v, a.w) && is_sound(b.v, b.w)) return;
        a = b = {{0, 0}, 0};
        record().is_warm = false;
    }

    void InitVelocityConstraints(const b2SolverData &given) override
    {
        Joint &joint = record();
        b2Vec2 inverse_masses = {inverse_mass(this->m_bodyA), inverse_mass(this->m_bodyB)};
        b2SolverData data = given;
        data.step.warmStarting &= joint.is_warm && inverse_masses == joint.inverse_masses;
        joint.inverse_masses = inverse_masses;
        joint.is_warm = true;
        joint.solved->push_back(joint.index);
        take(joint.def);
        Stock::InitVelocityConstraints(data);
        if constexpr (is<b2MouseJoint>) this->m_indexA = this->m_indexB; /* It leaves that unset. */
        if constexpr (has_drive) joint.drive.prepare(data, free_way(data));
        keep_sound(data);
    }

    void SolveVelocityConstraints(const b2SolverData &data) override
    {
        if constexpr (has_drive) record().drive.solve(data);
        Stock::SolveVelocityConstraints(data);
        keep_sound(data);
    }

    bool SolvePositionConstraints(const b2SolverData &data) override
    {
        b2Position &a = data.positions[this->m_indexA], &b = data.positions[this->m_indexB];
        b2Position old_a = a, old_b = b;
        bool is_solved = true;
        if constexpr (is<b2RevoluteJoint>)
            if (record().def.tuning.has_limit)
                is_solved = record().drive.correct(data, free_way(data));
        is_solved &= Stock::SolvePositionConstraints(data);
        if (is_sound(a.c, a.a) && is_sound(b.c, b.a)) return is_solved;
        a = old_a;
        b = old_b;
        return true;
    }

    static float inverse_mass(const b2Body *body)
    {
        return body->GetType() == b2_dynamicBody ? 1 / body->GetMass() : 0;
    }
};

template <typename Stock> float Driven<Stock>::reference_angle()
{
    double between = static_cast<double>(this->m_bodyB->GetAngle()) - this->m_bodyA->GetAngle();
    return static_cast<float>(between - angle_of(record(), between));
}

template <typename Stock> void Driven<Stock>::take_anchors(const SwB2JointDef &def)
{
    this->m_localAnchorA = narrow(def.base_anchor);
    this->m_localAnchorB = narrow(def.mover_anchor);
    if constexpr (is<b2PrismaticJoint> || is<b2WheelJoint>) {
        this->m_localXAxisA = narrow(def.axis);
        this->m_localYAxisA = narrow(sw_vec2_turn(def.axis));
        this->m_enableLimit = def.tuning.has_limit;
        this->m_lowerTranslation = static_cast<float>(def.tuning.lower);
        this->m_upperTranslation = static_cast<float>(def.tuning.upper);
    }
}

template <typename Stock> void Driven<Stock>::take(const SwB2JointDef &def)
{
    take_anchors(def);
    this->m_referenceAngle = reference_angle();
}

template <> void Driven<b2WheelJoint>::take(const SwB2JointDef &def)
{
    take_anchors(def);
    if (!def.tuning.has_limit && def.tuning.hertz == 0) {
        m_enableLimit = true;
        m_lowerTranslation = m_upperTranslation = 0;
    }
    m_enableMotor = def.tuning.has_motor;
    m_motorSpeed = static_cast<float>(def.tuning.motor_speed);
    m_maxMotorTorque = static_cast<float>(def.tuning.motor_strength);
}

template <> void Driven<b2DistanceJoint>::take(const SwB2JointDef &def)
{
    take_anchors(def);
    const SwB2JointTuning &tuning = def.tuning;
    double least = -MAX_DISTANCE, most = MAX_DISTANCE;
    if (tuning.has_limit) {
        most = std::max(tuning.upper, SW_B2_SLOP);
        /* A stop at 0 would catch a bob that flies through its own anchor. */
        if (tuning.lower > 0) least = tuning.lower;
    } else if (tuning.hertz == 0 && !tuning.has_motor) {
        least = most = std::max(tuning.rest, SW_B2_SLOP);
    }
    m_minLength = static_cast<float>(least);
    m_maxLength = static_cast<float>(most);
    /* Box2D would go on applying those that it no longer solves. */
    if (m_minLength < m_maxLength)
        m_impulse = 0;
    else
        m_lowerImpulse = m_upperImpulse = 0;
}

template <> void Driven<b2MouseJoint>::take(const SwB2JointDef &def)
{
    m_targetA = m_bodyA->GetWorldPoint(narrow(def.base_anchor));
    m_localAnchorB = narrow(def.mover_anchor);
    m_maxForce = static_cast<float>(def.tuning.motor_strength * m_bodyB->GetMass());
    b2LinearStiffness(m_stiffness, m_damping, static_cast<float>(def.tuning.hertz),
                      static_cast<float>(def.tuning.damping_ratio), m_bodyA, m_bodyB);
}

template <> Way Driven<b2RevoluteJoint>::free_way(const b2SolverData &data)
{
    float a = data.positions[m_indexA].a, b = data.positions[m_indexB].a;
    return turn_about_pin(side_a(), side_b(),
                          widen(b2Mul(b2Rot(a), m_localAnchorA - m_localCenterA)),
                          widen(b2Mul(b2Rot(b), m_localAnchorB - m_localCenterB)),
                          static_cast<double>(b) - a - m_referenceAngle);
}

template <> Way Driven<b2DistanceJoint>::free_way(const b2SolverData &)
{
    return {side_a(),           side_b(),        widen(m_u), b2Cross(m_rA, m_u),
            b2Cross(m_rB, m_u), m_currentLength, false};
}

double travel_of(const b2Joint &joint, b2Vec2 axis)
{
    return b2Dot(joint.GetAnchorB() - joint.GetAnchorA(), axis);
}

template <> Way Driven<b2PrismaticJoint>::free_way(const b2SolverData &)
{
    return {side_a(), side_b(), widen(m_axis), m_a1, m_a2, travel_of(*this, m_axis), false};
}

template <> Way Driven<b2WheelJoint>::free_way(const b2SolverData &)
{
    return {side_a(), side_b(), widen(m_ax), m_sAx, m_sBx, travel_of(*this, m_ax), false};
}

template <typename Stock, typename Def> void create(Joint &record, b2Body *base, b2Body *mover)
{
    static_assert(sizeof(Driven<Stock>) == sizeof(Stock));
    Def def;
    def.bodyA = base;
    def.bodyB = mover;
    def.collideConnected = true; /* joints_part() decides that. */
    def.userData.pointer = reinterpret_cast<uintptr_t>(&record);
    auto *made = static_cast<Stock *>(base->GetWorld()->CreateJoint(&def));
    Stock copy = *made;
    made->~Stock();
    record.joint = new (made) Driven<Stock>(copy);
}

} // namespace

void create_joint(Joint &record, b2Body *base, b2Body *mover)
{
    switch (record.kind) {
    case SW_B2_HINGE: return create<b2RevoluteJoint, b2RevoluteJointDef>(record, base, mover);
    case SW_B2_DISTANCE: return create<b2DistanceJoint, b2DistanceJointDef>(record, base, mover);
    case SW_B2_SLIDER: return create<b2PrismaticJoint, b2PrismaticJointDef>(record, base, mover);
    case SW_B2_WELD: return create<b2WeldJoint, b2WeldJointDef>(record, base, mover);
    case SW_B2_WHEEL: return create<b2WheelJoint, b2WheelJointDef>(record, base, mover);
    case SW_B2_GRAB: return create<b2MouseJoint, b2MouseJointDef>(record, base, mover);
    }
}

} // namespace engine
