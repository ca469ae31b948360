/* Reading and atomically writing single files on Windows. */
#include "core/base/files.h"

#include "core/base/path.h"
#include "core/base/text.h"
#include "core/base/wide_windows.h"

#include <windows.h>

/* A virus scanner or the search index may hold a new file open for a moment. */
enum { REPLACE_TRIES = 20, REPLACE_PAUSE_MS = 25 };

/* Absolute, in Windows' own spelling. The caller frees it. */
static char *full_path(const char *path)
{
    wchar_t *given = sw_wide_from_utf8(path);
    DWORD length = GetFullPathNameW(given, 0, NULL, NULL);
    wchar_t *wide = sw_alloc(((size_t)length + 1) * sizeof *wide);
    GetFullPathNameW(given, length, wide, NULL);
    char *full = sw_wide_to_utf8(wide);
    free(wide);
    free(given);
    return full;
}

/* With the prefix that lifts the limit of 260 characters. The caller frees it. */
static wchar_t *native_path(const char *path)
{
    char *full = full_path(path);
    bool has_prefix = sw_str_starts_with(full, "\\\\?\\") || sw_str_starts_with(full, "\\\\.\\");
    bool is_shared = !has_prefix && sw_str_starts_with(full, "\\\\");
    char *prefixed = is_shared ? sw_format("\\\\?\\UNC%s", full + 1)
                               : sw_format("%s%s", has_prefix ? "" : "\\\\?\\", full);
    wchar_t *native = sw_wide_from_utf8(prefixed);
    free(prefixed);
    free(full);
    return native;
}

/* INVALID_FILE_ATTRIBUTES for a path that is free. */
static DWORD attributes_of(const char *path)
{
    wchar_t *native = native_path(path);
    DWORD attributes = GetFileAttributesW(native);
    free(native);
    return attributes;
}

static bool system_fault(SwError *err, const char *path, const char *doing, DWORD cause)
{
    wchar_t message[256] = L"";
    DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                  cause, 0, message, SW_COUNT(message), NULL);
    while (length > 0 && wcschr(L". \r\n", message[length - 1])) message[--length] = L'\0';
    char *text = length ? sw_wide_to_utf8(message) : sw_format("error %lu", cause);
    bool is_missing = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND;
    sw_error_set(err, is_missing ? SW_ERROR_MISSING : SW_ERROR_IO, path, 0, "cannot be %s: %s",
                 doing, text);
    free(text);
    return false;
}

static bool read_open_file(HANDLE file, const char *path, size_t max_size, SwBuffer *content,
                           SwError *err)
{
    if (GetFileType(file) != FILE_TYPE_DISK)
        return sw_error_set(err, SW_ERROR_IO, path, 0, "is not a file");
    LARGE_INTEGER size;
    if (!GetFileSizeEx(file, &size)) return system_fault(err, path, "read", GetLastError());
    if ((size_t)size.QuadPart > max_size)
        return sw_error_set(err, SW_ERROR_LIMIT, path, 0, "is larger than the limit of %d MB",
                            (int)(max_size >> 20));
    char chunk[1 << 15];
    for (DWORD got = 1; got > 0;) {
        if (!ReadFile(file, chunk, sizeof chunk, &got, NULL))
            return system_fault(err, path, "read", GetLastError());
        sw_buffer_add(content, chunk, got);
    }
    return true;
}

bool sw_file_read(const char *path, size_t max_size, SwBuffer *content, SwError *err)
{
    if (sw_folder_exists(path)) return sw_error_set(err, SW_ERROR_IO, path, 0, "is not a file");
    wchar_t *native = native_path(path);
    HANDLE file =
        CreateFileW(native, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN, NULL);
    DWORD cause = GetLastError();
    free(native);
    if (file == INVALID_HANDLE_VALUE) return system_fault(err, path, "read", cause);
    bool done = read_open_file(file, path, max_size, content, err);
    CloseHandle(file);
    return done;
}

static bool write_all(HANDLE file, const char *bytes, size_t size)
{
    enum { MOST_AT_ONCE = 1 << 24 };
    for (DWORD put = 0; size > 0; bytes += put, size -= put)
        if (!WriteFile(file, bytes, size < MOST_AT_ONCE ? (DWORD)size : MOST_AT_ONCE, &put, NULL))
            return false;
    return FlushFileBuffers(file);
}

/* This and the next return the cause of a failure, or ERROR_SUCCESS. */
static DWORD write_draft(const wchar_t *draft, const void *bytes, size_t size)
{
    HANDLE file =
        CreateFileW(draft, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) return GetLastError();
    DWORD cause = write_all(file, bytes, size) ? ERROR_SUCCESS : GetLastError();
    CloseHandle(file);
    return cause;
}

static DWORD replace(const wchar_t *target, const wchar_t *draft)
{
    for (int tries = 1;; tries++) {
        if (MoveFileExW(draft, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return ERROR_SUCCESS;
        DWORD cause = GetLastError();
        bool is_held = cause == ERROR_SHARING_VIOLATION || cause == ERROR_ACCESS_DENIED;
        if (!is_held || tries == REPLACE_TRIES) return cause;
        Sleep(REPLACE_PAUSE_MS);
    }
}

static bool write_through_draft(const char *path, const char *folder, const void *bytes,
                                size_t size, SwError *err)
{
    char *draft_path = sw_format("%s/.sparkwire-%lu.tmp", folder, GetCurrentProcessId());
    wchar_t *draft = native_path(draft_path), *target = native_path(path);
    DWORD cause = write_draft(draft, bytes, size);
    if (cause == ERROR_SUCCESS) cause = replace(target, draft);
    if (cause != ERROR_SUCCESS) DeleteFileW(draft);
    free(target);
    free(draft);
    free(draft_path);
    return cause == ERROR_SUCCESS || system_fault(err, path, "written", cause);
}

/* Windows knows a program by its name, so `use` changes nothing. */
bool sw_file_write(const char *path, const void *bytes, size_t size, SwFileUse use, SwError *err)
{
    if (sw_str_ends_with(path, "/") || sw_folder_exists(path))
        return sw_error_set(err, SW_ERROR_IO, path, 0, "cannot be written: it is not a file");
    char *folder = sw_path_folder(path);
    bool done = sw_folder_make(folder, err) && write_through_draft(path, folder, bytes, size, err);
    free(folder);
    return done;
}

bool sw_file_move(const char *path, const char *new_path)
{
    wchar_t *from = native_path(path), *to = native_path(new_path);
    bool done = MoveFileExW(from, to, MOVEFILE_WRITE_THROUGH);
    free(to);
    free(from);
    return done;
}

bool sw_file_exists(const char *path) { return attributes_of(path) != INVALID_FILE_ATTRIBUTES; }

bool sw_folder_exists(const char *path)
{
    DWORD attributes = attributes_of(path);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

bool sw_folder_make(const char *path, SwError *err)
{
    if (sw_folder_exists(path)) return true;
    char *above = sw_path_folder(path);
    bool ready = sw_str_equal(above, path) || sw_folder_make(above, err);
    free(above);
    if (!ready) return false;
    wchar_t *native = native_path(path);
    DWORD cause = CreateDirectoryW(native, NULL) ? ERROR_SUCCESS : GetLastError();
    free(native);
    return sw_folder_exists(path) || system_fault(err, path, "made", cause);
}
