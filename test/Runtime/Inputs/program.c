// Makes 10,000 arcs, and says that it got to its end.
#include "test.h"

#include "many-arcs.h"

int main(void) {
  manyArcs();
  puts("finished");
}
