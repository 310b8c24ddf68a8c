package cardtrick;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * This class compiles a solution, which javac would refuse unless each public class had a file of its own name.
 *
 * <p>Each argument is a folder from source.rs. The classes go into "classes" in the first, unless
 * two files use the same class names: then each folder gets its own. Errors go to standard error.
 */
final class Compile {
    private final List<Diagnostic<?>> errors = new ArrayList<>();

    private Compile() {}

    public static void main(String[] folders) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String folder : folders) {
            sources.add(Source.read(Path.of(folder)).withoutPackage());
        }
        Compile compile = new Compile();
        compile.together(sources);
        if (sources.size() > 1 && compile.hasDuplicateClass()) {
            compile = new Compile();
            for (Source source : sources) {
                compile.together(List.of(source));
            }
        }
        PrintStream stderr = Output.forHost();
        compile.errors.forEach(stderr::println);
        System.exit(compile.errors.isEmpty() ? 0 : 1);
    }

    private boolean hasDuplicateClass() {
        return errors.stream().anyMatch(error -> "compiler.err.duplicate.class".equals(error.getCode()));
    }

    /** The sources are compiled without guards first, so that errors quote the author's own lines. */
    private void together(List<Source> sources) throws IOException {
        run(sources);
        if (!errors.isEmpty()) {
            return;
        }
        List<Source> guarded = new ArrayList<>();
        for (Source source : sources) {
            guarded.add(Guards.addedTo(source));
        }
        if (!guarded.equals(sources)) {
            run(guarded);
        }
    }

    private void run(List<Source> sources) throws IOException {
        Path classes = Files.createDirectories(sources.get(0).folder.resolve("classes"));
        List<String> options = List.of(
                "-d", classes.toString(),
                "-proc:none",
                // Without this option, each call would generate new code for every string
                // concatenation.
                "-XDstringConcat=inline");
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        ToolProvider.getSystemJavaCompiler().getTask(null, null, said, options, null, sources).call();
        for (Diagnostic<?> diagnostic : said.getDiagnostics()) {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.add(diagnostic);
            }
        }
    }
}
