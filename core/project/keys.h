/* The keys that an action can be bound to. A key is a place on the keyboard, named after what a
 * US layout prints there, so that "key:w" is above "key:s" in every country. */
#pragma once

#include <stdbool.h>

/* "key:space", or NULL for a key that has no name. SDL's scancodes are USB usage numbers. */
const char *sw_key_from_usb(int usage);
/* GDK's hardware key codes are these plus 8. */
const char *sw_key_from_evdev(int code);
bool sw_key_exists(const char *control);
