// Every kind of argument survives the hook. Each call site alternates between
// two callees, because that is when glibc's SystemZ hook overwrites %f0 and
// %f2. Without the plugin, clang 22 computes wrong results there.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 %if s390x %{-march=z13%} %s && %{profile}
// RUN: %{cc} -O2 %if s390x %{-march=z13%} -flto %{lto-linker} %s && %{profile}
// RUN: %if s390x || x86_64 %{ %{cc} -O2 -mfentry %s && %{profile} %}

// CHECK:      main aggregate1 2
// CHECK-NEXT: main aggregate2 2
// CHECK-NEXT: main floats1 2
// CHECK-NEXT: main floats2 2
// CHECK-NEXT: main integers1 2
// CHECK-NEXT: main integers2 2
// CHECK-NEXT: main variadic1 2
// CHECK-NEXT: main variadic2 2
// CHECK-NEXT: main vectors1 2
// CHECK-NEXT: main vectors2 2

#include "opaque.h"
#include <stdarg.h>

typedef int Vector __attribute__((vector_size(16)));
typedef struct {
  long Words[6];
} Aggregate;

#define DEFINE(K)                                                              \
  KEEP long integers##K(long A, long B, long C, long D, long E, long F,        \
                        long G, long H, long I) {                              \
    return K * (A - B + C - D + E - F + G - H + I);                            \
  }                                                                            \
  KEEP double floats##K(double A, float B, double C, double D, double E) {     \
    return K * (A - B + C - D + E);                                            \
  }                                                                            \
  KEEP Vector vectors##K(Vector A, Vector B) { return K * (A - B); }           \
  KEEP Aggregate aggregate##K(Aggregate A) {                                   \
    A.Words[5] = K * A.Words[1];                                               \
    return A;                                                                  \
  }                                                                            \
  KEEP double variadic##K(int N, ...) {                                        \
    va_list List;                                                              \
    va_start(List, N);                                                         \
    double Sum = N + va_arg(List, double);                                     \
    Sum += va_arg(List, int);                                                  \
    Sum += va_arg(List, double);                                               \
    va_end(List);                                                              \
    return K * Sum;                                                            \
  }
DEFINE(1)
DEFINE(2)

#define PICK(Name) OPAQUE(K == 1 ? Name##1 : Name##2)

int main(void) {
  int Wrong = 0;
  for (int I = 0; I < OPAQUE(4); ++I) {
    int K = 1 + I % 2;
    Wrong |= PICK(integers)(1, 2, 4, 8, 16, 32, 64, 128, 256) != K * 171;
    Wrong |= PICK(floats)(1, 2, 4, 8, 16) != K * 11;
    Wrong |=
        PICK(vectors)((Vector){0, 0, 0, 9}, (Vector){0, 0, 0, 2})[3] != K * 7;
    Wrong |= PICK(aggregate)((Aggregate){{1, 3}}).Words[5] != K * 3;
    Wrong |= PICK(variadic)(1, 2.0, 4, 8.0) != K * 15;
  }
  return Wrong;
}
