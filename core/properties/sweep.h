/* Where a moving shape first runs into another. Exact, so no speed tunnels. */
#pragma once

#include "core/properties/collider.h"
#include "core/properties/one_way.h"

typedef struct {
    SwVec2 offset;    /* Of the mover from where its shape lies, at the start. */
    SwVec2 direction; /* A unit vector. */
    double length;    /* px */
} SwCourse;

/* From the surest normal to the least sure. Where solids lie flush, the face of one is met together
 * with the corner of the next, and only the face is a surface. */
typedef enum {
    SW_CONTACT_FACE,
    SW_CONTACT_ROUND,  /* A corner and something round. */
    SW_CONTACT_CORNER, /* Two sharp corners. */
    SW_CONTACT_CUT,    /* The end of a cut in an outline. */
} SwContactKind;

typedef struct {
    double distance; /* px along the path, at which they lie flush. */
    SwVec2 normal;   /* Out of the obstacle. Of two, the one that stands least in the way. */
    /* The normals of the two pieces' faces that bound a corner, cuts too, in clockwise order. */
    SwVec2 fan[2];
    SwContactKind kind;
    int mover_piece, obstacle_piece;
} SwContact;

static inline SwBounds sw_path_bounds(const SwCourse *path, SwBounds mover)
{
    SwVec2 end = sw_vec2_along(path->offset, path->direction, path->length);
    return sw_bounds_union(sw_bounds_shifted(mover, path->offset), sw_bounds_shifted(mover, end));
}

/* SW_MEETS fills `contact`. Sliding along a surface, and ending flush with one, meet nothing.
 * A mover that starts inside gets SW_MISS_ALREADY_INSIDE: sweep it again from where
 * sw_shapes_measure_overlap() would put it, and it cannot get deeper. A one-way obstacle, for which
 * `one_way` is not NULL, lets it pass for as long as it is inside. */
SwReason sw_sweep(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                  const SwOneWay *one_way, SwContact *contact);

/* Negative when `a` is the one that stops a move along `direction`; 0 when nothing decides. */
int sw_contact_compare(const SwContact *a, const SwContact *b, SwVec2 direction);
SwVec2 sw_contact_point(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                        const SwContact *contact);
/* How far along the line of the path the mover would be through the piece that it met. */
double sw_contact_exit_distance(const SwShape *mover, const SwCourse *path, const SwShape *obstacle,
                                const SwContact *contact);
