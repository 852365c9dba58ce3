//! The subcommands that make the bot's weights, and its tests.

mod anchor;
mod fit;
mod flags;
mod round;
mod self_play;
mod tactics;
mod train;

super::subcommands! {
    Train(train::Arguments) => train::run,
    SelfPlay(self_play::Arguments) => self_play::run,
    Fit(fit::Arguments) => fit::run,
    RoundWeights(round::Arguments) => round::run,
    Anchor(anchor::Arguments) => anchor::run,
    Tactics(tactics::Arguments) => tactics::run,
}
