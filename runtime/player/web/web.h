/* The game as the page's scripts see it. They call these functions, whose types module.d.ts
 * repeats, and read what is printed. */
#pragma once

#include "runtime/audio/mixer.h"
#include "runtime/player/devices.h"
#include "runtime/player/player.h"
#include "runtime/world/save_store.h"

/* Emscripten gives scripts whatever is marked as used. */
#define SW_FOR_PAGE __attribute__((used))

/* It lasts as long as the page. */
typedef struct {
    SwPlayer player; /* Has no renderer while the browser holds back the GL context. */
    SwRecorder recorder;
    double frame_length; /* Seconds; a browser does not tell, so it is measured. */
    SwPads pads;         /* Those added since the last frame. */
    SwMixer *mixer;      /* NULL until the browser allows sound. */
    SwStereo *samples;
} SwWebGame;

/* game.c. Both read SW_GAME_PACK from the present folder, and print faults. */
/* `options` is a JSON list of texts. Returns the exit status. */
SW_FOR_PAGE int sw_web_simulate(const char *options);
/* NULL after a fault. */
SW_FOR_PAGE SwWebGame *sw_web_open(uint32_t seed, bool shows_debug_view);

/* For each GL context that the page gets, also the first. False after printing a fault. */
SW_FOR_PAGE bool sw_web_start_drawing(SwWebGame *game);
SW_FOR_PAGE void sw_web_stop_drawing(SwWebGame *game);
/* As sw_player_frame(). False once the game has quit. */
SW_FOR_PAGE bool sw_web_frame(SwWebGame *game, double elapsed, int width, int height, double scale);
SW_FOR_PAGE void sw_web_save_now(SwWebGame *game);
SW_FOR_PAGE bool sw_web_is_fullscreen(SwWebGame *game);
SW_FOR_PAGE void sw_web_set_fullscreen(SwWebGame *game, bool is_fullscreen);
SW_FOR_PAGE bool sw_web_hides_pointer(SwWebGame *game);
/* The replay so far, and the line that `simulate` must end with for it. */
SW_FOR_PAGE void sw_web_print_replay(SwWebGame *game);
SW_FOR_PAGE void sw_web_print_summary(SwWebGame *game);

/* input.c. A control is a name such as "key:space"; an unknown one does nothing. */
SW_FOR_PAGE bool sw_web_is_bound(SwWebGame *game, const char *control);
SW_FOR_PAGE void sw_web_set_control(SwWebGame *game, const char *control, bool down);
SW_FOR_PAGE void sw_web_release_controls(SwWebGame *game);
SW_FOR_PAGE void sw_web_set_touch(SwWebGame *game, bool down);
SW_FOR_PAGE void sw_web_turn_wheel(SwWebGame *game, bool is_up);
SW_FOR_PAGE void sw_web_point_at(SwWebGame *game, double x, double y, int width, int height);
/* Before each frame, for each gamepad. Bit N of `buttons` is button N of the web's standard pad. */
SW_FOR_PAGE void sw_web_add_pad(SwWebGame *game, uint32_t buttons, double left_x, double left_y,
                                double right_x, double right_y, double left_trigger,
                                double right_trigger);

/* sound.c */
SW_FOR_PAGE bool sw_web_has_sounds(SwWebGame *game);
/* Once. What plays already is heard from where it has got to. */
SW_FOR_PAGE void sw_web_start_sound(SwWebGame *game, int rate);
/* The next `count` frames, a second's at most, until the next call. */
SW_FOR_PAGE const SwStereo *sw_web_mix(SwWebGame *game, int count);

/* storage.c: the save of the game of that name, in the browser's local storage. */
SwSaveStore *sw_web_store_open(const char *game);
