/* What the files of the collision system share. Nothing outside this folder includes it. */
#pragma once

#include "core/base/containers.h"
#include "core/properties/cells.h"
#include "runtime/collision/broad_phase.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/collision/pairs.h"
#include "runtime/collision/ray_record.h"
#include "runtime/collision/raycast.h"
#include "runtime/world/system.h"

typedef struct SwTileSolids SwTileSolids;

typedef struct {
    int x, y;
    int tile; /* From 1 into `tile_names`, which only grows. 0 stands for no cell. */
} SwMetCell;

/* What a query has found: a collider, or one cell of a tilemap. */
typedef struct {
    int place;
    int x, y;
    SwCell cell; /* 0 for a collider. */
} SwNear;

/* A collider as queries need it. A tilemap is one too, whose shape has only bounds; tiles.h makes
 * one of any of its cells. What every move and query reads lies together, just before `shape`. */
typedef struct {
    SwMetCell cell; /* Of a cell. */
    SwOneWay one_way;
    double friction;
    int64_t ignores_one_way_until;   /* The first tick at which it no longer does, */
    SwTimelineKind one_way_timeline; /* on this timeline. */
    SwVec2 trail_end;                /* Of a swept one: where its origin was last seen. */
    SwTransform fit;
    uint64_t outline_hash;

    SwOutline *outline;  /* Borrowed from `outlines`; a soft body's is its own. */
    SwVec2 origin;       /* Where `shape` was placed. */
    SwVec2 sorted_at;    /* Its origin at the last sorting. */
    SwTileSolids *tiles; /* Of a tilemap. */
    SwPairRules *rules;  /* NULL unless one of them may be about it. */
    uint64_t layer_bit, collides_with;
    SwObjectId object, body;
    SwObjectId above_body; /* The body's parent, or none. */
    int place;             /* In `colliders`, and its item in the broad phase. */
    uint32_t serial; /* Rises as colliders are made, and breaks every tie. 0 in a free place. */
    int last_trail; /* The place in `trails` of the one that ends at `trail_end`, plus one; or 0. */
    bool is_active, is_trigger, is_swept, is_one_way, is_dynamic, is_soft;
    bool is_stale;         /* It moved or changed since `shape` was placed, and is in `stale`. */
    bool has_only_moved;   /* Since then; it means nothing unless `is_stale`. */
    bool outline_is_stale; /* It changed. */
    bool is_stirred;       /* It moved or changed since the last sorting, and is in `stirred`. */
    bool has_jumped;       /* Since the last sorting. */
    bool is_fitted;        /* It follows a sprite, and `fit` lays `outline` over the picture. */
    bool is_reshaped;      /* A soft body whose outline is the physics system's. */
    SwShape shape;
} SwLiveCollider;

typedef struct {
    uint64_t key; /* sw_collider_outline_hash() */
    SwOutline *outline;
    int users;
    bool is_kept; /* Also without users, since an animation comes back to its frames. */
} SwSharedOutline;

/* A straight stretch that a swept collider's origin has travelled since the last sorting. */
typedef struct {
    int collider;
    uint32_t serial;
    SwVec2 from, to;
    SwVec2 set_out_from; /* Where the stretches began that lead here without a jump. */
    bool is_continued;
} SwTrail;

/* One side of a pair or a bump. The handles outlast the collider, to tell of its exit. */
typedef struct {
    SwObjectId collider, body;
} SwParty;

typedef enum {
    SW_PAIR_ENTER,
    SW_PAIR_STAY,
    SW_PAIR_EXIT,
    SW_PAIR_VOID, /* It was gone before anybody heard of it. */
} SwPairPhase;

typedef enum {
    SW_PAIR_OVERLAPS, /* Holds until one of the two is stirred. */
    SW_PAIR_PASSED,   /* A swept collider went through. Holds for one sorting. */
    SW_PAIR_REPORTED, /* By the physics system. Holds for one sorting. */
} SwPairCause;

/* How much of a tilemap a pair is about. */
typedef enum {
    SW_SCOPE_WHOLE, /* Two colliders, or one and all the solid tiles of a map. */
    SW_SCOPE_AREA,
    SW_SCOPE_CELL,
} SwPairScope;

/* A part tells apart the pairs of the same two: its scope, and under that an area or a cell. */
enum { SW_PART_TILE_BITS = 20, SW_PART_CELL_BITS = 21, SW_PART_SCOPE_SHIFT = 62 };
_Static_assert(SW_MAX_CELL_INDEX < 1 << (SW_PART_CELL_BITS - 1), "a part holds any cell");
#define SW_WHOLE_PART UINT64_C(0)

static inline uint64_t sw_area_part(uint32_t area)
{
    return (uint64_t)SW_SCOPE_AREA << SW_PART_SCOPE_SHIFT | area;
}

static inline uint64_t sw_cell_part(SwMetCell cell)
{
    int64_t middle = 1 << (SW_PART_CELL_BITS - 1);
    uint64_t place = (uint64_t)(cell.y + middle) << SW_PART_CELL_BITS | (uint64_t)(cell.x + middle);
    return (uint64_t)SW_SCOPE_CELL << SW_PART_SCOPE_SHIFT | place << SW_PART_TILE_BITS |
           (uint64_t)cell.tile % (1U << SW_PART_TILE_BITS);
}

static inline SwPairScope sw_part_scope(uint64_t part)
{
    return (SwPairScope)(part >> SW_PART_SCOPE_SHIFT);
}

/* That two things meet, and how. */
typedef struct {
    SwPairCause cause;
    SwTouch touch;
    uint64_t part;
    SwMetCell cell;
} SwFinding;

typedef struct {
    uint64_t key; /* The two serials, the older one first, as in `colliders` and `parties`. */
    uint64_t part;
    int colliders[2]; /* Places, which others may have taken since. */
    SwParty parties[2];
    SwPairPhase phase;
    SwPairCause cause;
    bool is_confirmed; /* For the sorting under way. */
    bool is_resting;   /* Reported as such, so it holds until that is taken back. */
    bool is_measured;  /* `touch` is up to date. */
    int64_t since;     /* The tick of its enter; until then, its place among the arrivals. */
    SwTouch touch;
    double strongest;  /* Of the reports that `touch` adds up. */
    SwMetCell cell;    /* Where it was last found. */
    SwMetCell entered; /* Of an area: the cell that it reports. */
    uint32_t area;     /* Of a cell: the one that it counts as part of. */
} SwPair;

/* What the table of pairs knows of a place in `colliders`, apart from those for being small. */
typedef struct {
    int first, count; /* The run of pairs in which it is the older. Out of date once it has none. */
    int sides;        /* Of all pairs that name the place. */
    bool is_stirred;  /* Only during a sorting. */
} SwPairPlace;

typedef struct {
    SwMetCell cell;
    uint32_t area; /* Numbered from 1 as colliders enter them, each for itself. */
} SwAreaCell;

/* A collider has been found in a trigger cell. */
typedef struct {
    int collider, map; /* Places. */
    int order;
    SwAreaCell in;
    SwPairCause cause;
    SwTouch touch;
    double distance; /* From where the collider came, squared. */
} SwTriggerMeeting;

typedef struct {
    SwParty parties[2]; /* The mover first. */
    SwVec2 normal;      /* Toward the mover. */
} SwBump;

/* The pointers to many are stb_ds arrays, which keep their memory from step to step. */
typedef struct SwCollisions {
    SwLiveCollider *colliders;
    int *free_places, *stale, *stirred;
    uint32_t last_serial;
    int swept_count, trigger_count;
    uint64_t trigger_layers;   /* Every layer that a trigger was on since there last was none. */
    SwSharedOutline *outlines; /* An stb_ds map. */
    SwBroadPhase *broad_phase, *map_phase; /* Of colliders, and of whole tilemaps. */
    int *maps;                             /* The places of the tilemaps. */
    SwTrail *trails;
    SwPairRules *rules;

    SwPair *pairs;            /* Sorted by key and part. */
    SwPair *arrivals;         /* Found since the last sorting, and not in `pairs`. */
    SwPairPlace *pair_places; /* One for each of `colliders`. */
    int *confirmed;  /* The places in `pairs` of those found again, for as long as it is settled. */
    bool is_settled; /* Every pair stays, for as long as nothing is stirred. */
    bool all_heed_pause; /* No collider runs paused. False while that is not known. */
    SwBump *bumps;
    uint32_t pairs_revision; /* Rises with each sorting that may have changed the table. */

    SwText **tile_names;
    uint32_t last_area;
    SwTriggerMeeting *meetings; /* Of the sorting under way. */
    SwAreaCell *known_cells;

    int *near;                 /* What a broad phase found. */
    SwNear *blockers, *beyond; /* What may stop a move, and what lies past a way out. */
    uint64_t *by_age;          /* Serials, each above its place. */
    SwRayHit *ray_hits;
    SwRayRecord ray_record;
    struct SwAnswers *answers;          /* Made with the first question that needs it. */
    SwText *layer_names[SW_MAX_LAYERS]; /* Those that were asked for. */
} SwCollisions;

static inline bool sw_live_ignores_one_way(const SwWorld *world, const SwLiveCollider *collider)
{
    return world->time.lines[collider->one_way_timeline].now < collider->ignores_one_way_until;
}

/* The game's, unless one of the two runs paused. */
const SwTimeline *sw_pair_timeline(SwWorld *world, const SwPair *pair);
/* True in a pause that every collider heeds, after which pairs go on as if it had not been. */
bool sw_collisions_are_paused(SwWorld *world);

void sw_collisions_refresh_stale(SwWorld *world);
/* Has a collider or tilemap and its pairs looked at again. May be called from any hook. */
void sw_collisions_stir(SwWorld *world, SwObject *object);

/* Also of one that this system has yet to hear of. NULL once it is removed. */
SwLiveCollider *sw_collisions_admit(SwWorld *world, SwObject *object);
/* Gives a soft body the outline of its properties, unless it is reshaped. */
void sw_soft_outline_refresh(SwLiveCollider *collider, const SwSoftBody *body);

/* Counts one more user of a collider's outline, and sets `*hash` to release it by. */
SwOutline *sw_outlines_take(SwCollisions *collisions, const SwCollider *props,
                            const SwFrameOutlines *frame, uint64_t *hash);
void sw_outlines_release(SwCollisions *collisions, uint64_t hash);

/* Every query begins with this, and so sees where things are right now. */
static inline SwCollisions *sw_collisions_fresh(SwWorld *world)
{
    if (arrcount(world->collisions->stale)) sw_collisions_refresh_stale(world);
    return world->collisions;
}

static inline SwLiveCollider *sw_live_collider(SwCollisions *collisions, const SwObject *collider)
{
    return &collisions->colliders[collider->system_slot - 1];
}

static inline SwParty sw_party_of(const SwLiveCollider *collider)
{
    return (SwParty){collider->object, collider->body};
}

static inline bool sw_colliders_rule(const SwLiveCollider *a, const SwLiveCollider *b,
                                     SwPairRule *rule)
{
    return a->rules && b->rules && sw_pair_rules_find(a->rules, a->object, b->object, rule);
}

/* Whether two colliders have anything to do with each other, wherever they are. */
static inline SwReason sw_colliders_relate(const SwLiveCollider *a, const SwLiveCollider *b)
{
    if (a->body.slot == b->body.slot) return SW_MISS_SAME_BODY;
    if (!(a->layer_bit & b->collides_with) || !(b->layer_bit & a->collides_with))
        return SW_MISS_LAYER;
    if (!a->is_active || !b->is_active) return SW_MISS_DISABLED;
    SwPairRule rule;
    return sw_colliders_rule(a, b, &rule) && rule.ignore ? SW_MISS_PAIR_RULE : SW_MEETS;
}

/* Whether it is for the physics system to say that they meet. */
static inline bool sw_is_left_to_physics(const SwLiveCollider *a, const SwLiveCollider *b)
{
    return (a->is_dynamic || b->is_dynamic) && !a->is_trigger && !b->is_trigger;
}

static inline bool sw_is_for_geometry(const SwLiveCollider *a, const SwLiveCollider *b)
{
    return !sw_is_left_to_physics(a, b) && sw_colliders_relate(a, b) == SW_MEETS;
}

/* The colliders that an object stands for: itself if it is one, and its collider children.
 * Begin with NULL; NULL ends. */
SwObject *sw_next_own_collider(SwWorld *world, SwObject *object, const SwObject *previous);
/* The same, where a tilemap stands for itself and a collider for itself alone. */
SwObject *sw_next_stand_in(SwWorld *world, SwObject *object, const SwObject *previous);

/* Adds to the table of pairs, for the sorting under way. The normal points toward `a`. The pair is
 * borrowed until the next call. */
SwPair *sw_pairs_note(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                      SwFinding finding);
/* These two know the pairs of the last sorting. */
SwPair *sw_pairs_find(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                      uint64_t part);
SwPair *sw_pairs_between(SwCollisions *collisions, const SwLiveCollider *a, const SwLiveCollider *b,
                         int *count);
/* Works out the normal and point of the pairs that somebody will hear of. */
void sw_collisions_measure_heard(SwWorld *world);
