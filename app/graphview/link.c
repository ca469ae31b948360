/* The part of board.h about one wire. */
#include "app/graphview/board.h"

#include "core/base/containers.h"

SwSpot sw_link_spot(const SwLink *link)
{
    SwSpot spot = link->source->kind == SW_PIN_EXIT ? sw_pin_spot(link->from, link->source)
                                                    : sw_pin_spot(link->to, link->target);
    spot.kind = SW_SPOT_WIRE;
    return spot;
}

SwSpot sw_point_spot(const SwLink *link, int point)
{
    SwSpot wire = sw_link_spot(link);
    return (SwSpot){SW_SPOT_POINT, wire.node, wire.pin, wire.key, point};
}

SwWire sw_link_wire(const SwLink *link)
{
    return (SwWire){link->from->id, link->source->key, link->to->id, link->target->key};
}

int sw_link_curve_count(const SwLink *link) { return arrcount(link->route) + 1; }

/* The source is stop 0, and the target the last. */
static SwVec2 stop_at(const SwLink *link, int stop)
{
    if (stop <= 0) return sw_vec2_add(link->from->place, link->source->at);
    if (stop > arrcount(link->route)) return sw_vec2_add(link->to->place, link->target->at);
    return link->route[stop - 1];
}

/* A wire that runs back passes its points to the left, so that it makes no loop at each. */
static double heading_at(const SwLink *link, int stop)
{
    if (stop == 0 || stop > arrcount(link->route)) return 1;
    return stop_at(link, stop + 1).x < stop_at(link, stop - 1).x ? -1 : 1;
}

SwCurve sw_link_curve(const SwLink *link, int index)
{
    return sw_curve_heading(stop_at(link, index), heading_at(link, index), stop_at(link, index + 1),
                            heading_at(link, index + 1));
}

int sw_link_nearest_curve(const SwLink *link, SwVec2 point, double *distance)
{
    int best = 0;
    double nearest = INFINITY;
    for (int i = 0; i < sw_link_curve_count(link); i++) {
        SwCurve curve = sw_link_curve(link, i);
        double own = sw_curve_distance(&curve, point);
        if (own >= nearest) continue;
        nearest = own;
        best = i;
    }
    if (distance) *distance = nearest;
    return best;
}
