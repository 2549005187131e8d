//! A file that is replaced whole or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};

/// The kernel's own limit on a chain of symbolic links.
const MOST_LINKS: usize = 40;

pub(crate) struct Destination {
    /// Absolute and past any symbolic links, so that a link stays a link.
    path: PathBuf,
    has_one_writer: bool,
}

impl Destination {
    /// Fails now if writing would fail later for a reason that the user can mend.
    pub fn new(named: &Path) -> io::Result<Self> {
        let destination = Self { path: resolve(named)?, has_one_writer: false };
        if destination.path.is_dir() || named.to_string_lossy().ends_with(path::is_separator) {
            return Err(io::Error::other("it is a folder"));
        }
        match fs::metadata(&destination.path) {
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        if !destination.is_stream() {
            destination.draft()?;
        }
        Ok(destination)
    }

    /// Like `new`, but also refuses each of `inputs`. The error is the cause alone.
    pub fn other_than(named: &Path, inputs: &[&Path]) -> Result<Self, String> {
        match Self::new(named) {
            Err(error) => Err(format!("cannot write: {error}")),
            Ok(destination) if inputs.iter().any(|input| destination.is(input)) => {
                Err("that would overwrite an input; choose another name".into())
            }
            Ok(destination) => Ok(destination),
        }
    }

    /// For the holder of a lock. Its drafts have one name, so killed runs do not pile them up.
    pub fn with_one_writer(self) -> Self {
        Self { has_one_writer: true, ..self }
    }

    /// Whether `other` is this file under any name. `-` is standard input.
    pub fn is(&self, other: &Path) -> bool {
        let is_open_as = |handle: io::Result<Handle>| {
            let own = self.path.is_file().then(|| Handle::from_path(&self.path));
            matches!((own, handle), (Some(Ok(own)), Ok(handle)) if own == handle)
        };
        if other == Path::new("-") {
            return is_open_as(Handle::stdin());
        }
        resolve(other).is_ok_and(|other| other == self.path)
            || (other.is_file() && is_open_as(Handle::from_path(other)))
    }

    /// A hidden name in the same folder.
    pub fn companion(&self, ending: &str) -> PathBuf {
        let mut name = OsString::from(".");
        name.push(self.path.file_name().unwrap_or_default());
        name.push(ending);
        self.path.with_file_name(name)
    }

    /// Once this returns, the new contents survive a power cut; if it fails, the old ones stay.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if self.is_stream() {
            return fill(&self.create()?, write);
        }
        let draft = self.draft()?;
        fill(draft.as_file(), write)?;
        if let Ok(old) = fs::metadata(&self.path) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        // On Windows `persist` fails while a reader has the old file open, and `rename` does not.
        let mut draft = draft.into_temp_path();
        fs::rename(&draft, &self.path)?;
        draft.disable_cleanup(true);
        // Not every system can sync a folder, and the file is whole either way.
        let _ = File::open(self.folder()).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// For writing in place. A descriptor keeps what it has, and standard output and error keep
    /// their place in the file, which they share with this.
    pub fn create(&self) -> io::Result<File> {
        match self.path.file_name().and_then(|name| name.to_str()) {
            _ if !is_descriptor(&self.path) => File::create(&self.path),
            Some("1") => Handle::stdout()?.as_file().try_clone(),
            Some("2") => Handle::stderr()?.as_file().try_clone(),
            _ => File::options().append(true).open(&self.path),
        }
    }

    /// A pipe, a device or a descriptor, which must be written and not replaced.
    pub fn is_stream(&self) -> bool {
        self.path.exists() && (!self.path.is_file() || is_descriptor(&self.path))
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        // Opened here, so that the file gets the user's usual permissions.
        let create = |path: &Path| File::create_new(path);
        if !self.has_one_writer {
            return tempfile::Builder::new().prefix(".antmill-").make_in(self.folder(), create);
        }
        let path = self.companion(".draft");
        let _ = fs::remove_file(&path);
        Ok(NamedTempFile::from_parts(create(&path)?, TempPath::try_from_path(path)?))
    }
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    out.flush()
}

/// Whether it names a file that this process has open, as `/dev/fd/63` does.
fn is_descriptor(path: &Path) -> bool {
    let folders = [path.with_file_name(""), "/dev/fd".into()].map(fs::canonicalize);
    matches!(folders, [Ok(own), Ok(descriptors)] if own == descriptors)
}

/// Like `fs::canonicalize`, but the file itself need not exist, and a descriptor is not followed.
fn resolve(named: &Path) -> io::Result<PathBuf> {
    let mut path = path::absolute(named)?;
    for _ in 0..MOST_LINKS {
        let Some(target) = fs::read_link(&path).ok().filter(|_| !is_descriptor(&path)) else {
            break;
        };
        path = path.with_file_name(target);
    }
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(path) };
    match fs::canonicalize(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            Err(io::Error::other(format!("there is no folder {}", folder.display())))
        }
        folder => Ok(folder?.join(name)),
    }
}
