#include "prime.h"

bool isPrime(unsigned N) {
  for (unsigned Divisor = 2; Divisor * Divisor <= N; ++Divisor)
    if (N % Divisor == 0)
      return false;
  return N > 1;
}
