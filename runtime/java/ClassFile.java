package refute.host;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/**
 * Points a class's references to a few library members at StandIns. Only the constant pool changes
 * (Java Virtual Machine Specification, section 4.4), so no instruction moves.
 */
final class ClassFile {
  private static final Set<String> REPLACED = Set.of("java/lang/System.exit",
      "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");

  /** These would see or change what outlives a run. */
  private static final Set<String> UNSUPPORTED = Set.of("java/lang/Runtime.addShutdownHook",
      "java/lang/Runtime.exec", "java/lang/ProcessBuilder.start", "java/lang/ProcessHandle.current",
      "java/lang/System.setSecurityManager", "java/lang/System.inheritedChannel",
      "java/util/TimeZone.setDefault", "java/lang/management/ManagementFactory.getRuntimeMXBean",
      "java/lang/management/ManagementFactory.getThreadMXBean");

  private static final byte[] STAND_INS =
      "refute/host/StandIns".getBytes(StandardCharsets.US_ASCII);

  private static final int COUNT_AT = 8;
  private static final byte UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, FIELD = 9,
                            METHOD = 10, HANDLE = 15, TYPE = 16, MODULE = 19, PACKAGE = 20;

  private final ByteBuffer bytes;
  private final int[] offsets; // of each constant; 0 for the unused index after a wide one
  private final int poolEnd;

  ClassFile(byte[] file) {
    bytes = ByteBuffer.wrap(file);
    offsets = new int[bytes.getChar(COUNT_AT)];
    int at = COUNT_AT + 2;
    for (int index = 1; index < offsets.length; ++index) {
      offsets[index] = at;
      if (bytes.get(at) == LONG || bytes.get(at) == DOUBLE)
        ++index;
      at += sizeOfConstant(at);
    }
    poolEnd = at;
  }

  /** Throws if the class needs a JVM of its own. */
  byte[] withStandIns() {
    final char nameIndex = (char) offsets.length;
    final char classIndex = (char) (nameIndex + 1);
    final ByteBuffer result = ByteBuffer.allocate(bytes.limit() + STAND_INS.length + 6);
    result.put(bytes.array(), 0, poolEnd);
    result.put(UTF8).putChar((char) STAND_INS.length).put(STAND_INS);
    result.put(CLASS).putChar(nameIndex);
    result.put(bytes.array(), poolEnd, bytes.limit() - poolEnd);
    result.putChar(COUNT_AT, (char) (classIndex + 1));

    for (final int at : offsets) {
      if (at == 0 || (bytes.get(at) != FIELD && bytes.get(at) != METHOD))
        continue;
      final String member = nameOf(bytes.getChar(at + 1)) + "." + nameOf(bytes.getChar(at + 3));
      if (UNSUPPORTED.contains(member))
        throw new UnsupportedOperationException(member);
      if (REPLACED.contains(member))
        result.putChar(at + 1, classIndex);
    }
    return result.array();
  }

  private int sizeOfConstant(int at) {
    switch (bytes.get(at)) {
      case UTF8:
        return 3 + bytes.getChar(at + 1);
      case CLASS:
      case STRING:
      case TYPE:
      case MODULE:
      case PACKAGE:
        return 3;
      case HANDLE:
        return 4;
      case LONG:
      case DOUBLE:
        return 9;
      default:
        return 5;
    }
  }

  /** Of a class or a name-and-type constant: both start with the index of their name. */
  private String nameOf(int index) {
    final int at = offsets[bytes.getChar(offsets[index] + 1)];
    return new String(bytes.array(), at + 3, bytes.getChar(at + 1), StandardCharsets.UTF_8);
  }
}
