/* n steps of a damped, driven rigid body: Euler's equations, and Rodrigues' formula. */
#include <math.h>
#include <string.h>

static void product(double c[3][3], double a[3][3], double b[3][3]) {
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++) c[i][j] = a[i][0] * b[0][j] + a[i][1] * b[1][j] + a[i][2] * b[2][j];
}

double run(long n) {
  const double inertia[3] = {1, 2, 3}, torque[3] = {0.1, 0.2, 0.9}, dt = 1e-3;
  double w[3] = {1, 0.1, 0.5}, R[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, result = 0;
  for (long k = 0; k < n; k++) {
    double spin[3], u[3], scaled[3][3], turn[3][3], turned[3][3];
    for (int i = 0; i < 3; i++) {
      int a = (i + 1) % 3, b = (i + 2) % 3;
      spin[i] = inertia[a] * w[a] * w[b] - inertia[b] * w[b] * w[a];
    }
    for (int i = 0; i < 3; i++) w[i] += dt * (spin[i] + torque[i] - 0.5 * w[i]) / inertia[i];
    double speed = sqrt(w[0] * w[0] + w[1] * w[1] + w[2] * w[2]);
    double s = sin(speed * dt), c = 1 - cos(speed * dt);
    for (int i = 0; i < 3; i++) u[i] = w[i] / speed;
    double K[3][3] = {{0, -u[2], u[1]}, {u[2], 0, -u[0]}, {-u[1], u[0], 0}};
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++) scaled[i][j] = c * K[i][j];
    product(turn, scaled, K);
    for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; j++) turn[i][j] += (i == j) + s * K[i][j];
    product(turned, R, turn);
    memcpy(R, turned, sizeof R);
    result += dt * (2 + (R[0][2] * w[0] + R[1][2] * w[1] + R[2][2] * w[2]));
  }
  return result;
}
