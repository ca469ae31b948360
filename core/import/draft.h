/* What a reader makes of a source: project files that have no project yet, and warnings.
 *
 * Every `const` result is borrowed until the draft is freed. A call that fails has refused the
 * draft already. The first refusal stands, and the import fails whatever the reader returns. */
#pragma once

#include "core/base/data.h"
#include "core/import/import.h"

enum {
    SW_MAX_DRAFT_FILES = 20 * 1000,
    /* Of all that one import reads, inflates and makes, so that small files cannot fill memory. */
    SW_MAX_DRAFT_BYTES = 1 << 30,
};

/* Returns false. `file` is a source's path, and `line` 0 where there is none. */
bool sw_draft_refuse(SwDraft *draft, SwErrorCode code, const char *file, int line,
                     const char *format, ...) SW_PRINTF(5, 6);
bool sw_draft_refuse_with(SwDraft *draft, const SwError *err);
bool sw_draft_has_failed(const SwDraft *draft);
/* Those with the same file and text become one, with the first one's line and a count. */
void sw_draft_warn(SwDraft *draft, const char *file, int line, const char *format, ...)
    SW_PRINTF(4, 5);
/* `share` is from 0 to 1. False once the import is cancelled or refused. */
bool sw_draft_progress(SwDraft *draft, double share);
/* Counts memory that is about to be taken toward SW_MAX_DRAFT_BYTES. */
bool sw_draft_spend(SwDraft *draft, const char *file, uint64_t bytes);
/* For ids, keys and names that nobody need free. */
const char *sw_draft_text(SwDraft *draft, const char *format, ...) SW_PRINTF(2, 3);

/* The path that the source file `from` means by `written`, which may have backslashes. Each file
 * has one spelling, so circles can be found by comparing paths. One with the wrong letter case or
 * from another computer is looked for, with a warning. */
const char *sw_draft_locate(SwDraft *draft, const char *from, const char *written);
/* The nearest file that ends in `suffix`, beside the source or in a folder above it, or NULL. */
const char *sw_draft_nearest(SwDraft *draft, const char *suffix);
/* These read each file once. On failure they return NULL and fill `err`, for a file that the import
 * can do without; with a NULL `err` they refuse the draft. */
const SwBuffer *sw_draft_read(SwDraft *draft, const char *path, SwError *err);
const SwData *sw_draft_read_json(SwDraft *draft, const char *path, SwError *err);

typedef struct {
    /* What other files of the draft call it, alone or before #FRAME: "draft:art/hero.png". Applying
     * turns it into the path in the project wherever it stands as a text. */
    const char *path;
    SwFileKind kind;
    /* The file's content, which the reader sets; for a picture that of the file beside it, if any.
     * An object's `id` comes from the source's own and has no /. One that is left out or repeated
     * is made from the parent's. */
    SwData *data;
    SwBuffer bytes;    /* Of a picture, sound or font. */
    int width, height; /* Of a picture. */
    /* The draft's own. */
    const char *origin, *key, *name, *suffix;
    const char *copy_of; /* The picture whose bytes it has unchanged, or NULL. */
    struct SwDraftFrame *frames;
} SwDraftFile;

/* A file is known again in the next import, also that of another map, by `origin`, the path of the
 * source file that defines it (a tileset, a template, the map), and by `key`, which tells it from
 * the others of its kind there: a level's iid, or "". NULL when the draft has none. */
SwDraftFile *sw_draft_find(SwDraft *draft, SwFileKind kind, const char *origin, const char *key);
/* An empty file, or the one that is there. `name` is any text, and is made safe. Never NULL: past
 * the limit the draft is refused. */
SwDraftFile *sw_draft_add(SwDraft *draft, SwFileKind kind, const char *origin, const char *key,
                          const char *name);
/* The name of a source file without its folder and its last suffix. */
const char *sw_draft_stem(SwDraft *draft, const char *path);

/* {"type", "id", "name"}. `name` is any text or NULL, and loses what an object's name cannot hold.
 */
SwData *sw_draft_object(const char *type, const char *id, const char *name);
void sw_draft_add_child(SwData **object, SwData *child); /* NULL adds none. */
void sw_draft_add_tag(SwData **object, const char *tag); /* Once; NULL and "" add none. */
