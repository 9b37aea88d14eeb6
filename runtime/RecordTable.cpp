//===- RecordTable.cpp - From a call to its record ------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RecordTable.h"

#include <sys/mman.h>

using namespace mcount::format;

namespace mcount::rt {

static size_t cacheBytes(size_t NumSlots) {
  return sizeof(abi::Cache) + NumSlots * sizeof(uintptr_t);
}

size_t RecordTable::indexBytes(size_t NumEntries) {
  return sizeof(Index) + NumEntries * sizeof(Entry);
}

bool RecordTable::create(void *Owner, Arena<AtFork::Wiped> &Memory) {
  // The first tables are small enough to share a page, and are never given
  // back.
  void *Both =
      Memory.allocate(cacheBytes(FirstSlots) + indexBytes(FirstEntries));
  if (!Both)
    return false;
  Front = static_cast<abi::Cache *>(Both);
  *Front = {Owner, FirstSlots - 1};
  Back = reinterpret_cast<Index *>(Front->slots() + FirstSlots);
  Back->Mask = FirstEntries - 1;
  return true;
}

RecordTable::Entry &RecordTable::entryFor(Index &I, Key K) {
  constexpr uint64_t Golden = 0x9e3779b97f4a7c15;
  uint64_t Mixed = K.A * Golden;
  size_t At = ((Mixed ^ Mixed >> 32 ^ K.B) * Golden) >> 32;
  for (;; ++At) {
    Entry &E = I.entries()[At & I.Mask];
    if (!E.R || (E.K.A == K.A && E.K.B == K.B))
      return E;
  }
}

bool RecordTable::resizeIndex(size_t NumEntries) {
  auto *New =
      static_cast<Index *>(mapUninheritedMemory(indexBytes(NumEntries)));
  if (!New)
    return false;
  New->Mask = NumEntries - 1;
  Index *Old = Back;
  for (size_t I = 0; I <= Old->Mask; ++I)
    if (const Entry &E = Old->entries()[I]; E.R)
      entryFor(*New, E.K) = E;
  storeRelease(Back, New);
  if (Old->Mask >= FirstEntries)
    madvise(Old, indexBytes(Old->Mask + 1), MADV_DONTNEED);
  return true;
}

bool RecordTable::insert(Key K, Record &R) {
  if (Size >= Back->Mask / 4 * 3 && !resizeIndex((Back->Mask + 1) * 2))
    return false;
  Entry &E = entryFor(*Back, K);
  Size += !E.R;
  E = {K, &R};
  return true;
}

void RecordTable::growCache(size_t NumSlots) {
  if (NumSlots <= Front->Mask + 1)
    return;
  auto *New =
      static_cast<abi::Cache *>(mapUninheritedMemory(cacheBytes(NumSlots)));
  if (!New)
    return;
  *New = {Front->Owner, NumSlots - 1};
  abi::Cache *Old = Front;
  storeRelease(Front, New);
  if (Old->Mask >= FirstSlots)
    madvise(Old, cacheBytes(Old->Mask + 1), MADV_DONTNEED);
}

void RecordTable::tuneCache() {
  // At this rate conflicts cost about a thousandth of the thread's time.
  constexpr uint64_t Tolerable = 30 * NanosPerMilli;
  // Only slots in use take memory, so a few records may spread widely.
  constexpr size_t AlwaysAllowed = 1 << 16, SlotsPerRecord = 16;
  uint64_t Now = readClock(CLOCK_MONOTONIC);
  size_t NumSlots = Front->Mask + 1;
  if (Now - LastTuning < Tolerable &&
      (NumSlots < AlwaysAllowed || NumSlots < Size * SlotsPerRecord))
    growCache(NumSlots * 4);
  LastTuning = Now;
  Conflicts = 0;
}

} // namespace mcount::rt
