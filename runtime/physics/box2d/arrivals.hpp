/* Where the contacts that began in this step were when the solver took them. Box2D reports an
 * impulse only after it has moved the bodies on, and a ball that bounced is far away by then. */
#pragma once

#include <box2d/box2d.h>

#include <algorithm>
#include <functional>

#include "runtime/physics/box2d/memory.hpp"

namespace engine
{

struct Touch {
    b2Vec2 normal; /* From fixture A toward B. */
    b2Vec2 point;
    float depth;
};

/* With the bodies where they are now. */
inline Touch touch_of(const b2Contact *contact)
{
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    int last = contact->GetManifold()->pointCount - 1;
    return {manifold.normal, 0.5F * (manifold.points[0] + manifold.points[last]),
            -std::min(manifold.separations[0], manifold.separations[last])};
}

class Arrivals
{
  public:
    /* Before each solving of a contact. */
    void see(const b2Contact *contact, bool is_new)
    {
        auto place = place_of(contact);
        if (is_at(place, contact))
            place->touch = touch_of(contact);
        else if (is_new)
            all.insert(place, {contact, touch_of(contact)});
    }

    /* A contact that goes on is taken as it lies now, to keep up with a body that rolls. */
    Touch touch(const b2Contact *contact, const Touch &now)
    {
        auto place = place_of(contact);
        return is_at(place, contact) ? place->touch : now;
    }

    void clear() { all.clear(); }

  private:
    struct Arrival {
        const b2Contact *contact;
        Touch touch;
    };
    using Place = Vector<Arrival>::iterator;

    Place place_of(const b2Contact *contact)
    {
        return std::partition_point(all.begin(), all.end(), [&](const Arrival &each) {
            return std::less<>()(each.contact, contact);
        });
    }

    bool is_at(Place place, const b2Contact *contact)
    {
        return place != all.end() && place->contact == contact;
    }

    Vector<Arrival> all; /* By address, which serves only to look them up. */
};

} // namespace engine
