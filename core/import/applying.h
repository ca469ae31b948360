/* What the files that lay a draft into a project share. */
#pragma once

#include "core/import/claims.h"
#include "core/import/merge.h"
#include "core/project/export_record.h"

/* One file of the draft on its way into the project. */
typedef struct {
    const SwDraftFile *file;
    SwClaim *claim;   /* Has the path. */
    SwData *theirs;   /* The file's data, with the project's paths. */
    SwChecksum bytes; /* Of a picture, sound or font. */
    SwData *mine;     /* The data that was there before. */
    /* A file that other imports go on using, while this one takes a copy of it. Else NULL. */
    char *parted_from;
    bool is_new;    /* To this import. */
    bool is_merged; /* It was there, and has changed. */
} SwPlan;

typedef struct {
    SwProject *project;
    SwFaults *warnings;
    SwClaims claims;
    SwPlan *plans; /* In the draft's order. */
    struct {
        const char *key;
        SwPlan *value;
    } * by_draft_path;
    struct {
        char *key;
        int value; /* The last number that was tried after this name. */
    } * taken;     /* Paths in small letters. */
    struct {
        char *key;
        char **value;
    } * by_checksum; /* The project's pictures, sounds and fonts, once they are asked for. */
} SwApplying;

static inline const char *sw_plan_path(const SwPlan *plan)
{
    return sw_claim_text(plan->claim, "path");
}

/* Pictures and graphs, whose data is sections of named members that several imports can add to. */
static inline bool sw_kind_has_sections(SwFileKind kind)
{
    return kind == SW_FILE_PICTURE || kind == SW_FILE_GRAPH;
}

/* homes.c */
void sw_homes_begin(SwApplying *applying);
void sw_homes_end(SwApplying *applying);
char *sw_home_new(SwApplying *applying, const char *folder, const char *name, const char *suffix);
/* Gives the claim its path: that of the last import, that of a file to share, or a free one. */
void sw_home_choose(SwApplying *applying, SwPlan *plan);
/* What `theirs` is to be compared with. The caller's. */
SwData *sw_plan_base(SwApplying *applying, const SwPlan *plan);
bool sw_has_bytes_of(const SwDocument *document, const SwDraftFile *file);
/* The saved form of the file, or of the one beside a picture. NULL when there is none. */
SwData *sw_data_at_path(SwProject *project, const char *path);

/* leftovers.c */
/* Brings back the frames, animations and variables that the merges took away from their users. */
bool sw_keep_what_is_used(SwApplying *applying, SwError *err);
/* Deletes the files that the source no longer has, unless they were changed or are in use. */
void sw_drop_stale_files(SwApplying *applying);

/* apply.c */
/* Sets the data that sw_data_at_path() reads, and takes it. */
bool sw_put_data_at_path(SwProject *project, const char *path, SwData *data, SwError *err);
