/* The editor's look: its style sheets, its icons, and dark unless the desktop prefers light. */
#pragma once

/* Loads every sheet under the resource path /sw/style/. The windows have the class "light" while
 * the desktop prefers that. */
void sw_style_install(void);
