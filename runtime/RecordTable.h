//===- RecordTable.h - From a call to its record ----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_RECORDTABLE_H
#define MCOUNT_RUNTIME_RECORDTABLE_H

#include "Key.h"

namespace mcount::rt {

/// A record's Key is its tag, as in Inline.h, and then B. Only an armed record
/// is counted without a word with the runtime. That is how one thread makes all
/// others stop at their next call, without touching the counts that they are
/// incrementing.
inline bool isArmed(const format::Record &R, uint64_t Tag) {
  return loadByWords(R.Key[0]) == Tag;
}
inline void arm(format::Record &R, Key K, uint64_t Tag) {
  R.Key[1] = K.B;
  storeByWords(R.Key[0], Tag);
}
inline void disarm(format::Record &R) { storeByWords(R.Key[0], 0); }

/// A record's other fields may be read once this is not Unused.
inline format::RecordKind kindOf(const format::Record &R) {
  format::RecordKind Kind;
  __atomic_load(&R.Kind, &Kind, __ATOMIC_ACQUIRE);
  return Kind;
}
inline void setKind(format::Record &R, format::RecordKind Kind) {
  __atomic_store(&R.Kind, &Kind, __ATOMIC_RELEASE);
}

/// A retired record is never armed again; a new one takes over its key.
inline void retire(format::Record &R) { arm(R, {}, 0); }
inline bool isRetired(const format::Record &R, Key K) {
  return R.Key[1] != K.B;
}

MCOUNT_INLINE format::Record *findCached(abi::Cache &C, uint64_t Tag) {
  auto *R = reinterpret_cast<format::Record *>(uintptr_t(&C) +
                                               C.slots()[Tag & C.Mask]);
  return isArmed(*R, Tag) ? R : nullptr;
}

/// One thread's records: an exact index, and in front of it the cache that
/// inline code reads.
///
/// The owning thread looks up and inserts at any time. It replaces a table only
/// with signals blocked, but it may do so in a handler that has interrupted it.
/// A table that is outgrown therefore stays mapped, as zeros, which read as a
/// miss.
class RecordTable {
public:
  /// Fails if memory has run out.
  bool create(void *Owner, Arena<AtFork::Wiped> &Memory);

  abi::Cache *cache() const { return loadRelaxed(Front); }

  void fillCache(uint64_t Tag, format::Record &R) {
    abi::Cache *C = cache();
    C->slots()[Tag & C->Mask] = uintptr_t(&R) - uintptr_t(C);
  }

  /// The latest record inserted under \p K, armed or not.
  format::Record *find(Key K) const {
    return entryFor(*loadRelaxed(Back), K).R;
  }
  bool hasRoom() const {
    return loadRelaxed(Size) < loadRelaxed(Back)->Mask / 4 * 3;
  }
  /// Makes hasRoom() true. Fails if memory has run out.
  bool makeRoom();
  void insert(Key K, format::Record &R);

  /// Notes that a record had dropped out of the cache, and says whether it is
  /// time to call tuneCache().
  bool noteConflict() { return ++Conflicts >= ConflictsPerTuning; }
  /// Replaces the cache with a larger one if conflicts come fast.
  void tuneCache();
  /// Replaces the cache with an empty one if it has fewer slots.
  void growCache(size_t NumSlots);

private:
  struct Entry {
    Key K;
    format::Record *R;
  };
  struct Index {
    size_t Mask;
    Entry *entries() { return reinterpret_cast<Entry *>(this + 1); }
  };
  static constexpr size_t FirstSlots = 256, FirstEntries = 64;
  static constexpr unsigned ConflictsPerTuning = 2048;

  static size_t indexBytes(size_t NumEntries);
  static Entry &entryFor(Index &I, Key K);

  /// First, for the hooks in assembly.
  abi::Cache *Front;
  Index *Back;
  size_t Size;
  unsigned Conflicts;
  uint64_t LastTuning;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_RECORDTABLE_H
