//===- KnownThreads.h - Threads by thread pointer ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where there is no static thread-local storage, as in an Android app, this
/// finds the calling thread without a call into libc. It is only a short cut,
/// so a thread whose place is taken does without.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_KNOWNTHREADS_H
#define MCOUNT_RUNTIME_KNOWNTHREADS_H

#include "Target.h"
#include "Thread.h"

namespace mcount::rt {

/// Changed under the process's lock. Zeroed memory is an empty table.
class KnownThreads {
public:
  static constexpr unsigned Bits = 10;

  /// The calling thread, or null.
  MCOUNT_INLINE Thread *find() {
    Thread *T = loadRelaxed(placeOf(threadPointer()));
    return T && loadRelaxed(T->Pointer) == threadPointer() ? T : nullptr;
  }
  /// \p T must be removed before it exits: a new thread may get its pointer.
  void add(Thread &T) {
    if (!placeOf(T.Pointer))
      storeRelease(placeOf(T.Pointer), &T);
  }
  /// Removes the thread that has, or had, \p Pointer.
  void remove(uintptr_t Pointer) {
    if (Thread *T = placeOf(Pointer); T && T->Pointer == Pointer)
      storeRelease(placeOf(Pointer), nullptr);
  }
  void clear() {
    for (Thread *&T : Places)
      if (T)
        storeRelease(T, nullptr);
  }

private:
  MCOUNT_INLINE Thread *&placeOf(uintptr_t Pointer) {
    return Places[hashThread(Pointer, Bits)];
  }

  Thread *Places[1 << Bits];
};

/// The process's table. Null while this copy's calls must all go to
/// findUncached().
MCOUNT_ENTRY KnownThreads *__mcount_known_threads;

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_KNOWNTHREADS_H
