//===- Binary.cpp - An ELF object and its functions -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols/Binary.h"
#include "Symbols/VisitELF.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace mcount;
using object::ELFObjectFileBase;

using SegmentList = std::vector<std::pair<uint64_t, StringRef>>;

template <typename ELFT>
static Error readSegments(const object::ELFObjectFile<ELFT> &Object,
                          GmonTarget &Layout, SegmentList &Segments) {
  auto Headers = Object.getELFFile().program_headers();
  if (!Headers)
    return Headers.takeError();
  ModuleId &Id = Layout.Module;
  Id.HeadersHash =
      format::hashName(reinterpret_cast<const char *>(Headers->data()),
                       Headers->size() * sizeof(Headers->front()));
  Id.TextStart = Layout.ImageStart = UINT64_MAX;
  for (const auto &H : *Headers) {
    if (H.p_type != ELF::PT_LOAD)
      continue;
    uint64_t Start = H.p_vaddr;
    Segments.emplace_back(Start,
                          Object.getData().substr(H.p_offset, H.p_filesz));
    Layout.ImageStart = std::min(Layout.ImageStart, Start);
    if (H.p_flags & ELF::PF_X) {
      Id.TextStart = std::min(Id.TextStart, Start);
      Id.TextEnd = std::max<uint64_t>(Id.TextEnd, Start + H.p_memsz);
    }
  }
  if (Id.TextStart >= Id.TextEnd)
    return createStringError("not a linked program or shared library");
  return Error::success();
}

Binary::Binary() = default;
Binary::~Binary() = default;

Expected<std::unique_ptr<Binary>> Binary::open(StringRef Path) {
  auto Fail = [&](const Twine &Why) {
    return createFileError(Path, createStringError(Why));
  };
  if (sys::fs::exists(Path) && !sys::fs::is_regular_file(Path))
    return Fail("not a program: not a regular file");
  auto Buffer = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                      /*RequiresNullTerminator=*/false);
  if (!Buffer)
    return createFileError(Path, Buffer.getError());
  StringRef Bytes = (*Buffer)->getBuffer();
  if (Bytes.starts_with("#!"))
    return Fail("a script, not an ELF file; name the program that it runs "
                "(libtool keeps that in .libs)");
  if (!Bytes.starts_with(ELF::ElfMagic))
    return Fail("not an ELF file; name the program first, then its profiles");
  auto Object = object::ObjectFile::createELFObjectFile(**Buffer);
  if (!Object)
    return createFileError(Path, Object.takeError());

  std::unique_ptr<Binary> B(new Binary);
  B->Buffer = std::move(*Buffer);
  B->Object = cast<ELFObjectFileBase>(std::move(*Object));
  B->Layout.PointerSize = B->Object->getBytesInAddress();
  B->Layout.BigEndian = !B->Object->isLittleEndian();
  B->Layout.Module.Path = Path;
  B->Layout.Module.BuildId = toStringRef(object::getBuildID(B->Object.get()))
                                 .take_front(sizeof(format::Module::BuildId));
  if (Error E = visitELF(*B->Object, [&](const auto &Typed) {
        return readSegments(Typed, B->Layout, B->Segments);
      }))
    return createFileError(Path, std::move(E));
  return B;
}

StringRef Binary::bytes() const { return Buffer->getBuffer(); }

StringRef Binary::section(StringRef Name) const {
  for (object::SectionRef S : Object->sections())
    if (expectedToOptional(S.getName()) == Name && !S.isVirtual())
      return expectedToOptional(S.getContents()).value_or("");
  return "";
}

ArrayRef<uint8_t> Binary::bytesAt(uint64_t Address) const {
  for (auto [Start, Bytes] : Segments)
    if (Address - Start < Bytes.size())
      return arrayRefFromStringRef(Bytes.drop_front(Address - Start));
  return {};
}

Error Binary::loadSymbols(std::unique_ptr<Binary> DebugFile) {
  Debug = std::move(DebugFile);
  const Binary &Names =
      debugFile().section(".symtab").empty() ? *this : debugFile();
  if (Error E = readSymbolTable(*this, Names).moveInto(Symbols))
    return createFileError(Names.id().Path, std::move(E));
  Layout.Etext = Symbols.Etext;
  Layout.HasOurRuntime = Symbols.named(ExternalTime);
  return Error::success();
}
