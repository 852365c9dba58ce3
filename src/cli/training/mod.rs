//! The subcommands that make the bot's weights, and its tests.

mod files;
mod fit;
mod round;
mod self_play;
mod tactics;
mod train;

super::subcommands! {
    Train(train::Arguments) => train::run,
    SelfPlay(self_play::Arguments) => self_play::run,
    Fit(fit::Arguments) => fit::run,
    RoundWeights(round::Arguments) => round::run,
    Tactics(tactics::Arguments) => tactics::run,
}
