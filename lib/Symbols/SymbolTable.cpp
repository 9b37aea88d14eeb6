//===- SymbolTable.cpp - From ELF symbols to functions --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Every named function is kept, whatever its spelling, and ends where its
/// size says. Code without a symbol is thus never charged to a neighbour.
///
//===----------------------------------------------------------------------===//

#include "Symbols/Binary.h"
#include "Symbols/VisitELF.h"
#include "llvm/ADT/DenseMap.h"

using namespace llvm;
using namespace mcount;
using object::ELFSymbolRef;

bool mcount::isProfilingHook(StringRef Name) {
  static constexpr StringLiteral Hooks[] = {
      "mcount",     "_mcount",         "__mcount",
      "__fentry__", "__gnu_mcount_nc", "__mcount_internal"};
  return is_contained(Hooks, Name);
}

uint32_t SymbolTable::firstAfter(uint64_t Address) const {
  return partition_point(Symbols,
                         [&](const Symbol &S) { return S.End <= Address; }) -
         Symbols.begin();
}

const Symbol *SymbolTable::find(uint64_t Address) const {
  uint32_t I = firstAfter(Address);
  return I != Symbols.size() && Symbols[I].Address <= Address ? &Symbols[I]
                                                              : nullptr;
}

const Symbol *SymbolTable::named(StringRef Name) const {
  auto Found =
      find_if(Symbols, [&](const Symbol &S) { return S.Name == Name; });
  return Found == Symbols.end() ? nullptr : &*Found;
}

/// Whether \p Name is an assembler's label. On MIPS, RISC-V and LoongArch these
/// can outlive the link.
static bool isPrivate(StringRef Name) {
  return Name.starts_with("$") || Name.starts_with(".L");
}

/// The function that the code generator split \p Name from, or else \p Name.
static StringRef wholeOf(StringRef Name) {
  if (Name.consume_back(".cold") || Name.consume_back(".eh"))
    return Name;
  return Name.rsplit(".__part.").first;
}

namespace {

struct Candidate {
  Symbol Sym;
  bool IsFunction;
  /// Its address is that of its resolver, which is what runs there.
  bool IsIndirect;
  bool IsSized;
  uint8_t Binding;

  /// Of the names for one address, the least is shown.
  auto rank() const {
    return std::tuple(!IsFunction, isPrivate(Sym.Name), IsIndirect, !IsSized,
                      Binding == ELF::STB_LOCAL,
                      Sym.Name.find_first_not_of('_'), Binding == ELF::STB_WEAK,
                      Sym.Name.size(), Sym.Name);
  }
};

class SymbolReader {
public:
  explicit SymbolReader(const Binary &Code);

  Error add(const ELFSymbolRef &S);
  void addImport(const ELFSymbolRef &S);
  SymbolTable finish();

private:
  uint64_t codeAddress(uint64_t Address) const;
  void chooseNames();
  void joinParts();

  const Binary &Code;
  /// The ends of the sections of code, by their starts.
  std::map<uint64_t, uint64_t> Sections;
  /// PowerPC's ELFv1 has function symbols name descriptors, in .opd.
  uint64_t DescriptorsStart = 0, DescriptorsSize = 0;
  StringRef File;
  std::vector<Candidate> Candidates;
  SymbolTable Table;
};

} // namespace

SymbolReader::SymbolReader(const Binary &Code) : Code(Code) {
  for (object::ELFSectionRef S : Code.object().sections()) {
    if (S.getFlags() & ELF::SHF_EXECINSTR && S.getSize())
      Sections[S.getAddress()] = S.getAddress() + S.getSize();
    if (expectedToOptional(S.getName()) == ".opd") {
      DescriptorsStart = S.getAddress();
      DescriptorsSize = S.getSize();
    }
  }
}

uint64_t SymbolReader::codeAddress(uint64_t Address) const {
  if (Address - DescriptorsStart >= DescriptorsSize)
    return Address;
  ArrayRef<uint8_t> Descriptor = Code.bytesAt(Address);
  return Descriptor.size() < sizeof(uint64_t)
             ? 0
             : support::endian::read64be(Descriptor.data());
}

Error SymbolReader::add(const ELFSymbolRef &S) {
  StringRef Name;
  uint64_t Address = 0;
  if (Error E = S.getName().moveInto(Name))
    return E;
  uint8_t Type = S.getELFType();
  if (Type == ELF::STT_FILE)
    File = Name;
  bool IsFunction = Type == ELF::STT_FUNC || Type == ELF::STT_GNU_IFUNC;
  if (Name.empty() || (!IsFunction && Type != ELF::STT_NOTYPE))
    return Error::success();
  if (Error E = S.getValue().moveInto(Address))
    return E;
  Name = Name.take_front(Name.find('@', 1));
  Table.HasHook |= isProfilingHook(Name);

  bool IsArm = Code.object().getEMachine() == ELF::EM_ARM;
  if (!IsFunction) {
    if (Name == "etext") {
      Table.Etext = Address;
      return Error::success();
    }
    if (IsArm && Name.starts_with("$"))
      Table.DataMarks[Address] = Name.starts_with("$d");
    if (isPrivate(Name))
      return Error::success();
  }

  Address = codeAddress(Address);
  auto Next = Sections.upper_bound(Address);
  uint64_t SectionEnd = Next == Sections.begin() ? 0 : std::prev(Next)->second;
  if (Address >= SectionEnd ||
      expectedToOptional(S.getSection()) == S.getObject()->section_end())
    return Error::success();
  uint64_t Size = S.getSize(), Room = SectionEnd - Address;
  bool IsThumb = IsArm && expectedToOptional(S.getFlags()).value_or(0) &
                              object::SymbolRef::SF_Thumb;
  uint8_t Binding = S.getBinding();
  Candidates.push_back(
      {{Address, Address + (Size ? std::min(Size, Room) : Room), Name,
        Binding == ELF::STB_LOCAL ? File : "", 0, IsThumb},
       IsFunction,
       Type == ELF::STT_GNU_IFUNC,
       Size != 0,
       Binding});
  return Error::success();
}

void SymbolReader::addImport(const ELFSymbolRef &S) {
  if (expectedToOptional(S.getSection()) != S.getObject()->section_end())
    return;
  StringRef Name = expectedToOptional(S.getName()).value_or("");
  Table.HasHook |= isProfilingHook(Name);
  // SymbolRef::getValue() would give 0 for any undefined symbol.
  uint64_t Address =
      visitELF(Code.object(), [&](const auto &Object) -> uint64_t {
        auto Raw = expectedToOptional(Object.getSymbol(S.getRawDataRefImpl()));
        return Raw ? uint64_t{(*Raw)->st_value} : 0;
      });
  if (Address)
    Table.Imports[Address] = Name;
}

void SymbolReader::chooseNames() {
  stable_sort(Candidates, [](const Candidate &A, const Candidate &B) {
    return A.Sym.Address != B.Sym.Address ? A.Sym.Address < B.Sym.Address
                                          : A.rank() < B.rank();
  });
  std::vector<Symbol> &Symbols = Table.Symbols;
  Symbols.reserve(Candidates.size());
  bool LastIsSized = false;
  for (Candidate &C : Candidates) {
    if (!Symbols.empty()) {
      Symbol &Last = Symbols.back();
      if (Last.Address == C.Sym.Address) {
        Table.Aliases.emplace_back(C.Sym.Name, Last.Owner);
        continue;
      }
      // A label inside a function.
      if (!C.IsFunction && LastIsSized && C.Sym.Address < Last.End)
        continue;
      Last.End = std::min(Last.End, C.Sym.Address);
    }
    LastIsSized = C.IsSized;
    C.Sym.Owner = Symbols.size();
    Symbols.push_back(C.Sym);
  }
}

void SymbolReader::joinParts() {
  DenseMap<StringRef, SmallVector<Symbol *, 1>> Parts;
  for (Symbol &S : Table.Symbols)
    if (StringRef Name = wholeOf(S.Name); Name != S.Name)
      Parts[Name].push_back(&S);
  if (Parts.empty())
    return;
  auto Claim = [&](StringRef Name, const Symbol &Whole) {
    auto Found = Parts.find(Name);
    if (Found == Parts.end())
      return;
    // A static function in the part's own file wins over a global one.
    for (Symbol *Part : Found->second)
      if (Part->File == Whole.File ||
          (Whole.File.empty() && &Table.Symbols[Part->Owner] == Part))
        Part->Owner = Whole.Owner;
  };
  for (const Symbol &S : Table.Symbols)
    Claim(S.Name, S);
  for (auto [Name, Index] : Table.Aliases)
    Claim(Name, Table.Symbols[Index]);
}

SymbolTable SymbolReader::finish() {
  chooseNames();
  joinParts();
  return std::move(Table);
}

Expected<SymbolTable> mcount::readSymbolTable(const Binary &Code,
                                              const Binary &Names) {
  SymbolReader Reader(Code);
  auto Dynamic = Code.object().getDynamicSymbolIterators();
  auto Static = Names.object().symbols();
  for (ELFSymbolRef S : Static.empty() ? Dynamic : Static)
    if (Error E = Reader.add(S))
      return E;
  for (ELFSymbolRef S : Dynamic)
    Reader.addImport(S);
  return Reader.finish();
}
