#ifndef PRIME_H
#define PRIME_H

bool isPrime(unsigned N);

#endif // PRIME_H
