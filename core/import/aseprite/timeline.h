/* What Aseprite's own files and its JSON sheets both say about frames, tags and slices, and the
 * texture file that this amounts to. */
#pragma once

#include "core/import/pictures.h"

enum {
    SW_ASE_MAX_FRAMES = 65535,        /* What Aseprite's own files can count. */
    SW_ASE_MAX_REPEATED_STEPS = 1000, /* Of one tag. More would swamp its strip in the editor. */
    /* Of all animations, and of all frames. Either keeps a texture file well within its limit. */
    SW_ASE_MAX_STEPS = 100 * 1000,
    SW_ASE_MAX_OUTLINES = 100 * 1000,
};

typedef struct {
    int x, y, width, height; /* On the sheet. */
    int milliseconds;        /* 0 in a sheet of unrelated pictures. */
} SwAseFrame;

/* Numbered as in the file. */
typedef enum {
    SW_ASE_FORWARD,
    SW_ASE_REVERSE,
    SW_ASE_PING_PONG,
    SW_ASE_PING_PONG_REVERSE,
} SwAseDirection;

typedef struct {
    const char *name;
    int first, last; /* Frames, inclusive. Not checked yet. */
    int direction;   /* An SwAseDirection. Not checked yet. */
    int passes;      /* Each way of a ping-pong is one. 0 is without end. */
    int line;
} SwAseTag;

/* Holds from its frame until the slice's next key. */
typedef struct {
    int frame;
    double x, y, width, height;
} SwAseSliceKey;

typedef struct {
    const char *name;
    SwAseSliceKey *keys; /* An stb_ds array. */
    bool has_pivot, has_center;
    int line;
} SwAseSlice;

/* The arrays are stb_ds's, and the names are the draft's. */
typedef struct {
    SwAseFrame *frames;
    SwAseTag *tags;
    SwAseSlice *slices;
} SwAseTimeline;

void sw_ase_timeline_free(SwAseTimeline *timeline);
/* Gives the frames places in rows, and makes a clear sheet for them, which the caller frees. */
bool sw_ase_lay_out(SwDraft *draft, const char *path, SwAseTimeline *timeline, SwPixels *sheet);
/* Gives `picture` its frames, outlines and animations. */
bool sw_ase_describe(SwDraft *draft, const char *path, SwAseTimeline *timeline,
                     SwDraftFile *picture);
