/* n steps of Sod's shock tube on 200 periodic cells, with the HLL Riemann solver. */
#include <math.h>

enum { CELLS = 200 };

static void euler_flux(const double *q, double *f, double *u, double *c) {
  *u = q[1] / q[0];
  double p = 0.4 * (q[2] - 0.5 * q[1] * *u);
  *c = sqrt(1.4 * p / q[0]);
  f[0] = q[1];
  f[1] = q[1] * *u + p;
  f[2] = *u * (q[2] + p);
}

static void hll(const double *left, const double *right, double *f) {
  double fl[3], fr[3], ul, ur, cl, cr;
  euler_flux(left, fl, &ul, &cl);
  euler_flux(right, fr, &ur, &cr);
  double slow = ul - cl < ur - cr ? ul - cl : ur - cr, fast = ul + cl > ur + cr ? ul + cl : ur + cr;
  for (int k = 0; k < 3; k++)
    f[k] = slow >= 0   ? fl[k]
           : fast <= 0 ? fr[k]
                       : (fast * fl[k] - slow * fr[k] + slow * fast * (right[k] - left[k])) / (fast - slow);
}

double run(long n) {
  double U[CELLS][3], flux[CELLS][3], result = 0;
  for (int i = 0; i < CELLS; i++) {
    U[i][0] = i < CELLS / 2 ? 1 : 0.125;
    U[i][1] = 0;
    U[i][2] = i < CELLS / 2 ? 2.5 : 0.25;
  }
  for (long step = 0; step < n; step++) {
    for (int i = 0; i < CELLS; i++) hll(U[i], U[(i + 1) % CELLS], flux[i]);
    for (int i = 0; i < CELLS; i++)
      for (int k = 0; k < 3; k++) U[i][k] -= 0.2 * (flux[i][k] - flux[(i + CELLS - 1) % CELLS][k]);
  }
  for (int i = 0; i < CELLS; i++) result += U[i][0] * U[i][2];
  return result;
}
