/* n steps of a Kalman filter that tracks a point in the plane from noisy positions. */
#include <math.h>

/* c = a * b, or a * b' if b is stored transposed; all by rows. */
static inline void product(double *c, const double *a, const double *b, int rows, int inner,
                           int columns, int transposed) {
  for (int i = 0; i < rows; i++)
    for (int j = 0; j < columns; j++) {
      double sum = 0;
      for (int k = 0; k < inner; k++)
        sum += a[i * inner + k] * (transposed ? b[j * inner + k] : b[k * columns + j]);
      c[i * columns + j] = sum;
    }
}

double run(long n) {
  const double dt = 0.1, F[16] = {1, 0, dt, 0, 0, 1, 0, dt, 0, 0, 1, 0, 0, 0, 0, 1};
  const double H[8] = {1, 0, 0, 0, 0, 1, 0, 0}, R[4] = {0.25, 0.05, 0.05, 0.25};
  double x[4] = {0}, P[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, result = 0;
  long state = 1;
  for (long k = 1; k <= n; k++) {
    state = state * 16807 % 2147483647;
    double noise = state / 2147483647.0 - 0.5, z[2] = {0.01 * k + noise, 3 - noise * noise};
    double y[4], A[16], B[16], S[4], K[8], seen[2], step[4];
    product(y, F, x, 4, 4, 1, 0);
    product(A, F, P, 4, 4, 4, 0);
    product(B, A, F, 4, 4, 4, 1);
    for (int i = 0; i < 4; i++) B[5 * i] += 0.01;
    product(A, H, B, 2, 4, 4, 0);
    product(S, A, H, 2, 4, 2, 1);
    for (int i = 0; i < 4; i++) S[i] += R[i];
    double det = S[0] * S[3] - S[1] * S[2];
    double inverse[4] = {S[3] / det, -S[1] / det, -S[2] / det, S[0] / det};
    product(A, B, H, 4, 4, 2, 1);
    product(K, A, inverse, 4, 2, 2, 0);
    product(seen, H, y, 2, 4, 1, 0);
    for (int i = 0; i < 2; i++) z[i] -= seen[i];
    product(step, K, z, 4, 2, 1, 0);
    for (int i = 0; i < 4; i++) x[i] = y[i] + step[i];
    product(A, K, H, 4, 2, 4, 0);
    for (int i = 0; i < 16; i++) A[i] = (i % 5 == 0) - A[i];
    product(P, A, B, 4, 4, 4, 0);
    result += sqrt(x[2] * x[2] + x[3] * x[3]);
  }
  return result;
}
