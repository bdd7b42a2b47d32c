import java.util.*;
public class Brute {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), W = in.nextInt();
    long[] w = new long[n], v = new long[n];
    for (int i = 0; i < n; i++) {
      w[i] = in.nextLong();
      v[i] = in.nextLong();
    }
    long best = 0;
    for (int m = 0; m < (1 << n); m++) {
      long a = 0, b = 0;
      for (int i = 0; i < n; i++)
        if ((m >> i & 1) == 1) {
          a += w[i];
          b += v[i];
        }
      if (a <= W)
        best = Math.max(best, b);
    }
    System.out.println(best);
  }
}
