// Loads LIBRARY and runs its main, as an app loads its native code.
#include <dlfcn.h>
#include <stdio.h>

int main(int Count, char **Arguments) {
  void *Library = dlopen(LIBRARY, RTLD_NOW);
  int (*Main)(int, char **) = Library ? dlsym(Library, "main") : NULL;
  if (!Main) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }
  return Main(Count, Arguments);
}
