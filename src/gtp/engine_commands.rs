//! Commands about the engine itself.

use super::arguments::Name;
use super::{Command, Gtp, Reply, commands, done, joined};

pub(super) const COMMANDS: &[Command] = commands! {
    "name" => |gtp, ()| Ok(gtp.name.clone()), "The engine's name.";
    "version" => |_, ()| Ok(env!("CARGO_PKG_VERSION").into()), "The engine's version.";
    "protocol_version" => |_, ()| Ok("2".into()), "The version of GTP.";
    "known_command NAME" => known_command, "Whether the engine has this command.";
    "list_commands" => |gtp, ()| joined(gtp.commands().map(Command::name), "\n"), "All commands, one a line.";
    "help [NAME]" => help, "What every command, or one, takes and does.";
    "quit" => quit, "Ends the engine.";
};

fn known_command(gtp: &mut Gtp, Name(name): Name) -> Reply {
    Ok(gtp.find(&name).is_ok().to_string())
}

fn help(gtp: &mut Gtp, name: Option<Name>) -> Reply {
    match name {
        Some(Name(name)) => {
            gtp.find(&name).map(|found| format!("{}\n{}", found.usage, found.summary))
        }
        None => {
            joined(gtp.commands().map(|each| format!("{:<28} {}", each.usage, each.summary)), "\n")
        }
    }
}

fn quit(gtp: &mut Gtp, (): ()) -> Reply {
    gtp.has_quit = true;
    done()
}
