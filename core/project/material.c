#include "core/project/material.h"

#include "core/base/data_check.h"

#define KEYS SW_KEYS("format", "friction", "bounciness", "density")
#define ROW(field) #field, SW_TYPE_NUMBER, .offset = offsetof(SwMaterial, field)

static const SwProp ROWS[] = {
    {ROW(friction), .initial.number = 0.5, .max = INFINITY, .label = "Friction",
     .flags = SW_PROP_SLIDER,
     .help = "How much it holds back what slides along it. A pair uses the mean of the two."},
    {ROW(bounciness), .max = 1, .label = "Bounciness", .flags = SW_PROP_SLIDER,
     .help = "The share of its speed that a rigidbody keeps after a hit. A pair uses the larger."},
    {ROW(density), .initial.number = 1, .max = INFINITY, .label = "Density", .unit = "kg/m²",
     .help = "Gives a rigidbody its mass, with the area."},
};

/* The densities are those of the real things against water, which a plain collider stands for. */
static const SwMaterialPreset PRESETS[SW_MATERIAL_PRESET_COUNT] = {
    {"ice", {0.05, 0.05, 0.9}}, {"metal", {0.4, 0.15, 7.8}}, {"wood", {0.5, 0.2, 0.6}},
    {"stone", {0.7, 0.1, 2.6}}, {"sandbag", {0.9, 0, 1.6}},  {"rubber", {0.95, 0.8, 1.1}},
};

SwPropTable sw_material_table(void) { return (SwPropTable)SW_TABLE(ROWS); }

SwMaterial sw_material_read(const SwDocument *document, SwFaults *faults)
{
    SwMaterial material = {0};
    sw_table_init(sw_material_table(), &material);
    sw_table_read(sw_material_table(), &material, document->path, document->data, faults);
    if (faults) sw_data_warn_unknown(document->data, KEYS, document->path, faults);
    return material;
}

SwData *sw_material_canonical(const SwData *data)
{
    SwData *saved = sw_data_ordered(data, KEYS);
    for (const SwProp *row = ROWS; row < ROWS + SW_COUNT(ROWS); row++)
        sw_data_put(
            &saved, row->key,
            sw_prop_canonical(row, sw_data_get(data, row->key), sw_prop_initial(row), NULL));
    return saved;
}

const SwDocument *sw_collider_material_file(SwProject *project, const SwCollider *collider)
{
    if (!collider->material) return NULL;
    const SwDocument *file = sw_project_document(project, collider->material->chars);
    return file && file->kind == SW_FILE_MATERIAL && !file->broken ? file : NULL;
}

SwMaterial sw_collider_material(SwProject *project, const SwCollider *collider)
{
    const SwDocument *file = sw_collider_material_file(project, collider);
    return file ? sw_material_read(file, NULL)
                : (SwMaterial){collider->friction, collider->bounciness, collider->density};
}

const SwMaterialPreset *sw_material_preset(int index) { return &PRESETS[index]; }

const SwMaterialPreset *sw_material_preset_find(const char *key)
{
    for (int i = 0; i < SW_COUNT(PRESETS); i++)
        if (sw_str_equal(PRESETS[i].key, key)) return &PRESETS[i];
    return NULL;
}

const SwMaterialPreset *sw_material_preset_matching(SwMaterial material)
{
    for (int i = 0; i < SW_COUNT(PRESETS); i++) {
        const SwMaterial *known = &PRESETS[i].material;
        if (known->friction == material.friction && known->bounciness == material.bounciness &&
            known->density == material.density)
            return &PRESETS[i];
    }
    return NULL;
}
