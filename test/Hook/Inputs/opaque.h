// Keeps a function one that is really called, and that really calls.
#define KEEP __attribute__((noinline, disable_tail_calls))

// Hides a value from the optimizer.
#define OPAQUE(X)                                                              \
  ({                                                                           \
    volatile __typeof__(X) Hidden = (X);                                       \
    Hidden;                                                                    \
  })
