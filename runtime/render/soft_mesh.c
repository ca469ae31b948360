#include "runtime/render/soft_mesh.h"

#include "core/base/containers.h"

/* Cells along the rectangle's longer side. The outline adds detail where it has any. */
enum { GRID_CELLS = 8 };

/* In the unit square. What is nearer than this to a line lies on it. */
static const double NEAR = 1e-7;

typedef struct {
    int corners[3]; /* Clockwise. */
} Triangle;

typedef struct {
    SwVec2 *places;
    Triangle *triangles;
} Cutter;

static int cells_along(double side, double longer_side)
{
    return (int)sw_max(2, ceil(GRID_CELLS * side / longer_side));
}

static void lay_grid(Cutter *cutter, SwVec2 size)
{
    double longer = sw_max(size.x, size.y);
    int columns = cells_along(size.x, longer), rows = cells_along(size.y, longer);
    for (int y = 0; y <= rows; y++)
        for (int x = 0; x <= columns; x++) {
            int here = arrcount(cutter->places), above = here - columns - 1;
            arrput(cutter->places, ((SwVec2){(double)x / columns, (double)y / rows}));
            if (!x || !y) continue;
            arrput(cutter->triangles, ((Triangle){{above - 1, above, here}}));
            arrput(cutter->triangles, ((Triangle){{above - 1, here, here - 1}}));
        }
}

/* Positive on the inner side of a clockwise edge. */
static double beside(SwVec2 from, SwVec2 to, SwVec2 point)
{
    return sw_vec2_cross(sw_vec2_unit(sw_vec2_sub(to, from)), sw_vec2_sub(point, from));
}

/* Which of its edges runs between the two places, either way; -1 for none. */
static int edge_between(const Triangle *triangle, int a, int b)
{
    for (int i = 0; i < 3; i++) {
        int from = triangle->corners[i], to = triangle->corners[(i + 1) % 3];
        if ((from == a && to == b) || (from == b && to == a)) return i;
    }
    return -1;
}

/* The triangles on both sides are split, or a crack would open there. */
static void split_edge(Cutter *cutter, int a, int b, SwVec2 place)
{
    int added = arrcount(cutter->places);
    arrput(cutter->places, place);
    for (int i = arrcount(cutter->triangles) - 1; i >= 0; i--) {
        Triangle other_half = cutter->triangles[i];
        int edge = edge_between(&other_half, a, b);
        if (edge < 0) continue;
        cutter->triangles[i].corners[edge] = added;
        other_half.corners[(edge + 1) % 3] = added;
        arrput(cutter->triangles, other_half);
    }
}

static void split_triangle(Cutter *cutter, int index, SwVec2 place)
{
    Triangle whole = cutter->triangles[index];
    int added = arrcount(cutter->places);
    arrput(cutter->places, place);
    cutter->triangles[index].corners[0] = added;
    arrput(cutter->triangles, ((Triangle){{whole.corners[0], added, whole.corners[2]}}));
    arrput(cutter->triangles, ((Triangle){{whole.corners[0], whole.corners[1], added}}));
}

static void insert_point(Cutter *cutter, SwVec2 point)
{
    for (int i = 0; i < arrcount(cutter->triangles); i++) {
        const int *corners = cutter->triangles[i].corners;
        int inside = 0, touched = 0, edge = 0;
        for (int k = 0; k < 3 && inside + touched == k; k++) {
            double depth =
                beside(cutter->places[corners[k]], cutter->places[corners[(k + 1) % 3]], point);
            inside += depth > NEAR;
            if (fabs(depth) > NEAR) continue;
            touched++;
            edge = k;
        }
        if (inside + touched < 3) continue;
        if (touched == 0) split_triangle(cutter, i, point);
        if (touched == 1) split_edge(cutter, corners[edge], corners[(edge + 1) % 3], point);
        return;
    }
}

/* Splits every edge that crosses it. The new edges end on it, and so never cross it. */
static void insert_line(Cutter *cutter, SwVec2 from, SwVec2 to)
{
    SwVec2 way = sw_vec2_unit(sw_vec2_sub(to, from));
    for (int i = 0; i < arrcount(cutter->triangles); i++)
        for (int k = 0; k < 3; k++) {
            int a = cutter->triangles[i].corners[k], b = cutter->triangles[i].corners[(k + 1) % 3];
            SwVec2 start = cutter->places[a], end = cutter->places[b];
            double first = sw_vec2_cross(way, sw_vec2_sub(start, from));
            double second = sw_vec2_cross(way, sw_vec2_sub(end, from));
            if (sw_min(first, second) > -NEAR || sw_max(first, second) < NEAR) continue;
            SwVec2 place = sw_vec2_along(start, sw_vec2_sub(end, start), first / (first - second));
            if (sw_vec2_dot(sw_vec2_sub(place, from), way) > NEAR &&
                sw_vec2_dot(sw_vec2_sub(to, place), way) > NEAR)
                split_edge(cutter, a, b, place);
        }
}

/* Takes a neighbor of `triangle` out of those that are left, if there is one. */
static SwMeshQuad pair_up(Cutter *cutter, Triangle triangle)
{
    const int *own = triangle.corners;
    for (int i = arrcount(cutter->triangles) - 1; i >= 0; i--)
        for (int k = 0; k < 3; k++) {
            int edge = edge_between(&cutter->triangles[i], own[k], own[(k + 2) % 3]);
            if (edge < 0) continue;
            int beyond = cutter->triangles[i].corners[(edge + 2) % 3];
            arrdelswap(cutter->triangles, i);
            return (SwMeshQuad){{own[k], own[(k + 1) % 3], own[(k + 2) % 3], beyond}};
        }
    return (SwMeshQuad){{own[0], own[1], own[2], own[2]}};
}

static SwVec2 offset_to(SwVec2 point, SwVec2 place, SwVec2 size)
{
    return (SwVec2){(point.x - place.x) * size.x, (point.y - place.y) * size.y};
}

/* Up to a common factor. Angles count, so this works in the rectangle's true proportions. */
static void weigh(SwPoints outline, SwVec2 size, SwVec2 place, double *weights)
{
    memset(weights, 0, (size_t)outline.count * sizeof *weights);
    for (int i = 0; i < outline.count; i++) {
        int next = (i + 1) % outline.count;
        SwVec2 a = offset_to(outline.points[i], place, size);
        SwVec2 b = offset_to(outline.points[next], place, size);
        double to_a = sw_vec2_length(a), to_b = sw_vec2_length(b);
        double along = sw_vec2_dot(a, b), across = sw_vec2_cross(a, b);
        double slack = NEAR * sw_max(size.x, size.y) * sw_vec2_length(sw_vec2_sub(a, b));
        if (along <= 0 && fabs(across) <= slack) {
            memset(weights, 0, (size_t)outline.count * sizeof *weights);
            weights[i] = to_b;
            weights[next] = to_a;
            return;
        }
        double half_tangent =
            along > 0 ? across / (to_a * to_b + along) : (to_a * to_b - along) / across;
        weights[i] += half_tangent / to_a;
        weights[next] += half_tangent / to_b;
    }
}

static void add_weights(SwSoftMesh *mesh, const double *weights)
{
    double sum = 0, gain = 0;
    for (int i = 0; i < mesh->point_count; i++) sum += weights[i];
    for (int i = 0; i < mesh->point_count; i++) {
        double share = isfinite(weights[i] / sum) ? weights[i] / sum : 0;
        arrput(mesh->weights, (float)share);
        gain += fabs(share);
    }
    mesh->gain = sw_max(mesh->gain, gain);
}

SwSoftMesh sw_soft_mesh_make(SwPoints outline, SwVec2 size)
{
    Cutter cutter = {0};
    lay_grid(&cutter, size);
    for (int i = 0; i < outline.count; i++) insert_point(&cutter, outline.points[i]);
    for (int i = 0; i < outline.count; i++)
        insert_line(&cutter, outline.points[i], outline.points[(i + 1) % outline.count]);

    SwSoftMesh mesh = {.places = cutter.places, .point_count = outline.count};
    while (arrcount(cutter.triangles)) {
        SwMeshQuad quad = pair_up(&cutter, arrpop(cutter.triangles));
        arrput(mesh.quads, quad);
    }
    arrfree(cutter.triangles);

    double *weights = sw_alloc((size_t)outline.count * sizeof *weights);
    for (int i = 0; i < arrcount(mesh.places); i++) {
        weigh(outline, size, mesh.places[i], weights);
        add_weights(&mesh, weights);
    }
    free(weights);
    return mesh;
}

void sw_soft_mesh_free(SwSoftMesh *mesh)
{
    arrfree(mesh->places);
    arrfree(mesh->quads);
    arrfree(mesh->weights);
}

void sw_soft_mesh_bend(const SwSoftMesh *mesh, const SwVec2 *shifts, SwVec2 *bent)
{
    const float *weight = mesh->weights;
    for (int i = 0; i < arrcount(mesh->places); i++) {
        SwVec2 place = mesh->places[i];
        for (int k = 0; k < mesh->point_count; k++)
            place = sw_vec2_along(place, shifts[k], *weight++);
        bent[i] = place;
    }
}

/* From the triangle (0, 0), (1, 0), (0, 1) to one half of a quad. */
static SwTransform half_of(const SwMeshQuad *quad, int half, const SwVec2 *places)
{
    SwVec2 origin = places[quad->corners[0]];
    return (SwTransform){sw_vec2_sub(places[quad->corners[half + 1]], origin),
                         sw_vec2_sub(places[quad->corners[half + 2]], origin), origin};
}

bool sw_soft_mesh_place_at(const SwSoftMesh *mesh, const SwVec2 *bent, SwVec2 point, SwVec2 *place)
{
    for (int i = 2 * arrcount(mesh->quads) - 1; i >= 0; i--) {
        SwTransform drawn = half_of(&mesh->quads[i / 2], i % 2, bent), back;
        if (!sw_transform_invert(&drawn, &back)) continue;
        SwVec2 share = sw_transform_point(&back, point);
        if (share.x < -NEAR || share.y < -NEAR || share.x + share.y > 1 + NEAR) continue;
        SwTransform at_rest = half_of(&mesh->quads[i / 2], i % 2, mesh->places);
        *place = sw_transform_point(&at_rest, share);
        return true;
    }
    return false;
}
