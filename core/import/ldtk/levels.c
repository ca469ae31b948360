/* A level's scene, from the back: its background, its own variables, and a group for each layer. */
#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/import/classes.h"
#include "core/import/ldtk/ldtk.h"

enum { MAX_LEVEL_SIDE = 1000 * 1000 * 1000 };
#define SMALLEST_LAYER_SCALE 0.01

static SwData *backdrop(const char *id, const char *name, SwVec2 size)
{
    SwData *sprite = sw_draft_object("sprite", id, name);
    sw_ldtk_put_number(&sprite, "width", size.x);
    sw_ldtk_put_number(&sprite, "height", size.y);
    sw_ldtk_put_number(&sprite, "pivot_x", 0);
    sw_ldtk_put_number(&sprite, "pivot_y", 0);
    return sprite;
}

static SwData *repeated_backdrop(const SwData *level, const SwDraftFile *picture, SwVec2 size)
{
    SwData *sprite = backdrop("picture", "Picture", (SwVec2){picture->width, picture->height});
    sw_data_put(&sprite, "picture", sw_data_text(picture->path));
    sw_ldtk_put_number(&sprite, "x",
                       (size.x - picture->width) * sw_ldtk_share(level, "bgPivotX", 0.5));
    sw_ldtk_put_number(&sprite, "y",
                       (size.y - picture->height) * sw_ldtk_share(level, "bgPivotY", 0.5));
    sw_data_put(&sprite, "repeat_x", sw_data_bool(true));
    sw_data_put(&sprite, "repeat_y", sw_data_bool(true));
    return sprite;
}

/* LDtk has worked out the part that shows and its scale, whichever way it was told to fit it. */
static SwData *fitted_backdrop(SwLdtk *ldtk, const SwData *fit, SwDraftFile *picture)
{
    SwLdtkRect part = {0, 0, picture->width, picture->height};
    SwVec2 corner = {0}, scale = {1, 1};
    if (fit) {
        part = sw_ldtk_rect_of(sw_data_get(fit, "cropRect"));
        corner = sw_ldtk_pair(ldtk, fit, "topLeftPx");
        scale = sw_ldtk_pair(ldtk, fit, "scale");
    }
    /* Its rounding leaves some a hair below zero. */
    part.x = sw_max(0, part.x);
    part.y = sw_max(0, part.y);
    if (!sw_ldtk_clip(picture, &part) || scale.x <= 0 || scale.y <= 0) {
        sw_ldtk_warn(ldtk, fit, "a background picture is left out, since none of it shows");
        return NULL;
    }
    const char *asset = picture->path;
    if (part.width < picture->width || part.height < picture->height) {
        const char *name =
            sw_draft_text(ldtk->draft, "level_%d", sw_ldtk_uid(ldtk, ldtk->level->data, "uid"));
        asset = sw_draft_add_frame(ldtk->draft, picture, name,
                                   sw_draft_rect(part.x, part.y, part.width, part.height));
    }
    SwData *sprite =
        backdrop("picture", "Picture", (SwVec2){part.width * scale.x, part.height * scale.y});
    sw_data_put(&sprite, "picture", sw_data_text(asset));
    sw_ldtk_put_number(&sprite, "x", corner.x);
    sw_ldtk_put_number(&sprite, "y", corner.y);
    return sprite;
}

static SwData *background_picture(SwLdtk *ldtk, SwVec2 size)
{
    const SwData *level = ldtk->level->data;
    const char *written = sw_ldtk_text(level, "bgRelPath", NULL);
    if (!written) return NULL;
    SwError err;
    SwDraftFile *picture =
        sw_ldtk_picture(ldtk, sw_draft_text(ldtk->draft, "background %s", written), written, &err);
    if (!picture) {
        sw_ldtk_warn(ldtk, sw_data_get(level, "bgRelPath"), "the background %s is left out: %s",
                     written, err.cause);
        return NULL;
    }
    return sw_str_equal(sw_ldtk_text(level, "bgPos", ""), "Repeat")
               ? repeated_backdrop(level, picture, size)
               : fitted_backdrop(ldtk, sw_ldtk_get(level, "__bgPos"), picture);
}

static SwData *background(SwLdtk *ldtk, SwVec2 size)
{
    const SwData *level = ldtk->level->data;
    SwData *sprite = backdrop("background", "Background", size);
    SwColor color = sw_ldtk_get(level, "__bgColor") ? sw_ldtk_color(level, "__bgColor")
                                                    : sw_ldtk_color(ldtk->root, "bgColor");
    sw_data_put(&sprite, "color", sw_data_text(sw_color_print(color).text));
    sw_draft_add_child(&sprite, background_picture(ldtk, size));
    return sprite;
}

typedef struct {
    SwDraft *draft;
    SwDraftFile *graph;
    SwData *values;
} Facts;

/* Takes `value`. */
static void add_fact(Facts *facts, const char *name, const char *type, const char *help,
                     SwData *value)
{
    SwData *declaration = sw_ldtk_declaration(type, value->kind == SW_DATA_LIST);
    sw_data_put(&declaration, "help", sw_data_text(help));
    sw_data_put(&facts->values, sw_class_declare(facts->draft, facts->graph, name, declaration),
                value);
}

static void add_neighbours(SwLdtk *ldtk, Facts *facts)
{
    const SwData *neighbours = sw_ldtk_list(ldtk, ldtk->level->data, "__neighbours");
    SwData *scenes = sw_data_list(), *sides = sw_data_list();
    for (int i = 0; i < sw_data_count(neighbours); i++) {
        const SwData *neighbour = sw_data_at(neighbours, i);
        const SwLdtkLevel *level =
            shget(ldtk->places, sw_ldtk_text(neighbour, "levelIid", "")).level;
        const char *uid =
            sw_draft_text(ldtk->draft, "%d", (int)sw_ldtk_number(neighbour, "levelUid", -1));
        const SwDraftFile *scene =
            level ? level->scene : sw_draft_find(ldtk->draft, SW_FILE_SCENE, ldtk->path, uid);
        if (!scene) continue;
        sw_data_append(&scenes, sw_data_text(scene->path));
        sw_data_append(&sides, sw_data_text(sw_ldtk_text(neighbour, "dir", "")));
    }
    add_fact(facts, "neighbors", "asset", "The scenes of the levels that touch it.", scenes);
    add_fact(facts, "neighbor_sides", "text", "Where each of them lies: n, e, s, w and so on.",
             sides);
}

static SwData *variables(SwLdtk *ldtk, SwVec2 size)
{
    SwDraft *draft = ldtk->draft;
    const SwData *level = ldtk->level->data;
    const char *name = sw_draft_text(draft, "%s_level", sw_draft_stem(draft, ldtk->path));
    Facts facts = {draft, sw_draft_class(draft, ldtk->path, "level", name)};
    if (ldtk->level == ldtk->levels)
        sw_ldtk_declare_fields(ldtk, facts.graph,
                               sw_ldtk_list(ldtk, sw_data_get(ldtk->root, "defs"), "levelFields"));
    add_fact(&facts, "level_width", "number", "In pixels.", sw_data_number(size.x));
    add_fact(&facts, "level_height", "number", "In pixels.", sw_data_number(size.y));
    add_fact(&facts, "world_name", "text", "The world that it is in.",
             sw_data_text(ldtk->level->world));
    add_fact(&facts, "world_x", "number", "Where its left side is on the world's map.",
             sw_data_number(sw_ldtk_number(level, "worldX", 0)));
    add_fact(&facts, "world_y", "number", "Where its top is on the world's map.",
             sw_data_number(sw_ldtk_number(level, "worldY", 0)));
    add_fact(&facts, "world_depth", "number", "Its floor on the world's map: higher is above.",
             sw_data_number(sw_ldtk_number(level, "worldDepth", 0)));
    add_neighbours(ldtk, &facts);
    sw_ldtk_read_fields(ldtk, facts.graph, level, NULL, &facts.values);
    SwData *group = sw_draft_object("group", "level", "Level");
    sw_draft_add_child(&group, sw_class_behavior(facts.graph, "level-fields", facts.values));
    return group;
}

/* LDtk's factor is the share of the camera's way that a layer goes along. */
static void set_parallax(const SwData *def, SwData **group)
{
    SwVec2 speed = {1 - sw_ldtk_number(def, "parallaxFactorX", 0),
                    1 - sw_ldtk_number(def, "parallaxFactorY", 0)};
    sw_ldtk_put_number(group, "parallax_x", speed.x);
    sw_ldtk_put_number(group, "parallax_y", speed.y);
    if (!sw_ldtk_flag(def, "parallaxScaling", true)) return;
    sw_ldtk_put_number(group, "scale_x", sw_max(SMALLEST_LAYER_SCALE, speed.x));
    sw_ldtk_put_number(group, "scale_y", sw_max(SMALLEST_LAYER_SCALE, speed.x));
}

static SwData *layer_group(SwLdtk *ldtk, const SwData *layer)
{
    const SwData *def = sw_ldtk_def(ldtk, "layers", layer, "layerDefUid");
    if (!def) return NULL;
    const char *id = sw_draft_text(ldtk->draft, "layer%d", sw_ldtk_uid(ldtk, def, "uid"));
    const char *name = sw_ldtk_text(layer, "__identifier", "Layer");
    const char *type = sw_ldtk_text(layer, "__type", "");
    SwData *group = sw_draft_object("group", id, name);
    sw_ldtk_put_number(&group, "x", sw_ldtk_layer_offset(layer).x);
    sw_ldtk_put_number(&group, "y", sw_ldtk_layer_offset(layer).y);
    sw_ldtk_put_number(&group, "opacity", sw_ldtk_share(layer, "__opacity", 1));
    sw_data_put(&group, "visible", sw_data_bool(sw_ldtk_flag(layer, "visible", true)));
    set_parallax(def, &group);
    if (sw_str_equal(type, "Entities"))
        sw_ldtk_add_entities(ldtk, layer, id, &group);
    else if (sw_str_equal(type, "IntGrid"))
        sw_ldtk_add_int_grid(ldtk, layer, id, &group);
    else if (sw_str_index(SW_KEYS("Tiles", "AutoLayer"), type) < 0)
        sw_ldtk_warn(ldtk, layer, "layer \"%s\" keeps only its tiles: its type \"%s\" is unknown",
                     name, type);
    sw_ldtk_add_tiles(ldtk, layer, id, &group);
    return group;
}

void sw_ldtk_read_level(SwLdtk *ldtk)
{
    const SwData *level = ldtk->level->data;
    SwVec2 size = {sw_ldtk_whole(ldtk, level, "pxWid", 1, MAX_LEVEL_SIDE), 0};
    size.y = sw_ldtk_whole(ldtk, level, "pxHei", 1, MAX_LEVEL_SIDE);
    SwData *objects = NULL;
    sw_data_append(&objects, background(ldtk, size));
    sw_data_append(&objects, variables(ldtk, size));
    const SwData *layers = sw_ldtk_list(ldtk, level, "layerInstances");
    /* LDtk lists the frontmost first. */
    for (int i = sw_data_count(layers) - 1; i >= 0 && !sw_draft_has_failed(ldtk->draft); i--) {
        SwData *group = layer_group(ldtk, sw_data_at(layers, i));
        if (group) sw_data_append(&objects, group);
    }
    sw_data_put(&ldtk->level->scene->data, "objects", objects);
}
