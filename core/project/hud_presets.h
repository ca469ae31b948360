/* Texts, panels, bars and menus that look right as soon as they are added. */
#pragma once

#include "core/project/edit.h"

typedef enum {
    SW_HUD_TEXT,
    SW_HUD_SCORE,
    SW_HUD_BAR,
    SW_HUD_HEARTS,
    SW_HUD_PANEL,
    SW_HUD_BUTTON,
    SW_HUD_MENU,
    SW_HUD_PRESET_COUNT,
} SwHudPreset;

const char *sw_hud_preset_name(SwHudPreset preset);
/* One step. At the top of a scene all but a text go to their usual place on the screen; elsewhere
 * they stand at `position` in their parent. A score declares its variable if the project has not.
 */
SwItem *sw_edit_add_hud_preset(SwProject *project, SwDocument *document, const char *parent,
                               SwHudPreset preset, SwVec2 position, SwError *err);
