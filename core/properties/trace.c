#include "core/properties/trace.h"

#include "core/base/containers.h"
#include "core/properties/simplify.h"

typedef struct {
    int x, y;
} Cell;

/* Pixels of the picture, `end` left out. */
typedef struct {
    Cell start, end;
} Part;

typedef struct {
    const SwTraceDef *def;
    Part part;
    uint8_t *walls; /* A bit for each upright edge of a pixel that an outline runs along. */
} Tracer;

SwTraceDef sw_trace_def_default(const uint8_t *rgba, int picture_width, int picture_height)
{
    return (SwTraceDef){rgba,
                        picture_width,
                        picture_height,
                        .width = picture_width,
                        .height = picture_height,
                        .threshold = 128,
                        .tolerance = 1.5};
}

static bool is_solid(const Tracer *tracer, int x, int y)
{
    const SwTraceDef *def = tracer->def;
    Part part = tracer->part;
    if (x < part.start.x || y < part.start.y || x >= part.end.x || y >= part.end.y) return false;
    return def->rgba[((size_t)y * (size_t)def->picture_width + (size_t)x) * 4 + 3] >=
           def->threshold;
}

/* Of the edge to the left of a pixel. */
static size_t wall_place(Part part, int x, int y)
{
    return (size_t)(y - part.start.y) * (size_t)(part.end.x - part.start.x + 1) +
           (size_t)(x - part.start.x);
}

static bool has_wall(const Tracer *tracer, int x, int y)
{
    size_t place = wall_place(tracer->part, x, y);
    return tracer->walls[place / 8] >> place % 8 & 1;
}

static void add_wall(Tracer *tracer, int x, int y)
{
    size_t place = wall_place(tracer->part, x, y);
    tracer->walls[place / 8] |= (uint8_t)(1 << place % 8);
}

/* The pixel that lies ahead of a corner and to one side: 1 is right and -1 left. */
static bool is_solid_ahead(const Tracer *tracer, Cell at, Cell way, int side)
{
    Cell toward = {way.x - side * way.y, way.y + side * way.x};
    return is_solid(tracer, at.x - (toward.x < 0), at.y - (toward.y < 0));
}

/* Goes around an island from the top left corner of its first pixel, with the island on the right.
 * Pixels that share only a corner are not joined. Returns an stb_ds array. */
static SwVec2 *walk_around(Tracer *tracer, Cell first)
{
    SwVec2 *corners = NULL;
    Cell at = first, way = {0, -1};
    do {
        Cell before = way;
        if (!is_solid_ahead(tracer, at, way, 1))
            way = (Cell){-before.y, before.x};
        else if (is_solid_ahead(tracer, at, way, -1))
            way = (Cell){before.y, -before.x};
        if (way.x != before.x)
            arrput(corners,
                   ((SwVec2){(double)at.x - tracer->def->x, (double)at.y - tracer->def->y}));
        if (way.y) add_wall(tracer, at.x, at.y - (way.y < 0));
        at = (Cell){at.x + way.x, at.y + way.y};
    } while (at.x != first.x || at.y != first.y);
    return corners;
}

static bool add_island(Tracer *tracer, Cell first, SwData **outlines)
{
    SwVec2 *exact = walk_around(tracer, first);
    SwVec2 *corners = sw_simplify_loop((SwPoints){exact, arrcount(exact)}, tracer->def->tolerance);
    SwData *outline = NULL;
    for (int i = 0; i < arrcount(corners); i++)
        sw_data_append(&outline, sw_data_pair(corners[i].x, corners[i].y));
    if (outline) sw_data_append(outlines, outline);
    arrfree(corners);
    arrfree(exact);
    return outline != NULL;
}

/* NULL when an island makes no polygon. */
static SwData *trace_islands(const SwTraceDef *def, Part part)
{
    Tracer tracer = {def, part, sw_alloc(wall_place(part, part.start.x, part.end.y) / 8 + 1)};
    SwData *outlines = sw_data_list();
    bool is_sound = true;
    for (int y = part.start.y; is_sound && y < part.end.y; y++) {
        bool is_inside = false;
        for (int x = part.start.x; is_sound && x < part.end.x; x++) {
            is_inside ^= has_wall(&tracer, x, y);
            if (is_inside || !is_solid(&tracer, x, y)) continue;
            is_sound = add_island(&tracer, (Cell){x, y}, &outlines);
            is_inside = true;
        }
    }
    free(tracer.walls);
    if (is_sound) return outlines;
    sw_data_unref(outlines);
    return NULL;
}

/* Halving ends, since a single pixel is always sound. */
static void trace_part(const SwTraceDef *def, Part part, SwData **outlines)
{
    SwData *found = trace_islands(def, part);
    for (int i = 0; i < sw_data_count(found); i++)
        sw_data_append(outlines, sw_data_ref(sw_data_at(found, i)));
    if (!found) {
        Part first = part, second = part;
        if (part.end.x - part.start.x > part.end.y - part.start.y)
            first.end.x = second.start.x = (part.start.x + part.end.x) / 2;
        else
            first.end.y = second.start.y = (part.start.y + part.end.y) / 2;
        trace_part(def, first, outlines);
        trace_part(def, second, outlines);
    }
    sw_data_unref(found);
}

static int clamped(double place, int size) { return (int)sw_max(0, sw_min(place, size)); }

SwData *sw_trace_outlines(const SwTraceDef *def)
{
    Part part = {{clamped(def->x, def->picture_width), clamped(def->y, def->picture_height)},
                 {clamped((double)def->x + def->width, def->picture_width),
                  clamped((double)def->y + def->height, def->picture_height)}};
    SwData *outlines = sw_data_list();
    if (part.start.x < part.end.x && part.start.y < part.end.y) trace_part(def, part, &outlines);
    return outlines;
}
