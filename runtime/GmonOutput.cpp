//===- GmonOutput.cpp - Deriving gmon.out from the profile ----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "GmonOutput.h"

#include "mcount/Gmon.h"

#include <stdio.h>
#include <sys/mman.h>

using namespace mcount;
using namespace mcount::format;
using namespace mcount::rt;

// gprof drops a call from an address that it has no symbol for, and cannot show
// time there. These two stand for all other modules. Their bodies differ so
// that no linker folds them, and are long enough to own a bin.
MCOUNT_ENTRY __attribute__((aligned(8))) int __external_caller(int N) {
  return N + 0x6d63;
}
MCOUNT_ENTRY __attribute__((aligned(8))) int __external_time(int N) {
  return N + 0x6d74;
}

namespace {

/// Buffers small writes, and leaves long runs of zeros as holes.
class FileSink {
public:
  explicit FileSink(int Fd) : Fd(Fd) {}

  void write(const char *Bytes, size_t Size) {
    if (Used + Size > sizeof(Buffer))
      flush();
    memcpy(Buffer + Used, Bytes, Size);
    Used += Size;
  }
  // NOLINTNEXTLINE(readability-identifier-naming): as in llvm::raw_ostream.
  void write_zeros(uint64_t Size) {
    if (Used + Size > sizeof(Buffer)) {
      flush();
      // Write the last of them, in case nothing follows.
      Position += Size - 1;
      Size = 1;
    }
    memset(Buffer + Used, 0, Size);
    Used += Size;
  }
  /// The cause of the first failure, or 0.
  int flush() {
    if (!Error && !(withinFileSizeLimit(Position + Used) &&
                    lseek(Fd, static_cast<off_t>(Position), SEEK_SET) >= 0 &&
                    writeFully(Fd, Buffer, Used)))
      Error = errno;
    Position += Used;
    Used = 0;
    return Error;
  }

private:
  int Fd;
  int Error = 0;
  uint64_t Position = 0;
  size_t Used = 0;
  static inline char Buffer[1 << 16];
};

/// An array of at most a given size, which can be sorted by Address.
template <typename T> class SortedArray {
public:
  explicit SortedArray(size_t Capacity)
      : Capacity(Capacity), Bytes((Capacity + 1) * sizeof(T)),
        Items(static_cast<T *>(mapMemory(Bytes))) {}
  ~SortedArray() {
    if (Items)
      munmap(Items, Bytes);
  }
  explicit operator bool() const { return Items; }
  T *begin() { return Items; }
  T *end() { return Items + Size; }
  size_t size() const { return Size; }
  /// Drops what running threads have added since the items were counted.
  void append(const T &Item) {
    if (Size != Capacity)
      Items[Size++] = Item;
  }

  /// A Shell sort, since qsort() may call malloc.
  void sort() {
    for (size_t Gap = Size; Gap > 1;) {
      Gap = Gap < 5 ? 1 : Gap * 5 / 11;
      for (size_t I = Gap; I < Size; ++I) {
        T Item = Items[I];
        size_t J = I;
        for (; J >= Gap && Items[J - Gap].Address > Item.Address; J -= Gap)
          Items[J] = Items[J - Gap];
        Items[J] = Item;
      }
    }
  }
  T *lowerBound(uint64_t Address) {
    size_t Low = 0;
    for (size_t High = Size; Low != High;) {
      size_t Middle = (Low + High) / 2;
      if (Items[Middle].Address < Address)
        Low = Middle + 1;
      else
        High = Middle;
    }
    return Items + Low;
  }

private:
  size_t Capacity, Bytes;
  T *Items;
  size_t Size = 0;
};

/// Tail calls that their callee has counted under the wrong caller.
struct TailCalls {
  /// The From of the callee's record.
  Place Address;
  const Record *Tail;
  Place Caller;
  /// The To of the callee's record, once found.
  Place Callee;
  uint64_t Left;

  /// Keeps the best match among the calls from Address. There are no symbols
  /// here, so a call counted by a hook is known by its nearness to the entry.
  void consider(const Record &Call) {
    constexpr uint64_t LongestPrologue = 256;
    bool ByHook = !Call.Name;
    if (Call.To == Tail->To || (!ByHook && Call.Name == Tail->Name) ||
        (ByHook && Tail->To && Call.To - Tail->To < LongestPrologue &&
         (!Callee || Call.To < Callee)))
      Callee = Call.To;
  }
};

} // namespace

static bool writeRecords(Process &P, const LoadedModule &M, FileSink &Sink) {
  auto OwnAddress = [&](int (*Placeholder)(int)) {
    return codeOf(uintptr_t(Placeholder)) - M.Start + M.Identity.TextStart;
  };
  auto IsInside = [&](Place Where) {
    return M.Number && moduleOf(Where) == M.Number;
  };
  auto LinkAddress = [&](Place Where, int (*Placeholder)(int)) {
    return IsInside(Where) ? M.Identity.TextStart + offsetOf(Where)
                           : OwnAddress(Placeholder);
  };

  size_t NumSamples = 0, NumTails = 0;
  P.File.forEachRecord([&](const Record &R) {
    NumSamples += kindOf(R) == RecordKind::Sample;
    NumTails += kindOf(R) == RecordKind::TailCall;
  });
  SortedArray<gmon::Sample> Samples(NumSamples);
  SortedArray<TailCalls> Tails(NumTails);
  if (!Samples || !Tails)
    return false;
  P.File.forEachRecord([&](const Record &R) {
    if (kindOf(R) == RecordKind::Sample)
      Samples.append({LinkAddress(R.To, __external_time), R.Count});
    if (kindOf(R) == RecordKind::TailCall && R.Count) {
      const auto &Entry = *static_cast<const Record *>(P.File.at(R.From));
      Tails.append({Entry.From, &R, Entry.To, 0, R.Count});
    }
  });
  Samples.sort();
  Tails.sort();

  gmon::Writer<FileSink> Out(Sink, sizeof(void *),
                             __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
  const Header &H = P.File.header();
  Out.histogram(M.Identity.TextStart, M.Identity.TextEnd,
                gmon::scaleFor(H.Event, H.PeriodUnit, H.Period),
                Samples.begin(), Samples.size());

  auto ForEachTail = [&](const Record &Call, auto Visit) {
    for (TailCalls *T = Tails.lowerBound(Call.From);
         T != Tails.end() && T->Address == Call.From; ++T)
      Visit(*T);
  };
  if (Tails.size())
    P.File.forEachRecord([&](const Record &R) {
      if (kindOf(R) == RecordKind::Call)
        ForEachTail(R, [&](TailCalls &T) { T.consider(R); });
    });
  P.File.forEachRecord([&](const Record &R) {
    if (kindOf(R) != RecordKind::Call || !IsInside(R.To))
      return;
    auto WriteArc = [&](Place From, uint64_t Count) {
      Out.arc(LinkAddress(From, __external_caller), LinkAddress(R.To, nullptr),
              Count);
    };
    uint64_t Count = R.Count;
    ForEachTail(R, [&](TailCalls &T) {
      uint64_t Moved = T.Callee != R.To ? 0 : T.Left < Count ? T.Left : Count;
      WriteArc(T.Caller, Moved);
      T.Left -= Moved;
      Count -= Moved;
    });
    WriteArc(R.From, Count);
  });
  return true;
}

bool rt::writeGmon(Process &P) {
  const LoadedModule *M =
      P.Modules.find(P.File, codeOf(uintptr_t(__external_caller)));
  if (!M || !P.openFile())
    return false;
  Path &Name = P.Scratch[0], &Draft = P.Scratch[1];
  const Header &H = P.File.header();
  const char *Prefix = P.Config.GmonPrefix;
  if (Prefix[0] == '/')
    Name.assign(Prefix);
  else
    Name.assign(P.Config.Folder, "/", *Prefix ? Prefix : "gmon.out");
  if (*Prefix || H.ParentPid)
    Name.append(".", H.Pid);

  // Renaming a finished file into place follows no link, and of two runs that
  // end at once it leaves one whole.
  Draft.assign(Name, ".", H.Pid, "-", H.RunStart);
  int Fd = createFile(Draft.data(), P.Config.FileMode);
  int Error = Fd < 0 ? errno : 0;
  if (!Error) {
    FileSink Sink(Fd);
    Error = writeRecords(P, *M, Sink) ? Sink.flush() : ENOMEM;
    closeFile(Fd);
    // Renaming over a file would make ext4 write this one out first.
    if (!Error)
      unlink(Name);
    if (!Error && rename(Draft, Name) != 0)
      Error = errno;
    if (Error)
      unlink(Draft);
  }
  // If the live profile failed, that has been said already.
  if (Error && P.File.isComplete())
    warn("cannot write ", Name, ": ", describeError(Error),
         "; mcount-report can still read the run");
  errno = Error;
  return !Error;
}
