/* What the files of core/project share among themselves. */
#pragma once

#include "core/base/random.h"
#include "core/project/history.h"
#include "core/project/texture.h"
#include "core/project/transaction.h"

typedef struct {
    char *key;
    SwDocument *value;
} SwDocumentIndex;

typedef struct {
    uint64_t key;
} SwVersionSet;

typedef struct {
    SwData *data, *declarations;
} SwDeclaringGraph;

/* What the graphs declare between them, as of a revision. */
typedef struct {
    SwDeclaringGraph *graphs; /* An stb_ds array, in the order of the paths. */
    SwData *summary;
    uint64_t revision;
} SwRemoteCache;

void sw_remote_cache_clear(SwRemoteCache *cache);

typedef struct {
    SwDocument *key; /* A picture. */
    char *path;      /* Of the file beside it. */
    SwTexture *texture;
} SwTextureCache;

void sw_texture_caches_free(SwTextureCache *caches);

/* The rows of the tilemap that was last checked without a fault. A stroke leaves most the same. */
typedef struct {
    SwData *rows;
    int tile_count;
} SwSoundRows;

struct SwProject {
    SwFiles *files;
    SwCommit *commit; /* NULL for a pack. */
    char *folder;
    const SwCatalog *catalog;
    SwDocumentIndex *documents; /* Also those that are gone, which an undo may bring back. */
    SwDocument **listed;        /* Those that exist, sorted by path. */
    SwSettings settings;
    SwHistory history;
    uint64_t revision, frames_revision, last_version;
    uint64_t stamps_outdated; /* How often; see check_stamps.h. */
    SwRemoteCache remote;
    SwTextureCache *textures;
    SwRng id_source;
    SwVersionSet *sound_pictures; /* Decoded without a fault once, which is too slow to repeat. */
    SwSoundRows sound_rows;
};

/* The document of that path, which is made, as one that does not exist, if there never was one. */
SwDocument *sw_project_slot(SwProject *project, const char *path);
/* Brings the list of files and the settings in line with a document that has changed. */
void sw_project_refresh(SwProject *project, SwDocument *document);
/* Each keeps its content, and takes the other's path with what is known of the file there. */
void sw_project_trade_paths(SwProject *project, SwDocument *a, SwDocument *b);
/* Reads a document's file into `content`. Returns the hash of its bytes. */
uint64_t sw_project_read_content(SwProject *project, SwDocument *document, SwDocument *content);
uint64_t sw_content_hash(const SwBuffer *bytes); /* What `disk_hash` holds. */
/* The file now holds the document, or is gone with it. The caller sets `disk_hash`. */
void sw_document_note_in_step(SwDocument *document);
/* For a path that a list of unfinished work names, which anybody may have written. */
bool sw_path_may_be_document(const char *path);
/* Writes `bytes`, which somebody else put at `path`, to a .bak file beside it, and warns of that.
 */
bool sw_files_keep_copy(SwFiles *files, const char *path, const SwBuffer *bytes, SwFaults *faults,
                        SwError *err);

/* These fill the content of `content`, which is zeroed, for `owner`: its data, root, bytes, items
 * and, on a fault, `broken`. `content` may be `owner` itself. */
void sw_content_from_bytes(SwDocument *owner, SwDocument *content, const char *bytes, size_t size);
void sw_content_from_data(SwDocument *owner, SwDocument *content, const SwData *data);
void sw_content_break(SwDocument *owner, SwDocument *content, const SwError *err);
/* Whether a file that held `bytes` would open as `owner`. */
bool sw_content_is_readable(SwDocument *owner, const SwBuffer *bytes, SwError *err);
void sw_content_swap(SwDocument *a, SwDocument *b);
void sw_content_free(SwDocument *content);

/* An item without a parent. Ids that `object` does not give stay NULL. */
SwItem *sw_item_parse(SwDocument *document, const SwData *object, int depth, SwError *err);
/* Where the override of `target` stands among those of a placement, or would. */
int sw_item_override_place(const SwItem *placement, const char *target);
void sw_item_free(SwItem *item);
/* Gives `item` an id that `taken` does not hold. */
void sw_item_new_id(SwItem *item, SwItemIndex **taken, SwRng *source);
