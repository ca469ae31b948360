/* The controls that an action can be bound to. A key is a place on the keyboard, named after what
 * a US layout prints there, so that "key:w" is above "key:s" in every country. A gamepad's button
 * is a place too, named after an Xbox pad's. */
#pragma once

#include <stdbool.h>

/* "key:space", or NULL for a key that has no name. SDL's scancodes are USB usage numbers. */
const char *sw_key_from_usb(int usage);
/* GDK's hardware key codes are these plus 8. */
const char *sw_key_from_evdev(int code);

/* In the order in which SDL and GDK number them, from 1. */
typedef enum { SW_BUTTON_LEFT, SW_BUTTON_MIDDLE, SW_BUTTON_RIGHT, SW_BUTTON_COUNT } SwButton;

/* "mouse:left", or NULL for a number that is no SwButton. */
const char *sw_button_control(int button);
int sw_button_find(const char *control); /* An SwButton, or -1. */

/* A turn of the wheel is a tap. */
const char *sw_wheel_control(bool is_up);

/* The buttons are in the order in which SDL numbers them. */
typedef enum {
    SW_PAD_BUTTON_COUNT = 15,
    SW_PAD_LEFT_TRIGGER = SW_PAD_BUTTON_COUNT,
    SW_PAD_RIGHT_TRIGGER,
    SW_PAD_LEFT_STICK, /* Each stick is four controls: left, right, up and down. */
    SW_PAD_RIGHT_STICK = SW_PAD_LEFT_STICK + 4,
    SW_PAD_CONTROL_COUNT = SW_PAD_RIGHT_STICK + 4,
} SwPadControl;

const char *sw_pad_control(int control); /* "pad:a" */

typedef enum { SW_DEVICE_KEYBOARD, SW_DEVICE_MOUSE, SW_DEVICE_TOUCH, SW_DEVICE_GAMEPAD } SwDevice;
extern const char *const sw_device_keys[]; /* Ends in NULL. */

/* Every control has a number below SW_MAX_CONTROLS. No file holds one. */
enum { SW_MAX_CONTROLS = 160 };
int sw_control_find(const char *name);    /* -1 when unknown, or for NULL. */
const char *sw_control_name(int control); /* NULL past the last. */
SwDevice sw_control_device(int control);

/* What works a menu in every game, whatever its actions are. */
typedef enum {
    SW_MENU_LEFT,
    SW_MENU_RIGHT,
    SW_MENU_UP,
    SW_MENU_DOWN,
    SW_MENU_ACCEPT,
    SW_MENU_COUNT,
} SwMenuKey;
extern const char *const sw_menu_keys[];            /* Ends in NULL. */
const char *const *sw_menu_controls(SwMenuKey key); /* Ends in NULL. */
