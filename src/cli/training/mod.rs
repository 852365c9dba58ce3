//! The subcommands that make the bot's weights.

mod train;

super::subcommands! {
    Train(train::Arguments) => train::run,
}
