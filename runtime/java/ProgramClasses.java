package refute.host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** The program's class files, read once. Each new loader gives them fresh static state. */
final class ProgramClasses {
  private static final String SUFFIX = ".class";

  private final Map<String, byte[]> classes = new HashMap<>();

  ProgramClasses(Path folder) throws IOException { read(folder.toFile(), ""); }

  ClassLoader newLoader() { return new Loader(); }

  private void read(File folder, String prefix) throws IOException {
    for (final File file : folder.listFiles()) {
      final String name = prefix + file.getName();
      if (file.isDirectory()) {
        read(file, name + ".");
      } else if (name.endsWith(SUFFIX)) {
        classes.put(name.substring(0, name.length() - SUFFIX.length()),
            new ClassFile(Files.readAllBytes(file.toPath())).withStandIns());
      }
    }
  }

  private final class Loader extends ClassLoader {
    /** Looks here first: failing to find a class in the parent takes longer than a light run. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      final byte[] bytes = classes.get(name);
      if (bytes == null)
        return Class.forName(name, false, getParent());
      final Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
