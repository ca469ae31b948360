/* Where a game's save is kept: a file on the desktop, or whatever another host has. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

typedef enum { SW_STORE_IDLE, SW_STORE_BUSY, SW_STORE_FAILED } SwStoreState;

typedef struct SwSaveStore SwSaveStore;
struct SwSaveStore {
    const char *name; /* For messages. */
    /* An error of SW_ERROR_MISSING means that nothing was ever saved. */
    bool (*read)(SwSaveStore *store, SwBuffer *content, SwError *err);
    /* Takes `content` and returns at once; only while it is idle. All or nothing. */
    void (*write)(SwSaveStore *store, SwBuffer *content);
    /* A write that has failed is told once, and then the store is idle again. */
    SwStoreState (*poll)(SwSaveStore *store, bool waits, SwError *err);
    /* Moves the save out of the way without losing it, and adds where to to `name`. */
    bool (*set_aside)(SwSaveStore *store, SwBuffer *name, SwError *err);
    void (*close)(SwSaveStore *store);
};
