//===- LiveFile.cpp - The mapped profile ----------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "LiveFile.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/stat.h>

using namespace mcount::format;

namespace mcount::rt {

static void *mapFile(void *Address, size_t Size, int Fd, uint64_t Offset) {
  void *Memory = mmap(Address, Size, PROT_READ | PROT_WRITE,
                      MAP_SHARED | (Address ? MAP_FIXED : 0), Fd,
                      static_cast<off_t>(Offset));
  return Memory == MAP_FAILED ? nullptr : Memory;
}

/// Takes a name that nothing has yet, so it follows no link and harms no
/// earlier profile. Process IDs repeat after exec and between containers.
int LiveFile::createUnique(Path &Result, const char *Folder) {
  for (unsigned Attempt = 0;; ++Attempt) {
    Result.assign(Folder, "/", Stem);
    if (Attempt)
      Result.append("-", Attempt);
    Result.append(FileSuffix);
    int NewFd = createFile(Result.data(), Mode);
    if (NewFd >= 0 || errno != EEXIST)
      return NewFd;
  }
}

/// Keeping the file open lets it grow after the program drops its privileges.
/// The descriptor moves out of the way of those that the program expects.
void LiveFile::adopt(int NewFd) {
  constexpr int FirstQuietFd = 60;
  struct stat Status;
  fstat(NewFd, &Status);
  Device = Status.st_dev;
  Inode = Status.st_ino;
  Fd = fcntl(NewFd, F_DUPFD_CLOEXEC, FirstQuietFd);
  if (Fd < 0)
    Fd = fcntl(NewFd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  closeFile(NewFd);
}

bool LiveFile::isOurs(int Candidate) const {
  struct stat Status;
  return fstat(Candidate, &Status) == 0 && Status.st_dev == Device &&
         Status.st_ino == Inode;
}

/// The program may have closed our descriptor and reused its number.
bool LiveFile::recoverDescriptor() {
  if (isOurs(Fd))
    return true;
  int NewFd = openFile(Name, O_RDWR | O_NOFOLLOW | O_NONBLOCK);
  if (NewFd < 0)
    return false;
  if (!isOurs(NewFd)) {
    closeFile(NewFd);
    errno = ESTALE;
    return false;
  }
  adopt(NewFd);
  return Fd >= 0;
}

/// Writes real zeros, so that a full disk is an error here and not a SIGBUS
/// when the mapping is touched.
void *LiveFile::extendFile(uint64_t Offset, size_t Length) {
  constexpr size_t Step = 1 << 16;
  if (!recoverDescriptor() || !withinFileSizeLimit(Offset + Length) ||
      lseek(Fd, static_cast<off_t>(Offset), SEEK_SET) < 0)
    return nullptr;
  static char Zeros[Step];
  for (size_t Done = 0; Done < Length; Done += Step)
    if (!writeFully(Fd, Zeros, Length - Done < Step ? Length - Done : Step))
      return nullptr;
  return mapFile(nullptr, Length, Fd, Offset);
}

bool LiveFile::addSegment(size_t Needed) {
  constexpr size_t MinSize = 16384;
  if (NumSegments == MaxSegments)
    return false;
  size_t Length = roundToPages(Needed + MinSize + Capacity / 4);
  void *Memory = nullptr;
  if (NumSaved && isComplete()) {
    Memory = extendFile(Capacity, Length);
    if (Memory)
      storeRelease(NumSaved, NumSaved + 1);
    else
      warn("cannot extend ", Name, ": ", describeError(errno),
           "; it will lack calls that are new from here on");
  }
  if (!Memory && !(Memory = mapMemory(Length)))
    return false;
  Segments[NumSegments] = {static_cast<char *>(Memory), Capacity, Length};
  // A child forked by another thread must find only whole segments.
  storeRelease(NumSegments, NumSegments + 1);
  Capacity += Length;
  return true;
}

bool LiveFile::open(Settings &S, const char *Program, const Header &Initial) {
  Text<100> ShortName;
  Stem.assign(FilePrefix, ShortName.assign(Program), ".", Initial.Pid);
  Mode = S.FileMode;
  if (!addSegment(0))
    return false;
  header() = Initial;
  header().Size = Size = sizeof(Header);
  if (moveTo(S.Folder))
    return true;
  const char *Cause = describeError(errno);
  for (const Path &Other : S.OtherFolders)
    if (Other.size() && moveTo(Other)) {
      warn("cannot write a profile in ", S.Folder, ": ", Cause, "; using ",
           Other);
      S.Folder.assign(Other);
      return true;
    }
  warn("cannot write a profile in ", S.Folder, ": ", Cause,
       "; set MCOUNT_OUT to another folder");
  return true;
}

bool LiveFile::moveTo(const char *Folder) {
  if (!withinFileSizeLimit(Capacity))
    return false;
  int NewFd = createUnique(NewName, Folder);
  if (NewFd < 0)
    return false;
  bool Written = true;
  for (unsigned I = 0; Written && I != NumSegments; ++I)
    Written = writeFully(NewFd, Segments[I].Memory, Segments[I].Size);
  // A failed MAP_FIXED can leave a hole, so first see that mapping works.
  void *Trial = Written ? mapFile(nullptr, 1, NewFd, 0) : nullptr;
  if (!Trial) {
    int Cause = errno;
    closeFile(NewFd);
    unlink(NewName);
    errno = Cause;
    return false;
  }
  munmap(Trial, 1);
  for (unsigned I = 0; I != NumSegments; ++I)
    mapFile(Segments[I].Memory, Segments[I].Size, NewFd, Segments[I].Offset);

  if (NumSaved && recoverDescriptor()) {
    closeFile(Fd);
    unlink(Name);
  }
  Name.assign(NewName);
  adopt(NewFd);
  storeRelease(NumSaved, NumSegments);
  header().Size = Size;
  header().Losses[UnsavedRecords] = 0;
  return true;
}

void LiveFile::abandon() {
  for (unsigned I = 0; I != NumSegments; ++I)
    mapMemory(Segments[I].Size, Segments[I].Memory);
  if (NumSaved && isOurs(Fd))
    closeFile(Fd);
  NumSegments = NumSaved = 0;
  Size = Capacity = 0;
  // This ends any sweep of a lost thread, and is one itself.
  SweepSteps += 2 - SweepSteps % 2;
}

unsigned LiveFile::segmentOf(const void *Address) const {
  for (unsigned I = loadAcquire(NumSegments); I--;)
    if (uintptr_t(Address) - uintptr_t(Segments[I].Memory) < Segments[I].Size)
      return I;
  return MaxSegments;
}

uint64_t LiveFile::offsetOf(const void *Address) const {
  unsigned Index = segmentOf(Address);
  if (Index == MaxSegments)
    return 0;
  const Segment &S = Segments[Index];
  return S.Offset + (static_cast<const char *>(Address) - S.Memory);
}

void *LiveFile::at(uint64_t Offset) const {
  const Segment *S = &Segments[NumSegments - 1];
  while (S->Offset > Offset)
    --S;
  return S->Memory + (Offset - S->Offset);
}

Chunk *LiveFile::reserve(ChunkKind Kind, size_t ContentSize) {
  // Chunks end on a cache line, because different threads write to them.
  constexpr size_t Alignment = 128;
  size_t Needed = (sizeof(Chunk) + ContentSize + Alignment - 1) & -Alignment;
  if (Needed > Capacity - Size) {
    if (Size != Capacity) {
      auto *Rest = static_cast<Chunk *>(at(Size));
      *Rest = {ChunkKind::Padding, static_cast<uint32_t>(Capacity - Size), 0,
               0};
      publish(*Rest);
    }
    if (!addSegment(Needed))
      return nullptr;
  }
  auto *C = static_cast<Chunk *>(at(Size));
  *C = {Kind, static_cast<uint32_t>(Needed), 0, 0};
  return C;
}

void LiveFile::publish(Chunk &C) {
  Size += C.Size;
  __atomic_thread_fence(__ATOMIC_RELEASE);
  if (isComplete())
    header().Size = Size;
}

} // namespace mcount::rt
