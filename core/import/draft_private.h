/* What the shared files of core/import know of a draft, and readers do not. */
#pragma once

#include "core/import/draft.h"

#define SW_DRAFT_PREFIX "draft:"

/* A picture's frame by its name, and a class's variable by its type and field. */
typedef struct SwDraftFrame {
    const char *key, *value;
} SwDraftFrame;

typedef struct {
    SwBuffer bytes;
    SwData *json;
} SwSourceFile;

typedef struct {
    const char *key;
    int value;
} SwTextCount;

struct SwDraft {
    SwImportDef def;    /* Only `path` outlives the reading. */
    const char *source; /* After the reading: its path, absolute if it is on the system. */
    bool has_failed, is_sprite;
    SwError fault;
    uint64_t spent;
    char **texts;
    SwFaults warnings;
    SwTextCount *repeats; /* How often each was given, in the order of `warnings`. */
    SwTextCount *paths;   /* How many files wanted each path. */
    struct {
        const char *key;
        SwSourceFile *value;
    } * sources;
    struct {
        const char *key, *value;
    } * nearest; /* By suffix. */
    struct {
        const char *key, *value;
    } * lost; /* Why a path was not found, where there is more to say than that it is missing. */
    struct {
        const char *key;
        char **value;
    } * listings; /* The names in each folder that was searched. */
    struct {
        const char *key;
        SwDraftFile *value;
    } * files; /* In the order of adding. */
};

SwDraft *sw_draft_new(const SwImportDef *def);
/* Returns `draft`, ready to be applied, or frees it if it was refused. */
SwDraft *sw_draft_finish(SwDraft *draft, SwError *err);

/* sw_draft_add() for a kind with several suffixes. */
SwDraftFile *sw_draft_add_as(SwDraft *draft, SwFileKind kind, const char *origin, const char *key,
                             const char *name, const char *suffix);
const char *sw_draft_folder_of(SwFileKind kind); /* Where the project keeps such files. */
char *sw_data_path(const char *path); /* The file beside a picture, or itself. The caller's. */
/* Hands `fault` to `err`, or refuses the draft when that is NULL. */
void sw_draft_report(SwDraft *draft, const SwError *fault, SwError *err);
/* Gives each object of a scene or an asset an id of its own. False past the limits on objects. */
bool sw_draft_settle_objects(SwDraft *draft, SwDraftFile *file);
void sw_draft_prove(SwDraft *draft); /* See proof.c. */
/* What opening the saved file would give, without "format". NULL when it would not open. */
SwData *sw_document_read_back(SwProject *project, const SwDocument *document, SwError *err);
/* Makes `origin` and `copy_of` of every file start at the source's folder, so that they are the
 * same wherever the import is started from. */
void sw_draft_anchor(SwDraft *draft);
/* Lets go of the sources, and writes the counts into the warnings. */
void sw_draft_end_reading(SwDraft *draft);
