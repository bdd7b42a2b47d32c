import java.io.*;
import java.util.*;
public class Main implements Runnable {
  List<List<Integer>> g = new ArrayList<>();
  int best;
  int dfs(int u, int p) {
    int deep = 0;
    for (int v : g.get(u))
      if (v != p) {
        int d = dfs(v, u) + 1;
        best = Math.max(best, deep + d);
        deep = Math.max(deep, d);
      }
    return deep;
  }
  public void run() {
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
      int n = Integer.parseInt(in.readLine());
      for (int i = 0; i <= n; i++) g.add(new ArrayList<>());
      for (int i = 1; i < n; i++) {
        StringTokenizer line = new StringTokenizer(in.readLine());
        int u = Integer.parseInt(line.nextToken()), v = Integer.parseInt(line.nextToken());
        g.get(u).add(v);
        g.get(v).add(u);
      }
      dfs(1, 0);
      System.out.println(best);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
  public static void main(String[] args) { new Thread(null, new Main(), "", 1 << 26).start(); }
}
