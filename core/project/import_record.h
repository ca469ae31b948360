/* NAME.import.json: where an import's source is and what it made, which is what the next import of
 * that source compares with.
 *
 *   {"source": PATH FROM THE PROJECT, "files": [ENTRY, ...]}
 *
 * An entry has the file's "path" in the project; "origin", a path from the source's folder, and
 * "key", by which it is known again; "made", its data as it was imported; and for a picture, sound
 * or font the "checksum" of its bytes. A picture that was in the project before is "borrowed". */
#pragma once

#include "core/project/history.h"

void sw_import_record_check(const SwDocument *record, SwFaults *faults);
/* Adds to the stb_ds array `edits` those that make every record follow files to new paths. */
void sw_import_records_follow(SwProject *project, const SwRenaming *renaming, SwEdit **edits);

/* Returns the text to put in the place of `text`, which is then freed, or NULL to leave it. */
typedef char *SwTextMap(const char *text, const void *user);
/* `data` with each text in it mapped. Shares all that stays. */
SwData *sw_data_with_texts(const SwData *data, SwTextMap *map, const void *user);
