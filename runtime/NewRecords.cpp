//===- NewRecords.cpp - Making records ------------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Most records need only room that their thread has, and modules that the file
/// lists. Such a record is made with signals open, so each step leaves the
/// thread's state fit for a handler, which may make records too or never
/// return. At worst a key then gets a second record, and readers add them up.
///
//===----------------------------------------------------------------------===//

#include "NewRecords.h"

using namespace mcount;
using namespace mcount::format;
using namespace mcount::rt;

/// \p Count adjacent records from \p C, or null if it has no room.
static Record *takeRecords(Chunk *C, unsigned Count) {
  if (!C)
    return nullptr;
  uint32_t Used = loadRelaxed(C->Used), End;
  do {
    End = Used + Count * sizeof(Record);
    if (sizeof(Chunk) + End > C->Size)
      return nullptr;
  } while (!__atomic_compare_exchange_n(&C->Used, &Used, End, false,
                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  return reinterpret_cast<Record *>(uintptr_t(C + 1) + Used);
}

static Record *allocateRecords(Process &P, Thread &T, unsigned Count) {
  constexpr size_t MinChunk = 1000, MaxChunk = 64000;
  Chunk *C = T.Records;
  // What the file holds must not refer to modules that it lacks.
  bool Usable = P.File.isComplete() || !P.File.isSaved(C);
  Record *First = Usable ? takeRecords(C, Count) : nullptr;
  if (!First) {
    size_t Bytes = Count * sizeof(Record);
    size_t Size = !C                       ? MinChunk
                  : C->Size < MaxChunk / 2 ? C->Size * 2
                                           : MaxChunk;
    C = P.File.reserve(ChunkKind::Records, Size < Bytes ? Bytes : Size);
    if (!C)
      return nullptr;
    P.File.publish(*C);
    storeRelease(T.Records, C);
    First = takeRecords(C, Count);
  }
  if (!P.File.isComplete())
    P.tally(UnsavedRecords, Count);
  return First;
}

/// Fills in the records of \p K, all but the Kind, without which readers skip
/// them. \p Allocate gives the records, or null, once \p PlaceOf has been given
/// every address: a module precedes the records that name it.
///
/// Copying a whole record could call memcpy, which the program may replace.
template <typename PlaceFn, typename AllocateFn>
static Record *describe(const LiveFile &File, Source S, Key K, PlaceFn PlaceOf,
                        AllocateFn Allocate) {
  uint64_t From = 0;
  Place To = 0;
  uint32_t Name = 0;
  const abi::TailTarget *Tails = nullptr;
  unsigned Count = numRecords(S, K);
  auto TailPlace = [&](unsigned I) {
    return PlaceOf(codeOf(uintptr_t(Tails[I - 1].Address)));
  };
  switch (S) {
  case Source::Inline:
    From = PlaceOf(callSite(K.A));
    To = PlaceOf(codeOf(K.B + functionOf(K).Offset));
    Name = functionOf(K).Name;
    Tails = reinterpret_cast<const abi::TailTarget *>(&functionOf(K) + 1);
    for (unsigned I = 1; I != Count; ++I)
      TailPlace(I);
    break;
  case Source::Hook:
    From = PlaceOf(callSite(K.A));
    To = PlaceOf(callSite(K.B));
    break;
  case Source::Tail:
    if (!(From = File.offsetOf(reinterpret_cast<Record *>(K.A))))
      return nullptr;
    To = PlaceOf(codeOf(K.B));
    break;
  case Source::Sample:
    To = PlaceOf(K.A);
    break;
  }
  Record *R = Allocate(Count);
  for (unsigned I = 0; R && I != Count; ++I) {
    R[I].From = I ? File.offsetOf(R) : From;
    R[I].To = I ? TailPlace(I) : To;
    R[I].Name = I ? Tails[I - 1].Name : Name;
  }
  return R;
}

/// Shows readers those records of \p K that are new, or that a reset has
/// hidden.
static void reveal(Record *R, Source S, Key K) {
  RecordKind Kind = S == Source::Sample ? RecordKind::Sample
                    : S == Source::Tail ? RecordKind::TailCall
                                        : RecordKind::Call;
  for (unsigned I = 0, E = numRecords(S, K); I != E; ++I) {
    if (kindOf(R[I]) != RecordKind::Unused)
      continue;
    R[I].Count = 0;
    setKind(R[I], I ? RecordKind::TailCall : Kind);
  }
}

Record *rt::findOrCreate(Process &P, Thread &T, Source S, Key K) {
  if (!P.openFile())
    return nullptr;
  Record *R = T.Table.find(K);
  if (!R || isRetired(*R, K)) {
    R = describe(
        P.File, S, K,
        [&](uintptr_t Address) { return P.Modules.place(P.File, Address); },
        [&](unsigned Count) { return allocateRecords(P, T, Count); });
    if (!R || !T.Table.makeRoom())
      return nullptr;
    T.Table.insert(K, *R);
  }
  reveal(R, S, K);
  arm(*R, K, tagOf(S, K));
  return R;
}

Record *rt::createAlone(Process &P, Thread &T, Source S, Key K) {
  LiveFile::Watch Sweeps(P.File);
  if (!*P.ForkCanary || !Sweeps.isQuiet() || !T.Table.hasRoom())
    return nullptr;
  bool Listed = true;
  Record *R = describe(
      P.File, S, K,
      [&](uintptr_t Address) {
        Place Found = P.Modules.placeIfListed(Address);
        Listed &= Found || !Address;
        return Found;
      },
      [&](unsigned Count) {
        return Listed && P.File.isComplete()
                   ? takeRecords(loadRelaxed(T.Records), Count)
                   : nullptr;
      });
  if (!R)
    return nullptr;
  // A sweep that starts later will find it armed. One that has started may
  // have missed it, and then no one must ever find it.
  arm(*R, K, tagOf(S, K));
  if (!Sweeps.isQuiet())
    return nullptr;
  reveal(R, S, K);
  T.Table.insert(K, *R);
  return R;
}
