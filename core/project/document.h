/* One file of a project, as it is now. Read it freely; change it only through edit.h. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/vector.h"
#include "core/project/sound_file.h"
#include "core/properties/object_types.h"

enum {
    SW_FORMAT = 1,
    SW_MAX_NESTING = 100,
    SW_MAX_SCENE_OBJECTS = 1000 * 1000, /* Once prefabs are placed. */
};

typedef struct SwDocument SwDocument;

/* An object as a file stores it: only the keys that are set. What it amounts to, with its asset
 * and the defaults, is in resolve.h. Undo brings back the same item at the same address.
 *
 * An override is an item too: one with a `target` instead of an id, whose keys and children lie
 * over an object inside the prefab that its parent places. See placed.h. */
typedef struct SwItem {
    SwDocument *document;
    struct SwItem *parent;     /* The document's root for an object at the top. */
    struct SwItem **children;  /* An stb_ds array. */
    struct SwItem **overrides; /* An stb_ds array, sorted by target. */
    SwText *id;                /* Unique in its document. NULL for the root and an override. */
    SwText *target;            /* An override's reference, from the prefab's file. */
    SwData *keys;              /* A map of all but `id`, `children` and `overrides`. */
    int index;                 /* Among its parent's children, or overrides. */
    bool is_stamped_body;      /* This and the next are for check_stamps.h. */
    uint64_t stamp;
} SwItem;

typedef struct {
    char *key;
    SwItem *value;
} SwItemIndex;

struct SwDocument {
    char *path;
    SwFileKind kind;
    /* Why it cannot be used, or NULL. A broken document is empty, takes no edits and is never
     * written. */
    SwError *broken;
    /* The top map of a JSON file; for a scene without "objects", and for an asset NULL. */
    SwData *data;
    /* Stands above a scene's objects, or above the one object of a collider or prefab. */
    SwItem *root;
    SwBuffer bytes; /* The file, if it is not JSON. */
    int picture_width, picture_height;
    SwSoundFormat sound;
    /* Names the present content: every edit gives a new number, and undo brings the old back. */
    uint64_t version;

    /* The project's own. */
    SwItemIndex *items;
    uint64_t saved_version;
    uint64_t disk_hash; /* Of the bytes last read or written, to notice a change from outside. */
    bool is_loaded, exists, is_on_disk;
    bool is_behind_disk; /* Undo or redo has put aside what came from outside. */
};

bool sw_document_is_modified(const SwDocument *document);
SwItem *sw_document_find(const SwDocument *document, const char *id);
/* The object of a collider or prefab file; NULL for other and for broken files. */
SwItem *sw_document_asset(const SwDocument *document);
/* Where objects go that are given no parent: a scene's root, or the one top object of an asset. */
SwItem *sw_document_holder(const SwDocument *document);

static inline const char *sw_item_id(const SwItem *item) { return sw_text_chars(item->id); }
static inline bool sw_item_is_root(const SwItem *item) { return item == item->document->root; }
int sw_item_child_count(const SwItem *item);
int sw_item_index(const SwItem *item); /* Among its parent's children. */
int sw_item_depth(const SwItem *item); /* 1 at the top. */
bool sw_item_is_within(const SwItem *item, const SwItem *ancestor); /* True for itself. */
/* The item after `item` in tree order that is still under `top`, or NULL. An item's overrides
 * come after its children. */
SwItem *sw_item_next(const SwItem *item, const SwItem *top);
int sw_item_override_count(const SwItem *item);
SwItem *sw_item_find_override(const SwItem *placement, const char *target); /* NULL if none. */
bool sw_override_is_empty(const SwItem *item); /* False for what is no override. */
/* With its id, children and overrides, as sw_edit_insert() takes it. */
SwData *sw_item_data(const SwItem *item);
