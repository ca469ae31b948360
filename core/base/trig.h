/* Trigonometry in degrees, from + - * / and sqrt alone. Each system's own library rounds in its
 * own way, which would make a run differ from one to the next. Quarter turns are exact. */
#pragma once

#define SW_PI 3.14159265358979323846

typedef struct {
    double sin, cos;
} SwSinCos;

SwSinCos sw_sin_cos(double degrees);
double sw_atan2(double y, double x); /* Degrees from -180 to 180; 0 for (0, 0). */
