//! Each file of a C or C++ solution is built as a shared library, which a host then loads.
//!
//! That keeps the files' globals apart from each other's, and from the host's.

use super::build::{Build, Library};
use super::dialect::Dialect;
use super::language::SolutionLanguage;
use super::process::system_error;
use super::tool::{ExternalTool, ToolOutput};
use super::{move_stubs, sanitizer, source};
use crate::cli::console;
use crate::text::{Message, message};
use std::fs;
use std::path::Path;
use std::process::Command;

const HOST: &str = include_str!("host.c");
const DECLARATIONS: &str = "void doSwap(int i, int j);\nint guess(int idx);\n";
/// This header serves a compiler that lacks GCC's `bits/stdc++.h`, as on macOS.
const STANDARD_HEADERS: &str = include_str!("stdc++.h");
const DEFINITIONS: [&str; 2] = [
    "-DONLINE_JUDGE",
    // GCC's library still has `random_shuffle`, and Clang's has it only on request.
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
];
/// A new process has a stack of zeros, which would hide a read of a variable that was never set.
const FILL_LOCALS: &str = "-ftrivial-auto-var-init=pattern";
const SANITIZERS: [&str; 4] = [
    "-g",
    "-O0",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
];

pub struct Compiler<'a> {
    pub folder: &'a Path,
    pub sanitize: bool,
}

impl Compiler<'_> {
    pub fn build(&self, sources: &[&Path]) -> Result<Build, Message> {
        self.write_own_files().map_err(system_error)?;
        let mut libraries = Vec::new();
        // The sanitizers need the C++ library to be in the host from the start.
        let mut host_dialect = Dialect::C;
        for (index, source) in sources.iter().enumerate() {
            source::check_for_compiler(source)?;
            let dialect = Dialect::of(source);
            host_dialect = host_dialect.max(dialect);
            libraries.push(self.build_library(dialect, source, index)?);
        }
        let program = self.folder.join("host");
        let host_source = self.folder.join("host.c");
        let stderr = self.compile(host_dialect, &host_source, &program, &["-rdynamic", "-ldl"])?;
        console::pass_on(&stderr);

        let mut host = Command::new(program);
        host.envs(sanitizer::ENVIRONMENT);
        Ok(Build {
            language: SolutionLanguage::Native,
            host,
            libraries,
        })
    }

    fn write_own_files(&self) -> std::io::Result<()> {
        fs::create_dir_all(self.folder.join("include/bits"))?;
        let files = [
            ("host.c", HOST),
            ("empty.c", ""),
            ("include/cards.h", DECLARATIONS),
            ("include/stub.h", DECLARATIONS),
            ("include/bits/stdc++.h", STANDARD_HEADERS),
        ];
        for (name, text) in files {
            fs::write(self.folder.join(name), text)?;
        }
        Ok(())
    }

    fn build_library(
        &self,
        dialect: Dialect,
        source: &Path,
        index: usize,
    ) -> Result<Library, Message> {
        let own_symbols = if cfg!(target_os = "macos") {
            "-Wl,-undefined,dynamic_lookup"
        } else {
            "-Wl,-Bsymbolic"
        };
        let mut flags = vec!["-shared", "-fPIC", own_symbols, "-lm"];
        flags.extend(DEFINITIONS);
        if self.can_fill_locals(dialect)? {
            flags.push(FILL_LOCALS);
        } else {
            let compiler = dialect.compiler().to_string();
            console::note(&message!("cli-locals-unfilled", compiler));
        }
        let path = self.folder.join(format!("solution-{index}.so"));
        console::pass_on(&self.compile(dialect, source, &path, &flags)?);

        // The listing is unoptimised, so that it has every function that the source defines.
        let listing = self.folder.join("solution.s");
        let flags = [&["-S", "-O0", "-fno-lto"], &DEFINITIONS[..]].concat();
        self.compile(dialect, source, &listing, &flags)?;
        let assembly = fs::read(&listing).map_err(system_error)?;
        Ok(Library {
            source: source.to_owned(),
            path,
            move_stubs: move_stubs::in_assembly(&String::from_utf8_lossy(&assembly)),
        })
    }

    /// GCC before version 12 lacks the flag, and is still supported.
    fn can_fill_locals(&self, dialect: Dialect) -> Result<bool, Message> {
        let mut command = dialect.compiler().command();
        command.args([FILL_LOCALS, "-fsyntax-only", "-x", dialect.name()]);
        command.arg(self.folder.join("empty.c"));
        Ok(self.attempt(dialect, &mut command)?.succeeded)
    }

    /// Each standard is tried until one works. The compiler's warnings are returned,
    /// and its errors are printed.
    fn compile(
        &self,
        dialect: Dialect,
        source: &Path,
        output: &Path,
        flags: &[&str],
    ) -> Result<Vec<u8>, Message> {
        let looks_like_option = source.to_string_lossy().starts_with(['-', '@']);
        let source_argument = if looks_like_option {
            &Path::new(".").join(source)
        } else {
            source
        };
        let mut first_errors = None;
        for standard in dialect.standards() {
            let mut command = dialect.compiler().command();
            if !dialect.compiler().to_string().contains("-std=") {
                command.arg(standard);
            }
            command.args(if self.sanitize {
                &SANITIZERS[..]
            } else {
                &["-O2"]
            });
            command.arg("-idirafter").arg(self.folder.join("include"));
            command.args(["-x", dialect.name()]).arg(source_argument);
            command.args(flags).arg("-o").arg(output);
            let ToolOutput { succeeded, stderr } = self.attempt(dialect, &mut command)?;
            if succeeded {
                return Ok(stderr);
            }
            first_errors.get_or_insert(stderr);
        }
        console::pass_on(&first_errors.unwrap_or_default());
        Err(message!(
            "cli-compile-error",
            file = source.display().to_string()
        ))
    }

    fn attempt(&self, dialect: Dialect, command: &mut Command) -> Result<ToolOutput, Message> {
        ExternalTool::attempt(command, self.folder)?.ok_or_else(|| {
            message!(
                "cli-no-compiler",
                compiler = command.get_program().display().to_string(),
                variable = dialect.variable()
            )
        })
    }
}
