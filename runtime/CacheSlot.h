//===- CacheSlot.h - Where inline code finds a cache ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Inline code needs each thread's CacheRef at one distance from the thread
/// pointer, and there without being allocated first. That is static
/// thread-local storage, which a program always has and a library may.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_CACHESLOT_H
#define MCOUNT_RUNTIME_CACHESLOT_H

#include "RecordTable.h"
#include "Target.h"

/// See abi::SlotOffsetName.
MCOUNT_ENTRY intptr_t __mcount_slot_offset;

namespace mcount::rt {

/// The distance to this module's CacheRef, or 0 if it is not fixed.
intptr_t findOwnSlot(bool IsProgram);

/// The calling thread's CacheRef at a distance that findOwnSlot() gave.
inline abi::CacheRef &slotAt(intptr_t Offset) {
  return *reinterpret_cast<abi::CacheRef *>(threadPointer() + Offset);
}

/// Points that CacheRef at the cache of \p Table. Signals must be blocked.
void fillSlot(intptr_t Offset, RecordTable &Table);

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_CACHESLOT_H
