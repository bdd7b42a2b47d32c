long b = -1e18, s, x;
main(n) {
  for (scanf("%d", &n); ~scanf("%ld", &x); b = s > b ? s : b) s = (s > 0) * s + x;
  printf("%ld", b);
}
