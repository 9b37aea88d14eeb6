//===- Threads.h - Per-thread state and its reuse ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_THREADS_H
#define MCOUNT_RUNTIME_THREADS_H

#include "CacheSlot.h"
#include "KnownThreads.h"
#include "ThreadKeys.h"

namespace mcount::rt {

struct Process;

bool hasDied(const Process &P, const Thread &T);

/// Used under the process's lock, but for current().
class ThreadRegistry {
public:
  bool create();
  /// Finds each thread through the CacheRef at \p Offset, which must last as
  /// long as the process. Otherwise, or if it is 0, a key does that.
  void useSlot(intptr_t Offset) { SlotOffset = Offset; }
  intptr_t slotOffset() const { return SlotOffset; }

  /// The calling thread's state, or null if it must call attach().
  Thread *current() const {
    if (SlotOffset)
      return static_cast<Thread *>(slotAt(SlotOffset).Table->Owner);
    return static_cast<Thread *>(Keys.Get(DataKey));
  }
  /// The calling thread's state, which is set up if need be. Null if memory has
  /// run out.
  Thread *attach(Process &P);
  /// Points the calling thread at \p T and its present cache.
  void install(Thread &T);

  /// Has this copy of the runtime told of threads that attach and then exit.
  void watchExits();
  void stopWatchingExits();
  void restartAfterFork(Process &P);

  Thread *first() const { return All; }
  KnownThreads &known() { return Known; }

private:
  Thread *takeDead(Process &P);
  Thread *setUp(Process &P);
  static void noticeExit(void *Value);

  intptr_t SlotOffset;
  ThreadKeys Keys;
  pthread_key_t DataKey, ExitKey;
  bool Watching;
  Thread *All;
  /// The next thread to check for having died unnoticed.
  Thread *Suspect;
  Thread *FirstExiting, *LastExiting;
  Arena<AtFork::Copied> Memory;
  Arena<AtFork::Wiped> TableMemory;
  /// Holds only threads whose exit will be noticed.
  KnownThreads Known;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_THREADS_H
