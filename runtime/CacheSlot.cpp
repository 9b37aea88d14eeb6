//===- CacheSlot.cpp - Where inline code finds a cache --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CacheSlot.h"

intptr_t __mcount_slot_offset;

namespace mcount::rt {

void fillSlot(intptr_t Offset, RecordTable &Table) {
  // A look-up that a handler interrupted to fork may hold the parent's mask.
  Table.growCache(slotAt(Offset).Mask + 1);
  slotAt(Offset) = {Table.cache(), Table.cache()->Mask};
}

#if defined(__ANDROID__) && __ANDROID_API__ < 29
// Emulated thread-local storage allocates, and has no fixed place.
intptr_t findOwnSlot(bool) { return 0; }
#else
static struct {
  abi::Cache Header;
  uintptr_t OnlySlot;
} EmptyCache;

MCOUNT_ENTRY __thread abi::CacheRef __mcount_slot;
__thread abi::CacheRef __mcount_slot = {&EmptyCache.Header, 0};

/// The offset of this library's slot, or 0 if it has no static storage. A TLS
/// descriptor asks for that where there is room and does without where there is
/// none, so it cannot make dlopen fail. Its argument is then the offset, and
/// otherwise a pointer.
static intptr_t findLibrarySlot() {
#if defined(__ANDROID__) || !(defined(__x86_64__) || defined(__aarch64__))
  return 0;
#else
  const intptr_t *Descriptor;
  // In a program the linker rewrites these, and counts on these registers.
#ifdef __x86_64__
  asm volatile("lea __mcount_slot@tlsdesc(%%rip), %0" : "=a"(Descriptor));
#else
  asm volatile("adrp x0, :tlsdesc:__mcount_slot\n"
               "add x0, x0, :tlsdesc_lo12:__mcount_slot\n"
               "mov %0, x0"
               : "=r"(Descriptor)
               :
               : "x0");
#endif
  constexpr intptr_t BelowAnyPointer = 1 << 16;
  return Descriptor[1] < BelowAnyPointer ? Descriptor[1] : 0;
#endif
}

intptr_t findOwnSlot(bool IsProgram) {
  if (!IsProgram)
    return findLibrarySlot();
  return static_cast<intptr_t>(uintptr_t(&__mcount_slot) - threadPointer());
}
#endif

} // namespace mcount::rt
