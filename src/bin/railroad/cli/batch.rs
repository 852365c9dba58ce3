//! Making one file from each of many records.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};

use super::progress::Progress;
use super::{ERROR_STATUS, complain, workers};
use crate::storage;

/// How a reviewed copy's name ends. A search of a folder passes these over.
pub const REVIEW_EXTENSION: &str = "review.sgf";

/// One record, and where what is made of it goes.
pub struct Task {
    pub record: PathBuf,
    pub out: PathBuf,
    /// Whether `out` lies in a folder of outputs, which may not exist yet.
    is_in_folder: bool,
}

/// What a task has to say: for standard output, and of the parts that failed.
#[derive(Default)]
pub struct Report {
    pub text: String,
    pub errors: Vec<anyhow::Error>,
}

/// Whether the paths are one file, for which `--out` is a file too.
pub fn is_single(paths: &[PathBuf]) -> bool {
    matches!(paths, [path] if !path.is_dir())
}

/// The file itself, or the records below a folder.
pub fn find_records(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let is_copy = |found: &Path| found.to_string_lossy().ends_with(&format!(".{REVIEW_EXTENSION}"));
    let mut records = storage::find_files(path, "sgf")?;
    records.retain(|found| found == path || !is_copy(found));
    ensure!(!records.is_empty(), "{} holds no .sgf file", path.display());
    Ok(records)
}

/// A task for each record. Its output has another extension, and lies beside it
/// or in the folder `out`. No output may fall on a record or on another output.
pub fn plan(paths: &[PathBuf], out: Option<&Path>, extension: &str) -> anyhow::Result<Vec<Task>> {
    let is_in_folder = out.is_some_and(|out| !is_single(paths) || out.is_dir());
    let mut tasks = Vec::new();
    for path in paths {
        let base = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        for record in find_records(path)? {
            let out = match out {
                Some(file) if !is_in_folder => file.to_owned(),
                Some(folder) => folder.join(record.strip_prefix(base)?).with_extension(extension),
                None => record.with_extension(extension),
            };
            tasks.push(Task { record, out, is_in_folder });
        }
    }
    require_distinct(&tasks)?;
    Ok(tasks)
}

fn require_distinct(tasks: &[Task]) -> anyhow::Result<()> {
    let mut records = Places::default();
    tasks.iter().for_each(|task| records.add(&task.record, task));
    let mut outputs = Places::default();
    for task in tasks {
        let out = task.out.display();
        match records.find(&task.out) {
            Some(other) if other.record == task.record => bail!("{out} is the record itself"),
            Some(_) => bail!("{out} is one of the records, and would be overwritten"),
            None => {}
        }
        if let Some(other) = outputs.find(&task.out) {
            bail!(
                "{} and {} would both go to {out}",
                other.record.display(),
                task.record.display()
            );
        }
        outputs.add(&task.out, task);
    }
    Ok(())
}

/// Tasks by one of their files.
#[derive(Default)]
struct Places<'a>(HashMap<PathBuf, Vec<(&'a Path, &'a Task)>>);

impl<'a> Places<'a> {
    fn add(&mut self, path: &'a Path, task: &'a Task) {
        self.0.entry(storage::folded(path)).or_default().push((path, task));
    }

    fn find(&self, path: &Path) -> Option<&'a Task> {
        let alike = self.0.get(&storage::folded(path))?;
        alike.iter().find(|(known, _)| storage::is_same_file(known, path)).map(|&(_, task)| task)
    }
}

/// Does the tasks on so many threads, and prints what each reports. One that
/// fails does not stop the others.
pub fn run(
    tasks: Vec<Task>,
    threads: usize,
    work: impl Fn(&Task) -> anyhow::Result<Report> + Clone + Send + 'static,
) -> anyhow::Result<ExitCode> {
    let progress = Progress::new(Some(tasks.len()), "records");
    let worker = move |task: Task| {
        if let Some(folder) = task.out.parent().filter(|_| task.is_in_folder) {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        work(&task)
    };
    let workers = vec![worker; threads.min(tasks.len())];
    let mut status = ExitCode::SUCCESS;
    for report in workers::in_order(tasks.into_iter(), workers)? {
        let report =
            report?.unwrap_or_else(|error| Report { errors: vec![error], ..Report::default() });
        // The files are the work; they are still wanted when nobody reads the report.
        let _ = progress.print(&report.text);
        for error in report.errors {
            progress.suspend(|| complain(format_args!("{error:#}")));
            status = ExitCode::from(ERROR_STATUS);
        }
        progress.step();
    }
    Ok(status)
}
