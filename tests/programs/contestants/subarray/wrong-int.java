import java.util.*;
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int best = Integer.MIN_VALUE, run = 0;
    for (int n = in.nextInt(); n-- > 0;)
      best = Math.max(best, run = Math.max(run, 0) + in.nextInt());
    System.out.println(best);
  }
}
