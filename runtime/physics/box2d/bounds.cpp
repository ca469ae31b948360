/* Box2D keeps a contact for every two shapes whose loose bounds overlap, and those reach 0.1 m past
 * a shape of any size. Small shapes would each have a dozen neighbours that they never touch. */
#include "runtime/physics/box2d/internal.hpp"
#include "runtime/physics/box2d/private.hpp"

namespace engine
{

namespace
{

constexpr float MARGIN_SHARE = 0.125F;            /* Of a shape's longer side. */
constexpr float LEAST_MARGIN = 4 * b2_linearSlop; /* m */

b2AABB grown(const b2AABB &bounds, float margin)
{
    return {bounds.lowerBound - b2Vec2(margin, margin), bounds.upperBound + b2Vec2(margin, margin)};
}

} // namespace

void move_bounds(b2Body *body, const b2Transform &before)
{
    b2BroadPhase &broad_phase = contact_manager(*body->GetWorld()).m_broadPhase;
    for (b2Fixture *fixture = body->GetFixtureList(); fixture; fixture = fixture->GetNext()) {
        b2FixtureProxy &proxy = *proxies(*fixture); /* Only chains have more. */
        b2AABB from, to;
        fixture->GetShape()->ComputeAABB(&from, before, 0);
        fixture->GetShape()->ComputeAABB(&to, body->GetTransform(), 0);
        proxy.aabb.Combine(from, to);
        b2Vec2 way = to.GetCenter() - from.GetCenter(), size = to.upperBound - to.lowerBound;
        float margin =
            b2Clamp(MARGIN_SHARE * b2Max(size.x, size.y), LEAST_MARGIN, b2_aabbExtension);
        float lead = b2_aabbMultiplier * b2Max(fabsf(way.x), fabsf(way.y));
        auto &loose = const_cast<b2AABB &>(broad_phase.GetFatAABB(proxy.proxyId));
        if (loose.Contains(proxy.aabb) && grown(proxy.aabb, 2 * (margin + lead)).Contains(loose))
            continue;
        /* Box2D adds its own margin, and would keep bounds that hold what it is given. */
        loose.lowerBound.x = INFINITY;
        broad_phase.MoveProxy(proxy.proxyId, grown(proxy.aabb, margin - b2_aabbExtension), way);
    }
}

} // namespace engine
