#include "core/properties/soft_shape.h"

#include "core/base/hash.h"

/* Pieces of edges that differ by less than this share are equally long. */
#define TIE 1e-9

double sw_points_area(SwPoints run)
{
    double twice = 0;
    for (int i = 2; i < run.count; i++)
        twice += sw_vec2_cross(sw_vec2_sub(run.points[i - 1], run.points[0]),
                               sw_vec2_sub(run.points[i], run.points[0]));
    return twice / 2;
}

int sw_points_nearest(SwPoints run, SwVec2 to)
{
    int nearest = -1;
    double least = INFINITY;
    for (int i = 0; i < run.count; i++) {
        SwVec2 way = sw_vec2_sub(run.points[i], to);
        if (nearest >= 0 && !(sw_vec2_dot(way, way) < least)) continue;
        nearest = i;
        least = sw_vec2_dot(way, way);
    }
    return nearest;
}

static SwVec2 listed_point(const SwList *list, int index)
{
    const SwValue *pair = &list->items[(ptrdiff_t)index * 2];
    return (SwVec2){pair[0].number, pair[1].number};
}

static void add_corner(SwSoftShape *shape, SwVec2 corner)
{
    if (shape->count && sw_points_coincide(shape->points[shape->count - 1], corner)) return;
    if (shape->count == SW_MAX_SOFT_POINTS)
        shape->flaw = SW_FLAW_TOO_MANY_POINTS;
    else
        shape->points[shape->count++] = corner;
}

static void add_circle(SwSoftShape *shape, double radius, int count)
{
    for (int i = 0; i < count; i++) {
        SwSinCos turn = sw_sin_cos(360.0 * i / count);
        add_corner(shape, (SwVec2){radius * turn.cos, radius * turn.sin});
    }
}

static void add_box(SwSoftShape *shape, const SwSoftBody *body)
{
    double x = body->collider.width / 2, y = body->collider.height / 2;
    double cut = body->corner_cut * 2 * sw_min(x, y);
    const SwVec2 corners[] = {{cut - x, -y}, {x - cut, -y}, {x, cut - y},  {x, y - cut},
                              {x - cut, y},  {cut - x, y},  {-x, y - cut}, {-x, cut - y}};
    for (int i = 0; i < SW_COUNT(corners); i++) add_corner(shape, corners[i]);
}

static SwPoints points_of(const SwSoftShape *shape)
{
    return (SwPoints){shape->points, shape->count};
}

/* The first point stays the first. */
static void wind_clockwise(SwSoftShape *shape)
{
    if (sw_points_area(points_of(shape)) >= 0) return;
    for (int i = 1, j = shape->count - 1; i < j; i++, j--) {
        SwVec2 point = shape->points[i];
        shape->points[i] = shape->points[j];
        shape->points[j] = point;
    }
}

static SwFlaw flaw_of(const SwSoftShape *shape)
{
    SwPoints run = points_of(shape);
    SwOutline *outline = sw_outline_new(&run, 1, true);
    SwFlaw flaw = outline->flaw;
    SwVec2 size = sw_vec2_sub(outline->bounds.max, outline->bounds.min);
    sw_outline_free(outline);
    if (flaw) return flaw;
    return fabs(sw_points_area(run)) <= 2 * SW_TOUCH * sw_max(size.x, size.y) ? SW_FLAW_FLAT
                                                                              : SW_FLAW_NONE;
}

/* Divides the edges with the longest pieces once more, until there are enough points and no piece
 * is twice as long as it would be on a circle. Equal edges are divided alike, so that what is
 * symmetric stays so. */
static void count_pieces(const double *lengths, int edges, int wanted, int *pieces)
{
    double perimeter = 0;
    for (int i = 0; i < edges; i++) {
        perimeter += lengths[i];
        pieces[i] = 1;
    }
    for (int count = edges; count < SW_MAX_SOFT_POINTS;) {
        double longest = 0;
        for (int i = 0; i < edges; i++) longest = sw_max(longest, lengths[i] / pieces[i]);
        if (count >= wanted && longest <= 2 * perimeter / wanted) return;
        for (int i = 0; i < edges && count < SW_MAX_SOFT_POINTS; i++) {
            if (lengths[i] / pieces[i] < longest * (1 - TIE)) continue;
            pieces[i]++;
            count++;
        }
    }
}

static void divide_edges(SwSoftShape *shape, int wanted)
{
    const SwSoftShape corners = *shape;
    SwVec2 edges[SW_MAX_SOFT_POINTS];
    double lengths[SW_MAX_SOFT_POINTS] = {0};
    int pieces[SW_MAX_SOFT_POINTS] = {0};
    for (int i = 0; i < corners.count; i++) {
        edges[i] = sw_vec2_sub(corners.points[(i + 1) % corners.count], corners.points[i]);
        lengths[i] = sw_vec2_length(edges[i]);
    }
    count_pieces(lengths, corners.count, wanted, pieces);
    shape->count = 0;
    for (int i = 0; i < corners.count; i++)
        for (int j = 0; j < pieces[i]; j++)
            shape->points[shape->count++] =
                sw_vec2_along(corners.points[i], edges[i], (double)j / pieces[i]);
}

void sw_soft_rest_shape(const SwSoftBody *body, SwSoftShape *shape)
{
    int wanted = (int)sw_min(sw_max(body->point_count, SW_MIN_SOFT_POINTS), SW_MAX_SOFT_POINTS);
    shape->flaw = SW_FLAW_NONE;
    shape->count = 0;
    if (body->shape == SW_SOFT_CIRCLE)
        add_circle(shape, body->collider.radius, wanted);
    else if (body->shape == SW_SOFT_BOX)
        add_box(shape, body);
    else
        for (int i = 0; i < sw_list_count(body->collider.points) / 2; i++)
            add_corner(shape, listed_point(body->collider.points, i));
    if (shape->count > 1 && sw_points_coincide(shape->points[0], shape->points[shape->count - 1]))
        shape->count--;
    if (!shape->flaw) shape->flaw = flaw_of(shape);
    if (shape->flaw) return;
    wind_clockwise(shape);
    divide_edges(shape, wanted);
}

uint64_t sw_soft_rest_shape_hash(const SwSoftBody *body)
{
    const SwCollider *rows = &body->collider;
    const double numbers[] = {body->shape,  body->point_count, body->corner_cut,
                              rows->radius, rows->width,       rows->height};
    uint64_t hash = sw_value_hash(SW_HASH_START, SW_TYPE_POINTS, (SwValue){.list = rows->points});
    for (size_t i = 0; i < SW_COUNT(numbers); i++) hash = sw_hash_number(hash, numbers[i]);
    return hash;
}

bool sw_soft_take_start(const SwSoftBody *body, SwSoftShape *shape)
{
    if (shape->flaw || sw_list_count(body->start_points) != 2 * shape->count) return false;
    SwSoftShape start = {.count = shape->count};
    for (int i = 0; i < start.count; i++) start.points[i] = listed_point(body->start_points, i);
    if (flaw_of(&start) || sw_points_area(points_of(&start)) < 0) return false;
    *shape = start;
    return true;
}

void sw_soft_start_shape(const SwSoftBody *body, SwSoftShape *shape)
{
    sw_soft_rest_shape(body, shape);
    sw_soft_take_start(body, shape);
}

int sw_soft_marks(const SwList *numbers, int count, bool *marks)
{
    int marked = 0;
    for (int i = 0; i < count; i++) marks[i] = false;
    for (int i = 0; i < sw_list_count(numbers); i++) {
        int point = sw_soft_point(numbers->items[i].number, count);
        if (point < 0 || marks[point]) continue;
        marks[point] = true;
        marked++;
    }
    return marked;
}

bool sw_soft_listed_spring(const SwSoftBody *body, int index, int count, int ends[2])
{
    SwVec2 numbers = listed_point(body->springs, index);
    ends[0] = sw_soft_point(numbers.x, count);
    ends[1] = sw_soft_point(numbers.y, count);
    return ends[0] >= 0 && ends[1] >= 0 && ends[0] != ends[1];
}
