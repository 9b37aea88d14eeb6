// A function that ends in a guaranteed tail call still has its hook, and the
// stack still does not grow. The hook sees only return addresses, so it credits
// each tail call to the first caller.

// The other back ends refuse this musttail call.
// TARGETS: glibc && !mipsel && !mips64el && !ppc && !ppc64 && !ppc64le
// RUN: %{scratch}
// RUN: %{cc} -O2 %s && %{profile}

// CHECK:      main even 500001
// CHECK-NEXT: main odd 500000

__attribute__((noinline)) static int odd(int N);

__attribute__((noinline)) static int even(volatile int N) {
  if (N == 0)
    return 1;
  __attribute__((musttail)) return odd(N - 1);
}

static int odd(volatile int N) {
  if (N == 0)
    return 0;
  __attribute__((musttail)) return even(N - 1);
}

int main(void) { return !even(1000000); }
