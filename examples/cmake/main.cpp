#include "prime.h"
#include <atomic>
#include <cstdio>
#include <thread>
#include <vector>

static std::atomic<unsigned> Primes;

__attribute__((noinline)) void countPrimes(unsigned From, unsigned To) {
  for (unsigned N = From; N < To; ++N)
    Primes += isPrime(N);
}

int main() {
  constexpr unsigned Threads = 4, Share = 250000;
  std::vector<std::thread> Workers;
  for (unsigned I = 0; I < Threads; ++I)
    Workers.emplace_back(countPrimes, I * Share, (I + 1) * Share);
  for (std::thread &Worker : Workers)
    Worker.join();
  std::printf("%u primes below %u\n", Primes.load(), Threads * Share);
}
