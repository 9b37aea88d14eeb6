//===- LiveFile.h - The mapped profile --------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_LIVEFILE_H
#define MCOUNT_RUNTIME_LIVEFILE_H

#include "Settings.h"
#include "mcount/Format.h"

#include <sys/types.h>

namespace mcount::rt {

/// The profile in the layout of Format.h. It grows by segments that are mapped
/// once and never move, since running code holds pointers into them. When the
/// file cannot grow, later segments are plain memory, which gmon.out still
/// gets.
///
/// Changed under the process's lock, but for each thread's own records. Zeroed
/// memory is a profile not yet opened.
class LiveFile {
public:
  /// Surrounds a change to all records, which must not miss one being made.
  class Sweep {
  public:
    explicit Sweep(LiveFile &File) : File(File) { step(); }
    ~Sweep() { step(); }

  private:
    void step() {
      __atomic_fetch_add(&File.SweepSteps, 1, __ATOMIC_SEQ_CST);
      __atomic_thread_fence(__ATOMIC_SEQ_CST);
    }
    LiveFile &File;
  };

  /// Tells a thread without the lock whether a Sweep has overlapped its work.
  class Watch {
  public:
    explicit Watch(const LiveFile &File)
        : File(File), Seen(loadAcquire(File.SweepSteps)) {}
    bool isQuiet() const {
      __atomic_thread_fence(__ATOMIC_SEQ_CST);
      return Seen % 2 == 0 && loadRelaxed(File.SweepSteps) == Seen;
    }

  private:
    const LiveFile &File;
    unsigned Seen;
  };

  bool isOpen() const { return NumSegments != 0; }
  /// Starts the profile of \p Program. If the folder in \p S is of no use, says
  /// so and changes it to one that is. Fails only if memory has run out.
  bool open(Settings &S, const char *Program, const format::Header &Initial);
  /// Moves everything to a new file in \p Folder; on failure, sets errno.
  bool moveTo(const char *Folder);
  /// In a forked child: lets go of the parent's file, leaving scratch memory at
  /// the addresses that it had.
  void abandon();

  format::Header &header() {
    return *reinterpret_cast<format::Header *>(Segments[0].Memory);
  }
  /// Whether the file holds everything.
  bool isComplete() const {
    return loadAcquire(NumSegments) == loadRelaxed(NumSaved);
  }
  bool isSaved(const void *Address) const {
    return segmentOf(Address) < NumSaved;
  }
  /// 0 if \p Address is not in the profile.
  uint64_t offsetOf(const void *Address) const;
  void *at(uint64_t Offset) const;

  /// A new chunk with room for \p Size bytes, or null. Readers see it only once
  /// it is given to publish().
  format::Chunk *reserve(format::ChunkKind Kind, size_t Size);
  void publish(format::Chunk &C);

  template <typename Fn> void forEachRecord(Fn Visit) {
    for (uint64_t Offset = sizeof(format::Header); Offset < Size;) {
      auto *C = static_cast<format::Chunk *>(at(Offset));
      Offset += C->Size;
      if (C->Kind != format::ChunkKind::Records)
        continue;
      auto *Records = reinterpret_cast<format::Record *>(C + 1);
      for (size_t I = 0; I < loadRelaxed(C->Used) / sizeof(format::Record); ++I)
        Visit(Records[I]);
    }
  }

private:
  struct Segment {
    char *Memory;
    uint64_t Offset;
    size_t Size;
  };
  /// Each segment adds a quarter, so these outlast any disk.
  static constexpr unsigned MaxSegments = 128;

  unsigned segmentOf(const void *Address) const;
  bool addSegment(size_t Needed);
  void *extendFile(uint64_t Offset, size_t Length);
  int createUnique(Path &Result, const char *Folder);
  void adopt(int NewFd);
  bool isOurs(int Candidate) const;
  bool recoverDescriptor();

  Segment Segments[MaxSegments];
  unsigned NumSegments;
  /// How many of the first segments are in the file.
  unsigned NumSaved;
  uint64_t Size;
  uint64_t Capacity;
  /// Odd during a Sweep.
  unsigned SweepSteps;

  int Fd;
  int Mode;
  uint64_t Device, Inode;
  Text<128> Stem;
  Path Name, NewName;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_LIVEFILE_H
