/* The one catalog of nodes, which entry points hand to the project. */
#pragma once

#include "core/project/project.h"

const SwCatalog *sw_catalog(void);
