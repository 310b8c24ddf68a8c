//! The built site is held in memory, so no request's path can lead outside it.

use crate::text::{Message, message};
use axum::body::Bytes;
use flate2::Compression;
use flate2::read::GzEncoder;
use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::Path;
use walkdir::{DirEntry, WalkDir};

/// `build.rs` lists the files under `CARD_TRICK_SITE`, if that is set.
const EMBEDDED: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/site.rs"));
const INDEX: &str = "index.html";

pub struct Site {
    pub index: String,
    files: HashMap<String, SiteFile>,
}

#[derive(Clone)]
pub struct SiteFile {
    pub media_type: String,
    pub plain: Bytes,
    /// Files are compressed in advance, because thirty phones fetch them at once over one access
    /// point.
    pub gzipped: Bytes,
}

impl SiteFile {
    pub fn new(name: &str, plain: Bytes) -> Self {
        let mut gzipped = Vec::new();
        let mut encoder = GzEncoder::new(&plain[..], Compression::default());
        encoder
            .read_to_end(&mut gzipped)
            .expect("it is all in memory");
        Self {
            media_type: mime_guess::from_path(name)
                .first_or_text_plain()
                .to_string(),
            plain,
            gzipped: gzipped.into(),
        }
    }
}

impl Site {
    pub fn embedded() -> Option<Self> {
        let files = EMBEDDED
            .iter()
            .map(|&(name, bytes)| (name.to_owned(), Bytes::from_static(bytes)));
        Self::of(files.collect())
    }

    pub fn is_embedded() -> bool {
        !EMBEDDED.is_empty()
    }

    pub fn read(folder: &Path) -> Result<Self, Message> {
        let name = &folder.display().to_string();
        let unreadable =
            |error: io::Error| message!("cli-unreadable", file = name, cause = error.to_string());
        let not_a_site = || message!("cli-class-not-a-site", folder = name);
        // A project's or a home folder may have an index too, and must not be published.
        let is_module =
            |file: fs::DirEntry| file.path().extension().is_some_and(|own| own == "wasm");
        if !fs::read_dir(folder)
            .map_err(unreadable)?
            .flatten()
            .any(is_module)
        {
            return Err(not_a_site());
        }
        let files = read_files(folder).map_err(unreadable)?;
        Self::of(files).ok_or_else(not_a_site)
    }

    pub fn file(&self, name: &str) -> Option<&SiteFile> {
        self.files.get(name)
    }

    fn of(mut files: HashMap<String, Bytes>) -> Option<Self> {
        let index = String::from_utf8(files.remove(INDEX)?.into()).ok()?;
        let file = |(name, bytes): (String, Bytes)| {
            let file = SiteFile::new(&name, bytes);
            (name, file)
        };
        Some(Self {
            index,
            files: files.into_iter().map(file).collect(),
        })
    }
}

/// The walk follows no symbolic link, and skips hidden files and any class's database.
fn read_files(folder: &Path) -> io::Result<HashMap<String, Bytes>> {
    let is_shown = |entry: &DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
    let mut files = HashMap::new();
    for entry in WalkDir::new(folder)
        .min_depth(1)
        .into_iter()
        .filter_entry(is_shown)
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry
                .path()
                .strip_prefix(folder)
                .expect("it is in the folder");
            let bytes = fs::read(entry.path())?;
            if !bytes.starts_with(b"SQLite format") {
                files.insert(name.to_string_lossy().replace('\\', "/"), bytes.into());
            }
        }
    }
    Ok(files)
}
