#include "runtime/physics/soft/state.h"

void sw_soft_joints_attach(SwSofts *softs) {}
void sw_soft_joints_free(SwSofts *softs) {}
void sw_soft_joints_begin(SwSofts *softs) {}
void sw_soft_joints_solve(SwSofts *softs) {}
void sw_soft_joints_solve_velocities(SwSofts *softs) {}
void sw_soft_joints_end(SwSofts *softs) {}
uint64_t sw_soft_joints_hash(const SwSofts *softs, uint64_t hash) { return hash; }
