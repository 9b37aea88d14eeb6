//===- Loader.h - What the dynamic loader reports ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_RUNTIME_LOADER_H
#define MCOUNT_RUNTIME_LOADER_H

#include <link.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/auxv.h>

namespace mcount::rt {

/// Whether \p Info, the \p Index-th that dl_iterate_phdr gave, is the program.
inline bool isMainProgram([[maybe_unused]] const dl_phdr_info &Info,
                          [[maybe_unused]] unsigned Index) {
#ifdef __ANDROID__
  // Some releases list the loader first.
  return uintptr_t(Info.dlpi_phdr) == getauxval(AT_PHDR);
#elif defined(__GLIBC__)
  // A namespace of dlmopen starts with a library.
  return Index == 0 && !*Info.dlpi_name;
#else
  return Index == 0;
#endif
}

/// The program, as the kernel describes it.
inline dl_phdr_info describeProgram() {
  dl_phdr_info Info = {};
  Info.dlpi_phdr = reinterpret_cast<const ElfW(Phdr) *>(getauxval(AT_PHDR));
  Info.dlpi_phnum = getauxval(AT_PHNUM);
  for (unsigned I = 0; I != Info.dlpi_phnum; ++I)
    if (Info.dlpi_phdr[I].p_type == PT_PHDR)
      Info.dlpi_addr = uintptr_t(Info.dlpi_phdr) - Info.dlpi_phdr[I].p_vaddr;
  return Info;
}

/// Calls \p Visit(Info, IsMain) for each object in this code's namespace.
template <typename Fn> void forEachInNamespace(Fn Visit) {
  struct Walk {
    Fn &Visit;
    unsigned Index;
  } State = {Visit, 0};
  dl_iterate_phdr(
      [](dl_phdr_info *Info, size_t, void *Data) {
        auto *W = static_cast<Walk *>(Data);
        W->Visit(*Info, isMainProgram(*Info, W->Index++));
        return 0;
      },
      &State);
}

inline bool isInProgramNamespace() {
  bool Found = false;
  forEachInNamespace(
      [&](const dl_phdr_info &, bool IsMain) { Found |= IsMain; });
  return Found;
}

/// The same as forEachInNamespace(), but always with the program.
template <typename Fn> void forEachObject(Fn Visit) {
  bool SawMain = false;
  forEachInNamespace([&](const dl_phdr_info &Info, bool IsMain) {
    SawMain |= IsMain;
    Visit(Info, IsMain);
  });
  if (!SawMain)
    Visit(describeProgram(), true);
}

/// Changes whenever an object is loaded. 0 if the loader does not say.
inline uintptr_t loaderGeneration() {
  uintptr_t Generation = 0;
#ifndef __ANDROID__
  dl_iterate_phdr(
      [](dl_phdr_info *Info, size_t, void *Result) {
        *static_cast<uintptr_t *>(Result) = Info->dlpi_adds + 1;
        return 1;
      },
      &Generation);
#endif
  return Generation;
}

/// Calls \p Visit(Owner, Type, Contents, Size) for each ELF note of an object.
template <typename Fn>
void forEachNote(uintptr_t Bias, const ElfW(Phdr) * Headers, size_t NumHeaders,
                 Fn Visit) {
  for (const ElfW(Phdr) *H = Headers; H != Headers + NumHeaders; ++H) {
    if (H->p_type != PT_NOTE)
      continue;
    size_t Alignment = H->p_align == 8 ? 8 : 4;
    auto Align = [&](size_t N) { return (N + Alignment - 1) & -Alignment; };
    const char *Notes = reinterpret_cast<const char *>(Bias + H->p_vaddr);
    for (size_t At = 0; At + sizeof(ElfW(Nhdr)) <= H->p_memsz;) {
      const auto *Note = reinterpret_cast<const ElfW(Nhdr) *>(Notes + At);
      size_t Contents = Align(At + sizeof(*Note) + Note->n_namesz);
      if (Contents + Note->n_descsz > H->p_memsz)
        break;
      if (Note->n_namesz)
        Visit(reinterpret_cast<const char *>(Note + 1), Note->n_type,
              Notes + Contents, Note->n_descsz);
      At = Align(Contents + Note->n_descsz);
    }
  }
}

} // namespace mcount::rt

#endif // MCOUNT_RUNTIME_LOADER_H
