/* A list of every edit that is applied, undone and redone ones too, by which a project can be put
 * back for a moment as it was. That is how a recorded run takes its old steps again. Nothing that
 * an edit takes out is freed meanwhile, so old states of a world may go on pointing at it. */
#pragma once

#include "core/project/edit.h"

/* They nest. The last end comes before the project is freed. */
void sw_chronicle_begin(SwProject *project);
void sw_chronicle_end(SwProject *project);

/* Makes the project what it was at an sw_project_edition() since the chronicle began. Only
 * `observer`, which may be NULL, hears of it. Never from an observer. Come back before anybody else
 * looks at the project or edits it: all that they have borrowed is then good again. */
void sw_chronicle_travel(SwProject *project, int edition, SwObserver *observer, void *user);
int sw_chronicle_present(const SwProject *project); /* The edition to come back to. */
/* About the bytes that it keeps alive. The undo history may hold some of them too. */
size_t sw_chronicle_size(const SwProject *project);

const char *sw_edit_open_name(const SwProject *project); /* Of the open step, or NULL. */
