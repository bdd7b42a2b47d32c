package refute.host;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Timer;
import java.util.TimerTask;

/** One run of the program, on the JVM's main thread, from opening its streams to its exit. */
final class Run {
  /** Unwinds a thread that has called System.exit. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    Exit() { super(null, null, false, false); }
  }

  /** How long threads may go on after System.exit, which would have killed them. */
  private static final long GRACE_MILLISECONDS = 250;

  private static final String WATCHDOG = "refute watchdog";
  private static Timer watchdog;

  private final FileInputStream in = new FileInputStream("/proc/self/fd/0");
  private final FileOutputStream out = new FileOutputStream("/proc/self/fd/1", true);
  private final FileOutputStream err = new FileOutputStream("/proc/self/fd/2", true);
  private final Thread main = Thread.currentThread();
  private TimerTask deadline;
  private boolean ended;
  private int status;

  Run() throws IOException {
    StandIns.run = this;
    StandIns.in = in.getFD();
    StandIns.out = out.getFD();
    StandIns.err = err.getFD();
    System.setIn(new BufferedInputStream(in));
    System.setOut(new PrintStream(new BufferedOutputStream(out), true));
    System.setErr(new PrintStream(new BufferedOutputStream(err), true));
  }

  static void prepare() { watchdog = new Timer(WATCHDOG, true); }

  /** Returns the exit status. */
  int complete(ClassLoader loader, String mainClass) throws ReflectiveOperationException {
    final Method entry = Class.forName(mainClass, false, loader).getMethod("main", String[].class);
    entry.setAccessible(true);
    main.setContextClassLoader(loader);
    final boolean returned = call(entry);
    awaitThreads();
    end(returned ? 0 : 1);
    if (deadline != null && !deadline.cancel())
      Host.decline();

    main.setName("main");
    main.setUncaughtExceptionHandler(null);
    Thread.setDefaultUncaughtExceptionHandler(null);
    Thread.interrupted();
    return status;
  }

  synchronized void exit(int code) {
    if (end(code)) {
      deadline = new TimerTask() {
        @Override
        public void run() {
          Host.decline();
        }
      };
      watchdog.schedule(deadline, GRACE_MILLISECONDS);
    }
    throw new Exit();
  }

  /** Closes the streams unflushed, so that no finally block can add to the output. */
  private synchronized boolean end(int code) {
    if (ended)
      return false;
    ended = true;
    status = code & 0xFF;
    try {
      in.close();
      out.close();
      err.close();
    } catch (IOException trouble) {
      Host.decline();
    }
    return true;
  }

  private boolean call(Method entry) throws IllegalAccessException {
    try {
      entry.invoke(null, (Object) new String[0]);
      return true;
    } catch (InvocationTargetException wrapper) {
      report(wrapper.getCause());
    } catch (Error fromStaticInitializer) {
      report(fromStaticInitializer);
    }
    return false;
  }

  private void report(Throwable uncaught) {
    if (uncaught instanceof Exit)
      return;
    try {
      main.getUncaughtExceptionHandler().uncaughtException(main, uncaught);
    } catch (Exit fromHandler) {
      return;
    }
  }

  /** A daemon thread dies with a real JVM. Here it would live on into the next run. */
  private void awaitThreads() {
    boolean hasDaemons = false;
    for (boolean joined = true; joined;) {
      joined = false;
      hasDaemons = false;
      final Thread[] threads = new Thread[Thread.activeCount() + 1];
      final int count = Thread.enumerate(threads);
      for (int index = 0; index < count; ++index) {
        final Thread thread = threads[index];
        if (thread == main || thread.getName().equals(WATCHDOG))
          continue;
        if (thread.isDaemon()) {
          hasDaemons = true;
        } else {
          join(thread);
          joined = true;
        }
      }
    }
    if (hasDaemons)
      Host.decline();
  }

  private static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException byTheProgram) {
      return; // the caller looks again
    }
  }
}
