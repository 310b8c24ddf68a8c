package cardtrick;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Every call defines the solution's classes anew, so that each call has fresh static fields. */
final class Solution {
    enum Player {
        FIRST("FirstPlayer", "swapCards", int[].class),
        SECOND("SecondPlayer", "guessCard", int.class);

        final String className;
        final String methodName;
        final Class<?> firstParameter;

        Player(String className, String methodName, Class<?> firstParameter) {
            this.className = className;
            this.methodName = methodName;
            this.firstParameter = firstParameter;
        }
    }

    private final Map<String, byte[]> classes = new HashMap<>();

    Solution(Path folder) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.class")) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
            }
        }
    }

    boolean defines(String className) {
        return classes.containsKey(className);
    }

    /** The check runs none of the solution's code. */
    boolean has(Player player) {
        try {
            methodOf(player, new Loader().loadClass(player.className));
            return true;
        } catch (ReflectiveOperationException absent) {
            return false;
        }
    }

    void call(Player player, Object[] arguments) throws ReflectiveOperationException {
        Class<?> type = new Loader().loadClass(player.className);
        Method method = methodOf(player, type);
        method.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.invoke(instance, arguments);
    }

    private static Method methodOf(Player player, Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod(player.methodName, player.firstParameter, int.class, int.class);
        } catch (NoSuchMethodException notHere) {
            if (type.getSuperclass() == null) {
                throw notHere;
            }
            return methodOf(player, type.getSuperclass());
        }
    }

    private final class Loader extends ClassLoader {
        /** The solution's classes come first, which saves searching the class path for each. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }
}
