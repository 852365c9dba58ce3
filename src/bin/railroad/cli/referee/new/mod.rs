//! `railroad new`.

use std::env::consts::{ARCH, OS};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, ensure};
use include_dir::{Dir, include_dir};

use crate::referee::regress::TACTICS;
use crate::text::printable;

static VECTORS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/regression/vectors");

/// They are written for Python's starter.
const TEMPLATES: [(&str, &str); 3] = [
    ("README.md", include_str!("README.md")),
    (".github/workflows/engine.yml", include_str!("engine.yml")),
    (".gitignore", "__pycache__\n/base\n/report.xml\n/runs\n"),
];

/// Write a folder with a starter engine, its tests and a CI workflow
#[derive(clap::Args)]
#[command(after_help = "Example:\n  railroad new my-engine --language javascript")]
pub struct Arguments {
    /// A new folder, or one that has none of these files
    folder: PathBuf,
    /// The starter engine's language
    #[arg(long, value_enum, default_value_t = Language::Python)]
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    Python,
    Javascript,
}

struct Starter {
    interpreter: &'static str,
    file: &'static str,
    source: &'static str,
}

impl Language {
    fn starter(self) -> Starter {
        macro_rules! starter {
            ($interpreter:literal, $file:literal) => {{
                let source = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/", $file));
                Starter { interpreter: $interpreter, file: $file, source }
            }};
        }
        match self {
            Language::Python => starter!("python3", "bot.py"),
            Language::Javascript => starter!("node", "bot.js"),
        }
    }
}

pub fn run(Arguments { folder, language }: Arguments) -> anyhow::Result<ExitCode> {
    let Starter { interpreter, file, source } = language.starter();
    let fill = |text: &str| text.replace("python3", interpreter).replace("bot.py", file);
    let mut files =
        Vec::from_iter(TEMPLATES.map(|(name, text)| (folder.join(name), fill(text).into())));
    files.push((folder.join(file), source.into()));
    add_files(&mut files, &folder.join("tests/vectors"), &VECTORS);
    add_files(&mut files, &folder.join("tests/tactics"), &TACTICS);
    let program = folder.join("vendor/railroad");
    for path in files.iter().map(|file| &file.0).chain([&program]) {
        ensure!(path.symlink_metadata().is_err(), "{} exists already", path.display());
    }

    for (path, contents) in &files {
        create(path, |path| fs::write(path, contents))?;
    }
    let mut advice =
        format!("In {}, try: railroad check -e '{interpreter} {file}'", folder.display());
    if (OS, ARCH) == ("linux", "x86_64") {
        create(&program, |path| fs::copy(env::current_exe()?, path).map(drop))?;
    } else {
        advice += ". For CI, add the program of the archive for x86-64 Linux as vendor/railroad.";
    }
    writeln!(io::stdout(), "{}", printable(&advice))?;
    Ok(ExitCode::SUCCESS)
}

fn add_files(files: &mut Vec<(PathBuf, Vec<u8>)>, root: &Path, folder: &Dir) {
    files.extend(folder.files().map(|file| (root.join(file.path()), file.contents().to_vec())));
    folder.dirs().for_each(|inner| add_files(files, root, inner));
}

fn create(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> anyhow::Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| write(path));
    made.with_context(|| format!("cannot write {}", path.display()))
}
