//===- Mutex.h - A lock that needs nothing of libc --------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_MUTEX_H
#define MCOUNT_RUNTIME_MUTEX_H

#include "Target.h"

namespace mcount::rt {

/// Zeroed memory is a free lock.
class Mutex {
public:
  void acquire();
  void release();
  /// Whether the calling thread holds it.
  bool isHeld() const { return loadRelaxed(Holder) == threadPointer(); }

private:
  enum : int { Free, Held, Awaited };
  int State;
  uintptr_t Holder;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_MUTEX_H
