#include "core/project/material_edits.h"

#include "core/base/wording.h"

static void put_values(SwData **data, const SwMaterial *material)
{
    SwPropTable table = sw_material_table();
    for (const SwProp *row = table.rows; row < table.rows + table.count; row++)
        sw_data_put(data, row->key, sw_data_number(sw_prop_get(row, material).number));
}

SwDocument *sw_edit_new_material(SwProject *project, const SwMaterialPreset *preset,
                                 const char *folder, SwError *err)
{
    char *path = sw_project_free_path(project, folder ? folder : "materials", preset->key,
                                      sw_file_kind_suffix(SW_FILE_MATERIAL));
    SwData *content = NULL;
    put_values(&content, &preset->material);
    sw_edit_begin(project, "New %s material", sw_words(preset->key));
    SwDocument *document = sw_edit_create(project, path, content, err);
    sw_edit_end(project);
    free(path);
    return document;
}

void sw_edit_use_preset(SwProject *project, SwDocument *material, const SwMaterialPreset *preset)
{
    if (sw_material_preset_matching(sw_material_read(material, NULL)) == preset) return;
    SwData *data = sw_data_ref(material->data);
    put_values(&data, &preset->material);
    sw_edit_begin(project, "Use the %s preset", sw_words(preset->key));
    sw_edit_data(project, material, data);
    sw_edit_end(project);
}
