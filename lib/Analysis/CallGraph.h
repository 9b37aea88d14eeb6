//===- CallGraph.h - Functions, arcs and inclusive costs --------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Costs are in the profile's unit, nanoseconds or events. A function's cost
/// passes to its callers in proportion to their calls, as in gprof, and the
/// functions of a cycle pass theirs on as one.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_ANALYSIS_CALLGRAPH_H
#define MCOUNT_ANALYSIS_CALLGRAPH_H

#include "Analysis/Attribution.h"

namespace mcount {

struct Arc {
  FunctionId Caller;
  FunctionId Callee;
  /// 0 for a call that is in the code but never ran.
  uint64_t Count;
};

struct Cost {
  double Self = 0;
  /// The estimate for all that it calls, outside its cycle.
  double Children = 0;

  double total() const { return Self + Children; }
};

struct Node : Cost {
  double Samples = 0;
  /// Calls from other functions.
  uint64_t Calls = 0;
  /// Calls from itself.
  uint64_t SelfCalls = 0;
  /// The number of its cycle, from 1; 0 if it is in none.
  uint32_t Cycle = 0;

  uint64_t allCalls() const;
};

/// Two or more functions that call each other.
struct Cycle : Cost {
  std::vector<FunctionId> Members;
  /// Calls from outside.
  uint64_t Calls = 0;
  /// Calls from one member to another.
  uint64_t InnerCalls = 0;
};

class CallGraph {
public:
  CallGraph(const Program &P, std::vector<CallSite> Sites,
            std::vector<Hit> Hits);

  const Program &program() const { return P; }
  /// Sorted by caller, callee and place.
  llvm::ArrayRef<CallSite> sites() const { return Sites; }
  llvm::ArrayRef<CallSite> sitesOf(FunctionId Caller) const;
  /// Sorted by function and place.
  llvm::ArrayRef<Hit> hitsOf(FunctionId F) const;
  llvm::ArrayRef<Hit> hits() const { return Hits; }

  const Node &operator[](FunctionId F) const { return Nodes[F]; }
  /// One for each pair of functions, sorted by caller and callee.
  llvm::ArrayRef<Arc> arcs() const { return Out.Arcs; }
  llvm::ArrayRef<Arc> callees(FunctionId F) const { return Out.of(F); }
  llvm::ArrayRef<Arc> callers(FunctionId F) const { return In.of(F); }
  llvm::ArrayRef<Cycle> cycles() const { return Cycles; }

  /// Whether \p F has samples or arcs.
  bool isActive(FunctionId F) const {
    return Nodes[F].Samples || !callers(F).empty() || !callees(F).empty();
  }
  /// The active functions, by falling self cost, then calls.
  std::vector<FunctionId> hottest() const;

  /// Whether \p A stays within one function or one cycle.
  bool isRecursive(const Arc &A) const {
    uint32_t Cycle = Nodes[A.Caller].Cycle;
    return A.Caller == A.Callee || (Cycle && Cycle == Nodes[A.Callee].Cycle);
  }
  /// The calls among which the cost of \p F is shared.
  uint64_t outsideCalls(FunctionId F) const {
    return Nodes[F].Cycle ? Cycles[Nodes[F].Cycle - 1].Calls : Nodes[F].Calls;
  }
  /// The part of the callee's cost that \p A passes to the caller.
  Cost share(const Arc &A) const;

  double totalCost() const { return Total.Self; }
  double totalSamples() const { return Total.Samples; }
  uint64_t totalCalls() const { return Total.Calls; }

private:
  /// Arcs, grouped by one of their ends.
  struct Adjacency {
    std::vector<Arc> Arcs;
    std::vector<size_t> Starts;

    llvm::ArrayRef<Arc> of(FunctionId F) const {
      return {Arcs.data() + Starts[F], Arcs.data() + Starts[F + 1]};
    }
  };

  void addArcs();
  void propagate();
  void settle(llvm::ArrayRef<FunctionId> Component);

  const Program &P;
  std::vector<CallSite> Sites;
  std::vector<Hit> Hits;
  std::vector<Node> Nodes;
  Adjacency Out, In;
  std::vector<Cycle> Cycles;
  Node Total;
};

} // namespace mcount

#endif // MCOUNT_ANALYSIS_CALLGRAPH_H
