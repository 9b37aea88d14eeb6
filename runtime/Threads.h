//===- Threads.h - Per-thread state and its reuse ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_THREADS_H
#define MCOUNT_RUNTIME_THREADS_H

#include "CacheSlot.h"
#include "RecordTable.h"
#include "Sampling.h"

#include <pthread.h>

namespace mcount::rt {

struct Process;

/// What one thread counts with. When the thread has died, the next new one
/// takes it over, records and all, so memory follows the threads alive.
struct Thread {
  RecordTable Table;
  /// Where its next records go.
  format::Chunk *Records;
  ThreadSampling Sampling;
  pid_t Id;
  uintptr_t Pointer;
  /// It has begun to exit, but may still run destructors.
  bool Exiting;
  Thread *Next;
  Thread *NextExiting;
};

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
    return static_cast<Thread *>(pthread_getspecific(DataKey));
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

private:
  Thread *takeDead(Process &P);
  Thread *setUp(Process &P);
  static void noticeExit(void *Value);

  intptr_t SlotOffset;
  pthread_key_t DataKey, ExitKey;
  bool Watching;
  Thread *All;
  /// The next thread to check for having died unnoticed.
  Thread *Suspect;
  Thread *FirstExiting, *LastExiting;
  Arena<AtFork::Copied> Memory;
  Arena<AtFork::Wiped> TableMemory;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_THREADS_H
