import java.io.*;
public class Main {
  static StreamTokenizer in =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
  static long[] dp = new long[100001];
  static int next() throws IOException {
    in.nextToken();
    return (int) in.nval;
  }
  public static void main(String[] args) throws IOException {
    int n = next(), W = next();
    while (n-- > 0) {
      int w = next(), v = next();
      for (int j = W; j >= w; j--) dp[j] = Math.max(dp[j], dp[j - w] + v);
    }
    out.println(dp[W]);
    out.close();
    System.exit(0);
  }
}
