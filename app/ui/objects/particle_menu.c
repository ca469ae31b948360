#include "app/ui/objects/particle_menu.h"

#include "core/project/particle_presets.h"

#include <glib/gi18n.h>

SwPicker *sw_particle_picker_new(SwEditor *editor, SwPicked *picked)
{
    SwPicker *picker = sw_picker_new(editor, _("Search particles"), picked);
    for (int i = 0; i < SW_PARTICLE_PRESET_COUNT; i++) {
        const SwParticlePreset *preset = &sw_particle_presets[i];
        sw_picker_add(picker, &(SwPickerEntry){preset->name, _(preset->name), _(preset->detail),
                                               "sw-particles-symbolic"});
    }
    return picker;
}

void sw_particles_add(SwEditor *editor, const char *parent, const char *picked, SwVec2 position)
{
    const SwParticlePreset *preset = sw_particle_presets;
    while (!sw_str_equal(preset->name, picked)) preset++;
    g_autofree char *kept = g_strdup(parent);
    SwError err;
    const SwItem *item = sw_edit_add_particles(sw_editor_project(editor), sw_editor_scene(editor),
                                               kept, preset, position, &err);
    if (item)
        sw_editor_select(editor, sw_item_id(item));
    else
        sw_editor_report(editor, &err);
}
