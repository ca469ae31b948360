#include "core/import/tiled/shapes.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/base/rounding.h"
#include "core/properties/outline.h"
#include "core/properties/property.h"

enum { CORNER_BYTES = 160 }; /* The memory of one, which a template may repeat very often. */

SwTiledShape sw_tiled_shape(SwTiledPart object)
{
    if (sw_tiled_has(object, "polygon")) return SW_TILED_POLYGON;
    if (sw_tiled_has(object, "polyline")) return SW_TILED_POLYLINE;
    if (sw_tiled_flag(object, "ellipse", false)) return SW_TILED_ELLIPSE;
    if (sw_tiled_flag(object, "capsule", false)) return SW_TILED_CAPSULE;
    SwVec2 size = sw_tiled_size(object);
    bool is_point = sw_tiled_flag(object, "point", false) || (size.x == 0 && size.y == 0);
    return is_point ? SW_TILED_POINT : SW_TILED_RECTANGLE;
}

SwVec2 sw_tiled_size(SwTiledPart object)
{
    double width = sw_tiled_within(object, "width", 0, 0, SW_TILED_REACH);
    return (SwVec2){width, sw_tiled_within(object, "height", 0, 0, SW_TILED_REACH)};
}

static const char *read_coordinate(const char *text, double *number)
{
    text = sw_number_read(text, number);
    return text && fabs(*number) <= SW_TILED_REACH ? text : NULL;
}

/* These two stop one past the limit on corners, which makes the outline flawed. */
static SwVec2 *spelled_points(SwTiledPart object, const char *text)
{
    static const char SPACE[] = " \t\r\n";
    SwVec2 *points = NULL;
    for (text += strspn(text, SPACE); *text && arrcount(points) <= SW_MAX_POINTS;
         text += strspn(text, SPACE)) {
        SwVec2 point;
        text = read_coordinate(text, &point.x);
        text = text && *text == ',' ? read_coordinate(text + 1, &point.y) : NULL;
        if (!text) {
            sw_tiled_refuse(object, SW_ERROR_SYNTAX, "\"points\": expected x,y as point %d",
                            arrcount(points) + 1);
            break;
        }
        arrput(points, point);
    }
    return points;
}

static SwVec2 *given_points(SwTiledPart object, const char *key)
{
    const char *text = sw_data_as_text(sw_data_get(object.data, key), NULL);
    if (text) return spelled_points(object, text);
    SwVec2 *points = NULL;
    for (int i = 0; i < sw_tiled_count(object, key) && i <= SW_MAX_POINTS; i++)
        arrput(points, sw_tiled_point(sw_tiled_item(object, key, i), "x", "y"));
    return points;
}

/* A box whose corners are quarters of an ellipse with these radii. Its sides stray from the curve
 * by less than a quarter of a pixel up to a radius of 200. */
static SwVec2 *rounded_box(SwVec2 size, SwVec2 radii)
{
    double radius = sw_max(radii.x, radii.y);
    int steps = radius <= 12 ? 4 : radius <= 48 ? 8 : 16;
    SwVec2 *points = NULL;
    for (int quarter = 0; quarter < 4; quarter++) {
        SwVec2 center = {quarter == 0 || quarter == 3 ? size.x - radii.x : radii.x,
                         quarter < 2 ? size.y - radii.y : radii.y};
        for (int i = 0; i <= steps; i++) {
            SwSinCos turn = sw_sin_cos(90.0 * (quarter + (double)i / steps));
            SwVec2 point = {center.x + radii.x * turn.cos, center.y + radii.y * turn.sin};
            bool repeats = points && (sw_points_coincide(point, arrlast(points)) ||
                                      sw_points_coincide(point, points[0]));
            if (!repeats) arrput(points, point);
        }
    }
    return points;
}

static SwVec2 *corners_of(SwTiledPart object, SwTiledShape shape)
{
    if (shape == SW_TILED_POLYGON) return given_points(object, "polygon");
    if (shape == SW_TILED_POLYLINE) return given_points(object, "polyline");
    SwVec2 size = sw_tiled_size(object), *points = NULL;
    double radius = sw_min(size.x, size.y) / 2;
    if (shape == SW_TILED_ELLIPSE) return rounded_box(size, sw_vec2_scale(size, 0.5));
    if (shape == SW_TILED_CAPSULE) return rounded_box(size, (SwVec2){radius, radius});
    for (int i = 0; i < 4; i++)
        arrput(points, ((SwVec2){size.x * (i == 1 || i == 2), size.y * (i > 1)}));
    return points;
}

/* Tiled itself writes no more than six digits. */
static double tidy(double number) { return sw_round(number * 1e4) / 1e4; }

static SwVec2 *placed_corners(SwTiledPart object, SwTiledShape shape, SwVec2 origin, double degrees)
{
    SwVec2 *points = corners_of(object, shape);
    SwTransform place = sw_transform_make(origin, degrees, (SwVec2){1, 1});
    for (int i = 0; i < arrcount(points); i++) {
        SwVec2 point = sw_transform_point(&place, points[i]);
        points[i] = (SwVec2){tidy(point.x), tidy(point.y)};
    }
    sw_draft_spend(object.draft, object.file, (uint64_t)arrcount(points) * CORNER_BYTES);
    return points;
}

static SwFlaw flaw_of(const SwVec2 *points, bool is_closed)
{
    if (arrcount(points) < (is_closed ? 3 : 2)) return SW_FLAW_FLAT;
    if (arrcount(points) > SW_MAX_POINTS) return SW_FLAW_TOO_MANY_CORNERS;
    SwOutline *outline = sw_outline_new(&(SwPoints){points, arrcount(points)}, 1, is_closed);
    SwFlaw flaw = outline->flaw;
    sw_outline_free(outline);
    return flaw;
}

static SwData *list_of(const SwVec2 *points)
{
    SwData *list = sw_data_list();
    for (int i = 0; i < arrcount(points); i++)
        sw_data_append(&list, sw_data_pair(points[i].x, points[i].y));
    return list;
}

static SwData *new_collider(const char *id, const char *shape)
{
    SwData *collider = sw_draft_object("collider", id, NULL);
    sw_data_put(&collider, "shape", sw_data_text(shape));
    return collider;
}

static SwData *outlined_collider(SwTiledPart object, SwTiledShape shape, const char *id)
{
    SwVec2 *points = placed_corners(object, shape, (SwVec2){0}, 0);
    bool is_closed = shape != SW_TILED_POLYLINE;
    SwFlaw flaw = flaw_of(points, is_closed), first_flaw = flaw;
    if (flaw && is_closed && points) {
        SwVec2 start = points[0];
        arrput(points, start);
        is_closed = false;
        flaw = flaw_of(points, is_closed);
    }
    if (first_flaw)
        sw_tiled_warn(object, "a shape %s: %s", flaw ? "gets no collider" : "becomes a line",
                      sw_flaw_text(first_flaw));
    SwData *collider = flaw ? NULL : new_collider(id, is_closed ? "polygon" : "line");
    if (collider) sw_data_put(&collider, "points", list_of(points));
    arrfree(points);
    return collider;
}

SwData *sw_tiled_collider(SwTiledPart object, const char *id)
{
    SwTiledShape shape = sw_tiled_shape(object);
    if (shape == SW_TILED_POINT) return NULL;
    SwVec2 size = sw_tiled_size(object);
    bool is_circle = shape == SW_TILED_ELLIPSE && size.x == size.y;
    bool is_ready_made = is_circle || shape == SW_TILED_RECTANGLE || shape == SW_TILED_CAPSULE;
    if (!is_ready_made || size.x == 0 || size.y == 0) return outlined_collider(object, shape, id);
    SwData *collider = new_collider(id, is_circle                   ? "circle"
                                        : shape == SW_TILED_CAPSULE ? "capsule"
                                                                    : "box");
    sw_data_put(&collider, "x", sw_data_number(size.x / 2));
    sw_data_put(&collider, "y", sw_data_number(size.y / 2));
    if (is_circle) {
        sw_data_put(&collider, "radius", sw_data_number(size.x / 2));
    } else {
        sw_data_put(&collider, "width", sw_data_number(size.x));
        sw_data_put(&collider, "height", sw_data_number(size.y));
    }
    return collider;
}

/* NULL when it can be an outline. */
static const char *outline_fault(SwTiledPart object, SwTiledShape shape, const SwVec2 *points)
{
    if (sw_tiled_has(object, "template")) return "it comes from a template";
    if (shape == SW_TILED_POINT) return "it is a point";
    if (shape == SW_TILED_POLYLINE && points && !sw_points_coincide(points[0], arrlast(points)))
        return "it is an open line, and tiles collide with areas";
    SwFlaw flaw = flaw_of(points, true);
    return flaw ? sw_flaw_text(flaw) : NULL;
}

SwData *sw_tiled_outline(SwTiledPart object)
{
    SwTiledShape shape = sw_tiled_shape(object);
    SwVec2 origin = sw_tiled_point(object, "x", "y");
    SwVec2 *points = placed_corners(object, shape, origin, sw_tiled_number(object, "rotation", 0));
    const char *fault = outline_fault(object, shape, points);
    if (fault) sw_tiled_warn(object, "a tile's collision shape is left out: %s", fault);
    SwData *outline = fault ? NULL : list_of(points);
    arrfree(points);
    return outline;
}

SwData *sw_tiled_path(SwTiledPart object, const char *id, const char *name)
{
    SwTiledShape shape = sw_tiled_shape(object);
    if (shape != SW_TILED_POLYGON && shape != SW_TILED_POLYLINE) return NULL;
    SwVec2 *points = placed_corners(object, shape, (SwVec2){0}, 0);
    SwData *path = flaw_of(points, false) ? NULL : sw_draft_object("path", id, name);
    if (path) {
        sw_data_put(&path, "points", list_of(points));
        sw_tiled_put_flag(&path, "closed", shape == SW_TILED_POLYGON, false);
    }
    arrfree(points);
    return path;
}
