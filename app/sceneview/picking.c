#include "app/sceneview/picking.h"

#include "app/sceneview/motion_symbols.h"
#include "app/sceneview/physics_symbols.h"
#include "app/ui/objects/object_switches.h"
#include "core/base/containers.h"
#include "core/properties/tilemap.h"
#include "runtime/collision/collisions.h"
#include "runtime/render/joint_paint.h"

static const double OUTLINE_REACH = 3; /* Points. */
enum { LEAST_SOLID_ALPHA = 24 };

struct SwPickedPicture {
    SwDocument *key;
    uint64_t version;
    uint8_t *alpha; /* NULL when it cannot be decoded. */
};

void sw_picking_clear(SwStage *stage)
{
    for (int i = 0; i < (int)hmlen(stage->pictures); i++) free(stage->pictures[i].alpha);
    hmfree(stage->pictures);
}

static const uint8_t *alpha_of(SwStage *stage, SwDocument *picture)
{
    struct SwPickedPicture *known = hmgetp_null(stage->pictures, picture);
    if (known && known->version == picture->version) return known->alpha;
    if (known) free(known->alpha);
    struct SwPickedPicture fresh = {picture, picture->version, NULL};
    SwPixels pixels;
    if (sw_picture_decode(picture->path, &picture->bytes, &pixels, NULL)) {
        size_t count = (size_t)pixels.width * (size_t)pixels.height;
        for (size_t i = 0; i < count; i++) pixels.rgba[i] = pixels.rgba[i * 4 + 3];
        fresh.alpha = sw_realloc(pixels.rgba, count);
    }
    hmputs(stage->pictures, fresh);
    return fresh.alpha;
}

static bool is_solid_at(SwStage *stage, const SwFrame *frame, SwVec2 texel)
{
    const uint8_t *alpha = frame->picture ? alpha_of(stage, frame->picture) : NULL;
    if (!alpha) return true;
    size_t x = (size_t)CLAMP(texel.x, 0, frame->picture_width - 1);
    size_t y = (size_t)CLAMP(texel.y, 0, frame->picture_height - 1);
    return alpha[y * (size_t)frame->picture_width + x] >= LEAST_SOLID_ALPHA;
}

static void add_hit(SwStage *stage, SwObject *object)
{
    if (!sw_object_is_locked(stage->editor, object)) arrput(stage->hits, object->id);
}

/* The references of the placements that a pick looks into. */
static GHashTable *entered_placements(SwStage *stage, SwReach reach)
{
    GHashTable *entered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++) {
        const char *selected = sw_editor_selected(stage->editor, i);
        for (const char *slash = selected; (slash = strchr(slash, '/')); slash++)
            g_hash_table_add(entered, g_strndup(selected, (gsize)(slash - selected)));
        if (reach == SW_REACH_SELECTED) g_hash_table_add(entered, g_strdup(selected));
    }
    return entered;
}

/* The outermost placement around it that is not entered, or else itself. */
static SwObject *within_reach(SwWorld *world, SwObject *object, GHashTable *entered)
{
    const char *reference = sw_text_chars(object->reference);
    for (const char *slash = reference; (slash = strchr(slash, '/')); slash++) {
        g_autofree char *start = g_strndup(reference, (gsize)(slash - reference));
        SwObject *placement = sw_world_find_reference(world, start);
        if (placement && !g_hash_table_contains(entered, start)) return placement;
    }
    return object;
}

static int settle_hits(SwStage *stage, SwReach reach)
{
    g_autoptr(GHashTable) entered = entered_placements(stage, reach);
    for (int i = 0; reach != SW_REACH_ALL && i < arrcount(stage->hits); i++)
        stage->hits[i] =
            within_reach(sw_editor_world(stage->editor), sw_pick_hit(stage, i), entered)->id;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    int kept = 0;
    for (int i = 0; i < arrcount(stage->hits); i++)
        if (g_hash_table_add(seen, sw_pick_hit(stage, i))) stage->hits[kept++] = stage->hits[i];
    if (kept) arrsetlen(stage->hits, (size_t)kept);
    return kept;
}

static bool has_tile_at(SwStage *stage, const SwDrawItem *item, SwVec2 point, bool must_be_solid)
{
    SwVec2 texel;
    const SwFrame *frame = sw_draw_list_tile_at(&stage->sprites, item, point, &texel);
    if (!frame || !must_be_solid) return frame;
    return sw_bounds_contain(sw_frame_bounds(frame), (SwBounds){texel, texel}) &&
           is_solid_at(stage, frame, texel);
}

static bool is_near_cord(SwStage *stage, const SwDrawItem *item, SwVec2 point)
{
    SwVec2 in_layer = sw_vec2_scale(sw_vec2_sub(point, item->layer.shift), 1 / item->layer.scale);
    double distance =
        sw_drawn_joint_distance(sw_editor_world(stage->editor), item->object, in_layer);
    return distance * item->layer.scale * stage->view.zoom <= OUTLINE_REACH;
}

static void add_sprites_at(SwStage *stage, SwVec2 point, bool must_be_solid)
{
    for (int i = arrcount(stage->sprites.items) - 1; i >= 0; i--) {
        const SwDrawItem *item = &stage->sprites.items[i];
        if (item->object->props.kind == SW_PARTICLES) continue; /* Its icon stands for it. */
        if (item->object->props.kind == SW_TILEMAP) {
            if (has_tile_at(stage, item, point, must_be_solid)) add_hit(stage, item->object);
            continue;
        }
        if (item->object->props.kind == SW_JOINT) {
            if (is_near_cord(stage, item, point)) add_hit(stage, item->object);
            continue;
        }
        SwVec2 unit;
        if (!sw_draw_list_unit_at(&stage->sprites, item, point, &unit)) continue;
        if (!must_be_solid || is_solid_at(stage, item->frame, sw_draw_item_texel(item, unit)))
            add_hit(stage, item->object);
    }
}

static bool is_near_outline(const SwShape *shape, SwVec2 point, double reach)
{
    for (int r = 0; r < sw_shape_run_count(shape); r++) {
        SwShapeRun run = sw_shape_run(shape, r);
        double least = INFINITY;
        for (int i = 0; i < run.count; i++) {
            int next = i + 1 < run.count ? i + 1 : run.is_closed ? 0 : i;
            SwVec2 from = sw_shape_run_point(shape, r, i);
            SwVec2 nearest =
                next == i ? from
                          : sw_segment_nearest(from, sw_shape_run_point(shape, r, next), point);
            least = fmin(least, sw_vec2_length(sw_vec2_sub(nearest, point)));
        }
        if (fabs(least - run.radius) <= reach) return true;
    }
    return false;
}

static bool is_near_inside(const SwShape *shape, SwVec2 point, double reach)
{
    SwPiece dot;
    sw_piece_init(&dot, &point, 1, reach);
    SwPieceWalk walk;
    sw_piece_walk_begin(&walk, shape, sw_piece_bounds(&dot));
    for (const SwPiece *piece; (piece = sw_piece_walk_next(&walk));)
        if (sw_piece_gap(&dot, (SwVec2){0, 0}, piece).distance <= 0) return true;
    return false;
}

static void add_colliders(SwStage *stage, SwVec2 place,
                          bool (*is_hit)(const SwShape *, SwVec2, double))
{
    SwWorld *world = sw_editor_world(stage->editor);
    for (int i = arrcount(stage->colliders) - 1; i >= 0; i--) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        SwView view = sw_stage_view_of(stage, collider);
        if (is_hit(sw_collider_shape(world, collider), sw_view_to_world(&view, place),
                   OUTLINE_REACH / view.zoom))
            add_hit(stage, collider);
    }
}

static void gather(SwStage *stage, SwWorld *world, SwBounds area)
{
    sw_stage_place_icons(stage);
    sw_draw_list_build(&stage->sprites, world, area);
    sw_stage_find_colliders(stage, area);
}

int sw_pick(SwStage *stage, SwVec2 place)
{
    return sw_pick_reaching(stage, place, SW_REACH_ENTERED);
}

int sw_pick_reaching(SwStage *stage, SwVec2 place, SwReach depth)
{
    SwWorld *world = sw_editor_world(stage->editor);
    arrclear(stage->hits);
    if (!world) return 0;
    SwVec2 point = sw_view_to_world(&stage->view, place);
    double reach = OUTLINE_REACH / stage->view.zoom;
    gather(stage, world, sw_bounds_grown((SwBounds){point, point}, reach));
    for (int i = arrcount(stage->icons) - 1; i >= 0; i--) {
        SwVec2 away = sw_vec2_sub(place, stage->icons[i].centre);
        if (fmax(fabs(away.x), fabs(away.y)) < SW_ICON_ROOM / 2.0)
            add_hit(stage, stage->icons[i].object);
    }
    int count = sw_stage_find_near(stage, (SwBounds){point, point},
                                   1U << SW_JOINT | 1U << SW_RAY | 1U << SW_PATH);
    for (int i = 0; i < count; i++)
        if (sw_physics_symbol_is_at(stage, stage->near[i], place) ||
            sw_path_symbol_is_at(stage, stage->near[i], place))
            add_hit(stage, stage->near[i]);
    add_colliders(stage, place, is_near_outline);
    add_sprites_at(stage, point, true);
    add_colliders(stage, place, is_near_inside);
    add_sprites_at(stage, point, false);
    return settle_hits(stage, depth);
}

static void add_part(SwStage *stage, SwWorld *world, SwObject *part)
{
    if (sw_object_owner(world, part)->props.kind != SW_SPRITE) add_hit(stage, part);
}

/* A band is drawn over a level to take what stands in it, so it takes only a whole tilemap. */
static bool is_taken_by_band(const SwDrawItem *item, SwBounds area)
{
    const SwObject *object = item->object;
    /* Their icons stand for these, whose boxes are mostly empty. */
    if (object->props.kind == SW_PARTICLES || object->props.kind == SW_JOINT) return false;
    SwBounds box = sw_transform_bounds(&item->quad, (SwBounds){{0, 0}, {1, 1}});
    if (object->props.kind != SW_TILEMAP)
        return sw_bounds_meet(box, area) && !sw_bounds_contain(box, area);
    SwBounds own =
        sw_tilemap_range_bounds(&object->props.tilemap, sw_cells_tight_range(object->cells));
    return !sw_bounds_is_empty(own) &&
           sw_bounds_contain(area, sw_transform_bounds(&item->quad, own));
}

int sw_pick_within(SwStage *stage, SwBounds band)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwBounds area = {sw_view_to_world(&stage->view, band.min),
                     sw_view_to_world(&stage->view, band.max)};
    arrclear(stage->hits);
    gather(stage, world, area);
    for (int i = 0; i < arrcount(stage->sprites.items); i++) {
        const SwDrawItem *item = &stage->sprites.items[i];
        if (is_taken_by_band(item, area)) add_hit(stage, item->object);
    }
    for (int i = 0; i < arrcount(stage->colliders); i++) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        if (!sw_bounds_contain(sw_stage_extent(stage, collider), area))
            add_part(stage, world, collider);
    }
    for (int i = 0; i < arrcount(stage->icons); i++)
        if (sw_bounds_contain(band, (SwBounds){stage->icons[i].centre, stage->icons[i].centre}))
            add_part(stage, world, stage->icons[i].object);
    return settle_hits(stage, SW_REACH_ENTERED);
}

SwObject *sw_pick_hit(SwStage *stage, int index)
{
    return sw_world_object(sw_editor_world(stage->editor), stage->hits[index]);
}
