//===- Program.cpp - The code that a profile refers to --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Analysis/Program.h"
#include "Profile/LatestRun.h"
#include "Support/Progress.h"
#include "Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace mcount;

static std::string howItDiffers(const Profile &P, const ModuleId &Main) {
  for (const ModuleId &M : P.Modules) {
    if (M.fileName() != Main.fileName())
      continue;
    if (M.BuildId.empty() || Main.BuildId.empty())
      return "the program headers differ";
    return "its build ID is " + toHex(M.BuildId, /*LowerCase=*/true) +
           ", not " + toHex(Main.BuildId, /*LowerCase=*/true);
  }
  if (P.Modules.empty())
    return "it lists no modules";
  return "it was written by '" + P.Modules.front().Path + "'";
}

Error Program::readProfiles(const Binary &Main) {
  ProfileSum Total;
  Progress Bar("reading profiles", Files.size());
  for (const std::string &File : Files) {
    Expected<Profile> P = readProfileFile(File, Main.layout());
    if (!P)
      return P.takeError();
    uint32_t Number = findProgram(*P, Main.id());
    if (!Number)
      return createFileError(
          File, anotherBuild(Main.id(), howItDiffers(*P, Main.id())));
    // Under one name, so that the sum holds it once.
    P->Modules[Number - 1].Path = Main.id().Path;
    if (Error E = Total.add(std::move(*P)))
      return createFileError(File, std::move(E));
    Bar.step();
  }
  Sum = Total.take();
  MainNumber = findProgram(Sum, Main.id());
  return Error::success();
}

Error Program::openModules(std::unique_ptr<Binary> Main,
                           const SearchPaths &Paths) {
  Modules.resize(Sum.Modules.size() + 1);
  Modules[0].Id.Path = "unknown";
  Modules[MainNumber].File = std::move(Main);
  std::vector<bool> Used(Modules.size());
  for (const Call &C : concat<Call>(Sum.Calls, Sum.RoundedCalls)) {
    Used[format::moduleOf(C.From)] = Used[format::moduleOf(C.To)] = true;
    Modules[format::moduleOf(C.To)].HasCalls = true;
  }
  for (const Sample &S : Sum.Samples)
    Used[format::moduleOf(S.At)] = true;
  for (const TailCall &T : Sum.TailCalls)
    Used[format::moduleOf(T.Via)] = Used[format::moduleOf(T.To)] = true;

  for (size_t I = 1; I != Modules.size(); ++I) {
    Module &M = Modules[I];
    M.Id = Sum.Modules[I - 1];
    M.FirstFunction = Modules[I - 1].unnamedCode() + 1;
    if (M.File || !Used[I])
      continue;
    if (Error E = locateModule(M.Id, Paths).moveInto(M.File))
      M.Problem = toString(std::move(E));
    else if (Error E = M.File->loadSymbols(locateDebugFile(*M.File, Paths)))
      return E;
  }
  return Error::success();
}

Expected<Program> Program::load(StringRef Path, ArrayRef<std::string> Profiles,
                                SearchPaths Paths) {
  std::unique_ptr<Binary> Main;
  if (Error E = Binary::open(Path).moveInto(Main))
    return E;
  StringRef Home = sys::path::parent_path(Path);
  Paths.Folders.emplace_back(Home.empty() ? "." : Home);
  if (Error E = Main->loadSymbols(locateDebugFile(*Main, Paths)))
    return E;

  Program P;
  for (const std::string &Name : Profiles) {
    if (!sys::fs::is_directory(Name)) {
      P.Files.push_back(Name);
      continue;
    }
    auto Run = findLatestRun(Name, Main->layout());
    if (!Run)
      return Run.takeError();
    append_range(P.Files, *Run);
  }
  if (Error E = P.readProfiles(*Main))
    return E;
  if (Error E = P.openModules(std::move(Main), Paths))
    return E;
  return P;
}

FunctionId Program::functionAt(Place At) const {
  const Module &M = moduleAt(At);
  const Symbol *S = M.File ? M.File->symbols().find(addressOf(At)) : nullptr;
  return S ? M.FirstFunction + S->Owner : M.unnamedCode();
}

const Module &Program::moduleOf(FunctionId F) const {
  return *partition_point(Modules,
                          [&](const Module &M) { return M.unnamedCode() < F; });
}

const Symbol *Program::symbolOf(FunctionId F) const {
  const Module &M = moduleOf(F);
  return F == M.unnamedCode() ? nullptr : &M.symbols()[F - M.FirstFunction];
}

Place Program::entryOf(FunctionId F) const {
  const Symbol *S = symbolOf(F);
  return S ? placeOf(moduleOf(F), S->Address) : 0;
}

StringRef Program::name(FunctionId F) const {
  if (Names.empty())
    Names.resize(numFunctions());
  std::string &Name = Names[F];
  if (!Name.empty())
    return Name;
  const Symbol *S = symbolOf(F);
  if (!S)
    Name = "<" + moduleOf(F).Id.fileName().str() + ">";
  else if (!Demangle || !nonMicrosoftDemangle(S->Name, Name))
    Name = S->Name;
  return Name = printable(Name);
}

StringRef Program::linkageName(FunctionId F) const {
  const Symbol *S = symbolOf(F);
  return S ? S->Name : name(F);
}

std::vector<SourceFrame> Program::frames(Place At) const {
  const Module &M = moduleAt(At);
  if (!M.File)
    return {};
  if (!Sources)
    Sources = std::make_unique<SourceMap>();
  return Sources->frames(*M.File, addressOf(At));
}

Expected<const Disassembler &> Program::disassembler(const Module &M) const {
  std::unique_ptr<Disassembler> &D = Disassemblers[&M];
  if (!D)
    if (Error E = Disassembler::create(*M.File).moveInto(D))
      return createFileError(M.Id.Path, std::move(E));
  return *D;
}

std::vector<Insn> Program::code(FunctionId F) const {
  const Symbol *S = symbolOf(F);
  if (!S)
    return {};
  Expected<const Disassembler &> D = disassembler(moduleOf(F));
  if (D)
    return D->decode(*S);
  consumeError(D.takeError());
  return {};
}
