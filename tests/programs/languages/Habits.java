package contest.day1;

import java.io.*;
import java.util.*;

/** The input's first byte chooses a way to print the sum of the rest, or a way to fail. */
class Solution {
  static long sum; // wrong from the second run on, unless static state is fresh

  static long add(InputStream in) {
    final Scanner scanner = new Scanner(in);
    while (scanner.hasNextLong()) sum += scanner.nextLong();
    return sum;
  }

  static void answer() { System.out.println(add(System.in)); }

  static int descend(int depth) { return depth == 0 ? 0 : 1 + descend(depth - 1); }

  static void pause(long milliseconds) {
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException interruption) {
      throw new IllegalStateException(interruption);
    }
  }

  static class Table {
    static int size = Integer.parseInt("many");
  }

  public static void main(String[] arguments) throws Exception {
    final int choice = new FileInputStream(FileDescriptor.in).read();
    if (Character.isUpperCase(choice)) {
      misbehave(choice);
    } else {
      behave(choice);
    }
  }

  static void behave(int choice) throws Exception {
    switch (choice) {
      case 'a':
        answer();
        break;
      case 'b':
        try (Writer out = new BufferedWriter(new OutputStreamWriter(System.out))) {
          out.write(add(System.in) + "\n");
        }
        System.out.println("after closing");
        System.in.close();
        break;
      case 'c':
        try (InputStream in = new FileInputStream(FileDescriptor.in);
            PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) {
          out.println(add(in));
        }
        break;
      case 'd':
        try (InputStream in = new FileInputStream("/dev/stdin")) {
          in.read();
          System.setIn(in);
          System.setOut(new PrintStream(new BufferedOutputStream(System.out)));
          answer();
          System.out.flush();
        }
        break;
      case 'e':
        try {
          answer();
          System.exit(0);
        } finally {
          System.out.println("after the exit");
        }
        break;
      case 'f':
        new Thread(null, () -> {
          pause(10);
          new Thread(Solution::answer).start();
        }, "solver", 1 << 28).start();
        break;
      case 'g':
        new Thread(() -> {
          answer();
          System.exit(0);
        }).start();
        break;
      case 'h':
        if (descend(1_000_000) > 0)
          answer();
        break;
      case 'i':
        if (String.format("%.1f", 0.5).equals("0.5") && System.getProperty("seen") == null)
          answer();
        Locale.setDefault(Locale.GERMANY);
        System.setProperty("seen", "yes");
        break;
      case 'j':
        System.err.print("debug\n".repeat(100_000));
        answer();
        break;
      case 'k':
        answer();
        Runtime.getRuntime().halt(0);
        break;
      case 'l':
        new Timer(true);
        answer();
        break;
      case 'm':
        new Thread(() -> pause(99_000)).start();
        answer();
        System.exit(0);
        break;
      default:
        final byte[] nearlyTheLimit = new byte[15 << 20];
        for (int round = 0; round < 200; ++round) nearlyTheLimit[round] = (new byte[1 << 20])[0];
        answer();
    }
  }

  static void misbehave(int choice) {
    if (choice == 'A')
      new ArrayList<Integer>().get(0);
    if (choice == 'B')
      sum = Table.size;
    if (choice == 'C')
      descend(-1);
    if (choice == 'D')
      System.exit(3);
    final List<byte[]> held = new ArrayList<>();
    while (choice == 'E') ++sum;
    while (choice == 'F') held.add(new byte[1 << 20]);
    while (choice == 'G') System.out.println("x".repeat(1000));
  }
}
