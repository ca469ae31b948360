/* Which projects are open in an editor. The mark is a lock on the project's folder: it needs no
 * right to write, leaves no file behind, and dies with its process. Not on Windows. */
#pragma once

#include <stdbool.h>

typedef struct SwPresence SwPresence;

/* Any number of editors may do so at once. Never NULL, also where the system has no locks. */
SwPresence *sw_presence_announce(const char *folder);
/* Whether another living process has announced itself in the same folder. */
bool sw_presence_has_company(const SwPresence *presence);
void sw_presence_end(SwPresence *presence);
