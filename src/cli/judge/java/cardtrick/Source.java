package cardtrick;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A source is one file of the solution, and may hold any number of public classes. */
final class Source extends SimpleJavaFileObject {
    final Path folder;
    private final String name;
    private final String text;

    private Source(Path folder, String name, String text) {
        // The compiler takes the file name for stack traces from this URI.
        super(URI.create(URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20")), Kind.SOURCE);
        this.folder = folder;
        this.name = name;
        this.text = text;
    }

    static Source read(Path folder) throws IOException {
        return new Source(folder, Files.readString(folder.resolve("name")), Files.readString(folder.resolve("text")));
    }

    /** An IDE adds a package line, but a class in a package could not see stub. */
    Source withoutPackage() throws IOException {
        Editor editor = new Editor();
        if (editor.unit.getPackage() != null) {
            editor.replace(editor.unit.getPackage(), "");
        }
        return editor.result();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.equals("module-info") && !simpleName.equals("package-info");
    }

    /** An editor replaces the text of syntax nodes, and keeps every line's number. */
    final class Editor {
        final CompilationUnitTree unit;
        private final SourcePositions positions;
        private final List<Edit> edits = new ArrayList<>();

        Editor() throws IOException {
            // Compiling reports any syntax errors.
            JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                    .getTask(null, null, error -> {}, null, null, List.of(Source.this));
            unit = task.parse().iterator().next();
            positions = Trees.instance(task).getSourcePositions();
        }

        void replace(Tree tree, String replacement) {
            edits.add(new Edit(positions.getStartPosition(unit, tree), positions.getEndPosition(unit, tree), replacement));
        }

        void insertAfterBrace(Tree block, String statement) {
            long inside = positions.getStartPosition(unit, block) + 1;
            edits.add(new Edit(inside, inside, statement));
        }

        /** With no edits, the result is the same Source object. */
        Source result() {
            if (edits.isEmpty()) {
                return Source.this;
            }
            // Edits are applied from the end, so that none shifts the next.
            edits.sort(Comparator.<Edit>comparingInt(edit -> -edit.start).thenComparingInt(edit -> -edit.end));
            StringBuilder edited = new StringBuilder(text);
            for (Edit edit : edits) {
                String lineBreaks = text.substring(edit.start, edit.end).replaceAll("[^\r\n]", "");
                edited.replace(edit.start, edit.end, edit.text + lineBreaks);
            }
            return new Source(folder, name, edited.toString());
        }
    }

    private static final class Edit {
        final int start;
        final int end;
        final String text;

        Edit(long start, long end, String text) {
            this.start = (int) start;
            this.end = (int) end;
            this.text = text;
        }
    }
}
