// Never answers, on purpose.
int main(void) {
  for (volatile unsigned turns = 0;; ++turns) {
  }
}
