//===- ProbeCounts.cpp - A sample profile by pseudo probe -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Feedback/SampleTree.h"
#include "Support/Progress.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/MC/MCPseudoProbe.h"
#include "llvm/Support/MD5.h"

using namespace llvm;
using namespace mcount;

/// The probes are not loaded, so stripping may move them to the debug file.
static StringRef probeSection(const mcount::Module &M, StringRef Name) {
  StringRef Bytes = M.File->section(Name);
  return Bytes.empty() ? M.File->debugFile().section(Name) : Bytes;
}

bool mcount::hasProbes(const Module &M) {
  return !probeSection(M, ".pseudo_probe").empty();
}

static SmallVector<const MCDecodedPseudoProbe *>
probesAt(const MCPseudoProbeDecoder &Decoder, uint64_t Address) {
  SmallVector<const MCDecodedPseudoProbe *> Probes;
  const AddressProbesMap &All = Decoder.getAddress2ProbesMap();
#if LLVM_VERSION_MAJOR >= 20
  for (const MCDecodedPseudoProbe &Probe : All.find(Address))
    Probes.push_back(&Probe);
#else
  if (auto Found = All.find(Address); Found != All.end())
    append_range(Probes, make_pointer_range(Found->second));
#endif
  return Probes;
}

static bool decode(const mcount::Module &M, ArrayRef<FunctionCounts> Functions,
                   SampleTree &Tree, MCPseudoProbeDecoder &Decoder) {
  // Probes give their addresses relative to a function, named by its hash.
  const SymbolTable &Table = M.File->symbols();
  MCPseudoProbeDecoder::Uint64Map Starts;
  for (const Symbol &S : Table.Symbols)
    Starts[MD5Hash(S.Name)] = S.Address;
  for (auto [Name, Index] : Table.Aliases)
    Starts[MD5Hash(Name)] = Table.Symbols[Index].Address;
  MCPseudoProbeDecoder::Uint64Set Wanted;
  for (const FunctionCounts &F : Functions) {
    uint64_t Hash = MD5Hash(Tree.nameOf(F.Function));
    Starts[Hash] = F.Code.front().Address;
    Wanted.insert(Hash);
  }
  StringRef Descriptors = probeSection(M, ".pseudo_probe_desc");
  StringRef Probes = probeSection(M, ".pseudo_probe");
  return !Descriptors.empty() &&
         Decoder.buildGUID2FuncDescMap(Descriptors.bytes_begin(),
                                       Descriptors.size()) &&
         Decoder.buildAddress2ProbeMap(Probes.bytes_begin(), Probes.size(),
                                       Wanted, Starts);
}

/// The profile that holds \p Probe. Adds \p Count to its total and to those of
/// the profiles around it.
static SampleTree::Samples &profileOf(const MCDecodedPseudoProbe &Probe,
                                      uint64_t Count,
                                      const MCPseudoProbeDecoder &Decoder,
                                      SampleTree &Tree) {
  SmallVector<MCPseudoProbeFrameLocation> Frames;
  Decoder.getInlineContextForProbe(&Probe, Frames, /*IncludeLeaf=*/true);
  SampleTree::Samples *Inner = nullptr;
  uint32_t Site = 0;
  for (auto [Name, Index] : Frames) {
    Inner = Inner ? &Tree.inlined(*Inner, {Site, 0}, Name) : &Tree.top(Name);
    Inner->addTotalSamples(Count);
    Inner->setFunctionHash(Decoder.getFuncDescForGUID(MD5Hash(Name))->FuncHash);
    Site = Index;
  }
  return *Inner;
}

Error mcount::addProbeCounts(const Module &M,
                             ArrayRef<FunctionCounts> Functions,
                             SampleTree &Tree) {
  MCPseudoProbeDecoder Decoder;
  if (!decode(M, Functions, Tree, Decoder))
    return createFileError(M.Id.Path,
                           createStringError("its pseudo probes are damaged"));
  Progress Bar("finding probes", Functions.size());
  for (const FunctionCounts &F : Functions) {
    // Unlike the instructions of a line, the copies of a probe add up.
    for (auto [I, Count] : zip(F.Code, F.Counts))
      for (const MCDecodedPseudoProbe *Probe : probesAt(Decoder, I.Address))
        profileOf(*Probe, Count, Decoder, Tree)
            .addBodySamples(Probe->getIndex(), Probe->getDiscriminator(),
                            Count);
    for (const FunctionCounts::Call &Call : F.Calls)
      if (const MCDecodedPseudoProbe *Probe =
              Decoder.getCallProbeForAddr(F.Code[Call.Site].Address))
        Tree.addCall(profileOf(*Probe, 0, Decoder, Tree),
                     {static_cast<uint32_t>(Probe->getIndex()), 0}, Call);
    Bar.step();
  }
  return Error::success();
}
