#include "app/graphview/arrange.h"

#include "core/base/containers.h"

#include <limits.h>

enum { COLUMN_GAP = 48, ROW_GAP = 20, BAND_GAP = 36 };
enum { LANE = 32 }; /* The height kept free for a flow that passes a column. */

typedef struct {
    int *after, *before; /* The boxes that it is linked to and from. */
    bool is_banded, is_visited, is_stacked;
    int parent; /* The box from which the walk reached it, or -1. */
    int rank;   /* When the walk left it. Only a link that closes a circle leads to a higher one. */
    int column;
} Vertex;

typedef struct {
    SwArrangeBox *boxes;
    Vertex *vertices;
    int *entered, *left; /* The band's boxes in the order that the walk came to and left them. */
} Band;

typedef struct {
    double x, width, bottom;
} Column;

static int compare_ints(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void join_band(Vertex *vertices, const int *linked, int **members)
{
    for (int i = 0; i < arrcount(linked); i++) {
        if (vertices[linked[i]].is_banded) continue;
        vertices[linked[i]].is_banded = true;
        arrput(*members, linked[i]);
    }
}

static int *find_members(Vertex *vertices, int first)
{
    int *members = NULL;
    vertices[first].is_banded = true;
    arrput(members, first);
    for (int i = 0; i < arrcount(members); i++) {
        join_band(vertices, vertices[members[i]].after, &members);
        join_band(vertices, vertices[members[i]].before, &members);
    }
    qsort(members, arrlenu(members), sizeof *members, compare_ints);
    return members;
}

static void walk(Band *band, int box, int parent)
{
    Vertex *vertex = &band->vertices[box];
    if (vertex->is_visited) return;
    vertex->is_visited = true;
    vertex->parent = parent;
    arrput(band->entered, box);
    for (int i = 0; i < arrcount(vertex->after); i++) walk(band, vertex->after[i], box);
    vertex->rank = arrcount(band->left);
    arrput(band->left, box);
}

/* Starting at the events makes the link that closes a loop the one that runs backwards. */
static void walk_from_events(Band *band, const int *members)
{
    for (int i = 0; i < arrcount(members); i++)
        if (band->boxes[members[i]].has_flow && !band->vertices[members[i]].before)
            walk(band, members[i], -1);
    for (int i = 0; i < arrcount(members); i++) walk(band, members[i], -1);
}

static int assign_columns(Band *band)
{
    int last = 0;
    for (int i = arrcount(band->left) - 1; i >= 0; i--) {
        Vertex *vertex = &band->vertices[band->left[i]];
        if (vertex->column > last) last = vertex->column;
        for (int j = 0; j < arrcount(vertex->after); j++) {
            Vertex *next = &band->vertices[vertex->after[j]];
            if (next->rank < vertex->rank && next->column <= vertex->column)
                next->column = vertex->column + 1;
        }
    }
    return last + 1;
}

static void pull_values_to_readers(Band *band)
{
    for (int i = 0; i < arrcount(band->left); i++) {
        if (band->boxes[band->left[i]].has_flow) continue;
        Vertex *vertex = &band->vertices[band->left[i]];
        int nearest = INT_MAX;
        for (int j = 0; j < arrcount(vertex->after); j++) {
            const Vertex *reader = &band->vertices[vertex->after[j]];
            if (reader->rank >= vertex->rank || reader->column >= nearest) continue;
            nearest = reader->column;
            vertex->parent = vertex->after[j];
        }
        if (nearest != INT_MAX) vertex->column = nearest - 1;
    }
}

/* Level with its parent, unless its column is filled further than that. */
static void stack(Band *band, Column *columns, int index)
{
    Vertex *vertex = &band->vertices[index];
    vertex->is_stacked = true;
    SwArrangeBox *box = &band->boxes[index];
    Column *column = &columns[vertex->column];
    box->place = (SwVec2){column->x, column->bottom};
    if (vertex->parent >= 0) box->place.y = fmax(box->place.y, band->boxes[vertex->parent].place.y);
    column->bottom = box->place.y + box->size.y + ROW_GAP;
}

/* A flow that ran behind a value's card would seem to pass through it. */
static void keep_lanes(const Band *band, Column *columns, int from)
{
    const Vertex *vertex = &band->vertices[from];
    for (int i = 0; i < arrcount(vertex->after); i++) {
        int to = vertex->after[i];
        if (!band->boxes[to].has_flow) continue;
        double below = fmax(band->boxes[from].place.y, band->boxes[to].place.y) + LANE;
        for (int passed = vertex->column + 1; passed < band->vertices[to].column; passed++)
            columns[passed].bottom = fmax(columns[passed].bottom, below);
    }
}

/* In the order of the reader's links, so that their wires do not cross. */
static void stack_values_of(Band *band, Column *columns, int reader)
{
    const int *sources = band->vertices[reader].before;
    for (int i = 0; i < arrcount(sources); i++) {
        const Vertex *source = &band->vertices[sources[i]];
        if (source->is_stacked || source->parent != reader) continue;
        stack(band, columns, sources[i]);
        stack_values_of(band, columns, sources[i]);
    }
}

static void stack_all(Band *band, Column *columns)
{
    int count = arrcount(band->entered);
    for (int i = 0; i < count; i++)
        if (band->boxes[band->entered[i]].has_flow) stack(band, columns, band->entered[i]);
    for (int i = 0; i < count; i++)
        if (band->boxes[band->entered[i]].has_flow) keep_lanes(band, columns, band->entered[i]);
    for (int i = 0; i < count; i++)
        if (band->boxes[band->entered[i]].has_flow)
            stack_values_of(band, columns, band->entered[i]);
    for (int i = 0; i < count; i++) {
        if (band->vertices[band->left[i]].is_stacked) continue;
        stack(band, columns, band->left[i]);
        stack_values_of(band, columns, band->left[i]);
    }
}

/* Returns where the band ends below. */
static double place_band(Band *band, SwVec2 corner)
{
    int column_count = assign_columns(band), count = arrcount(band->entered);
    pull_values_to_readers(band);
    Column *columns = sw_alloc((size_t)column_count * sizeof *columns);
    for (int i = 0; i < count; i++) {
        Column *column = &columns[band->vertices[band->entered[i]].column];
        column->width = fmax(column->width, band->boxes[band->entered[i]].size.x);
        band->boxes[band->entered[i]].place = corner;
    }
    for (int i = 0; i < column_count; i++) {
        columns[i].x = i ? columns[i - 1].x + columns[i - 1].width + COLUMN_GAP : corner.x;
        columns[i].bottom = corner.y;
    }
    stack_all(band, columns);
    double bottom = corner.y;
    for (int i = 0; i < column_count; i++) bottom = fmax(bottom, columns[i].bottom - ROW_GAP);
    free(columns);
    return bottom;
}

void sw_arrange(SwArrangeBox *boxes, int box_count, const SwArrangeLink *links, int link_count,
                SwVec2 corner)
{
    if (!box_count) return;
    Vertex *vertices = sw_alloc((size_t)box_count * sizeof *vertices);
    for (int i = 0; i < link_count; i++) {
        arrput(vertices[links[i].from].after, links[i].to);
        arrput(vertices[links[i].to].before, links[i].from);
    }
    for (int i = 0; i < box_count; i++) {
        if (vertices[i].is_banded) continue;
        int *members = find_members(vertices, i);
        Band band = {boxes, vertices};
        walk_from_events(&band, members);
        corner.y = place_band(&band, corner) + BAND_GAP;
        arrfree(band.entered);
        arrfree(band.left);
        arrfree(members);
    }
    for (int i = 0; i < box_count; i++) {
        arrfree(vertices[i].after);
        arrfree(vertices[i].before);
    }
    free(vertices);
}
