/* A kit is the player for one target, built ahead by `./dev kits`, which an export only copies. */
#pragma once

#include "app/export/target.h"
#include "core/base/files.h"

typedef enum {
    SW_KIT_READY,
    SW_KIT_MISSING,
    SW_KIT_OUTDATED, /* Built from other sources, so it might not play what this editor plays. */
} SwKitState;

typedef struct {
    SwTarget target;
    SwKitState state;
    char *folder;   /* NULL for a missing one. */
    char glibc[16]; /* The oldest that a Linux kit runs on, "2.34"; otherwise empty. */
} SwKit;

/* Looks in $SPARKWIRE_KITS alone when that is set. Otherwise in the checkout's build-kits, in
 * $XDG_DATA_HOME/sparkwire/kits and beside the installed player, and prefers one that is ready. */
SwKit sw_kit_find(SwTarget target);
void sw_kit_clear(SwKit *kit);

/* Linux can do without a kit: its game then needs the system's SDL2. */
bool sw_kit_can_export(const SwKit *kit);
/* "./dev kits web". The caller's. */
char *sw_kit_command(SwTarget target);
/* How to come by the kit, as the end of a message. The caller's. */
char *sw_kit_advice(SwTarget target);
/* Adds one of the kit's files to `content`. */
bool sw_kit_read(const SwKit *kit, const char *name, SwBuffer *content, SwError *err);
/* Adds to `err`, a fault in one of the kit's files, how to mend it. Returns false. */
bool sw_kit_blame(const SwKit *kit, SwError *err);

/* Whether the running program was installed, so that its user may have no checkout. */
bool sw_is_installed(void);
/* `path`, taken from the running program's folder, if something is there. The caller's. */
char *sw_find_beside_program(const char *path);
