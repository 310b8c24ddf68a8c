//! A Java solution is compiled together with the host that loads it.

use super::build::{Build, Library};
use super::language::SolutionLanguage;
use super::player::MEGABYTES;
use super::process::system_error;
use super::source;
use super::tool::ExternalTool;
use crate::cli::console;
use crate::text::{Message, message};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

macro_rules! own_files {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!($name))),*] };
}

const OWN_FILES: &[(&str, &str)] = own_files![
    "stub.java",
    "grader.java",
    "cardtrick/Call.java",
    "cardtrick/Compile.java",
    "cardtrick/Crash.java",
    "cardtrick/Guards.java",
    "cardtrick/Host.java",
    "cardtrick/Judge.java",
    "cardtrick/Output.java",
    "cardtrick/Solution.java",
    "cardtrick/Source.java",
    "cardtrick/Stopwatch.java",
];
/// A solution makes its moves through these classes.
const MOVE_CLASSES: [&str; 2] = ["stub", "grader"];
/// These variables would override the judge's options, and add a notice to the solution's output.
const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
/// These options avoid collector threads, and a temporary file that a kill would leave behind.
const OPTIONS: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// Compiling ends before the optimising JIT would pay off.
const QUICK_START: &str = "-XX:TieredStopAtLevel=1";
/// The heap's young generation comes on top of the limit, so that one array can fill the limit.
const YOUNG_MEGABYTES: u32 = 32;

pub fn build(folder: &Path, sources: &[&Path]) -> Result<Build, Message> {
    let jdk = Jdk {
        java: ExternalTool::chosen("JAVA", "java"),
        folder,
        own_classes: folder.join("host"),
    };
    let copies = source::copy_all(sources, folder)?;
    jdk.compile_own_files()?;
    jdk.compile_solution(sources, &copies)?;

    let mut libraries = Vec::new();
    for (source, copy) in sources.iter().zip(copies) {
        // Of files that were compiled together, only the first has classes.
        let classes = copy.join("classes");
        if classes.is_dir() {
            refuse_own_move_class(&classes)?;
            libraries.push(Library::new(source, classes));
        }
    }
    Ok(Build {
        language: SolutionLanguage::Java,
        host: jdk.host()?,
        libraries,
    })
}

struct Jdk<'a> {
    java: ExternalTool,
    folder: &'a Path,
    own_classes: PathBuf,
}

impl Jdk<'_> {
    /// The compiler inside `java` is used, because the `javac` on the path may be
    /// another version's.
    fn compile_own_files(&self) -> Result<(), Message> {
        let mut command = self.launcher()?;
        command.args([QUICK_START, "-m", "jdk.compiler/com.sun.tools.javac.Main"]);
        command.arg("-d").arg(&self.own_classes);
        fs::create_dir(self.folder.join("cardtrick")).map_err(system_error)?;
        for (name, text) in OWN_FILES {
            let path = self.folder.join(name);
            fs::write(&path, text).map_err(system_error)?;
            command.arg(path);
        }
        match ExternalTool::attempt(&mut command, self.folder)? {
            Some(attempt) if attempt.succeeded => Ok(()),
            Some(attempt) => {
                console::pass_on(&attempt.stderr);
                Err(self.missing())
            }
            None => Err(self.missing()),
        }
    }

    fn compile_solution(&self, sources: &[&Path], copies: &[PathBuf]) -> Result<(), Message> {
        let mut command = self.launcher()?;
        command.args([QUICK_START, "-cp"]).arg(&self.own_classes);
        command.arg("cardtrick.Compile").args(copies);
        let attempt =
            ExternalTool::attempt(&mut command, self.folder)?.ok_or_else(|| self.missing())?;
        console::pass_on(&attempt.stderr);
        if attempt.succeeded {
            return Ok(());
        }
        let has_first_error = |source: &&&Path| {
            let place = format!("{}:", source.display());
            attempt.stderr.starts_with(place.as_bytes())
        };
        let source = sources.iter().find(has_first_error).unwrap_or(&sources[0]);
        let file = source.display().to_string();
        Err(message!("cli-compile-error", file))
    }

    fn host(&self) -> Result<Command, Message> {
        let mut host = self.launcher()?;
        host.arg(format!("-Xmn{YOUNG_MEGABYTES}m"));
        host.arg(format!("-Xmx{}m", MEGABYTES + YOUNG_MEGABYTES));
        // Without this option, an exception that is thrown often loses its line.
        host.arg("-XX:-OmitStackTraceInFastThrow");
        // As in C++ and Python, a failed assertion is a crash.
        host.arg("-enableassertions");
        host.arg("-Djava.io.tmpdir=.");
        host.arg("-cp").arg(&self.own_classes).arg("cardtrick.Host");
        Ok(host)
    }

    fn launcher(&self) -> Result<Command, Message> {
        let command = self.java.command();
        let mut program = PathBuf::from(command.get_program());
        // A host runs in another folder, where a relative path would lead nowhere.
        if program.components().count() > 1 {
            program = std::path::absolute(program).map_err(system_error)?;
        }
        let mut launcher = Command::new(program);
        launcher.args(command.get_args()).args(OPTIONS);
        for name in OPTION_VARIABLES {
            launcher.env_remove(name);
        }
        Ok(launcher)
    }

    fn missing(&self) -> Message {
        message!("cli-no-jdk", java = self.java.to_string())
    }
}

fn refuse_own_move_class(classes: &Path) -> Result<(), Message> {
    // The names are compared here, because macOS would take `Stub.class` for `stub.class`.
    for entry in fs::read_dir(classes).map_err(system_error)?.flatten() {
        let is_entry = |name: &&str| entry.file_name() == *format!("{name}.class");
        if let Some(name) = MOVE_CLASSES.into_iter().find(is_entry) {
            return Err(message!("cli-own-move-java", name));
        }
    }
    Ok(())
}
