/* Springs, pins and joints name a soft body's points by number, and a change of its shape deals the
 * numbers anew. This keeps each on the spot of the outline where it was. */
#pragma once

#include "app/ui/state/editor.h"

typedef struct SwSoftNumbers SwSoftNumbers;

/* Comes before a change of the shape, in the step that is open. All through that step it gives what
 * it found first, so that a drag there and back loses nothing. The editor keeps the result until
 * the step ends. NULL unless the object is a soft body. */
const SwSoftNumbers *sw_soft_numbers_note(SwEditor *editor, SwDocument *document,
                                          const char *reference);
/* Comes after the change. What Relax left goes, since it was of another shape. Takes NULL. */
void sw_soft_numbers_follow(const SwSoftNumbers *noted);

/* Whether a soft body's row of this key has a say in its points. */
bool sw_soft_key_shapes(const char *key);
