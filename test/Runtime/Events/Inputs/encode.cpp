// usage: encode SYSFS EVENT...
// Prints each event's encodings, as TYPE:CONFIG:CONFIG1, in sorted order.
#include "mcount/Events.h"

#include <algorithm>

using namespace mcount::events;

int main(int Count, char **Arguments) {
  for (int I = 2; I < Count; ++I) {
    Event E = findEvent(Arguments[I], Arguments[1]);
    std::sort(E.Encodings, E.Encodings + E.NumEncodings,
              [](const Encoding &A, const Encoding &B) {
                return A.Type + A.Config[0] < B.Type + B.Config[0];
              });
    printf("%s%s", Arguments[I], E.NumEncodings ? "" : " unknown");
    for (unsigned J = 0; J != E.NumEncodings; ++J)
      printf(" %u:%lx:%lx", E.Encodings[J].Type, E.Encodings[J].Config[0],
             E.Encodings[J].Config[1]);
    puts("");
  }
}
