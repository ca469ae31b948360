/* The keys and mouse buttons that an action can be bound to. A key is a place on the keyboard,
 * named after what a US layout prints there, so that "key:w" is above "key:s" in every country. */
#pragma once

#include <stdbool.h>

/* "key:space", or NULL for a key that has no name. SDL's scancodes are USB usage numbers. */
const char *sw_key_from_usb(int usage);
/* GDK's hardware key codes are these plus 8. */
const char *sw_key_from_evdev(int code);
bool sw_key_exists(const char *control);

/* In the order in which SDL and GDK number them, from 1. */
typedef enum { SW_BUTTON_LEFT, SW_BUTTON_MIDDLE, SW_BUTTON_RIGHT, SW_BUTTON_COUNT } SwButton;

/* "mouse:left", or NULL for a number that is no SwButton. */
const char *sw_button_control(int button);
int sw_button_find(const char *control); /* An SwButton, or -1. */
