//===- LiveReader.cpp - Reads the runtime's live profile ------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile/CpuName.h"
#include "Profile/Readers.h"
#include "mcount/Events.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/SwapByteOrder.h"
#include <cstring>

using namespace llvm;
using namespace mcount;
using format::RecordKind;

namespace {

class LiveReader {
public:
  LiveReader(StringRef Bytes, Reading What) : Bytes(Bytes), What(What) {}

  Expected<Profile> read();

private:
  /// A copy, so that a running process cannot change what has been checked.
  template <typename T> T copyAt(uint64_t Offset) const {
    T Value;
    std::memcpy(&Value, Bytes.data() + Offset, sizeof(T));
    return Value;
  }

  template <typename... T> void toHostOrder(T &...Fields) const {
    if (Swapped)
      (sys::swapByteOrder(Fields), ...);
  }

  format::Record recordAt(uint64_t Offset) const {
    auto R = copyAt<format::Record>(Offset);
    toHostOrder(R.Count, R.From, R.To, R.Kind, R.Name);
    return R;
  }

  Error readHeader();
  Error readChunk(uint64_t &Offset);
  Error readModule(uint64_t Offset, uint32_t Used);
  Error readRecord(uint64_t Offset);
  Error checkPlaces();

  StringRef Bytes;
  Reading What;
  bool Swapped = false;
  /// Header::Size.
  uint64_t End = 0;
  Profile P;
};

} // namespace

static Error damaged(const Twine &What, uint64_t Offset) {
  return createStringError("the profile is damaged: " + What + " at offset " +
                           Twine(Offset));
}

static Error cutShort(uint64_t Size, uint64_t Wanted) {
  return createStringError("the profile is cut short: it has " + Twine(Size) +
                           " of " + Twine(Wanted) + " bytes");
}

Error LiveReader::readHeader() {
  if (Bytes.size() < sizeof(format::Header))
    return cutShort(Bytes.size(), sizeof(format::Header));
  auto H = copyAt<format::Header>(0);
  Swapped = H.ByteOrder != format::ByteOrderMark;
  toHostOrder(H.ByteOrder, H.Version, H.Size, H.RunStart, H.PeriodUnit,
              H.Period, H.CpuTime);
  if (H.ByteOrder != format::ByteOrderMark)
    return damaged("bad byte order mark", offsetof(format::Header, ByteOrder));
  if (H.Version != format::Version)
    return createStringError("the profile has format version " +
                             Twine(H.Version) + ", and this tool reads " +
                             Twine(format::Version));
  if (H.Size < sizeof(H))
    return damaged("bad size", offsetof(format::Header, Size));
  if (H.Size > Bytes.size())
    return cutShort(Bytes.size(), H.Size);
  if (H.PeriodUnit > format::Unit::Events)
    return damaged("unknown unit", offsetof(format::Header, PeriodUnit));

  End = H.Size;
  P.Event.assign(H.Event, strnlen(H.Event, sizeof(H.Event)));
  if (P.Event.empty())
    P.Event = format::DefaultEvent;
  for (const events::GenericEvent &E : events::GenericEvents)
    if (P.Event == E.Alias)
      P.Event = E.Name;
  P.Unit = H.PeriodUnit;
  P.Period = static_cast<double>(H.Period);
  P.RunStart = H.RunStart;
  P.CpuTime = H.CpuTime;
  P.Unfinished = !H.Finished;
  for (auto [Loss, Stored] : zip(P.Losses, H.Losses)) {
    Loss = Stored;
    toHostOrder(Loss);
  }
  return Error::success();
}

Error LiveReader::readModule(uint64_t Offset, uint32_t Used) {
  if (Used < sizeof(format::Module))
    return damaged("short module", Offset);
  auto M = copyAt<format::Module>(Offset);
  toHostOrder(M.TextStart, M.TextEnd, M.HeadersHash, M.BuildIdSize);
  if (M.BuildIdSize > sizeof(M.BuildId) || M.TextEnd < M.TextStart)
    return damaged("bad module", Offset);
  P.Modules.push_back({Bytes.slice(Offset + sizeof(M), Offset + Used).str(),
                       M.TextStart, M.TextEnd, M.HeadersHash,
                       std::string(M.BuildId, M.BuildId + M.BuildIdSize)});
  return Error::success();
}

Error LiveReader::readRecord(uint64_t Offset) {
  format::Record R = recordAt(Offset);
  if (!R.Count)
    return Error::success();
  switch (R.Kind) {
  case RecordKind::Unused:
    return Error::success();
  case RecordKind::Call:
    P.Calls.push_back({R.From, R.To, R.Count, R.Name});
    return Error::success();
  case RecordKind::Sample:
    P.Samples.push_back(
        {R.To, 1, R.Count, static_cast<double>(R.Count) * P.Period});
    return Error::success();
  case RecordKind::TailCall: {
    if (R.From < sizeof(format::Header) || R.From > Bytes.size() - sizeof(R))
      return damaged("tail call from outside the file", Offset);
    format::Record Entry = recordAt(R.From);
    if (Entry.Kind == RecordKind::Call)
      P.TailCalls.push_back({Entry.From, Entry.To, R.To, R.Name, R.Count});
    return Error::success();
  }
  }
  return damaged("unknown kind of record", Offset);
}

Error LiveReader::readChunk(uint64_t &Offset) {
  if (End - Offset < sizeof(format::Chunk))
    return damaged("short chunk", Offset);
  auto C = copyAt<format::Chunk>(Offset);
  toHostOrder(C.Kind, C.Size, C.Used);
  if (C.Size < sizeof(C) || C.Size % 8 || C.Size > End - Offset ||
      C.Used > C.Size - sizeof(C))
    return damaged("bad chunk size", Offset);
  uint64_t Content = Offset + sizeof(C);
  Offset += C.Size;

  if (C.Kind == format::ChunkKind::Module)
    return readModule(Content, C.Used);
  if (What == Reading::NoRecords)
    return Error::success();
  if (C.Kind == format::ChunkKind::Cpu)
    P.Cpus.merge(cpuNames(Bytes.substr(Content, C.Used)));
  if (C.Kind == format::ChunkKind::Records)
    for (uint64_t I = 0; I != C.Used / sizeof(format::Record); ++I)
      if (Error E = readRecord(Content + I * sizeof(format::Record)))
        return E;
  return Error::success();
}

Error LiveReader::checkPlaces() {
  bool Stray = false;
  auto Check = [&](Place &At) {
    uint32_t Number = format::moduleOf(At);
    if (Number && Number <= P.Modules.size())
      return;
    Stray |= At != 0;
    At = 0;
  };
  for (Call &C : P.Calls) {
    Check(C.From);
    Check(C.To);
  }
  for (TailCall &T : P.TailCalls) {
    Check(T.From);
    Check(T.Via);
    Check(T.To);
  }
  for (Sample &S : P.Samples)
    Check(S.At);
  // A running process may have added a module since its header was read, and a
  // full disk may have had no room for one.
  if (Stray && !P.Unfinished && !P.Losses[format::UnsavedRecords])
    return createStringError("the profile is damaged: a record refers to a "
                             "module that it does not list");
  return Error::success();
}

Expected<Profile> LiveReader::read() {
  if (Error E = readHeader())
    return E;
  for (uint64_t Offset = sizeof(format::Header); Offset != End;)
    if (Error E = readChunk(Offset))
      return E;
  if (Error E = checkPlaces())
    return E;
  return std::move(P);
}

Expected<Profile> mcount::readLive(StringRef Bytes, Reading What) {
  return LiveReader(Bytes, What).read();
}
