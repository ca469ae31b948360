/* Box2D holds a point wherever it first finds it, which for one that comes down slowly is a whole
 * slop short of where it would rest. That left bodies hovering, or tilted on one corner. */
#include "runtime/physics/box2d/internal.hpp"

/* m. Midway, so that a point that rests still has room to tremble. */
constexpr float LEAST_DEPTH = b2_linearSlop / 2;
/* m of skin between the two cores. With less, as between two lines, they could cross. */
constexpr float LEAST_SKIN = 2 * b2_linearSlop;

bool engine::drop_hovering_points(b2Contact *contact)
{
    if (contact->GetFixtureA()->GetShape()->m_radius +
            contact->GetFixtureB()->GetShape()->m_radius <
        LEAST_SKIN)
        return true;
    b2WorldManifold touch;
    contact->GetWorldManifold(&touch);
    b2Manifold *manifold = contact->GetManifold();
    int kept = 0;
    for (int i = 0; i < manifold->pointCount; i++)
        if (touch.separations[i] <= -LEAST_DEPTH) manifold->points[kept++] = manifold->points[i];
    if (kept) manifold->pointCount = kept;
    return kept > 0;
}
