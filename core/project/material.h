/* NAME.material.json: a surface and a density that many colliders share. */
#pragma once

#include "core/project/project.h"

typedef struct {
    double friction, bounciness;
    double density; /* kg per square metre. */
} SwMaterial;

SwPropTable sw_material_table(void);
/* What is left out or wrong has its default. `faults` may be NULL. */
SwMaterial sw_material_read(const SwDocument *document, SwFaults *faults);
SwData *sw_material_canonical(const SwData *data);

/* NULL unless the collider names a material that can be read. */
const SwDocument *sw_collider_material_file(SwProject *project, const SwCollider *collider);
/* What a collider is made of: its material, else its own three rows. */
SwMaterial sw_collider_material(SwProject *project, const SwCollider *collider);

typedef struct {
    const char *key; /* "ice", which also names a new file. */
    SwMaterial material;
} SwMaterialPreset;

enum { SW_MATERIAL_PRESET_COUNT = 6 };

const SwMaterialPreset *sw_material_preset(int index);            /* From the slipperiest. */
const SwMaterialPreset *sw_material_preset_find(const char *key); /* NULL when there is none. */
/* The one with exactly these values, or NULL. Files keep the numbers and never a preset's name. */
const SwMaterialPreset *sw_material_preset_matching(SwMaterial material);
