/* Turns a project into a game that runs without Sparkwire. Link with `export_dep`. */
#pragma once

#include "app/export/kit.h"
#include "app/export/progress.h"
#include "core/project/project.h"

typedef struct {
    SwTarget target;
    /* Made if need be. An earlier export there is replaced, and no other file is touched. */
    const char *folder;
    bool makes_zip; /* Beside the folder, with its name: FOLDER.zip. */
} SwExportDef;

typedef enum { SW_EXPORT_DONE, SW_EXPORT_FAILED, SW_EXPORT_CANCELLED } SwExportOutcome;

typedef struct {
    char *folder, *start;  /* Absolute. `start` is the file that starts the game. */
    char *zip;             /* Absolute; NULL when none was asked for. */
    size_t size, zip_size; /* Bytes. */
    int used_count;        /* Of the project's files. */
    char **left_out;       /* The project's files that the game does not use: an stb_ds array. */
} SwExportResult;

typedef struct SwExport SwExport;

/* Checks the project and copies what the game uses, unsaved edits included. Adds warnings to
 * `faults`. After a fault, which a kit that is needed and not ready also is, the result is NULL. */
SwExport *sw_export_new(SwProject *project, const SwExportDef *def, SwFaults *faults);
/* Writes the game, once. Shares nothing with the project, so any thread may call it. Unless it is
 * done, an earlier export is still whole. `progress`, which may be NULL, is called on that thread.
 * `err` is for a failure. */
SwExportOutcome sw_export_run(SwExport *export, SwExportProgress *progress, void *user,
                              SwError *err);
/* Borrowed from an export that is done. */
const SwExportResult *sw_export_result(const SwExport *export);
void sw_export_free(SwExport *export);
