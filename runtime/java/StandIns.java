package refute.host;

import java.io.FileDescriptor;

/** What a program reaches in place of System.exit and FileDescriptor's constants. */
public final class StandIns {
  /** Opened for each run, so that the program is free to close them. */
  public static FileDescriptor in, out, err;

  static volatile Run run;

  private StandIns() {}

  public static void exit(int status) { run.exit(status); }
}
