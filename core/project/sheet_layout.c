#include "core/project/sheet_layout.h"

#include "core/base/containers.h"
#include "core/base/rounding.h"

static const char *const COLORS[] = {"green", "blue", "purple", "red", "amber", "gray", NULL};

char *sw_free_id(const SwData *map, const char *like)
{
    if (!sw_data_get(map, like)) return sw_strdup(like);
    const char *mark = strrchr(like, '_');
    bool is_numbered = mark && mark[1] && !mark[1 + strspn(mark + 1, "0123456789")];
    int stem = (int)(is_numbered ? (size_t)(mark - like) : strlen(like));
    long highest = 1;
    for (int i = 0; i < sw_data_count(map); i++) {
        const char *id = sw_data_key_at(map, i);
        if (strncmp(id, like, (size_t)stem) != 0 || id[stem] != '_') continue;
        long number = strtol(id + stem + 1, NULL, 10);
        if (number > highest && number < INT32_MAX) highest = number;
    }
    for (;;) {
        char *id = sw_format("%.*s_%ld", stem, like, ++highest);
        if (!sw_data_get(map, id)) return id;
        free(id);
    }
}

static bool read_pair(const SwData *list, int first, SwVec2 *pair)
{
    *pair = (SwVec2){sw_data_as_number(sw_data_at(list, first), NAN),
                     sw_data_as_number(sw_data_at(list, first + 1), NAN)};
    return fabs(pair->x) <= SW_FARTHEST_PLACE && fabs(pair->y) <= SW_FARTHEST_PLACE;
}

bool sw_place_read(const SwData *data, SwVec2 *place) { return read_pair(data, 0, place); }

static SwData *place_data(SwVec2 place)
{
    return sw_data_pair(sw_round(place.x), sw_round(place.y));
}

void sw_sheet_put_places(SwData **graph, const SwNodePlace *places, int count)
{
    if (!count) return;
    char *sheet = sw_node_sheet(places[0].id);
    SwData *layout = sw_data_ref(sw_data_get(sw_sheet_data(*graph, sheet), "layout"));
    for (int i = 0; i < count; i++)
        sw_data_put(&layout, sw_node_local_id(places[i].id), place_data(places[i].place));
    sw_sheet_put(graph, sheet, SW_KEYS("layout"), layout);
    free(sheet);
}

static const SwData *comments_of(const SwData *graph, const char *sheet)
{
    return sw_data_get(sw_sheet_data(graph, sheet), "comments");
}

SwComment *sw_sheet_comments(const SwData *graph, const char *sheet)
{
    const SwData *map = comments_of(graph, sheet);
    SwComment *comments = NULL;
    for (int i = 0; sw_data_is(map, SW_DATA_MAP) && i < map->count; i++) {
        const SwData *data = sw_data_at(map, i), *rect = sw_data_get(data, "rect");
        SwVec2 corner, size;
        if (!read_pair(rect, 0, &corner) || !read_pair(rect, 2, &size) || size.x < 0 || size.y < 0)
            continue;
        int color = sw_str_index(COLORS, sw_data_as_text(sw_data_get(data, "color"), ""));
        SwComment comment = {sw_data_key_at(map, i),
                             sw_data_as_text(sw_data_get(data, "text"), ""),
                             {corner, sw_vec2_add(corner, size)},
                             color < 0 ? SW_COMMENT_GREEN : (SwCommentColor)color};
        arrput(comments, comment);
    }
    return comments;
}

void sw_sheet_put_comment(SwData **graph, const char *sheet, const SwComment *comment)
{
    SwVec2 size = sw_vec2_sub(comment->bounds.max, comment->bounds.min);
    SwData *rect = place_data(comment->bounds.min);
    sw_data_append(&rect, sw_data_number(sw_round(size.x)));
    sw_data_append(&rect, sw_data_number(sw_round(size.y)));
    SwData *data = sw_data_ref(sw_data_get(comments_of(*graph, sheet), comment->id));
    sw_data_put(&data, "text", sw_data_text(comment->text));
    sw_data_put(&data, "rect", rect);
    sw_data_put(&data, "color", comment->color ? sw_data_text(COLORS[comment->color]) : NULL);
    sw_sheet_put(graph, sheet, SW_KEYS("comments", comment->id), data);
}

char *sw_sheet_add_comment(SwData **graph, const char *sheet, const SwComment *comment)
{
    char *id = sw_free_id(comments_of(*graph, sheet), comment->id);
    sw_sheet_put_comment(graph, sheet,
                         &(SwComment){id, comment->text, comment->bounds, comment->color});
    return id;
}

void sw_sheet_remove_comment(SwData **graph, const char *sheet, const char *id)
{
    sw_sheet_put(graph, sheet, SW_KEYS("comments", id), NULL);
}

/* Where a wire's route stands. `sheet` is the caller's. */
typedef struct {
    char *sheet;
    const char *keys[5];
} RouteKeys;

static RouteKeys route_keys(SwWire wire)
{
    const char *node = wire.to_port ? wire.to_node : wire.from_node;
    return (RouteKeys){sw_node_sheet(node),
                       {"routes", sw_node_local_id(node), wire.to_port ? "in" : "next",
                        wire.to_port ? wire.to_port : wire.from_port}};
}

SwVec2 *sw_wire_route(const SwData *graph, SwWire wire)
{
    RouteKeys at = route_keys(wire);
    const SwData *list = sw_data_get_in(sw_sheet_data(graph, at.sheet), at.keys);
    SwVec2 *points = NULL, point;
    for (int i = 0; i < sw_data_count(list); i++)
        if (sw_place_read(sw_data_at(list, i), &point)) arrput(points, point);
    free(at.sheet);
    return points;
}

void sw_wire_put_route(SwData **graph, SwWire wire, const SwVec2 *points, int count)
{
    RouteKeys at = route_keys(wire);
    SwData *list = NULL;
    for (int i = 0; i < count; i++) sw_data_append(&list, place_data(points[i]));
    if (list || sw_data_get_in(sw_sheet_data(*graph, at.sheet), at.keys))
        sw_sheet_put(graph, at.sheet, at.keys, list);
    free(at.sheet);
}

static void prune_side(SwData **graph, const char *sheet, const SwData *before, const char *node,
                       const char *side)
{
    const SwData *routes = sw_data_get_in(before, SW_KEYS("routes", node, side));
    for (int i = 0; sw_data_is(routes, SW_DATA_MAP) && i < routes->count; i++) {
        const char *key = sw_data_key_at(routes, i);
        const SwData *wire = sw_data_get_in(before, SW_KEYS("nodes", node, side, key));
        if (!sw_data_is(sw_str_equal(side, "in") ? sw_data_get(wire, "from") : wire, SW_DATA_TEXT))
            sw_sheet_put(graph, sheet, SW_KEYS("routes", node, side, key), NULL);
    }
}

void sw_sheet_prune_routes(SwData **graph, const char *sheet)
{
    SwData *before = sw_data_ref(sw_sheet_data(*graph, sheet));
    const SwData *routes = sw_data_get(before, "routes");
    for (int i = 0; sw_data_is(routes, SW_DATA_MAP) && i < routes->count; i++) {
        prune_side(graph, sheet, before, sw_data_key_at(routes, i), "in");
        prune_side(graph, sheet, before, sw_data_key_at(routes, i), "next");
    }
    sw_data_unref(before);
}
