#include "runtime/world/sights.h"

#include "core/base/containers.h"
#include "core/properties/collider.h"
#include "runtime/collision/broad_phase.h"
#include "runtime/physics/watches.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/system.h"

enum {
    BODY_PARTS = SW_COLLIDING_KINDS | 1U << SW_RIGIDBODY,
    PICTURE_KINDS = 1U << SW_SPRITE | 1U << SW_TILEMAP | 1U << SW_PARTICLES | 1U << SW_JOINT |
                    1U << SW_SOFTBODY | 1U << SW_TEXT | 1U << SW_PANEL | 1U << SW_BAR |
                    1U << SW_BUTTON,
    /* Putting an answer in order costs about this many times as much as passing an object by. */
    COST_OF_FINDING = 4,
    MOST_SETTLED_IN_A_RUN = 4096, /* For one answer, so that no frame of a game stalls. */
    ANSWERS_OF_A_PAUSE = 16,      /* With more in one step, the run is taken to stand still. */
    PARALLAX_BANDS = 64,          /* From 0 to 1. Factors within one band share a plane. */
    NEW_OBJECTS = 0,              /* Is watched like a slot. */
    NEVER = -1,
};

static const double SNAP_MARGIN = 2; /* px by which snapping may move a picture and its layer. */

typedef struct {
    int stirred_step;
    int told_step;   /* In which all its watchers were stirred. */
    int plane;       /* From 1; 0 for none. */
    bool is_loose;   /* It is in `loose`. */
    bool is_settled; /* It is in `phase`. */
    bool is_measured, has_watches;
    SwSight sight;
} Entry;

/* The objects that the view passes at about the same pace. */
typedef struct {
    SwVec2 parallax; /* Of the first. */
    SwBounds band;
    bool is_on_screen;
    bool is_endless_x, is_endless_y; /* They and the area all count as lying at 0 on that axis. */
    bool is_mixed;
    int count;
    bool has_area; /* For the present answer. */
    SwBounds area;
} Plane;

struct SwSights {
    const SwLens *lens;
    SwSights *next;
    SwBroadPhase *phase; /* By slot, with the plane for a layer. */
    SwWatches watches;
    uint64_t frames_revision;
    int asked_step, answers_in_step;
    /* These are stb_ds arrays. */
    Entry *entries; /* By slot. */
    Plane *planes;
    int *loose; /* The slots that every answer looks at. Some may be free by now. */
    int *hits;
};

static Entry *entry_at(SwSights *sights, uint32_t slot)
{
    while (arrlenu(sights->entries) <= slot) arrput(sights->entries, ((Entry){NEVER, NEVER}));
    return &sights->entries[slot];
}

static void loosen(SwSights *sights, const SwWorld *world, uint32_t slot, bool has_changed)
{
    Entry *entry = entry_at(sights, slot);
    if (!entry->is_loose) arrput(sights->loose, (int)slot);
    entry->is_loose = true;
    entry->is_measured &= !has_changed;
    if (world->mode != SW_MODE_STILL) entry->stirred_step = world->step;
}

static void tell_watchers(SwSights *sights, const SwWorld *world, uint32_t slot)
{
    int place = sights->watches.all ? sw_watches_first(&sights->watches, slot) : 0;
    if (!place || sights->entries[slot].told_step == world->step) return;
    sights->entries[slot].told_step = world->step;
    for (; place; place = sights->watches.all[place].next)
        loosen(sights, world, sights->watches.all[place].watcher, false);
}

static void stir(SwWorld *world, const SwObject *object, bool has_changed)
{
    for (SwSights *sights = world->sights; sights; sights = sights->next) {
        if (sights->lens->kinds >> object->props.kind & 1)
            loosen(sights, world, object->id.slot, has_changed);
        tell_watchers(sights, world, object->id.slot);
    }
}

void sw_sights_stir(SwWorld *world, SwObject *object)
{
    if (!world->sights) return;
    stir(world, object, true);
    if (BODY_PARTS >> object->props.kind & 1) stir(world, sw_object_owner(world, object), true);
}

static void on_moved(SwWorld *world, SwObject *object, const SwObject *top, SwMoved how)
{
    if (object == top && BODY_PARTS >> object->props.kind & 1)
        sw_sights_stir(world, object);
    else
        stir(world, object, false);
}

static void on_added(SwWorld *world, SwObject *object)
{
    sw_sights_stir(world, object);
    for (SwSights *sights = world->sights; sights; sights = sights->next)
        tell_watchers(sights, world, NEW_OBJECTS);
}

static bool sets_layer(const SwProp *prop)
{
    return prop && (prop->offset == offsetof(SwProps, parallax_x) ||
                    prop->offset == offsetof(SwProps, parallax_y) ||
                    prop->offset == offsetof(SwProps, on_screen));
}

static void on_changed(SwWorld *world, SwObject *object, const SwProp *prop)
{
    if (!world->sights || (prop && prop->type == SW_TYPE_COLOR)) return;
    sw_sights_stir(world, object);
    if (!sets_layer(prop)) return;
    for (SwObject *each = object; each; each = sw_object_next(world, each, object))
        stir(world, each, true);
}

static void on_cells_changed(SwWorld *world, SwObject *map, SwCellRange range)
{
    stir(world, map, true);
}

/* Moves are heard in three lots, so that a game is not slowed by those of every part. */
static void listen_for(SwWorld *world, unsigned kinds)
{
    static const SwSystemHooks HOOKS[] = {
        {~0U, on_added, sw_sights_stir, on_changed, .cells_changed = on_cells_changed},
        {PICTURE_KINDS, .moved = on_moved},
        {1U << SW_GROUP, .moved = on_moved},
        {~(PICTURE_KINDS | 1U << SW_GROUP), .moved = on_moved},
    };
    for (int i = 0; i < SW_COUNT(HOOKS); i++)
        if (HOOKS[i].kinds & kinds && !sw_world_has_hooks(world, &HOOKS[i]))
            sw_world_add_hooks(world, &HOOKS[i]);
}

void sw_sights_watch(SwSights *sights, SwWorld *world, const SwObject *object,
                     const SwObject *other)
{
    uint32_t slot = other ? other->id.slot : NEW_OBJECTS;
    if (other) listen_for(world, 1U << other->props.kind);
    sw_watches_add(&sights->watches, object->id.slot, slot);
    sights->entries[slot].told_step = NEVER;
    sights->entries[object->id.slot].has_watches = true;
}

void sw_sights_watch_bodies(SwSights *sights, SwWorld *world, const SwObject *holder, SwObjectId a,
                            SwObjectId b)
{
    const SwObjectId starts[] = {holder->id, a, b};
    for (int i = 0; i < SW_COUNT(starts); i++) {
        const SwObject *each = sw_world_object(world, starts[i]);
        if (!each && !sw_object_id_equal(starts[i], SW_NO_OBJECT))
            sw_sights_watch(sights, world, holder, NULL);
        for (; each; each = sw_object_parent(world, each))
            sw_sights_watch(sights, world, holder, each);
    }
}

static Plane plane_of(SwWorld *world, const SwObject *object, SwBounds sight)
{
    SwVec2 pace = {1, 1};
    for (; object && !object->props.on_screen; object = sw_object_parent(world, object))
        pace = (SwVec2){pace.x * object->props.parallax_x, pace.y * object->props.parallax_y};
    if (object) pace = (SwVec2){1, 1};
    SwVec2 bands = sw_vec2_scale(pace, PARALLAX_BANDS);
    return (Plane){pace,
                   {sw_vec2_scale((SwVec2){floor(bands.x), floor(bands.y)}, 1.0 / PARALLAX_BANDS),
                    sw_vec2_scale((SwVec2){ceil(bands.x), ceil(bands.y)}, 1.0 / PARALLAX_BANDS)},
                   object != NULL,
                   sight.min.x == -INFINITY,
                   sight.min.y == -INFINITY};
}

static int join_plane(SwSights *sights, Plane own)
{
    int vacant = arrcount(sights->planes);
    for (int i = 0; i < arrcount(sights->planes); i++) {
        Plane *plane = &sights->planes[i];
        if (!plane->count) vacant = i;
        if (!plane->count || plane->is_on_screen != own.is_on_screen ||
            plane->is_endless_x != own.is_endless_x || plane->is_endless_y != own.is_endless_y ||
            !sw_bounds_contain(plane->band, own.band) || !sw_bounds_contain(own.band, plane->band))
            continue;
        if (plane->parallax.x != own.parallax.x || plane->parallax.y != own.parallax.y) {
            plane->has_area &= plane->is_mixed;
            plane->is_mixed = true;
        }
        plane->count++;
        return i + 1;
    }
    own.count = 1;
    if (vacant == arrcount(sights->planes)) arrput(sights->planes, own);
    sights->planes[vacant] = own;
    return vacant + 1;
}

static SwBounds within_plane(const Plane *plane, SwBounds bounds)
{
    if (plane->is_endless_x) bounds.min.x = bounds.max.x = 0;
    if (plane->is_endless_y) bounds.min.y = bounds.max.y = 0;
    return bounds;
}

/* Within a band the area changes evenly, so its corners show all that lies between them. */
static SwBounds area_in(SwWorld *world, const SwSightQuery *query, Plane *plane)
{
    if (plane->has_area) return plane->area;
    SwBounds band = plane->is_mixed ? plane->band : (SwBounds){plane->parallax, plane->parallax};
    SwBounds area = query->area_in_layer ? SW_BOUNDS_EMPTY : query->area;
    for (int i = 0; query->area_in_layer && i < (plane->is_mixed ? 4 : 1); i++) {
        SwVec2 corner = {i & 1 ? band.max.x : band.min.x, i & 2 ? band.max.y : band.min.y};
        area = sw_bounds_union(
            area, query->area_in_layer(world, query->area, corner, plane->is_on_screen));
    }
    plane->has_area = true;
    return plane->area = within_plane(plane, sw_bounds_grown(area, SNAP_MARGIN));
}

static uint64_t bit_of_plane(int number) { return (uint64_t)1 << (number & 63); }

static void forget_measure(SwSights *sights, Entry *entry, int slot)
{
    if (entry->plane) sights->planes[entry->plane - 1].count--;
    if (entry->has_watches) sw_watches_drop(&sights->watches, (uint32_t)slot);
    entry->plane = 0;
    entry->has_watches = entry->is_measured = false;
}

static bool is_within_reach(SwBounds bounds)
{
    static const SwBounds REACH = {{-SW_MAX_REACH, -SW_MAX_REACH}, {SW_MAX_REACH, SW_MAX_REACH}};
    return sw_bounds_contain(REACH, bounds);
}

/* In the px of its layer. */
static SwBounds drawn_bounds(SwSights *sights, SwWorld *world, int slot, void *user)
{
    Entry *entry = &sights->entries[slot];
    SwObject *object = &world->slots[slot];
    if (!entry->is_measured || entry->sight.is_placed) {
        bool is_new = !entry->is_measured;
        forget_measure(sights, entry, slot);
        entry->sight = sights->lens->measure(sights, world, object, user);
        entry->plane = join_plane(sights, plane_of(world, object, entry->sight.bounds));
        entry->is_measured = true;
        /* What it has only begun to watch may be on its way from the step before. */
        if (is_new && entry->has_watches && !sw_smoothing_is_over(world))
            entry->stirred_step = world->step;
    }
    SwBounds own = entry->sight.bounds;
    if (entry->sight.is_placed) return within_plane(&sights->planes[entry->plane - 1], own);
    if (sw_bounds_is_empty(own)) return own;
    return sw_transform_bounds(sw_object_drawn_transform(world, object), own);
}

/* What was stirred in this step may be drawn short of where it is, and will likely be again. */
static void look_at_loose(SwSights *sights, SwWorld *world, const SwSightQuery *query, int most,
                          SwObject ***found)
{
    bool is_paused = sights->answers_in_step >= ANSWERS_OF_A_PAUSE && sw_smoothing_is_over(world);
    int kept = 0, room = world->mode == SW_MODE_STILL ? INT32_MAX : MOST_SETTLED_IN_A_RUN;
    for (int i = 0; i < arrcount(sights->loose); i++) {
        int slot = sights->loose[i];
        Entry *entry = &sights->entries[slot];
        SwObject *object = &world->slots[slot];
        bool may_settle = room > 0 && (is_paused || entry->stirred_step != world->step);
        bool is_wanted = query->kinds >> object->props.kind & 1 && arrcount(*found) <= most;
        bool was_settled = entry->is_settled;
        entry->is_settled = false;
        if (!object->item || !(sights->lens->kinds >> object->props.kind & 1)) {
            forget_measure(sights, entry, slot);
            entry->is_loose = false;
        } else if (may_settle || is_wanted) {
            SwBounds bounds = drawn_bounds(sights, world, slot, query->user);
            bool is_empty = sw_bounds_is_empty(bounds);
            if (may_settle && (is_paused || entry->stirred_step != world->step) &&
                (is_empty || is_within_reach(bounds))) {
                room--;
                entry->is_loose = false;
                entry->is_settled = !is_empty;
                if (!is_empty)
                    sw_broad_phase_set(sights->phase, slot, bounds, bit_of_plane(entry->plane));
            } else if (is_wanted && !is_empty &&
                       sw_bounds_meet(bounds,
                                      area_in(world, query, &sights->planes[entry->plane - 1]))) {
                arrput(*found, object);
            }
        }
        if (was_settled && !entry->is_settled) sw_broad_phase_remove(sights->phase, slot);
        if (entry->is_loose) sights->loose[kept++] = slot;
    }
    arrtruncate(sights->loose, kept);
}

static SwSights *sights_through(SwWorld *world, const SwLens *lens)
{
    uint64_t frames_revision = sw_project_frames_revision(world->project);
    if (world->sights && world->sights->frames_revision != frames_revision) sw_sights_forget(world);
    SwSights *sights = world->sights;
    while (sights && sights->lens != lens) sights = sights->next;
    if (sights || sw_world_object_count(world) < SW_LEAST_FOR_SIGHTS) return sights;
    sights = sw_alloc(sizeof *sights);
    *sights =
        (SwSights){lens, world->sights, sw_broad_phase_new(), .frames_revision = frames_revision};
    world->sights = sights;
    listen_for(world, lens->kinds);
    bool is_over = sw_smoothing_is_over(world);
    for (uint32_t slot = 1; slot < arrlenu(world->slots); slot++) {
        if (!world->slots[slot].item || !(lens->kinds >> world->slots[slot].props.kind & 1))
            continue;
        loosen(sights, world, slot, true);
        if (is_over) sights->entries[slot].stirred_step = NEVER;
    }
    return sights;
}

static bool is_finite(SwBounds area)
{
    return isfinite(area.min.x + area.min.y + area.max.x + area.max.y);
}

bool sw_sights_find(SwWorld *world, const SwSightQuery *query, SwObject ***found)
{
    int most = sw_world_object_count(world) / COST_OF_FINDING;
    arrclear(*found);
    SwSights *sights = is_finite(query->area) ? sights_through(world, query->lens) : NULL;
    if (!sights) return false;
    if (sights->asked_step != world->step) sights->answers_in_step = 0;
    sights->answers_in_step += sights->answers_in_step < ANSWERS_OF_A_PAUSE;
    sights->asked_step = world->step;
    entry_at(sights, (uint32_t)arrcount(world->slots)); /* So that none moves in memory below. */
    for (int i = 0; i < arrcount(sights->planes); i++) sights->planes[i].has_area = false;
    look_at_loose(sights, world, query, most, found);

    for (int plane = 1; plane <= arrcount(sights->planes) && arrcount(*found) <= most; plane++) {
        if (!sights->planes[plane - 1].count) continue;
        SwBounds area = area_in(world, query, &sights->planes[plane - 1]);
        if (!is_finite(area)) return false;
        sw_broad_phase_find(sights->phase, area, bit_of_plane(plane), &sights->hits);
        for (int i = 0; i < arrcount(sights->hits) && arrcount(*found) <= most; i++) {
            SwObject *object = &world->slots[sights->hits[i]];
            if (sights->entries[sights->hits[i]].plane == plane &&
                query->kinds >> object->props.kind & 1)
                arrput(*found, object);
        }
    }
    return arrcount(*found) <= most;
}

void sw_sights_forget(SwWorld *world)
{
    for (SwSights *sights; (sights = world->sights);) {
        world->sights = sights->next;
        sw_broad_phase_free(sights->phase);
        arrfree(sights->watches.all);
        arrfree(sights->watches.slots);
        arrfree(sights->entries);
        arrfree(sights->planes);
        arrfree(sights->loose);
        arrfree(sights->hits);
        free(sights);
    }
}
