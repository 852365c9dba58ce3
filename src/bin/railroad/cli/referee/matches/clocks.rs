//! `--tc`, in which a comma may separate clocks or be a decimal comma.

use std::str::FromStr;

use anyhow::bail;

use crate::game::TimeControl;
use crate::notation::ParseError;

/// One value of the flag, in both its readings.
#[derive(Clone)]
pub struct Clocks {
    text: String,
    as_one: Option<TimeControl>,
    as_list: Option<Vec<TimeControl>>,
}

impl FromStr for Clocks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Clocks, Self::Err> {
        let as_list = text.split(',').map(str::parse).collect::<Result<_, _>>().ok();
        match text.parse() {
            Err(why) if as_list.is_none() => Err(why),
            as_one => Ok(Clocks { text: text.to_owned(), as_one: as_one.ok(), as_list }),
        }
    }
}

/// The one reading of these values that fits the number of engines, or else any.
pub fn read(values: &[Clocks], engines: usize) -> anyhow::Result<Vec<TimeControl>> {
    let decimal: Option<Vec<_>> = values.iter().map(|value| value.as_one).collect();
    let lists: Option<Vec<_>> = values.iter().map(|value| value.as_list.clone()).collect();
    let fits = |clocks: &[TimeControl]| clocks.len() == 1 || clocks.len() == engines;
    match (decimal, lists.map(|lists| lists.concat())) {
        (Some(decimal), Some(listed)) if fits(&decimal) && fits(&listed) && decimal != listed => {
            let text = &values[0].text;
            bail!(
                "--tc {text} may be one clock with a decimal comma, or one for each engine: give \
                 --tc {}, or --tc {}",
                text.replace(',', "."),
                text.replace(',', " --tc ")
            )
        }
        (Some(decimal), _) if fits(&decimal) => Ok(decimal),
        (_, Some(clocks)) | (Some(clocks), None) => Ok(clocks),
        (None, None) => {
            bail!("--tc has both decimal commas and lists: give it once for each engine")
        }
    }
}
