//===- RecordTable.cpp - From a call to its record ------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "RecordTable.h"

#include <string.h>
#include <sys/mman.h>

using namespace mcount::format;

namespace mcount::rt {

static size_t cacheBytes(size_t NumSlots) {
  return sizeof(abi::Cache) + NumSlots * sizeof(uintptr_t);
}

/// Zeroes an outgrown table but for the page with its mask. This interrupts
/// every core, so a small table is not worth it.
static void giveBack(void *Table, size_t Bytes) {
  constexpr size_t Small = 1 << 16;
  if (size_t Page = roundToPages(1); Bytes > Page + Small)
    madvise(static_cast<char *>(Table) + Page, Bytes - Page, MADV_DONTNEED);
}

size_t RecordTable::indexBytes(size_t NumEntries) {
  return sizeof(Index) + NumEntries * sizeof(Entry);
}

bool RecordTable::create(void *Owner, Arena<AtFork::Wiped> &Memory) {
  // The first tables are small enough to share a page.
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

bool RecordTable::makeRoom() {
  if (hasRoom())
    return true;
  // Each step takes system calls, which small tables would feel.
  constexpr size_t Small = 1 << 14;
  size_t NumEntries = (Back->Mask + 1) * (Back->Mask < Small - 1 ? 4 : 2);
  auto *New =
      static_cast<Index *>(mapUninheritedMemory(indexBytes(NumEntries)));
  if (!New)
    return false;
  // A page that is first read and then written would fault twice.
  memset(New, 0, indexBytes(NumEntries));
  New->Mask = NumEntries - 1;
  Index *Old = Back;
  for (size_t I = 0; I <= Old->Mask; ++I)
    if (const Entry &E = Old->entries()[I]; E.R)
      entryFor(*New, E.K) = E;
  storeRelease(Back, New);
  giveBack(Old, indexBytes(Old->Mask + 1));
  return true;
}

void RecordTable::insert(Key K, Record &R) {
  // A handler that interrupts this finds the entry free, or else taken by a key
  // whose B is 0.
  Entry *E;
  Record *Old;
  do {
    E = &entryFor(*loadRelaxed(Back), K);
    Old = loadRelaxed(E->K.A) == K.A && loadRelaxed(E->K.B) == K.B
              ? loadRelaxed(E->R)
              : nullptr;
  } while (!__atomic_compare_exchange_n(&E->R, &Old, &R, false,
                                        __ATOMIC_ACQUIRE, __ATOMIC_RELAXED));
  E->K.A = K.A;
  storeRelease(E->K.B, K.B);
  __atomic_fetch_add(&Size, !Old, __ATOMIC_RELAXED);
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
  giveBack(Old, cacheBytes(Old->Mask + 1));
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
