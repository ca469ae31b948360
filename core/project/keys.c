#include "core/project/keys.h"

#include "core/base/memory.h"
#include "core/base/text.h"

#define KEY(name, usb, evdev)                                                                      \
    {                                                                                              \
        "key:" #name, usb, evdev                                                                   \
    }

static const struct {
    const char *control;
    int usb, evdev;
} KEYS[] = {
    KEY(a, 4, 30),
    KEY(b, 5, 48),
    KEY(c, 6, 46),
    KEY(d, 7, 32),
    KEY(e, 8, 18),
    KEY(f, 9, 33),
    KEY(g, 10, 34),
    KEY(h, 11, 35),
    KEY(i, 12, 23),
    KEY(j, 13, 36),
    KEY(k, 14, 37),
    KEY(l, 15, 38),
    KEY(m, 16, 50),
    KEY(n, 17, 49),
    KEY(o, 18, 24),
    KEY(p, 19, 25),
    KEY(q, 20, 16),
    KEY(r, 21, 19),
    KEY(s, 22, 31),
    KEY(t, 23, 20),
    KEY(u, 24, 22),
    KEY(v, 25, 47),
    KEY(w, 26, 17),
    KEY(x, 27, 45),
    KEY(y, 28, 21),
    KEY(z, 29, 44),
    KEY(1, 30, 2),
    KEY(2, 31, 3),
    KEY(3, 32, 4),
    KEY(4, 33, 5),
    KEY(5, 34, 6),
    KEY(6, 35, 7),
    KEY(7, 36, 8),
    KEY(8, 37, 9),
    KEY(9, 38, 10),
    KEY(0, 39, 11),
    KEY(enter, 40, 28),
    KEY(escape, 41, 1),
    KEY(backspace, 42, 14),
    KEY(tab, 43, 15),
    KEY(space, 44, 57),
    KEY(minus, 45, 12),
    KEY(equals, 46, 13),
    KEY(left_bracket, 47, 26),
    KEY(right_bracket, 48, 27),
    KEY(backslash, 49, 43),
    KEY(semicolon, 51, 39),
    KEY(apostrophe, 52, 40),
    KEY(grave, 53, 41),
    KEY(comma, 54, 51),
    KEY(period, 55, 52),
    KEY(slash, 56, 53),
    KEY(caps_lock, 57, 58),
    KEY(f1, 58, 59),
    KEY(f2, 59, 60),
    KEY(f3, 60, 61),
    KEY(f4, 61, 62),
    KEY(f5, 62, 63),
    KEY(f6, 63, 64),
    KEY(f7, 64, 65),
    KEY(f8, 65, 66),
    KEY(f9, 66, 67),
    KEY(f10, 67, 68),
    KEY(f11, 68, 87),
    KEY(f12, 69, 88),
    KEY(insert, 73, 110),
    KEY(home, 74, 102),
    KEY(page_up, 75, 104),
    KEY(delete, 76, 111),
    KEY(end, 77, 107),
    KEY(page_down, 78, 109),
    KEY(right, 79, 106),
    KEY(left, 80, 105),
    KEY(down, 81, 108),
    KEY(up, 82, 103),
    KEY(keypad_divide, 84, 98),
    KEY(keypad_multiply, 85, 55),
    KEY(keypad_minus, 86, 74),
    KEY(keypad_plus, 87, 78),
    KEY(keypad_enter, 88, 96),
    KEY(keypad_1, 89, 79),
    KEY(keypad_2, 90, 80),
    KEY(keypad_3, 91, 81),
    KEY(keypad_4, 92, 75),
    KEY(keypad_5, 93, 76),
    KEY(keypad_6, 94, 77),
    KEY(keypad_7, 95, 71),
    KEY(keypad_8, 96, 72),
    KEY(keypad_9, 97, 73),
    KEY(keypad_0, 98, 82),
    KEY(keypad_period, 99, 83),
    KEY(left_ctrl, 224, 29),
    KEY(left_shift, 225, 42),
    KEY(left_alt, 226, 56),
    KEY(right_ctrl, 228, 97),
    KEY(right_shift, 229, 54),
    KEY(right_alt, 230, 100),
};

const char *sw_key_from_usb(int usage)
{
    for (int i = 0; i < SW_COUNT(KEYS); i++)
        if (KEYS[i].usb == usage) return KEYS[i].control;
    return NULL;
}

const char *sw_key_from_evdev(int code)
{
    for (int i = 0; i < SW_COUNT(KEYS); i++)
        if (KEYS[i].evdev == code) return KEYS[i].control;
    return NULL;
}

static const char *const MOUSE[] = {"mouse:left", "mouse:middle", "mouse:right", "mouse:wheel_down",
                                    "mouse:wheel_up"};

static const char *const PAD[SW_PAD_CONTROL_COUNT] = {
    "pad:a",
    "pad:b",
    "pad:x",
    "pad:y",
    "pad:back",
    "pad:guide",
    "pad:start",
    "pad:left_stick_press",
    "pad:right_stick_press",
    "pad:left_shoulder",
    "pad:right_shoulder",
    "pad:dpad_up",
    "pad:dpad_down",
    "pad:dpad_left",
    "pad:dpad_right",
    "pad:left_trigger",
    "pad:right_trigger",
    "pad:left_stick_left",
    "pad:left_stick_right",
    "pad:left_stick_up",
    "pad:left_stick_down",
    "pad:right_stick_left",
    "pad:right_stick_right",
    "pad:right_stick_up",
    "pad:right_stick_down",
};

/* The mouse comes first, so that a button's number is its SwButton. */
enum {
    FIRST_PAD = SW_COUNT(MOUSE),
    FIRST_KEY = FIRST_PAD + SW_COUNT(PAD),
    CONTROL_COUNT = FIRST_KEY + SW_COUNT(KEYS),
};
_Static_assert((int)CONTROL_COUNT <= (int)SW_MAX_CONTROLS, "every control needs a number");

const char *sw_button_control(int button)
{
    return button >= 0 && button < SW_BUTTON_COUNT ? MOUSE[button] : NULL;
}

int sw_button_find(const char *control)
{
    int found = sw_control_find(control);
    return found < SW_BUTTON_COUNT ? found : -1;
}

const char *sw_wheel_control(bool is_up) { return MOUSE[SW_BUTTON_COUNT + is_up]; }

const char *sw_pad_control(int control) { return PAD[control]; }

const char *const sw_device_keys[] = {"keyboard", "mouse", "touch", "gamepad", NULL};

const char *sw_control_name(int control)
{
    if (control < FIRST_PAD) return MOUSE[control];
    if (control < FIRST_KEY) return PAD[control - FIRST_PAD];
    return control < CONTROL_COUNT ? KEYS[control - FIRST_KEY].control : NULL;
}

int sw_control_find(const char *name)
{
    for (int i = 0; i < CONTROL_COUNT; i++)
        if (sw_str_equal(sw_control_name(i), name)) return i;
    return -1;
}

SwDevice sw_control_device(int control)
{
    if (control < FIRST_PAD) return SW_DEVICE_MOUSE;
    return control < FIRST_KEY ? SW_DEVICE_GAMEPAD : SW_DEVICE_KEYBOARD;
}

const char *const sw_menu_keys[] = {"left", "right", "up", "down", "accept", NULL};

const char *const *sw_menu_controls(SwMenuKey key)
{
    static const char *const CONTROLS[SW_MENU_COUNT][6] = {
        {"key:left", "key:a", "pad:dpad_left", "pad:left_stick_left"},
        {"key:right", "key:d", "pad:dpad_right", "pad:left_stick_right"},
        {"key:up", "key:w", "pad:dpad_up", "pad:left_stick_up"},
        {"key:down", "key:s", "pad:dpad_down", "pad:left_stick_down"},
        {"key:enter", "key:keypad_enter", "key:space", "pad:a"},
    };
    return CONTROLS[key];
}
