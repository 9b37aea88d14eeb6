//===- Mutex.cpp - A lock that needs nothing of libc ----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Mutex.h"

namespace mcount::rt {

static void futex(int &Word, int Operation, int Value) {
  syscall(SYS_futex, &Word, Operation, Value, nullptr);
}
/// FUTEX_WAIT_PRIVATE and FUTEX_WAKE_PRIVATE; musl has no kernel headers.
constexpr int Wait = 128, Wake = 129;

void Mutex::acquire() {
  // A holder that is running is done sooner than this thread could fall asleep.
  constexpr unsigned Spins = 2000;
  bool Taken = false;
  for (unsigned Spin = 0; !Taken && Spin != Spins; ++Spin) {
    int Expected = Free;
    Taken = loadRelaxed(State) == Free &&
            __atomic_compare_exchange_n(&State, &Expected, Held, false,
                                        __ATOMIC_ACQUIRE, __ATOMIC_RELAXED);
  }
  while (!Taken && __atomic_exchange_n(&State, Awaited, __ATOMIC_ACQUIRE))
    futex(State, Wait, Awaited);
  storeRelease(Holder, threadPointer());
}

void Mutex::release() {
  storeRelease(Holder, 0);
  if (__atomic_exchange_n(&State, Free, __ATOMIC_RELEASE) == Awaited)
    futex(State, Wake, 1);
}

} // namespace mcount::rt
