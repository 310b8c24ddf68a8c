//! Builds each file of a solution as a shared library of its own, and the host that loads them.
//!
//! That keeps the files' globals apart from each other's, and from the host's.

use super::process::{Family, system_error};
use crate::cli::Console;
use crate::text::{Message, message};
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const HOST: &str = include_str!("host.c");
const DECLARATIONS: &str = "void doSwap(int i, int j);\nint guess(int idx);\n";
/// For a compiler that lacks GCC's `bits/stdc++.h`, as on macOS.
const USUAL_HEADERS: &str = "algorithm array bitset cassert chrono climits cmath cstdint cstdio cstdlib cstring deque \
    functional iomanip iostream list map numeric queue random set sstream stack string tuple unordered_map \
    unordered_set utility vector";
const SANITIZERS: [&str; 4] = ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Language {
    C,
    CPlusPlus,
}

pub struct Build {
    pub host: PathBuf,
    /// Each source file, with its library.
    pub libraries: Vec<(PathBuf, PathBuf)>,
}

pub struct Compiler<'a> {
    pub folder: &'a Path,
    pub sanitize: bool,
    pub console: &'a Console,
}

impl Compiler<'_> {
    pub fn build(&self, files: &[PathBuf]) -> Result<Build, Message> {
        let mut sources = Vec::new();
        for file in files {
            File::open(file).map_err(|error| {
                message!("cli-unreadable", file = file.display().to_string(), cause = error.to_string())
            })?;
            sources.extend(Language::of(file)?.map(|language| (file, language)));
        }
        // The sanitizers need the C++ library to be in the host from the start.
        let host_language = sources.iter().map(|&(_, language)| language).max().filter(|_| sources.len() <= 2);
        let host_language = host_language.ok_or_else(|| message!("cli-no-source", count = sources.len()))?;
        self.write_own_files().map_err(system_error)?;

        let mut libraries = Vec::new();
        for (index, &(file, language)) in sources.iter().enumerate() {
            let library = self.folder.join(format!("solution-{index}.so"));
            let own_symbols =
                if cfg!(target_os = "macos") { "-Wl,-undefined,dynamic_lookup" } else { "-Wl,-Bsymbolic" };
            self.compile(language, file, &library, &["-shared", "-fPIC", "-DONLINE_JUDGE", own_symbols, "-lm"])?;
            libraries.push((file.clone(), library));
        }
        let host = self.folder.join("host");
        self.compile(host_language, &self.folder.join("host.c"), &host, &["-rdynamic", "-ldl"])?;
        Ok(Build { host, libraries })
    }

    fn write_own_files(&self) -> std::io::Result<()> {
        let everything: String = USUAL_HEADERS.split(' ').map(|name| format!("#include <{name}>\n")).collect();
        fs::create_dir_all(self.folder.join("include/bits"))?;
        let files = [
            ("host.c", HOST),
            ("include/cards.h", DECLARATIONS),
            ("include/stub.h", DECLARATIONS),
            ("include/bits/stdc++.h", &everything),
        ];
        files.into_iter().try_for_each(|(name, text)| fs::write(self.folder.join(name), text))
    }

    /// Passes on what the compiler says. Of several standards, the first that works is used.
    fn compile(&self, language: Language, source: &Path, output: &Path, flags: &[&str]) -> Result<(), Message> {
        let (variable, usual, name, standards) = match language {
            Language::C => ("CC", "cc", "c", &["-std=gnu17"][..]),
            Language::CPlusPlus => ("CXX", "c++", "c++", &["-std=gnu++17", "-std=gnu++20"][..]),
        };
        let chosen = std::env::var(variable).ok().filter(|words| !words.trim().is_empty()).unwrap_or(usual.into());
        let words: Vec<&str> = chosen.split_whitespace().collect();
        let source_argument =
            if source.to_string_lossy().starts_with(['-', '@']) { &Path::new(".").join(source) } else { source };
        let (log, mut first_errors) = (self.folder.join("compiler.log"), None);
        for &standard in standards {
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).args((!chosen.contains("-std=")).then_some(standard));
            command.args(if self.sanitize { &SANITIZERS[..] } else { &["-O2"] });
            command.arg("-idirafter").arg(self.folder.join("include")).args(["-x", name]).arg(source_argument);
            command.args(flags).arg("-o").arg(output).env("TMPDIR", self.folder);
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log).map_err(system_error)?);
            let mut compiler = Family::start(&mut command).map_err(|error| match error.kind() {
                ErrorKind::NotFound | ErrorKind::PermissionDenied => {
                    message!("cli-no-compiler", compiler = words[0], variable)
                }
                _ => system_error(error),
            })?;
            let (status, said) = (compiler.wait()?, fs::read(&log).map_err(system_error)?);
            if status.success() {
                self.console.pass_on(&said);
                return Ok(());
            }
            first_errors.get_or_insert(said);
        }
        self.console.pass_on(&first_errors.unwrap_or_default());
        Err(message!("cli-compile-error", file = source.display().to_string()))
    }
}

impl Language {
    /// A header has none: it is only compiled where it is included.
    fn of(file: &Path) -> Result<Option<Self>, Message> {
        let extension = file.extension().unwrap_or_default().to_string_lossy();
        match extension.to_lowercase().as_str() {
            _ if extension == "c" => Ok(Some(Self::C)),
            "c" | "cc" | "cpp" | "cxx" | "c++" => Ok(Some(Self::CPlusPlus)),
            "h" | "hpp" => Ok(None),
            _ => Err(message!("cli-not-source", file = file.display().to_string())),
        }
    }
}
