/* What the parts of the LDtk reader share. They refuse bad data through the draft and then go on
 * with harmless values, so only long loops need to ask whether it has failed. */
#pragma once

#include "core/import/pictures.h"

typedef struct {
    const SwData *data;
    const char *file; /* That holds `data`: the project's, or the level's own. */
    const char *world;
    SwDraftFile *scene;
} SwLdtkLevel;

typedef struct {
    const SwData *def;
    SwDraftFile *picture; /* NULL when it cannot be had, and `fault` says why. */
    SwError fault;
    bool is_built_in;
    int size, spacing, padding, columns;
    SwPixels pixels; /* Decoded when first needed. */
} SwLdtkTileset;

typedef struct {
    const SwLdtkLevel *level;
    SwVec2 position;
} SwLdtkPlace;

typedef struct {
    SwDraft *draft;
    const char *path; /* Of the project's file. */
    const SwData *root;
    SwLdtkLevel *levels;
    const SwLdtkLevel *level; /* Being read; NULL during the definitions. */
    struct {
        const char *key; /* "layers/12", "enums/Item" */
        const SwData *value;
    } * defs;
    struct {
        int key; /* Its uid. */
        SwLdtkTileset *value;
    } * tilesets;
    struct {
        const char *key; /* The iid of a level or an entity. */
        SwLdtkPlace value;
    } * places;
} SwLdtk;

typedef struct {
    double x, y, width, height;
} SwLdtkRect;

/* values.c. A null counts as left out, and no number is too large for an int. */
const char *sw_ldtk_file(const SwLdtk *ldtk); /* The one being read. */
#define sw_ldtk_warn(ldtk, at, ...)                                                                \
    sw_draft_warn((ldtk)->draft, sw_ldtk_file(ldtk), sw_data_line(at), __VA_ARGS__)
#define sw_ldtk_refuse(ldtk, code, at, ...)                                                        \
    sw_draft_refuse((ldtk)->draft, code, sw_ldtk_file(ldtk), sw_data_line(at), __VA_ARGS__)
const SwData *sw_ldtk_get(const SwData *map, const char *key);
double sw_ldtk_as_number(const SwData *data, double otherwise);
double sw_ldtk_number(const SwData *map, const char *key, double otherwise);
double sw_ldtk_share(const SwData *map, const char *key, double otherwise); /* From 0 to 1. */
const char *sw_ldtk_text(const SwData *map, const char *key, const char *otherwise);
bool sw_ldtk_flag(const SwData *map, const char *key, bool otherwise);
SwColor sw_ldtk_color(const SwData *map, const char *key); /* White if it is none. */
SwVec2 sw_ldtk_layer_offset(const SwData *layer);
/* These refuse what does not fit. Only the list may be left out. */
const SwData *sw_ldtk_list(SwLdtk *ldtk, const SwData *map, const char *key);
int sw_ldtk_whole(SwLdtk *ldtk, const SwData *map, const char *key, int least, int most);
SwVec2 sw_ldtk_pair(SwLdtk *ldtk, const SwData *map, const char *key);
int sw_ldtk_uid(SwLdtk *ldtk, const SwData *map, const char *key);
/* The entry of `group` in the project's "defs" whose uid stands at `key`; NULL after a refusal. */
const SwData *sw_ldtk_def(SwLdtk *ldtk, const char *group, const SwData *map, const char *key);
const SwData *sw_ldtk_enum(SwLdtk *ldtk, const char *name); /* NULL when there is none. */
void sw_ldtk_index_defs(SwLdtk *ldtk);
void sw_ldtk_put_number(SwData **map, const char *key, double number);

/* types.c: warns of each value of the wrong type, which the calls above take for left out. */
void sw_ldtk_check_types(SwDraft *draft, const char *file, const SwData *data);

/* tilesets.c */
/* A PNG, a JPEG or the first frame of an Aseprite file, by its path from the project's file. */
SwDraftFile *sw_ldtk_picture(SwLdtk *ldtk, const char *key, const char *written, SwError *err);
void sw_ldtk_read_tilesets(SwLdtk *ldtk);
void sw_ldtk_free_tilesets(SwLdtk *ldtk);
SwLdtkTileset *sw_ldtk_tileset(SwLdtk *ldtk, const SwData *uid); /* NULL when there is none. */
SwLdtkRect sw_ldtk_tile_rect(const SwLdtkTileset *tileset, int tile);
SwLdtkRect sw_ldtk_rect_of(const SwData *list); /* [x, y, width, height] */
/* Cuts `rect` down to the picture, and tells whether anything is left. */
bool sw_ldtk_clip(const SwDraftFile *picture, SwLdtkRect *rect);
/* IMAGE#FRAME for a clipped `rect`. */
const char *sw_ldtk_frame(SwLdtk *ldtk, SwLdtkTileset *tileset, SwLdtkRect rect);
/* Reads a part of a tileset as an entity or a field names it. NULL, with a warning, if it cannot be
 * shown. */
SwLdtkTileset *sw_ldtk_tileset_part(SwLdtk *ldtk, const SwData *part, SwLdtkRect *rect);

/* Each of these adds to the group of the layer instance `layer`, whose id is `id`. */
void sw_ldtk_add_tiles(SwLdtk *ldtk, const SwData *layer, const char *id, SwData **group);
void sw_ldtk_add_int_grid(SwLdtk *ldtk, const SwData *layer, const char *id, SwData **group);
void sw_ldtk_add_entities(SwLdtk *ldtk, const SwData *layer, const char *id, SwData **group);

/* entities.c */
void sw_ldtk_read_prefabs(SwLdtk *ldtk);
/* looks.c: a sprite's properties for an entity of `def`. `tile` is its own, or NULL. */
SwData *sw_ldtk_look(SwLdtk *ldtk, const SwData *def, const SwData *tile, SwVec2 size);

/* fields.c */
void sw_ldtk_declare_fields(SwLdtk *ldtk, SwDraftFile *graph, const SwData *defs);
/* Adds the variables of an entity in `layer`, or of a level with a NULL one, to `values`. */
void sw_ldtk_read_fields(SwLdtk *ldtk, SwDraftFile *graph, const SwData *holder,
                         const SwData *layer, SwData **values);
SwData *sw_ldtk_declaration(const char *type, bool is_list);

/* levels.c */
void sw_ldtk_read_level(SwLdtk *ldtk); /* Fills the scene of `ldtk->level`. */
