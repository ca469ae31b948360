/* Box2D holds a point wherever it first finds it, which for one that comes down slowly is a whole
 * slop short of where it would rest. A body would stay there, hovering or tilted. */
#include "runtime/physics/box2d/internal.hpp"

/* m. Midway, so that a point that rests still has room to tremble. */
constexpr float LEAST_DEPTH = b2_linearSlop / 2;
/* m of skin between the two cores. With less, as between two lines, they could cross. */
constexpr float LEAST_SKIN = 2 * b2_linearSlop;

void engine::close_gap(b2Contact *contact)
{
    b2Fixture *a = contact->GetFixtureA(), *b = contact->GetFixtureB();
    if (a->GetShape()->m_radius + b->GetShape()->m_radius < LEAST_SKIN) return;
    b2Manifold *manifold = contact->GetManifold();
    b2WorldManifold touch;
    contact->GetWorldManifold(&touch);
    int kept = 0;
    for (int i = 0; i < manifold->pointCount; i++)
        if (touch.separations[i] <= -LEAST_DEPTH) manifold->points[kept++] = manifold->points[i];
    if (kept) {
        manifold->pointCount = kept;
        return;
    }
    /* This bounce leaves the two the speed at which they close. Disabling the contact would also
     * take it from the search for fast bodies, and one would pass through. */
    contact->SetRestitution(-1);
    contact->SetRestitutionThreshold(0);
}
