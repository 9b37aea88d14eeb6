//===- CpuName.cpp - Names the CPU that a profile came from ---------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Profile/CpuName.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;

/// The vendor behind the implementer field of Arm's MIDR register.
static StringRef armVendor(unsigned Implementer) {
  static constexpr std::pair<unsigned, StringLiteral> Vendors[] = {
      {0x41, "Arm"},     {0x42, "Broadcom"},  {0x43, "Cavium"},
      {0x46, "Fujitsu"}, {0x48, "HiSilicon"}, {0x4e, "NVIDIA"},
      {0x50, "APM"},     {0x51, "Qualcomm"},  {0x53, "Samsung"},
      {0x56, "Marvell"}, {0x61, "Apple"},     {0x6d, "Microsoft"},
      {0xc0, "Ampere"}};
  for (auto [Code, Name] : Vendors)
    if (Code == Implementer)
      return Name;
  return "Arm-compatible";
}

static bool isKnown(StringRef LLVMName) {
  return !LLVMName.empty() && !LLVMName.starts_with("generic");
}

static std::string armCore(StringRef Implementer, StringRef Part) {
  unsigned Code = 0;
  to_integer(Implementer, Code);
  std::string Name = armVendor(Code).str();
  // LLVM names one core for a whole machine, so show it one at a time.
  StringRef Core = sys::detail::getHostCPUNameForARM(
      ("CPU implementer : " + Implementer + "\nCPU part : " + Part + "\n")
          .str());
  if (isKnown(Core))
    Name += " " + Core.str();
  return (Name + " (implementer " + Implementer + ", part " + Part + ")").str();
}

/// s390x lists "processor 0: version = FF, ..., machine = 8561".
static std::string s390Machine(StringRef CpuInfo, StringRef Machine) {
  // Without the line of features, LLVM takes a new machine for an old one.
  StringRef Model = CpuInfo.contains("features")
                        ? sys::detail::getHostCPUNameForS390x(CpuInfo)
                        : "";
  return ("IBM " + (isKnown(Model) ? Model : "Z") + " (machine " + Machine +
          ")")
      .str();
}

std::set<std::string> mcount::cpuNames(StringRef CpuInfo) {
  std::set<std::string> Models, ArmCores;
  StringRef Implementer, Machine;
  for (StringRef Line : split(CpuInfo, '\n')) {
    auto [Key, Value] = Line.split(':');
    Key = Key.trim();
    Value = Value.trim();
    if (Value.empty())
      continue;
    if (Key == "CPU implementer")
      Implementer = Value;
    else if (Key == "CPU part")
      ArmCores.insert(armCore(Implementer, Value));
    else if (Key.starts_with("processor ") && Value.contains("machine = "))
      Machine = Value.split("machine = ").second;
    else if (Key.equals_insensitive("model name") || Key == "cpu" ||
             Key == "cpu model" || Key == "uarch")
      Models.insert(Value.str());
  }
  if (!Machine.empty())
    return {s390Machine(CpuInfo, Machine)};
  // The "model name" of a 32-bit Arm kernel gives only the architecture.
  return ArmCores.empty() ? Models : ArmCores;
}
