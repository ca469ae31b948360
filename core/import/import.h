/* Takes in the files of Tiled, LDtk and Aseprite: first read into a draft, then laid into a
 * project. */
#pragma once

#include "core/project/edit.h"

typedef struct SwDraft SwDraft; /* See draft.h, which only readers need. */

typedef struct {
    const char *path; /* Of the source. */
    SwFiles *files;   /* Borrowed: holds it and its neighbours. NULL for the system's own files. */
    /* May be NULL. Hears a share from 0 to 1 on the reading thread; false cancels. */
    bool (*may_go_on)(double share, void *user);
    void *user;
    uint64_t memory; /* Bytes that reading may take, if fewer than usual; else 0. */
} SwImportDef;

/* By its name alone, so any .json that is not one of Sparkwire's own may be one. */
bool sw_import_takes(const char *path);

/* Touches no project, so it can run on any thread. Returns NULL on a refusal, and when cancelled,
 * which leaves SW_ERROR_NONE in `err`. */
SwDraft *sw_import_read(const SwImportDef *def, SwError *err);
void sw_draft_free(SwDraft *draft); /* Takes NULL. */

/* Paths in the project, as stb_ds arrays in the source's order. */
typedef struct {
    char **scenes, **textures, **prefabs; /* A texture is named by its picture. */
    SwFaults warnings;                    /* Of reading, and of merging. */
    bool is_sprite; /* The source is one picture to place, and no map or tileset. */
    bool is_again;  /* It brought an earlier import up to date. */
} SwImportResult;

/* One undo step, which is not saved. After a failure nothing has changed and `result` is empty. */
bool sw_import_apply(SwProject *project, const SwDraft *draft, SwImportResult *result,
                     SwError *err);
void sw_import_result_free(SwImportResult *result);

/* The source to read for importing again what made the file at `path`, or what the record at
 * `path` tells of. NULL when no import made it. The caller's. */
char *sw_import_source_of(SwProject *project, const char *path);
/* Says that this source is now at `source`, under any name, so that importing that brings the same
 * files up to date. Other sources that moved along with it are found too. One undo step. */
bool sw_import_move_source(SwProject *project, const char *path, const char *source, SwError *err);
