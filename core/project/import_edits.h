/* Brings files from anywhere on the system into a project. */
#pragma once

#include "core/project/edit.h"

/* Whether a file of that name is one to import. A texture file is not: it comes with its picture.
 */
bool sw_file_can_be_imported(const char *name);
/* Copies it into `folder`, as one step or part of the open one. A picture that is there already,
 * under that name and with those bytes, is returned as it is. */
SwDocument *sw_edit_import_file(SwProject *project, const char *system_path, const char *folder,
                                SwError *err);
