// Counts the distinct matches of a pattern. It is there to be compiled: nearly
// all of its code is the standard library's small inline functions.
#include <iostream>
#include <regex>
#include <set>

int main(int Count, char **Arguments) {
  std::regex Pattern(Arguments[Count - 1]);
  std::set<std::string> Seen;
  for (std::string Line; std::getline(std::cin, Line);)
    for (std::sregex_iterator I(Line.begin(), Line.end(), Pattern), End;
         I != End; ++I)
      Seen.insert(I->str());
  std::cout << Seen.size() << '\n';
}
