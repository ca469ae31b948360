#pragma once

/* A hash of the sources in core/ and runtime/, made by tools/kits/fingerprint.py. A kit that has
 * the same one plays what this program plays. */
extern const char sw_runtime_fingerprint[];
