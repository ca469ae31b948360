/* Guards against two ways in which GTK loses keys and clicks. */
#pragma once

/* Once, after the first window is on the screen. */
void sw_toolkit_input_guard(void);
