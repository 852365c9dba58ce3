//! Joining the folders of a match's shards.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::folder::{Folder, read_results, read_settings, record_path};
use super::{Report, Settings};
use crate::storage;

/// Copies the shards' games into `out`, which becomes the folder of the whole
/// match. Gives its report, and the number of games that it still lacks.
pub fn merge(shards: &[PathBuf], out: &Path) -> anyhow::Result<(Report, u64)> {
    let of_whole = |shard: &PathBuf| anyhow::Ok(Settings { shard: None, ..read_settings(shard)? });
    let settings = of_whole(shards.first().context("there is no folder to merge")?)?;
    for shard in shards {
        let differences = settings.differences(&of_whole(shard)?);
        ensure!(
            differences.is_empty(),
            "{} is from another match than {}: {}",
            shard.display(),
            shards[0].display(),
            differences.join("; ")
        );
    }
    let (folder, mut standings) = Folder::open(out, &settings)?;
    for shard in shards {
        read_results(shard, |result| {
            if standings.has(result.game) {
                return Ok(());
            }
            standings.add(&settings, &result).context("this match has no such game")?;
            let path = record_path(shard, result.game);
            let record = storage::read_text(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            folder.save_record(result.game, &record)?;
            folder.save_result(&result)
        })?;
    }
    Ok((Report::new(&settings, &standings), settings.fixtures().count() as u64 - standings.games))
}
