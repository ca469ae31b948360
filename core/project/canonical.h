#pragma once

#include "core/project/project.h"

/* What saving would write, as data and without "format". For a JSON file that is not broken. */
SwData *sw_document_canonical(SwProject *project, const SwDocument *document);
