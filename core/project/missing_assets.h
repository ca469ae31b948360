/* Files and frames that something names and the project does not have. The name stays where it is
 * written, so all is as before once the file is back. */
#pragma once

#include "core/project/resolve.h"

/* A file that is there but broken is not missing, and neither are its frames. */
bool sw_asset_is_missing(SwProject *project, const char *asset);
/* The first missing one that an object needs: what `item` places, one in `props`, or one in a
 * behavior's variables. NULL when there is none. Borrowed until the next edit or change of `props`.
 */
const char *sw_object_missing_asset(SwProject *project, const SwItem *item, const SwProps *props);
/* The file of a missing asset, or all of `IMAGE#FRAME` when only the frame is gone. The caller's.
 */
char *sw_asset_missing_part(SwProject *project, const char *asset);

/* Points every use of a missing file or frame at another of its kind, as one step. Frames of a
 * missing picture keep their names. Changes nothing when it fails. */
bool sw_edit_replace_missing(SwProject *project, const char *missing, const char *replacement,
                             SwError *err);
