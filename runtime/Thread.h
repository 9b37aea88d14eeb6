//===- Thread.h - What one thread counts with -------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_THREAD_H
#define MCOUNT_RUNTIME_THREAD_H

#include "RecordTable.h"
#include "Sampling.h"

namespace mcount::rt {

/// When the thread has died, the next new one takes this over, records and all,
/// so memory follows the threads alive.
struct Thread {
  uintptr_t Pointer;
  RecordTable Table;
  /// Where its next records go.
  format::Chunk *Records;
  ThreadSampling Sampling;
  pid_t Id;
  /// It has begun to exit, but may still run destructors.
  bool Exiting;
  Thread *Next;
  Thread *NextExiting;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_THREAD_H
