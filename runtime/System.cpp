//===- System.cpp - The runtime's use of the kernel -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "System.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace mcount::rt {

void *mapMemory(size_t Size, void *Address) {
  void *Memory =
      mmap(Address, Size, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | (Address ? MAP_FIXED : 0), -1, 0);
  return Memory == MAP_FAILED ? nullptr : Memory;
}

void *mapUninheritedMemory(size_t Size) {
  constexpr int WipeOnFork = 18; // MADV_WIPEONFORK, which old headers lack.
  void *Memory = mapMemory(Size);
  if (Memory)
    madvise(Memory, Size, WipeOnFork);
  return Memory;
}

size_t roundToPages(size_t Size) {
  size_t Page = sysconf(_SC_PAGESIZE);
  return (Size + Page - 1) & ~(Page - 1);
}

int openFile(const char *Path, int Flags, int Mode) {
  return static_cast<int>(syscall(SYS_openat, AT_FDCWD, Path,
                                  Flags | O_CLOEXEC | O_LARGEFILE, Mode));
}

int createFile(char *Path, int Mode) {
  constexpr int Flags = O_RDWR | O_CREAT | O_EXCL;
  int Fd = openFile(Path, Flags, Mode);
  if (Fd >= 0 || errno != ENOENT)
    return Fd;
  int Cause = 0;
  for (char *Slash = Path; (Slash = strchr(Slash + 1, '/'));) {
    *Slash = '\0';
    if (mkdir(Path, 0777) != 0 && errno != EEXIST && !Cause)
      Cause = errno;
    *Slash = '/';
  }
  Fd = openFile(Path, Flags, Mode);
  if (Fd < 0 && errno == ENOENT && Cause)
    errno = Cause;
  return Fd;
}

void closeFile(int Fd) { syscall(SYS_close, Fd); }

bool writeFully(int Fd, const void *Bytes, size_t Size) {
  const char *Next = static_cast<const char *>(Bytes);
  while (Size) {
    long Written = syscall(SYS_write, Fd, Next, Size);
    if (Written <= 0)
      return false;
    Next += Written;
    Size -= Written;
  }
  return true;
}

bool withinFileSizeLimit(uint64_t Size) {
  rlimit Limit;
  if (getrlimit(RLIMIT_FSIZE, &Limit) != 0 || Size <= Limit.rlim_cur)
    return true;
  errno = EFBIG;
  return false;
}

uint64_t readClock(clockid_t Clock) {
  timespec Now;
  if (clock_gettime(Clock, &Now) != 0)
    return 0;
  return Now.tv_sec * NanosPerSecond + Now.tv_nsec;
}

void sleepBriefly() {
  const long Time[] = {0, 50000};
  syscall(SYS_nanosleep, Time, nullptr);
}

SignalBlock::SignalBlock() {
  static const uint64_t All[2] = {UINT64_MAX, UINT64_MAX};
  syscall(SYS_rt_sigprocmask, SIG_SETMASK, All, Saved, KernelSigsetSize);
}

SignalBlock::~SignalBlock() {
  syscall(SYS_rt_sigprocmask, SIG_SETMASK, Saved, nullptr, KernelSigsetSize);
}

} // namespace mcount::rt
