/* The piece that every shape is made of: a convex core of 1 to 8 corners, grown by a radius. */
#pragma once

#include "core/base/vector.h"

#include <stdint.h>

/* px. Shapes that overlap by this much or less only touch, and touching is not overlapping. */
#define SW_TOUCH 1e-6

/* px. Far above the rounding of doubles at a game's sizes, and far below SW_TOUCH. */
#define SW_ROUNDING 1e-9

enum { SW_MAX_PIECE_CORNERS = 8 }; /* As many as a polygon of the physics engine takes. */

typedef struct {
    SwVec2 point;
    SwVec2 normal; /* Of the edge to the next corner: a unit vector, pointing out. */
} SwCorner;

/* One corner is a circle, and two are a capsule or a piece of a line. More run clockwise on the
 * screen, so that their area is positive. */
typedef struct {
    double radius; /* px */
    int count;
    uint8_t cuts; /* A bit for each edge that lies inside its outline and so is no surface. */
    SwCorner corners[SW_MAX_PIECE_CORNERS];
} SwPiece;

/* `points` must be convex, distinct and clockwise. */
void sw_piece_init(SwPiece *piece, const SwVec2 *points, int count, double radius);
SwBounds sw_piece_bounds(const SwPiece *piece);

static inline int sw_piece_next(const SwPiece *piece, int corner)
{
    return corner + 1 < piece->count ? corner + 1 : 0;
}

static inline bool sw_piece_edge_is_cut(const SwPiece *piece, int edge)
{
    return piece->cuts >> edge & 1;
}

/* How far the core reaches along a unit vector. */
static inline double sw_piece_reach(const SwPiece *piece, SwVec2 direction)
{
    double reach = sw_vec2_dot(piece->corners[0].point, direction);
    for (int i = 1; i < piece->count; i++) {
        double along = sw_vec2_dot(piece->corners[i].point, direction);
        if (along > reach) reach = along;
    }
    return reach;
}

/* Settles a tie between two faces, floors and ceilings before walls, so that the answer never
 * depends on the corner at which an outline happens to begin. */
static inline bool sw_normal_goes_first(SwVec2 a, SwVec2 b)
{
    if (fabs(fabs(a.y) - fabs(b.y)) > SW_ROUNDING) return fabs(a.y) > fabs(b.y);
    return fabs(a.y - b.y) > SW_ROUNDING ? a.y < b.y : a.x < b.x - SW_ROUNDING;
}

/* Whether `a` points more along `direction` than `b` does, with that rule for a tie. */
static inline bool sw_normal_leads(SwVec2 a, SwVec2 b, SwVec2 direction)
{
    double lead = sw_vec2_dot(sw_vec2_sub(a, b), direction);
    return fabs(lead) > SW_ROUNDING ? lead > 0 : sw_normal_goes_first(a, b);
}

/* One axis on which the cores of two pieces may lie apart: an edge of either. */
typedef struct {
    SwVec2 normal;   /* From `b` toward `a`. */
    double distance; /* px between the cores along it; negative where they do not lie apart. */
    bool is_cut;
} SwAxis;

enum { SW_MAX_AXES = 2 * SW_MAX_PIECE_CORNERS };

/* The axes between `a`, shifted by `offset`, and `b`. Returns how many there are. */
int sw_piece_axes(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwAxis axes[SW_MAX_AXES]);

typedef struct {
    double distance; /* px; negative by the depth of an overlap. */
    SwVec2 normal;   /* From `b` toward `a`: the way that parts them soonest. */
    bool is_on_face; /* Otherwise two corners are nearest. */
} SwGap;

/* The gap between `a`, shifted by `offset`, and `b`. Between two pieces without a radius that
 * lie apart, the distance is the widest along any edge's normal, which may be below the real one.
 */
SwGap sw_piece_gap(const SwPiece *a, SwVec2 offset, const SwPiece *b);
/* The middle of where `a`, shifted by `offset`, meets `b`, given the normal of their gap. */
SwVec2 sw_piece_meeting_point(const SwPiece *a, SwVec2 offset, const SwPiece *b, SwVec2 normal);

SwVec2 sw_segment_nearest(SwVec2 from, SwVec2 to, SwVec2 point);

/* How far along the endless line from `from` it enters the core of `piece` grown by `radius`, which
 * may be behind `from`. INFINITY when it passes by. `direction` is a unit vector. */
double sw_piece_line_entry(const SwPiece *piece, double radius, SwVec2 from, SwVec2 direction);
/* The same for all of `a`, shifted by `offset`, with the two cores kept `radius` apart. */
double sw_piece_entry(const SwPiece *a, SwVec2 offset, SwVec2 direction, const SwPiece *b,
                      double radius);
