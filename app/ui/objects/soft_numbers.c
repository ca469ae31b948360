#include "app/ui/objects/soft_numbers.h"

#include "app/ui/objects/soft_lists.h"
#include "core/base/containers.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/properties/soft_shape.h"

/* A row that names points, of the body itself or of a joint. */
typedef struct {
    SwText *holder;
    const SwProp *row;
    SwList *list;
} Naming;

struct SwSoftNumbers {
    SwProject *project;
    SwDocument *document;
    SwText *reference;
    SwProps props;
    Naming *namings; /* An stb_ds array. */
};

bool sw_soft_key_shapes(const char *key)
{
    return g_strv_contains(
        SW_KEYS("shape", "radius", "width", "height", "corner_cut", "points", "point_count"), key);
}

static void free_note(gpointer data)
{
    SwSoftNumbers *note = data;
    for (int i = 0; i < arrcount(note->namings); i++) {
        sw_text_unref(note->namings[i].holder);
        sw_list_unref(note->namings[i].list);
    }
    arrfree(note->namings);
    sw_props_clear(&note->props);
    sw_text_unref(note->reference);
    g_free(note);
}

static void on_changed(SwEditor *editor, const SwChange *change, GPtrArray *notes)
{
    if (change->kind == SW_CHANGE_HISTORY) g_ptr_array_set_size(notes, 0);
}

static GPtrArray *notes_of(SwEditor *editor)
{
    GPtrArray *notes = g_object_get_data(G_OBJECT(editor), "soft-numbers");
    if (notes) return notes;
    notes = g_ptr_array_new_with_free_func(free_note);
    g_object_set_data_full(G_OBJECT(editor), "soft-numbers", notes,
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect(editor, "changed", G_CALLBACK(on_changed), notes);
    return notes;
}

/* Fills `props` either way, for the caller to clear. */
static bool resolve(SwProject *project, SwDocument *document, const char *reference, SwProps *props)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) {
        sw_props_init(props, SW_GROUP);
        return false;
    }
    sw_chain_resolve(project, &placed.layers, props);
    sw_placed_clear(&placed);
    return props->kind == SW_SOFTBODY;
}

static void note_row(SwSoftNumbers *note, SwText *holder, const SwProps *props, const char *key)
{
    const SwProp *row = sw_props_find(props->kind, key);
    SwValue value = sw_prop_get(row, props);
    if (sw_list_count(value.list))
        arrput(note->namings,
               ((Naming){sw_text_ref(holder), row, sw_value_ref(row->type, value).list}));
}

static void note_joints(SwSoftNumbers *note, SwEditor *editor)
{
    SwWorld *world = sw_editor_world(editor);
    const SwObject *body = sw_editor_find_object(editor, note->reference->chars);
    for (SwObject *each = NULL; body && (each = sw_object_next(world, each, NULL));) {
        if (each->props.kind != SW_JOINT || !each->reference) continue;
        for (const char *const *key = SW_KEYS("points_a", "points_b"); *key; key++)
            if (sw_point_row_body(world, each, sw_props_find(SW_JOINT, *key)) == body)
                note_row(note, each->reference, &each->props, *key);
    }
}

const SwSoftNumbers *sw_soft_numbers_note(SwEditor *editor, SwDocument *document,
                                          const char *reference)
{
    GPtrArray *notes = notes_of(editor);
    for (guint i = 0; i < notes->len; i++) {
        const SwSoftNumbers *note = notes->pdata[i];
        if (note->document == document && sw_str_equal(note->reference->chars, reference))
            return note;
    }
    SwSoftNumbers *note = g_new(SwSoftNumbers, 1);
    *note = (SwSoftNumbers){sw_editor_project(editor), document, sw_text_new(reference)};
    if (!resolve(note->project, document, reference, &note->props)) {
        free_note(note);
        return NULL;
    }
    for (const char *const *key = SW_KEYS("springs", "pinned_points", "matched_points"); *key;
         key++)
        note_row(note, note->reference, &note->props, *key);
    if (document == sw_editor_scene(editor)) note_joints(note, editor);
    g_ptr_array_add(notes, note);
    return note;
}

static int corner_count(const SwSoftBody *body)
{
    return body->shape == SW_SOFT_POLYGON ? sw_list_count(body->collider.points) / 2 : 0;
}

/* The first follows the last. */
static SwVec2 corner(const SwSoftBody *body, int index)
{
    const SwValue *pair = &body->collider.points->items[index < corner_count(body) ? index * 2 : 0];
    return (SwVec2){pair[0].number, pair[1].number};
}

static double distance(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)); }

/* Corners have moved: a point keeps its edge, and its share of the way along it. */
static SwVec2 along_same_edge(const SwSoftBody *before, const SwSoftBody *after, SwVec2 point)
{
    SwVec2 carried = point;
    double least = INFINITY;
    for (int i = 0; i < corner_count(before); i++) {
        SwVec2 from = corner(before, i), to = corner(before, i + 1);
        if (sw_points_coincide(from, to)) continue;
        SwVec2 near = sw_segment_nearest(from, to, point);
        if (!(distance(near, point) < least)) continue;
        least = distance(near, point);
        carried =
            sw_vec2_along(corner(after, i), sw_vec2_sub(corner(after, i + 1), corner(after, i)),
                          distance(from, near) / distance(from, to));
    }
    return carried;
}

static SwBounds bounds_of(const SwSoftShape *shape)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < shape->count; i++) bounds = sw_bounds_with(bounds, shape->points[i]);
    return bounds;
}

static SwVec2 stretched(SwBounds from, SwBounds to, SwVec2 point)
{
    SwVec2 old_size = sw_vec2_sub(from.max, from.min), size = sw_vec2_sub(to.max, to.min);
    return (SwVec2){to.min.x + (point.x - from.min.x) / old_size.x * size.x,
                    to.min.y + (point.y - from.min.y) / old_size.y * size.y};
}

/* Both shapes are sound. One corner more or fewer leaves the others where they are. */
static void match_points(const SwSoftBody *before, const SwSoftShape *old_shape,
                         const SwSoftBody *after, const SwSoftShape *shape, int *numbers)
{
    bool are_polygons = corner_count(before) && corner_count(after);
    int added = abs(corner_count(after) - corner_count(before));
    SwBounds old_bounds = bounds_of(old_shape), bounds = bounds_of(shape);
    for (int i = 0; i < old_shape->count; i++) {
        SwVec2 point = old_shape->points[i];
        if (!are_polygons || added > 1)
            point = stretched(old_bounds, bounds, point);
        else if (!added)
            point = along_same_edge(before, after, point);
        numbers[i] = sw_points_nearest((SwPoints){shape->points, shape->count}, point);
    }
}

/* Springs whose ends now coincide, and what would be named twice, drop out. */
static SwData *renumbered(const Naming *naming, const int *numbers, int count)
{
    bool has_pairs = naming->row->type == SW_TYPE_POINTS;
    SwData *data = sw_data_list();
    for (int i = 0; i < naming->list->count; i += 1 + has_pairs) {
        int first = sw_soft_point(naming->list->items[i].number, count);
        int last = sw_soft_point(naming->list->items[i + has_pairs].number, count);
        if (first < 0 || last < 0 || (has_pairs && numbers[first] == numbers[last])) continue;
        if (sw_point_list_find(data, numbers[first], numbers[last]) < 0)
            sw_data_append(&data, has_pairs ? sw_data_pair(numbers[first], numbers[last])
                                            : sw_data_number(numbers[first]));
    }
    return data;
}

static bool is_same_shape(const SwSoftShape *a, const SwSoftShape *b)
{
    for (int i = 0; a->count == b->count && i < a->count; i++)
        if (!sw_points_coincide(a->points[i], b->points[i])) return false;
    return a->count == b->count;
}

static SwData *as_it_was(const SwProp *row, SwList *list)
{
    return sw_prop_write(row, (SwValue){.list = list}, NULL);
}

void sw_soft_numbers_follow(const SwSoftNumbers *noted)
{
    if (!noted) return;
    const SwSoftBody *before = &noted->props.softbody;
    SwProps now;
    if (resolve(noted->project, noted->document, noted->reference->chars, &now)) {
        SwSoftShape old_shape, shape;
        sw_soft_rest_shape(before, &old_shape);
        sw_soft_rest_shape(&now.softbody, &shape);
        bool is_same = is_same_shape(&old_shape, &shape);
        bool follows = !is_same && !old_shape.flaw && !shape.flaw;
        int numbers[SW_MAX_SOFT_POINTS] = {0};
        if (follows) match_points(before, &old_shape, &now.softbody, &shape, numbers);
        for (int i = 0; i < arrcount(noted->namings); i++) {
            const Naming *naming = &noted->namings[i];
            sw_edit_set_placed(noted->project, noted->document, naming->holder->chars,
                               naming->row->key,
                               follows ? renumbered(naming, numbers, old_shape.count)
                                       : as_it_was(naming->row, naming->list),
                               NULL);
        }
        const SwProp *start = sw_props_find(SW_SOFTBODY, "start_points");
        if (sw_list_count(before->start_points))
            sw_edit_set_placed(noted->project, noted->document, noted->reference->chars, start->key,
                               as_it_was(start, is_same ? before->start_points : NULL), NULL);
    }
    sw_props_clear(&now);
}
