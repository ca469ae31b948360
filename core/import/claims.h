/* What the records of a project (core/project/import_record.h) say: which imports rely on which
 * files, and as what they made them. */
#pragma once

#include "core/import/draft_private.h"

/* One entry of a record. */
typedef struct {
    SwDocument *record; /* NULL for a claim of the import under way. */
    SwData *entry;
    char *identity; /* The same for all imports that take this file from one place. */
    char *copy_of;  /* Likewise for a picture's bytes, or NULL. */
    bool is_stale;  /* The source no longer has it. */
} SwClaim;

typedef struct {
    char *key;
    SwClaim **value;
} SwClaimIndex;

typedef struct {
    SwProject *project;
    const SwDraft *draft;
    SwDocument *record; /* Of the last import of the draft's source, or NULL. */
    SwClaim **all;
    SwClaimIndex *by_path, *by_identity;
} SwClaims;

/* Fails when a record that may be this source's cannot be read. Clear it also then. */
bool sw_claims_read(SwClaims *claims, SwProject *project, const SwDraft *draft, SwError *err);
void sw_claims_clear(SwClaims *claims);

/* These are stb_ds arrays, borrowed until the next claim is moved. */
SwClaim **sw_claims_on(SwClaims *claims, const char *path);
SwClaim **sw_claims_like(SwClaims *claims, const SwClaim *claim); /* With its identity. */

/* The claim on a file of the draft. A new one has no path yet. */
SwClaim *sw_claim_of(SwClaims *claims, const SwDraftFile *file);
void sw_claim_move(SwClaims *claims, SwClaim *claim, const char *path);

static inline const char *sw_claim_text(const SwClaim *claim, const char *key)
{
    return sw_data_as_text(sw_data_get(claim->entry, key), "");
}

/* Writes every record that has changed, and at `path` that of this import if it has none. */
bool sw_claims_write(SwClaims *claims, const char *path, SwError *err);
