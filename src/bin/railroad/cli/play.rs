//! `railroad play`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use crate::game::Side;
use crate::notation::{First, GameOptions, TextStyle};
use crate::storage;
use crate::terminal::{Autosave, TerminalGame};

/// A level that a newcomer can beat.
const DEFAULT_LEVEL: u64 = 3;

/// Play a game in the terminal
#[derive(clap::Args)]
#[command(after_help = "Examples:
  railroad play --level 5 --side road --first road
  railroad play --two-players --rules 'size=6'
  railroad play --load game.sgf --save game.sgf")]
pub struct Arguments {
    /// Your side
    #[arg(long, value_name = "rail|road", default_value = "rail")]
    side: Side,
    /// Two people play, and no bot
    #[arg(long, conflicts_with = "side")]
    two_players: bool,
    /// Who starts [default: toss]
    #[arg(long, value_name = "rail|road|toss")]
    first: Option<First>,
    /// The rules, as newgame takes them, or @FILE
    #[arg(long, value_name = "KEY=VALUE...", value_parser = super::rules::parse)]
    rules: Option<GameOptions>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["first", "rules"])]
    load: Option<PathBuf>,
    /// Where the game is saved; another game in that file moves aside [default: railroad-TIME.sgf]
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Draw the board in ASCII
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    bot: super::BotArguments,
}

pub fn run(mut arguments: Arguments) -> anyhow::Result<ExitCode> {
    anyhow::ensure!(
        cfg!(feature = "bot") || arguments.two_players,
        "this build has no bot; use --two-players"
    );
    let bot = &mut arguments.bot;
    if bot.movetime.is_none() && bot.playouts.is_none() && bot.elo.is_none() {
        bot.level.get_or_insert(DEFAULT_LEVEL);
    }
    let mut session = bot.session()?;
    let bot_side = (!arguments.two_players).then_some(!arguments.side);
    let mut tossed = false;
    if let Some(path) = &arguments.load {
        let record = storage::load_record(path)?;
        storage::mention_further_games(path.display(), &record);
        session.open(record);
    } else {
        let mut options = arguments.rules.unwrap_or_default();
        options.first = match (arguments.first, options.first) {
            (None, First::Either) => First::Toss,
            (flag, in_rules) => flag.unwrap_or(in_rules),
        };
        tossed = options.first == First::Toss;
        session.start(&options);
        if let Some(side) = bot_side {
            let name = match (bot.level, bot.elo) {
                (Some(level), _) => format!("railroad level {level}"),
                (None, Some(elo)) => format!("railroad {elo} Elo"),
                (None, None) => "railroad".to_owned(),
            };
            session.set_player(side, &name);
        }
    }
    let file = match arguments.save {
        Some(path) => Autosave::chosen(path, arguments.load.as_deref()),
        None => {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
            Autosave::invented(format!("railroad-{now}.sgf").into())
        }
    };
    let style = TextStyle { ascii: arguments.ascii, colour: super::stdout_takes_colour() };
    TerminalGame { session, bot_side, tossed, style, file }.play()?;
    Ok(ExitCode::SUCCESS)
}
