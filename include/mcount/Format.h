//===- Format.h - Layout of the live profile --------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The file that a profiled process keeps mapped and counts into: a Header,
/// then chunks up to Header::Size. Integers have the target's byte order; the
/// layout is the same for every word size. The writer fills a thing in before
/// it raises the size that covers it, so the file is whole at every moment.
///
/// The plugin, the runtime and the reader all include this header, so it must
/// not need a C++ library.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_FORMAT_H
#define MCOUNT_FORMAT_H

#include <stddef.h>
#include <stdint.h>

namespace mcount::format {

/// A profile is named FilePrefix + program + "." + pid [+ "-" + n] +
/// FileSuffix.
constexpr char FilePrefix[] = "mcount.";
constexpr char FileSuffix[] = ".prof";

constexpr char Magic[8] = {'\x7f', 'M', 'C', 'O', 'U', 'N', 'T', '\n'};
constexpr uint32_t ByteOrderMark = 0x01020304;
constexpr uint32_t Version = 1;

/// What Header::Period measures.
enum class Unit : uint32_t { Nanoseconds, Events };

/// Indices into Header::Losses: what the runtime could not record.
enum Loss : unsigned {
  /// Calls that no record counts: memory ran out, or too many distinct calls
  /// came before the runtime could start.
  LostCalls,
  /// Samples that fell due but have no address, as in a thread that blocked
  /// the sampling signal.
  LostSamples,
  /// Threads that the kernel refused a timer or a counter.
  UnsampledThreads,
  /// Records kept in memory alone, because the file could not grow.
  UnsavedRecords,
  NumLosses
};

struct Header {
  char Magic[8];
  uint32_t ByteOrder;
  uint32_t Version;
  /// Bytes in use, this header included. The file may be longer.
  uint64_t Size;
  /// When the first process of the run started, in nanoseconds since 1970.
  /// Forked children inherit it, so it also identifies the run.
  uint64_t RunStart;
  uint32_t Pid;
  /// The profiled process that forked this one, or 0.
  uint32_t ParentPid;
  /// Nonzero once the process has ended normally.
  uint32_t Finished;
  Unit PeriodUnit;
  /// What one sample is worth, or 0 if nothing was sampled.
  uint64_t Period;
  /// Nanoseconds of CPU time that the process used while it was profiled, as
  /// of its normal end or last dump; 0 if unknown.
  uint64_t CpuTime;
  uint64_t Losses[8];
  /// Private to the runtime.
  uint64_t Owner;
  /// The event asked for, NUL-terminated; DefaultEvent if there was none.
  char Event[120];
};

constexpr char DefaultEvent[] = "cpu-time";

enum class ChunkKind : uint32_t {
  /// Nothing. Readers skip this kind, and any that they do not know.
  Padding,
  /// A Module, then its path, without a NUL. Modules are numbered from 1 in
  /// file order, and module 1 is the main program.
  Module,
  /// An array of Record.
  Records,
  /// The lines of /proc/cpuinfo that identify each kind of core, as text.
  Cpu
};

struct Chunk {
  ChunkKind Kind;
  /// Distance to the next chunk: a multiple of 8, at least sizeof(Chunk).
  uint32_t Size;
  /// Bytes of content that follow this header.
  uint32_t Used;
  uint32_t Reserved;
};

/// An ELF object. One that is loaded more than once can appear more than once.
struct Module {
  /// The link-time range of its executable segments.
  uint64_t TextStart;
  uint64_t TextEnd;
  /// hashName() of the program headers, which tells most builds apart where
  /// there is no build ID.
  uint32_t HeadersHash;
  uint32_t BuildIdSize;
  uint8_t BuildId[32];
};

/// A code address that is independent of where its module was loaded: the
/// module's number above a 40-bit offset from Module::TextStart. The value 0
/// stands for an address in no known module.
using Place = uint64_t;
constexpr unsigned PlaceOffsetBits = 40;

constexpr Place makePlace(uint32_t Module, uint64_t Offset) {
  return uint64_t(Module) << PlaceOffsetBits | Offset;
}
constexpr uint32_t moduleOf(Place P) { return P >> PlaceOffsetBits; }
constexpr uint64_t offsetOf(Place P) {
  return P & ((uint64_t(1) << PlaceOffsetBits) - 1);
}

enum class RecordKind : uint32_t {
  /// Count means nothing, as after a reset. Readers skip the record.
  Unused,
  /// The function that contains To was entered Count times with a return
  /// address that leads back to the call instruction containing From. Name, if
  /// not 0, is one that tail calls may know it by.
  Call,
  /// Count samples were taken at To.
  Sample,
  /// From is the file offset of a Call record P. The function that contains
  /// P.To, entered as P says, left by a tail call Count times, to the function
  /// at To or, failing that, to one that has this Name, or a symbol whose
  /// hashName() it is.
  ///
  /// The callee saw P's return address, so it counted those calls under P.From.
  /// Readers move them: they take up to Count calls from the Call records with
  /// that From and that callee, and give them to P.To as the caller. If there
  /// are none, the callee was not instrumented and nothing moves.
  TailCall
};

/// Each record is counted by one thread at a time, so the same call or sample
/// can have several. Readers add them up.
struct Record {
  /// Private to the runtime and the inline code: what they match a call by.
  uint64_t Key[2];
  uint64_t Count;
  uint64_t From;
  Place To;
  RecordKind Kind;
  uint32_t Name;
};

/// The 32-bit FNV-1a hash.
constexpr uint32_t hashName(const char *Bytes, size_t Size) {
  uint32_t Hash = 2166136261U;
  for (size_t I = 0; I != Size; ++I)
    Hash = (Hash ^ static_cast<unsigned char>(Bytes[I])) * 16777619U;
  return Hash;
}

static_assert(sizeof(Header) == 256 && sizeof(Chunk) == 16 &&
                  sizeof(Module) == 56 && sizeof(Record) == 48,
              "the layout must not depend on the target");

} // namespace mcount::format

#endif // MCOUNT_FORMAT_H
