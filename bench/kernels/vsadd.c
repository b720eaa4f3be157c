/* vsadd LENGTH PASSES prints the nanoseconds of a clock cycle, and of one element of y = x + s. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
  struct timespec t;
  clock_gettime(CLOCK_MONOTONIC, &t);
  return 1e9 * t.tv_sec + t.tv_nsec;
}

/* A chain of multiplications, each of which takes three cycles on current processors. */
static double cycle(void) {
  unsigned long x = 3;
  double start = now();
  for (long i = 0; i < 30000000; i++) {
    x *= x;
    __asm__ volatile("" : "+r"(x));
  }
  return (now() - start) / 9e7;
}

__attribute__((noinline)) static void vsadd(double *restrict out, const double *in, double s, long n) {
  for (long i = 0; i < n; i++) out[i] = in[i] + s;
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long length = atol(argv[1]), passes = atol(argv[2]);
  double *x = aligned_alloc(64, 8 * length), *y = aligned_alloc(64, 8 * length);
  for (long i = 0; i < length; i++) x[i] = y[i] = 1;
  double start = now();
  for (long pass = 0; pass < passes; pass++) {
    vsadd(y, x, 1, length);
    vsadd(x, y, -1, length);
  }
  double element = (now() - start) / (2.0 * passes * length);
  printf("%g %g\n", cycle(), element);
  return x[0] != 1;
}
