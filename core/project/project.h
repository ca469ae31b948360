/* An open project: its files as documents, read when first asked for. Changes go through edit.h. */
#pragma once

#include "core/base/files.h"
#include "core/project/document.h"
#include "core/project/settings.h"

typedef struct SwProject SwProject;
typedef struct SwCatalog SwCatalog; /* The node definitions; runtime/nodes has the one there is. */

/* Takes `files`, also on failure. Fails only when there is no project.json: a file that cannot be
 * read, that one too, becomes a broken document. */
SwProject *sw_project_open(SwFiles *files, const SwCatalog *catalog, SwError *err);
/* `path` is the project's folder or its project.json. */
SwProject *sw_project_open_folder(const char *path, const SwCatalog *catalog, SwError *err);
void sw_project_free(SwProject *project);

/* Writes an empty project with one scene and the usual actions. */
bool sw_project_create(SwFiles *files, const char *name, SwError *err);

const char *sw_project_folder(const SwProject *project); /* Absolute; NULL for a pack. */
const SwCatalog *sw_project_catalog(const SwProject *project);
/* Borrowed until project.json next changes. */
const SwSettings *sw_project_settings(const SwProject *project);

/* The files that Sparkwire knows, unsaved ones too, sorted by path. */
int sw_project_file_count(const SwProject *project);
const char *sw_project_file_path(const SwProject *project, int index);
bool sw_project_has_file(const SwProject *project, const char *path);

/* NULL when there is no such file. The pointer stays good until the project is freed. */
SwDocument *sw_project_document(SwProject *project, const char *path);
/* A document that exists and is not broken. Otherwise NULL, and `err` has the cause alone, which
 * names the existing file when only letter case differs. */
SwDocument *sw_project_require(SwProject *project, const char *path, SwError *err);
/* A free path from what a user typed: FOLDER/NAME SUFFIX, numbered if need be. The caller's. */
char *sw_project_free_path(const SwProject *project, const char *folder, const char *name,
                           const char *suffix);

/* Rises with every change, so that what is worked out from the project can be cached. */
uint64_t sw_project_revision(const SwProject *project);
/* Rises only with the edits that may change what a frame is: those of pictures and textures. */
uint64_t sw_project_frames_revision(const SwProject *project);

bool sw_project_is_modified(const SwProject *project);
/* Writes all that changed or none of it, which then stays modified and keeps its old content on
 * disk. transaction.h has the rest. */
bool sw_project_save(SwProject *project, SwFaults *faults);
/* Writes every file again in its canonical form, except those with faults, which are reported. */
bool sw_project_format(SwProject *project, SwFaults *faults);
/* What saving would write. */
void sw_project_write_document(SwProject *project, const SwDocument *document, SwBuffer *out);
