#include "core/base/error.h"

#include "core/base/buffer.h"
#include "core/base/containers.h"
#include "core/base/text.h"

bool sw_error_set(SwError *err, SwErrorCode code, const char *file, int line, const char *format,
                  ...)
{
    if (!err) return false;
    va_list arguments;
    va_start(arguments, format);
    char *cause = sw_vformat(format, arguments);
    va_end(arguments);
    SwError filled = {.code = code, .line = line};
    sw_str_copy(filled.file, sizeof filled.file, file ? file : "");
    sw_str_copy(filled.cause, sizeof filled.cause, cause);
    free(cause);
    *err = filled;
    return false;
}

void sw_error_prefix(SwError *err, const char *format, ...)
{
    if (!err) return;
    va_list arguments;
    va_start(arguments, format);
    char *prefix = sw_vformat(format, arguments);
    va_end(arguments);
    /* A long prefix, such as a deep object's path, must not push the cause out. */
    char shortened[sizeof err->cause / 2];
    sw_str_copy(shortened, sizeof shortened, prefix);
    const char *gap = strlen(shortened) < strlen(prefix) ? "…: " : "";
    char *cause = sw_format("%s%s%s", shortened, gap, err->cause);
    sw_str_copy(err->cause, sizeof err->cause, cause);
    free(cause);
    free(prefix);
}

char *sw_error_text(const SwError *err)
{
    const char *level = err->is_warning ? "warning: " : "";
    if (!err->file[0]) return sw_format("%s%s", level, err->cause);
    if (!err->line) return sw_format("%s: %s%s", err->file, level, err->cause);
    return sw_format("%s:%d: %s%s", err->file, err->line, level, err->cause);
}

void sw_error_print(const SwError *err, FILE *stream)
{
    char *text = sw_error_text(err);
    SwBuffer line = {0};
    for (const char *at = text; *at; at++) {
        if ((unsigned char)*at >= 0x20)
            sw_buffer_add_char(&line, *at);
        else if (*at == '\n')
            sw_buffer_add_text(&line, "\\n");
        else
            sw_buffer_printf(&line, "\\u%04x", (unsigned)*at);
    }
    sw_buffer_add_char(&line, '\n');
    fputs(line.bytes, stream);
    sw_buffer_free(&line);
    free(text);
}

bool sw_faults_has_room(const SwFaults *faults, const SwError *err)
{
    /* Warnings fill only half of the list, so that they cannot hide every fault. */
    return faults->count < (err->is_warning ? SW_FAULTS_KEPT / 2 : SW_FAULTS_KEPT);
}

void sw_faults_add(SwFaults *faults, const SwError *err)
{
    if (!faults) return;
    faults->fault_count += !err->is_warning;
    if (!sw_faults_has_room(faults, err)) {
        faults->dropped++;
        return;
    }
    arrput(faults->entries, *err);
    faults->count++;
}

void sw_faults_add_all(SwFaults *faults, const SwFaults *more)
{
    if (!faults) return;
    int fault_count = faults->fault_count + more->fault_count;
    for (int i = 0; i < more->count; i++) sw_faults_add(faults, &more->entries[i]);
    faults->fault_count = fault_count;
    faults->dropped += more->dropped;
}

void sw_faults_print(const SwFaults *faults, FILE *stream)
{
    for (int i = 0; i < faults->count; i++) sw_error_print(&faults->entries[i], stream);
    if (faults->dropped) fprintf(stream, "and %d more\n", faults->dropped);
}

void sw_faults_free(SwFaults *faults)
{
    arrfree(faults->entries);
    *faults = (SwFaults){0};
}
