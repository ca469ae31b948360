/* Where the sources of a project's records (core/project/import_record.h) are. */
#pragma once

#include "core/import/draft_private.h"

static inline const char *sw_record_text(const SwData *map, const char *key)
{
    return sw_data_as_text(sw_data_get(map, key), "");
}

/* Its path on the system, or NULL when the record names none. The caller's. */
char *sw_record_source(const SwProject *project, const SwDocument *record);
SwData *sw_source_as_recorded(const SwProject *project, const char *source);
/* A new source may be an old one that has moved, which only the user can know. */
void sw_warn_of_lost_namesakes(SwProject *project, const SwDraft *draft, SwFaults *warnings);
