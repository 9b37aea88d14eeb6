//===- Modules.cpp - Which ELF object an address is in --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Modules.h"

#include "RecordTable.h"

#include <elf.h>
#include <sys/auxv.h>

using namespace mcount::format;

namespace mcount::rt {

static uint64_t readHex(const char *&Next) {
  uint64_t Value = 0;
  for (; *Next && *Next != ' ' && *Next != '-'; ++Next)
    Value = Value * 16 + (*Next <= '9' ? *Next - '0' : *Next - 'a' + 10);
  return Value;
}

static const char *nextField(const char *Field) {
  Field += strcspn(Field, " ");
  return Field + strspn(Field, " ");
}

Mapping::Mapping(const char *Line) {
  Start = readHex(Line);
  End = readHex(++Line);
  Line = nextField(Line);
  Readable = *Line == 'r';
  Executable = Line[2] == 'x';
  IsWritableShared = strncmp(Line, "rw-s", 4) == 0;
  Line = nextField(Line);
  Offset = readHex(Line);
  Name = nextField(nextField(nextField(Line)));
}

/// Makes the records that name \p Number match nothing, since its addresses now
/// belong to other code. They keep their counts.
static void retireRecords(LiveFile &File, uint32_t Number) {
  LiveFile::Sweep Changing(File);
  File.forEachRecord([&](Record &R) {
    if (moduleOf(R.To) == Number ||
        (R.Kind != RecordKind::TailCall && moduleOf(R.From) == Number))
      retire(R);
  });
}

LoadedModule *ModuleTable::insert(LiveFile &File, const LoadedModule &New) {
  for (LoadedModule **Link = &First; LoadedModule *M = *Link;) {
    if (M->End <= New.Start || New.End <= M->Start) {
      Link = &M->Next;
      continue;
    }
    // Libraries without a build ID can differ in nothing but their names.
    if (M->Start == New.Start && M->Name && New.Name &&
        memcmp(&M->Identity, &New.Identity, sizeof(Module)) == 0 &&
        (M->Identity.BuildIdSize || !M->MayBeGone ||
         strcmp(baseName(M->Name), baseName(New.Name)) == 0))
      return M;
    if (M->Number && File.isOpen())
      retireRecords(File, M->Number);
    storeRelease(*Link, M->Next);
  }

  size_t NameSize = New.Name ? strlen(New.Name) + 1 : 0;
  auto *M =
      static_cast<LoadedModule *>(Memory.allocate(sizeof(New) + NameSize));
  if (!M)
    return nullptr;
  *M = New;
  if (New.Name)
    M->Name = static_cast<char *>(memcpy(M + 1, New.Name, NameSize));
  M->Next = First;
  storeRelease(First, M);
  return M;
}

LoadedModule *ModuleTable::addObject(LiveFile &File, uintptr_t Bias,
                                     const ElfW(Phdr) * Headers,
                                     size_t NumHeaders, const char *Name) {
  LoadedModule New = {};
  Module &Id = New.Identity;
  Id.TextStart = UINT64_MAX;
  for (const ElfW(Phdr) *H = Headers; H != Headers + NumHeaders; ++H) {
    if (H->p_type != PT_LOAD || !(H->p_flags & PF_X))
      continue;
    // SPARC and PowerPC can have a PLT among the data, where gprof -c would
    // crash.
    if (H->p_flags & PF_W && Id.TextEnd)
      continue;
    if (H->p_vaddr < Id.TextStart)
      Id.TextStart = H->p_vaddr;
    if (H->p_vaddr + H->p_memsz > Id.TextEnd)
      Id.TextEnd = H->p_vaddr + H->p_memsz;
  }
  if (!Id.TextEnd)
    return nullptr;
  Id.HeadersHash = hashName(reinterpret_cast<const char *>(Headers),
                            NumHeaders * sizeof(*Headers));
  forEachNote(Bias, Headers, NumHeaders,
              [&](const char *Owner, uint32_t Type, const char *Contents,
                  uint32_t Size) {
                if (Type != NT_GNU_BUILD_ID || strcmp(Owner, "GNU") != 0)
                  return;
                Id.BuildIdSize =
                    Size < sizeof(Id.BuildId) ? Size : sizeof(Id.BuildId);
                memcpy(Id.BuildId, Contents, Id.BuildIdSize);
              });
  New.Start = Bias + Id.TextStart;
  New.End = Bias + Id.TextEnd;
  New.Name = Name;
  return insert(File, New);
}

void ModuleTable::add(LiveFile &File, const dl_phdr_info &Info, bool IsMain) {
  if (IsMain && Main)
    return;
  const char *Name = Info.dlpi_name ? Info.dlpi_name : "";
  if (IsMain) {
    // Started as an argument of the loader, a program is not /proc/self/exe.
    bool HasLoader = false;
    for (size_t I = 0; I != Info.dlpi_phnum; ++I)
      HasLoader |= Info.dlpi_phdr[I].p_type == PT_INTERP;
    long Length = HasLoader && !getauxval(AT_BASE)
                      ? -1
                      : readlink("/proc/self/exe", Scratch.data(), PATH_MAX);
    if (Length > 0) {
      Scratch.data()[Length] = '\0';
      Name = Scratch;
    } else if (!*Name && getauxval(AT_EXECFN)) {
      Name = reinterpret_cast<const char *>(getauxval(AT_EXECFN));
    }
  }
  if (Name[0] != '/' && strchr(Name, '/')) {
    makeAbsolute(Scratch, Name);
    Name = Scratch;
  }
  LoadedModule *M =
      addObject(File, Info.dlpi_addr, Info.dlpi_phdr, Info.dlpi_phnum, Name);
  if (M)
    storeRelease(M->MayBeGone, false);
  if (IsMain)
    Main = M;
}

LoadedModule *ModuleTable::discover(LiveFile &File, uintptr_t Address) {
  if (!Maps.open("/proc/self/maps"))
    return nullptr;
  LoadedModule *Found = nullptr;
  // The latest mapping of the start of a file; Scratch holds the file's name.
  const ElfW(Ehdr) *Elf = nullptr;
  while (const char *Line = Maps.next()) {
    Mapping Map(Line);
    if (Map.Offset == 0 && Map.Readable && Map.Name[0] == '/') {
      Elf = reinterpret_cast<const ElfW(Ehdr) *>(Map.Start);
      Scratch.assign(Map.Name);
    }
    if (Address < Map.Start || Address >= Map.End || !Map.Executable)
      continue;
    if (Elf && strcmp(Map.Name, Scratch) == 0 &&
        memcmp(Elf->e_ident, ELFMAG, SELFMAG) == 0) {
      const auto *Headers =
          reinterpret_cast<const ElfW(Phdr) *>(uintptr_t(Elf) + Elf->e_phoff);
      for (const auto *H = Headers; !Found && H != Headers + Elf->e_phnum; ++H)
        if (H->p_type == PT_LOAD)
          Found = addObject(File, uintptr_t(Elf) - (H->p_vaddr - H->p_offset),
                            Headers, Elf->e_phnum, Scratch);
    } else {
      // Remember generated code too, so as not to come here for each sample.
      LoadedModule Generated = {};
      Generated.Start = Map.Start;
      Generated.End = Map.End;
      Found = insert(File, Generated);
    }
    break;
  }
  Maps.close();
  return Found;
}

LoadedModule *ModuleTable::findKnown(uintptr_t Address) const {
  LoadedModule *M = loadAcquire(First);
  while (M && (Address < M->Start || Address >= M->End))
    M = loadAcquire(M->Next);
  return M;
}

LoadedModule *ModuleTable::find(LiveFile &File, uintptr_t Address) {
  LoadedModule *M = findKnown(Address);
  if (M && !M->MayBeGone)
    return M;
  LoadedModule *Current = discover(File, Address);
  return Current ? Current : M;
}

void ModuleTable::write(LiveFile &File, LoadedModule &M) {
  size_t NameSize = strlen(M.Name);
  Chunk *C = File.reserve(ChunkKind::Module, sizeof(Module) + NameSize);
  if (!C)
    return;
  auto *Identity = reinterpret_cast<Module *>(C + 1);
  *Identity = M.Identity;
  memcpy(Identity + 1, M.Name, NameSize);
  C->Used = sizeof(Module) + NameSize;
  File.publish(*C);
  storeRelease(M.Number, ++NumWritten);
}

Place ModuleTable::place(LiveFile &File, uintptr_t Address) {
  LoadedModule *M = Address ? find(File, Address) : nullptr;
  if (!M || !M->Name || Address < M->Start || Address >= M->End)
    return 0;
  if (!M->Number)
    write(File, *M);
  return M->Number ? makePlace(M->Number, Address - M->Start) : 0;
}

Place ModuleTable::placeIfListed(uintptr_t Address) const {
  LoadedModule *M = findKnown(Address);
  uint32_t Number =
      M && !loadRelaxed(M->MayBeGone) ? loadAcquire(M->Number) : 0;
  return Number ? makePlace(Number, Address - M->Start) : 0;
}

void ModuleTable::startFile(LiveFile &File) {
  NumWritten = 0;
  for (LoadedModule *M = First; M; M = M->Next)
    M->Number = 0;
  write(File, *Main);
}

} // namespace mcount::rt
