/* Tiled's files, and the fields of what they hold, whether from XML or JSON.
 *
 * A field that is absent gives `otherwise`. So does a faulty one, after refusing the draft, so that
 * a reader can take many fields and look for a failure once. */
#pragma once

#include "core/base/value.h"
#include "core/base/vector.h"
#include "core/import/draft.h"

/* px. Far past any map, and small enough that sums and products stay exact and finite. */
#define SW_TILED_REACH 1e9

enum { SW_TILED_MAX_OBJECTS = 100 * 1000 }; /* In one file. */

/* A map, tileset, layer, object or anything else in a file. All is borrowed. */
typedef struct {
    SwDraft *draft;
    const char *file;
    const SwData *data; /* NULL for one that is absent, which has no fields. */
} SwTiledPart;

/* The caller's. NULL after a refusal. `user` is what names the file, or NULL for the first one. */
SwData *sw_tiled_open(SwDraft *draft, const char *path, const SwTiledPart *user);

static inline SwTiledPart sw_tiled_with(SwTiledPart part, const SwData *data)
{
    return (SwTiledPart){part.draft, part.file, data};
}
static inline bool sw_tiled_has(SwTiledPart part, const char *key)
{
    return sw_data_get(part.data, key) != NULL;
}

SwTiledPart sw_tiled_part(SwTiledPart part, const char *key);
int sw_tiled_count(SwTiledPart part, const char *key); /* Of the list `key`. */
SwTiledPart sw_tiled_item(SwTiledPart part, const char *key, int index);

const char *sw_tiled_text(SwTiledPart part, const char *key, const char *otherwise);
bool sw_tiled_flag(SwTiledPart part, const char *key, bool otherwise);
double sw_tiled_within(SwTiledPart part, const char *key, double otherwise, double min, double max);
int sw_tiled_whole(SwTiledPart part, const char *key, int otherwise, int min, int max);
double sw_tiled_number(SwTiledPart part, const char *key, double otherwise); /* Within reach. */
SwVec2 sw_tiled_point(SwTiledPart part, const char *x_key, const char *y_key);
/* Tiled puts alpha first, and may leave out the #. Empty text counts as absent. */
SwColor sw_tiled_color(SwTiledPart part, const char *key, SwColor otherwise);
/* Of an object or a tile, which only Tiled 1.9 wrote as "class". "" when it has none. */
const char *sw_tiled_class(SwTiledPart part);
bool sw_tiled_objects_fit(SwTiledPart part, int count); /* Refuses the draft if not. */
bool sw_tiled_require(SwTiledPart part, const char *what, const char *key);

/* At the part's line. */
#define sw_tiled_refuse(part, code, ...)                                                           \
    sw_draft_refuse((part).draft, code, (part).file, sw_data_line((part).data), __VA_ARGS__)
#define sw_tiled_warn(part, ...)                                                                   \
    sw_draft_warn((part).draft, (part).file, sw_data_line((part).data), __VA_ARGS__)

/* These set a key of a project's object, unless the value is the default that they are given. */
void sw_tiled_put_number(SwData **object, const char *key, double value, double initial);
void sw_tiled_put_flag(SwData **object, const char *key, bool value, bool initial);
void sw_tiled_put_color(SwData **object, SwColor color); /* Its default is white. */

#define SW_TILED_WHITE ((SwColor){255, 255, 255, 255})
