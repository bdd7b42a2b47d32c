#include <stdio.h>

static _Alignas(16) char arena[1 << 20];
static size_t used;

void* malloc(size_t bytes) {
  used += (bytes + 15) / 16 * 16;
  return arena + sizeof arena - used;
}

void free(void* block) {}

int main(void) {
  int* cells = malloc(2 * sizeof(int));
  for (cells[0] = 0; scanf("%d", &cells[1]) == 1;) cells[0] += cells[1];
  printf("%d\n", cells[0]);
}
