//===- Modules.h - Which ELF object an address is in ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_MODULES_H
#define MCOUNT_RUNTIME_MODULES_H

#include "LiveFile.h"
#include "Loader.h"

namespace mcount::rt {

/// One line of /proc/self/maps.
struct Mapping {
  uintptr_t Start, End;
  uint64_t Offset;
  bool Readable, Executable, IsWritableShared;
  const char *Name;

  explicit Mapping(const char *Line);
};

struct LoadedModule {
  LoadedModule *Next;
  /// Where its code is now.
  uintptr_t Start, End;
  format::Module Identity;
  /// Null for code that comes from no ELF file.
  const char *Name;
  /// Its number in the profile, or 0 while no record needs it.
  uint32_t Number;
  /// Its destructors have run, so something else may be here by now.
  bool MayBeGone;
};

/// Used under the process's lock. Zeroed memory is an empty table.
class ModuleTable {
public:
  /// Notes an object that the loader reports.
  void add(LiveFile &File, const dl_phdr_info &Info, bool IsMain);
  /// The module at \p Address. It asks the kernel about any that the loader has
  /// not reported, since a signal handler cannot ask the loader.
  LoadedModule *find(LiveFile &File, uintptr_t Address);
  /// The same from what is known already, which needs no lock.
  LoadedModule *findKnown(uintptr_t Address) const;
  LoadedModule &main() { return *Main; }

  /// \p Address in the profile's terms, adding its module there if need be.
  format::Place place(LiveFile &File, uintptr_t Address);
  /// The same without the lock, or 0 if that would take any change.
  format::Place placeIfListed(uintptr_t Address) const;
  /// Numbers the modules afresh for a file that has just been opened.
  void startFile(LiveFile &File);

private:
  LoadedModule *addObject(LiveFile &File, uintptr_t Bias,
                          const ElfW(Phdr) * Headers, size_t NumHeaders,
                          const char *Name);
  LoadedModule *insert(LiveFile &File, const LoadedModule &New);
  LoadedModule *discover(LiveFile &File, uintptr_t Address);
  void write(LiveFile &File, LoadedModule &M);

  LoadedModule *First;
  LoadedModule *Main;
  uint32_t NumWritten;
  Arena<AtFork::Copied> Memory;
  Path Scratch;
  LineReader Maps;
};

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_MODULES_H
