/* A particle is never stepped. What is kept is when and where some were let off, and where each is
 * at any time follows from that and from its number, so only drawing them costs anything. */
#pragma once

#include "core/properties/object_types.h"

/* Those that were let off in one go, evenly over a time and along a way. */
typedef struct {
    double birth, span; /* Seconds on the cloud's clock. */
    uint64_t first;     /* The first one's number. */
    int count;
    SwTransform axes; /* To the cloud's, at the end of the span. */
    SwVec2 way;       /* That the origin went during the span. */
    /* What a game may set anew for each burst. */
    double direction, speed;
    SwColor color, end_color;
} SwVolley;

/* What says when a volley is gone. */
typedef struct {
    double last_birth;
    uint64_t first;
    int count;
} SwVolleyTerm;

/* The particles of one object. All zero is an empty one. */
typedef struct {
    SwVolley *volleys; /* An stb_ds array, oldest first. Those before `oldest` are gone. */
    int oldest;
    SwVolleyTerm term; /* Of the oldest, so that most steps read no volley. All zero for none. */
    uint64_t next_number;
    double clock;     /* Seconds. */
    double last_step; /* The seconds that the clock last went on by. */
} SwCloud;

typedef struct {
    SwTransform quad; /* From a square of side 1 around the origin, to the cloud's axes. */
    SwColor color;
} SwParticle;

/* They begin over the last `span` seconds. */
void sw_cloud_emit(SwCloud *cloud, const SwParticles *rows, int count, double span,
                   const SwTransform *axes, SwVec2 way);
/* Moves its clock on, and forgets those that are gone. */
void sw_cloud_age(SwCloud *cloud, const SwParticles *rows, double seconds);
bool sw_cloud_is_empty(const SwCloud *cloud);
void sw_cloud_clear(SwCloud *cloud);
/* What its particles stay within, generously. */
SwBounds sw_cloud_reach(const SwCloud *cloud, const SwParticles *rows);

/* Each that shows, oldest first, when `share` of the last step has passed. */
typedef void SwParticleVisit(const SwParticle *particle, void *user);
void sw_cloud_visit(const SwCloud *cloud, const SwParticles *rows, double share,
                    SwParticleVisit *visit, void *user);
