//===- System.h - The runtime's use of the kernel ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The runtime runs inside signal handlers and inside the program's malloc, so
/// it keeps to system calls. It makes most of them directly, because libc's
/// wrappers are cancellation points and a program may have replaced them.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_SYSTEM_H
#define MCOUNT_RUNTIME_SYSTEM_H

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/// A symbol with a C name that stays inside the module that links the runtime.
#define MCOUNT_ENTRY extern "C" __attribute__((visibility("hidden")))

/// For what runs on every call. The rest of the runtime is built for size.
#define MCOUNT_INLINE __attribute__((always_inline)) inline

namespace mcount::rt {

constexpr uint64_t NanosPerSecond = 1000000000;
constexpr uint64_t NanosPerMilli = 1000000;

/// Zeroed private memory, or null. It replaces what is at \p Address, if given.
void *mapMemory(size_t Size, void *Address = nullptr);
/// The same, but a forked child finds it zeroed again if the kernel can do so.
void *mapUninheritedMemory(size_t Size);
size_t roundToPages(size_t Size);

/// What a forked child finds in some memory.
enum class AtFork { Copied, Wiped };

/// Hands out zeroed memory that is never given back.
template <AtFork Fate> class Arena {
public:
  void *allocate(size_t Size) {
    // Threads write to what they get here, so no two share a cache line.
    constexpr size_t Alignment = 128;
    Size = (Size + Alignment - 1) & ~(Alignment - 1);
    if (Size > Left) {
      size_t BlockSize = roundToPages(Size + 65536);
      void *Block = Fate == AtFork::Wiped ? mapUninheritedMemory(BlockSize)
                                          : mapMemory(BlockSize);
      if (!Block)
        return nullptr;
      Next = static_cast<char *>(Block);
      Left = BlockSize;
    }
    Next += Size;
    Left -= Size;
    return Next - Size;
  }

private:
  char *Next;
  size_t Left;
};

int openFile(const char *Path, int Flags, int Mode = 0);
/// Creates a file that does not exist yet, not even as a link, and its folders.
int createFile(char *Path, int Mode);
void closeFile(int Fd);
/// Leaves the cause of a failure in errno.
bool writeFully(int Fd, const void *Bytes, size_t Size);
/// Whether a file may be this long. Going beyond would raise SIGXFSZ.
bool withinFileSizeLimit(uint64_t Size);

inline pid_t processId() { return static_cast<pid_t>(syscall(SYS_getpid)); }
inline pid_t threadId() { return static_cast<pid_t>(syscall(SYS_gettid)); }
/// Nanoseconds, or 0 if there is no such clock.
uint64_t readClock(clockid_t Clock);
/// Sleeps for about 50 microseconds.
void sleepBriefly();

/// The size of the kernel's signal set, which is not libc's.
#ifdef __mips__
constexpr size_t KernelSigsetSize = 16;
#else
constexpr size_t KernelSigsetSize = 8;
#endif

/// Holds off every signal, even those that libc will not block.
class SignalBlock {
public:
  SignalBlock();
  ~SignalBlock();

private:
  uint64_t Saved[KernelSigsetSize / 8];
};

template <typename T> T loadRelaxed(const T &Location) {
  return __atomic_load_n(&Location, __ATOMIC_RELAXED);
}
template <typename T> T loadAcquire(const T &Location) {
  return __atomic_load_n(&Location, __ATOMIC_ACQUIRE);
}
template <typename T, typename U> void storeRelease(T &Location, U Value) {
  __atomic_store_n(&Location, T(Value), __ATOMIC_RELEASE);
}

/// These are as atomic as the target can be without a library: word by word.
union Words {
  uint64_t Whole;
  uintptr_t Parts[64 / __INTPTR_WIDTH__];
};
inline uint64_t loadByWords(const uint64_t &Location) {
  const auto *Part = reinterpret_cast<const Words &>(Location).Parts;
  Words Value;
  for (uintptr_t &Word : Value.Parts)
    Word = loadRelaxed(*Part++);
  return Value.Whole;
}
inline void storeByWords(uint64_t &Location, uint64_t Value) {
  auto *Part = reinterpret_cast<Words &>(Location).Parts;
  for (uintptr_t Word : Words{Value}.Parts)
    storeRelease(*Part++, Word);
}

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_SYSTEM_H
