//! Building and running C programs.

use std::env::consts::DLL_SUFFIX;
use std::ffi::OsStr;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const HOST: &str = env!("MAGICSQ_TARGET");

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C99,
    Cpp11,
}

/// A scratch folder that holds the header and the library under their installed names.
pub struct Workshop(PathBuf);

impl Workshop {
    pub fn new(name: &str) -> Self {
        let workshop = Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join("c").join(name));
        if workshop.0.exists() {
            fs::remove_dir_all(&workshop.0).unwrap();
        }
        fs::create_dir_all(workshop.path("magicsq")).unwrap();
        symlink(in_project("include/magic.h"), workshop.path("magicsq/magic.h")).unwrap();
        for name in [&format!("libmagicsq{DLL_SUFFIX}"), "libmagicsq.so.0"] {
            symlink(library(), workshop.path(name)).unwrap();
        }
        workshop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn object(&self, source: &Path) -> PathBuf {
        let folder = stem(source.parent().unwrap());
        let object = self.path(&format!("{folder}-{}.o", stem(source)));
        output_of(self.compiler(Language::C99, source, &object).arg("-c"));
        object
    }

    /// Builds a program that is linked to the library.
    pub fn program(
        &self,
        language: Language,
        source: &Path,
        more: &[impl AsRef<OsStr>],
    ) -> PathBuf {
        let program = self.program_path(source);
        let mut compiler = self.compiler(language, source, &program);
        compiler.args(more).arg("-pthread");
        if let Ok(flags) = env::var("MAGICSQ_C_LINK") {
            compiler.args(flags.split_whitespace());
        } else {
            let run_path = format!("-Wl,-rpath,{}", self.0.display());
            compiler.arg("-L").arg(&self.0).args([&run_path, "-lmagicsq"]);
        }
        output_of(&mut compiler);
        program
    }

    /// Builds a program that can't be using the library.
    pub fn program_without_library(&self, source: &Path, more: &[PathBuf]) -> PathBuf {
        let program = self.program_path(source);
        output_of(self.compiler(Language::C99, source, &program).args(more));
        program
    }

    fn program_path(&self, source: &Path) -> PathBuf {
        let suffix = if target().contains("-windows-") { ".exe" } else { "" };
        self.path(&format!("{}{suffix}", stem(source)))
    }

    fn compiler(&self, language: Language, source: &Path, output: &Path) -> Command {
        let is_cpp = language == Language::Cpp11;
        let mut command = cc::Build::new()
            .cargo_metadata(false)
            .target(&target())
            .host(HOST)
            .cpp(is_cpp)
            .opt_level(2)
            .debug(true)
            .warnings(true)
            .warnings_into_errors(true)
            .flag(if is_cpp { "-std=c++11" } else { "-std=c99" })
            .flag("-pedantic")
            .include(&self.0)
            .get_compiler()
            .to_command();
        command.arg("-o").arg(output).arg(source);
        command
    }
}

fn target() -> String {
    env::var("MAGICSQ_C_TARGET").unwrap_or_else(|_| HOST.to_owned())
}

pub fn has_glibc() -> bool {
    target().contains("-linux-gnu")
}

/// Cargo leaves the fresh library beside the test binary. The copy one level up may be stale.
fn library() -> PathBuf {
    let fresh = || env::current_exe().unwrap().with_file_name(format!("libmagicsq{DLL_SUFFIX}"));
    let library = env::var_os("MAGICSQ_C_LIBRARY").map_or_else(fresh, PathBuf::from);
    library.canonicalize().unwrap_or_else(|error| panic!("{}: {error}", library.display()))
}

pub fn under_runner(program: &Path) -> Command {
    let runner = env::var("MAGICSQ_C_RUNNER").unwrap_or_default();
    let mut words = runner.split_whitespace().map(OsStr::new).chain([program.as_os_str()]);
    let mut command = Command::new(words.next().unwrap());
    // Cargo's search path would win over the program's own.
    command.args(words).env_remove("LD_LIBRARY_PATH");
    command
}

/// Runs a command that must succeed. Its lines end as on Unix, whatever the target.
pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    String::from_utf8(output.stdout).unwrap().replace("\r\n", "\n")
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(in_project(folder)).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

pub fn stem(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}
