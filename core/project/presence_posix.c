/* Each process holds a read lock on one byte of the folder: the one at its own id. It belongs
 * to the open file, so closing the folder elsewhere in the process does not lift it. */
#include "core/project/presence.h"

#include "core/base/memory.h"

#include <fcntl.h>
#include <unistd.h>

struct SwPresence {
    int folder;
};

SwPresence *sw_presence_announce(const char *folder)
{
    SwPresence *presence = sw_alloc(sizeof *presence);
    presence->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    struct flock own = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = getpid(), .l_len = 1};
    if (presence->folder >= 0) fcntl(presence->folder, F_OFD_SETLK, &own);
    return presence;
}

/* A length of 0 reaches to the end. */
static bool is_locked(int folder, off_t start, off_t length)
{
    struct flock lock = {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return fcntl(folder, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool sw_presence_has_company(const SwPresence *presence)
{
    off_t own = getpid();
    return is_locked(presence->folder, 0, own) || is_locked(presence->folder, own + 1, 0);
}

void sw_presence_end(SwPresence *presence)
{
    if (presence && presence->folder >= 0) close(presence->folder);
    free(presence);
}
