#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
int main() {
  struct stat st;
  fstat(0, &st);
  char* p = (char*)mmap(0, st.st_size, PROT_READ, MAP_SHARED, 0, 0);
  auto next = [&] {
    long long x = 0;
    bool minus = *p == '-';
    p += minus;
    for (char c; (c = *p++) & 16;) x = (x << 3) + (x << 1) + (c & 15);
    return minus ? -x : x;
  };
  long long best = -1LL << 62, run = 0;
  for (int n = next(); n--;) {
    run = (run & ~(run >> 63)) + next();
    if (run > best) best = run;
  }
  char out[24], *q = out + 24;
  unsigned long long u = best < 0 ? -(unsigned long long)best : best;
  do *--q = 48 | u % 10;
  while (u /= 10);
  if (best < 0) *--q = '-';
  write(1, q, out + 24 - q);
  _exit(0);
}
