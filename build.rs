//! The build script lists the catalogues in `static/locales`, so that a new language is one file
//! and nothing else. It also lists the files of a built site that is to go inside the executable.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "static/locales";

fn main() -> Result<(), Box<dyn Error>> {
    list_languages()?;
    list_site()
}

/// `src/server/site.rs` includes this list.
fn list_site() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=CARD_TRICK_SITE");
    let mut files = Vec::new();
    if let Ok(site) = env::var("CARD_TRICK_SITE") {
        println!("cargo::rerun-if-changed={site}");
        list_files(&std::path::absolute(site)?, "", &mut files)?;
    }
    let list = Path::new(&env::var("OUT_DIR")?).join("site.rs");
    Ok(fs::write(list, format!("[{}]", files.join(", ")))?)
}

fn list_files(folder: &Path, prefix: &str, files: &mut Vec<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            list_files(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.push(format!("({name:?}, include_bytes!({:?}))", entry.path()));
        }
    }
    Ok(())
}

/// `src/formats/language.rs` includes this list.
fn list_languages() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut tags = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        if let Some(tag) = file?.file_name().to_string_lossy().strip_suffix(".ftl") {
            tags.push(tag.to_owned());
        }
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));

    let mut languages = Vec::new();
    for tag in tags {
        let path = format!("{FOLDER}/{tag}.ftl");
        let catalogue = fs::read_to_string(&path)?;
        let name = catalogue
            .lines()
            .find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or(format!(
            "{path} needs a line such as: language-name = English"
        ))?;
        languages.push(format!("Language {{ tag: {tag:?}, name: {name:?} }}"));
    }
    let list = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(list, format!("[{}]", languages.join(", ")))?)
}
