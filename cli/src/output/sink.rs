//! Standard output, or a file that takes its place only once it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use tempfile::NamedTempFile;

use crate::interrupt;

pub enum Sink {
    Stdout(BufWriter<StdoutLock<'static>>),
    /// A device or a pipe, which can't be replaced.
    Stream(File),
    /// Dropping it deletes the draft.
    Draft {
        draft: NamedTempFile,
        target: PathBuf,
    },
}

impl Sink {
    pub fn stdout() -> Self {
        Self::Stdout(BufWriter::new(io::stdout().lock()))
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        // Opening it refuses a folder or a read-only file before any work is done.
        let old_permissions = match File::options().append(true).open(path) {
            Ok(file) if is_stream(path, &file)? => return Ok(Self::Stream(file)),
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = behind_links(path);
        let folder = target.parent().ok_or(io::ErrorKind::InvalidFilename)?;

        let mut chores = interrupt::chores();
        let draft = tempfile::Builder::new()
            .prefix(".magicsq-")
            .make_in(folder, |path| File::create_new(path))?;
        let draft_path = draft.path().to_owned();
        chores.push(Box::new(move || drop(fs::remove_file(draft_path))));
        if let Some(permissions) = old_permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        Ok(Self::Draft { draft, target })
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stdout(stdout) => stdout,
            Self::Stream(file) => file,
            Self::Draft { draft, .. } => draft.as_file_mut(),
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdout(_)) && io::stdout().is_terminal()
    }

    /// Follows `NO_COLOR`, `CLICOLOR`, `CLICOLOR_FORCE` and `TERM`.
    pub fn takes_colour(&self) -> bool {
        matches!(self, Self::Stdout(_)) && AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer().flush()?;
        if let Self::Draft { draft, target } = self {
            // Otherwise a power cut could leave the new name on an empty file.
            draft.as_file().sync_data()?;
            draft.persist(target)?;
        }
        Ok(())
    }
}

/// `/dev/stdout` counts even when it leads to a file, which the shell holds open.
fn is_stream(path: &Path, file: &File) -> io::Result<bool> {
    let is_descriptor =
        ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|it| path.starts_with(it));
    Ok(is_descriptor || !file.metadata()?.is_file())
}

/// The file that a symbolic link names, whether or not it exists. Opening has ruled out a loop.
fn behind_links(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(link) => behind_links(&path.with_file_name(link)),
        Err(_) => path.to_owned(),
    }
}
